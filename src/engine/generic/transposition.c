#include "transposition.h"

#include <string.h>

#include "ttt/core/system.h"

enum { FIRST_SIZE = 256, CROWDED_PER_BUCKET = TTT_BUCKET_SIZE / 2, HUGE_PAGE = 2 << 20 };

bool ttt_bounds_init(TttBoundsTable *table, size_t memory) {
    size_t capacity = 1;
    while (capacity <= memory / sizeof(TttBoundsBucket) / 2) {
        capacity *= 2;
    }
    *table = (TttBoundsTable){0};
    for (; table->buckets == NULL && capacity > 0; capacity /= 2) {
        const size_t bytes = capacity * sizeof(TttBoundsBucket);
        table->buckets = ttt_system_aligned_alloc(
            bytes > HUGE_PAGE ? HUGE_PAGE : sizeof(TttBoundsBucket), bytes);
        table->capacity = capacity;
    }
    if (table->buckets != NULL) {
        ttt_bounds_clear(table);
    }
    return table->buckets != NULL;
}

void ttt_bounds_free(TttBoundsTable *table) {
    ttt_system_aligned_free(table->buckets);
    *table = (TttBoundsTable){0};
}

void ttt_bounds_clear(TttBoundsTable *table) {
    table->size = table->capacity < FIRST_SIZE ? table->capacity : FIRST_SIZE;
    table->used = 0;
    memset(table->buckets, 0, table->size * sizeof(TttBoundsBucket));
}

bool ttt_bounds_are_crowded(const TttBoundsTable *table) {
    return table->used > table->capacity * (TTT_BUCKET_SIZE - 1);
}

/** Doubles the table. One more bit of each key decides whether its entry moves to the new half. */
static void grow(TttBoundsTable *table) {
    for (size_t index = 0; index < table->size; index++) {
        TttBounds *stay = table->buckets[index].entries;
        TttBounds *move = table->buckets[index + table->size].entries;
        for (int i = 0; i < TTT_BUCKET_SIZE; i++) {
            TttBounds halves[2] = {{0}, {0}};
            halves[(stay[i].key & table->size) != 0 ? 1 : 0] = stay[i];
            stay[i] = halves[0];
            move[i] = halves[1];
        }
    }
    table->size *= 2;
}

void ttt_bounds_store(TttBoundsTable *table, TttBounds bounds) {
    TttBounds *entries = ttt_bounds_bucket(table, bounds.key)->entries;
    int victim = 0;
    int least = INT16_MAX + 1;
    for (int i = 0; i < TTT_BUCKET_SIZE; i++) {
        const int worth = entries[i].key == bounds.key ? -1 : entries[i].depth;
        victim = worth < least ? i : victim;
        least = worth < least ? worth : least;
    }
    table->used += entries[victim].key == 0 ? 1 : 0;
    entries[victim] = bounds;
    if (table->used > table->size * CROWDED_PER_BUCKET && table->size < table->capacity) {
        grow(table);
    }
}
