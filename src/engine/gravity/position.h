/* Four in a row on sets of bits.
 *
 * A column takes `height + 1` bits, from the bottom up. Its last bit is never set, so that a shift
 * cannot carry a line from the top of one column into the next. */
#pragma once

#include "../simd.h"
#include "ttt/core/board.h"

/** A set of cells. */
typedef uint64_t TttDiscs;

enum { TTT_LANE_UP, TTT_LANE_FALLING, TTT_LANE_ACROSS, TTT_LANE_RISING };

/* The directions of a line are worked on in passes, and a TttDiscLanes has a set for each direction
 * of one pass. WebAssembly cannot shift each lane of a vector by a count of its own, so there each
 * direction has a pass, and no vector is used. */
#ifdef __wasm__
typedef TttDiscs TttDiscLanes;
#define TTT_LANE(lanes, lane) (&(lanes))[lane]
#else
typedef uint64_t TttDiscLanes
    __attribute__((vector_size(TTT_DIRECTION_COUNT * sizeof(uint64_t)), aligned(sizeof(uint64_t))));
#define TTT_LANE(lanes, lane) (lanes)[lane]
#endif

enum {
    TTT_LANE_COUNT = sizeof(TttDiscLanes) / sizeof(TttDiscs),
    TTT_PASS_COUNT = TTT_DIRECTION_COUNT / TTT_LANE_COUNT,
};

enum { TTT_DISC_BITS = 64, TTT_MAX_GRID_WIDTH = TTT_DISC_BITS / (TTT_MIN_SIDE + 1) };

/** The upright board that the discs drop into. */
typedef struct {
    TttDiscLanes steps[TTT_PASS_COUNT]; /**< From one cell of a line to the next, in bits. */
    int width;
    int height;
    int line;
    TttDiscs cells;                     /**< All of them. */
    TttDiscs bottom;                    /**< The lowest row. */
    TttDiscs upper_rows;                /**< The top row, and every second row below it. */
    TttDiscs columns[TTT_DISC_BITS];    /**< The column that each bit lies in. */
    int16_t line_counts[TTT_DISC_BITS]; /**< How many lines pass through each bit. */
} TttDiscGrid;

/** A position, as the side to move sees it. */
typedef struct {
    TttDiscs own;
    TttDiscs filled;
    TttDiscs own_threats; /**< The empty cells that would complete a line of the mover's. */
    TttDiscs other_threats;
    int empty_count;
} TttDiscPosition;

/** Tells whether a game can be played on sets of bits. */
bool ttt_disc_grid_fits(TttRules rules);

/** Returns the grid for rules that fit. */
TttDiscGrid ttt_disc_grid_for(TttRules rules);

/** Returns the position that has these marks, in reading order. */
TttDiscPosition ttt_disc_pos_of(const TttDiscGrid *grid, const uint8_t *cells, TttMark turn);

/** Returns the smaller of a position's code and its mirror image's. */
uint64_t ttt_disc_pos_least_code(const TttDiscGrid *grid, const TttDiscPosition *position);

/** Returns the cells that are in any lane. */
TTT_KERNEL TttDiscs ttt_lanes_union(const TttDiscLanes *lanes) {
    TttDiscs cells = 0;
    TTT_UNROLLED for (int i = 0; i < TTT_LANE_COUNT; i++) {
        cells |= TTT_LANE(*lanes, i);
    }
    return cells;
}

/** Finds the first cell of each line that lies within a set, in the directions of one pass. */
TTT_KERNEL void ttt_discs_lines(const TttDiscGrid *grid, int pass, TttDiscs within,
                                TttDiscLanes *firsts) {
    const TttDiscLanes step = grid->steps[pass];
    TttDiscLanes runs = (TttDiscLanes){0} | within;
    runs &= runs >> step;
    if (grid->line == 4) {
        runs &= runs >> (step + step);
    } else {
        for (int length = 2; length < grid->line; length++) {
            runs &= runs >> step;
        }
    }
    *firsts = runs;
}

/** Returns all the cells of one pass's lines that start at `firsts`. */
TTT_KERNEL TttDiscs ttt_discs_spread(const TttDiscGrid *grid, int pass,
                                     const TttDiscLanes *firsts) {
    const TttDiscLanes step = grid->steps[pass];
    TttDiscLanes cells = *firsts | *firsts << step;
    if (grid->line == 4) {
        cells |= cells << (step + step);
    } else {
        for (int length = 2; length < grid->line; length++) {
            cells |= cells << step;
        }
    }
    return ttt_lanes_union(&cells);
}

