/* Any board as text: drawn with lines, or put into words. */
#pragma once

#include "ttt/terminal/grid.h"

/** Prints a board as suits its game, size and output, and what the game remarks. `grid` is for 3×3.
 */
void ttt_picture_print(const TttOutput *output, const TttGrid *grid, const TttBoard *board);
