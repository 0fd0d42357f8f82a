/* What a worker can be asked, and what it finds. A job owns copies of all that it needs. */
#pragma once

#include "ttt/coach/puzzle.h"
#include "ttt/coach/review.h"
#include "ttt/core/name.h"

/** The questions that are answered in the background. */
typedef enum {
    TTT_JOB_MOVE,    /**< The computer's move. */
    TTT_JOB_HINT,    /**< A hint; with `moves_left`, one that wins in time. */
    TTT_JOB_VALUES,  /**< Every move's value. */
    TTT_JOB_REVIEW,  /**< A review of the whole game. */
    TTT_JOB_CHECK,   /**< A review of the last move. */
    TTT_JOB_PUZZLE,  /**< A puzzle of `moves_left` moves under the board's rules. */
    TTT_JOB_DEFENCE, /**< The verdict on a puzzle move, and the reply. */
} TttJobKind;

/** One question. */
typedef struct {
    TttJobKind kind;
    TttBoard board;
    TttLimits limits;
    TttName names[TTT_PLAYER_COUNT];
    int moves_left; /**< The solver's moves in a puzzle; else 0. */
} TttJob;

/** An answer, or a part of one. Its kind tells which member holds it. */
typedef struct {
    TttJobKind kind;
    union {
        int move;
        TttHint hint;
        TttMoveValues values;
        TttReview review;
        TttReviewedMove check;
        TttPuzzle puzzle;
        TttDefence defence;
    };
} TttResult;

/** Is shown a part of an answer while the job goes on. */
typedef void TttResultListener(void *context, const TttResult *result);

/** Answers a question, on the calling thread. */
void ttt_job_run(const TttJob *job, TttEngine *engine, TttResult *result, TttResultListener *listen,
                 void *context);
