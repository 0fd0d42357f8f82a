/* The one list of the games' engines, with the levels of each. docs/levels.md has the results. */
#include "opponents.h"

#include "gravity/gravity.h"
#include "misere/misere.h"
#include "mnk/mnk.h"
#include "ttt/core/game.h"
#include "ultimate/ultimate.h"
#include "vanishing/vanishing.h"

static const TttDiligence LINE_LEVELS[TTT_LADDER_LENGTH] = {
    [TTT_EASY] = {0, {.solver_nodes = 2000}},
    [TTT_MEDIUM] = {35, {.solver_nodes = 2000, .search_nodes = 100}},
    [TTT_HARD] = {70, {.solver_nodes = 20000, .search_nodes = 1000}},
    [TTT_EXPERT] = {93, {.solver_nodes = 50000, .search_nodes = 2000}},
};

static const TttOpponent OPPONENTS[TTT_GAME_COUNT] = {
    [TTT_GAME_CLASSIC] = {&TTT_MNK_METHOD, ttt_casual_by_lines, LINE_LEVELS},
    [TTT_GAME_VANISHING] = {&TTT_VANISHING_METHOD, ttt_casual_by_lines_safely, LINE_LEVELS},
    [TTT_GAME_ULTIMATE] = {&TTT_ULTIMATE_METHOD, ttt_casual_at_random_safely, LINE_LEVELS},
    [TTT_GAME_GRAVITY] = {&TTT_GRAVITY_METHOD, ttt_casual_by_lines_safely, LINE_LEVELS},
    [TTT_GAME_MISERE] = {&TTT_MISERE_METHOD, ttt_casual_at_random_safely, LINE_LEVELS},
    [TTT_GAME_RENJU] = {&TTT_MNK_METHOD, ttt_casual_by_lines, LINE_LEVELS},
};

const TttOpponent *ttt_opponent_for(TttRules rules) {
    return &OPPONENTS[rules.game];
}
