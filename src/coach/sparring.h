/* A quick, careless player, whose games are full of chances for puzzles. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/random.h"

/** Chooses a move that builds lines, and stops only those wins in one or two that are too quick. */
int ttt_sparring_move(const TttBoard *board, int win_in, TttRandom *random);
