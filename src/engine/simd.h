/* Compiles the hottest loops twice, so that one binary uses AVX2 where the processor has it.
 *
 * A TTT_KERNEL function is inlined into its callers, and so takes on their instruction set. One
 * caller is marked TTT_AVX2, and is called only if ttt_has_avx2. Both give the same
 * results. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "system/wasm_simd.h"

enum { TTT_CACHE_LINE = 64 };

#define TTT_KERNEL static inline __attribute__((always_inline))

/* Stands before a short loop whose turns are independent. GCC then makes one vector operation of
 * it, where it would otherwise unroll it first, or give up for fear of overlapping arrays. Clang
 * is told so only for WebAssembly: under a sanitizer it could not obey, and would warn. */
#if defined(__wasm_simd128__)
#define TTT_VECTORISED _Pragma("clang loop vectorize(assume_safety) unroll(disable)")
#elif defined(__clang__)
#define TTT_VECTORISED
#else
#define TTT_VECTORISED _Pragma("GCC ivdep") _Pragma("GCC unroll 1")
#endif

/* Stands before a loop of a few turns, which are to be written out one by one. */
#define TTT_UNROLLED _Pragma("GCC unroll 16")

#if defined(__x86_64__) && !defined(TTT_NO_AVX2)
#define TTT_AVX2 __attribute__((target("avx2,bmi,bmi2")))
#define TTT_HAS_AVX2 (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
#else
#define TTT_AVX2
#define TTT_HAS_AVX2 false
#endif

/** Tells whether this processor can run a TTT_AVX2 function. */
static inline bool ttt_has_avx2(void) {
    return TTT_HAS_AVX2;
}

/** Returns the sum of the products of two arrays. `count` is a multiple of eight. */
TTT_KERNEL int ttt_dot_product(const int16_t *first, const int16_t *second, int count) {
#ifdef __wasm_simd128__
    return ttt_wasm_dot_product(first, second, count);
#else
    int sum = 0;
    for (int i = 0; i < count; i++) {
        sum += first[i] * second[i];
    }
    return sum;
#endif
}
