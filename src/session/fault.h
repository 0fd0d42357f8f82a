/* A game's faulty move as a task: what is asked, the answer, and whether another move will do. */
#pragma once

#include "ttt/coach/grade.h"
#include "ttt/coach/hint.h"
#include "ttt/record/record.h"

/** A move that a review has faulted. */
typedef struct {
    TttBoard game; /**< Up to and with that move. */
    TttReviewedMove move;
    TttPlayer maker;
    TttPlayer opponent;
} TttFault;

/** What comes of a try at a better move. */
typedef struct {
    bool is_right;
    TttReason reason;
} TttRuling;

/** Returns the fault of a game's move, counted from 0, which has been reviewed so. */
TttFault ttt_fault_of(const TttRecord *game, int index, const TttReviewedMove *move);

/** Adds what is known of a fault to a memory, so that other moves are judged against that. */
void ttt_fault_remember(const TttFault *fault, TttProofs *proofs);

/** Reminds of the fault, without giving the answer, and asks for a better move. */
TttText ttt_fault_task(const TttFault *fault, TttNames names);

/** Returns the answer as a hint. */
TttHint ttt_fault_hint(const TttFault *fault, TttNames names);

/** Tells whether the review has judged a cell: it is the better move, or the faulty one. */
bool ttt_fault_knows(const TttFault *fault, int cell);

/** Rules on such a cell. */
TttRuling ttt_fault_rule_known(const TttFault *fault, int cell, TttNames names);

/** Rules on any other move, which is the last of `tried`, and has been reviewed as `check`. */
TttRuling ttt_fault_rule(const TttFault *fault, const TttBoard *tried, const TttReviewedMove *check,
                         TttNames names);
