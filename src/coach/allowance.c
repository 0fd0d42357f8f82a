#include "allowance.h"

#include "ttt/core/system.h"

TttAllowance ttt_allowance_start(const TttLimits *limits) {
    TttAllowance allowance = {.limits = *limits, .start_ms = ttt_system_now_ms()};
    allowance.limits.level = TTT_BEST;
    return allowance;
}

int ttt_allowance_elapsed_ms(const TttAllowance *allowance) {
    return (int)(ttt_system_now_ms() - allowance->start_ms);
}

/** Returns the milliseconds until the time limit. */
static int64_t time_left(const TttAllowance *allowance) {
    return allowance->limits.time_ms - ttt_allowance_elapsed_ms(allowance);
}

bool ttt_allowance_is_spent(const TttAllowance *allowance) {
    return (allowance->limits.stop != NULL && atomic_load(allowance->limits.stop)) ||
           (allowance->limits.time_ms > 0 && time_left(allowance) <= 0);
}

TttLimits ttt_allowance_share(const TttAllowance *allowance, int parts, int whole) {
    // A limit never shrinks to 0, which would lift it.
    TttLimits share = allowance->limits;
    if (share.time_ms > 0) {
        const int64_t wanted = (int64_t)share.time_ms * parts / whole;
        const int64_t left = time_left(allowance);
        const int64_t granted = wanted < left ? wanted : left;
        share.time_ms = granted > 0 ? (int)granted : 1;
    }
    if (share.nodes > 0) {
        const uint64_t granted = share.nodes / (uint64_t)whole * (uint64_t)parts;
        share.nodes = granted > 0 ? granted : 1;
    }
    return share;
}

TttLimits ttt_allowance_rest(const TttAllowance *allowance, int searches) {
    TttLimits rest = ttt_allowance_share(allowance, 1, 1);
    rest.nodes = ttt_allowance_share(allowance, 1, searches).nodes;
    return rest;
}
