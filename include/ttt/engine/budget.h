/* The one way to share a call's limits, of time and of nodes, among several searches. */
#pragma once

#include "ttt/engine/engine.h"

/** A whole call's limits, or a share of them. */
typedef struct TttBudget {
    struct TttBudget *whole; /**< What this is a share of, or NULL. */
    const atomic_bool *stop;
    int64_t deadline_us;    /**< INT64_MAX is no limit. */
    uint64_t most_nodes;    /**< UINT64_MAX is no limit. */
    uint64_t untimed_nodes; /**< The clock ends nothing until so many have been spent. */
    uint64_t nodes;         /**< Spent so far. */
    bool is_spent;
} TttBudget;

/** Returns the lesser of two counts of nodes. */
static inline uint64_t ttt_fewer_nodes(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

/** Starts the clock on a call's limits. */
TttBudget ttt_budget_start(const TttLimits *limits);

/** Returns a percentage of what is left, but at most `most_nodes`. Spending it charges `whole`. */
TttBudget ttt_budget_share(TttBudget *whole, int percent, uint64_t most_nodes);

/** Returns one of `count` threads' equal parts of what is left. Spending it charges nobody. */
TttBudget ttt_budget_split(const TttBudget *whole, int count);

/** Tells whether neither time nor positions are limited. */
bool ttt_budget_is_endless(const TttBudget *budget);

/** Charges for one position. Returns false once the search has to stop. */
bool ttt_budget_step(TttBudget *budget);

/** Charges for positions that were searched under ttt_budget_limits or ttt_budget_split. */
void ttt_budget_charge(TttBudget *budget, uint64_t nodes);

/** Looks at the clock, and tells whether anything is left. */
bool ttt_budget_remains(TttBudget *budget);

/** Returns `limits`, cut down to what is left. */
TttLimits ttt_budget_limits(const TttBudget *budget, const TttLimits *limits);
