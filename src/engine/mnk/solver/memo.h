/* What the solver has proven so far: a hash table that grows a bucket at a time. */
#pragma once

#include <stddef.h>

#include "outcome.h"

/** What is known of one duel. */
typedef struct {
    uint64_t key;
    TttCells zone;    /**< With a defence of any length: the cells that it relies on. */
    uint32_t work;    /**< The positions that it took to find out; 0 in an unused entry. */
    uint8_t wins_in;  /**< The attacker wins within this many moves; 0 if that is unknown. */
    uint8_t holds_to; /**< The attacker cannot win within this many moves. */
    int8_t win_spot;  /**< The moves that prove each. */
    int8_t hold_spot;
} TttFact;

enum { TTT_FACTS_PER_BUCKET = 4 };

/** The facts whose keys end alike. */
typedef struct {
    TttFact facts[TTT_FACTS_PER_BUCKET];
} TttBucket;

/** The table. Memory beyond the buckets in use is never touched. */
typedef struct {
    TttBucket *buckets;
    size_t capacity;
    size_t used;
    size_t round;   /**< The power of two at or below `used`. */
    size_t evicted; /**< Facts pushed out since the table was cleared. */
} TttMemo;

/** Reserves at most `memory` bytes. Returns false if that is too little, or they are not there. */
bool ttt_memo_init(TttMemo *memo, size_t memory);

/** Frees the table's memory. */
void ttt_memo_release(TttMemo *memo);

/** Forgets everything, in a time that does not depend on the table's size. */
void ttt_memo_clear(TttMemo *memo);

/** Tells whether old facts are crowding out new ones. */
bool ttt_memo_is_crowded(const TttMemo *memo);

/** Returns a duel's outcome with some moves left to the attacker; undecided if it is unknown. */
TttOutcome ttt_memo_recall(const TttMemo *memo, uint64_t key, int moves_left);

/** Keeps a decided outcome, in place of the cheapest fact in its bucket if need be. */
void ttt_memo_store(TttMemo *memo, uint64_t key, int moves_left, TttOutcome outcome, uint64_t work);
