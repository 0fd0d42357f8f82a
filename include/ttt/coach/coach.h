/* What the coach works with: an engine, and a memory that keeps its answers consistent. */
#pragma once

#include "ttt/engine/engine.h"

/** What has been found of any position of any game. Several threads may use it at once. */
typedef struct TttProofs TttProofs;

/** One thread's coach. Coaches that share their proofs never contradict each other. */
typedef struct {
    TttEngine *engine;
    TttProofs *proofs; /**< May be NULL; then nothing is remembered from one call to the next. */
} TttCoach;

/** How a proven win goes, against the engine's best defence. */
typedef struct {
    TttVerdict verdict; /**< For the side to move. There are moves only with a win or a loss. */
    int length;
    int16_t moves[TTT_MAX_VARIATION]; /**< To the end of the game, unless the limits ran out. */
} TttProvenLine;

/** Makes an empty memory, which grows to at most 8 MiB; or returns NULL. */
TttProofs *ttt_proofs_create(void);

/** Frees a memory. NULL is allowed. */
void ttt_proofs_destroy(TttProofs *proofs);

/** Returns what is remembered of a position, for the side to move, without searching. */
TttVerdict ttt_proofs_verdict(TttProofs *proofs, const TttBoard *board);

/**
 * Plays out a proven win for either side. To answer another defence, play it and ask again: the
 * line then starts with the winner's reply. The limits are for one position.
 */
TttProvenLine ttt_coach_show_win(TttCoach coach, const TttBoard *board, const TttLimits *limits);
