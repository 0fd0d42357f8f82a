#include "best_move.h"

#include "../casual.h"
#include "solver/move_choice.h"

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
};

/** Returns the smaller number. */
static uint64_t least(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

/** Returns the solver's share of the call, which is enough for recalling even if time is over. */
static TttBudget solvers_share(TttCall *call, uint64_t most_nodes) {
    TttBudget share = ttt_mnk_solver_share(call, SOLVER_PERCENT, most_nodes);
    share.untimed_nodes = RECALLING_NODES;
    return share;
}

/** Returns the win that the solver owes. Under a node limit it has forgotten the proof. */
static TttSolution recall(TttMnk *mnk, TttCall *call, TttProver *prover, uint64_t most_nodes) {
    const int plies = ttt_claim_plies(&mnk->claim, call->board);
    if (plies == 0 || !mnk->claim.is_solvers || call->limits->nodes > 0) {
        return (TttSolution){.cell = TTT_NO_CELL};
    }
    TttBudget share = solvers_share(call, most_nodes);
    return ttt_solution_recall(prover, call->board, plies, &share);
}

/** Proves what can be proven in the solver's share of the call. */
static TttSolution solve(TttMnk *mnk, TttCall *call, TttProver *prover, uint64_t most_nodes) {
    TttSolution solution = recall(mnk, call, prover, most_nodes);
    TttBudget share = solvers_share(call, most_nodes);
    if (!solution.is_owed) {
        solution = ttt_solution_find(prover, call->board, &share);
    }
    share = ttt_mnk_solver_share(call, SHORTENING_PERCENT, least(most_nodes, SHORTENING_NODES));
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
static TttJudgement search(TttMnk *mnk, TttCall *call, const TttSolution *solution,
                           uint64_t most_nodes) {
    const bool is_checked = solution->cannot_lose && solution->cell != TTT_NO_CELL;
    TttJudgement judgement =
        search_share(mnk, call, is_checked ? CHECKED_SEARCH_PERCENT : TTT_PERCENT, most_nodes);
    if (is_checked && judgement.verdict.value != TTT_WIN &&
        (judgement.best == TTT_NO_CELL ||
         !ttt_choice_is_safe(mnk->prover, call->board, judgement.best, &call->budget))) {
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
        search_share(mnk, call, TTT_PERCENT, least(most_nodes, SHORTENING_NODES));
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
    TttBudget share = ttt_mnk_solver_share(call, TTT_PERCENT, least(most_nodes, DRAW_PROOF_NODES));
    return plies <= DRAW_PROOF_CELLS && ttt_board_play(&next, cell) &&
           ttt_mnk_mate_search(mnk, board, board->turn, plies, &share) == TTT_NO &&
           (next.status != TTT_PLAYING ||
            ttt_mnk_mate_search(mnk, &next, next.turn, plies, &share) == TTT_NO);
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
        return search(mnk, call, &solution, effort.search_nodes);
    }
    if (solution.verdict.value == TTT_WIN && !solution.is_owed &&
        !ttt_solution_is_exact(&solution)) {
        return play_long_win(mnk, call, &solution, effort.search_nodes);
    }
    TttBudget share = ttt_mnk_solver_share(call, TTT_PERCENT, effort.solver_nodes);
    const TttJudgement judgement =
        ttt_choice_make(mnk->prover, call->board, &solution, &call->random, &share);
    if (judgement.verdict.value == TTT_WIN) {
        ttt_claim_note(&mnk->claim, call->board, &judgement);
        mnk->claim.is_solvers = true;
    }
    return judgement;
}

TttJudgement ttt_mnk_best_move(TttMnk *mnk, TttCall *call, TttEffort effort) {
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
        effort.solver_nodes = least(effort.solver_nodes, FORCED_MOVE_NODES);
    }
    TttJudgement judgement = deliberate(mnk, call, effort);
    if (judgement.best == TTT_NO_CELL ||
        (is_forced && !ttt_board_wins_at(board, judgement.best, opponent))) {
        ttt_judgement_overrule(&judgement, obvious);
    }
    return judgement;
}
