/* A transposition table that starts small and doubles as it fills.
 *
 * A short search therefore touches little memory, stays in the processor's cache, and is quick to
 * forget. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TTT_BUCKET_SIZE = 4 };

/** What is known of one position. */
typedef struct {
    uint64_t key;  /**< Well mixed in its low bits. 0 marks an unused entry. */
    int16_t lower; /**< The score is at least this, */
    int16_t upper; /**< and at most this. */
    int16_t move;
    int16_t depth; /**< How hard it was to learn. The shallowest entry is replaced first. */
} TttBounds;

/** The entries that share an index. They fill one cache line. */
typedef struct {
    TttBounds entries[TTT_BUCKET_SIZE];
} TttBoundsBucket;

/** The table. Only the first `size` buckets have been touched. */
typedef struct {
    TttBoundsBucket *buckets;
    size_t size;     /**< A power of two. */
    size_t capacity; /**< The most that `size` may become. */
    size_t used;     /**< Entries in use. */
} TttBoundsTable;

/** Reserves at most `memory` bytes for an empty table. Returns false if there are none. */
bool ttt_bounds_init(TttBoundsTable *table, size_t memory);

/** Frees a table's memory. */
void ttt_bounds_free(TttBoundsTable *table);

/** Forgets everything, in a time that does not depend on the table's size. */
void ttt_bounds_clear(TttBoundsTable *table);

/** Tells whether the table can no longer grow, and has few unused entries. */
bool ttt_bounds_are_crowded(const TttBoundsTable *table);

/** Stores an entry, in place of the one with its key or else of the shallowest in its bucket. */
void ttt_bounds_store(TttBoundsTable *table, TttBounds bounds);

/** Returns the bucket in which a key belongs. */
static inline TttBoundsBucket *ttt_bounds_bucket(const TttBoundsTable *table, uint64_t key) {
    return &table->buckets[key & (table->size - 1)];
}

/** Returns a key's entry, which is valid until the next store; or NULL. */
static inline const TttBounds *ttt_bounds_find(const TttBoundsTable *table, uint64_t key) {
    const TttBounds *entries = ttt_bounds_bucket(table, key)->entries;
    const TttBounds *found = NULL;
    for (int i = 0; i < TTT_BUCKET_SIZE; i++) {
        found = entries[i].key == key ? &entries[i] : found;
    }
    return found;
}

/** Makes a key of a number other than 0. No two numbers have the same key. */
static inline uint64_t ttt_bounds_key(uint64_t number) {
    const uint64_t product = (number ^ (number >> 29)) * UINT64_C(0x9E3779B97F4A7C15);
    return product ^ (product >> 32);
}
