#include "games.h"

TttRules random_rules(TttRandom *random, int longest_side, int longest_line) {
    TttRules rules = {.exact = ttt_random_below(random, 2) == 0};
    rules.width = 3 + ttt_random_below(random, longest_side - 2);
    rules.height = 3 + ttt_random_below(random, longest_side - 2);
    const int fits = ttt_rules_longest_line(rules);
    rules.line = 3 + ttt_random_below(random, (fits < longest_line ? fits : longest_line) - 2);
    return rules;
}

int random_empty_cell(const TttBoard *board, TttRandom *random) {
    const int count = ttt_rules_cell_count(board->rules);
    int cell = ttt_random_below(random, count);
    while (board->cells[cell] != TTT_EMPTY) {
        cell = ttt_random_below(random, count);
    }
    return cell;
}

/** Tells whether either player has a cell that wins. */
static bool has_win_in_one(const TttBoard *board) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_wins_at(board, cell, TTT_X) || ttt_board_wins_at(board, cell, TTT_O)) {
            return true;
        }
    }
    return false;
}

TttBoard random_board(TttRules rules, int moves, TttRandom *random) {
    TttBoard board = {0};
    ttt_board_init(&board, rules);
    for (int i = 0; i < moves; i++) {
        const TttMark mark = ttt_random_below(random, 8) == 0 ? TTT_X : board.turn;
        ttt_board_place(&board, random_empty_cell(&board, random), mark);
        // Positions with a win in one are too easy, so only the last move may make one.
        if (board.status != TTT_PLAYING || (i + 1 < moves && has_win_in_one(&board))) {
            ttt_board_undo(&board);
        }
    }
    return board;
}

TttJudgement judge_under(TttSearcher *searcher, const TttBoard *board, const TttLimits *limits,
                         const bool *allowed, TttClaim *claim) {
    TttBudget budget = ttt_budget_start(limits);
    TttJudgement judgement = ttt_searcher_judge(searcher, board, limits, allowed, claim, &budget);
    judgement.nodes = budget.nodes;
    return judgement;
}

TttAnswer wins_under(TttSearcher *searcher, const TttBoard *board, TttMark attacker, int plies,
                     const TttLimits *limits) {
    TttBudget budget = ttt_budget_start(limits);
    return ttt_searcher_wins_within(searcher, board, attacker, plies, &budget);
}
