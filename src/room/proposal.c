/* The rules of proposals, which keep a player from pestering the other, and their sentences. */
#include "ttt/room/proposal.h"

#include "ttt/record/series.h"

/** What is said of each kind: of its maker, and of whoever declines it. */
static const struct {
    const char *made;
    const char *declined;
} WORDS[] = {
    // TRANSLATORS: %s is a player, here and in the next five.
    [TTT_PROPOSE_UNDO] = {N_("%s asks to undo."), N_("%s lets the move stand.")},
    [TTT_PROPOSE_TIE] = {N_("%s offers a tie."), N_("%s declines the tie.")},
    [TTT_PROPOSE_AGAIN] = {N_("%s wants to play again."), N_("%s does not want to play again.")},
};

bool ttt_proposal_is_open(TttProposal proposal) {
    return proposal.kind != TTT_PROPOSE_NOTHING && !proposal.is_declined;
}

bool ttt_proposal_asks(TttProposal proposal, TttMark mark) {
    return ttt_proposal_is_open(proposal) && mark == ttt_mark_other(proposal.by);
}

bool ttt_proposal_is_met(TttProposal proposal, TttProposalKind kind, TttMark mark) {
    // Two players who both ask to undo mean different moves.
    return ttt_proposal_asks(proposal, mark) && proposal.kind == kind && kind != TTT_PROPOSE_UNDO;
}

/** Takes back the last thing that a player did, and all since. False if they have done nothing. */
static bool undo_for(TttRecord *game, TttMark mark) {
    TttRecord trial = *game;
    trial.players[mark].kind = TTT_PERSON;
    trial.players[ttt_mark_other(mark)].kind = TTT_REMOTE;
    if (!ttt_record_undo(&trial, 0)) {
        return false;
    }
    ttt_record_seat_here(&trial);
    *game = trial;
    return true;
}

const char *ttt_proposal_refusal(TttProposal proposal, const TttRecord *game, TttProposalKind kind,
                                 TttMark mark) {
    const bool is_over = ttt_record_status(game) != TTT_PLAYING;
    if (is_over != (kind == TTT_PROPOSE_AGAIN)) {
        return is_over ? N_("The game is already over.") : N_("The game is not over yet.");
    }
    if (ttt_proposal_is_open(proposal) && !ttt_proposal_is_met(proposal, kind, mark)) {
        return proposal.by == mark ? N_("Your offer has not been answered yet.")
                                   : N_("Accept or decline the offer first.");
    }
    if (proposal.kind == kind && proposal.by == mark) {
        return N_("That has just been declined.");
    }
    TttRecord trial = *game;
    return kind != TTT_PROPOSE_UNDO || undo_for(&trial, mark) ? NULL
                                                              : N_("There is nothing to undo.");
}

TttProposal ttt_proposal_after_move(TttProposal proposal, const TttRecord *game, TttMark mover) {
    // A choice in Swap2 may have given its maker the other mark.
    const bool stands = ttt_proposal_is_open(proposal) && proposal.kind == TTT_PROPOSE_TIE &&
                        proposal.by == mover && ttt_record_status(game) == TTT_PLAYING &&
                        ttt_record_last_choice(game) == TTT_SWAP2_UNDECIDED;
    return stands ? proposal : (TttProposal){0};
}

void ttt_proposal_carry_out(TttProposal proposal, TttRecord *game) {
    if (proposal.kind == TTT_PROPOSE_UNDO) {
        undo_for(game, proposal.by);
    } else if (proposal.kind == TTT_PROPOSE_TIE) {
        ttt_record_declare(game, (TttEnding){TTT_TIE, TTT_CAUSE_AGREEMENT});
    } else {
        *game = ttt_series_next_game(game, ttt_series_after(game));
    }
}

TttText ttt_proposal_describe(TttProposal proposal, const TttRecord *game, TttMark reader) {
    const TttNames names = ttt_record_names(game);
    const TttMark asked = ttt_mark_other(proposal.by);
    if (proposal.kind == TTT_PROPOSE_NOTHING || (proposal.is_declined && reader == asked)) {
        return (TttText){0};
    }
    if (proposal.is_declined) {
        return ttt_text(_(WORDS[proposal.kind].declined), names.of[asked]);
    }
    return reader == proposal.by ? ttt_text(_("Waiting for %s to answer…"), names.of[asked])
                                 : ttt_text(_(WORDS[proposal.kind].made), names.of[proposal.by]);
}
