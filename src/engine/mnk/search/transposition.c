#include "transposition.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/rules.h"

enum {
    BUCKET_SLOTS = 4,
    BUCKET_SIZE = BUCKET_SLOTS * sizeof(TttTableSlot), /**< One cache line. */
    FEWEST_SLOTS = 4096,
    PROOF_PRIORITY = 256, /**< Counted as depth, when choosing what to forget. */
    AGE_COST = 64,
};

_Static_assert(sizeof(TttTableEntry) == sizeof(uint64_t), "an entry is stored as one word");

bool ttt_tt_init(TttTranspositionTable *tt, size_t memory) {
    size_t capacity = FEWEST_SLOTS;
    while (capacity <= memory / sizeof(TttTableSlot) / 2) {
        capacity *= 2;
    }
    *tt = (TttTranspositionTable){.used = FEWEST_SLOTS};
    for (; tt->memory == NULL && capacity >= FEWEST_SLOTS; capacity /= 2) {
        // Unlike an aligned allocation that is then cleared, calloc leaves the pages untouched.
        tt->memory = calloc(capacity + BUCKET_SLOTS, sizeof(TttTableSlot));
        tt->capacity = capacity;
    }
    if (tt->memory == NULL) {
        return false;
    }
    const size_t padding = -(uintptr_t)tt->memory % BUCKET_SIZE;
    tt->slots = (void *)((char *)tt->memory + padding);
    return true;
}

void ttt_tt_free(TttTranspositionTable *tt) {
    free(tt->memory);
    *tt = (TttTranspositionTable){0};
}

void ttt_tt_begin(TttTranspositionTable *tt, uint64_t nodes, bool afresh) {
    const bool is_blank = tt->age == 0;
    tt->used = afresh ? FEWEST_SLOTS : tt->used;
    while (tt->used < nodes && tt->used < tt->capacity) {
        tt->used *= 2;
    }
    if (afresh && !is_blank) {
        memset(tt->slots, 0, tt->used * sizeof(TttTableSlot));
    }
    tt->age = afresh || tt->age == UINT8_MAX ? 1 : tt->age + 1;
}

/** Returns the slots in which a position may be stored. */
static TttTableSlot *bucket_of(const TttTranspositionTable *tt, uint64_t key) {
    return &tt->slots[key & (tt->used - BUCKET_SLOTS)];
}

void ttt_tt_prefetch(const TttTranspositionTable *tt, uint64_t key) {
    __builtin_prefetch(bucket_of(tt, key));
}

/** Reads a slot's entry, and returns the key that it belongs to. */
static uint64_t read_slot(const TttTableSlot *slot, TttTableEntry *entry) {
    const uint64_t word = atomic_load_explicit(&slot->entry, memory_order_relaxed);
    memcpy(entry, &word, sizeof word);
    return atomic_load_explicit(&slot->check, memory_order_relaxed) ^ word;
}

/** Shifts a mate score by some plies: stored ones count from their node, not from the root. */
static int16_t shift_mate_score(int score, int plies) {
    if (ttt_score_wins(score)) {
        return (int16_t)(score + plies);
    }
    return (int16_t)(ttt_score_loses(score) ? score - plies : score);
}

TttTableEntry ttt_tt_probe(const TttTranspositionTable *tt, uint64_t key, int ply) {
    const TttTableSlot *bucket = bucket_of(tt, key);
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        TttTableEntry entry = {0};
        if (read_slot(&bucket[i], &entry) == key) {
            entry.score = shift_mate_score(entry.score, -ply);
            return entry;
        }
    }
    return (TttTableEntry){.move = TTT_NO_CELL};
}

/** Tells whether an entry proves a win or a loss. */
static bool is_proof(TttTableEntry entry) {
    return ttt_entry_wins(entry) || ttt_entry_loses(entry);
}

/** Returns the priority of keeping an entry: deep, proven and recent ones stay. */
static int priority_of(const TttTranspositionTable *tt, TttTableEntry entry) {
    if (entry.bound == TTT_BOUND_NONE) {
        return INT_MIN;
    }
    const uint8_t searches_ago = (uint8_t)(tt->age - entry.age);
    return entry.depth + (is_proof(entry) ? PROOF_PRIORITY : 0) - searches_ago * AGE_COST;
}

/** Returns the slot for a new entry, or NULL if the position has a better one. */
static TttTableSlot *choose_slot(TttTranspositionTable *tt, uint64_t key, TttTableEntry entry) {
    TttTableSlot *bucket = bucket_of(tt, key);
    TttTableSlot *chosen = bucket;
    int lowest_priority = INT_MAX;
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        TttTableEntry old = {0};
        if (read_slot(&bucket[i], &old) == key) {
            const bool is_as_sure = is_proof(entry) && abs(entry.score) >= abs(old.score);
            return is_proof(old) && !is_as_sure ? NULL : &bucket[i];
        }
        if (priority_of(tt, old) < lowest_priority) {
            lowest_priority = priority_of(tt, old);
            chosen = &bucket[i];
        }
    }
    return chosen;
}

void ttt_tt_store(TttTranspositionTable *tt, uint64_t key, int ply, TttTableEntry entry) {
    entry.score = shift_mate_score(entry.score, ply);
    assert(entry.bound != TTT_BOUND_NONE);
    entry.age = tt->age;
    TttTableSlot *slot = choose_slot(tt, key, entry);
    if (slot != NULL) {
        uint64_t word = 0;
        memcpy(&word, &entry, sizeof word);
        atomic_store_explicit(&slot->entry, word, memory_order_relaxed);
        atomic_store_explicit(&slot->check, key ^ word, memory_order_relaxed);
    }
}
