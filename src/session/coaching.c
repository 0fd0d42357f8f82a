/* Keeps track of what the coach's two workers have been asked, and of their answers. */
#include "coaching.h"

#include <string.h>

TttAdvice ttt_coaching_advice(const TttCoaching *coaching) {
    const bool has_values = coaching->shows_values && coaching->has_values;
    return (TttAdvice){
        .hint = coaching->hint_progress == TTT_READY ? &coaching->hint : NULL,
        .win = coaching->win_progress == TTT_READY ? &coaching->win : NULL,
        .values = has_values ? &coaching->valuation.values : NULL,
        .traps = has_values ? &coaching->valuation.traps : NULL,
        .review = coaching->review_progress != TTT_NOT_ASKED ? &coaching->review : NULL,
        .hint_progress = coaching->hint_progress,
        .win_progress = coaching->win_progress,
        .review_progress = coaching->review_progress,
        .shows_values = coaching->shows_values,
    };
}

/** Returns a question's progress once the adviser has been given a job, for it or for another. */
static TttProgress progress_after_asking(TttProgress progress, bool is_asked) {
    if (is_asked) {
        return TTT_WORKING;
    }
    return progress == TTT_WORKING ? TTT_NOT_ASKED : progress;
}

void ttt_coaching_ask(TttCoaching *coaching, const TttJob *job) {
    coaching->hint_progress =
        progress_after_asking(coaching->hint_progress, job->kind == TTT_JOB_HINT);
    coaching->win_progress =
        progress_after_asking(coaching->win_progress, job->kind == TTT_JOB_WIN);
    ttt_worker_ask(coaching->adviser, job);
}

bool ttt_coaching_needs_values(const TttCoaching *coaching) {
    return coaching->shows_values && !coaching->has_all_values &&
           !ttt_worker_is_busy(coaching->adviser);
}

void ttt_coaching_hide_values(TttCoaching *coaching) {
    coaching->shows_values = false;
    if (coaching->hint_progress != TTT_WORKING && coaching->win_progress != TTT_WORKING) {
        ttt_worker_cancel(coaching->adviser);
    }
}

void ttt_coaching_forget(TttCoaching *coaching) {
    ttt_worker_cancel(coaching->adviser);
    coaching->hint_progress = TTT_NOT_ASKED;
    coaching->win_progress = TTT_NOT_ASKED;
    coaching->has_values = false;
    coaching->has_all_values = false;
}

bool ttt_coaching_has_review(const TttCoaching *coaching) {
    const bool is_complete = coaching->review.done == coaching->review.game.move_count;
    return coaching->review_progress == TTT_WORKING ||
           (coaching->review_progress == TTT_READY && is_complete);
}

/** Replaces the review, but keeps its grades for the moves that the new one has yet to judge. */
static void replace_review(TttReview *review, const TttReview *newer) {
    review->done = newer->done;
    review->turning_point = newer->turning_point;
    for (int index = 0; index < newer->game.move_count; index++) {
        if (newer->is_judged[index]) {
            review->is_judged[index] = true;
            review->moves[index] = newer->moves[index];
        }
    }
}

void ttt_coaching_review(TttCoaching *coaching, const TttJob *job) {
    coaching->review.game = job->board;
    replace_review(&coaching->review, &(TttReview){.turning_point = -1});
    coaching->review_progress = TTT_WORKING;
    ttt_worker_ask(coaching->reviewer, job);
}

void ttt_coaching_extend_review(TttCoaching *coaching, const TttJob *job) {
    // A pass goes from the last move back, so one that began again would never reach the first.
    if (ttt_coaching_has_review(coaching) && coaching->review_progress != TTT_WORKING) {
        ttt_coaching_review(coaching, job);
    } else {
        coaching->review.game = job->board;
    }
}

void ttt_coaching_stop_review(TttCoaching *coaching) {
    if (coaching->review_progress == TTT_WORKING) {
        ttt_worker_cancel(coaching->reviewer);
        coaching->review_progress = TTT_READY;
    }
}

void ttt_coaching_forget_review(TttCoaching *coaching) {
    ttt_worker_cancel(coaching->reviewer);
    coaching->review_progress = TTT_NOT_ASKED;
    memset(coaching->review.is_judged, 0, sizeof coaching->review.is_judged);
}

/** Takes in a worker's answer, or a part of one. Returns whether there was any. */
static bool collect(TttCoaching *coaching, TttWorker *worker) {
    TttResult result = {0};
    if (!ttt_worker_collect(worker, &result)) {
        return false;
    }
    const bool is_whole = !ttt_worker_is_busy(worker);
    if (result.kind == TTT_JOB_HINT) {
        coaching->hint = result.hint;
        coaching->hint_progress = TTT_READY;
    } else if (result.kind == TTT_JOB_WIN) {
        coaching->win = result.win;
        coaching->win_progress = TTT_READY;
    } else if (result.kind == TTT_JOB_VALUES) {
        coaching->valuation = result.valuation;
        coaching->has_values = true;
        coaching->has_all_values = is_whole;
    } else {
        replace_review(&coaching->review, &result.review);
        const bool is_latest = result.review.game.move_count == coaching->review.game.move_count;
        coaching->review_progress = is_whole && is_latest ? TTT_READY : TTT_WORKING;
    }
    return true;
}

bool ttt_coaching_collect(TttCoaching *coaching) {
    // A result is large, so none is cleared for a worker that has nothing to do.
    const bool has_advice =
        ttt_worker_is_busy(coaching->adviser) && collect(coaching, coaching->adviser);
    const bool has_grades =
        ttt_worker_is_busy(coaching->reviewer) && collect(coaching, coaching->reviewer);
    return has_advice || has_grades;
}
