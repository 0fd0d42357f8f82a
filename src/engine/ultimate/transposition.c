#include "transposition.h"

#include <stdlib.h>
#include <string.h>

/** A key may be in either slot of a pair. Most nodes are leaves, which are not stored. */
enum { PAIR = 2, NODES_PER_SLOT = 8 };

/** Where each part lies in a slot's data, after the score. */
enum { DEPTH_SHIFT = 16, BOUND_SHIFT = 24, MOVE_SHIFT = 32, AGE_SHIFT = 40 };

size_t uttt_table_size_for(uint64_t nodes, size_t memory) {
    size_t count = PAIR;
    while (count < nodes / NODES_PER_SLOT && count <= memory / sizeof(UtttSlot) / 2) {
        count *= 2;
    }
    return count;
}

void uttt_table_free(UtttTable *table) {
    if (table->slots != table->spare) {
        free(table->slots);
    }
    *table = (UtttTable){0};
}

void uttt_table_reset(UtttTable *table, size_t count) {
    if (count <= table->capacity) {
        memset(table->slots, 0, count * sizeof *table->slots);
        table->count = count;
        return;
    }
    uttt_table_free(table);
    while (count > PAIR && (table->slots = calloc(count, sizeof *table->slots)) == NULL) {
        count /= 2;
    }
    table->slots = table->slots != NULL ? table->slots : table->spare;
    table->count = count;
    table->capacity = count;
}

/** Reads half of a slot. */
static uint64_t load(const _Atomic uint64_t *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

/** Returns the first slot of a key's pair. */
static UtttSlot *pair_of(const UtttTable *table, uint64_t key) {
    return &table->slots[key & (table->count - PAIR)];
}

void uttt_table_prefetch(const UtttTable *table, uint64_t key) {
    __builtin_prefetch(pair_of(table, key));
}

UtttEntry uttt_table_probe(const UtttTable *table, uint64_t key) {
    const UtttSlot *pair = pair_of(table, key);
    for (int i = 0; i < PAIR; i++) {
        const uint64_t data = load(&pair[i].data);
        if ((load(&pair[i].check) ^ data) == key) {
            return (UtttEntry){.score = (int16_t)data,
                               .depth = (uint8_t)(data >> DEPTH_SHIFT),
                               .bound = (uint8_t)(data >> BOUND_SHIFT),
                               .move = (UtttMove)(data >> MOVE_SHIFT)};
        }
    }
    return (UtttEntry){.move = UTTT_NO_MOVE};
}

/** Returns how much would be lost by storing a key in a slot. */
static int worth(const UtttTable *table, const UtttSlot *slot, uint64_t key) {
    const uint64_t data = load(&slot->data);
    if ((load(&slot->check) ^ data) == key) {
        return -1;
    }
    return (uint8_t)(data >> AGE_SHIFT) == table->age ? (uint8_t)(data >> DEPTH_SHIFT) : 0;
}

void uttt_table_store(UtttTable *table, uint64_t key, UtttEntry entry) {
    UtttSlot *pair = pair_of(table, key);
    UtttSlot *slot = &pair[worth(table, &pair[1], key) < worth(table, &pair[0], key)];
    const uint64_t data = (uint16_t)entry.score | (uint64_t)entry.depth << DEPTH_SHIFT |
                          (uint64_t)entry.bound << BOUND_SHIFT |
                          (uint64_t)entry.move << MOVE_SHIFT | (uint64_t)table->age << AGE_SHIFT;
    atomic_store_explicit(&slot->check, key ^ data, memory_order_relaxed);
    atomic_store_explicit(&slot->data, data, memory_order_relaxed);
}
