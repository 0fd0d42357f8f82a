/* The engine's public calls. Each picks the method of the board's game, and starts the clock. */
#include "ttt/engine/engine.h"

#include <stdlib.h>

#include "layout.h"
#include "opponents.h"
#include "ttt/core/system.h"
#include "ttt/engine/casual.h"

static const TttStrength FULL_STRENGTH = {TTT_PERCENT, {UINT64_MAX, UINT64_MAX}};

struct TttEngine {
    TTT_WIDE size_t memory;
    TTT_WIDE const TttMethod *method; /**< The one that `state` belongs to. */
    TTT_WIDE void *state;
};

TttEngine *ttt_engine_create(size_t memory) {
    TttEngine *engine = calloc(1, sizeof *engine);
    if (engine != NULL) {
        engine->memory = memory > sizeof *engine ? memory - sizeof *engine : 0;
    }
    return engine;
}

/** Frees the state, if there is one. */
static void drop_state(TttEngine *engine) {
    if (engine->state != NULL) {
        engine->method->destroy(engine->state);
        engine->state = NULL;
    }
}

void ttt_engine_destroy(TttEngine *engine) {
    if (engine != NULL) {
        drop_state(engine);
        free(engine);
    }
}

/** Makes a game's state in place of any other's, to stay within the memory. False without it. */
static bool switch_to(TttEngine *engine, TttRules rules) {
    const TttMethod *method = ttt_opponent_for(rules)->method;
    if (engine->method != method || engine->state == NULL) {
        drop_state(engine);
        engine->method = method;
        engine->state = method->create(engine->memory);
    }
    return engine->state != NULL;
}

/** Returns a generator for one position under one seed. */
static TttRandom random_for(const TttBoard *board, uint64_t seed) {
    TttRandom random = {seed};
    uint64_t position = 0;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        TttRandom mark = {(uint64_t)cell * TTT_PLAYER_COUNT + board->cells[cell]};
        position ^= board->cells[cell] != TTT_EMPTY ? ttt_random_next(&mark) : 0;
    }
    return (TttRandom){ttt_random_next(&random) ^ position};
}

/** Starts a call's clock. */
static TttCall start_call(const TttBoard *board, const TttLimits *limits) {
    return (TttCall){.board = board,
                     .limits = limits,
                     .budget = ttt_budget_start(limits),
                     .random = random_for(board, limits->seed)};
}

/** Chooses a move as the limits' level would. The verdict is the position's, not the move's. */
static TttJudgement judge_at_level(TttEngine *engine, TttCall *call) {
    const TttLevel level = call->limits->level;
    const TttOpponent *opponent = ttt_opponent_at(call->board->rules, level);
    const TttStrength strength = level == TTT_BEST ? FULL_STRENGTH : opponent->levels[level];
    if (ttt_random_below(&call->random, TTT_PERCENT) < strength.search_percent) {
        return engine->method->search(engine->state, call, NULL, strength.effort);
    }
    const int cell = ttt_casual_move(call->board, level, &call->random);
    // The solver still gives its verdict, where that comes cheaply.
    const TttEffort proof_only = {.solver_nodes = strength.effort.solver_nodes};
    TttJudgement judgement = engine->method->search(engine->state, call, NULL, proof_only);
    ttt_judgement_overrule(&judgement, cell);
    return judgement;
}

TttJudgement ttt_engine_judge(TttEngine *engine, const TttBoard *board, const TttLimits *limits) {
    const int64_t start_us = ttt_system_now_us();
    TttCall call = start_call(board, limits);
    TttJudgement judgement = {0};
    if (switch_to(engine, board->rules)) {
        judgement = judge_at_level(engine, &call);
    } else {
        ttt_judgement_overrule(&judgement, ttt_casual_move(board, limits->level, &call.random));
    }
    judgement.nodes = call.budget.nodes;
    judgement.ms = (int)((ttt_system_now_us() - start_us) / TTT_US_PER_MS);
    return judgement;
}

TttJudgement ttt_engine_judge_among(TttEngine *engine, const TttBoard *board, const bool *allowed,
                                    const TttLimits *limits) {
    TttCall call = start_call(board, limits);
    TttJudgement judgement = {.best = TTT_NO_CELL};
    if (switch_to(engine, board->rules)) {
        judgement = engine->method->search(engine->state, &call, allowed, FULL_STRENGTH.effort);
    }
    judgement.nodes = call.budget.nodes;
    return judgement;
}

void ttt_engine_judge_moves(TttEngine *engine, const TttBoard *board, const TttLimits *limits,
                            TttMoveValues *values, TttValuesListener *listen, void *context) {
    TttCall call = start_call(board, limits);
    call.listen = listen;
    call.context = context;
    *values = (TttMoveValues){0};
    if (board->status == TTT_PLAYING && switch_to(engine, board->rules)) {
        engine->method->judge_moves(engine->state, &call, values);
        ttt_call_show(&call, values);
    }
}

TttAnswer ttt_engine_wins_within(TttEngine *engine, const TttBoard *board, TttMark attacker,
                                 int plies, const TttLimits *limits) {
    TttCall call = start_call(board, limits);
    if (plies <= 0) {
        return TTT_NO;
    }
    return switch_to(engine, board->rules)
               ? engine->method->wins_within(engine->state, &call, attacker, plies)
               : TTT_UNDECIDED;
}

bool ttt_engine_is_unbeatable(TttRules rules) {
    const TttMethod *method = ttt_opponent_for(rules)->method;
    return method->is_unbeatable != NULL && method->is_unbeatable(rules);
}
