/* Repeatable random numbers: the same seed gives the same choices on every machine. */
#pragma once

#include <stdint.h>

/** A generator. Any value of `state` is a good seed. */
typedef struct {
    uint64_t state;
} TttRandom;

/** Returns 64 random bits. */
uint64_t ttt_random_next(TttRandom *random);

/** Returns a number from 0 to `limit` - 1. The limit must be positive. */
int ttt_random_below(TttRandom *random, int limit);
