#include "shared_table.h"

#include <stdlib.h>

#include "simd.h"
#include "ttt/core/rules.h"

_Static_assert(sizeof(TttTableEntry) == sizeof(uint64_t), "an entry is stored as one word");

bool ttt_shared_table_init(TttSharedTable *table, TttTableShape shape, size_t memory) {
    size_t capacity = shape.fewest_slots;
    while (capacity <= memory / sizeof(TttTableSlot) / 2) {
        capacity *= 2;
    }
    *table = (TttSharedTable){.shape = shape, .used = shape.fewest_slots};
    for (; table->memory == NULL && capacity >= shape.fewest_slots; capacity /= 2) {
        // Unlike an aligned allocation that is then cleared, calloc leaves the pages untouched.
        table->memory = calloc(1, capacity * sizeof(TttTableSlot) + TTT_CACHE_LINE);
        table->capacity = capacity;
    }
    if (table->memory == NULL) {
        return false;
    }
    const size_t padding = -(uintptr_t)table->memory % TTT_CACHE_LINE;
    table->slots = (void *)((char *)table->memory + padding);
    return true;
}

void ttt_shared_table_begin(TttSharedTable *table, uint64_t slots, bool afresh) {
    table->used = afresh ? table->shape.fewest_slots : table->used;
    while (table->used < slots && table->used < table->capacity) {
        table->used *= 2;
    }
    if (afresh) {
        const size_t stale = table->used < table->touched ? table->used : table->touched;
        memset(table->slots, 0, stale * sizeof(TttTableSlot));
    }
    table->touched = table->used > table->touched ? table->used : table->touched;
    table->age = afresh || table->age == UINT8_MAX ? 1 : table->age + 1;
}

TttTableEntry ttt_shared_table_probe(const TttSharedTable *table, uint64_t key, int ply) {
    const TttTableSlot *bucket = ttt_shared_table_bucket(table, key);
    for (int i = 0; i < table->shape.bucket_slots; i++) {
        TttTableEntry entry = {0};
        if (ttt_slot_read(&bucket[i], &entry) == key) {
            entry.score = ttt_score_shifted(entry.score, -ply);
            return entry;
        }
    }
    return (TttTableEntry){.move = TTT_NO_CELL};
}
