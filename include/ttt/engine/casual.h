/* The casual player, for whoever needs many plausible moves at no cost. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/level.h"
#include "ttt/core/random.h"

/**
 * Returns the legal move that a level plays when it does not search, in any game that is not over.
 * The same generator gives the same move on every machine.
 */
int ttt_casual_move(const TttBoard *board, TttLevel level, TttRandom *random);
