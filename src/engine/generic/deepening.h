/* Iterative deepening at the root: the guesses, and the proofs that they come upon. */
#pragma once

#include "root.h"

/**
 * Searches ever deeper, to at most `depth` plies, and puts the best move first. It chooses among
 * the moves that the proofs so far leave in question.
 */
void ttt_deepening_choose(TttRoot *root, int depth, TttBudget *budget);

/** Searches ever deeper, to at most `depth` plies, for a value of each move that is not decided. */
void ttt_deepening_rate(TttRoot *root, int depth, TttBudget *budget);

/** Puts a move first that is as good as any by the proofs, and otherwise keeps the order. */
void ttt_deepening_respect_proofs(TttRoot *root);
