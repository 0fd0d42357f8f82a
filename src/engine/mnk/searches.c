#include "searches.h"

enum { ENDLESS_SOLVER_NODES = 10 * 1000 * 1000, SOLVER_NODES_PER_PLY = 1000 };

TttProver *ttt_mnk_prover(TttMnk *mnk, TttRules rules) {
    // The solver takes every empty cell for a legal move, which in renju it is not.
    if (rules.game == TTT_GAME_RENJU) {
        return NULL;
    }
    if (mnk->prover == NULL) {
        mnk->prover = ttt_prover_create(mnk->prover_memory);
    }
    return mnk->prover;
}

TttBudget ttt_mnk_solver_share(TttCall *call, int percent, uint64_t most_nodes) {
    const uint64_t depth = (uint64_t)call->limits->depth;
    const uint64_t cap = depth > 0 ? depth * SOLVER_NODES_PER_PLY : ENDLESS_SOLVER_NODES;
    const bool is_capped = (depth > 0 || ttt_budget_is_endless(&call->budget)) && cap < most_nodes;
    return ttt_budget_share(&call->budget, percent, is_capped ? cap : most_nodes);
}

TttJudgement ttt_mnk_search(TttMnk *mnk, const TttCall *call, const bool *allowed,
                            TttBudget *budget) {
    // A search of only some moves is analysis: it owes no win, and is not held to one later.
    TttClaim *claim = allowed == NULL ? &mnk->claim : NULL;
    return ttt_budget_remains(budget) ? ttt_searcher_judge(mnk->searcher, call->board, call->limits,
                                                           allowed, claim, budget)
                                      : (TttJudgement){.best = TTT_NO_CELL};
}
