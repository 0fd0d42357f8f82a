/* Reads the sentences of hints as a person would, and checks all that they claim. */
#pragma once

#include "oracle.h"
#include "ttt/coach/review.h"

/** The players in every test of the coach. */
#define ADA_AND_BO ((TttNames){.of = {"Ada", "Bo"}})

/**
 * Fails the test unless a reason for playing `cell` is made of known sentences, each of them true
 * and with its lines lit. Claims of a proof are checked as far as the oracle reaches. Returns the
 * number of sentences.
 */
int assert_reason_is_true(const TttBoard *board, int cell, const TttReason *reason);

/** Reviews a game's last move, with a coach that remembers nothing yet. */
TttReviewedMove review_afresh(TttEngine *engine, const TttBoard *game, const TttLimits *limits);
