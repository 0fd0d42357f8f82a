/* A quick, careless player, whose games are full of chances for puzzles. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/random.h"

/** Chooses a move that builds lines. It blocks a threat, unless it is blind, and nothing else. */
int ttt_sparring_move(const TttBoard *board, bool is_blind, TttRandom *random);
