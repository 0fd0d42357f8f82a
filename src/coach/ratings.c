/* Draws conclusions from the values of all moves, and trades proofs with the memory. */
#include "ratings.h"

#include "tactics.h"

bool ttt_is_rated_as(const TttMoveValues *values, int cell, TttValue value) {
    return values->is_rated[cell] && values->of[cell].value == value;
}

/** Ranks a move: more is better. One with no rating comes just above the proven losses. */
static int rank_of(const TttMoveValues *values, int cell) {
    return values->is_rated[cell] ? ttt_verdict_rank(values->of[cell]) : -TTT_CERTAIN;
}

int ttt_ratings_best(const TttBoard *board, const TttMoveValues *values) {
    int best = TTT_NO_CELL;
    const int cell_count = ttt_rules_cell_count(board->rules);
    for (int cell = 0; cell < cell_count; cell++) {
        if (ttt_board_can_play(board, cell) &&
            (best == TTT_NO_CELL || rank_of(values, cell) > rank_of(values, best))) {
            best = cell;
        }
    }
    return best;
}

/** Tells whether every move has a proven value. */
static bool are_all_proven(const TttBoard *board, const TttMoveValues *values) {
    const int cell_count = ttt_rules_cell_count(board->rules);
    for (int cell = 0; cell < cell_count; cell++) {
        if (ttt_board_can_play(board, cell) &&
            (!values->is_rated[cell] || values->of[cell].value == TTT_UNKNOWN)) {
            return false;
        }
    }
    return true;
}

TttVerdict ttt_ratings_verdict(const TttBoard *board, const TttMoveValues *values) {
    const int best = ttt_ratings_best(board, values);
    if (ttt_is_rated_as(values, best, TTT_WIN) || are_all_proven(board, values)) {
        return values->of[best];
    }
    return (TttVerdict){.estimate = values->is_rated[best] ? values->of[best].estimate : 0};
}

/** Copies into the values what a judgement proves: its own move's value, or that all lose. */
static void lend_proof(const TttBoard *board, TttMoveValues *values,
                       const TttJudgement *judgement) {
    const TttValue value = judgement->verdict.value;
    const int cell_count = ttt_rules_cell_count(board->rules);
    for (int cell = 0; cell < cell_count && value != TTT_UNKNOWN; cell++) {
        const bool is_covered =
            value == TTT_LOSS ? ttt_board_can_play(board, cell) : cell == judgement->best;
        if (is_covered && !ttt_is_rated_as(values, cell, value)) {
            values->of[cell] = judgement->verdict;
            values->is_rated[cell] = true;
        }
    }
}

void ttt_ratings_reconcile(const TttBoard *board, TttMoveValues *values, TttJudgement *judgement) {
    lend_proof(board, values, judgement);
    if (judgement->verdict.value != TTT_UNKNOWN) {
        return;
    }
    const TttVerdict verdict = ttt_ratings_verdict(board, values);
    const bool is_proven = verdict.value != TTT_UNKNOWN;
    const bool is_outdone = is_proven ? !ttt_is_rated_as(values, judgement->best, verdict.value)
                                      : ttt_is_rated_as(values, judgement->best, TTT_LOSS);
    if (is_outdone) {
        ttt_judgement_overrule(judgement, ttt_ratings_best(board, values));
    }
    if (is_proven) {
        judgement->verdict = verdict.value == TTT_WIN ? values->of[judgement->best] : verdict;
    }
}

void ttt_ratings_recall(TttProofs *proofs, const TttBoard *board, TttMoveValues *values) {
    const TttCellList moves = ttt_board_legal_moves(board);
    TttBoard after = *board;
    for (int index = 0; index < moves.count && proofs != NULL; index++) {
        const int cell = moves.cells[index];
        ttt_board_play(&after, cell);
        const TttVerdict known = ttt_proofs_last_move(proofs, &after);
        const bool is_reviewed = ttt_proofs_recall(proofs, &after).is_reviewed;
        ttt_board_undo(&after);
        const bool is_open = ttt_is_rated_as(values, cell, TTT_UNKNOWN);
        if (known.value == TTT_UNKNOWN ? is_reviewed && is_open
                                       : !ttt_is_rated_as(values, cell, known.value) ||
                                             known.plies < values->of[cell].plies) {
            values->of[cell] = known;
            values->is_rated[cell] = true;
        }
    }
}

/** Remembers what a move's proof says of the position after it. */
static void remember_move(TttProofs *proofs, const TttBoard *board, int cell, TttVerdict verdict) {
    const TttBoard after = ttt_tactics_after(board, cell);
    if (after.status == TTT_PLAYING) {
        const TttVerdict next = verdict.value == TTT_DRAW ? verdict : ttt_verdict_after(verdict);
        ttt_proofs_remember(proofs, &after, (TttProofEntry){.verdict = next, .best = TTT_NO_CELL});
    }
}

void ttt_ratings_remember(TttProofs *proofs, const TttBoard *board, const TttMoveValues *values) {
    if (proofs == NULL) {
        return;
    }
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (values->is_rated[cell] && values->of[cell].value != TTT_UNKNOWN) {
            remember_move(proofs, board, cell, values->of[cell]);
        }
    }
    const TttProofEntry entry = {.verdict = ttt_ratings_verdict(board, values),
                                 .best = ttt_ratings_best(board, values)};
    if (entry.verdict.value != TTT_UNKNOWN) {
        ttt_proofs_remember(proofs, board, entry);
    }
}
