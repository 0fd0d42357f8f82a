/* Counts a person's slips by kind, game by game, and chooses the positions to practise. */
#pragma once

#include "fault.h"

enum { TTT_HABIT_GAMES = 30, TTT_MOST_POSITIONS = 10 };

/** Where a slip was made. */
typedef struct {
    const TttRecord *game;
    int index;
    uint64_t hash; /**< Of the position before it. */
    TttReviewedMove move;
} TttSlipPlace;

/** A list of places, each with another position. */
typedef struct {
    int count;
    TttSlipPlace of[TTT_MOST_POSITIONS];
} TttSlipPlaces;

/** The slips that have been counted. It starts zeroed. */
typedef struct {
    int counts[TTT_SLIP_COUNT];
    TttSlipPlaces newest[TTT_SLIP_COUNT];
} TttHabits;

/** Positions to practise, in order. */
typedef struct {
    int count;
    TttFault of[TTT_MOST_POSITIONS];
} TttPositions;

/**
 * Counts a person's slips in a game, which is older than those before it, and outlasts `habits`.
 * Of a review that `is_quick`, only what is certain counts.
 */
void ttt_habits_add(TttHabits *habits, const char *name, const TttRecord *game,
                    const TttReview *review, bool is_quick);

/** Returns the kind that was made most, and of two the plainer; or TTT_NO_SLIP. */
TttSlip ttt_habits_commonest(const TttHabits *habits);

/** Lists the positions of that kind, newest first, and then those of the next kinds. */
void ttt_habits_choose(const TttHabits *habits, TttPositions *positions);
