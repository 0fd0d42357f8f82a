/* Breaker's wins in the Maker–Breaker relaxation, by a pairing or the potential, without search.
 */
#pragma once

#include "cell_stats.h"
#include "prover.h"

/** With the attacker to move: holds by a pairing or by the potential, or else is undecided. */
TttNodeProof ttt_blocking_at_once(const TttSolverPosition *pos, const TttCellStats *stats);

/**
 * With the defender to move: looks for one of `moves` that holds at once. Failing that, it is
 * undecided, and has weighed the moves anew by the danger that each leaves.
 */
TttNodeProof ttt_blocking_in_one(TttProver *prover, TttSolverPosition *pos, TttCellStats *stats,
                                 TttBitboard moves);
