/* The bound of Erdős and Selfridge, for boards too large to search. */
#pragma once

#include "ttt/core/board.h"

/**
 * Tells whether the attacker's live lines are so few and so long that they can all be blocked. If
 * so, and the defender is to move, sets `block` to a move that does it.
 */
bool ttt_potential_stops(const TttBoard *board, TttMark attacker, int *block);
