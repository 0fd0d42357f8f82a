/* What the k-in-a-row engine keeps between calls: its three searches, and its claim of a win. */
#pragma once

#include "../method.h"
#include "classic.h"
#include "search/search.h"
#include "solver/prover.h"

/** The state. The prover is made when a board first needs it. */
typedef struct {
    size_t prover_memory;
    TttProver *prover;
    TttSearcher *searcher;
    TttClassic classic;
    TttClaim claim;
} TttMnk;

/** Returns the exact solver, or NULL if it cannot play the game or there is no memory for it. */
TttProver *ttt_mnk_prover(TttMnk *mnk, TttRules rules);

/** Returns the solver's share of the budget, which is finite even if the call has no limits. */
TttBudget ttt_mnk_solver_share(TttCall *call, int percent, uint64_t most_nodes);

/**
 * Runs the selective search on the `allowed` cells, or on all if that is NULL. Without time or
 * memory for it, it returns a judgement whose best move is TTT_NO_CELL.
 */
TttJudgement ttt_mnk_search(TttMnk *mnk, const TttCall *call, const bool *allowed,
                            TttBudget *budget);