/** Tells whether a set holds a whole line. */
TTT_KERNEL bool ttt_discs_has_line(const TttDiscGrid *grid, TttDiscs discs) {
    TttDiscs found = 0;
    TTT_UNROLLED for (int pass = 0; pass < TTT_PASS_COUNT; pass++) {
        TttDiscLanes firsts = {0};
        ttt_discs_lines(grid, pass, discs, &firsts);
        found |= ttt_lanes_union(&firsts);
    }
    return found != 0;
}

/** Returns the cells of all the lines that lie within a set. */
TTT_KERNEL TttDiscs ttt_discs_lines_within(const TttDiscGrid *grid, TttDiscs discs) {
    TttDiscs cells = 0;
    TTT_UNROLLED for (int pass = 0; pass < TTT_PASS_COUNT; pass++) {
        TttDiscLanes firsts = {0};
        ttt_discs_lines(grid, pass, discs, &firsts);
        cells |= ttt_discs_spread(grid, pass, &firsts);
    }
    return cells;
}

/** Returns a set whose cells in `empty` would complete a line of `discs`, in one pass. */
TTT_KERNEL TttDiscs ttt_discs_pass_threats(const TttDiscGrid *grid, int pass, TttDiscs discs,
                                           TttDiscs empty) {
    const TttDiscLanes step = grid->steps[pass];
    const TttDiscLanes all = (TttDiscLanes){0} | discs;
    if (grid->line == 4) {
        const TttDiscLanes before = all << step;
        const TttDiscLanes after = all >> step;
        const TttDiscLanes two_before = before & (before << step);
        const TttDiscLanes two_after = after & (after >> step);
        const TttDiscLanes found = (two_before & (after | (two_before << step))) |
                                   (two_after & (before | (two_after >> step)));
        return ttt_lanes_union(&found);
    }
    // The first cells of the runs of discs, and of those with one empty cell among them.
    TttDiscLanes whole = all;
    TttDiscLanes gapped = (TttDiscLanes){0} | empty;
    for (int length = 1; length < grid->line; length++) {
        gapped = (all & gapped >> step) | (empty & whole >> step);
        whole = all & whole >> step;
    }
    return ttt_discs_spread(grid, pass, &gapped);
}

/** Returns the cells of `empty` that would complete a line of `discs`. */
TTT_KERNEL TttDiscs ttt_discs_threats(const TttDiscGrid *grid, TttDiscs discs, TttDiscs empty) {
    TttDiscs found = 0;
    TTT_UNROLLED for (int pass = 0; pass < TTT_PASS_COUNT; pass++) {
        found |= ttt_discs_pass_threats(grid, pass, discs, empty);
    }
    return found & empty;
}

/** Returns the lowest empty cell of each column. */
TTT_KERNEL TttDiscs ttt_disc_pos_playable(const TttDiscGrid *grid,
                                          const TttDiscPosition *position) {
    return (position->filled + grid->bottom) & grid->cells;
}

/** Returns the moves after which the opponent cannot win at once. */
TTT_KERNEL TttDiscs ttt_disc_pos_safe_moves(const TttDiscGrid *grid,
                                            const TttDiscPosition *position) {
    const TttDiscs playable = ttt_disc_pos_playable(grid, position);
    const TttDiscs blocks = playable & position->other_threats;
    if ((blocks & (blocks - 1)) != 0) {
        return 0;
    }
    return (blocks != 0 ? blocks : playable) & ~(position->other_threats >> 1);
}

/** Returns the position after a move. */
TTT_KERNEL TttDiscPosition ttt_disc_pos_after(const TttDiscGrid *grid,
                                              const TttDiscPosition *position, TttDiscs move) {
    const TttDiscs filled = position->filled | move;
    return (TttDiscPosition){
        .own = position->own ^ position->filled,
        .filled = filled,
        .own_threats = position->other_threats & ~move,
        .other_threats = ttt_discs_threats(grid, position->own | move, grid->cells & ~filled),
        .empty_count = position->empty_count - 1};
}

/** Returns a number that only this position has: the mover's discs, and a bit atop each column. */
TTT_KERNEL uint64_t ttt_disc_pos_code(const TttDiscGrid *grid, const TttDiscPosition *position) {
    return position->own + position->filled + grid->bottom;
}
