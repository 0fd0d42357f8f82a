/* The coach's memory of positions. A NULL memory remembers nothing. */
#pragma once

#include "ttt/coach/coach.h"

/** The best move that is known in a position, and its verdict. */
typedef struct {
    TttVerdict verdict;
    int best;
    bool is_reviewed; /**< It was estimated with hindsight, so no plain search replaces it. */
    bool is_examined; /**< Its move has had a search of its own. */
} TttProofEntry;

/** Returns the entry of a position whose game is on. Its `best` is TTT_NO_CELL if there is none. */
TttProofEntry ttt_proofs_recall(TttProofs *proofs, const TttBoard *board);

/**
 * Stores an entry, unless a better one is there: a proof beats any estimate, and a shorter proof a
 * longer one. A proof that comes without a move counts only for ttt_proofs_verdict.
 */
void ttt_proofs_remember(TttProofs *proofs, const TttBoard *board, TttProofEntry entry);

/** Returns what is remembered of a game's last move, for the player who made it. */
TttVerdict ttt_proofs_last_move(TttProofs *proofs, const TttBoard *game);
