/* The hash table of searched positions, shared by all threads without locks. */
#pragma once

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

#include "score.h"

/** How the true score relates to a stored one. */
typedef enum {
    TTT_BOUND_NONE,
    TTT_BOUND_AT_MOST,
    TTT_BOUND_AT_LEAST,
    TTT_BOUND_EXACT = TTT_BOUND_AT_MOST | TTT_BOUND_AT_LEAST,
} TttScoreBound;

/** What a search found out about a position. It fits in one word. */
typedef struct {
    int16_t score;
    int16_t move;
    int16_t depth;
    uint8_t bound; /**< A TttScoreBound. */
    uint8_t age;
} TttFinding;

/** A finding, and its key mixed with it, so that a half-written slot matches no key. */
typedef struct {
    _Atomic uint64_t check;
    _Atomic uint64_t finding;
} TttCacheSlot;

/** The table. Only its first `used` slots are touched, so a short search costs little memory. */
typedef struct {
    void *memory;
    TttCacheSlot *slots;
    size_t capacity;
    size_t used;
    uint8_t age;
} TttCache;

/** Reserves at most `memory` bytes, or less if there is not that much. Returns false if none. */
bool ttt_cache_init(TttCache *cache, size_t memory);

/** Frees the table. */
void ttt_cache_free(TttCache *cache);

/** Prepares for a search of about so many nodes. If `afresh`, all that is known is forgotten. */
void ttt_cache_begin(TttCache *cache, uint64_t nodes, bool afresh);

/** Starts fetching a position's slots from memory. */
void ttt_cache_prefetch(const TttCache *cache, uint64_t key);

/** Returns what is known of a position at `ply`: TTT_BOUND_NONE and no move, if nothing. */
TttFinding ttt_cache_find(const TttCache *cache, uint64_t key, int ply);

/** Stores a finding about a position at `ply`. A guess never replaces the position's proof. */
void ttt_cache_store(TttCache *cache, uint64_t key, int ply, TttFinding finding);

/** Tells whether a finding proves a win. */
static inline bool ttt_finding_wins(TttFinding finding) {
    return ttt_score_wins(finding.score) && (finding.bound & TTT_BOUND_AT_LEAST) != 0;
}

/** Tells whether a finding proves a loss. */
static inline bool ttt_finding_loses(TttFinding finding) {
    return ttt_score_loses(finding.score) && (finding.bound & TTT_BOUND_AT_MOST) != 0;
}
