/* Writes the part of a board's history that comes before its moves. */
#pragma once

#include "ttt/core/board.h"

/** Puts a mark on an empty cell before the first move. */
void ttt_history_set_up(TttBoard *board, int cell, TttMark mark);
