/* One set of limits, shared out among several searches. */
#pragma once

#include "ttt/engine/engine.h"

/** Limits, and the moment at which their time began to run. */
typedef struct {
    TttLimits limits;
    int64_t start_ms;
} TttAllowance;

/** Starts the clock. The coach always searches at full strength. */
TttAllowance ttt_allowance_start(const TttLimits *limits);

/** Returns the time since the start. */
int ttt_allowance_elapsed_ms(const TttAllowance *allowance);

/** Tells whether the time is up, or the work was stopped. */
bool ttt_allowance_is_spent(const TttAllowance *allowance);

/** Returns limits for one search: a fraction of the whole, but no more time than is left. */
TttLimits ttt_allowance_share(const TttAllowance *allowance, int parts, int whole);

/** Returns limits for one of `searches` searches, which may each use all the time that is left. */
TttLimits ttt_allowance_rest(const TttAllowance *allowance, int searches);
