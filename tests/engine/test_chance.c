/* The winning chance, against the results of the engine's own seeded games. */
#include "oracle.h"

#include <stdlib.h>

#include "mnk/chance.h"

enum { RANDOM_MOVES = 5, NODES = 400 };

/** So few games are good to about a quarter. */
enum { LEAST_KEPT = 60, MOST_KEPT = 140 };

/** Sums over unproven positions, each seen by the side that is said to lead. */
typedef struct {
    int64_t promised; /**< The estimates. */
    int64_t scored;   /**< The results, on the same scale. */
} Leads;

/** Plays a few random moves, and then the engine's up to a proof. */
static void play_game(TttEngine *engine, TttRules rules, TttRandom *random, Leads *leads) {
    TttBoard board = board_after(rules, "");
    TttVerdict verdict = {0};
    int x_leads = 0;
    while (verdict.value == TTT_UNKNOWN && board.status == TTT_PLAYING) {
        const TttCellList legal = ttt_board_legal_moves(&board);
        const TttLimits limits = within_nodes(NODES, ttt_random_next(random));
        const TttJudgement judgement =
            board.move_count < RANDOM_MOVES
                ? (TttJudgement){.best = legal.cells[ttt_random_below(random, legal.count)]}
                : ttt_engine_judge(engine, &board, &limits);
        verdict = judgement.verdict;
        verdict.estimate *= board.turn == TTT_X ? 1 : -1;
        if (verdict.value == TTT_UNKNOWN && board.move_count >= RANDOM_MOVES) {
            leads->promised += abs(verdict.estimate);
            x_leads += (verdict.estimate > 0) - (verdict.estimate < 0);
        }
        ttt_board_play(&board, judgement.best);
    }
    leads->scored += verdict.value != TTT_UNKNOWN ? x_leads * verdict.estimate : 0;
}

/** Returns what the leader gained over an even score, in per cent of what was promised. */
static int64_t kept_percent(TttEngine *engine, TttRules rules, int games) {
    TttRandom random = {1};
    Leads leads = {0};
    for (int game = 0; game < games; game++) {
        play_game(engine, rules, &random, &leads);
    }
    return leads.promised > 0 ? leads.scored * TTT_PERCENT / leads.promised : 0;
}

TEST(a_lead_in_misere_is_worth_what_is_said) {
    const TttRules boards[] = {{6, 6, 3, .game = TTT_GAME_MISERE},
                               {6, 6, 4, .game = TTT_GAME_MISERE}};
    for (int index = 0; index < TTT_COUNT(boards); index++) {
        assert_in_range(kept_percent(*state, boards[index], 100), LEAST_KEPT, MOST_KEPT);
    }
}

TEST(a_lead_in_four_in_a_row_is_worth_what_is_said) {
    assert_in_range(kept_percent(*state, (TttRules){7, 6, 4, .game = TTT_GAME_GRAVITY}, 300),
                    LEAST_KEPT, MOST_KEPT);
}

TEST(on_a_crowded_board_a_small_lead_counts_for_less_and_nothing_else_changes) {
    TttBoard board = board_after(rules_of(15, 15, 5), "");
    const TttBoard empty = board;
    for (int cell = 0; cell < 3 * 15; cell++) {
        ttt_board_place(&board, cell, cell % 2 == 0 ? TTT_X : TTT_O);
    }
    int last = -TTT_CERTAIN;
    for (int estimate = 1 - TTT_CERTAIN; estimate < TTT_CERTAIN; estimate++) {
        const TttVerdict raw = {.estimate = estimate};
        const int crowded = ttt_chance_calibrate(&board, raw).estimate;
        assert_int_equal(ttt_chance_calibrate(&empty, raw).estimate, estimate);
        assert_true(crowded >= last && abs(crowded) <= abs(estimate));
        assert_true(abs(estimate) < 100 || abs(estimate) > 400 ||
                    3 * abs(crowded) < 2 * abs(estimate));
        last = crowded;
    }
    assert_true(last > 990);
    assert_int_equal(ttt_chance_calibrate(&board, ttt_verdict_proven(TTT_WIN, 5)).estimate,
                     TTT_CERTAIN);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        ENGINE_TEST(a_lead_in_misere_is_worth_what_is_said),
        ENGINE_TEST(a_lead_in_four_in_a_row_is_worth_what_is_said),
        cmocka_unit_test(on_a_crowded_board_a_small_lead_counts_for_less_and_nothing_else_changes),
    };
    return RUN_TESTS(tests);
}
