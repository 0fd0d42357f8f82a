/*
 * The score of a sitting. A result is added only when its game leaves the table; until then it is
 * read from the board, so undo takes it back and a second finish cannot count twice.
 */
#pragma once

#include "ttt/store/record.h"

/** Two players, and the results of their earlier games. */
typedef struct {
    TttPlayer players[TTT_PLAYER_COUNT];
    int results[TTT_EMPTY + 1]; /**< Wins by mark, then ties. */
} TttTally;

/** Gives the tally to a game's players. It starts from nothing unless they are the same two. */
void ttt_tally_seat(TttTally *tally, const TttPlayer *players);

/** Swaps the marks, which each player's wins follow. */
void ttt_tally_swap(TttTally *tally);

/** Adds the result of a game between the seated players, if it has one. */
void ttt_tally_add(TttTally *tally, const TttBoard *board);
