#include "player.h"

#include "best.h"
#include "glance.h"

/** How a level plays. */
typedef struct {
    int thinking_percent; /**< On how many of its moves it searches. The rest it plays by eye. */
    TttEffort effort;
    TttEye eye;
} Temperament;

static const Temperament TEMPERAMENTS[TTT_LEVEL_COUNT] = {
    [TTT_EASY] = {.thinking_percent = 0,
                  .effort = {.solver_nodes = 2000},
                  .eye = {.miss_percent = 25,
                          .diagonal_percent = 20,
                          .stale_percent = 20,
                          .whim_percent = 400}},
    [TTT_MEDIUM] = {.thinking_percent = 35,
                    .effort = {.solver_nodes = 2000, .searcher_nodes = 100},
                    .eye = {.whim_percent = 150}},
    [TTT_HARD] = {.thinking_percent = 70,
                  .effort = {.solver_nodes = 20000, .searcher_nodes = 1000},
                  .eye = {.whim_percent = 60}},
    [TTT_BEST] = {.thinking_percent = TTT_PERCENT,
                  .effort = {.solver_nodes = UINT64_MAX, .searcher_nodes = UINT64_MAX}},
};

TttJudgement ttt_player_judge(TttCall *call) {
    const Temperament *temperament = &TEMPERAMENTS[call->limits->level];
    if (ttt_random_below(&call->random, TTT_PERCENT) < temperament->thinking_percent) {
        return ttt_best_judge(call, temperament->effort);
    }
    const int cell = ttt_glance(call->board, temperament->eye, 1, &call->random).cells[0];
    // The solver still gives its verdict, where that comes cheaply.
    TttJudgement judgement =
        ttt_best_judge(call, (TttEffort){.solver_nodes = temperament->effort.solver_nodes});
    ttt_judgement_overrule(&judgement, cell);
    return judgement;
}
