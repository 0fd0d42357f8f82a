/* A win that was claimed, and is owed on the moves that follow. */
#pragma once

#include "ttt/engine/engine.h"

/** The last claim. Zero is none. */
typedef struct {
    TttBoard board;    /**< The position after the winning move. */
    int plies;         /**< The most moves left from there. */
    bool is_by_solver; /**< The exact solver holds the proof, not the selective search. */
} TttClaim;

/** Notes what a judgement of a board claims, if that is a win. */
void ttt_claim_note(TttClaim *claim, const TttBoard *board, const TttJudgement *judgement);

/** Tells whether a board follows from the winning move by at most a reply. */
bool ttt_claim_covers(const TttClaim *claim, const TttBoard *board);

/** Returns the plies within which the side to move owes a win; or 0. */
int ttt_claim_plies(const TttClaim *claim, const TttBoard *board);
