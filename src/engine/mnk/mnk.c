#include "mnk.h"

#include <stdlib.h>

#include "best_move.h"
#include "move_values.h"
#include "solver/potential.h"
#include "ttt/core/text.h"

enum { QUICK_DRAW_NODES = 300, PROVER_PERCENT = 80, LARGE_BOARD_PROVER_NODES = 2000 };

/** For each line, the largest drawn board on which the solver settles any position in good time. */
static const TttRules SURE_DRAWS[] = {
    {.width = 3, .height = 3, .line = 3},
    {.width = 5, .height = 5, .line = 4},
    {.width = 6, .height = 6, .line = 5},
};

/** Makes the state. Its pages stay untouched until a search needs them. */
static void *create(size_t memory) {
    TttMnk *mnk = calloc(1, sizeof *mnk);
    if (mnk != NULL) {
        mnk->memory = memory > sizeof *mnk ? memory - sizeof *mnk : 0;
    }
    return mnk;
}

/** Frees the state. */
static void destroy(void *state) {
    TttMnk *mnk = state;
    ttt_prover_destroy(mnk->prover);
    ttt_searcher_destroy(mnk->searcher);
    free(mnk);
}

/** Empties the solver's table if it is crowded, or if a node limit asks for a repeatable answer. */
static void prepare_solver(TttMnk *mnk, const TttCall *call) {
    if (mnk->prover != NULL &&
        (call->limits->nodes > 0 || ttt_proof_table_is_crowded(&mnk->prover->tt))) {
        ttt_proof_table_clear(&mnk->prover->tt);
    }
}

/** Chooses a move, and judges the position. */
static TttJudgement search(void *state, TttCall *call, const bool *allowed, TttEffort effort) {
    TttMnk *mnk = state;
    if (ttt_rules_is_classic(call->board->rules)) {
        const TttJudgement judgement =
            ttt_classic_judge(&mnk->classic, call->board, allowed, &call->random);
        ttt_budget_charge(&call->budget, judgement.nodes);
        return judgement;
    }
    prepare_solver(mnk, call);
    return allowed == NULL ? ttt_mnk_best_move(mnk, call, effort)
                           : ttt_mnk_best_of(mnk, call, allowed, effort);
}

/** Rates the moves. */
static void judge_moves(void *state, TttCall *call, const TttValuesReport *report) {
    TttMnk *mnk = state;
    if (ttt_rules_is_classic(call->board->rules)) {
        ttt_classic_judge_moves(&mnk->classic, call->board, report->values);
        ttt_budget_charge(&call->budget, report->values->nodes);
    } else {
        prepare_solver(mnk, call);
        ttt_mnk_move_values(mnk, call, report);
    }
}

/** Asks the exact solver. A win that cannot be had at all is often the quicker to rule out. */
static TttAnswer prove_win(TttMnk *mnk, TttCall *call, TttMark attacker, int plies) {
    const TttBoard *board = call->board;
    TttProver *prover = ttt_mnk_prover(mnk, call->board->rules);
    if (prover == NULL) {
        return TTT_UNDECIDED;
    }
    TttBudget share = ttt_mnk_solver_share(call, PROVER_PERCENT / 2, QUICK_DRAW_NODES);
    const TttProof ever = ttt_prover_ask(prover, board, attacker, TTT_ANY_LENGTH, &share);
    const int moves = plies / 2 + (board->turn == attacker ? plies % 2 : 0);
    if (ever.answer == TTT_NO || (ever.answer == TTT_YES && ever.moves <= moves)) {
        return ever.answer;
    }
    const int empty = ttt_board_free_count(board);
    const bool is_unbounded = plies >= empty || moves >= TTT_ANY_LENGTH;
    share = ttt_mnk_solver_share(call, PROVER_PERCENT,
                                 ever.is_too_large ? LARGE_BOARD_PROVER_NODES : UINT64_MAX);
    return ttt_prover_ask(prover, board, attacker, is_unbounded ? TTT_ANY_LENGTH : moves, &share)
        .answer;
}

/** Proves or disproves a win within some plies: by the solver, or else by the mate search. */
static TttAnswer wins_within(void *state, TttCall *call, TttMark attacker, int plies) {
    TttMnk *mnk = state;
    const TttBoard *board = call->board;
    if (ttt_rules_is_classic(board->rules)) {
        const TttVerdict verdict =
            ttt_classic_judge(&mnk->classic, board, NULL, &call->random).verdict;
        const TttValue wanted = attacker == board->turn ? TTT_WIN : TTT_LOSS;
        return verdict.value == wanted && verdict.plies <= plies ? TTT_YES : TTT_NO;
    }
    prepare_solver(mnk, call);
    const TttAnswer answer = prove_win(mnk, call, attacker, plies);
    return answer != TTT_UNDECIDED
               ? answer
               : ttt_mnk_mate_search(mnk, board, attacker, plies, &call->budget);
}

/** Tells whether the board is a draw that the solver holds from every position. */
static bool is_unbeatable(TttRules rules) {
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

const TttMethod TTT_MNK_METHOD = {.create = create,
                                  .destroy = destroy,
                                  .search = search,
                                  .judge_moves = judge_moves,
                                  .wins_within = wins_within,
                                  .is_unbeatable = is_unbeatable};
