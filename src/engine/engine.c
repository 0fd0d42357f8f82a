#include "ttt/engine/engine.h"

#include <stdlib.h>

#include "player.h"
#include "solver/potential.h"
#include "ttt/core/system.h"
#include "ttt/core/text.h"

enum { QUICK_DRAW_NODES = 300, PROVER_PERCENT = 80, LARGE_BOARD_PROVER_NODES = 2000 };

/** The largest drawn board for each line on which the solver settles any position in a blink. */
static const TttRules SURE_DRAWS[] = {
    {.width = 3, .height = 3, .line = 3},
    {.width = 5, .height = 5, .line = 4},
    {.width = 6, .height = 6, .line = 5},
};

TttEngine *ttt_engine_create(size_t memory) {
    TttEngine *engine = calloc(1, sizeof *engine);
    if (engine != NULL) {
        engine->memory = memory > sizeof *engine ? memory - sizeof *engine : 0;
    }
    return engine;
}

void ttt_engine_destroy(TttEngine *engine) {
    if (engine != NULL) {
        ttt_prover_destroy(engine->prover);
        ttt_searcher_destroy(engine->searcher);
        free(engine);
    }
}

TttJudgement ttt_engine_judge(TttEngine *engine, const TttBoard *board, const TttLimits *limits) {
    const int64_t start_us = ttt_system_now_us();
    TttCall call = ttt_call_start(engine, board, limits);
    TttJudgement judgement = ttt_player_judge(&call);
    judgement.nodes = call.budget.nodes;
    judgement.ms = (int)((ttt_system_now_us() - start_us) / TTT_US_PER_MS);
    return judgement;
}

/** Asks the exact solver. A win that cannot be had at all is often the quicker to rule out. */
static TttAnswer prove_win(TttCall *call, TttMark attacker, int plies) {
    const TttBoard *board = call->board;
    TttProver *prover = ttt_call_prover(call);
    if (prover == NULL) {
        return TTT_UNDECIDED;
    }
    TttBudget share = ttt_call_solver_share(call, PROVER_PERCENT / 2, QUICK_DRAW_NODES);
    const TttProof ever = ttt_prover_ask(prover, board, attacker, TTT_ANY_LENGTH, &share);
    const int moves = plies / 2 + (board->turn == attacker ? plies % 2 : 0);
    if (ever.answer == TTT_NO || (ever.answer == TTT_YES && ever.moves <= moves)) {
        return ever.answer;
    }
    const int empty = ttt_board_free_count(board);
    const bool is_unbounded = plies >= empty || moves >= TTT_ANY_LENGTH;
    share = ttt_call_solver_share(call, PROVER_PERCENT,
                                  ever.is_too_large ? LARGE_BOARD_PROVER_NODES : UINT64_MAX);
    return ttt_prover_ask(prover, board, attacker, is_unbounded ? TTT_ANY_LENGTH : moves, &share)
        .answer;
}

TttAnswer ttt_engine_wins_within(TttEngine *engine, const TttBoard *board, TttMark attacker,
                                 int plies, const TttLimits *limits) {
    TttCall call = ttt_call_start(engine, board, limits);
    if (plies <= 0) {
        return TTT_NO;
    }
    if (ttt_rules_is_classic(board->rules)) {
        const TttVerdict verdict = ttt_classic_judge(&engine->classic, board, &call.random).verdict;
        const TttValue wanted = attacker == board->turn ? TTT_WIN : TTT_LOSS;
        return verdict.value == wanted && verdict.plies <= plies ? TTT_YES : TTT_NO;
    }
    const TttAnswer answer = prove_win(&call, attacker, plies);
    if (answer != TTT_UNDECIDED || !ttt_budget_remains(&call.budget) ||
        ttt_call_searcher(&call) == NULL) {
        return answer;
    }
    const TttLimits left = ttt_budget_limits(&call.budget, limits);
    return ttt_searcher_wins_within(engine->searcher, board, attacker, plies, &left);
}

bool ttt_engine_is_unbeatable(TttRules rules) {
    for (int i = 0; i < TTT_COUNT(SURE_DRAWS); i++) {
        if (rules.line == SURE_DRAWS[i].line && rules.width <= SURE_DRAWS[i].width &&
            rules.height <= SURE_DRAWS[i].height) {
            return true;
        }
    }
    TttBoard board = {0};
    ttt_board_init(&board, rules);
    int block = TTT_NO_CELL;
    return ttt_potential_stops(&board, board.turn, &block);
}

void ttt_judgement_overrule(TttJudgement *judgement, int cell) {
    if (judgement->best != cell || judgement->variation_length == 0) {
        judgement->best = cell;
        judgement->variation[0] = (int16_t)cell;
        judgement->variation_length = 1;
    }
}
