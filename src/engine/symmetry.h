/* The flips and turns that map a board onto itself. */
#pragma once

#include "ttt/core/board.h"

/** Mirror 0 changes nothing. The last four swap rows and columns, so they need a square board. */
enum { TTT_MIRROR_COUNT = 8 };

/** Returns the cell to which a mirror takes a cell. */
int ttt_symmetry_image(TttRules rules, int mirror, int cell);

/** Returns a bit for each mirror, other than 0, that leaves the position as it is. */
unsigned ttt_symmetries_of(const TttBoard *board);

/** Returns the first cell that the mirrors in `symmetries` make equal to a cell. */
int ttt_symmetry_first_equal(TttRules rules, unsigned symmetries, int cell);
