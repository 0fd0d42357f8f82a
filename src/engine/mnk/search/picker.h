/* The moves of one position, handed out most promising first. */
#pragma once

#include "thinker.h"

/** A move, and how far its appeal falls short of the best one's. */
typedef struct {
    int cell;
    int surprise;
} TttPick;

/** Rates moves into the picker of the present ply. The root keeps only the allowed ones. */
TttPicker *ttt_picker_fill(TttThinker *thinker, const TttImpression *impression,
                           const TttCellSet *moves);

/** Hands out the best move that is left. There must be one. */
TttPick ttt_picker_next(TttPicker *picker);

/** Remembers that a move was the best at some depth, and that those tried before it were not. */
void ttt_picker_learn(TttThinker *thinker, int best, const int16_t *tried, int tried_count,
                      int depth);
