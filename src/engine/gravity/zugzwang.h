/* Proves without search that the side to move cannot win, or that it loses.
 *
 * The opponent answers every move in the same column, and so gets the top cell of each column and
 * every second cell below it. This is Victor Allis's "claimeven". A column with an odd number of
 * empty cells leaves its lowest over, and those cells are answered with each other: his
 * "baseinverse". If the cells that remain for the mover hold no line, the mover cannot win. */
#pragma once

#include "bitboard.h"

/** What the opponent is sure of by answering. The values are bounds on the mover's score. */
typedef enum { TTT_ANSWERS_WIN = -1, TTT_ANSWERS_HOLD = 0, TTT_ANSWERS_FAIL = 1 } TttAnswering;

/** Returns the cells above the lowest of `marked` in each column. */
TTT_KERNEL TttDiscs ttt_rack_above(const TttRack *rack, TttDiscs marked) {
    // Each column's spare bit stops the borrow, so the subtraction stays inside the column.
    const TttDiscs stopped = marked | (rack->bottom << rack->height);
    return ~(stopped ^ (stopped - rack->bottom)) & rack->cells;
}

/** Tells whether `discs` make a line with the help of one cell from each pair of `singles`. */
TTT_KERNEL bool ttt_zugzwang_leaves_line(const TttRack *rack, TttDiscs discs, TttDiscs singles) {
    if (!ttt_rack_has_line(rack, discs | singles)) {
        return false;
    }
    const TttDiscs first = singles & -singles;
    const TttDiscs rest = singles ^ first;
    const TttDiscs second = rest & -rest;
    return ttt_rack_has_line(rack, discs | rest) ||
           ttt_rack_has_line(rack, discs | (singles ^ second));
}

/**
 * Tells whether the opponent fills a line's `missing` cells before `discs` make any line. Until
 * then one of those cells is still empty, and so is all above that cell: Allis's "aftereven".
 */
TTT_KERNEL bool ttt_zugzwang_comes_first(const TttRack *rack, TttDiscs discs, TttDiscs singles,
                                         TttDiscs missing) {
    for (; missing != 0; missing &= missing - 1) {
        const TttDiscs cell = missing & -missing;
        const TttDiscs above = rack->columns[__builtin_ctzll(cell)] & -cell;
        if (ttt_zugzwang_leaves_line(rack, discs & ~above, singles)) {
            return false;
        }
    }
    return true;
}

/** Judges the plan in which the opponent claims the rows `claimed`. */
TTT_KERNEL TttAnswering ttt_zugzwang_plan(const TttRack *rack, const TttBitboard *position,
                                          TttDiscs empty, TttDiscs claimed) {
    const TttDiscs singles = claimed & ttt_bitboard_playable(rack, position);
    const TttDiscs sure = claimed & empty & ~singles;
    const TttDiscs reached = empty & ~ttt_rack_above(rack, sure & position->other_threats);
    const TttDiscs discs = position->own | (reached & ~claimed);
    const TttDiscs answers = (position->own ^ position->filled) | sure;
    if (!ttt_zugzwang_leaves_line(rack, discs, singles)) {
        return ttt_rack_has_line(rack, answers) ? TTT_ANSWERS_WIN : TTT_ANSWERS_HOLD;
    }
    TttDiscLanes lines = {0};
    ttt_rack_lines(rack, answers, &lines);
    for (TttDiscs firsts = lines[TTT_LANE_ACROSS]; firsts != 0; firsts &= firsts - 1) {
        TttDiscLanes first = {0};
        first[TTT_LANE_ACROSS] = firsts & -firsts;
        if (ttt_zugzwang_comes_first(rack, discs, singles, ttt_rack_spread(rack, &first) & empty)) {
            return TTT_ANSWERS_WIN;
        }
    }
    return TTT_ANSWERS_FAIL;
}

/** Returns what the opponent is sure of by answering every move. */
TTT_KERNEL TttAnswering ttt_zugzwang_judge(const TttRack *rack, const TttBitboard *position) {
    const TttDiscs empty = rack->cells & ~position->filled;
    if (position->empty_count % 2 == 0) {
        return ttt_zugzwang_plan(rack, position, empty, rack->upper_rows);
    }
    // The opponent would run out of answers, unless a threat ends one column an odd number early.
    TttDiscs threats =
        position->other_threats & ~rack->upper_rows & ~ttt_bitboard_playable(rack, position);
    for (; threats != 0; threats &= threats - 1) {
        const TttDiscs threat = threats & -threats;
        const TttDiscs column = rack->columns[__builtin_ctzll(threat)];
        if (ttt_zugzwang_plan(rack, position, empty, rack->upper_rows ^ column) ==
            TTT_ANSWERS_WIN) {
            return TTT_ANSWERS_WIN;
        }
    }
    return ttt_rack_has_line(rack, position->own | empty) ? TTT_ANSWERS_FAIL : TTT_ANSWERS_HOLD;
}
