/* What a session is made of. The files that include this call only downwards: see meson.build. */
#pragma once

#include "autosave.h"
#include "exercise.h"
#include "series.h"
#include "study_state.h"
#include "ttt/session/ladder.h"
#include "worker.h"

/** The workers. Each has its own engine, so that the coach never changes the computer's play. */
typedef enum {
    TTT_WORKER_OPPONENT, /**< The computer's moves, and the exercises. */
    TTT_WORKER_ADVISER,  /**< Hints and proven wins, and between them the values of the moves. */
    TTT_WORKER_REVIEWER,
    TTT_WORKER_COUNT,
} TttWorkerId;

/** What has been found about the position on the board. Any change there withdraws it all. */
typedef struct {
    TttSwap2Action plan; /**< What the computer will do: a move, or a whole step of Swap2. */
    TttProgress hint_progress;
    TttHint hint;
    TttProgress win_progress;
    TttProvenLine win;
    bool has_values;
    bool has_all_values;
    TttValuation valuation;
} TttAdvice;

struct TttSession {
    TttLimits limits;
    TttProofs *proofs;
    TttWorker *workers[TTT_WORKER_COUNT];
    uint64_t round; /**< Counts games and exercises, so that each has seeds of its own. */

    TttTimeline game;
    TttAutosave autosave;
    TttTally tally;  /**< The sitting's score, without the game on the board. */
    bool is_tallied; /**< That game's result belongs to it. */
    TttOffer offer;
    bool is_paused;
    bool is_stepping; /**< The paused computer may make one move. */

    TttPractice practice;
    TttStudy study;

    bool wants_values;
    TttAdvice advice;
    TttProgress review_progress;
    TttReview review;
};

/** Returns the sitting's score, with the game counted if it belongs to the sitting. */
TttSeries ttt_session_series(const TttSession *session);

/** Reads a typed Swap2 choice. Returns its place among the labels, or -1. */
int ttt_opening_find_choice(const char *entry);

/** Returns what the ladder offers after the game has just changed, and notes a suggestion made. */
TttOffer ttt_ladder_offer(const TttSession *session);

/** Keeps the day as solved, if a day's puzzle has just been solved. */
void ttt_daily_note_result(const TttSession *session);
