/* The generic search keeps to its limits, on every size of board. */
#include "trial.h"

static const TttRules BOARDS[] = {
    {.width = 7, .height = 6, .line = 4, .game = TTT_GAME_GRAVITY},
    {.width = 10, .height = 9, .line = 5, .game = TTT_GAME_GRAVITY},
    {.width = 3, .height = 26, .line = 4, .game = TTT_GAME_GRAVITY},
    {.width = 26, .height = 26, .line = 4, .game = TTT_GAME_GRAVITY},
    {.width = 5, .height = 5, .line = 4, .game = TTT_GAME_MISERE},
    {.width = 26, .height = 26, .line = 5, .game = TTT_GAME_MISERE},
};

TEST(a_search_limited_by_nodes_repeats_whatever_came_before) {
    TttRandom random = {5};
    for (int i = 0; i < TTT_COUNT(BOARDS); i++) {
        const Trial trial = trial_start(BOARDS[i].game);
        const TttBoard board = trial_random_board(BOARDS[i], 4, &random);
        const TttJudgement first = trial_search(trial, &board, (TttLimits){.nodes = 5000}, NULL);
        trial_search(trial, &board, (TttLimits){.time_ms = 20}, NULL);
        const TttJudgement again = trial_search(trial, &board, (TttLimits){.nodes = 5000}, NULL);
        assert_int_equal(again.nodes, first.nodes);
        assert_int_equal(again.verdict.estimate, first.verdict.estimate);
        assert_memory_equal(again.variation, first.variation, sizeof first.variation);
        trial_end(trial);
    }
}

TEST(a_depth_limit_is_reached_and_not_passed) {
    for (int i = 0; i < TTT_COUNT(BOARDS); i++) {
        const Trial trial = trial_start(BOARDS[i].game);
        const TttBoard board = board_after(BOARDS[i], "");
        const TttJudgement judgement = trial_search(trial, &board, (TttLimits){.depth = 2}, NULL);
        assert_int_equal(judgement.depth, 2);
        assert_int_equal(judgement.verdict.value, TTT_UNKNOWN);
        trial_end(trial);
    }
}

TEST(a_stopped_search_still_moves_and_spends_nothing) {
    const atomic_bool stop = true;
    for (int i = 0; i < TTT_COUNT(BOARDS); i++) {
        const Trial trial = trial_start(BOARDS[i].game);
        const TttBoard board = board_after(BOARDS[i], "");
        assert_int_equal(trial_search(trial, &board, (TttLimits){.stop = &stop}, NULL).nodes, 0);
        assert_int_equal(trial_rate(trial, &board, (TttLimits){.stop = &stop}).nodes, 0);
        trial_end(trial);
    }
}

TEST(a_tiny_table_changes_no_value) {
    Trial trial = trial_start(TTT_GAME_GRAVITY);
    trial_end(trial);
    trial.state = trial.method->create(1);
    const TttBoard board = board_after(game_rules(TTT_GAME_GRAVITY, 4, 3, 3), "");
    trial_check_positions(trial, &board, 100);
    trial_end(trial);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_limited_by_nodes_repeats_whatever_came_before),
        cmocka_unit_test(a_depth_limit_is_reached_and_not_passed),
        cmocka_unit_test(a_stopped_search_still_moves_and_spends_nothing),
        cmocka_unit_test(a_tiny_table_changes_no_value),
    };
    return RUN_TESTS(tests);
}
