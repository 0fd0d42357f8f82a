/* The proof at one node, and the solver's table of them, which grows a bucket at a time. */
#pragma once

#include <stddef.h>

#include "../../layout.h"
#include "bitboard.h"
#include "ttt/engine/engine.h"

/**
 * A defence comes with its relevance zone. It would hold even if the attacker owned every empty
 * cell outside the zone, and so it refutes all of the attacker's moves out there at once.
 */
typedef struct {
    TttAnswer answer;
    int moves; /**< With a yes: the attacker needs no more moves than this. */
    int bit;   /**< If the answer suits the side to move: how. TTT_NO_BIT if any move will do. */
    TttBitboard zone;
} TttNodeProof;

/** Returns the result of a search that was cut short. */
static inline TttNodeProof ttt_node_undecided(void) {
    return (TttNodeProof){.answer = TTT_UNDECIDED, .bit = TTT_NO_BIT};
}

/** Returns a win for the attacker. */
static inline TttNodeProof ttt_node_won(int moves, int bit) {
    return (TttNodeProof){.answer = TTT_YES, .moves = moves, .bit = bit};
}

/** Returns a defence. */
static inline TttNodeProof ttt_node_held(TttBitboard zone, int bit) {
    return (TttNodeProof){.answer = TTT_NO, .bit = bit, .zone = zone};
}

/** What is known of one position. */
typedef struct {
    uint64_t key;
    TttBitboard zone; /**< With a defence of any length: the cells that it relies on. */
    uint32_t work;    /**< The positions that it took to find out; 0 in an unused entry. */
    uint8_t wins_in;  /**< The attacker wins within this many moves; 0 if that is unknown. */
    uint8_t holds_to; /**< The attacker cannot win within this many moves. */
    int8_t win_bit;   /**< The moves that prove each. */
    int8_t hold_bit;
} TttSolverEntry;

enum { TTT_BUCKET_ENTRIES = 4, TTT_FIRST_BUCKETS = 64 };

/** The entries whose keys end alike. */
typedef struct {
    TttSolverEntry entries[TTT_BUCKET_ENTRIES];
} TttSolverBucket;

/** The table. Memory beyond the buckets in use is never touched. */
typedef struct {
    TTT_WIDE TttSolverBucket *buckets;
    TTT_WIDE size_t capacity; /**< At least TTT_FIRST_BUCKETS. */
    TTT_WIDE size_t used;
    TTT_WIDE size_t round;   /**< The power of two at or below `used`. */
    TTT_WIDE size_t evicted; /**< Entries pushed out since the table was cleared. */
} TttSolverTable;

/** Forgets everything, in a time that does not depend on the table's size. */
void ttt_solver_table_clear(TttSolverTable *tt);

/** Tells whether old entries are crowding out new ones. */
bool ttt_solver_table_is_crowded(const TttSolverTable *tt);

/** Returns a position's proof with some moves left to the attacker; undecided if it is unknown. */
TttNodeProof ttt_solver_table_probe(const TttSolverTable *tt, uint64_t key, int moves_left);

/** Keeps a decided proof, in place of the cheapest entry in its bucket if need be. */
void ttt_solver_table_store(TttSolverTable *tt, uint64_t key, int moves_left, TttNodeProof proof,
                            uint64_t work);
