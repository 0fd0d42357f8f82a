/* One call to the engine: its board, its limits, and the searches that share them. */
#pragma once

#include "classic.h"
#include "search/promise.h"
#include "search/search.h"
#include "solver/prover.h"

/** The three searches. Two are made when a board first needs them. */
struct TttEngine {
    size_t memory;
    TttProver *prover;
    TttSearcher *searcher;
    TttClassic classic;
    TttPromise solvers_promise; /**< The searcher keeps its own. */
};

/** A call in progress. */
typedef struct {
    TttEngine *engine;
    const TttBoard *board;
    const TttLimits *limits;
    TttBudget budget;
    TttRandom random; /**< Depends on the seed and the position, and on nothing else. */
} TttCall;

/** Starts a call's clock. */
TttCall ttt_call_start(TttEngine *engine, const TttBoard *board, const TttLimits *limits);

/** Returns the exact solver, or NULL if there is no memory for it. */
TttProver *ttt_call_prover(TttCall *call);

/** Returns the selective searcher, or NULL if there is no memory for it. */
TttSearcher *ttt_call_searcher(TttCall *call);

/** Returns the solver's share of the budget, which is finite even if the call has no limits. */
TttBudget ttt_call_solver_share(TttCall *call, int percent, uint64_t most_nodes);

/**
 * Runs the selective search on the `allowed` cells, or on all if that is NULL. Without time or
 * memory for it, it returns a judgement whose best move is TTT_NO_CELL.
 */
TttJudgement ttt_call_search(TttCall *call, const bool *allowed, TttBudget *budget);
