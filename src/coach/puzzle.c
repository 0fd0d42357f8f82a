/* Playing a puzzle out: the longest defence, the refutation of a wrong move, and the solution. */
#include "ttt/coach/puzzle.h"

#include "inquiry.h"
#include "puzzle_search.h"
#include "words/explain.h"

/** The engine's own choice is only the first move to be tried, so it gets a small share. */
enum { GUESS_PERCENT = 15 };

/** Returns a reply after which the solver does not win within some plies, or else `first`. */
static int hold_out(TttCoachSearch *search, const TttBoard *board, int first, int plies) {
    const TttMark solver = ttt_mark_other(board->turn);
    const int cell_count = ttt_rules_cell_count(board->rules);
    int undecided = TTT_NO_CELL;
    for (int turn = 0; turn < cell_count && ttt_inquiry_goes_on(search); turn++) {
        const int cell = (first + turn) % cell_count;
        TttBoard after = *board;
        const TttAnswer wins =
            ttt_board_play(&after, cell)
                ? ttt_coach_wins_within(search, &after, solver, plies, UINT64_MAX)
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
    TttCoachSearch search =
        ttt_coach_start_search((TttCoach){.engine = engine}, limits, TTT_PERCENT);
    const int plies = ttt_puzzle_plies(board->rules, moves_left);
    TttDefence defence = {.wins_in_time = ttt_coach_wins_within(
                              &search, board, ttt_mark_other(board->turn), plies + 1, UINT64_MAX)};
    const TttJudgement guess = ttt_coach_judge(&search, board, GUESS_PERCENT);
    defence.cell = guess.best;
    if (defence.wins_in_time != TTT_UNDECIDED) {
        // A right move is made to take all its time, and a wrong one more than it has.
        const int denied = defence.wins_in_time == TTT_YES ? plies - 2 : plies;
        defence.cell = hold_out(&search, board, guess.best, denied);
    }
    if (defence.wins_in_time == TTT_NO && defence.cell == guess.best) {
        defence.verdict = guess.verdict;
    }
    return defence;
}

TttReason ttt_puzzle_refutation(const TttBoard *board, const TttDefence *defence, TttNames names) {
    TttMoveFacts facts = {0};
    ttt_topic_init(&facts, board, defence->cell, names);
    const TttCellName wrong = ttt_facts_cell(&facts, ttt_board_last_move(board));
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
    ttt_reason_say(&reason, format, wrong.text, facts.player, facts.name.text);
    if (facts.rival_threats.count == 0) {
        ttt_explain_tactic(&reason, &facts);
    }
    return reason;
}

TttJudgement ttt_puzzle_solve(TttEngine *engine, const TttBoard *board, int moves_left,
                              const TttLimits *limits) {
    TttCoachSearch search =
        ttt_coach_start_search((TttCoach){.engine = engine}, limits, TTT_PERCENT);
    TttJudgement judgement = ttt_coach_judge(&search, board, GUESS_PERCENT);
    const int plies = ttt_puzzle_plies(board->rules, moves_left);
    if (judgement.verdict.value != TTT_WIN || judgement.verdict.plies > plies) {
        const int cell = ttt_inquiry_find_win(&search, board, judgement.best, plies);
        if (cell != TTT_NO_CELL) {
            judgement = (TttJudgement){.verdict = ttt_verdict_proven(TTT_WIN, plies)};
            ttt_judgement_overrule(&judgement, cell);
        }
    }
    return judgement;
}
