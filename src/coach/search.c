/* Asks the engine, and squares each answer with what is remembered. */
#include "search.h"

#include <limits.h>

#include "ttt/core/setup.h"
#include "words/explain.h"

enum {
    QUESTION_PERCENT = 25, /**< A yes-or-no question is one of many, so it gets only a part. */
    RETHINKING_PERCENT = 25,
    SHORTENING_NODES = 20000,
    LINE_STEP_PERCENT = 50,
    MOST_TRAP_NODES = 50000, /**< A side remark must not hold up an answer that is proven. */
};

bool ttt_is_rated_as(const TttMoveValues *values, int cell, TttValue value) {
    return values->is_rated[cell] && values->of[cell].value == value;
}

/** Ranks a move: more is better. One with no rating comes just above the proven losses. */
static int rank_of(const TttMoveValues *values, int cell) {
    return values->is_rated[cell] ? ttt_verdict_rank(values->of[cell]) : -TTT_CERTAIN;
}

int ttt_ratings_best(const TttBoard *board, const TttMoveValues *values) {
    int best = TTT_NO_CELL;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_can_play(board, cell) &&
            (best == TTT_NO_CELL || rank_of(values, cell) > rank_of(values, best))) {
            best = cell;
        }
    }
    return best;
}

/** Tells whether every move has a proven value. */
static bool are_all_proven(const TttBoard *board, const TttMoveValues *values) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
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
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules) && value != TTT_UNKNOWN; cell++) {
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

/** Remembers the proofs among the values: of the position after each move, and of this one. */
static void remember_values(TttProofs *proofs, const TttBoard *board, const TttMoveValues *values) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        const TttVerdict move = values->of[cell];
        TttBoard after = *board;
        if (values->is_rated[cell] && move.value != TTT_UNKNOWN && ttt_board_play(&after, cell) &&
            after.status == TTT_PLAYING) {
            const TttVerdict next = move.value == TTT_DRAW ? move : ttt_verdict_after(move);
            ttt_proofs_remember(proofs, &after,
                                (TttProofEntry){.verdict = next, .best = TTT_NO_CELL});
        }
    }
    const TttProofEntry entry = {.verdict = ttt_ratings_verdict(board, values),
                                 .best = ttt_ratings_best(board, values)};
    if (entry.verdict.value != TTT_UNKNOWN) {
        ttt_proofs_remember(proofs, board, entry);
    }
}

/** Returns a percentage of a limit. It never shrinks to 0, which would lift it. */
static uint64_t scale(uint64_t limit, int percent, uint64_t most) {
    if (limit > most / (uint64_t)percent) {
        return limit;
    }
    return (limit * (uint64_t)percent + TTT_PERCENT - 1) / TTT_PERCENT;
}

TttCoachSearch ttt_coach_start_search(TttCoach coach, const TttLimits *limits, int percent) {
    TttCoachSearch search = {.coach = coach, .limits = *limits};
    search.limits.level = TTT_BEST;
    search.limits.time_ms = (int)scale((uint64_t)limits->time_ms, percent, INT_MAX);
    search.limits.nodes = scale(limits->nodes, percent, UINT64_MAX / 2);
    search.budget = ttt_budget_start(&search.limits);
    return search;
}

/** Returns the limits of one search. */
static TttLimits share_of(TttCoachSearch *search, int percent, uint64_t most_nodes) {
    const TttBudget share = ttt_budget_share(&search->budget, percent, most_nodes);
    return ttt_budget_limits(&share, &search->limits);
}

TttAnswer ttt_coach_wins_within(TttCoachSearch *search, const TttBoard *board, TttMark attacker,
                                int plies, uint64_t most_nodes) {
    if (board->status != TTT_PLAYING || plies <= 0) {
        return ttt_board_winner(board) == attacker ? TTT_YES : TTT_NO;
    }
    const TttLimits limits = share_of(search, QUESTION_PERCENT, most_nodes);
    return ttt_engine_wins_within(search->coach.engine, board, attacker, plies, &limits);
}

