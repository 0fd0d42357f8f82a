/* "Win in N" puzzles: finding one, defending it, and solving it. */
#pragma once

#include "ttt/coach/hint.h"

enum { TTT_PUZZLE_MOST_MOVES = 5 };

/** The puzzle that is wanted. */
typedef struct {
    TttRules rules;
    int win_in;
    TttMark solver;    /**< TTT_EMPTY for either. */
    bool needs_choice; /**< The first move must be no forced block, and some move must be wrong. */
} TttPuzzleRequest;

/** What came of looking for a puzzle. */
typedef enum {
    TTT_PUZZLE_FOUND,
    TTT_PUZZLE_IMPOSSIBLE, /**< It is proven that the board has no such position. */
    TTT_PUZZLE_NOT_FOUND,  /**< The search ran out of time or of tries. */
} TttPuzzleOutcome;

/** A position in which the side to move can force a win in N moves, and in no fewer. */
typedef struct {
    TttPuzzleOutcome outcome;
    TttBoard board; /**< Only with TTT_PUZZLE_FOUND. */
} TttPuzzle;

/** What the defender makes of the solver's move. */
typedef struct {
    TttAnswer wins_in_time;
    int cell;           /**< The reply that holds out longest, or that refutes a wrong move. */
    TttVerdict verdict; /**< After a wrong move: how the defender stands. */
} TttDefence;

/** Returns the longest puzzle, from 0 up, that is not known to be impossible. Does not search. */
int ttt_puzzle_longest(TttRules rules);

/**
 * Looks for a puzzle. The time limit is for the whole search; it sets its own node limits. Without
 * a time limit, the seed and the engine's size decide which puzzle it is.
 */
TttPuzzle ttt_puzzle_find(TttEngine *engine, TttPuzzleRequest request, const TttLimits *limits);

/** Judges the solver's last move, with `moves_left` more to come, and replies. The game is on. */
TttDefence ttt_puzzle_defend(TttEngine *engine, const TttBoard *board, int moves_left,
                             const TttLimits *limits);

/** Says how a defence refutes the last move on the board, which was wrong. Does not search. */
TttReason ttt_puzzle_refutation(const TttBoard *board, const TttDefence *defence, TttNames names);

/** Finds a move that wins within `moves_left`, itself included; failing that, the best move. */
TttJudgement ttt_puzzle_solve(TttEngine *engine, const TttBoard *board, int moves_left,
                              const TttLimits *limits);

/** The kind of puzzle that a day has. */
typedef struct {
    TttRules rules;
    int win_in;
} TttDailyPlan;

/** Returns a day's game and length, without searching. Day 0 is 1 January 1970. */
TttDailyPlan ttt_daily_plan(int day);

/**
 * Makes a day's puzzle from the date alone, the same on every machine, with an engine of its own.
 * It fails only if memory runs out, or if another thread sets `stop`, which may be NULL.
 */
TttPuzzle ttt_daily_puzzle(int day, const atomic_bool *stop);
