/* The game's review: made in the background, or found stored. Once finished, it never changes. */
#pragma once

#include "ttt/session/situation.h"
#include "worker.h"

/** The review, and how far it has come. */
typedef struct {
    TttWorker *worker;
    TttProgress progress;
    bool is_complete; /**< It is ready, and was not stopped short. */
    TttReview review;
} TttReviewing;

/** Tells whether the review is under way or complete, and so needs no asking for. */
bool ttt_reviewing_is_in_hand(const TttReviewing *reviewing);

/** Starts the review of a job's board. Grades found earlier stay until it has its own. */
void ttt_reviewing_start(TttReviewing *reviewing, const TttJob *job);

/** Takes a complete review in place of any other. */
void ttt_reviewing_adopt(TttReviewing *reviewing, const TttReview *review);

/** Carries a review over to a game that has only grown. One that was stopped stays so. */
void ttt_reviewing_extend(TttReviewing *reviewing, const TttRecord *game);

/** Tells whether it is to go on, but its worker has no question, since the game has grown. */
bool ttt_reviewing_is_stalled(const TttReviewing *reviewing);

/** Stops the review, and keeps what it has found. */
void ttt_reviewing_stop(TttReviewing *reviewing);

/** Stops the review and forgets it, because the game has changed. */
void ttt_reviewing_forget(TttReviewing *reviewing);

/** Takes in what the worker has found, which `result` then holds. Returns whether it had news. */
bool ttt_reviewing_collect(TttReviewing *reviewing, TttResult *result);
