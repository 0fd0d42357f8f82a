/* The exact AND/OR search, which answers one question: can this player force a line? */
#pragma once

#include "position.h"
#include "transposition.h"
#include "ttt/engine/budget.h"

/** The search's memory. */
typedef struct {
    TttSolverTable tt;
    TttEncoding encoding;
    TTT_WIDE TttBudget *budget;
    TttSolverPosition stack[TTT_BITS + 2]; /**< For the root, each move, and relaxing once. */
    TttSolverBucket buckets[];             /**< The table's. */
} TttProver;

/** An answer, with the move behind it. */
typedef struct {
    TttAnswer answer;
    bool is_too_large; /**< No budget would decide it: too many cells or lines still matter. */
    int moves;         /**< With a yes: the attacker needs no more moves than this. */
    int cell; /**< If the answer suits the side to move: how. TTT_NO_CELL if any move will do. */
} TttProof;

/** Makes a prover of `memory` bytes, which `free` releases; or NULL. */
TttProver *ttt_prover_create(size_t memory);

/** Solves the position at the bottom of the stack. */
TttNodeProof ttt_prover_answer(TttProver *prover, TttBudget *budget);

/**
 * Finds out whether `attacker` wins within `moves` of their own, which may be TTT_ANY_LENGTH. The
 * game must not be over.
 */
TttProof ttt_prover_ask(TttProver *prover, const TttBoard *board, TttMark attacker, int moves,
                        TttBudget *budget);
