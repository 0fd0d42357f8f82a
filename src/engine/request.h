/* One call to the engine: its board, its limits, and the searches that share them. */
#pragma once

#include "classic.h"
#include "search/search.h"
#include "solver/prover.h"

/** The three searches. Two are made when a board first needs them. */
struct TttEngine {
    size_t memory;
    TttProver *prover;
    TttSearcher *searcher;
    TttClassic classic;
};

/** A call in progress. */
typedef struct {
    TttEngine *engine;
    const TttBoard *board;
    const TttLimits *limits;
    TttBudget budget;
    TttRandom random; /**< Depends on the seed and the position, and on nothing else. */
} TttRequest;

/** Starts a call's clock. */
TttRequest ttt_request_start(TttEngine *engine, const TttBoard *board, const TttLimits *limits);

/** Returns the exact solver, or NULL if there is no memory for it. */
TttProver *ttt_request_prover(TttRequest *request);

/** Returns the selective searcher, or NULL if there is no memory for it. */
TttSearcher *ttt_request_searcher(TttRequest *request);

/** Returns the solver's share of the budget, which is finite even if the call has no limits. */
TttBudget ttt_request_solver_share(TttRequest *request, int percent, uint64_t most_nodes);

/**
 * Runs the selective search on the `allowed` cells, or on all if that is NULL. Without time or
 * memory for it, it returns a judgement whose best move is TTT_NO_CELL.
 */
TttJudgement ttt_request_search(TttRequest *request, const bool *allowed, TttBudget *budget);
