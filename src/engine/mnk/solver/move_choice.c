#include "move_choice.h"

#include "../../casual.h"

enum {
    CANDIDATES = 8,
    LIKELY_REPLIES = 10,
    NODES_PER_REPLY = 200,
    NODES_PER_CANDIDATE = 15000,
    NODES_PER_CHOICE = 60000,
    NODES_PER_VARIATION = 3000,
    PLIES_SHOWN_OF_A_DRAW = 12,
};

/** Asks a question about the position after a move. */
static TttAnswer ask_after(TttProver *prover, const TttBoard *board, int cell, TttMark attacker,
                           int moves, TttBudget *budget) {
    TttBoard next = *board;
    ttt_board_play(&next, cell);
    if (next.status != TTT_PLAYING) {
        return ttt_board_winner(&next) == attacker ? TTT_YES : TTT_NO;
    }
    return ttt_prover_ask(prover, &next, attacker, moves, budget).answer;
}

bool ttt_choice_is_safe(TttProver *prover, const TttBoard *board, int cell, TttBudget *budget) {
    TttBudget share = ttt_budget_share(budget, TTT_PERCENT, NODES_PER_CANDIDATE);
    const TttMark opponent = ttt_mark_other(board->turn);
    return ask_after(prover, board, cell, opponent, TTT_ANY_LENGTH, &share) == TTT_NO;
}

/** Counts the natural replies to a move that lose. A bare threat fools nobody, and counts none. */
static int count_traps(TttProver *prover, const TttBoard *board, int cell, TttRandom *random,
                       TttBudget *budget) {
    TttBoard next = *board;
    ttt_board_play(&next, cell);
    const TttCellList replies = ttt_static_moves(&next, LIKELY_REPLIES, random);
    if (replies.count == 0 || ttt_board_wins_at(&next, replies.cells[0], board->turn)) {
        return 0;
    }
    int traps = 0;
    for (int i = 0; i < replies.count; i++) {
        TttBudget share = ttt_budget_share(budget, TTT_PERCENT, NODES_PER_REPLY);
        if (ask_after(prover, &next, replies.cells[i], board->turn, TTT_ANY_LENGTH, &share) ==
            TTT_YES) {
            traps += LIKELY_REPLIES - i;
        }
    }
    return traps;
}

/** Returns the safe candidate that sets the most traps, or TTT_NO_CELL. */
static int choose_draw(TttProver *prover, const TttBoard *board, const TttCellList *candidates,
                       TttRandom *random, TttBudget *budget) {
    int best = TTT_NO_CELL;
    int most_traps = -1;
    for (int i = 0; i < candidates->count && ttt_budget_remains(budget); i++) {
        const int cell = candidates->cells[i];
        const int traps = count_traps(prover, board, cell, random, budget);
        if (traps > most_traps && ttt_choice_is_safe(prover, board, cell, budget)) {
            best = cell;
            most_traps = traps;
        }
    }
    return best;
}

/** Returns the first candidate that wins as fast as the solution, or resists as long; if any. */
static int choose_decided(TttProver *prover, const TttBoard *board, const TttSolution *solution,
                          const TttCellList *candidates, TttBudget *budget) {
    const bool is_win = solution->verdict.value == TTT_WIN;
    const TttMark winner = is_win ? board->turn : ttt_mark_other(board->turn);
    const int moves =
        is_win ? ttt_verdict_winner_moves(solution->verdict) - 1 : solution->too_few_moves;
    for (int i = 0; i < candidates->count; i++) {
        TttBudget share = ttt_budget_share(budget, TTT_PERCENT, NODES_PER_CANDIDATE);
        const int cell = candidates->cells[i];
        if (ask_after(prover, board, cell, winner, moves, &share) == (is_win ? TTT_YES : TTT_NO)) {
            return cell;
        }
    }
    return TTT_NO_CELL;
}

/** Returns a solution's own move; or if any will do, the one that looks best. */
static int plain_move(const TttBoard *board, const TttSolution *solution, TttRandom *random) {
    return solution->cell != TTT_NO_CELL ? solution->cell
                                         : ttt_static_moves(board, 1, random).cells[0];
}

/** Follows the best move with each side's proven moves. */
static void play_on(TttJudgement *judgement, TttProver *prover, const TttBoard *board,
                    TttRandom *random, TttBudget *budget) {
    const int plies =
        judgement->verdict.value == TTT_DRAW ? PLIES_SHOWN_OF_A_DRAW : judgement->verdict.plies;
    const int most = plies < TTT_MAX_VARIATION ? plies : TTT_MAX_VARIATION;
    TttBoard next = *board;
    int cell = judgement->best;
    while (judgement->variation_length < most && ttt_board_play(&next, cell)) {
        judgement->variation[judgement->variation_length++] = (int16_t)cell;
        cell = TTT_NO_CELL;
        if (next.status == TTT_PLAYING) {
            TttSolution solution = ttt_solution_find(prover, &next, budget);
            ttt_solution_shorten(&solution, prover, &next, budget);
            if (solution.verdict.value != TTT_UNKNOWN && ttt_solution_is_exact(&solution)) {
                cell = plain_move(&next, &solution, random);
            }
        }
    }
}

TttJudgement ttt_choice_make(TttProver *prover, const TttBoard *board, const TttSolution *solution,
                             TttRandom *random, TttBudget *budget) {
    const TttCellList candidates = ttt_static_moves(board, CANDIDATES, random);
    TttBudget share = ttt_budget_share(budget, TTT_PERCENT, NODES_PER_CHOICE);
    TttJudgement judgement = {.verdict = solution->verdict};
    judgement.best = solution->verdict.value == TTT_DRAW
                         ? choose_draw(prover, board, &candidates, random, &share)
                         : choose_decided(prover, board, solution, &candidates, &share);
    if (judgement.best == TTT_NO_CELL) {
        judgement.best = plain_move(board, solution, random);
    }
    share = ttt_budget_share(budget, TTT_PERCENT, NODES_PER_VARIATION);
    play_on(&judgement, prover, board, random, &share);
    return judgement;
}
