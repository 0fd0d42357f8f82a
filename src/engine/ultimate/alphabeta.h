/* The heuristic search: principal variation search, selective by the network's static scores.
 *
 * A win or a loss that it returns inside the window is proven, because a move that is pruned or cut
 * short counts with a guess, and a loss needs every move to have been shown to lose. */
#pragma once

#include "search_thread.h"

/** Returns the mover's score, or a bound on it outside the window from `alpha` to `beta`. */
int uttt_alphabeta(UtttThread *thread, UtttFrame *frame, int depth, int alpha, int beta);
