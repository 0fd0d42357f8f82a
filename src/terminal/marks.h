/* One cell's character, in its colours. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/terminal/console.h"

/** Prints a character of code page 437 for a cell: its mark, or a guide if it is free. */
void ttt_marks_write(const TttOutput *output, const TttBoard *board, int cell, uint8_t code);
