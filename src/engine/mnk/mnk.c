/* The method for k in a row on m×n cells, from 3×3 to five in a row. It goes by the solver's
 * proof where there is one, and else by the selective search. */
#include <stdlib.h>

#include "../static_moves.h"
#include "move_values.h"
#include "solver/blocking.h"
#include "solver/solution.h"
#include "ttt/core/text.h"

enum {
    SOLVER_PERCENT = 60,
    SHORTENING_PERCENT = 70,
    SHORTENING_NODES = 400000,
    FORCED_MOVE_NODES = 30000,
    DRAW_PROOF_NODES = 100000,
    DRAW_PROOF_CELLS = 40,
    /** When the solver has a safe move in hand, the rest is kept for checking the searcher's. */
    CHECKED_SEARCH_PERCENT = 90,
    /** Enough to recall a proof, so that no win is dropped because the system held us up. */
    RECALLING_NODES = 256,
    QUICK_DRAW_NODES = 300,
    PROVER_PERCENT = 80,
    LARGE_BOARD_PROVER_NODES = 2000,
    SOLVER_MEMORY_DIVISOR = 4, /**< The selective searcher gets the rest. */
};

/** Returns the solver's share of the call, which is enough for recalling even if time is over. */
static TttBudget solvers_share(TttCall *call, uint64_t most_nodes) {
    TttBudget share = ttt_mnk_solver_share(call, SOLVER_PERCENT, most_nodes);
    share.untimed_nodes = RECALLING_NODES;
    return share;
}

/** Returns the win that the solver owes. Under a node limit it has forgotten the proof. */
static TttSolution recall(TttMnk *mnk, TttCall *call, TttProver *prover, uint64_t most_nodes) {
    const int plies = ttt_claim_plies(&mnk->claim, call->board);
    if (plies == 0 || !mnk->claim.is_by_solver || call->limits->nodes > 0) {
        return (TttSolution){.cell = TTT_NO_CELL};
    }
    TttBudget share = solvers_share(call, most_nodes);
    return ttt_solution_recall(prover, call->board, plies, &share);
}

/** Proves what can be proven in the solver's share of the call. */
static TttSolution solve(TttMnk *mnk, TttCall *call, TttProver *prover, uint64_t most_nodes) {
    TttSolution solution = recall(mnk, call, prover, most_nodes);
    TttBudget share = solvers_share(call, most_nodes);
    if (!solution.was_claimed) {
        solution = ttt_solution_find(prover, call->board, &share);
    }
    share = ttt_mnk_solver_share(call, SHORTENING_PERCENT,
                                 ttt_fewer_nodes(most_nodes, SHORTENING_NODES));
    ttt_solution_shorten(&solution, prover, call->board, &share);
    return solution;
}

/** Runs the selective search, even if the time is over: it may owe a win that it claimed before. */
static TttJudgement search_share(TttMnk *mnk, TttCall *call, int percent, uint64_t most_nodes) {
    TttBudget share = ttt_budget_share(&call->budget, percent, most_nodes);
    share.untimed_nodes = 1;
    return ttt_mnk_search(mnk, call, NULL, &share);
}

/** Runs the selective search, but does not let it throw away a draw that the solver holds. */
static TttJudgement search_safely(TttMnk *mnk, TttCall *call, const TttSolution *solution,
                                  uint64_t most_nodes) {
    const bool is_checked = solution->cannot_lose && solution->cell != TTT_NO_CELL;
    TttJudgement judgement =
        search_share(mnk, call, is_checked ? CHECKED_SEARCH_PERCENT : TTT_PERCENT, most_nodes);
    if (is_checked && judgement.verdict.value != TTT_WIN &&
        (judgement.best == TTT_NO_CELL ||
         !ttt_solution_is_safe(mnk->prover, call->board, judgement.best, &call->budget))) {
        ttt_judgement_overrule(&judgement, solution->cell);
    }
    return judgement;
}

/**
 * Plays a win that may not be the shortest. The searcher may know a shorter one, and may have
 * claimed it on an earlier move. Else the next call may find a longer one than this, so the only
 * claim that is sure to be kept is to win before the board is full.
 */
static TttJudgement play_long_win(TttMnk *mnk, TttCall *call, const TttSolution *solution,
                                  uint64_t most_nodes) {
    TttJudgement judgement =
        search_share(mnk, call, TTT_PERCENT, ttt_fewer_nodes(most_nodes, SHORTENING_NODES));
    if (judgement.verdict.value != TTT_WIN) {
        const int empty = ttt_board_free_count(call->board);
        judgement.verdict = ttt_verdict_proven(TTT_WIN, empty % 2 == 1 ? empty : empty - 1);
        ttt_judgement_overrule(&judgement, solution->cell);
    }
    return judgement;
}

