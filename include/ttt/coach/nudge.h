/* The first step of a hint: where to look, and what for. */
#pragma once

#include "ttt/coach/hint.h"

/** A rectangle of cells. */
typedef struct {
    int first; /**< At its top left. */
    int last;  /**< At its bottom right. */
} TttArea;

/** Returns an area with a few legal moves, and `cell` anywhere among them. It is one cell only if
 * there is no other move. */
TttArea ttt_nudge_area(const TttBoard *board, int cell);

/** Says what a hint's move does and names that area, but not the move. */
TttText ttt_nudge_say(const TttBoard *board, const TttHint *hint);
