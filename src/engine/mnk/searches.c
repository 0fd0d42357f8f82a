#include "searches.h"

enum {
    /** The solver gets a quarter of the memory, and the selective searcher the rest. */
    SOLVER_MEMORY_DIVISOR = 4,
    ENDLESS_SOLVER_NODES = 10 * 1000 * 1000,
    SOLVER_NODES_PER_PLY = 1000,
};

TttProver *ttt_mnk_prover(TttMnk *mnk, TttRules rules) {
    // The solver takes every empty cell for a legal move, which in renju it is not.
    if (rules.game == TTT_GAME_RENJU) {
        return NULL;
    }
    if (mnk->prover == NULL) {
        mnk->prover = ttt_prover_create(mnk->memory / SOLVER_MEMORY_DIVISOR);
    }
    return mnk->prover;
}

/** Returns the selective searcher, or NULL if there is no memory for it. */
static TttSearcher *get_searcher(TttMnk *mnk) {
    if (mnk->searcher == NULL) {
        mnk->searcher = ttt_searcher_create(mnk->memory - mnk->memory / SOLVER_MEMORY_DIVISOR);
    }
    return mnk->searcher;
}

TttBudget ttt_mnk_solver_share(TttCall *call, int percent, uint64_t most_nodes) {
    const uint64_t depth = (uint64_t)call->limits->depth;
    const uint64_t cap = depth > 0 ? depth * SOLVER_NODES_PER_PLY : ENDLESS_SOLVER_NODES;
    const bool is_capped = (depth > 0 || ttt_budget_is_endless(&call->budget)) && cap < most_nodes;
    return ttt_budget_share(&call->budget, percent, is_capped ? cap : most_nodes);
}

TttJudgement ttt_mnk_search(TttMnk *mnk, const TttCall *call, const bool *allowed,
                            TttBudget *budget) {
    TttSearcher *searcher = ttt_budget_remains(budget) ? get_searcher(mnk) : NULL;
    if (searcher == NULL) {
        return (TttJudgement){.best = TTT_NO_CELL};
    }
    const TttLimits limits = ttt_budget_limits(budget, call->limits);
    // A search of only some moves is analysis: it owes no win, and is not held to one later.
    TttClaim *claim = allowed == NULL ? &mnk->claim : NULL;
    const TttJudgement judgement =
        ttt_searcher_judge(searcher, call->board, &limits, allowed, claim);
    ttt_budget_charge(budget, judgement.nodes);
    return judgement;
}

TttAnswer ttt_mnk_mate_search(TttMnk *mnk, const TttBoard *board, TttMark attacker, int plies,
                              TttBudget *budget) {
    TttSearcher *searcher = ttt_budget_remains(budget) ? get_searcher(mnk) : NULL;
    if (searcher == NULL) {
        return TTT_UNDECIDED;
    }
    const TttLimits limits = ttt_budget_limits(budget, &(TttLimits){.stop = budget->stop});
    const TttAnswer answer = ttt_searcher_wins_within(searcher, board, attacker, plies, &limits);
    ttt_budget_charge(budget, ttt_searcher_nodes(searcher));
    return answer;
}
