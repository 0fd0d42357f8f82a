/* A quick hash, to recognise what was seen before. */
#pragma once

#include <stdint.h>
#include <string.h>

/** Returns a hash with one more value mixed in. The order of the values matters. */
static inline uint64_t ttt_hash_mix(uint64_t hash, uint64_t value) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    const int half_word = 32;
    const uint64_t product = (hash + value + 1) * golden_ratio;
    return product ^ (product >> half_word);
}

/** Returns a hash with `size` bytes mixed in, four at a time. */
static inline uint64_t ttt_hash_words(uint64_t hash, const void *words, size_t size) {
    for (size_t at = 0; at + sizeof(uint32_t) <= size; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, (const char *)words + at, sizeof word);
        hash = ttt_hash_mix(hash, word);
    }
    return hash;
}

/** Returns a hash with a text mixed in. */
static inline uint64_t ttt_hash_text(uint64_t hash, const char *text) {
    for (const char *next = text; *next != '\0'; next++) {
        hash = ttt_hash_mix(hash, (unsigned char)*next);
    }
    return hash;
}
