#include "cache.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/rules.h"

enum {
    BUCKET_SLOTS = 4,
    BUCKET_SIZE = BUCKET_SLOTS * sizeof(TttCacheSlot), /**< One line of the processor's cache. */
    FEWEST_SLOTS = 4096,
    PROOF_WORTH = 256, /**< Counted as depth, when choosing what to forget. */
    AGE_COST = 64,
};

_Static_assert(sizeof(TttFinding) == sizeof(uint64_t), "a finding is stored as one word");

bool ttt_cache_init(TttCache *cache, size_t memory) {
    size_t capacity = FEWEST_SLOTS;
    while (capacity <= memory / sizeof(TttCacheSlot) / 2) {
        capacity *= 2;
    }
    *cache = (TttCache){.used = FEWEST_SLOTS};
    for (; cache->memory == NULL && capacity >= FEWEST_SLOTS; capacity /= 2) {
        // Unlike aligned_alloc and memset, calloc leaves the pages untouched.
        cache->memory = calloc(capacity + BUCKET_SLOTS, sizeof(TttCacheSlot));
        cache->capacity = capacity;
    }
    if (cache->memory == NULL) {
        return false;
    }
    const size_t padding = -(uintptr_t)cache->memory % BUCKET_SIZE;
    cache->slots = (void *)((char *)cache->memory + padding);
    return true;
}

void ttt_cache_free(TttCache *cache) {
    free(cache->memory);
    *cache = (TttCache){0};
}

void ttt_cache_begin(TttCache *cache, uint64_t nodes, bool afresh) {
    const bool is_blank = cache->age == 0;
    cache->used = afresh ? FEWEST_SLOTS : cache->used;
    while (cache->used < nodes && cache->used < cache->capacity) {
        cache->used *= 2;
    }
    if (afresh && !is_blank) {
        memset(cache->slots, 0, cache->used * sizeof(TttCacheSlot));
    }
    cache->age = afresh || cache->age == UINT8_MAX ? 1 : cache->age + 1;
}

/** Returns the slots in which a position may be stored. */
static TttCacheSlot *bucket_of(const TttCache *cache, uint64_t key) {
    return &cache->slots[key & (cache->used - BUCKET_SLOTS)];
}

void ttt_cache_prefetch(const TttCache *cache, uint64_t key) {
    __builtin_prefetch(bucket_of(cache, key));
}

/** Reads a slot's finding, and returns the key that it belongs to. */
static uint64_t read_slot(const TttCacheSlot *slot, TttFinding *finding) {
    const uint64_t word = atomic_load_explicit(&slot->finding, memory_order_relaxed);
    memcpy(finding, &word, sizeof word);
    return atomic_load_explicit(&slot->check, memory_order_relaxed) ^ word;
}

/** Moves the end of the game that a score stands for nearer by some plies. */
static int16_t bring_nearer(int score, int plies) {
    if (ttt_score_wins(score)) {
        return (int16_t)(score + plies);
    }
    return (int16_t)(ttt_score_loses(score) ? score - plies : score);
}

TttFinding ttt_cache_find(const TttCache *cache, uint64_t key, int ply) {
    const TttCacheSlot *bucket = bucket_of(cache, key);
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        TttFinding finding = {0};
        if (read_slot(&bucket[i], &finding) == key) {
            finding.score = bring_nearer(finding.score, -ply);
            return finding;
        }
    }
    return (TttFinding){.move = TTT_NO_CELL};
}

/** Tells whether a finding proves a win or a loss. */
static bool is_proof(TttFinding finding) {
    return ttt_finding_wins(finding) || ttt_finding_loses(finding);
}

/** Returns how much it would hurt to forget a finding. */
static int worth_of(const TttCache *cache, TttFinding finding) {
    if (finding.bound == TTT_BOUND_NONE) {
        return INT_MIN;
    }
    const uint8_t searches_ago = (uint8_t)(cache->age - finding.age);
    return finding.depth + (is_proof(finding) ? PROOF_WORTH : 0) - searches_ago * AGE_COST;
}

/** Returns the slot for a new finding, or NULL if the position has a better one. */
static TttCacheSlot *choose_slot(TttCache *cache, uint64_t key, TttFinding finding) {
    TttCacheSlot *bucket = bucket_of(cache, key);
    TttCacheSlot *chosen = bucket;
    int least_worth = INT_MAX;
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        TttFinding old = {0};
        if (read_slot(&bucket[i], &old) == key) {
            const bool is_as_sure = is_proof(finding) && abs(finding.score) >= abs(old.score);
            return is_proof(old) && !is_as_sure ? NULL : &bucket[i];
        }
        if (worth_of(cache, old) < least_worth) {
            least_worth = worth_of(cache, old);
            chosen = &bucket[i];
        }
    }
    return chosen;
}

void ttt_cache_store(TttCache *cache, uint64_t key, int ply, TttFinding finding) {
    finding.score = bring_nearer(finding.score, ply);
    finding.age = cache->age;
    TttCacheSlot *slot = choose_slot(cache, key, finding);
    if (slot != NULL) {
        uint64_t word = 0;
        memcpy(&word, &finding, sizeof word);
        atomic_store_explicit(&slot->finding, word, memory_order_relaxed);
        atomic_store_explicit(&slot->check, key ^ word, memory_order_relaxed);
    }
}
