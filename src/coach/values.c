#include "values.h"

bool ttt_values_show(const TttMoveValues *values, int cell, TttValue value) {
    return values->is_rated[cell] && values->of[cell].value == value;
}

/** Ranks a move: more is better. One with no rating comes just above the proven losses. */
static int rank_of(const TttMoveValues *values, int cell) {
    return values->is_rated[cell] ? ttt_verdict_rank(values->of[cell]) : -TTT_CERTAIN;
}

int ttt_values_best(const TttBoard *board, const TttMoveValues *values) {
    int best = TTT_NO_CELL;
    const int cell_count = ttt_rules_cell_count(board->rules);
    for (int cell = 0; cell < cell_count; cell++) {
        if (board->cells[cell] == TTT_EMPTY &&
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
        if (board->cells[cell] == TTT_EMPTY &&
            (!values->is_rated[cell] || values->of[cell].value == TTT_UNKNOWN)) {
            return false;
        }
    }
    return true;
}

TttVerdict ttt_values_verdict(const TttBoard *board, const TttMoveValues *values) {
    const int best = ttt_values_best(board, values);
    if (ttt_values_show(values, best, TTT_WIN) || are_all_proven(board, values)) {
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
            value == TTT_LOSS ? board->cells[cell] == TTT_EMPTY : cell == judgement->best;
        if (is_covered && !ttt_values_show(values, cell, value)) {
            values->of[cell] = judgement->verdict;
            values->is_rated[cell] = true;
        }
    }
}

void ttt_values_reconcile(const TttBoard *board, TttMoveValues *values, TttJudgement *judgement) {
    lend_proof(board, values, judgement);
    if (judgement->verdict.value != TTT_UNKNOWN) {
        return;
    }
    const TttVerdict verdict = ttt_values_verdict(board, values);
    const bool is_proven = verdict.value != TTT_UNKNOWN;
    const bool is_outdone = is_proven ? !ttt_values_show(values, judgement->best, verdict.value)
                                      : ttt_values_show(values, judgement->best, TTT_LOSS);
    if (is_outdone) {
        ttt_judgement_overrule(judgement, ttt_values_best(board, values));
    }
    if (is_proven) {
        judgement->verdict = verdict.value == TTT_WIN ? values->of[judgement->best] : verdict;
    }
}
