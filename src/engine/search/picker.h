/* The moves of one position, handed out most promising first. */
#pragma once

#include "thinker.h"

/** The moves that have not been handed out yet. */
typedef struct {
    int count;
    int top_appeal;           /**< That of the best move, handed out or not. */
    int ranks[TTT_MAX_CELLS]; /**< A move's appeal in the high bits, and its cell in the low. */
} TttPicker;

/** A move, and how far its appeal falls short of the best one's. */
typedef struct {
    int cell;
    int surprise;
} TttPick;

/** Rates a set of moves. At the root, only those that the task allows are kept. */
void ttt_picker_fill(TttPicker *picker, const TttThinker *thinker, const TttImpression *impression,
                     const TttCellSet *moves);

/** Hands out the best move that is left. There must be one. */
TttPick ttt_picker_next(TttPicker *picker);

/** Remembers that a move was the best at some depth, and that those tried before it were not. */
void ttt_picker_learn(TttThinker *thinker, int best, const int16_t *tried, int tried_count,
                      int depth);
