/* What is proven at one node of the solver's search. */
#pragma once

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
