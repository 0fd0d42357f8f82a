/* Move ordering: by the network's policy, the history heuristic, killers and countermoves. */
#pragma once

#include "search_thread.h"

/** A move, and how far its policy score falls short of the best one's. */
typedef struct {
    int cell;
    int policy_gap;
} TttPick;

/** Scores a set's legal moves into this ply's picker. The root keeps only the allowed ones. */
TttMovePicker *ttt_picker_fill(TttSearchThread *thread, const TttEvaluation *evaluation,
                               const TttCellSet *moves);

/** Hands out the best move that is left. There must be one. */
TttPick ttt_picker_next(TttMovePicker *picker);

/** Makes a cutoff move the killer and countermove, and rewards it over those tried before it. */
void ttt_picker_update_history(TttSearchThread *thread, int best, const int16_t *tried,
                               int tried_count, int depth);
