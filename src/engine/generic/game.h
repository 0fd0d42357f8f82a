/* What the generic search needs of a game in which each move fills a cell and a line ends play.
 *
 * A score is for the side to move. A draw is 0. A win is one more than the number of cells left
 * empty at the end, so a quicker win is higher; a loss is the opponent's win, negated. A score
 * therefore only changes its sign from one move to the next. */
#pragma once

#include "position.h"
#include "transposition.h"
#include "ttt/engine/budget.h"

/** The priority of a move that is seen to lose sooner than any other. The search skips it. */
enum { TTT_BLUNDER = INT16_MIN };

/** What is proven of a score. */
typedef struct {
    int lower;
    int upper;
} TttScoreRange;

/** A legal move. Those with a higher priority are searched first. */
typedef struct {
    int16_t cell;
    int16_t priority;
} TttRankedMove;

/** All the legal moves. */
typedef struct {
    int count;
    TttRankedMove of[TTT_MAX_CELLS];
} TttRankedMoves;

/** How the side to move's evaluation becomes its estimate. It is fitted to the engine's own games.
 */
typedef struct {
    int half_estimate; /**< The evaluation at which the expected score is three quarters, */
    int head_start;    /**< once this is added: what the order of moves is worth. */
} TttEstimateCurve;

typedef struct TttGeneric TttGeneric;

/** A game. Its functions get a position in which nobody has a line and a cell is empty. */
typedef struct {
    bool line_wins; /**< Otherwise it loses. */

    /** Returns what is plain without search. It is exact if every move is a blunder. */
    TttScoreRange (*range)(const TttGenericPosition *position);

    /** Lists the legal moves. */
    void (*list_moves)(const TttGenericPosition *position, TttRankedMoves *moves);

    /** Guesses how well the side to move stands; 0 is level. */
    int (*evaluate)(const TttGenericPosition *position);

    /** Returns what an evaluation is worth in a position. No move depends on it. */
    TttEstimateCurve (*curve)(const TttGenericPosition *position);

    /** Tells whether the search's position is worth trying to solve to the end. */
    bool (*is_solvable)(const TttGeneric *search);

    /** Answers as ttt_alphabeta_solve does, which it may simply be. */
    bool (*solve)(TttGeneric *search, int target, TttBudget *budget, TttScoreRange *range);

    /** Narrows a range to what an opening book says of the search's position; may be NULL. */
    void (*look_up)(TttGeneric *search, TttScoreRange *range);
} TttGenericGame;

/** One game's search memory. A game with more of its own puts this first in a larger struct. */
struct TttGeneric {
    const TttGenericGame *game;
    TttBoundsTable table;
    bool uses_book;
    TttGenericPosition position;
};

/** Returns the range that the other player sees. */
static inline TttScoreRange ttt_range_negated(TttScoreRange range) {
    return (TttScoreRange){-range.upper, -range.lower};
}

/** Returns what two ranges prove together. */
static inline TttScoreRange ttt_range_meet(TttScoreRange first, TttScoreRange second) {
    return (TttScoreRange){first.lower > second.lower ? first.lower : second.lower,
                           first.upper < second.upper ? first.upper : second.upper};
}

/** Narrows a range by a null-window search's answer: a lower bound if it reaches `target`. */
static inline void ttt_range_learn(TttScoreRange *range, int target, int bound) {
    *range = ttt_range_meet(*range, bound >= target ? (TttScoreRange){bound, range->upper}
                                                    : (TttScoreRange){range->lower, bound});
}
