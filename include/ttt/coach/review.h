/* Reviews a game: finds each move's grade, and the turning point. */
#pragma once

#include "ttt/coach/commentary.h"
#include "ttt/coach/hint.h"

/** Is shown a review each time that it grows, on the calling thread. */
typedef void TttReviewListener(void *context, const TttReview *review);

/** Returns the nodes that a review gives an average position. A time limit becomes so many. */
uint64_t ttt_review_nodes(TttRules rules, const TttLimits *limits);

/**
 * Reviews a game. The result depends on the game and on ttt_review_nodes alone, so it has an engine
 * and a memory of its own. `listen` may be NULL. Returns false without memory.
 */
bool ttt_coach_review(const TttBoard *game, TttSwap2 swap2, const TttLimits *limits,
                      TttReview *review, TttReviewListener *listen, void *context);

/** Reviews only a game's last move, which keeps an earlier grade. The coach needs a memory. */
TttReviewedMove ttt_coach_review_last_move(TttCoach coach, const TttBoard *game,
                                           const TttLimits *limits);

/** Adds what a review has found so far to a memory, so that hints and retries agree with it. */
void ttt_review_remember(const TttReview *review, TttProofs *proofs);
