#include "levels.h"

#include "casual.h"

/** How a level plays. */
typedef struct {
    int search_percent; /**< On how many of its moves it searches. The rest it plays casually. */
    TttEffort effort;
    TttNoise noise;
} LevelParameters;

static const LevelParameters LEVELS[TTT_LEVEL_COUNT] = {
    [TTT_EASY] = {.search_percent = 0,
                  .effort = {.solver_nodes = 2000},
                  .noise = {.miss_percent = 25,
                            .diagonal_percent = 20,
                            .stale_percent = 20,
                            .jitter_percent = 400}},
    [TTT_MEDIUM] = {.search_percent = 35,
                    .effort = {.solver_nodes = 2000, .search_nodes = 100},
                    .noise = {.jitter_percent = 150}},
    [TTT_HARD] = {.search_percent = 70,
                  .effort = {.solver_nodes = 20000, .search_nodes = 1000},
                  .noise = {.jitter_percent = 60}},
    [TTT_BEST] = {.search_percent = TTT_PERCENT,
                  .effort = {.solver_nodes = UINT64_MAX, .search_nodes = UINT64_MAX}},
};

TttJudgement ttt_level_judge(const TttMethod *method, void *state, TttCall *call) {
    const LevelParameters *level = &LEVELS[call->limits->level];
    if (ttt_random_below(&call->random, TTT_PERCENT) < level->search_percent) {
        return method->search(state, call, NULL, level->effort);
    }
    const int cell = ttt_casual_moves(call->board, level->noise, 1, &call->random).cells[0];
    // The solver still gives its verdict, where that comes cheaply.
    TttJudgement judgement =
        method->search(state, call, NULL, (TttEffort){.solver_nodes = level->effort.solver_nodes});
    ttt_judgement_overrule(&judgement, cell);
    return judgement;
}
