/* The play screen's keys and clicks. */
#pragma once

#include "board/grid.h"

/** Takes the input if it is for the board, its typed entry, or one of the screen's shortcuts. */
void play_input_take(TttUi *ui, const Grid *grid);

/** Returns the cell that is typed, under the cursor or under the pointer; or TTT_NO_CELL. */
int play_input_active_cell(const TttUi *ui, const Grid *grid);
