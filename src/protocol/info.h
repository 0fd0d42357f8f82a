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

/** Where the value of time_left comes from. */
typedef enum {
    TTT_CLOCK_OWN,   /**< From timeout_match, less the engine's moves. */
    TTT_CLOCK_FRESH, /**< From the manager, for the next move. */
    TTT_CLOCK_KEPT,  /**< From the manager earlier in this game, less the moves since. */
} TttClockSource;

/** Every key's value. */
typedef struct {
    int64_t of[TTT_INFO_KEY_COUNT];
    bool is_given[TTT_INFO_KEY_COUNT];      /**< By the manager. */
    bool is_impossible[TTT_INFO_KEY_COUNT]; /**< Its latest value was, and nobody is told yet. */
    TttClockSource clock;
    bool is_clock_running; /**< A move has begun, and time_left has not been set since. */
    bool is_yixin;         /**< The manager is Yixin-Board, which has some values of its own. */
} TttInfo;

/** Returns the values that hold until a manager gives others. */
TttInfo ttt_info_defaults(void);

/** Takes a key's value. An unknown key is ignored, and an impossible value is noted. */
void ttt_info_set(TttInfo *info, const char *key, const char *value);

/** Fails, once, if a value was impossible. */
bool ttt_info_check(TttInfo *info, TttText *why);

/** Sets the clock back to the time for a whole match, unless the manager has just set it. */
void ttt_info_reset_clock(TttInfo *info);

/** Notes that the engine begins to think. */
void ttt_info_start_clock(TttInfo *info);

/** Takes the move's time off the clock, unless the clock was set after the move began. */
void ttt_info_stop_clock(TttInfo *info, int ms);

/** Puts the manager's rule into a board's rules. Fails if it is not played on that board. */
bool ttt_info_apply_rule(const TttInfo *info, TttRules *rules, TttText *why);

/** Returns the bytes that the engine may use for its search. */
size_t ttt_info_search_memory(const TttInfo *info);

/** Returns the limits for the next move. */
TttLimits ttt_info_limits(const TttInfo *info);
