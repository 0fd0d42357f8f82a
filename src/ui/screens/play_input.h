/* The play screen's keys and clicks. */
#pragma once

#include "board/cells.h"

/** Takes the input if it is for the board, its typed entry, or one of the screen's shortcuts. */
void play_input_take(TttUi *ui, const BoardView *view);
