/* A position's value, put together from the prover's answers about each player. */
#pragma once

#include "prover.h"

/** What is proven of a position. */
typedef struct {
    TttVerdict verdict;
    /** A move that wins, holds or resists longest; TTT_NO_CELL if any will do, or none is known. */
    int cell;
    bool cannot_lose;  /**< Even if the value is unknown, `cell` holds the draw at least. */
    bool is_owed;      /**< The win was claimed on the move before, and is played as it is. */
    bool is_too_large; /**< A larger budget would prove no more. */
    int too_few_moves; /**< With a win or a loss: the winner needs more moves than this. */
} TttSolution;

/** Proves what it can of a game that is not over. A win need not be the shortest. */
TttSolution ttt_solution_find(TttProver *prover, const TttBoard *board, TttBudget *budget);

/** Proves again that the side to move wins within some plies. The value is unknown if it fails. */
TttSolution ttt_solution_recall(TttProver *prover, const TttBoard *board, int plies,
                                TttBudget *budget);

/** Works towards the shortest win, or the longest defence. */
void ttt_solution_shorten(TttSolution *solution, TttProver *prover, const TttBoard *board,
                          TttBudget *budget);

/** Tells whether the verdict's plies are exact, as they are with anything but a win or a loss. */
bool ttt_solution_is_exact(const TttSolution *solution);
