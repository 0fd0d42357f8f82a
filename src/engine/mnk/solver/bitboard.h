/* Bitboards: sets of up to 64 cells. The solver calls a cell by the index of its bit. */
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

enum { TTT_BITS = 64, TTT_NO_BIT = -1 };

/** A set of cells. */
typedef uint64_t TttBitboard;

#define TTT_ALL_CELLS UINT64_MAX

/** Returns the set of one cell. */
static inline TttBitboard ttt_bits_of(int bit) {
    return (TttBitboard)1 << bit;
}

/** Returns the lowest bit index of a set that is not empty. */
static inline int ttt_bits_first(TttBitboard cells) {
    assert(cells != 0);
    return __builtin_ctzll(cells);
}

/** Returns a set without its lowest bit. */
static inline TttBitboard ttt_bits_rest(TttBitboard cells) {
    return cells & (cells - 1);
}

/** Tells whether every cell of `part` is in `whole`. */
static inline bool ttt_bits_within(TttBitboard part, TttBitboard whole) {
    return (part & ~whole) == 0;
}
