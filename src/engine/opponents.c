/* The one list of the games' engines, with the levels of each. docs/levels.md has the results. */
#include "opponents.h"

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
    [TTT_GAME_CLASSIC] = {&TTT_MNK_METHOD, TTT_BY_LINES, LINE_LEVELS},
    [TTT_GAME_VANISHING] = {&TTT_VANISHING_METHOD, TTT_BY_LINES_SAFELY, VANISHING_LEVELS},
    [TTT_GAME_ULTIMATE] = {&TTT_ULTIMATE_METHOD, TTT_AT_RANDOM_SAFELY, ULTIMATE_LEVELS},
    [TTT_GAME_GRAVITY] = {&TTT_GRAVITY_METHOD, TTT_BY_LINES_SAFELY, GRAVITY_LEVELS},
    [TTT_GAME_MISERE] = {&TTT_MISERE_METHOD, TTT_BY_LINES_SAFELY, MISERE_LEVELS},
    [TTT_GAME_RENJU] = {&TTT_MNK_METHOD, TTT_BY_LINES, LINE_LEVELS},
};

const TttOpponent *ttt_opponent_for(TttRules rules) {
    return &OPPONENTS[rules.game];
}
