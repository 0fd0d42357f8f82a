/* The solver's move order: a small network guesses which move has the smallest proof.
 *
 * Its inputs count lines and threats in the position after the move, so one network serves every
 * size of board. All of it is in integers, which gives the same order on every machine. */
#pragma once

#include <string.h>

#include "zugzwang.h"

enum {
    TTT_ORDER_INPUTS = 40,
    TTT_ORDER_NEURONS = 32,
    TTT_ORDER_SCALE = 256, /**< A weight of 1 is stored as this. */
};

/** The network: one hidden layer of rectified neurons. */
typedef struct {
    int16_t inputs[TTT_ORDER_INPUTS][TTT_ORDER_NEURONS];
    int16_t outputs[TTT_ORDER_NEURONS];
} TttOrderWeights;

/** The weights that tools/gravity/fit.c writes. */
extern const TttOrderWeights TTT_ORDER_WEIGHTS;

/** Where each of the network's inputs is, for one player and then for the other. */
enum {
    TTT_ORDER_UPRIGHT_INPUT = 9, /**< Those before it count the lines that are not upright. */
    TTT_ORDER_PLAYER_INPUTS = 14,
    TTT_ORDER_MOVE_INPUTS = 2 * TTT_ORDER_PLAYER_INPUTS,
};

/** Counts one pass's lines that are not upright. */
TTT_KERNEL int ttt_lanes_count(int pass, const TttDiscLanes *lanes) {
    int count = 0;
    TTT_UNROLLED for (int i = 0; i < TTT_LANE_COUNT; i++) {
        count += pass * TTT_LANE_COUNT + i != TTT_LANE_UP
                     ? __builtin_popcountll(TTT_LANE(*lanes, i))
                     : 0;
    }
    return count;
}

/** Counts a set's cells. */
TTT_KERNEL int16_t ttt_discs_count(TttDiscs discs) {
    return (int16_t)__builtin_popcountll(discs);
}

/** Counts a player's lines in one pass. The first pass sets the inputs, and later ones add. */
TTT_KERNEL void ttt_order_count_lines(const TttDiscGrid *grid, int pass, TttDiscs discs,
                                      TttDiscs reached, TttDiscs own_rows, TttDiscs playable,
                                      int16_t *inputs) {
    const TttDiscLanes step = grid->steps[pass];
    const TttDiscLanes all = (TttDiscLanes){0} | discs;
    const TttDiscLanes any = all | all >> step;
    const TttDiscLanes both = all & all >> step;
    const TttDiscLanes one = any | any >> (step + step);
    const TttDiscLanes two = both | both >> (step + step) | (any & any >> (step + step));
    TttDiscLanes open = {0};
    TttDiscLanes timely = {0};
    TttDiscLanes untimely = {0};
    TttDiscLanes soon = {0};
    ttt_discs_lines(grid, pass, discs | reached, &open);
    ttt_discs_lines(grid, pass, discs | (reached & own_rows) | playable, &timely);
    ttt_discs_lines(grid, pass, discs | (reached & ~own_rows) | playable, &untimely);
    ttt_discs_lines(grid, pass, discs | playable, &soon);
    const TttDiscLanes sets[TTT_ORDER_UPRIGHT_INPUT] = {open,           open & one,   open & two,
                                                        timely,         timely & one, timely & two,
                                                        untimely & two, soon & one,   soon & two};
    TTT_UNROLLED for (int i = 0; i < TTT_ORDER_UPRIGHT_INPUT; i++) {
        inputs[i] = (int16_t)((pass > 0 ? inputs[i] : 0) + ttt_lanes_count(pass, &sets[i]));
    }
    if (pass == 0) {
        inputs[TTT_ORDER_UPRIGHT_INPUT] =
            ttt_discs_count(TTT_LANE(open, TTT_LANE_UP) & TTT_LANE(two, TTT_LANE_UP));
    }
}

