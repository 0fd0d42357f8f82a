/* The limits that follow from what a manager has said. */
#include "support.h"

#include "../../src/protocol/info.h"

TEST(a_node_limit_is_not_cut_off_by_the_default_time) {
    TttInfo info = ttt_info_defaults();
    assert_in_range(ttt_info_limits(&info).time_ms, 900, 1000);
    ttt_info_set(&info, "time_left", "2147483647");
    ttt_info_set(&info, "MAX_NODE", "50000000");
    assert_true(ttt_info_limits(&info).time_ms > 24 * 3600 * 1000);
    ttt_info_set(&info, "timeout_turn", "200");
    assert_in_range(ttt_info_limits(&info).time_ms, 180, 200);
}

TEST(a_negative_limit_is_none) {
    TttInfo info = ttt_info_defaults();
    TttText why = {0};
    ttt_info_set(&info, "max_node", "-1");
    ttt_info_set(&info, "max_depth", "-1");
    assert_true(ttt_info_check(&info, &why));
    assert_int_equal(ttt_info_limits(&info).nodes, 0);
    assert_int_equal(ttt_info_limits(&info).depth, 0);
    assert_in_range(ttt_info_limits(&info).time_ms, 900, 1000);
}

TEST(a_start_keeps_a_fresh_time_left_but_not_the_last_games) {
    TttInfo info = ttt_info_defaults();
    ttt_info_set(&info, "time_left", "1200");
    ttt_info_reset_clock(&info);
    assert_in_range(ttt_info_limits(&info).time_ms, 90, 100);
    ttt_info_start_clock(&info);
    ttt_info_stop_clock(&info, 90);
    ttt_info_reset_clock(&info);
    assert_in_range(ttt_info_limits(&info).time_ms, 900, 1000);
}

TEST(a_time_left_that_comes_before_the_last_move_is_counted_is_not_charged_or_overwritten) {
    TttInfo info = ttt_info_defaults();
    ttt_info_set(&info, "timeout_match", "100000");
    ttt_info_start_clock(&info);
    ttt_info_set(&info, "time_left", "120");
    ttt_info_stop_clock(&info, 100);
    assert_int_equal(info.of[TTT_INFO_TIME_LEFT], 120);
    ttt_info_reset_clock(&info);
    ttt_info_set(&info, "timeout_match", "100000");
    assert_int_equal(info.of[TTT_INFO_TIME_LEFT], 120);
    assert_in_range(ttt_info_limits(&info).time_ms, 1, 10);
}

TEST(between_two_time_lefts_each_move_is_charged_once) {
    TttInfo info = ttt_info_defaults();
    ttt_info_set(&info, "time_left", "5000");
    for (int move = 1; move <= 3; move++) {
        ttt_info_start_clock(&info);
        ttt_info_set(&info, "timeout_match", "100000");
        ttt_info_set(&info, "time_left", "soon");
        ttt_info_stop_clock(&info, 400);
        assert_int_equal(info.of[TTT_INFO_TIME_LEFT], 5000 - move * 400);
    }
    ttt_info_reset_clock(&info);
    assert_int_equal(info.of[TTT_INFO_TIME_LEFT], 100000);
}

TEST(without_time_left_the_engine_keeps_the_clock) {
    TttInfo info = ttt_info_defaults();
    ttt_info_start_clock(&info);
    ttt_info_set(&info, "timeout_match", "3000");
    ttt_info_stop_clock(&info, 900);
    assert_int_equal(info.of[TTT_INFO_TIME_LEFT], 3000);
    ttt_info_start_clock(&info);
    ttt_info_set(&info, "timeout_match", "-3");
    ttt_info_stop_clock(&info, 250);
    assert_int_equal(info.of[TTT_INFO_TIME_LEFT], 2750);
}

TEST(for_yixin_board_minus_one_is_no_limit) {
    TttInfo info = ttt_info_defaults();
    TttText why = {0};
    info.is_yixin = true;
    ttt_info_set(&info, "timeout_turn", "-1");
    ttt_info_set(&info, "timeout_match", "-1");
    assert_true(ttt_info_check(&info, &why));
    assert_true(ttt_info_limits(&info).time_ms > 24 * 3600 * 1000);
    ttt_info_set(&info, "time_left", "-1");
    assert_int_equal(ttt_info_limits(&info).time_ms, 1);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_node_limit_is_not_cut_off_by_the_default_time),
        cmocka_unit_test(a_negative_limit_is_none),
        cmocka_unit_test(a_start_keeps_a_fresh_time_left_but_not_the_last_games),
        cmocka_unit_test(
            a_time_left_that_comes_before_the_last_move_is_counted_is_not_charged_or_overwritten),
        cmocka_unit_test(between_two_time_lefts_each_move_is_charged_once),
        cmocka_unit_test(without_time_left_the_engine_keeps_the_clock),
        cmocka_unit_test(for_yixin_board_minus_one_is_no_limit),
    };
    return RUN_TESTS(tests);
}
