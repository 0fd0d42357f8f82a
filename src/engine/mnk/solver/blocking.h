/* Proofs without search that a defender can block every line (Breaker's wins in the
 * Maker–Breaker relaxation): by a pairing, in which one cell of a pair is answered with the
 * other, or by the potential of Erdős and Selfridge. */
#pragma once

#include "cell_stats.h"
#include "prover.h"

/**
 * Pairs off cells that are in just the same winning sets, and drops those sets, which
 * changes no answer when the defender can only block. Returns the cells paired, and leaves `stats`
 * up to date.
 */
TttBitboard ttt_blocking_drop_twins(TttSolverPosition *pos, TttCellStats *stats);

/** With the attacker to move: holds by a pairing or by the potential, or else is undecided. */
TttNodeProof ttt_blocking_at_once(const TttSolverPosition *pos, const TttCellStats *stats);

/**
 * With the defender to move: looks for one of `moves` that holds at once. Failing that, it is
 * undecided, and has weighed the moves anew by the danger that each leaves.
 */
TttNodeProof ttt_blocking_in_one(TttProver *prover, TttSolverPosition *pos, TttCellStats *stats,
                                 TttBitboard moves);

/**
 * Tells whether the attacker's live lines are so few and so long that they can all be blocked. If
 * so, and the defender is to move, sets `block` to a move that does it. The board may be any size.
 */
bool ttt_blocking_stops(const TttBoard *board, TttMark attacker, int *block);
