/* Which to play of the moves that a solution allows, and what is likely to follow. */
#pragma once

#include "solution.h"
#include "ttt/core/random.h"

/** Tells whether a move is proven not to lose. */
bool ttt_choice_is_safe(TttProver *prover, const TttBoard *board, int cell, TttBudget *budget);

/**
 * Chooses a move in a solved position: a win as quick or a defence as long as the solution's, or
 * the draw that sets the most traps. Then it plays the game on, as far as comes cheaply.
 */
TttJudgement ttt_choice_make(TttProver *prover, const TttBoard *board, const TttSolution *solution,
                             TttRandom *random, TttBudget *budget);
