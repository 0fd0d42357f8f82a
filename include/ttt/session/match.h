/* Seats and matches. A player keeps their seat, and their place on screen, when the marks swap. */
#pragma once

#include "ttt/session/session.h"

enum { TTT_NO_SEAT = -1, TTT_LONGEST_MATCH = 99 };

/** The standing of a sitting, with the game on the board counted. Arrays go by seat, 0 or 1. */
typedef struct {
    TttMark marks[TTT_PLAYER_COUNT]; /**< The mark that each seat holds now. */
    int wins[TTT_PLAYER_COUNT];
    int ties;
    int first_to; /**< The wins that take the match; 0 if the sitting is open-ended. */
    int winner;   /**< The seat that has won the match, or TTT_NO_SEAT. */
} TttStanding;

/** Starts a match at 0–0, with X in seat 0. With `first_to` 0 it is ttt_session_start. */
void ttt_session_start_match(TttSession *session, TttRules rules, const TttPlayer *players,
                             int first_to);

/** Returns the standing of the sitting to which a game belongs, such as one to resume. */
TttStanding ttt_match_standing(const TttRecord *game);

/** Returns the standing of this sitting. During an exercise only its `marks` have a meaning. */
TttStanding ttt_session_match(const TttSession *session);

/** Says "Ada wins the match", or who needs one more win. Empty if neither holds. */
TttText ttt_session_match_news(const TttSession *session);
