/* A position's value, from the prover's answers about each player; and the move to play in it. */
#pragma once

#include "prover.h"
#include "ttt/core/random.h"

/** What is proven of a position. */
typedef struct {
    TttVerdict verdict;
    /** A move that wins, holds or resists longest; TTT_NO_CELL if any will do, or none is known. */
    int cell;
    bool cannot_lose;  /**< Even if the value is unknown, `cell` holds the draw at least. */
    bool was_claimed;  /**< The win was claimed on the move before, and is played as it is. */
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

/** Tells whether a move is proven not to lose. */
bool ttt_solution_is_safe(TttProver *prover, const TttBoard *board, int cell, TttBudget *budget);

/**
 * Chooses a move in a solved position: a win as quick or a defence as long as the solution's, or
 * the draw that sets the most traps. Then it plays the game on, as far as comes cheaply.
 */
TttJudgement ttt_solution_choose(TttProver *prover, const TttBoard *board,
                                 const TttSolution *solution, TttRandom *random, TttBudget *budget);
