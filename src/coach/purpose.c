/* Gives each player a free move, before and after a quiet one, and sees what they do with it. */
#include "ttt/coach/purpose.h"

#include "ttt/core/setup.h"
#include "words/explain.h"

/** Searches a position as if the side to move had passed. No game gets there, so it is not kept. */
static TttNullMoveResult search_null_move(TttEngine *engine, const TttBoard *board,
                                          const TttLimits *limits) {
    TttBoard passed = {0};
    TttText why = {0};
    if (!ttt_setup_board(&passed, board->rules, board->cells, ttt_mark_other(board->turn), &why) ||
        passed.status != TTT_PLAYING) {
        return (TttNullMoveResult){0};
    }
    TttCoachSearch search =
        ttt_coach_start_search((TttCoach){.engine = engine}, limits, TTT_PURPOSE_PERCENT / 2);
    const TttJudgement found = ttt_coach_judge(&search, &passed, TTT_PERCENT);
    return (TttNullMoveResult){
        .is_known = true, .wins = found.verdict.value == TTT_WIN, .cell = found.best};
}

TttPurpose ttt_purpose_find(TttEngine *engine, const TttBoard *board, int cell,
                            const TttLimits *limits) {
    if (!ttt_coach_game(board->rules)->allows_null_move || board->rules.line == TTT_MIN_LINE) {
        return (TttPurpose){0};
    }
    const TttMoveFacts facts = ttt_facts_of(board, cell, (TttNames){{"X", "O"}});
    TttReason unused = {0};
    if (ttt_explain_tactic(&unused, &facts) != TTT_SAID_NOTHING) {
        return (TttPurpose){0};
    }
    return (TttPurpose){.prevents = search_null_move(engine, board, limits),
                        .prepares = search_null_move(engine, &facts.after, limits)};
}
