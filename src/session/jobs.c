/* Runs a job: each kind is one call to the engine or the coach. */
#include "jobs.h"

#include "ttt/coach/analysis.h"
#include "ttt/coach/opening.h"
#include "ttt/engine/swap2.h"

/** Where a running job sends the parts of its answer. */
typedef struct {
    TttResultListener *listen;
    void *context;
} ResultRelay;

/** Passes on the values found so far. */
static void relay_values(void *context, const TttMoveValues *values) {
    const ResultRelay *relay = context;
    relay->listen(relay->context,
                  &(TttResult){.kind = TTT_JOB_VALUES, .valuation.values = *values});
}

/** Passes on the review so far. */
static void relay_review(void *context, const TttReview *review) {
    const ResultRelay *relay = context;
    relay->listen(relay->context, &(TttResult){.kind = TTT_JOB_REVIEW, .review = *review});
}

/** Passes on the best lines so far. */
static void relay_analysis(void *context, const TttAnalysis *analysis) {
    const ResultRelay *relay = context;
    relay->listen(relay->context, &(TttResult){.kind = TTT_JOB_ANALYSIS, .analysis = *analysis});
}

/** Finds what the computer does next. */
static TttPlan find_plan(const TttJob *job, TttEngine *engine) {
    if (ttt_swap2_step(&job->board, job->swap2) == TTT_SWAP2_OVER) {
        return (TttPlan){1, {{.cell = ttt_engine_judge(engine, &job->board, &job->limits).best}}};
    }
    const TttSwap2Action step = ttt_engine_swap2(engine, &job->board, job->swap2, &job->limits);
    TttPlan plan = {step.choice != TTT_SWAP2_UNDECIDED, {{.choice = step.choice}}};
    for (int index = 0; index < step.cell_count; index++) {
        plan.actions[plan.count++] = (TttAction){.cell = step.cells[index]};
    }
    return plan;
}

/** Finds a hint. In a puzzle, a win that takes too long would be a wrong answer. */
static void find_hint(const TttJob *job, TttCoach coach, TttHint *hint) {
    const TttNames names = {{job->names[TTT_X].text, job->names[TTT_O].text},
                            {job->is_you[TTT_X], job->is_you[TTT_O]}};
    if (job->moves_left > 0) {
        const TttJudgement solution =
            ttt_puzzle_solve(coach.engine, &job->board, job->moves_left, &job->limits);
        ttt_hint_explain(&job->board, &solution, names, hint);
    } else if (ttt_swap2_step(&job->board, job->swap2) != TTT_SWAP2_OVER) {
        ttt_coach_opening_hint(coach, &job->board, job->swap2, &job->limits, hint);
    } else {
        ttt_coach_hint(coach, &job->board, &job->limits, names, NULL, hint);
    }
}

void ttt_job_run(const TttJob *job, TttEngine *engine, TttResult *result, TttResultListener *listen,
                 void *context) {
    ResultRelay relay = {.listen = listen, .context = context};
    const TttCoach coach = {engine, job->proofs};
    const TttBoard *board = &job->board;
    const TttLimits *limits = &job->limits;
    result->kind = job->kind;
    switch (job->kind) {
    case TTT_JOB_PLAN:
        result->plan = find_plan(job, engine);
        break;
    case TTT_JOB_HINT:
        find_hint(job, coach, &result->hint);
        break;
    case TTT_JOB_VALUES:
        ttt_coach_values(coach, board, limits, &result->valuation.values, &result->valuation.traps,
                         relay_values, &relay);
        break;
    case TTT_JOB_REVIEW:
        ttt_coach_review(board, job->swap2, limits, &result->review, relay_review, &relay);
        break;
    case TTT_JOB_CHECK:
        result->check = ttt_coach_review_last_move(coach, board, limits);
        break;
    case TTT_JOB_WIN:
        result->win = ttt_coach_show_win(coach, board, limits);
        break;
    case TTT_JOB_ANALYSIS:
        result->analysis = ttt_coach_analyze(coach, board, limits, relay_analysis, &relay);
        break;
    case TTT_JOB_PUZZLE:
        result->puzzle = ttt_puzzle_find(
            engine, (TttPuzzleRequest){board->rules, job->moves_left, .solver = TTT_EMPTY}, limits);
        break;
    case TTT_JOB_DAILY:
        result->puzzle = ttt_daily_puzzle(job->day, limits->stop);
        break;
    case TTT_JOB_DEFENCE:
        result->defence = ttt_puzzle_defend(engine, board, job->moves_left, limits);
        break;
    case TTT_JOB_NONE:
        break;
    }
}
