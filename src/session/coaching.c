/* Keeps track of what the coach's worker has been asked, and of its answers. */
#include "coaching.h"

TttAdvice ttt_coaching_advice(const TttCoaching *coaching) {
    const bool has_values = coaching->shows_values && coaching->has_values;
    return (TttAdvice){
        .hint = coaching->hint_progress == TTT_READY ? &coaching->hint : NULL,
        .win = coaching->win_progress == TTT_READY ? &coaching->win : NULL,
        .values = has_values ? &coaching->valuation.values : NULL,
        .traps = has_values ? &coaching->valuation.traps : NULL,
        .hint_progress = coaching->hint_progress,
        .win_progress = coaching->win_progress,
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

void ttt_coaching_give_hint(TttCoaching *coaching, const TttHint *hint) {
    coaching->hint = *hint;
    coaching->hint_progress = TTT_READY;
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

/** Takes in the worker's answer, or a part of one. Returns whether there was any. */
static bool collect(TttCoaching *coaching) {
    TttResult result = {0};
    if (!ttt_worker_collect(coaching->adviser, &result)) {
        return false;
    }
    if (result.kind == TTT_JOB_HINT) {
        coaching->hint = result.hint;
        coaching->hint_progress = TTT_READY;
    } else if (result.kind == TTT_JOB_WIN) {
        coaching->win = result.win;
        coaching->win_progress = TTT_READY;
    } else {
        coaching->valuation = result.valuation;
        coaching->has_values = true;
        coaching->has_all_values = !ttt_worker_is_busy(coaching->adviser);
    }
    return true;
}

bool ttt_coaching_collect(TttCoaching *coaching) {
    // A result is large, so none is cleared for a worker that has nothing to do.
    return ttt_worker_is_busy(coaching->adviser) && collect(coaching);
}
