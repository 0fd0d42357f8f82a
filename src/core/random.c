/* The SplitMix64 generator. */
#include "ttt/core/random.h"

// The constants of SplitMix64 (Steele, Lea and Flood, 2014).
static const uint64_t INCREMENT = 0x9E3779B97F4A7C15ULL;
static const uint64_t FIRST_MULTIPLIER = 0xBF58476D1CE4E5B9ULL;
static const uint64_t SECOND_MULTIPLIER = 0x94D049BB133111EBULL;
enum { FIRST_SHIFT = 30, SECOND_SHIFT = 27, LAST_SHIFT = 31 };

uint64_t ttt_random_next(TttRandom *random) {
    random->state += INCREMENT;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> FIRST_SHIFT)) * FIRST_MULTIPLIER;
    bits = (bits ^ (bits >> SECOND_SHIFT)) * SECOND_MULTIPLIER;
    return bits ^ (bits >> LAST_SHIFT);
}

int ttt_random_below(TttRandom *random, int limit) {
    return (int)(ttt_random_next(random) % (uint64_t)limit);
}
