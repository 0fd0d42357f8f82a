/* What a worker can be asked, and what it finds. A job owns copies of all that it needs. */
#pragma once

#include "ttt/coach/puzzle.h"
#include "ttt/coach/review.h"
#include "ttt/coach/values.h"
#include "ttt/engine/analysis.h"
#include "ttt/record/timeline.h"

/** The questions that are answered in the background. */
typedef enum {
    TTT_JOB_NONE,
    TTT_JOB_PLAN,     /**< The computer's move, or its choice in Swap2. */
    TTT_JOB_HINT,     /**< A hint, in Swap2 too; with `moves_left`, one that wins in time. */
    TTT_JOB_VALUES,   /**< Every move's value. */
    TTT_JOB_REVIEW,   /**< A review of the whole game. */
    TTT_JOB_CHECK,    /**< A review of the last move. */
    TTT_JOB_PUZZLE,   /**< A puzzle of `moves_left` moves under the board's rules. */
    TTT_JOB_DAILY,    /**< The puzzle of `day`. */
    TTT_JOB_DEFENCE,  /**< The verdict on a puzzle move, and the reply. */
    TTT_JOB_WIN,      /**< How a proven win goes. */
    TTT_JOB_ANALYSIS, /**< The best lines, ever deeper, until the job is withdrawn. */
} TttJobKind;

/** One question. */
typedef struct {
    TttJobKind kind;
    TttBoard board;
    TttSwap2 swap2;
    TttLimits limits;
    TttProofs *proofs; /**< The session's, which its workers share. A review has its own. */
    TttName names[TTT_PLAYER_COUNT];
    bool is_you[TTT_PLAYER_COUNT]; /**< As in TttNames. */
    int moves_left;                /**< The solver's moves in a puzzle; else 0. */
    int day;
} TttJob;

/** What the computer means to do: one move, or in Swap2 a choice and the marks that go with it. */
typedef struct {
    int count;
    TttAction actions[1 + TTT_SWAP2_FIRST_MARKS];
} TttPlan;

/** Every move's value, and the traps that the drawing moves set. */
typedef struct {
    TttMoveValues values;
    TttTraps traps;
} TttValuation;

/** An answer, or a part of one. Its kind tells which member holds it. */
typedef struct {
    TttJobKind kind;
    union {
        TttPlan plan;
        TttHint hint;
        TttValuation valuation;
        TttReview review;
        TttReviewedMove check;
        TttPuzzle puzzle;
        TttDefence defence;
        TttProvenLine win;
        TttAnalysis analysis;
    };
} TttResult;

/** Is shown a part of an answer while the job goes on. */
typedef void TttResultListener(void *context, const TttResult *result);

/** Answers a question, on the calling thread. */
void ttt_job_run(const TttJob *job, TttEngine *engine, TttResult *result, TttResultListener *listen,
                 void *context);
