/* Four in a row on sets of bits.
 *
 * A column takes `height + 1` bits, from the bottom up. Its last bit is never set, so that a shift
 * cannot carry a line from the top of one column into the next. */
#pragma once

#include "../mnk/search/simd.h"
#include "ttt/core/board.h"

/** A set of cells. */
typedef uint64_t TttDiscs;

/** One set for each direction of a line, so that all four are worked on at once. */
typedef uint64_t TttDiscLanes __attribute__((vector_size(TTT_DIRECTION_COUNT * sizeof(uint64_t))));

enum { TTT_DISC_BITS = 64, TTT_MAX_RACK_WIDTH = TTT_DISC_BITS / (TTT_MIN_SIDE + 1) };

/** The upright board that the discs drop into. */
typedef struct {
    int width;
    int height;
    int line;
    TttDiscs cells;                     /**< All of them. */
    TttDiscs bottom;                    /**< The lowest row. */
    TttDiscs upper_rows;                /**< The top row, and every second row below it. */
    TttDiscs columns[TTT_DISC_BITS];    /**< The column that each bit lies in. */
    int16_t line_counts[TTT_DISC_BITS]; /**< How many lines pass through each bit. */
} TttRack;

/** A position, as the side to move sees it. */
typedef struct {
    TttDiscs own;
    TttDiscs filled;
    TttDiscs own_threats; /**< The empty cells that would complete a line of the mover's. */
    TttDiscs other_threats;
    int empty_count;
} TttBitboard;

/** Tells whether a game can be played on sets of bits. */
bool ttt_rack_fits(TttRules rules);

/** Returns the rack for rules that fit. */
TttRack ttt_rack_for(TttRules rules);

/** Returns the position that has these marks, in reading order. */
TttBitboard ttt_bitboard_of(const TttRack *rack, const uint8_t *cells, TttMark turn);

/** Returns the smaller of a position's code and its mirror image's. */
uint64_t ttt_bitboard_least_code(const TttRack *rack, const TttBitboard *position);

/** Returns the cells that would complete a line of `discs`, for a line of any length. */
TttDiscs ttt_rack_any_threats(const TttRack *rack, TttDiscs discs);

/** Returns the cells, empty or not, that would complete a line of `discs`. */
TTT_KERNEL TttDiscs ttt_rack_threats(const TttRack *rack, TttDiscs discs) {
    if (rack->line != 4) {
        return ttt_rack_any_threats(rack, discs);
    }
    const uint64_t height = (uint64_t)rack->height;
    const TttDiscLanes step = {1, height, height + 1, height + 2};
    const TttDiscLanes all = {discs, discs, discs, discs};
    const TttDiscLanes before = all << step;
    const TttDiscLanes after = all >> step;
    const TttDiscLanes two_before = before & (before << step);
    const TttDiscLanes two_after = after & (after >> step);
    const TttDiscLanes found = (two_before & (after | (two_before << step))) |
                               (two_after & (before | (two_after >> step)));
    return (found[0] | found[1] | found[2] | found[3]) & rack->cells;
}

/** Tells whether a set holds a whole line. */
TTT_KERNEL bool ttt_rack_has_line(const TttRack *rack, TttDiscs discs) {
    if (rack->line != 4) {
        return (ttt_rack_any_threats(rack, discs) & discs) != 0;
    }
    const uint64_t height = (uint64_t)rack->height;
    const TttDiscLanes step = {1, height, height + 1, height + 2};
    const TttDiscLanes all = {discs, discs, discs, discs};
    const TttDiscLanes pairs = all & (all >> step);
    const TttDiscLanes found = pairs & (pairs >> (step + step));
    return (found[0] | found[1] | found[2] | found[3]) != 0;
}

/** Returns the lowest empty cell of each column. */
TTT_KERNEL TttDiscs ttt_bitboard_playable(const TttRack *rack, const TttBitboard *position) {
    return (position->filled + rack->bottom) & rack->cells;
}

/** Returns the moves after which the opponent cannot win at once. */
TTT_KERNEL TttDiscs ttt_bitboard_safe_moves(const TttRack *rack, const TttBitboard *position) {
    const TttDiscs playable = ttt_bitboard_playable(rack, position);
    const TttDiscs blocks = playable & position->other_threats;
    if ((blocks & (blocks - 1)) != 0) {
        return 0;
    }
    return (blocks != 0 ? blocks : playable) & ~(position->other_threats >> 1);
}

/** Returns the position after a move. */
TTT_KERNEL TttBitboard ttt_bitboard_after(const TttRack *rack, const TttBitboard *position,
                                          TttDiscs move) {
    const TttDiscs filled = position->filled | move;
    return (TttBitboard){.own = position->own ^ position->filled,
                         .filled = filled,
                         .own_threats = position->other_threats & ~move,
                         .other_threats = ttt_rack_threats(rack, position->own | move) & ~filled,
                         .empty_count = position->empty_count - 1};
}

/** Returns a number that only this position has: the mover's discs, and a bit atop each column. */
TTT_KERNEL uint64_t ttt_bitboard_code(const TttRack *rack, const TttBitboard *position) {
    return position->own + position->filled + rack->bottom;
}
