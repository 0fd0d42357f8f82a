/* Chooses between a search and a casual move, and says what each level overlooks. */
#include "levels.h"

#include "ttt/engine/casual.h"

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

static const TttDiligence FULL_STRENGTH = {TTT_PERCENT, {UINT64_MAX, UINT64_MAX}};

int ttt_casual_move(const TttBoard *board, TttLevel level, TttRandom *random) {
    return ttt_opponent_for(board->rules)->casual(board, NOISE[level], random);
}

TttJudgement ttt_level_judge(const TttOpponent *opponent, void *state, TttCall *call) {
    const TttLevel level = call->limits->level;
    const TttDiligence diligence = level == TTT_BEST ? FULL_STRENGTH : opponent->levels[level];
    if (ttt_random_below(&call->random, TTT_PERCENT) < diligence.search_percent) {
        return opponent->method->search(state, call, NULL, diligence.effort);
    }
    const int cell = ttt_casual_move(call->board, level, &call->random);
    // The solver still gives its verdict, where that comes cheaply.
    const TttEffort proof_only = {.solver_nodes = diligence.effort.solver_nodes};
    TttJudgement judgement = opponent->method->search(state, call, NULL, proof_only);
    ttt_judgement_overrule(&judgement, cell);
    return judgement;
}
