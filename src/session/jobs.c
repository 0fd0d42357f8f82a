#include "jobs.h"

/** Where a running job sends the parts of its answer. */
typedef struct {
    TttResultListener *listen;
    void *context;
} Relay;

/** Passes on the values found so far. */
static void relay_values(void *context, const TttMoveValues *values) {
    const Relay *relay = context;
    relay->listen(relay->context, &(TttResult){.kind = TTT_JOB_VALUES, .values = *values});
}

/** Passes on the review so far. */
static void relay_review(void *context, const TttReview *review) {
    const Relay *relay = context;
    relay->listen(relay->context, &(TttResult){.kind = TTT_JOB_REVIEW, .review = *review});
}

/** Finds a hint. In a puzzle, a win that takes too long would be a wrong answer. */
static void find_hint(const TttJob *job, TttEngine *engine, TttHint *hint) {
    const TttNames names = {{job->names[TTT_X].text, job->names[TTT_O].text}};
    if (job->moves_left > 0) {
        const TttJudgement solution =
            ttt_puzzle_solve(engine, &job->board, job->moves_left, &job->limits);
        ttt_hint_explain(&job->board, &solution, NULL, names, hint);
    } else {
        ttt_hint_find(engine, &job->board, &job->limits, names, hint);
    }
}

void ttt_job_run(const TttJob *job, TttEngine *engine, TttResult *result, TttResultListener *listen,
                 void *context) {
    Relay relay = {.listen = listen, .context = context};
    const TttBoard *board = &job->board;
    const TttLimits *limits = &job->limits;
    result->kind = job->kind;
    switch (job->kind) {
    case TTT_JOB_MOVE:
        result->move = ttt_engine_judge(engine, board, limits).best;
        break;
    case TTT_JOB_HINT:
        find_hint(job, engine, &result->hint);
        break;
    case TTT_JOB_VALUES:
        ttt_engine_judge_moves(engine, board, limits, &result->values, relay_values, &relay);
        break;
    case TTT_JOB_REVIEW:
        ttt_review_run(engine, board, limits, &result->review, relay_review, &relay);
        break;
    case TTT_JOB_CHECK:
        result->check = ttt_review_last_move(engine, board, limits);
        break;
    case TTT_JOB_PUZZLE:
        result->puzzle = ttt_puzzle_find(engine, board->rules, job->moves_left, limits);
        break;
    case TTT_JOB_DEFENCE:
        result->defence = ttt_puzzle_defend(engine, board, job->moves_left, limits);
        break;
    }
}
