/* Proves without search that the side to move cannot win, or that it loses.
 *
 * The opponent answers every move in the same column, and so gets the top cell of each column and
 * every second cell below it. This is Victor Allis's "claimeven". A column with an odd number of
 * empty cells leaves its lowest over, and those cells are answered with each other: his
 * "baseinverse". If the cells that remain for the mover hold no line, the mover cannot win. */
#pragma once

#include "position.h"

/** What the opponent is sure of by answering. The values are bounds on the mover's score. */
typedef enum {
    TTT_FOLLOW_UP_WINS = -1,
    TTT_FOLLOW_UP_HOLDS = 0,
    TTT_FOLLOW_UP_FAILS = 1
} TttFollowUp;

/** Returns the cells above the lowest of `marked` in each column. */
TTT_KERNEL TttDiscs ttt_discs_above(const TttDiscGrid *grid, TttDiscs marked) {
    // Each column's spare bit stops the borrow, so the subtraction stays inside the column.
    const TttDiscs stopped = marked | (grid->bottom << grid->height);
    return ~(stopped ^ (stopped - grid->bottom)) & grid->cells;
}

/** Tells whether `discs` make a line with the help of one cell from each pair of `singles`. */
TTT_KERNEL bool ttt_zugzwang_leaves_line(const TttDiscGrid *grid, TttDiscs discs,
                                         TttDiscs singles) {
    if (!ttt_discs_has_line(grid, discs | singles)) {
        return false;
    }
    const TttDiscs first = singles & -singles;
    const TttDiscs rest = singles ^ first;
    const TttDiscs second = rest & -rest;
    return ttt_discs_has_line(grid, discs | rest) ||
           ttt_discs_has_line(grid, discs | (singles ^ second));
}

/**
 * Tells whether the opponent fills a line's `missing` cells before `discs` make any line. Until
 * then one of those cells is still empty, and so is all above that cell: Allis's "aftereven".
 */
TTT_KERNEL bool ttt_zugzwang_comes_first(const TttDiscGrid *grid, TttDiscs discs, TttDiscs singles,
                                         TttDiscs missing) {
    for (; missing != 0; missing &= missing - 1) {
        const TttDiscs cell = missing & -missing;
        const TttDiscs above = grid->columns[__builtin_ctzll(cell)] & -cell;
        if (ttt_zugzwang_leaves_line(grid, discs & ~above, singles)) {
            return false;
        }
    }
    return true;
}

/** Judges the plan in which the opponent claims the rows `claimed`. */
TTT_KERNEL TttFollowUp ttt_zugzwang_plan(const TttDiscGrid *grid, const TttDiscPosition *position,
                                         TttDiscs empty, TttDiscs claimed) {
    const TttDiscs singles = claimed & ttt_disc_pos_playable(grid, position);
    const TttDiscs sure = claimed & empty & ~singles;
    const TttDiscs reached = empty & ~ttt_discs_above(grid, sure & position->other_threats);
    const TttDiscs discs = position->own | (reached & ~claimed);
    const TttDiscs answers = (position->own ^ position->filled) | sure;
    if (!ttt_zugzwang_leaves_line(grid, discs, singles)) {
        return ttt_discs_has_line(grid, answers) ? TTT_FOLLOW_UP_WINS : TTT_FOLLOW_UP_HOLDS;
    }
    const int pass = TTT_LANE_ACROSS / TTT_LANE_COUNT;
    const int lane = TTT_LANE_ACROSS % TTT_LANE_COUNT;
    TttDiscLanes lines = {0};
    ttt_discs_lines(grid, pass, answers, &lines);
    for (TttDiscs firsts = TTT_LANE(lines, lane); firsts != 0; firsts &= firsts - 1) {
        TttDiscLanes first = {0};
        TTT_LANE(first, lane) = firsts & -firsts;
        if (ttt_zugzwang_comes_first(grid, discs, singles,
                                     ttt_discs_spread(grid, pass, &first) & empty)) {
            return TTT_FOLLOW_UP_WINS;
        }
    }
    return TTT_FOLLOW_UP_FAILS;
}

/** Returns what the opponent is sure of by answering every move. */
TTT_KERNEL TttFollowUp ttt_zugzwang_judge(const TttDiscGrid *grid,
                                          const TttDiscPosition *position) {
    const TttDiscs empty = grid->cells & ~position->filled;
    if (position->empty_count % 2 == 0) {
        return ttt_zugzwang_plan(grid, position, empty, grid->upper_rows);
    }
    // The opponent would run out of answers, unless a threat ends one column an odd number early.
    TttDiscs threats =
        position->other_threats & ~grid->upper_rows & ~ttt_disc_pos_playable(grid, position);
    for (; threats != 0; threats &= threats - 1) {
        const TttDiscs threat = threats & -threats;
        const TttDiscs column = grid->columns[__builtin_ctzll(threat)];
        if (ttt_zugzwang_plan(grid, position, empty, grid->upper_rows ^ column) ==
            TTT_FOLLOW_UP_WINS) {
            return TTT_FOLLOW_UP_WINS;
        }
    }
    return ttt_discs_has_line(grid, position->own | empty) ? TTT_FOLLOW_UP_FAILS
                                                           : TTT_FOLLOW_UP_HOLDS;
}
