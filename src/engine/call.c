#include "call.h"

enum {
    /** The solver gets a quarter of the memory, and the selective searcher the rest. */
    SOLVER_MEMORY_DIVISOR = 4,
    ENDLESS_SOLVER_NODES = 10 * 1000 * 1000,
    SOLVER_NODES_PER_PLY = 1000,
};

/** Returns a generator for one position under one seed. */
static TttRandom random_for(const TttBoard *board, uint64_t seed) {
    TttRandom random = {seed};
    uint64_t position = 0;
    for (int i = 0; i < board->move_count; i++) {
        const int cell = board->moves[i];
        TttRandom mark = {(uint64_t)cell * TTT_PLAYER_COUNT + board->cells[cell]};
        position ^= ttt_random_next(&mark);
    }
    return (TttRandom){ttt_random_next(&random) ^ position};
}

TttCall ttt_call_start(TttEngine *engine, const TttBoard *board, const TttLimits *limits) {
    // Under a node limit a call must be repeatable, so it may not profit from earlier ones.
    if (engine->prover != NULL && !ttt_rules_is_classic(board->rules) &&
        (limits->nodes > 0 || ttt_memo_is_crowded(&engine->prover->memo))) {
        ttt_memo_clear(&engine->prover->memo);
    }
    return (TttCall){.engine = engine,
                     .board = board,
                     .limits = limits,
                     .budget = ttt_budget_start(limits),
                     .random = random_for(board, limits->seed)};
}

TttProver *ttt_call_prover(TttCall *call) {
    TttEngine *engine = call->engine;
    if (engine->prover == NULL) {
        engine->prover = ttt_prover_create(engine->memory / SOLVER_MEMORY_DIVISOR);
    }
    return engine->prover;
}

TttSearcher *ttt_call_searcher(TttCall *call) {
    TttEngine *engine = call->engine;
    if (engine->searcher == NULL) {
        engine->searcher =
            ttt_searcher_create(engine->memory - engine->memory / SOLVER_MEMORY_DIVISOR);
    }
    return engine->searcher;
}

TttBudget ttt_call_solver_share(TttCall *call, int percent, uint64_t most_nodes) {
    const uint64_t depth = (uint64_t)call->limits->depth;
    const uint64_t cap = depth > 0 ? depth * SOLVER_NODES_PER_PLY : ENDLESS_SOLVER_NODES;
    const bool is_capped = (depth > 0 || ttt_budget_is_endless(&call->budget)) && cap < most_nodes;
    return ttt_budget_share(&call->budget, percent, is_capped ? cap : most_nodes);
}

TttJudgement ttt_call_search(TttCall *call, const bool *allowed, TttBudget *budget) {
    TttSearcher *searcher = ttt_budget_remains(budget) ? ttt_call_searcher(call) : NULL;
    if (searcher == NULL) {
        return (TttJudgement){.best = TTT_NO_CELL};
    }
    const TttLimits limits = ttt_budget_limits(budget, call->limits);
    const TttJudgement judgement = ttt_searcher_judge(searcher, call->board, &limits, allowed);
    ttt_budget_charge(budget, judgement.nodes);
    return judgement;
}