void ttt_coach_judge_moves(TttCoachSearch *search, const TttBoard *board, int percent,
                           TttMoveValues *values, TttValuesListener *listen, void *context) {
    const TttLimits limits = share_of(search, percent, UINT64_MAX);
    ttt_engine_judge_moves(search->coach.engine, board, &limits, values, listen, context);
    ttt_budget_charge(&search->budget, values->nodes);
    if (board->status == TTT_PLAYING && search->coach.proofs != NULL) {
        ttt_ratings_recall(search->coach.proofs, board, values);
        remember_values(search->coach.proofs, board, values);
    }
}

/** Corrects an unproven judgement by the proofs that are remembered of single moves. */
static void apply_move_proofs(TttCoachSearch *search, const TttBoard *board,
                              TttJudgement *judgement) {
    TttMoveValues values = {0};
    ttt_ratings_recall(search->coach.proofs, board, &values);
    if (ttt_is_rated_as(&values, judgement->best, TTT_LOSS) &&
        ttt_ratings_verdict(board, &values).value == TTT_UNKNOWN) {
        TttCoachSearch extra =
            ttt_coach_start_search(search->coach, &search->limits, RETHINKING_PERCENT);
        ttt_coach_judge_moves(&extra, board, TTT_PERCENT, &values, NULL, NULL);
        // Only the estimate: a proof belongs to another move, and is taken over together with it.
        judgement->verdict.estimate = ttt_ratings_verdict(board, &values).estimate;
    }
    ttt_ratings_reconcile(board, &values, judgement);
}

/** Tries to prove that a judgement's move wins as soon as the position is known to be won. */
static void shorten(TttCoachSearch *search, const TttBoard *board, TttVerdict known,
                    TttJudgement *judgement) {
    const TttBoard after = ttt_board_after(board, judgement->best);
    const uint64_t most = ttt_budget_is_endless(&search->budget) ? SHORTENING_NODES : UINT64_MAX;
    if (ttt_coach_wins_within(search, &after, board->turn, known.plies - 1, most) == TTT_YES) {
        judgement->verdict = known;
        judgement->variation_length = 1;
    }
}

/** Remembers a judgement, and with a win the defence that it expects. */
static void remember(TttProofs *proofs, const TttBoard *board, const TttJudgement *judgement) {
    const TttVerdict verdict = judgement->verdict;
    ttt_proofs_remember(proofs, board,
                        (TttProofEntry){.verdict = verdict, .best = judgement->best});
    if (verdict.value == TTT_WIN && judgement->variation_length > 1) {
        const TttBoard after = ttt_board_after(board, judgement->best);
        const TttProofEntry defence = {.verdict = ttt_verdict_after(verdict),
                                       .best = judgement->variation[1]};
        ttt_proofs_remember(proofs, &after, defence);
    }
}

/** Returns a remembered proof as a judgement. */
static TttJudgement judgement_of(TttProofEntry entry, TttVerdict known) {
    TttJudgement judgement = {.verdict = known.value == TTT_LOSS ? known : entry.verdict};
    ttt_judgement_overrule(&judgement, entry.best);
    return judgement;
}

TttJudgement ttt_coach_judge(TttCoachSearch *search, const TttBoard *board, int percent) {
    TttProofs *proofs = search->coach.proofs;
    const TttProofEntry entry = ttt_proofs_recall(proofs, board);
    const TttVerdict known = ttt_proofs_verdict(proofs, board);
    const bool is_proven = entry.verdict.value != TTT_UNKNOWN;
    if (is_proven && (known.value != TTT_WIN || entry.verdict.plies == known.plies)) {
        return judgement_of(entry, known);
    }
    const TttLimits limits = share_of(search, percent, UINT64_MAX);
    TttJudgement judgement = ttt_engine_judge(search->coach.engine, board, &limits);
    ttt_budget_charge(&search->budget, judgement.nodes);
    // With no memory there is nothing to reconcile, and listing the moves to find that is slow.
    if (proofs == NULL) {
        return judgement;
    }
    if (is_proven && ttt_verdict_rank(entry.verdict) > ttt_verdict_rank(judgement.verdict)) {
        judgement = judgement_of(entry, known);
    } else if (judgement.verdict.value == TTT_UNKNOWN) {
        apply_move_proofs(search, board, &judgement);
    }
    if (known.value == TTT_WIN && ttt_verdict_rank(judgement.verdict) < ttt_verdict_rank(known)) {
        shorten(search, board, known, &judgement);
    } else if (known.value == TTT_LOSS &&
               ttt_verdict_rank(judgement.verdict) > ttt_verdict_rank(known)) {
        judgement.verdict = known;
    }
    remember(proofs, board, &judgement);
    return judgement;
}

