#include "budget.h"

#include "ttt/core/system.h"

TttBudget ttt_budget_start(const TttLimits *limits) {
    TttBudget budget = {.limits = *limits, .start_ms = ttt_system_now_ms()};
    budget.limits.level = TTT_BEST;
    return budget;
}

int ttt_budget_elapsed_ms(const TttBudget *budget) {
    return (int)(ttt_system_now_ms() - budget->start_ms);
}

/** Returns the milliseconds until the time limit. */
static int64_t time_left(const TttBudget *budget) {
    return budget->limits.time_ms - ttt_budget_elapsed_ms(budget);
}

bool ttt_budget_is_spent(const TttBudget *budget) {
    return (budget->limits.stop != NULL && atomic_load(budget->limits.stop)) ||
           (budget->limits.time_ms > 0 && time_left(budget) <= 0);
}

TttLimits ttt_budget_share(const TttBudget *budget, int parts, int whole) {
    // A limit never shrinks to 0, which would lift it.
    TttLimits share = budget->limits;
    if (share.time_ms > 0) {
        const int64_t wanted = (int64_t)share.time_ms * parts / whole;
        const int64_t left = time_left(budget);
        const int64_t granted = wanted < left ? wanted : left;
        share.time_ms = granted > 0 ? (int)granted : 1;
    }
    if (share.nodes > 0) {
        const uint64_t granted = share.nodes / (uint64_t)whole * (uint64_t)parts;
        share.nodes = granted > 0 ? granted : 1;
    }
    return share;
}

TttLimits ttt_budget_rest(const TttBudget *budget, int searches) {
    TttLimits rest = ttt_budget_share(budget, 1, 1);
    rest.nodes = ttt_budget_share(budget, 1, searches).nodes;
    return rest;
}
