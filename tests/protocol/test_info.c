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
    ttt_info_spend(&info, 90);
    ttt_info_reset_clock(&info);
    assert_in_range(ttt_info_limits(&info).time_ms, 900, 1000);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_node_limit_is_not_cut_off_by_the_default_time),
        cmocka_unit_test(a_negative_limit_is_none),
        cmocka_unit_test(a_start_keeps_a_fresh_time_left_but_not_the_last_games),
    };
    return RUN_TESTS(tests);
}
