/* Turns the selective search's estimate, which is on the network's scale, into a true one. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/engine/verdict.h"

/**
 * Returns a verdict with its estimate fitted to played games. Proofs, the order of estimates and
 * those of the opening stay as they are.
 */
TttVerdict ttt_chance_calibrate(const TttBoard *board, TttVerdict verdict);
