/* The transposition table, shared by all threads without locks. */
#pragma once

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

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

/** The table. Only its first `used` slots are touched, so a short search costs little memory. */
typedef struct {
    void *memory;
    TttTableSlot *slots;
    size_t capacity;
    size_t used;
    uint8_t age;
} TttTranspositionTable;

/** Reserves at most `memory` bytes, or less if there is not that much. Returns false if none. */
bool ttt_tt_init(TttTranspositionTable *tt, size_t memory);

/** Frees the table. */
void ttt_tt_free(TttTranspositionTable *tt);

/** Prepares for a search of about so many nodes. If `afresh`, all that is known is forgotten. */
void ttt_tt_begin(TttTranspositionTable *tt, uint64_t nodes, bool afresh);

/** Starts fetching a position's slots from memory. */
void ttt_tt_prefetch(const TttTranspositionTable *tt, uint64_t key);

/** Returns the entry of a position at `ply`; with TTT_BOUND_NONE and no move, if there is none. */
TttTableEntry ttt_tt_probe(const TttTranspositionTable *tt, uint64_t key, int ply);

/** Stores the entry of a position at `ply`. A heuristic score never replaces its proof. */
void ttt_tt_store(TttTranspositionTable *tt, uint64_t key, int ply, TttTableEntry entry);

/** Tells whether an entry proves a win. */
static inline bool ttt_entry_wins(TttTableEntry entry) {
    return ttt_score_wins(entry.score) && (entry.bound & TTT_BOUND_LOWER) != 0;
}

/** Tells whether an entry proves a loss. */
static inline bool ttt_entry_loses(TttTableEntry entry) {
    return ttt_score_loses(entry.score) && (entry.bound & TTT_BOUND_UPPER) != 0;
}
