/* The k-in-a-row method as the engine's top level calls it: solver and search together. */
#include "games.h"

#include "method.h"
#include "ttt/core/setup.h"

/** Asks for the best of the allowed moves, as if its time were over already if `is_late`. */
static TttJudgement ask(void *mnk, const TttBoard *board, TttLimits limits, const bool *allowed,
                        bool is_late) {
    TttCall call = {.board = board, .limits = &limits, .budget = ttt_budget_start(&limits)};
    call.random.state = limits.seed;
    call.budget.deadline_us = is_late ? 0 : call.budget.deadline_us;
    return TTT_MNK_METHOD.search(mnk, &call, allowed, (TttEffort){UINT64_MAX, UINT64_MAX});
}

TEST(a_claimed_win_is_won_though_the_engine_is_held_up) {
    const TttRules boards[] = {rules_of(6, 5, 4), rules_of(7, 6, 4), rules_of(15, 15, 5)};
    void *players[] = {TTT_MNK_METHOD.create(TTT_DEFAULT_MEMORY),
                       TTT_MNK_METHOD.create(TTT_DEFAULT_MEMORY)};
    for (int game = 0; game < 24; game++) {
        TttBoard board = board_after(boards[game % 3], "");
        int deadline = 0;
        while (board.status == TTT_PLAYING) {
            const bool is_late = board.turn == TTT_X && deadline > 0;
            const TttLimits limits = {.nodes = board.turn == TTT_X ? 10000 : 300, .seed = game};
            const TttJudgement judgement =
                ask(players[board.turn], &board, is_late ? (TttLimits){.time_ms = 1} : limits, NULL,
                    is_late);
            if (board.turn == TTT_X && deadline == 0 && judgement.verdict.value == TTT_WIN) {
                deadline = board.move_count + judgement.verdict.plies;
            }
            ttt_board_play(&board, judgement.best);
        }
        assert_int_equal(board.status, TTT_X_WON);
        assert_in_range(board.move_count, 1, deadline);
    }
    TTT_MNK_METHOD.destroy(players[TTT_X]);
    TTT_MNK_METHOD.destroy(players[TTT_O]);
}

TEST(the_best_allowed_move_has_the_value_that_it_has_among_all_moves) {
    TttRandom random = {1};
    void *mnk = TTT_MNK_METHOD.create(TTT_DEFAULT_MEMORY);
    TttEngine *engine = ttt_engine_create(TTT_DEFAULT_MEMORY);
    const TttLimits limits = {.nodes = 1000000};
    for (int game = 0; game < 80; game++) {
        const TttBoard board = random_board(random_rules(&random, 4, 4), 4, &random);
        TttMoveValues values = {0};
        ttt_engine_judge_moves(engine, &board, &limits, &values, NULL, NULL);
        const int first = random_empty_cell(&board, &random);
        const int second = random_empty_cell(&board, &random);
        bool allowed[TTT_MAX_CELLS] = {false};
        allowed[first] = allowed[second] = true;
        const TttJudgement judgement = ask(mnk, &board, limits, allowed, false);
        const int rival = judgement.best == first ? second : first;
        assert_true(allowed[judgement.best]);
        assert_int_not_equal(judgement.verdict.value, TTT_UNKNOWN);
        assert_int_equal(judgement.verdict.value, values.of[judgement.best].value);
        assert_true(judgement.verdict.estimate >= values.of[rival].estimate);
    }
    ttt_engine_destroy(engine);
    TTT_MNK_METHOD.destroy(mnk);
}

TEST(a_second_line_leaves_out_the_best_move_and_reports_its_depth) {
    void *mnk = TTT_MNK_METHOD.create(TTT_DEFAULT_MEMORY);
    const TttBoard board = board_after(rules_of(15, 15, 5), "H8 I9 J10 G9");
    const TttLimits limits = {.depth = 5};
    const TttJudgement best = ask(mnk, &board, limits, NULL, false);
    bool allowed[TTT_MAX_CELLS] = {false};
    for (int cell = 0; cell < 15 * 15; cell++) {
        allowed[cell] = cell != best.best;
    }
    const TttJudgement second = ask(mnk, &board, limits, allowed, false);
    assert_int_not_equal(second.best, best.best);
    assert_true(ttt_board_can_play(&board, second.best));
    assert_int_equal(best.depth, 5);
    assert_int_equal(second.depth, 5);
    TTT_MNK_METHOD.destroy(mnk);
}

TEST(renju_moves_are_rated_by_proof_and_forbidden_ones_not_at_all) {
    TttEngine *engine = ttt_engine_create(TTT_DEFAULT_MEMORY);
    const TttRules renju = {.width = 15, .height = 15, .line = 5, .game = TTT_GAME_RENJU};
    // O threatens G7, whose block at H8 would be a double three.
    const TttBoard board = board_after(renju, "F8 D4 G8 E5 H9 F6 H10 A15 C3 O1");
    TttMoveValues values = {0};
    ttt_engine_judge_moves(engine, &board, &(TttLimits){.nodes = 50000}, &values, NULL, NULL);
    assert_false(values.is_rated[ttt_rules_cell_at(renju, 7, 7)]);
    assert_int_equal(values.of[0].value, TTT_LOSS);
    assert_int_equal(values.of[0].plies, 4);
    assert_int_not_equal(values.of[ttt_rules_cell_at(renju, 6, 6)].value, TTT_LOSS);
    ttt_engine_destroy(engine);
}

TEST(set_up_marks_are_judged_as_the_same_marks_played) {
    TttRandom random = {2};
    void *mnk = TTT_MNK_METHOD.create(TTT_DEFAULT_MEMORY);
    const TttLimits limits = {.nodes = 1000000};
    for (int game = 0; game < 60; game++) {
        const TttBoard played = random_board(random_rules(&random, 5, 4), 7, &random);
        TttBoard set_up = {0};
        TttText why = {0};
        assert_true(ttt_setup_board(&set_up, played.rules, played.cells, played.turn, &why));
        const TttVerdict expected = ask(mnk, &played, limits, NULL, false).verdict;
        const TttVerdict found = ask(mnk, &set_up, limits, NULL, false).verdict;
        assert_int_not_equal(found.value, TTT_UNKNOWN);
        assert_int_equal(found.value, expected.value);
        assert_int_equal(found.plies, expected.plies);
    }
    TTT_MNK_METHOD.destroy(mnk);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_claimed_win_is_won_though_the_engine_is_held_up),
        cmocka_unit_test(the_best_allowed_move_has_the_value_that_it_has_among_all_moves),
        cmocka_unit_test(a_second_line_leaves_out_the_best_move_and_reports_its_depth),
        cmocka_unit_test(renju_moves_are_rated_by_proof_and_forbidden_ones_not_at_all),
        cmocka_unit_test(set_up_marks_are_judged_as_the_same_marks_played),
    };
    return RUN_TESTS(tests);
}
