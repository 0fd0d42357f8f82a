#include "transposition.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

enum {
    PROOF_PRIORITY = 256, /**< Counted as depth, when choosing what to forget. */
    AGE_COST = 64,
};

/** Shifts a mate score by some plies: stored ones count from their node, not from the root. */
static int16_t shift_mate_score(int score, int plies) {
    if (ttt_score_wins(score)) {
        return (int16_t)(score + plies);
    }
    return (int16_t)(ttt_score_loses(score) ? score - plies : score);
}

TttTableEntry ttt_tt_probe(const TttSharedTable *tt, uint64_t key, int ply) {
    TttTableEntry entry = ttt_shared_table_probe(tt, key);
    entry.score = shift_mate_score(entry.score, -ply);
    return entry;
}

/** Tells whether an entry proves a win or a loss. */
static bool is_proof(TttTableEntry entry) {
    return ttt_entry_wins(entry) || ttt_entry_loses(entry);
}

/** Returns the priority of keeping an entry: deep, proven and recent ones stay. */
static int priority_of(const TttSharedTable *tt, TttTableEntry entry) {
    if (entry.bound == TTT_BOUND_NONE) {
        return INT_MIN;
    }
    const uint8_t searches_ago = (uint8_t)(tt->age - entry.age);
    return entry.depth + (is_proof(entry) ? PROOF_PRIORITY : 0) - searches_ago * AGE_COST;
}

/** Returns the slot for a new entry, or NULL if the position has a better one. */
static TttTableSlot *choose_slot(TttSharedTable *tt, uint64_t key, TttTableEntry entry) {
    TttTableSlot *bucket = ttt_shared_table_bucket(tt, key);
    TttTableSlot *chosen = bucket;
    int lowest_priority = INT_MAX;
    for (int i = 0; i < TTT_TT_SHAPE.bucket_slots; i++) {
        TttTableEntry old = {0};
        if (ttt_slot_read(&bucket[i], &old) == key) {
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

void ttt_tt_store(TttSharedTable *tt, uint64_t key, int ply, TttTableEntry entry) {
    entry.score = shift_mate_score(entry.score, ply);
    assert(entry.bound != TTT_BOUND_NONE);
    entry.age = tt->age;
    TttTableSlot *slot = choose_slot(tt, key, entry);
    if (slot != NULL) {
        ttt_slot_write(slot, key, entry);
    }
}