/** Describes one player, who would get `own_rows` if every move were answered in its column. */
TTT_KERNEL void ttt_order_describe_player(const TttDiscGrid *grid, TttDiscs discs, TttDiscs threats,
                                          TttDiscs reached, TttDiscs own_rows, TttDiscs playable,
                                          int16_t *inputs) {
    TTT_UNROLLED for (int pass = 0; pass < TTT_PASS_COUNT; pass++) {
        ttt_order_count_lines(grid, pass, discs, reached, own_rows, playable, inputs);
    }
    int count = TTT_ORDER_UPRIGHT_INPUT + 1;
    inputs[count++] = ttt_discs_count(threats & reached & own_rows & ~playable);
    inputs[count++] = ttt_discs_count(threats & reached & ~own_rows & ~playable);
    inputs[count++] = ttt_discs_count(threats & reached & threats >> 1);
    inputs[count] = ttt_discs_count(threats & playable << 1);
}

/** Describes a move by the position after it. `needs_win` is false if a draw would do. */
TTT_KERNEL void ttt_order_describe(const TttDiscGrid *grid, const TttDiscPosition *after,
                                   TttDiscs move, bool needs_win, int16_t *inputs) {
    const TttDiscs rows = after->empty_count % 2 == 0 ? grid->upper_rows : ~grid->upper_rows;
    const TttDiscs playable = ttt_disc_pos_playable(grid, after);
    const TttDiscs empty = grid->cells & ~after->filled;
    // A player cannot count on the cells above a threat that the other is bound to get.
    const TttDiscs above_own = ttt_discs_above(grid, after->other_threats & rows & ~playable);
    const TttDiscs above_other = ttt_discs_above(grid, after->own_threats & ~rows);
    ttt_order_describe_player(grid, after->own ^ after->filled, after->other_threats,
                              empty & ~above_other, rows, playable, inputs);
    ttt_order_describe_player(grid, after->own, after->own_threats, empty & ~above_own, ~rows,
                              playable, inputs + TTT_ORDER_PLAYER_INPUTS);
    const int bit = __builtin_ctzll(move);
    int count = TTT_ORDER_MOVE_INPUTS;
    inputs[count++] = 1;
    inputs[count++] = needs_win ? 1 : 0;
    inputs[count++] = (int16_t)(after->empty_count % 2);
    inputs[count++] = (int16_t)(after->empty_count / 4);
    inputs[count++] = grid->line_counts[bit];
    inputs[count++] = ttt_discs_count(move & rows);
    inputs[count++] = ttt_discs_count(empty & grid->columns[bit]);
    inputs[count++] = ttt_discs_count(ttt_disc_pos_safe_moves(grid, after));
    inputs[count++] = ttt_discs_count(playable & grid->upper_rows);
    inputs[count++] = ttt_discs_count(playable & after->other_threats);
    inputs[count++] = ttt_discs_count(move << 1 & after->other_threats);
    inputs[count] = ttt_discs_count(move >> 1 & after->own);
}

/** Returns the network's opinion of a move, from the position after it. Higher is better. */
TTT_KERNEL int ttt_order_promise(const TttDiscGrid *grid, const TttDiscPosition *after,
                                 TttDiscs move, bool needs_win) {
    typedef uint16_t Half __attribute__((vector_size(TTT_ORDER_NEURONS), aligned(2), may_alias));
    int16_t inputs[TTT_ORDER_INPUTS] = {0};
    ttt_order_describe(grid, after, move, needs_win, inputs);
    // On a very large board a sum may wrap around, which costs only the order.
    Half sums[2] = {{0}, {0}};
    for (int i = 0; i < TTT_ORDER_INPUTS; i++) {
        const Half *weights = (const Half *)TTT_ORDER_WEIGHTS.inputs[i];
        sums[0] += weights[0] * (uint16_t)inputs[i];
        sums[1] += weights[1] * (uint16_t)inputs[i];
    }
    int16_t neurons[TTT_ORDER_NEURONS] = {0};
    memcpy(neurons, sums, sizeof neurons);
    for (int i = 0; i < TTT_ORDER_NEURONS; i++) {
        neurons[i] = (int16_t)(neurons[i] > 0 ? neurons[i] : 0);
    }
    const int promise = ttt_dot_product(neurons, TTT_ORDER_WEIGHTS.outputs, TTT_ORDER_NEURONS);
    return promise / TTT_ORDER_SCALE;
}
