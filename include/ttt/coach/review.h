/* A game's review: a verdict on each move, and the turning point. */
#pragma once

#include "ttt/coach/grade.h"
#include "ttt/coach/hint.h"

/** A whole review, or as much as is done. */
typedef struct {
    TttBoard game;
    int done;          /**< How many of the game's moves have been judged. */
    int turning_point; /**< The index of the move that decided the game, or -1. */
    bool is_judged[TTT_MAX_CELLS];
    TttReviewedMove moves[TTT_MAX_CELLS];
} TttReview;

/** Is shown a review each time that it grows, on the calling thread. */
typedef void TttReviewListener(void *context, const TttReview *review);

/**
 * Reviews a game. The limits are for an average position: the suspects get more, and the other
 * moves less. `listen` may be NULL.
 */
void ttt_coach_review(TttCoach coach, const TttBoard *game, const TttLimits *limits,
                      TttReview *review, TttReviewListener *listen, void *context);

/** Reviews only a game's last move. A move that a review has graded keeps that grade. */
TttReviewedMove ttt_coach_review_last_move(TttCoach coach, const TttBoard *game,
                                           const TttLimits *limits);

/** Brings a review's grades up to date with what has been proven since. Does not search. */
void ttt_review_update(TttReview *review, TttProofs *proofs);

/** Explains a judged move, as ttt_review_explain_last_move does. */
TttReason ttt_review_explain(const TttReview *review, int index, TttNames names);

/** Sums a finished review up in a sentence, for a game that has no turning point too. */
TttText ttt_review_summary(const TttReview *review, TttNames names);
