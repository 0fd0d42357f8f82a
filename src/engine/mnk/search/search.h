/* The selective search that plays boards too large to solve. */
#pragma once

#include "ttt/engine/budget.h"

/** A win that was claimed, and is owed on the moves that follow. Zero is none. */
typedef struct {
    TttBoard board;    /**< The position after the winning move. */
    int plies;         /**< The most moves left from there. */
    bool is_by_solver; /**< The exact solver holds the proof, not the selective search. */
} TttClaim;

/** Notes what a judgement of a board claims, if that is a win. */
void ttt_claim_note(TttClaim *claim, const TttBoard *board, const TttJudgement *judgement);

/** Returns the plies within which the side to move owes a win; or 0. */
int ttt_claim_plies(const TttClaim *claim, const TttBoard *board);

/** The tables and the search threads. Nothing is built before the first search. */
typedef struct TttSearcher TttSearcher;

/** Makes a searcher that will use at most `memory` bytes; or NULL. */
TttSearcher *ttt_searcher_create(size_t memory);

/** Frees a searcher. NULL is allowed. */
void ttt_searcher_destroy(TttSearcher *searcher);

/**
 * Finds the best move on any board, or TTT_NO_CELL without memory. It says TTT_WIN or TTT_LOSS only
 * with a proof. `allowed` is as in a TttMethod's `search`, and `limits` as in a TttCall. If `claim`
 * is not NULL, it looks for a win at least as quick as the one recorded there, and records its own.
 */
TttJudgement ttt_searcher_judge(TttSearcher *searcher, const TttBoard *board,
                                const TttLimits *limits, const bool *allowed, TttClaim *claim,
                                TttBudget *budget);

/** Answers as ttt_engine_wins_within does, on any board, by the bounded mate search. */
TttAnswer ttt_searcher_wins_within(TttSearcher *searcher, const TttBoard *board, TttMark attacker,
                                   int plies, TttBudget *budget);
