/* The value of each move: proofs where they can be had, and estimates for the best of the rest. */
#pragma once

#include "searches.h"

/** Rates the moves. The solver proves what it can, and the search estimates five of the others. */
void ttt_mnk_move_values(TttMnk *mnk, TttCall *call, const TttValuesReport *report);

/** Chooses the best of the `allowed` moves, at least one of which is legal, and judges it. */
TttJudgement ttt_mnk_best_of(TttMnk *mnk, TttCall *call, const bool *allowed, TttEffort effort);
