/* Linear hashing: the table never pauses to be rebuilt, and a small proof touches few pages. */
#include "memo.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BUCKETS = 64 };

bool ttt_memo_init(TttMemo *memo, size_t memory) {
    *memo = (TttMemo){.capacity = memory / sizeof(TttBucket)};
    if (memo->capacity >= FIRST_BUCKETS) {
        memo->buckets = malloc(memo->capacity * sizeof(TttBucket));
    }
    if (memo->buckets != NULL) {
        ttt_memo_clear(memo);
    }
    return memo->buckets != NULL;
}

void ttt_memo_release(TttMemo *memo) {
    free(memo->buckets);
    memo->buckets = NULL;
}

void ttt_memo_clear(TttMemo *memo) {
    memo->used = FIRST_BUCKETS;
    memo->round = FIRST_BUCKETS;
    memo->evicted = 0;
    memset(memo->buckets, 0, FIRST_BUCKETS * sizeof(TttBucket));
}

bool ttt_memo_is_crowded(const TttMemo *memo) {
    return memo->evicted > memo->capacity * TTT_FACTS_PER_BUCKET;
}

/** Returns the bucket in which a key belongs. */
static TttBucket *bucket_of(const TttMemo *memo, uint64_t key) {
    const size_t index = key & (2 * memo->round - 1);
    return &memo->buckets[index < memo->used ? index : index - memo->round];
}

/** Adds a bucket, and moves into it the facts that now belong there. */
static void grow(TttMemo *memo) {
    TttBucket *old = &memo->buckets[memo->used - memo->round];
    TttBucket *added = &memo->buckets[memo->used++];
    *added = (TttBucket){0};
    for (int i = 0; i < TTT_FACTS_PER_BUCKET; i++) {
        if ((old->facts[i].key & memo->round) != 0) {
            added->facts[i] = old->facts[i];
            old->facts[i] = (TttFact){0};
        }
    }
    if (memo->used == 2 * memo->round) {
        memo->round *= 2;
    }
}

TttOutcome ttt_memo_recall(const TttMemo *memo, uint64_t key, int moves_left) {
    const TttBucket *bucket = bucket_of(memo, key);
    for (int i = 0; i < TTT_FACTS_PER_BUCKET; i++) {
        const TttFact *fact = &bucket->facts[i];
        if (fact->key == key && fact->wins_in != 0 && fact->wins_in <= moves_left) {
            return ttt_outcome_won(fact->wins_in, fact->win_spot);
        }
        if (fact->key == key && fact->holds_to >= moves_left) {
            return ttt_outcome_held(fact->zone, fact->hold_spot);
        }
    }
    return ttt_outcome_undecided();
}

/** Returns a duel's entry, making one if there is none. */
static TttFact *claim(TttMemo *memo, uint64_t key) {
    if (memo->used < memo->capacity) {
        grow(memo);
    }
    TttBucket *bucket = bucket_of(memo, key);
    TttFact *cheapest = bucket->facts;
    for (int i = 0; i < TTT_FACTS_PER_BUCKET; i++) {
        TttFact *fact = &bucket->facts[i];
        if (fact->key == key) {
            return fact;
        }
        cheapest = fact->work < cheapest->work ? fact : cheapest;
    }
    memo->evicted += cheapest->work > 0;
    *cheapest = (TttFact){.key = key};
    return cheapest;
}

void ttt_memo_store(TttMemo *memo, uint64_t key, int moves_left, TttOutcome outcome,
                    uint64_t work) {
    TttFact *fact = claim(memo, key);
    const uint64_t total = fact->work + work + 1;
    fact->work = total < UINT32_MAX ? (uint32_t)total : UINT32_MAX;
    if (outcome.answer == TTT_YES) {
        fact->wins_in = (uint8_t)outcome.moves;
        fact->win_spot = (int8_t)outcome.spot;
    } else {
        fact->holds_to = (uint8_t)moves_left;
        fact->hold_spot = (int8_t)outcome.spot;
        fact->zone = outcome.zone;
    }
}
