/* Asks the engine, and squares each answer with what is remembered. */
#include "ttt/coach/coach.h"

#include <limits.h>

#include "ratings.h"
#include "tactics.h"

enum {
    QUESTION_PERCENT = 25, /**< A yes-or-no question is one of many, so it gets only a part. */
    RETHINKING_PERCENT = 25,
    SHORTENING_NODES = 20000,
    LINE_STEP_PERCENT = 50,
    LINE_PERCENT = 300, /**< Each of the winner's moves takes a search, though most are quick. */
};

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
    if (board->status == TTT_PLAYING) {
        ttt_ratings_recall(search->coach.proofs, board, values);
        ttt_ratings_remember(search->coach.proofs, board, values);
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
    const TttBoard after = ttt_tactics_after(board, judgement->best);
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
        const TttBoard after = ttt_tactics_after(board, judgement->best);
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

TttProvenLine ttt_coach_show_win(TttCoach coach, const TttBoard *board, const TttLimits *limits) {
    TttProofs *own = coach.proofs == NULL ? ttt_proofs_create() : NULL;
    coach.proofs = own != NULL ? own : coach.proofs;
    TttProvenLine line = {.verdict = ttt_proofs_verdict(coach.proofs, board)};
    if (board->status == TTT_PLAYING && line.verdict.value == TTT_UNKNOWN) {
        TttCoachSearch search = ttt_coach_start_search(coach, limits, TTT_PERCENT);
        line.verdict = ttt_coach_judge(&search, board, TTT_PERCENT).verdict;
    }
    if (line.verdict.value == TTT_WIN || line.verdict.value == TTT_LOSS) {
        TttCoachSearch search = ttt_coach_start_search(coach, limits, LINE_PERCENT);
        line = ttt_coach_play_out(&search, board);
        line.verdict =
            coach.proofs != NULL ? ttt_proofs_verdict(coach.proofs, board) : line.verdict;
    }
    ttt_proofs_destroy(own);
    return line;
}
