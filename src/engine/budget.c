#include "ttt/engine/budget.h"

#include "ttt/core/system.h"
#include "ttt/core/thread.h"

#ifdef __EMSCRIPTEN__
/** A browser's clock takes ten times as long to read. */
enum { NODES_PER_CLOCK_CHECK = 256 };
#else
enum { NODES_PER_CLOCK_CHECK = 32 };
#endif

TttBudget ttt_budget_start(const TttLimits *limits) {
    const int64_t time_us = (int64_t)limits->time_ms * TTT_US_PER_MS;
    return (TttBudget){.stop = limits->stop,
                       .deadline_us = time_us > 0 ? ttt_system_now_us() + time_us : INT64_MAX,
                       .most_nodes = limits->nodes > 0 ? limits->nodes : UINT64_MAX};
}

/** Returns how many more positions may be searched. */
static uint64_t nodes_left(const TttBudget *budget) {
    return budget->nodes < budget->most_nodes ? budget->most_nodes - budget->nodes : 0;
}

/** Returns how many more positions may be searched whatever the clock says. */
static uint64_t untimed_left(const TttBudget *budget) {
    return budget->nodes < budget->untimed_nodes ? budget->untimed_nodes - budget->nodes : 0;
}

TttBudget ttt_budget_share(TttBudget *whole, int percent, uint64_t most_nodes) {
    const uint64_t left = nodes_left(whole);
    const uint64_t nodes =
        whole->most_nodes == UINT64_MAX
            ? UINT64_MAX
            : left / TTT_PERCENT * percent + left % TTT_PERCENT * percent / TTT_PERCENT;
    TttBudget share = {.whole = whole,
                       .stop = whole->stop,
                       .deadline_us = whole->deadline_us,
                       .most_nodes = ttt_fewer_nodes(nodes, most_nodes),
                       .untimed_nodes = untimed_left(whole)};
    if (whole->deadline_us != INT64_MAX) {
        const int64_t now = ttt_system_now_us();
        share.deadline_us = now + (whole->deadline_us - now) * percent / TTT_PERCENT;
    }
    ttt_budget_remains(&share);
    return share;
}

TttBudget ttt_budget_split(const TttBudget *whole, int count) {
    const bool counts_nodes = whole->most_nodes != UINT64_MAX;
    return (TttBudget){.stop = whole->stop,
                       .deadline_us = whole->deadline_us,
                       .most_nodes = counts_nodes ? nodes_left(whole) / count : UINT64_MAX};
}

bool ttt_budget_is_endless(const TttBudget *budget) {
    return budget->deadline_us == INT64_MAX && budget->most_nodes == UINT64_MAX;
}

void ttt_budget_charge(TttBudget *budget, uint64_t nodes) {
    for (TttBudget *payer = budget; payer != NULL; payer = payer->whole) {
        payer->nodes += nodes;
    }
}

bool ttt_budget_remains(TttBudget *budget) {
    budget->is_spent = nodes_left(budget) == 0 || ttt_thread_is_stopped(budget->stop) ||
                       (budget->deadline_us != INT64_MAX && untimed_left(budget) == 0 &&
                        ttt_system_now_us() >= budget->deadline_us);
    return !budget->is_spent;
}

bool ttt_budget_step(TttBudget *budget) {
    if (budget->nodes % NODES_PER_CLOCK_CHECK == 0 || nodes_left(budget) == 0) {
        ttt_budget_remains(budget);
    }
    if (!budget->is_spent) {
        ttt_budget_charge(budget, 1);
    }
    return !budget->is_spent;
}

TttLimits ttt_budget_limits(const TttBudget *budget, const TttLimits *limits) {
    TttLimits left = *limits;
    // A limit of 0 would mean none, so a spent budget becomes the least that can be asked for.
    const uint64_t nodes = nodes_left(budget) > 0 ? nodes_left(budget) : 1;
    left.nodes = budget->most_nodes != UINT64_MAX ? nodes : 0;
    if (budget->deadline_us != INT64_MAX) {
        const int64_t ms = (budget->deadline_us - ttt_system_now_us()) / TTT_US_PER_MS;
        left.time_ms = ms > 0 ? (int)ms : 1;
    }
    return left;
}
