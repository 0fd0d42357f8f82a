/* Four in a row: a mark drops to the lowest empty cell of its column. */
#pragma once

#include "ttt/core/board.h"

/** Returns the cell where a mark would land in a column, from 0; or TTT_NO_CELL if it is full. */
int ttt_gravity_landing(const TttBoard *board, int column);
