#include "info.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "ttt/core/number.h"

enum { RULE_FREESTYLE = 0, RULE_EXACT = 1, RULE_YIXIN_RENJU = 2, RULE_RENJU = 4 };
enum {
    MOVES_TO_PLAN_FOR = 12, /**< A move gets this share of the time left in the match. */
    LEAST_MARGIN_MS = 4,    /**< Kept back for the pipe and the scheduler. */
    MARGIN_SHARE = 40,      /**< And this share of the move's time on top. */
    LEAST_SEARCH_MEMORY = 1024 * 1024,
};

static const int64_t ENDLESS = INT64_MAX;

/** Each key's name, its least value, and its value until it is given. */
static const struct {
    const char *name;
    int64_t least;
    int64_t initial;
} KEYS[TTT_INFO_KEY_COUNT] = {
    [TTT_INFO_TIMEOUT_TURN] = {"timeout_turn", 0, TTT_DEFAULT_TIME_MS},
    [TTT_INFO_TIMEOUT_MATCH] = {"timeout_match", 0, 0},
    [TTT_INFO_TIME_LEFT] = {"time_left", INT64_MIN, INT64_MAX},
    [TTT_INFO_MAX_MEMORY] = {"max_memory", 0, 0},
    [TTT_INFO_RULE] = {"rule", 0, RULE_FREESTYLE},
    [TTT_INFO_THREAD_NUM] = {"thread_num", 0, 1},
    [TTT_INFO_MAX_NODE] = {"max_node", INT64_MIN, 0},
    [TTT_INFO_MAX_DEPTH] = {"max_depth", INT64_MIN, 0},
};

TttInfo ttt_info_defaults(void) {
    TttInfo info = {0};
    for (int key = 0; key < TTT_INFO_KEY_COUNT; key++) {
        info.of[key] = KEYS[key].initial;
    }
    return info;
}

/** Returns the key of this name, or TTT_INFO_KEY_COUNT. */
static TttInfoKey find_key(const char *name) {
    TttInfoKey key = 0;
    while (key < TTT_INFO_KEY_COUNT && !ttt_text_is_keyword(name, KEYS[key].name)) {
        key++;
    }
    return key;
}

/** Sets the clock to the time for a whole match. */
static void wind_clock(TttInfo *info) {
    const int64_t match = info->of[TTT_INFO_TIMEOUT_MATCH];
    info->of[TTT_INFO_TIME_LEFT] = match > 0 ? match : ENDLESS;
    info->clock = TTT_CLOCK_OWN;
    info->is_clock_running = false;
}

/** Reads a key's value. Returns false, and leaves the earlier one, if it is impossible. */
static bool parse_value(TttInfo *info, TttInfoKey key, const char *value) {
    const bool is_limit =
        key == TTT_INFO_TIMEOUT_TURN || key == TTT_INFO_TIMEOUT_MATCH || key == TTT_INFO_MAX_MEMORY;
    if (info->is_yixin && is_limit && strcmp(value, "-1") == 0) {
        info->of[key] = ENDLESS;
        return true;
    }
    return ttt_number_parse(value, KEYS[key].least, INT64_MAX, &info->of[key]);
}

void ttt_info_set(TttInfo *info, const char *key, const char *value) {
    const TttInfoKey known = find_key(key);
    if (known == TTT_INFO_KEY_COUNT) {
        return;
    }
    info->is_impossible[known] = !parse_value(info, known, value);
    if (info->is_impossible[known]) {
        return;
    }
    info->is_given[known] = true;
    if (known == TTT_INFO_TIME_LEFT) {
        info->clock = TTT_CLOCK_FRESH;
        info->is_clock_running = false;
    } else if (known == TTT_INFO_TIMEOUT_MATCH && info->clock == TTT_CLOCK_OWN) {
        wind_clock(info);
    }
}

