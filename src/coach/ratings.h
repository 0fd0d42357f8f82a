/* What follows from the values of all of a position's moves. */
#pragma once

#include "ttt/coach/coach.h"

/** Tells whether a move is proven to have a value. */
bool ttt_is_rated_as(const TttMoveValues *values, int cell, TttValue value);

/** Returns the best move: the quickest win, else the best-looking, else the slowest loss. */
int ttt_ratings_best(const TttBoard *board, const TttMoveValues *values);

/** Returns the verdict on the position. A draw or a loss needs a proof for every move. */
TttVerdict ttt_ratings_verdict(const TttBoard *board, const TttMoveValues *values);

/** Makes a judgement and the values agree, by giving each the other's proofs. */
void ttt_ratings_reconcile(const TttBoard *board, TttMoveValues *values, TttJudgement *judgement);

/** Adds the remembered proofs to the values, and puts a review's estimates in place of theirs. */
void ttt_ratings_recall(TttProofs *proofs, const TttBoard *board, TttMoveValues *values);

/** Remembers the proofs among the values. */
void ttt_ratings_remember(TttProofs *proofs, const TttBoard *board, const TttMoveValues *values);
