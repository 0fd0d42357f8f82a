/* Sets of up to 64 cells, one bit each. The solver calls a cell by its bit's number, a spot. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TTT_SPOTS = 64, TTT_NO_SPOT = -1 };

/** A set of spots. */
typedef uint64_t TttCells;

#define TTT_ALL_CELLS UINT64_MAX

/** Returns the set of one spot. */
static inline TttCells ttt_cells_of(int spot) {
    return (TttCells)1 << spot;
}

/** Returns the lowest spot of a set that is not empty. */
static inline int ttt_cells_first(TttCells cells) {
    return __builtin_ctzll(cells);
}

/** Returns a set without its lowest spot. */
static inline TttCells ttt_cells_rest(TttCells cells) {
    return cells & (cells - 1);
}

/** Tells whether every spot of `part` is in `whole`. */
static inline bool ttt_cells_within(TttCells part, TttCells whole) {
    return (part & ~whole) == 0;
}
