/* Principal variation search over every move that is no blunder.
 *
 * Nothing is pruned on a guess, so a win or a loss that it finds is proven. Its values are
 * evaluations, between -TTT_DECIDED and TTT_DECIDED, and beyond those the scores of game.h. */
#pragma once

#include "game.h"

enum {
    TTT_DECIDED = 20000,
    TTT_BEYOND_VALUES = TTT_DECIDED + TTT_MAX_CELLS + 2,
    TTT_DEEPEST = TTT_MAX_VARIATION, /**< No line is followed for more plies. */
};

/** Returns the value that stands for a score. */
int ttt_alphabeta_value(int score);

/** Returns the score of a proven win or loss, and 0 for any other value. */
int ttt_alphabeta_score(int value);

/** Searches the position `depth` plies deep. The value means nothing if the budget is spent. */
int ttt_alphabeta_search(TttGeneric *search, int depth, int alpha, int beta, TttBudget *budget);

/**
 * Finds out whether the position's score reaches `target`, and narrows `range` to say so. Returns
 * false if the budget ran out, or the answer lies too deep.
 */
bool ttt_alphabeta_solve(TttGeneric *search, int target, TttBudget *budget, TttScoreRange *range);

/** Returns the move that was found best in the position, or TTT_NO_CELL. */
int ttt_alphabeta_best_move(const TttGeneric *search);
