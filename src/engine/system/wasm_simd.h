/* The two sums of products for which clang does not find WebAssembly's instruction by itself. Each
 * takes arrays of `count` numbers, which is a multiple of eight. */
#pragma once

#ifdef __wasm_simd128__
#include <stdint.h>
#include <wasm_simd128.h>

enum { TTT_WASM_LANES = sizeof(v128_t) / sizeof(int16_t) };

/** Returns the sum of a vector's four 32-bit lanes. */
static inline int ttt_wasm_sum(v128_t lanes) {
    const v128_t halves = wasm_i32x4_add(lanes, wasm_i32x4_shuffle(lanes, lanes, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(halves, 0) + wasm_i32x4_extract_lane(halves, 1);
}

/** Returns the sum of the products of two arrays. */
static inline int ttt_wasm_dot_product(const int16_t *first, const int16_t *second, int count) {
    v128_t totals = wasm_i32x4_splat(0);
    for (int i = 0; i < count; i += TTT_WASM_LANES) {
        totals = wasm_i32x4_add(
            totals, wasm_i32x4_dot_i16x8(wasm_v128_load(&first[i]), wasm_v128_load(&second[i])));
    }
    return ttt_wasm_sum(totals);
}

/** Adds a bias to each sum, clips it to between 0 and `most`, and adds up the weighted squares. */
static inline int ttt_wasm_weigh_squares(const int16_t *sums, const int16_t *biases,
                                         const int16_t *weights, int count, int16_t most) {
    const v128_t floor = wasm_i16x8_splat(0);
    const v128_t ceiling = wasm_i16x8_splat(most);
    v128_t totals = wasm_i32x4_splat(0);
#pragma clang loop unroll(full)
    for (int i = 0; i < count; i += TTT_WASM_LANES) {
        const v128_t sum = wasm_i16x8_add(wasm_v128_load(&sums[i]), wasm_v128_load(&biases[i]));
        const v128_t clipped = wasm_i16x8_min(wasm_i16x8_max(sum, floor), ceiling);
        const v128_t weighted = wasm_i16x8_mul(clipped, wasm_v128_load(&weights[i]));
        totals = wasm_i32x4_add(totals, wasm_i32x4_dot_i16x8(weighted, clipped));
    }
    return ttt_wasm_sum(totals);
}
#endif
