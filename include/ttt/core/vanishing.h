/* Vanishing: a player's fourth mark takes their oldest away. */
#pragma once

#include "ttt/core/board.h"

enum { TTT_VANISHING_MARKS = 3, TTT_VANISHING_MOST_MOVES = 60 };

/** A player's marks, oldest first. */
typedef struct {
    int count;
    int cells[TTT_VANISHING_MARKS];
} TttMarkQueue;

/** Returns the marks that a player has on the board. */
TttMarkQueue ttt_vanishing_queue(const TttBoard *board, TttMark mark);

/** Returns the cell that a player's next move will empty, or TTT_NO_CELL. */
int ttt_vanishing_next_to_go(const TttBoard *board, TttMark mark);
