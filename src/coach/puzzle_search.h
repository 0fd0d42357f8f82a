/* Finds puzzles in games between two casual players. */
#pragma once

#include "ttt/coach/puzzle.h"

/** The puzzle that is wanted. */
typedef struct {
    TttRules rules;
    int win_in;
    TttMark solver;    /**< TTT_EMPTY for either. */
    bool needs_choice; /**< The first move must be no forced block, and some move must be wrong. */
} TttPuzzleRequest;

/** Returns the plies that a win in some moves takes, from the solver's turn. */
int ttt_puzzle_plies(TttRules rules, int win_in);

/** Looks for a puzzle. Without a time limit, the seed and the engine's size decide which it is. */
TttPuzzle ttt_puzzle_search(TttEngine *engine, TttPuzzleRequest request, const TttLimits *limits);
