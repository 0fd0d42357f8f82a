/* Proofs at the root: which questions are put to the game's solver, and in what order. */
#pragma once

#include "root.h"

/** Looks for a move whose score reaches `target`. Returns its index, or -1 if none was found. */
int ttt_prove_target(TttRoot *root, int target, TttBudget *budget);

/** Tries to prove the position a win, a draw or a loss, and leaves some budget if it cannot. */
void ttt_prove_result(TttRoot *root, TttBudget *budget);

/** Tries to prove each move a win, a draw or a loss, with at most `nodes` for each question. */
void ttt_prove_each_result(TttRoot *root, uint64_t nodes, TttBudget *budget);

/** Tries to find the true length of the position's win or loss, or that of each move's. */
void ttt_prove_length(TttRoot *root, bool each_move, TttBudget *budget);

/** Adds to a variation the rest of the proven game, as far as the budget lasts. */
void ttt_prove_variation(const TttRoot *root, TttJudgement *judgement, TttBudget *budget);
