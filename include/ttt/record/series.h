/*
 * The games that two players play in a row; with a number of wins to reach, a match. A record holds
 * the series before its game. Its own result is read from the game each time, so undo takes it back
 * and a second finish cannot count twice.
 */
#pragma once

#include "ttt/record/record.h"

enum { TTT_LONGEST_MATCH = 99 };

/** The series that was played last, which its two players carry on in the same game. */
typedef struct {
    TttPlayer players[TTT_PLAYER_COUNT]; /**< By mark. */
    TttRules rules;
    TttSeries series; /**< Without the game on the board. */
    bool counts_game; /**< That game's result belongs to it. */
} TttLastSeries;

/** Returns a game's series with its own result added, if it has one. */
TttSeries ttt_series_after(const TttRecord *game);

/** Returns the mark now held in a seat, 0 or 1. Players keep their seats when the marks swap. */
TttMark ttt_series_mark(TttSeries series, int seat);

/** Returns the mark of the player who has won the match, or TTT_EMPTY. */
TttMark ttt_series_winner(TttSeries series);

/** Returns a series as it reads once the players have swapped marks. */
TttSeries ttt_series_swapped(TttSeries series);

/** Returns the series that these players go on with: the last, if it is theirs, of the same game
 * and no match. */
TttSeries ttt_series_carried_on(const TttLastSeries *last, const TttPlayer *players,
                                TttRules rules);

/** Returns the series of the game on the board, with that game counted if it belongs to it. */
TttSeries ttt_series_so_far(const TttLastSeries *last, const TttRecord *game);

/** Returns a game that has not begun. After a decided match it starts a new one. */
TttRecord ttt_series_new_game(TttRules rules, TttTimeControl control, const TttPlayer *players,
                              TttSeries series);

/** Returns the game after one, in which the other player begins. `series` counts the last. */
TttRecord ttt_series_next_game(const TttRecord *last, TttSeries series);

/** Tells whether a game, or else its match, can go on. */
bool ttt_series_can_go_on(const TttRecord *game);
