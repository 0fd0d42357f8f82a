/* Keeps track of what the review's worker has been asked, and of its answers. */
#include "reviewing.h"

#include <string.h>

bool ttt_reviewing_is_in_hand(const TttReviewing *reviewing) {
    return reviewing->progress == TTT_WORKING || reviewing->is_complete;
}

void ttt_reviewing_start(TttReviewing *reviewing, const TttJob *job) {
    TttReview *review = &reviewing->review;
    review->game = job->board;
    review->swap2 = job->swap2;
    review->done = 0;
    review->turning_point = -1;
    reviewing->progress = TTT_WORKING;
    reviewing->is_complete = false;
    ttt_worker_ask(reviewing->worker, job);
}

void ttt_reviewing_adopt(TttReviewing *reviewing, const TttReview *review) {
    ttt_worker_cancel(reviewing->worker);
    reviewing->review = *review;
    reviewing->progress = TTT_READY;
    reviewing->is_complete = true;
}

/** Tells whether a review is of all of a game that has only grown since it was asked for. */
static bool is_up_to_date(const TttReview *review, const TttBoard *game, TttSwap2 swap2) {
    return review->game.move_count == game->move_count &&
           review->swap2.after_three == swap2.after_three &&
           review->swap2.after_five == swap2.after_five;
}

void ttt_reviewing_extend(TttReviewing *reviewing, const TttRecord *game) {
    if (is_up_to_date(&reviewing->review, &game->board, game->swap2)) {
        return;
    }
    // A pass goes from the last move back, so one that began again would never reach the first.
    reviewing->progress = reviewing->is_complete ? TTT_WORKING : reviewing->progress;
    reviewing->is_complete = false;
    reviewing->review.game = game->board;
    reviewing->review.swap2 = game->swap2;
}

bool ttt_reviewing_is_stalled(const TttReviewing *reviewing) {
    return reviewing->progress == TTT_WORKING && !ttt_worker_is_busy(reviewing->worker);
}

void ttt_reviewing_stop(TttReviewing *reviewing) {
    if (reviewing->progress == TTT_WORKING) {
        ttt_worker_cancel(reviewing->worker);
        reviewing->progress = TTT_READY;
    }
}

void ttt_reviewing_forget(TttReviewing *reviewing) {
    ttt_worker_cancel(reviewing->worker);
    reviewing->progress = TTT_NOT_ASKED;
    reviewing->is_complete = false;
    memset(reviewing->review.is_judged, 0, sizeof reviewing->review.is_judged);
}

/** Replaces the review, but keeps its grades for the moves that the new one has yet to judge. */
static void replace_review(TttReview *review, const TttReview *newer) {
    review->nodes = newer->nodes;
    review->done = newer->done;
    review->turning_point = newer->turning_point;
    for (int index = 0; index < newer->game.move_count; index++) {
        if (newer->is_judged[index]) {
            review->is_judged[index] = true;
            review->moves[index] = newer->moves[index];
        }
    }
}

bool ttt_reviewing_collect(TttReviewing *reviewing, TttResult *result) {
    if (!ttt_worker_collect(reviewing->worker, result)) {
        return false;
    }
    TttReview *review = &reviewing->review;
    replace_review(review, &result->review);
    if (!ttt_worker_is_busy(reviewing->worker) &&
        is_up_to_date(&result->review, &review->game, review->swap2)) {
        reviewing->progress = TTT_READY;
        reviewing->is_complete = review->done == review->game.move_count;
    }
    return true;
}
