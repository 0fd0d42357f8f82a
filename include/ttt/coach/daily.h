/* Today's puzzle: made from the date alone, and the same on every machine. */
#pragma once

#include "ttt/coach/puzzle.h"

/** The kind of puzzle that a day has. */
typedef struct {
    TttRules rules;
    int win_in;
} TttDailyPlan;

/** Returns a day's game and length, without searching. Day 0 is 1 January 1970. */
TttDailyPlan ttt_daily_plan(int day);

/**
 * Makes a day's puzzle, with an engine of its own and no clock. It fails only if memory runs out,
 * or if another thread sets `stop`, which may be NULL.
 */
TttPuzzle ttt_daily_puzzle(int day, const atomic_bool *stop);
