/* What one player offers, and the other accepts or declines: an undo, a tie or another game. */
#pragma once

#include "ttt/record/timeline.h"

/** What can be proposed. */
typedef enum {
    TTT_PROPOSE_NOTHING,
    TTT_PROPOSE_UNDO,
    TTT_PROPOSE_TIE,
    TTT_PROPOSE_AGAIN,
} TttProposalKind;

/** The last proposal in the position on the board; or zero. */
typedef struct {
    TttProposalKind kind;
    TttMark by;
    bool is_declined;
} TttProposal;

/** Tells whether a proposal waits for an answer. */
bool ttt_proposal_is_open(TttProposal proposal);

/** Tells whether it waits for this player's. */
bool ttt_proposal_asks(TttProposal proposal, TttMark mark);

/** Tells whether a player who proposes this only agrees with what the other has proposed. */
bool ttt_proposal_is_met(TttProposal proposal, TttProposalKind kind, TttMark mark);

/** Says why a player may not propose this now, in a sentence to be translated; NULL if they may. */
const char *ttt_proposal_refusal(TttProposal proposal, const TttRecord *game, TttProposalKind kind,
                                 TttMark mark);

/** Returns what is left of a proposal once a player has moved: only their own offer of a tie. */
TttProposal ttt_proposal_after_move(TttProposal proposal, const TttRecord *game, TttMark mover);

/** Changes a game as an accepted proposal says. */
void ttt_proposal_carry_out(TttProposal proposal, TttRecord *game);

/** Says what has been proposed or declined, as whoever holds `reader` should hear it; or nothing.
 */
TttText ttt_proposal_describe(TttProposal proposal, const TttRecord *game, TttMark reader);
