/* Playing a puzzle out: the longest defence, and the solution. */
#include "ttt/coach/puzzle.h"

#include "allowance.h"
#include "tactics.h"

/** The engine's own choice is only the first move to be tried, so it gets an eighth of the time. */
enum { ALL_PARTS = 8 };

/** Returns the cell to try at some turn: `first`, then the others in reading order from there. */
static int candidate(const TttBoard *board, int first, int turn) {
    return (first + turn) % ttt_rules_cell_count(board->rules);
}

/** Asks whether the solver wins within some plies after a legal move by either side. */
static TttAnswer wins_after(TttEngine *engine, const TttBoard *board, int cell, TttMark solver,
                            int plies, const TttAllowance *allowance) {
    const TttBoard after = ttt_tactics_after(board, cell);
    if (after.status != TTT_PLAYING || plies <= 0) {
        return ttt_board_winner(&after) == solver ? TTT_YES : TTT_NO;
    }
    const TttLimits limits = ttt_allowance_share(allowance, 1, ALL_PARTS);
    return ttt_engine_wins_within(engine, &after, solver, plies, &limits);
}

/** Returns a reply after which the solver needs all of the moves left, or failing that `first`. */
static int longest_defence(TttEngine *engine, const TttBoard *board, int first, int moves_left,
                           const TttAllowance *allowance) {
    const TttMark solver = ttt_mark_other(board->turn);
    const int one_move_sooner = 2 * (moves_left - 1) - 1;
    int undecided = TTT_NO_CELL;
    for (int turn = 0;
         turn < ttt_rules_cell_count(board->rules) && !ttt_allowance_is_spent(allowance); turn++) {
        const int cell = candidate(board, first, turn);
        const TttAnswer sooner =
            ttt_board_can_play(board, cell)
                ? wins_after(engine, board, cell, solver, one_move_sooner, allowance)
                : TTT_YES;
        if (sooner == TTT_NO) {
            return cell;
        }
        undecided = sooner == TTT_UNDECIDED && undecided == TTT_NO_CELL ? cell : undecided;
    }
    return undecided == TTT_NO_CELL ? first : undecided;
}

TttDefence ttt_puzzle_defend(TttEngine *engine, const TttBoard *board, int moves_left,
                             const TttLimits *limits) {
    const TttAllowance allowance = ttt_allowance_start(limits);
    const TttLimits for_proof = ttt_allowance_share(&allowance, 1, 2);
    TttDefence defence = {.wins_in_time = TTT_NO};
    if (moves_left > 0) {
        defence.wins_in_time = ttt_engine_wins_within(engine, board, ttt_mark_other(board->turn),
                                                      2 * moves_left, &for_proof);
    }
    const TttLimits for_guess = ttt_allowance_share(&allowance, 1, ALL_PARTS);
    defence.cell = ttt_engine_judge(engine, board, &for_guess).best;
    if (defence.wins_in_time == TTT_YES) {
        defence.cell = longest_defence(engine, board, defence.cell, moves_left, &allowance);
    }
    return defence;
}

TttJudgement ttt_puzzle_solve(TttEngine *engine, const TttBoard *board, int moves_left,
                              const TttLimits *limits) {
    const TttAllowance allowance = ttt_allowance_start(limits);
    const TttLimits for_guess = ttt_allowance_share(&allowance, 1, ALL_PARTS);
    const TttJudgement guess = ttt_engine_judge(engine, board, &for_guess);
    const int plies = 2 * moves_left - 1;
    if (guess.verdict.value == TTT_WIN && guess.verdict.plies <= plies) {
        return guess;
    }
    for (int turn = 0;
         turn < ttt_rules_cell_count(board->rules) && !ttt_allowance_is_spent(&allowance); turn++) {
        const int cell = candidate(board, guess.best, turn);
        if (ttt_board_can_play(board, cell) &&
            wins_after(engine, board, cell, board->turn, plies - 1, &allowance) == TTT_YES) {
            return (TttJudgement){
                .best = cell,
                .verdict = ttt_verdict_proven(TTT_WIN, plies),
                .variation_length = 1,
                .variation = {(int16_t)cell},
            };
        }
    }
    return guess;
}
