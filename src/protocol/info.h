/* What a manager has said with INFO, and the limits that follow from it. */
#pragma once

#include "ttt/core/text.h"
#include "ttt/engine/engine.h"

/** The keys that are understood. */
typedef enum {
    TTT_INFO_TIMEOUT_TURN,
    TTT_INFO_TIMEOUT_MATCH,
    TTT_INFO_TIME_LEFT,
    TTT_INFO_MAX_MEMORY,
    TTT_INFO_RULE,
    TTT_INFO_THREAD_NUM,
    TTT_INFO_MAX_NODE,
    TTT_INFO_MAX_DEPTH,
    TTT_INFO_KEY_COUNT,
} TttInfoKey;

/** Every key's value. */
typedef struct {
    int64_t of[TTT_INFO_KEY_COUNT];
    bool is_given[TTT_INFO_KEY_COUNT]; /**< By the manager; time_left only since the last move. */
    bool is_impossible[TTT_INFO_KEY_COUNT]; /**< Its latest value was, and nobody is told yet. */
} TttInfo;

/** Returns the values that hold until a manager gives others. */
TttInfo ttt_info_defaults(void);

/** Takes a key's value. An unknown key is ignored, and an impossible value is noted. */
void ttt_info_set(TttInfo *info, const char *key, const char *value);

/** Fails, once, if a value was impossible. */
bool ttt_info_check(TttInfo *info, TttText *why);

/** Sets the clock back to the time for a whole match, unless the manager has just set it. */
void ttt_info_reset_clock(TttInfo *info);

/** Takes a move's time off the clock, for managers that never send time_left. */
void ttt_info_spend(TttInfo *info, int ms);

/** Puts the manager's rule into a board's rules. Fails if it is not played on that board. */
bool ttt_info_apply_rule(const TttInfo *info, TttRules *rules, TttText *why);

/** Returns the bytes that the engine may use for its search. */
size_t ttt_info_search_memory(const TttInfo *info);

/** Returns the limits for the next move. */
TttLimits ttt_info_limits(const TttInfo *info);
