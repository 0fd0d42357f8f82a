/* Playing a puzzle out: the longest defence, the refutation of a wrong move, and the solution. */
#include "ttt/coach/puzzle.h"

#include "inquiry.h"
#include "puzzle_search.h"
#include "words/account.h"

/** The engine's own choice is only the first move to be tried, so it gets a small share. */
enum { GUESS_PERCENT = 15 };

/** Returns a reply after which the solver does not win within some plies, or else `first`. */
static int hold_out(TttInquiry *inquiry, const TttBoard *board, int first, int plies) {
    const TttMark solver = ttt_mark_other(board->turn);
    const int cell_count = ttt_rules_cell_count(board->rules);
    int undecided = TTT_NO_CELL;
    for (int turn = 0; turn < cell_count && ttt_inquiry_goes_on(inquiry); turn++) {
        const int cell = (first + turn) % cell_count;
        TttBoard after = *board;
        const TttAnswer wins =
            ttt_board_play(&after, cell)
                ? ttt_inquiry_wins_within(inquiry, &after, solver, plies, UINT64_MAX)
                : TTT_YES;
        if (wins == TTT_NO) {
            return cell;
        }
        undecided = wins == TTT_UNDECIDED && undecided == TTT_NO_CELL ? cell : undecided;
    }
    return undecided == TTT_NO_CELL ? first : undecided;
}

TttDefence ttt_puzzle_defend(TttEngine *engine, const TttBoard *board, int moves_left,
                             const TttLimits *limits) {
    TttInquiry inquiry = ttt_inquiry_start((TttCoach){.engine = engine}, limits, TTT_PERCENT);
    const int plies = ttt_puzzle_plies(board->rules, moves_left);
    TttDefence defence = {.wins_in_time = ttt_inquiry_wins_within(
                              &inquiry, board, ttt_mark_other(board->turn), plies + 1, UINT64_MAX)};
    const TttJudgement guess = ttt_inquiry_judge(&inquiry, board, GUESS_PERCENT);
    defence.cell = guess.best;
    if (defence.wins_in_time != TTT_UNDECIDED) {
        // A right move is made to take all its time, and a wrong one more than it has.
        const int denied = defence.wins_in_time == TTT_YES ? plies - 2 : plies;
        defence.cell = hold_out(&inquiry, board, guess.best, denied);
    }
    if (defence.wins_in_time == TTT_NO && defence.cell == guess.best) {
        defence.verdict = guess.verdict;
    }
    return defence;
}

TttReason ttt_puzzle_refutation(const TttBoard *board, const TttDefence *defence, TttNames names) {
    TttTopic topic = {0};
    ttt_topic_init(&topic, board, defence->cell, names);
    const TttCellName wrong = ttt_topic_cell(&topic, ttt_board_last_move(board));
    const char *format = NULL;
    if (defence->verdict.value == TTT_WIN) {
        // TRANSLATORS: the solver's wrong move in a puzzle, the opponent, and the reply.
        format = _("%s even loses: %s answers with %s.");
    } else if (defence->verdict.value == TTT_DRAW) {
        // TRANSLATORS: the solver's wrong move in a puzzle, the opponent, and the reply.
        format = _("%s lets the win slip: %s holds on for a tie with %s.");
    } else {
        // TRANSLATORS: the solver's wrong move in a puzzle, the opponent, and the reply.
        format = _("%s does not win in time: %s answers with %s.");
    }
    TttReason reason = {0};
    ttt_reason_say(&reason, format, wrong.text, topic.player, topic.name.text);
    if (topic.dangers.count == 0) {
        ttt_account_tactic(&reason, &topic);
    }
    return reason;
}

TttJudgement ttt_puzzle_solve(TttEngine *engine, const TttBoard *board, int moves_left,
                              const TttLimits *limits) {
    TttInquiry inquiry = ttt_inquiry_start((TttCoach){.engine = engine}, limits, TTT_PERCENT);
    TttJudgement judgement = ttt_inquiry_judge(&inquiry, board, GUESS_PERCENT);
    const int plies = ttt_puzzle_plies(board->rules, moves_left);
    if (judgement.verdict.value != TTT_WIN || judgement.verdict.plies > plies) {
        const int cell = ttt_inquiry_find_win(&inquiry, board, judgement.best, plies);
        if (cell != TTT_NO_CELL) {
            judgement = (TttJudgement){.verdict = ttt_verdict_proven(TTT_WIN, plies)};
            ttt_judgement_overrule(&judgement, cell);
        }
    }
    return judgement;
}
