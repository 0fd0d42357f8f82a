/* Linear hashing: the table never pauses to be rebuilt, and a small proof touches few pages. */
#include "transposition.h"

#include <string.h>

void ttt_solver_table_clear(TttSolverTable *tt) {
    tt->used = TTT_FIRST_BUCKETS;
    tt->round = TTT_FIRST_BUCKETS;
    tt->evicted = 0;
    memset(tt->buckets, 0, TTT_FIRST_BUCKETS * sizeof(TttSolverBucket));
}

bool ttt_solver_table_is_crowded(const TttSolverTable *tt) {
    return tt->evicted > tt->capacity * TTT_BUCKET_ENTRIES;
}

/** Returns the bucket in which a key belongs. */
static TttSolverBucket *bucket_of(const TttSolverTable *tt, uint64_t key) {
    const size_t index = key & (2 * tt->round - 1);
    return &tt->buckets[index < tt->used ? index : index - tt->round];
}

/** Adds a bucket, and moves into it the entries that now belong there. */
static void grow(TttSolverTable *tt) {
    TttSolverBucket *old = &tt->buckets[tt->used - tt->round];
    TttSolverBucket *added = &tt->buckets[tt->used++];
    *added = (TttSolverBucket){0};
    for (int i = 0; i < TTT_BUCKET_ENTRIES; i++) {
        if ((old->entries[i].key & tt->round) != 0) {
            added->entries[i] = old->entries[i];
            old->entries[i] = (TttSolverEntry){0};
        }
    }
    if (tt->used == 2 * tt->round) {
        tt->round *= 2;
    }
}

TttNodeProof ttt_solver_table_probe(const TttSolverTable *tt, uint64_t key, int moves_left) {
    const TttSolverBucket *bucket = bucket_of(tt, key);
    for (int i = 0; i < TTT_BUCKET_ENTRIES; i++) {
        const TttSolverEntry *entry = &bucket->entries[i];
        if (entry->key == key && entry->wins_in != 0 && entry->wins_in <= moves_left) {
            return ttt_node_won(entry->wins_in, entry->win_bit);
        }
        if (entry->key == key && entry->holds_to >= moves_left) {
            return ttt_node_held(entry->zone, entry->hold_bit);
        }
    }
    return ttt_node_undecided();
}

/** Returns a position's entry, making one if there is none. */
static TttSolverEntry *find_or_add(TttSolverTable *tt, uint64_t key) {
    if (tt->used < tt->capacity) {
        grow(tt);
    }
    TttSolverBucket *bucket = bucket_of(tt, key);
    TttSolverEntry *cheapest = bucket->entries;
    for (int i = 0; i < TTT_BUCKET_ENTRIES; i++) {
        TttSolverEntry *entry = &bucket->entries[i];
        if (entry->key == key) {
            return entry;
        }
        cheapest = entry->work < cheapest->work ? entry : cheapest;
    }
    tt->evicted += cheapest->work > 0;
    *cheapest = (TttSolverEntry){.key = key};
    return cheapest;
}

void ttt_solver_table_store(TttSolverTable *tt, uint64_t key, int moves_left, TttNodeProof proof,
                            uint64_t work) {
    assert(proof.answer != TTT_UNDECIDED);
    TttSolverEntry *entry = find_or_add(tt, key);
    const uint64_t total = entry->work + work + 1;
    entry->work = total < UINT32_MAX ? (uint32_t)total : UINT32_MAX;
    if (proof.answer == TTT_YES) {
        entry->wins_in = (uint8_t)proof.moves;
        entry->win_bit = (int8_t)proof.bit;
    } else {
        entry->holds_to = (uint8_t)moves_left;
        entry->hold_bit = (int8_t)proof.bit;
        entry->zone = proof.zone;
    }
}
