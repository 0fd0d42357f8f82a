/* One set of limits, shared out among several searches. */
#pragma once

#include "ttt/engine/engine.h"

/** Limits, and the moment at which their time began to run. */
typedef struct {
    TttLimits limits;
    int64_t start_ms;
} TttBudget;

/** Starts the clock. The coach always searches at full strength. */
TttBudget ttt_budget_start(const TttLimits *limits);

/** Returns the time since the start. */
int ttt_budget_elapsed_ms(const TttBudget *budget);

/** Tells whether the time is up, or the work was stopped. */
bool ttt_budget_is_spent(const TttBudget *budget);

/** Returns limits for one search: a fraction of the whole, but no more time than is left. */
TttLimits ttt_budget_share(const TttBudget *budget, int parts, int whole);

/** Returns limits for one of `searches` searches, which may each use all the time that is left. */
TttLimits ttt_budget_rest(const TttBudget *budget, int searches);
