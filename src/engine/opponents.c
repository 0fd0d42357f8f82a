/* The one list of the games' engines, with the levels of each. docs/levels.md has the results. */
#include "opponents.h"

static const TttNoise NOISE[TTT_LEVEL_COUNT] = {
    [TTT_EASY] = {.miss_percent = 25,
                  .diagonal_percent = 20,
                  .stale_percent = 20,
                  .jitter_percent = 400},
    [TTT_MEDIUM] = {.jitter_percent = 150},
    [TTT_HARD] = {.jitter_percent = 60},
    [TTT_EXPERT] = {.jitter_percent = 30},
    [TTT_BEST] = {.jitter_percent = 20},
};

/** On 3×3 a child seldom beats whoever always blocks, so medium and hard miss threats too. */
static const TttNoise SMALL_NOISE[TTT_LEVEL_COUNT] = {
    [TTT_EASY] = {.miss_percent = 71},
    [TTT_MEDIUM] = {.miss_percent = 50},
    [TTT_HARD] = {.miss_percent = 25},
};

static const TttStrength SMALL_LEVELS[TTT_LEVEL_COUNT] = {
    [TTT_EASY] = {0, {.solver_nodes = 2000}},
    [TTT_MEDIUM] = {25, {.solver_nodes = 2000, .search_nodes = 100}},
    [TTT_HARD] = {50, {.solver_nodes = 20000, .search_nodes = 1000}},
    [TTT_EXPERT] = {75, {.solver_nodes = 50000, .search_nodes = 2000}},
};

static const TttStrength LINE_LEVELS[TTT_LEVEL_COUNT] = {
    [TTT_EASY] = {0, {.solver_nodes = 2000}},
    [TTT_MEDIUM] = {35, {.solver_nodes = 2000, .search_nodes = 100}},
    [TTT_HARD] = {70, {.solver_nodes = 20000, .search_nodes = 1000}},
    [TTT_EXPERT] = {93, {.solver_nodes = 50000, .search_nodes = 2000}},
};

/** Its search is a look-up, and always right, so only the rate tells the levels apart. */
static const TttStrength VANISHING_LEVELS[TTT_LEVEL_COUNT] = {
    [TTT_MEDIUM] = {.search_percent = 5},
    [TTT_HARD] = {.search_percent = 42},
    [TTT_EXPERT] = {.search_percent = 72},
};

static const TttStrength MISERE_LEVELS[TTT_LEVEL_COUNT] = {
    [TTT_EASY] = {0, {.solver_nodes = 2000}},
    [TTT_MEDIUM] = {31, {.solver_nodes = 2000, .search_nodes = 500}},
    [TTT_HARD] = {53, {.solver_nodes = 20000, .search_nodes = 5000}},
    [TTT_EXPERT] = {74, {.solver_nodes = 200000, .search_nodes = 50000}},
};

static const TttStrength ULTIMATE_LEVELS[TTT_LEVEL_COUNT] = {
    [TTT_EASY] = {20, {.solver_nodes = 200}},
    [TTT_MEDIUM] = {70, {.solver_nodes = 500}},
    [TTT_HARD] = {93, {.solver_nodes = 2000, .search_nodes = 200}},
    [TTT_EXPERT] = {100, {.solver_nodes = 20000, .search_nodes = 3000}},
};

static const TttStrength GRAVITY_LEVELS[TTT_LEVEL_COUNT] = {
    [TTT_EASY] = {0, {.solver_nodes = 200}},
    [TTT_MEDIUM] = {20, {.solver_nodes = 200, .search_nodes = 100}},
    [TTT_HARD] = {80, {.solver_nodes = 5000, .search_nodes = 2000}},
    [TTT_EXPERT] = {95, {.solver_nodes = 100000, .search_nodes = 20000}},
};

static const TttOpponent OPPONENTS[TTT_GAME_COUNT] = {
    [TTT_GAME_CLASSIC] = {&TTT_MNK_METHOD, TTT_BY_LINES, LINE_LEVELS, NOISE},
    [TTT_GAME_VANISHING] = {&TTT_VANISHING_METHOD, TTT_BY_LINES_SAFELY, VANISHING_LEVELS, NOISE},
    [TTT_GAME_ULTIMATE] = {&TTT_ULTIMATE_METHOD, TTT_AT_RANDOM_SAFELY, ULTIMATE_LEVELS, NOISE},
    [TTT_GAME_GRAVITY] = {&TTT_GRAVITY_METHOD, TTT_BY_LINES_SAFELY, GRAVITY_LEVELS, NOISE},
    [TTT_GAME_MISERE] = {&TTT_MISERE_METHOD, TTT_BY_LINES_SAFELY, MISERE_LEVELS, NOISE},
    [TTT_GAME_RENJU] = {&TTT_MNK_METHOD, TTT_BY_LINES, LINE_LEVELS, NOISE},
};

/** The classic game on 3×3, where play by the lines is too strong for the lower levels. */
static const TttOpponent SMALL_CLASSIC = {&TTT_MNK_METHOD, TTT_AT_RANDOM_SAFELY, SMALL_LEVELS,
                                          SMALL_NOISE};

const TttOpponent *ttt_opponent_for(TttRules rules) {
    return &OPPONENTS[rules.game];
}

const TttOpponent *ttt_opponent_at(TttRules rules, TttLevel level) {
    const TttRules classic = ttt_rules_classic();
    const bool is_small_classic = rules.game == classic.game && rules.width == classic.width &&
                                  rules.height == classic.height;
    return is_small_classic && level != TTT_BEST ? &SMALL_CLASSIC : ttt_opponent_for(rules);
}
