/* Sets a faulty move as a task, and rules on the tries at it. Nothing here searches. */
#include "fault.h"

#include <stdlib.h>

#include "ttt/coach/commentary.h"
#include "ttt/coach/lesson.h"
#include "ttt/coach/review.h"
#include "ttt/core/cell.h"
#include "ttt/record/timeline.h"

TttFault ttt_fault_of(const TttRecord *game, int index, const TttReviewedMove *move) {
    TttFault fault = {.game = game->board, .move = *move};
    ttt_board_rewind(&fault.game, index + 1);
    const TttBoard before = ttt_board_before(&fault.game);
    const TttMark maker = ttt_record_maker(game, &before);
    fault.maker = game->players[maker];
    fault.opponent = game->players[ttt_mark_other(maker)];
    return fault;
}

void ttt_fault_remember(const TttFault *fault, TttProofs *proofs) {
    const int index = fault->game.move_count - 1;
    TttReview *review = calloc(1, sizeof *review);
    if (review != NULL) {
        ttt_review_begin(review, &fault->game, (TttSwap2){0}, 0);
        review->is_judged[index] = true;
        review->moves[index] = fault->move;
        ttt_review_remember(review, proofs);
    }
    free(review);
}

TttText ttt_fault_task(const TttFault *fault, TttNames names) {
    const TttLessonText lesson = ttt_lesson_tell(&fault->game, &fault->move, names);
    // The story says "you", which would blame the learner for somebody else's move.
    const bool is_own = ttt_player_takes_input(&fault->maker);
    return ttt_text("%s %s", is_own ? lesson.story.sentence.text : lesson.advice.text,
                    _("Find a better move."));
}

TttHint ttt_fault_hint(const TttFault *fault, TttNames names) {
    const TttReviewedMove *move = &fault->move;
    const TttBoard before = ttt_board_before(&fault->game);
    TttJudgement judgement = {.verdict = move->is_better_unproven ? (TttVerdict){0} : move->before};
    TttHint hint = {0};
    ttt_judgement_overrule(&judgement, move->better);
    ttt_hint_explain(&before, &judgement, names, &hint);
    hint.reason = ttt_lesson_tell(&fault->game, move, names).answer;
    return hint;
}

bool ttt_fault_knows(const TttFault *fault, int cell) {
    return cell == fault->move.better || cell == ttt_board_last_move(&fault->game);
}

/** Rules that a move is right, for a reason. */
static TttRuling praise(TttReason reason) {
    // TRANSLATORS: %s is a sentence on why the move that was found is the better one.
    reason.sentence = ttt_text(_("Right! %s"), reason.sentence.text);
    return (TttRuling){true, reason};
}

TttRuling ttt_fault_rule_known(const TttFault *fault, int cell, TttNames names) {
    if (cell != fault->move.better) {
        return (TttRuling){
            false, ttt_grade_feedback(&fault->game, &fault->move, names, fault->move.better)};
    }
    return praise(ttt_lesson_tell(&fault->game, &fault->move, names).reward);
}

/** Tells whether a checked move throws away more than the faulty one, or loses too. */
static bool is_no_better(const TttReviewedMove *faulty, const TttReviewedMove *check) {
    const bool is_lost = check->after.value == TTT_LOSS;
    // In a lopsided game the estimates differ by less than their noise.
    if (faulty->is_astray && !is_lost) {
        return false;
    }
    return (faulty->grade == TTT_MOVE_LOSING && is_lost) ||
           ttt_verdict_rank(check->after) < ttt_verdict_rank(faulty->after);
}

TttRuling ttt_fault_rule(const TttFault *fault, const TttBoard *tried, const TttReviewedMove *check,
                         TttNames names) {
    const TttCellName cell = ttt_cell_name(tried->rules, ttt_board_last_move(tried));
    const TttCellName played = ttt_cell_name(tried->rules, ttt_board_last_move(&fault->game));
    const bool has_fault = ttt_grade_has_fault(check);
    const bool is_right = !has_fault && !is_no_better(&fault->move, check);
    // In a lost game the answer loses too, so that is not held against another move.
    if (is_right && check->after.value == TTT_LOSS) {
        return praise(ttt_lesson_tell(tried, check, names).story);
    }
    if (has_fault || is_right) {
        return (TttRuling){is_right, ttt_grade_feedback(tried, check, names, fault->move.better)};
    }
    // TRANSLATORS: the cell that was just tried, and the one that was played in the game.
    const char *format = _("%s seems no better than %s, which was played in the game.");
    return (TttRuling){false, {.sentence = ttt_text(format, cell.text, played.text)}};
}
