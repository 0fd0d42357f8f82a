/* The coach at the board: hints, values, proven wins and the review, found in the background. */
#pragma once

#include "ttt/session/situation.h"
#include "worker.h"

/** What has been asked of the coach, and what it has found. */
typedef struct {
    TttWorker *adviser; /**< Hints and proven wins, and between them the values of the moves. */
    TttWorker *reviewer;
    TttProgress hint_progress;
    TttProgress win_progress;
    TttProgress review_progress;
    bool shows_values;
    bool has_values;
    bool has_all_values;
    TttHint hint;
    TttProvenLine win;
    TttValuation valuation;
    TttReview review;
} TttCoaching;

/** Returns what a front end may show. */
TttAdvice ttt_coaching_advice(const TttCoaching *coaching);

/** Asks for a hint, a proven win or the values, in place of whichever was being worked on. */
void ttt_coaching_ask(TttCoaching *coaching, const TttJob *job);

/** Tells whether the values are shown and incomplete, and nothing else comes first. */
bool ttt_coaching_needs_values(const TttCoaching *coaching);

/** Stops showing the values, and working on them. */
void ttt_coaching_hide_values(TttCoaching *coaching);

/** Drops all that was found or asked about the position, because the board has changed. */
void ttt_coaching_forget(TttCoaching *coaching);

/** Tells whether the review is under way or complete, and so needs no asking for. */
bool ttt_coaching_has_review(const TttCoaching *coaching);

/** Starts the review of a job's board. Grades found earlier stay until it has its own. */
void ttt_coaching_review(TttCoaching *coaching, const TttJob *job);

/** Carries a review over to a game that has only grown. One that was stopped stays so. */
void ttt_coaching_extend_review(TttCoaching *coaching, const TttJob *job);

/** Stops the review, and keeps what it has found. */
void ttt_coaching_stop_review(TttCoaching *coaching);

/** Stops the review and forgets it, because the game has changed. */
void ttt_coaching_forget_review(TttCoaching *coaching);

/** Takes in what the two workers have found. Returns whether there was news. */
bool ttt_coaching_collect(TttCoaching *coaching);
