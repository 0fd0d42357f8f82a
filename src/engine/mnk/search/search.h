/* The selective search that plays boards too large to solve. */
#pragma once

#include "claim.h"

/** The tables and the search threads. Nothing is built before the first search. */
typedef struct TttSearcher TttSearcher;

/** Makes a searcher that will use at most `memory` bytes; or NULL. */
TttSearcher *ttt_searcher_create(size_t memory);

/** Frees a searcher. NULL is allowed. */
void ttt_searcher_destroy(TttSearcher *searcher);

/**
 * Finds the best move on any board, whatever the limits' level. It says TTT_WIN or TTT_LOSS only
 * with a proof. `allowed` has a flag for each cell that may be chosen, or is NULL for all; the
 * verdict is that of the best allowed move. If `claim` is not NULL, the search looks for a win at
 * least as quick as the one that it records, and then records its own.
 */
TttJudgement ttt_searcher_judge(TttSearcher *searcher, const TttBoard *board,
                                const TttLimits *limits, const bool *allowed, TttClaim *claim);

/** Answers as ttt_engine_wins_within does, on any board, by the bounded mate search. */
TttAnswer ttt_searcher_wins_within(TttSearcher *searcher, const TttBoard *board, TttMark attacker,
                                   int plies, const TttLimits *limits);

/** Returns the nodes that the last ttt_searcher_wins_within took. */
uint64_t ttt_searcher_nodes(const TttSearcher *searcher);
