/* The first step of a hint: where to look, and what for. */
#pragma once

#include "ttt/coach/hint.h"

/** A rectangle of cells. */
typedef struct {
    int first; /**< At its top left. */
    int last;  /**< At its bottom right. */
} TttCellRange;

/**
 * Returns an area with some of the legal moves, and `cell` anywhere among them. It is that cell
 * alone if so few are left that an area would hold them all. For TTT_NO_CELL both ends are that.
 */
TttCellRange ttt_nudge_area(const TttBoard *board, int cell);

/** Says what a hint's move does and names that area, but not the move. A choice has no area. */
TttText ttt_nudge_say(const TttBoard *board, const TttHint *hint);
