/* Reviews a game: finds each move's grade, and the turning point. */
#pragma once

#include "ttt/coach/grade.h"
#include "ttt/coach/hint.h"

/** Is shown a review each time that it grows, on the calling thread. */
typedef void TttReviewListener(void *context, const TttReview *review);

/**
 * Reviews a game. The limits are for an average position: the suspects get more, and the other
 * moves less. `listen` may be NULL.
 */
void ttt_coach_review(TttCoach coach, const TttBoard *game, const TttLimits *limits,
                      TttReview *review, TttReviewListener *listen, void *context);

/** Reviews only a game's last move, which keeps an earlier grade. The coach needs a memory. */
TttReviewedMove ttt_coach_review_last_move(TttCoach coach, const TttBoard *game,
                                           const TttLimits *limits);

/** Brings a review's grades up to date with what has been proven since. Does not search. */
void ttt_review_update(TttReview *review, TttProofs *proofs);
