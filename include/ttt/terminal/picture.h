/* Any board as text: drawn with lines, or put into words. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/terminal/grid_file.h"
#include "ttt/terminal/output.h"

/** Tells whether a grid can show a game: it is 3×3, and a number names a cell, not a column. */
bool ttt_picture_uses_grid(TttRules rules);

/** Prints a board as suits its game, its size and the output, and what the game remarks. */
void ttt_picture_print(const TttOutput *output, const TttGrid *grid, const TttBoard *board);
