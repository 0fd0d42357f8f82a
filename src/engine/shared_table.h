/* A transposition table that threads share without locks. The selective searches for k in a row
 * and for Ultimate both use it, and each decides for itself which entries give way. */
#pragma once

#include <stdatomic.h>
#include <stdint.h>
#include <string.h>

#include "score.h"

/** How the true score relates to a stored one. */
typedef enum {
    TTT_BOUND_NONE,
    TTT_BOUND_UPPER,
    TTT_BOUND_LOWER,
    TTT_BOUND_EXACT = TTT_BOUND_UPPER | TTT_BOUND_LOWER,
} TttScoreBound;

/** What a search found out about a position. It fits in one word. */
typedef struct {
    int16_t score;
    int16_t move;
    int16_t depth;
    uint8_t bound; /**< A TttScoreBound. */
    uint8_t age;
} TttTableEntry;

/** An entry, and its key XORed with it, so that a half-written slot matches no key. */
typedef struct {
    _Atomic uint64_t check;
    _Atomic uint64_t entry;
} TttTableSlot;

/** The sizes that suit one search. Both are powers of two. */
typedef struct {
    int bucket_slots;    /**< How many slots a key may be in. */
    size_t fewest_slots; /**< The least that a table has, whatever its memory. */
} TttTableShape;

/** The table. Only its first `used` slots are touched, so a short search costs little memory. */
typedef struct {
    TttTableShape shape;
    void *memory; /**< For its owner to free. */
    TttTableSlot *slots;
    size_t capacity;
    size_t used;
    size_t touched; /**< The most that `used` has been. The other slots are still blank. */
    uint8_t age;    /**< Goes up with each search, so that old entries give way. */
} TttSharedTable;

/** Reserves at most `memory` bytes, or less if there is not that much. Returns false if none. */
bool ttt_shared_table_init(TttSharedTable *table, TttTableShape shape, size_t memory);

/** Prepares for a search that needs so many slots. If `afresh`, all that is known is forgotten. */
void ttt_shared_table_begin(TttSharedTable *table, uint64_t slots, bool afresh);

/** Returns the entry of a position at `ply`; or else one with TTT_BOUND_NONE and TTT_NO_CELL. */
TttTableEntry ttt_shared_table_probe(const TttSharedTable *table, uint64_t key, int ply);

/** Tells whether an entry proves a win. */
static inline bool ttt_entry_wins(TttTableEntry entry) {
    return ttt_score_wins(entry.score) && (entry.bound & TTT_BOUND_LOWER) != 0;
}

/** Tells whether an entry proves a loss. */
static inline bool ttt_entry_loses(TttTableEntry entry) {
    return ttt_score_loses(entry.score) && (entry.bound & TTT_BOUND_UPPER) != 0;
}

/** Returns the slots in which a key may be stored. */
static inline TttTableSlot *ttt_shared_table_bucket(const TttSharedTable *table, uint64_t key) {
    return &table->slots[key & (table->used - table->shape.bucket_slots)];
}

/** Reads a slot's entry, and returns the key that it belongs to. */
static inline uint64_t ttt_slot_read(const TttTableSlot *slot, TttTableEntry *entry) {
    const uint64_t word = atomic_load_explicit(&slot->entry, memory_order_relaxed);
    memcpy(entry, &word, sizeof word);
    return atomic_load_explicit(&slot->check, memory_order_relaxed) ^ word;
}

/** Writes a key's entry to a slot. */
static inline void ttt_slot_write(TttTableSlot *slot, uint64_t key, TttTableEntry entry) {
    uint64_t word = 0;
    memcpy(&word, &entry, sizeof word);
    atomic_store_explicit(&slot->entry, word, memory_order_relaxed);
    atomic_store_explicit(&slot->check, key ^ word, memory_order_relaxed);
}