bool ttt_info_check(TttInfo *info, TttText *why) {
    TttText names = {0};
    for (int key = 0; key < TTT_INFO_KEY_COUNT; key++) {
        if (info->is_impossible[key]) {
            names = ttt_text("%s %s", names.text, KEYS[key].name);
            info->is_impossible[key] = false;
        }
    }
    if (names.text[0] != '\0') {
        *why = ttt_text("impossible value for%s; the earlier value stays", names.text);
        return false;
    }
    return true;
}

bool ttt_info_apply_rule(const TttInfo *info, TttRules *rules, TttText *why) {
    const int64_t given = info->of[TTT_INFO_RULE];
    const int64_t rule = info->is_yixin && given == RULE_YIXIN_RENJU ? RULE_RENJU : given;
    if (rule > RULE_EXACT && rule != RULE_RENJU) {
        *why = ttt_text("rule %" PRId64 " is not supported; use 0 (five or more), 1 (exactly five) "
                        "or 4 (renju)",
                        rule);
        return false;
    }
    rules->exact = rule == RULE_EXACT;
    rules->game = rule == RULE_RENJU ? TTT_GAME_RENJU : TTT_GAME_CLASSIC;
    if (!ttt_rules_are_valid(*rules)) {
        *why = ttt_text("rule %" PRId64 " (renju) is played only on 15 by 15", given);
        return false;
    }
    return true;
}

void ttt_info_reset_clock(TttInfo *info) {
    if (info->clock != TTT_CLOCK_FRESH) {
        wind_clock(info);
    }
}

void ttt_info_start_clock(TttInfo *info) {
    info->clock = info->clock == TTT_CLOCK_OWN ? TTT_CLOCK_OWN : TTT_CLOCK_KEPT;
    info->is_clock_running = true;
}

void ttt_info_stop_clock(TttInfo *info, int ms) {
    if (info->is_clock_running && info->of[TTT_INFO_TIME_LEFT] > 0) {
        info->of[TTT_INFO_TIME_LEFT] -= ms;
    }
    info->is_clock_running = false;
}

size_t ttt_info_search_memory(const TttInfo *info) {
    // The manager's limit is for the whole process, so the search gets half.
    const int64_t limit = info->of[TTT_INFO_MAX_MEMORY];
    return (size_t)ttt_clamp(limit > 0 ? limit / 2 : ENDLESS, LEAST_SEARCH_MEMORY,
                             TTT_DEFAULT_MEMORY);
}

/** Returns the time to think about the next move: nearly all that is allowed, and at least 1 ms. */
static int thinking_time(const TttInfo *info) {
    // The default time is only for a search that nothing else would end.
    const bool has_other_limit =
        info->of[TTT_INFO_MAX_NODE] > 0 || info->of[TTT_INFO_MAX_DEPTH] > 0;
    const bool is_timed = info->is_given[TTT_INFO_TIMEOUT_TURN] || !has_other_limit;
    const int turn = ttt_clamp(is_timed ? info->of[TTT_INFO_TIMEOUT_TURN] : ENDLESS, 0, INT_MAX);
    const int allowed = ttt_clamp(info->of[TTT_INFO_TIME_LEFT] / MOVES_TO_PLAN_FOR, 0, turn);
    return ttt_clamp(allowed - LEAST_MARGIN_MS - allowed / MARGIN_SHARE, 1, INT_MAX);
}

TttLimits ttt_info_limits(const TttInfo *info) {
    return (TttLimits){
        .time_ms = thinking_time(info),
        .nodes = info->of[TTT_INFO_MAX_NODE] > 0 ? (uint64_t)info->of[TTT_INFO_MAX_NODE] : 0,
        .depth = ttt_clamp(info->of[TTT_INFO_MAX_DEPTH], 0, TTT_MAX_CELLS),
        .threads = ttt_clamp(info->of[TTT_INFO_THREAD_NUM], 1, TTT_MAX_THREADS),
        .level = TTT_BEST,
    };
}