/** Tells whether the mate search proves that the mover cannot win, and that a move cannot lose. */
static bool is_drawn_after(TttMnk *mnk, TttCall *call, int cell, uint64_t most_nodes) {
    const TttBoard *board = call->board;
    const int plies = ttt_board_free_count(board);
    TttBoard next = *board;
    TttBudget share =
        ttt_mnk_solver_share(call, TTT_PERCENT, ttt_fewer_nodes(most_nodes, DRAW_PROOF_NODES));
    return plies <= DRAW_PROOF_CELLS && ttt_board_play(&next, cell) &&
           ttt_searcher_wins_within(mnk->searcher, board, board->turn, plies, &share) == TTT_NO &&
           (next.status != TTT_PLAYING ||
            ttt_searcher_wins_within(mnk->searcher, &next, next.turn, plies, &share) == TTT_NO);
}

/** Judges a position without the solver. Late in the game, the mate search may prove a draw. */
static TttJudgement search_alone(TttMnk *mnk, TttCall *call, TttEffort effort) {
    TttJudgement judgement = search_share(mnk, call, TTT_PERCENT, effort.search_nodes);
    if (judgement.verdict.value == TTT_UNKNOWN &&
        is_drawn_after(mnk, call, judgement.best, effort.solver_nodes)) {
        judgement.verdict = ttt_verdict_proven(TTT_DRAW, 0);
    }
    return judgement;
}

/** Judges a position in which the side to move cannot win at once. */
static TttJudgement deliberate(TttMnk *mnk, TttCall *call, TttEffort effort) {
    TttProver *prover = ttt_mnk_prover(mnk, call->board->rules);
    if (prover == NULL) {
        return search_alone(mnk, call, effort);
    }
    const TttSolution solution = solve(mnk, call, prover, effort.solver_nodes);
    if (solution.verdict.value == TTT_UNKNOWN) {
        return search_safely(mnk, call, &solution, effort.search_nodes);
    }
    if (solution.verdict.value == TTT_WIN && !solution.was_claimed &&
        !ttt_solution_is_exact(&solution)) {
        return play_long_win(mnk, call, &solution, effort.search_nodes);
    }
    TttBudget share = ttt_mnk_solver_share(call, TTT_PERCENT, effort.solver_nodes);
    const TttJudgement judgement =
        ttt_solution_choose(mnk->prover, call->board, &solution, &call->random, &share);
    if (judgement.verdict.value == TTT_WIN) {
        ttt_claim_note(&mnk->claim, call->board, &judgement);
        mnk->claim.is_by_solver = true;
    }
    return judgement;
}

/** Chooses the best move that can be found, and judges the position. */
static TttJudgement best_move(TttMnk *mnk, TttCall *call, TttEffort effort) {
    const TttBoard *board = call->board;
    const int obvious = ttt_static_moves(board, 1, &call->random).cells[0];
    if (ttt_board_wins_at(board, obvious, board->turn)) {
        TttJudgement judgement = {.verdict = ttt_verdict_proven(TTT_WIN, 1)};
        ttt_judgement_overrule(&judgement, obvious);
        ttt_budget_charge(&call->budget, 1);
        return judgement;
    }
    const TttMark opponent = ttt_mark_other(board->turn);
    const bool is_forced = ttt_board_wins_at(board, obvious, opponent);
    if (is_forced) {
        effort.solver_nodes = ttt_fewer_nodes(effort.solver_nodes, FORCED_MOVE_NODES);
    }
    TttJudgement judgement = deliberate(mnk, call, effort);
    if (judgement.best == TTT_NO_CELL ||
        (is_forced && !ttt_board_wins_at(board, judgement.best, opponent))) {
        ttt_judgement_overrule(&judgement, obvious);
    }
    return judgement;
}

/** For each line, the largest drawn board on which the solver settles any position in good time. */
static const TttRules SURE_DRAWS[] = {
    {.width = 3, .height = 3, .line = 3},
    {.width = 5, .height = 5, .line = 4},
    {.width = 6, .height = 6, .line = 5},
};

/** Makes the state. Its pages stay untouched until a search needs them. */
static void *create(size_t memory) {
    const size_t spare = memory > sizeof(TttMnk) ? memory - sizeof(TttMnk) : 0;
    TttSearcher *searcher = ttt_searcher_create(spare - spare / SOLVER_MEMORY_DIVISOR);
    TttMnk *mnk = searcher != NULL ? calloc(1, sizeof *mnk) : NULL;
    if (mnk == NULL) {
        ttt_searcher_destroy(searcher);
        return NULL;
    }
    mnk->prover_memory = spare / SOLVER_MEMORY_DIVISOR;
    mnk->searcher = searcher;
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
        (call->limits->nodes > 0 || ttt_solver_table_is_crowded(&mnk->prover->tt))) {
        ttt_solver_table_clear(&mnk->prover->tt);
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
    return allowed == NULL ? best_move(mnk, call, effort)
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
               : ttt_searcher_wins_within(mnk->searcher, board, attacker, plies, &call->budget);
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
    return ttt_blocking_stops(&board, board.turn, &block);
}

const TttMethod TTT_MNK_METHOD = {.create = create,
                                  .destroy = destroy,
                                  .search = search,
                                  .judge_moves = judge_moves,
                                  .wins_within = wins_within,
                                  .is_unbeatable = is_unbeatable};
