/* What follows from the values of all of a position's moves. */
#pragma once

#include "ttt/engine/engine.h"

/** Tells whether a move is proven to have a value. */
bool ttt_values_show(const TttMoveValues *values, int cell, TttValue value);

/** Returns the best move: the quickest win, else the best-looking, else the slowest loss. */
int ttt_values_best(const TttBoard *board, const TttMoveValues *values);

/** Returns the verdict on the position. A draw or a loss needs a proof for every move. */
TttVerdict ttt_values_verdict(const TttBoard *board, const TttMoveValues *values);

/** Makes a judgement and the values agree, by giving each the other's proofs. */
void ttt_values_reconcile(const TttBoard *board, TttMoveValues *values, TttJudgement *judgement);
