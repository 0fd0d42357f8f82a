/* Any board as text: drawn with lines, or put into words. */
#pragma once

#include "ttt/terminal/grid.h"

/** Prints a board in the form that suits its size and the output. `grid` is for 3×3. */
void ttt_picture_print(const TttOutput *output, const TttGrid *grid, const TttBoard *board);
