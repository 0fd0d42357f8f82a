/* Ultimate: nine small boards, each of nine squares. Both are numbered from 0 in reading order. */
#pragma once

#include "ttt/core/board.h"

enum { TTT_ULTIMATE_BOARDS = 9, TTT_ANY_BOARD = -1 };

/** Returns the small board that holds a cell of the 9×9. */
int ttt_ultimate_board_of(int cell);

/** Returns a cell's square in its small board, which is also the board that it names. */
int ttt_ultimate_square_of(int cell);

/** Returns the cell at a square of a small board. */
int ttt_ultimate_cell(int small_board, int square);

/** Returns where a small board stands. One that is full without a line is a tie. */
TttStatus ttt_ultimate_status(const TttBoard *board, int small_board);

/** Tells whether `mark` has, or would have, its small board's line with a mark on `cell`. */
bool ttt_ultimate_takes_board(const TttBoard *board, int cell, TttMark mark);

/** Returns the small board where the side to move must play, or TTT_ANY_BOARD. */
int ttt_ultimate_target(const TttBoard *board);

/** Returns where a move on an empty cell would send the opponent, in the same way. */
int ttt_ultimate_target_after(const TttBoard *board, int cell);

/** Returns a small board's place, translated: "top left". */
const char *ttt_ultimate_board_label(int small_board);
