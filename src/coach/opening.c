/* Hints in Swap2's opening: a mark that keeps an offer level, or the side to take. */
#include "ttt/coach/opening.h"

#include <stdlib.h>

#include "search.h"
#include "ttt/core/number.h"
#include "ttt/core/system.h"
#include "ttt/engine/swap2.h"

enum {
    EARLY_MARK_PERCENT = 15, /**< The last mark can make up for much, so it gets most. */
    LAST_MARK_PERCENT = 75,  /**< The rest judges the finished offer afresh. */
    ENDLESS_NODES = 1000 * 1000,
};

/** Returns an estimate in per cent. */
static int percent_of(int estimate) {
    return ttt_verdict_chance((TttVerdict){.estimate = estimate}, TTT_PERCENT);
}

/** Tells whether neither side is worth taking. */
static bool is_level(int estimate) {
    return abs(estimate) <= TTT_SWAP2_LEVEL_ESTIMATE;
}

/** Places the marks that bring a board up to `total`, and writes them down as a variation. */
static void finish_offer(TttCoachSearch *search, TttBoard *board, TttSwap2 decisions, int total,
                         TttJudgement *offer) {
    while (board->move_count < total) {
        const int percent = board->move_count + 1 == total ? LAST_MARK_PERCENT : EARLY_MARK_PERCENT;
        const TttBudget share = ttt_budget_share(&search->budget, percent, UINT64_MAX);
        const TttLimits limits = ttt_budget_limits(&share, &search->limits);
        const int cell = ttt_engine_swap2(search->coach.engine, board, decisions, &limits).cells[0];
        ttt_budget_charge(&search->budget, limits.nodes);
        ttt_board_play(board, cell);
        offer->variation[offer->variation_length++] = (int16_t)cell;
    }
    offer->best = offer->variation[0];
}

/** Says what an offer's first mark is good for, and names the marks that would follow it. */
static void say_marks(TttReason *reason, TttRules rules, const TttJudgement *offer, bool is_even) {
    const TttCellName first = ttt_cell_name(rules, offer->best);
    const TttCellName last = ttt_cell_name(rules, offer->variation[offer->variation_length - 1]);
    if (is_even) {
        // TRANSLATORS: a cell.
        ttt_reason_say(reason, _("%s looks good for that."), first.text);
    } else {
        // TRANSLATORS: a cell.
        ttt_reason_say(reason, _("%s seems to come closest to that."), first.text);
    }
    if (offer->variation_length == TTT_SWAP2_FIRST_MARKS) {
        // TRANSLATORS: two cells.
        ttt_reason_say(reason, _("An O on %s and an X on %s could follow."),
                       ttt_cell_name(rules, offer->variation[1]).text, last.text);
    } else if (offer->variation_length > 1) {
        // TRANSLATORS: a cell.
        ttt_reason_say(reason, _("An X on %s could follow."), last.text);
    }
}

/** Finds the next mark of an offer of `total` marks, and explains it. */
static void hint_at_mark(TttCoachSearch *search, const TttBoard *board, TttSwap2 decisions,
                         int total, TttHint *hint) {
    TttBoard offered = *board;
    finish_offer(search, &offered, decisions, total, &hint->judgement);
    const int for_x = -ttt_coach_judge(search, &offered, TTT_PERCENT).verdict.estimate;
    // What is proven of one offer is not proven of the position, so it stays an estimate.
    const int estimate = ttt_clamp(for_x, 1 - TTT_CERTAIN, TTT_CERTAIN - 1);
    hint->judgement.verdict.estimate = board->turn == TTT_X ? estimate : -estimate;
    hint->cell = hint->judgement.best;
    hint->idea = TTT_IDEA_LEVEL_OFFER;
    ttt_reason_say(&hint->reason, "%s",
                   _("The other player gets to pick a side, so leave neither side ahead."));
    say_marks(&hint->reason, board->rules, &hint->judgement, is_level(estimate));
    // TRANSLATORS: the score that the side can expect.
    ttt_reason_say(&hint->reason, _("X's chances would then be about %d%%."), percent_of(estimate));
}

/** Finds what to decide at a step that chooses, and explains it. */
static void hint_at_choice(TttCoachSearch *search, const TttBoard *board, TttSwap2Step step,
                           TttHint *hint) {
    hint->judgement.verdict = ttt_coach_judge(search, board, TTT_PERCENT).verdict;
    const int for_o = hint->judgement.verdict.estimate;
    hint->choice = ttt_engine_swap2_choice(step, for_o);
    hint->idea = TTT_IDEA_CHOICE;
    const char *side = hint->choice == TTT_SWAP2_TAKE_O ? "O" : "X";
    if (hint->choice == TTT_SWAP2_ADD_TWO) {
        // TRANSLATORS: the score that the side can expect.
        ttt_reason_say(&hint->reason,
                       _("X's chances seem to be about %d%%. That looks level enough to place two "
                         "more marks and let the other player pick a side."),
                       percent_of(-for_o));
    } else if (is_level(for_o)) {
        // TRANSLATORS: X or O, then the score that this side can expect.
        ttt_reason_say(&hint->reason,
                       _("The sides look nearly level. The coach would take %s, whose chances seem "
                         "to be about %d%%."),
                       side, percent_of(abs(for_o)));
    } else {
        // TRANSLATORS: X or O, then the score that this side can expect.
        ttt_reason_say(&hint->reason,
                       _("%s looks like the better side to take, with chances of about %d%%."),
                       side, percent_of(abs(for_o)));
    }
}

void ttt_coach_opening_hint(TttCoach coach, const TttBoard *board, TttSwap2 decisions,
                            const TttLimits *limits, TttHint *hint) {
    const int64_t start_ms = ttt_system_now_ms();
    TttLimits finite = *limits;
    finite.nodes = limits->time_ms == 0 && limits->nodes == 0 ? ENDLESS_NODES : limits->nodes;
    TttCoachSearch search = ttt_coach_start_search(coach, &finite, TTT_PERCENT);
    const TttSwap2Step step = ttt_swap2_step(board, decisions);
    *hint = (TttHint){
        .cell = TTT_NO_CELL, .idea = TTT_IDEA_JUDGEMENT, .judgement = {.best = TTT_NO_CELL}};
    if (step == TTT_SWAP2_PLACE_THREE) {
        hint_at_mark(&search, board, decisions, TTT_SWAP2_FIRST_MARKS, hint);
    } else if (step == TTT_SWAP2_PLACE_TWO) {
        hint_at_mark(&search, board, decisions, TTT_SWAP2_ALL_MARKS, hint);
    } else if (step != TTT_SWAP2_OVER) {
        hint_at_choice(&search, board, step, hint);
    }
    hint->judgement.nodes = search.budget.nodes;
    hint->judgement.ms = (int)(ttt_system_now_ms() - start_ms);
}
