/* The study's two workers: the endless analysis, and the coach's verdict on the move shown. */
#include "study_state.h"
#include "ttt/core/system.h"

/** Returns a question about the position on the study's board. */
static TttJob job_for(const TttStudy *study, TttJobKind kind, TttLimits limits) {
    limits.level = TTT_BEST;
    return (TttJob){.kind = kind, .board = study->board, .limits = limits, .proofs = study->proofs};
}

/** Starts the analysis afresh if it is wanted, on all processors but one; and else stops it. */
static void restart_analysis(TttStudy *study) {
    ttt_worker_cancel(study->analyst);
    study->has_analysis = false;
    if (study->wants_analysis && study->is_open && !study->is_setting_up &&
        study->board.status == TTT_PLAYING) {
        const int spare = ttt_system_processor_count() - 1;
        const TttLimits endless = {.threads = spare < TTT_MAX_THREADS ? spare : TTT_MAX_THREADS,
                                   .seed = study->limits.seed};
        const TttJob job = job_for(study, TTT_JOB_ANALYSIS, endless);
        ttt_worker_ask(study->analyst, &job);
    }
}

void ttt_study_rethink(TttStudy *study) {
    restart_analysis(study);
    ttt_worker_cancel(study->commentator);
    study->has_verdict = false;
    if (study->is_open && !study->is_setting_up && study->board.move_count > 0) {
        const TttJob job = job_for(study, TTT_JOB_CHECK, ttt_job_review_limits(study->limits));
        ttt_worker_ask(study->commentator, &job);
    }
}

void ttt_study_want_analysis(TttStudy *study, bool wanted) {
    if (study->wants_analysis != wanted) {
        study->wants_analysis = wanted;
        restart_analysis(study);
    }
}

bool ttt_study_is_analyzing(const TttStudy *study) {
    return ttt_worker_is_busy(study->analyst);
}

const TttAnalysis *ttt_study_analysis(const TttStudy *study) {
    return study->has_analysis ? &study->analysis : NULL;
}

const TttReviewedMove *ttt_study_verdict(const TttStudy *study) {
    return study->has_verdict ? &study->verdict : NULL;
}

bool ttt_study_poll(TttStudy *study) {
    if (!study->is_open) {
        return false;
    }
    TttResult result = {0};
    const bool has_lines = ttt_worker_collect(study->analyst, &result);
    if (has_lines) {
        study->analysis = result.analysis;
        study->has_analysis = true;
    }
    const bool has_verdict = ttt_worker_collect(study->commentator, &result);
    if (has_verdict) {
        study->verdict = result.check;
        study->has_verdict = true;
    }
    return has_lines || has_verdict;
}
