/* The exact solver for Four in a row: a null-window alpha-beta search to the end of the game.
 *
 * A score is for the side to move. A draw is 0. A win is one more than the number of cells left
 * empty at the end, so a quicker win is higher; a loss is the opponent's win, negated. */
#pragma once

#include "../generic/transposition.h"
#include "position.h"
#include "ttt/engine/budget.h"

/** What a proof works with. */
typedef struct {
    const TttDiscGrid *grid;
    TttBoundsTable *table;
    TttBudget *budget;
} TttDiscSolver;

/**
 * Finds out whether a position's score reaches `target`. Returns a lower bound on the score that is
 * at least `target`, or an upper bound that is less. If the budget is spent, it means nothing.
 */
int ttt_discs_solve(const TttDiscSolver *solver, const TttDiscPosition *position, int target);
