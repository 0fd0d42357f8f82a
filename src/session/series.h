/*
 * The score of a sitting. A record holds the score before its game. Its own result is read from
 * the board each time, so undo takes it back and a second finish cannot count twice.
 */
#pragma once

#include "ttt/session/match.h"

/** Two players, by mark, and the results of their games so far. */
typedef struct {
    TttPlayer players[TTT_PLAYER_COUNT];
    TttSeries series;
} TttTally;

/** Returns a series as it reads once the players have swapped marks. */
TttSeries ttt_series_swapped(TttSeries series);

/** Returns a game's series with its own result added, if it has one. */
TttSeries ttt_series_after(const TttRecord *game);

/** Returns a series by seat. */
TttStanding ttt_series_standing(TttSeries series);

/** Returns the open-ended series that these players carry on: the tally's if they are its two. */
TttSeries ttt_tally_series_of(const TttTally *tally, const TttPlayer *players);

/** Returns a game that has not begun. */
TttRecord ttt_series_new_game(TttRules rules, const TttPlayer *players, TttSeries series);

/** Returns the game that follows one, in which the other player begins. `series` counts the last.
 */
TttRecord ttt_series_next_game(const TttRecord *last, TttSeries series);
