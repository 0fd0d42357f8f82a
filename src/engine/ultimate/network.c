#include "network.h"

#include <string.h>

#include "../simd.h"

/** Returns how far a symmetry moves the number of a board or a square. */
static int shift_of(int place, int symmetry) {
    return ttt_symmetry_image(ttt_rules_classic(), symmetry, place) - place;
}

int uttt_row_image(int row, int symmetry) {
    if (row >= UTTT_FIRST_BIAS_ROW) {
        const int target = (row - UTTT_FIRST_BIAS_ROW) % UTTT_TARGETS;
        return target == UTTT_ANY_BOARD ? row : row + shift_of(target, symmetry);
    }
    const int image = row + shift_of(row % UTTT_NINE, symmetry);
    if (row >= UTTT_FIRST_STANDING_ROW) {
        return image;
    }
    const int board = row / UTTT_ROWS_PER_BOARD % UTTT_NINE;
    return image + UTTT_ROWS_PER_BOARD * shift_of(board, symmetry);
}

void uttt_network_init(UtttNetwork *network, const UtttWeights *weights) {
    for (int row = 0; row < UTTT_ROWS; row++) {
        int16_t *neurons = network->rows[row].of;
        for (int symmetry = 0; symmetry < TTT_MIRROR_COUNT; symmetry++) {
            memcpy(neurons, weights->rows[uttt_row_image(row, symmetry)], sizeof *weights->rows);
            neurons += UTTT_KERNELS;
        }
    }
    network->has_avx2 = ttt_has_avx2();
}

/** Adds the rows of the inputs that have come on, and subtracts those that have gone off. */
TTT_KERNEL void switch_inputs(UtttVector *sums, const UtttRow *rows, uint64_t before,
                              uint64_t after) {
    for (uint64_t bits = after & ~before; bits != 0; bits &= bits - 1) {
        const UtttVector *row = rows[__builtin_ctzll(bits)].vectors;
#pragma GCC unroll 16
        for (int i = 0; i < UTTT_VECTORS; i++) {
            sums[i] += row[i];
        }
    }
    for (uint64_t bits = before & ~after; bits != 0; bits &= bits - 1) {
        const UtttVector *row = rows[__builtin_ctzll(bits)].vectors;
#pragma GCC unroll 16
        for (int i = 0; i < UTTT_VECTORS; i++) {
            sums[i] -= row[i];
        }
    }
}

void uttt_network_refresh(const UtttNetwork *network, const UtttPosition *position, int viewer,
                          UtttRow *sums) {
    *sums = (UtttRow){0};
    for (int side = 0; side < 2; side++) {
        for (int board = 0; board < UTTT_NINE; board++) {
            switch_inputs(sums->vectors, &network->rows[uttt_first_square_row(viewer, side, board)],
                          0, uttt_square_inputs(position, side, board));
        }
        switch_inputs(sums->vectors, &network->rows[uttt_first_standing_row(viewer, side)], 0,
                      uttt_standing_inputs(position, side));
    }
}

/** Does the work of uttt_network_update. Unrolled, the sums stay in AVX2's sixteen registers. */
TTT_KERNEL void update(const UtttNetwork *network, const UtttChange *change, int viewer,
                       const UtttRow *old_sums, UtttRow *sums) {
    UtttVector running[UTTT_VECTORS] = {0};
#pragma GCC unroll 16
    for (int i = 0; i < UTTT_VECTORS; i++) {
        running[i] = old_sums->vectors[i];
    }
#pragma GCC unroll 2
    for (int turn = 0; turn < 2; turn++) {
        const int side = change->before->mover ^ turn;
        switch_inputs(running, &network->rows[uttt_first_square_row(viewer, side, change->board)],
                      uttt_square_inputs(change->before, side, change->board),
                      uttt_square_inputs(change->after, side, change->board));
        switch_inputs(running, &network->rows[uttt_first_standing_row(viewer, side)],
                      uttt_standing_inputs(change->before, side),
                      uttt_standing_inputs(change->after, side));
    }
#pragma GCC unroll 16
    for (int i = 0; i < UTTT_VECTORS; i++) {
        sums->vectors[i] = running[i];
    }
}

/** The same with AVX2. */
TTT_AVX2 static void update_avx2(const UtttNetwork *network, const UtttChange *change, int viewer,
                                 const UtttRow *old_sums, UtttRow *sums) {
    update(network, change, viewer, old_sums, sums);
}

void uttt_network_update(const UtttNetwork *network, const UtttChange *change, int viewer,
                         const UtttRow *old_sums, UtttRow *sums) {
    if (network->has_avx2) {
        update_avx2(network, change, viewer, old_sums, sums);
    } else {
        update(network, change, viewer, old_sums, sums);
    }
}

/** Returns the weighted sum of the activations. Each is a sum, clipped to 0 to 1, and squared. */
TTT_KERNEL int32_t weigh(const int16_t *sums, const int16_t *biases, const int16_t *weights) {
#ifdef __wasm_simd128__
    return ttt_wasm_weigh_squares(sums, biases, weights, UTTT_NEURONS, UTTT_INPUT_UNIT);
#else
    int32_t total = 0;
    for (int i = 0; i < UTTT_NEURONS; i++) {
        const int16_t sum = (int16_t)(sums[i] + biases[i]);
        const int16_t positive = (int16_t)(sum > 0 ? sum : 0);
        const int16_t clipped = (int16_t)(positive < UTTT_INPUT_UNIT ? positive : UTTT_INPUT_UNIT);
        total += (int16_t)(clipped * weights[i]) * clipped;
    }
    return total;
#endif
}

/** Returns the output. */
TTT_KERNEL int output(const UtttNetwork *network, int situation, const UtttRow *sums) {
    const int32_t total = weigh(sums->of, network->rows[UTTT_FIRST_BIAS_ROW + situation].of,
                                network->rows[UTTT_FIRST_OUTPUT_ROW + situation].of);
    return total / (UTTT_INPUT_UNIT * UTTT_INPUT_UNIT * UTTT_OUTPUT_UNIT / UTTT_LOGIT);
}

/** The same with AVX2. */
TTT_AVX2 static int output_avx2(const UtttNetwork *network, int situation, const UtttRow *sums) {
    return output(network, situation, sums);
}

int uttt_network_score(const UtttNetwork *network, const UtttPosition *position,
                       const UtttRow *sums) {
    const int situation = uttt_situation(position);
    return network->has_avx2 ? output_avx2(network, situation, sums)
                             : output(network, situation, sums);
}