TttProvenLine ttt_coach_play_out(TttCoachSearch *search, const TttBoard *board) {
    TttProvenLine line = {0};
    TttBoard end = *board;
    bool is_proven = true;
    while (is_proven && end.status == TTT_PLAYING && line.length < TTT_MAX_VARIATION) {
        const TttJudgement step = ttt_coach_judge(search, &end, LINE_STEP_PERCENT);
        line.verdict = line.length == 0 ? step.verdict : line.verdict;
        is_proven = step.verdict.value == TTT_WIN || step.verdict.value == TTT_LOSS;
        if (is_proven) {
            line.moves[line.length++] = (int16_t)step.best;
            ttt_board_play(&end, step.best);
        }
    }
    return line;
}

TttTrap ttt_trap_measure(TttCoachSearch *search, const TttBoard *board, int cell) {
    const TttBoard after = ttt_board_after(board, cell);
    if (after.status != TTT_PLAYING || !ttt_budget_remains(&search->budget)) {
        return (TttTrap){0};
    }
    const TttLimits limits = share_of(search, TTT_PERCENT, MOST_TRAP_NODES);
    TttMoveValues values = {0};
    ttt_engine_judge_moves(search->coach.engine, &after, &limits, &values, NULL, NULL);
    ttt_budget_charge(&search->budget, values.nodes);
    const TttCellList replies = ttt_board_legal_moves(&after);
    int losing = 0;
    int drawing = 0;
    for (int index = 0; index < replies.count; index++) {
        losing += ttt_is_rated_as(&values, replies.cells[index], TTT_LOSS);
        drawing += ttt_is_rated_as(&values, replies.cells[index], TTT_DRAW);
    }
    const TttTrap trap = {.losing = (int16_t)losing, .replies = (int16_t)replies.count};
    return losing + drawing == replies.count ? trap : (TttTrap){0};
}

/** Searches a position as if the side to move had passed. No game gets there, so it is not kept. */
static TttNullMoveResult search_null_move(TttEngine *engine, const TttBoard *board,
                                          const TttLimits *limits) {
    TttBoard passed = {0};
    TttText why = {0};
    if (!ttt_setup_board(&passed, board->rules, board->cells, ttt_mark_other(board->turn), &why) ||
        passed.status != TTT_PLAYING) {
        return (TttNullMoveResult){0};
    }
    TttCoachSearch search =
        ttt_coach_start_search((TttCoach){.engine = engine}, limits, TTT_PURPOSE_PERCENT / 2);
    const TttJudgement found = ttt_coach_judge(&search, &passed, TTT_PERCENT);
    return (TttNullMoveResult){
        .is_known = true, .wins = found.verdict.value == TTT_WIN, .cell = found.best};
}

TttPurpose ttt_purpose_find(TttEngine *engine, const TttBoard *board, int cell,
                            const TttLimits *limits) {
    if (!ttt_coach_game(board->rules)->allows_null_move || board->rules.line == TTT_MIN_LINE) {
        return (TttPurpose){0};
    }
    const TttMoveFacts facts = ttt_facts_of(board, cell, (TttNames){.of = {"X", "O"}});
    TttReason unused = {0};
    if (ttt_explain_tactic(&unused, &facts) != TTT_SAID_NOTHING) {
        return (TttPurpose){0};
    }
    return (TttPurpose){.prevents = search_null_move(engine, board, limits),
                        .prepares = search_null_move(engine, &facts.after, limits)};
}
