/* The coach's memory of positions. A NULL memory remembers nothing. */
#pragma once

#include <stdio.h>

#include "ttt/core/board.h"
#include "ttt/engine/verdict.h"

/** What has been found of any position of any game. Several threads may use it at once. */
typedef struct TttProofs TttProofs;

/** The best move that is known in a position, and its verdict. */
typedef struct {
    TttVerdict verdict;
    int best;
    bool is_reviewed; /**< It was estimated with hindsight, so no plain search replaces it. */
    bool is_examined; /**< Its move has had a search of its own. */
} TttProofEntry;

/** Makes an empty memory, which grows to at most 8 MiB; or returns NULL. */
TttProofs *ttt_proofs_create(void);

/** Frees a memory. NULL is allowed. */
void ttt_proofs_destroy(TttProofs *proofs);

/** Returns the entry of a position whose game is on. Its `best` is TTT_NO_CELL if there is none. */
TttProofEntry ttt_proofs_recall(TttProofs *proofs, const TttBoard *board);

/**
 * Stores an entry, unless a better one is there: a proof beats any estimate, and a shorter proof a
 * longer one. A proof that comes without a move counts only for ttt_proofs_verdict.
 */
void ttt_proofs_remember(TttProofs *proofs, const TttBoard *board, TttProofEntry entry);

/** Returns what is remembered of a position, for the side to move, without searching. */
TttVerdict ttt_proofs_verdict(TttProofs *proofs, const TttBoard *board);

/** Returns what is remembered of a game's last move, for the player who made it. */
TttVerdict ttt_proofs_last_move(TttProofs *proofs, const TttBoard *game);

/** Returns what is remembered of a legal move, for the side to move. */
TttVerdict ttt_proofs_move(TttProofs *proofs, const TttBoard *board, int cell);

/** Writes what is remembered, for a copy of this same program that shares no memory with it. */
void ttt_proofs_export(TttProofs *proofs, FILE *stream);

/** Writes only what has been remembered since the last such call. What was imported is no news. */
void ttt_proofs_export_news(TttProofs *proofs, FILE *stream);

/** Takes in what either has written. The better of two entries stays. */
void ttt_proofs_import(TttProofs *proofs, const char *bytes, size_t size);
