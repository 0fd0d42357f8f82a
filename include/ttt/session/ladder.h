/* The ladder of levels: which ones a player has beaten in a game, and what to try next. */
#pragma once

#include "ttt/session/session.h"

/** What the ladder has to say after a game against the computer. */
typedef struct {
    bool has_next_level; /**< The person has just won, and there is a stronger level. */
    TttLevel next_level;
    bool suggests_games; /**< The person keeps tying with an unbeatable level. It is true once. */
    TttText text;        /**< The offer or the suggestion, in a sentence; or empty. */
} TttOffer;

/** Tells whether a person has beaten a level under these rules, or tied with an unbeatable one. */
bool ttt_ladder_is_ticked(TttStore *store, const char *name, TttRules rules, TttLevel level);

/** Returns what there is to offer after the game on the board. No level is offered in mid-match. */
TttOffer ttt_session_offer(const TttSession *session);

/** Starts a game against the offered level, with the same marks. False if none is offered. */
bool ttt_session_play_next_level(TttSession *session);
