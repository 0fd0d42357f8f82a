/* Clocks at one device. */
#include "harness.h"

/** Starts a game between Ada and Bo, with a minute each and speech on. */
static Harness *open_timed_game(void) {
    TttLaunch launch = launch_game(ttt_rules_classic(), "Ada", "Bo");
    launch.control.base_ms = 60000;
    launch.speak = true;
    return harness_open(launch);
}

/** Returns how long the screens will sleep. */
static int64_t sleep_of(const Harness *harness) {
    return harness->frame->next_update_ms - harness->now_ms;
}

TEST(a_clock_is_chosen_in_the_options_and_remembered) {
    Harness *harness = harness_open(launch_plain());
    press(harness, TTT_KEY_ENTER);
    click_text(harness, "Options");
    click_text(harness, "3+2");
    click_text(harness, "Done");
    click_text(harness, "Start");
    assert_shows(harness, "3:00");
    harness_restart(harness, launch_plain());
    press(harness, TTT_KEY_ENTER);
    assert_shows(harness, "3 minutes each, and 2 seconds a move");
    click_text(harness, "Options");
    click_text(harness, "No clock");
    click_text(harness, "Done");
    click_text(harness, "Start");
    assert_int_equal(harness->frame->next_update_ms, TTT_NEVER);
    harness_restart(harness, launch_plain());
    press(harness, TTT_KEY_ENTER);
    assert_false(shows(harness, "minutes each"));
    harness_close(harness);
}

TEST(the_command_lines_clock_stays_among_the_choices) {
    TttLaunch launch = launch_plain();
    launch.control = (TttTimeControl){30000, 1000};
    Harness *harness = harness_open(launch);
    press(harness, TTT_KEY_ENTER);
    click_text(harness, "Options");
    click_text(harness, "1+0");
    click_text(harness, "0.5+1");
    assert_shows(harness, "30 seconds each, and 1 second a move");
    harness_close(harness);
}

TEST(the_window_wakes_only_when_a_face_changes) {
    Harness *harness = open_timed_game();
    pass_time(harness, 300);
    assert_int_equal(sleep_of(harness), 700);
    pass_time(harness, 700);
    assert_shows(harness, "0:59");
    assert_int_equal(sleep_of(harness), 1000);
    harness_close(harness);
}

TEST(a_move_is_charged_up_to_its_own_moment) {
    Harness *harness = open_timed_game();
    type_text(harness, "b2");
    harness->now_ms += 7000;
    press(harness, TTT_KEY_ENTER);
    press_ctrl(harness, 'k');
    assert_contains(harness->spoken.text, "Ada has 0:53 left. Bo has 1:00 left.");
    harness_close(harness);
}

TEST(the_clock_stops_while_the_board_is_out_of_sight) {
    Harness *harness = open_timed_game();
    pass_time(harness, 2000);
    press(harness, TTT_KEY_F10);
    assert_int_equal(harness->frame->next_update_ms, TTT_NEVER);
    harness->now_ms += 100000;
    press(harness, TTT_KEY_ESCAPE);
    harness->viewport.is_visible = false;
    pass_time(harness, 1000);
    harness->viewport.is_visible = true;
    pass_time(harness, 100000);
    assert_shows(harness, "0:57");
    assert_int_equal(sleep_of(harness), 1000);
    harness_close(harness);
}

TEST(low_time_is_marked_and_spoken_once_and_then_the_game_is_lost) {
    Harness *harness = open_timed_game();
    harness->spoken = (TttText){0};
    for (int second = 0; second < 59; second++) {
        pass_time(harness, 1000);
    }
    assert_string_equal(harness->spoken.text, "|Ada has 0:10 left.");
    assert_shows(harness, "0:01!");
    pass_time(harness, 1000);
    assert_title(harness, "Ada ran out of time. Bo wins");
    resize(harness, 360, 640);
    assert_shows(harness, "Ada ran out of time.");
    harness_close(harness);
}

TEST(a_screen_reader_finds_the_time_on_the_players_card) {
    Harness *harness = open_timed_game();
    TttLaunch launch = launch_game(ttt_rules_classic(), "Ada", "Computer");
    launch.control.base_ms = 60000;
    harness->browser = &HARNESS_BROWSER;
    harness_restart(harness, launch);
    pass_time(harness, 4000);
    assert_int_equal(node_named(harness, "Ada (X): 0, 0:56")->role, TTT_ROLE_SUMMARY);
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clock_is_chosen_in_the_options_and_remembered),
        cmocka_unit_test(the_command_lines_clock_stays_among_the_choices),
        cmocka_unit_test(the_window_wakes_only_when_a_face_changes),
        cmocka_unit_test(a_move_is_charged_up_to_its_own_moment),
        cmocka_unit_test(the_clock_stops_while_the_board_is_out_of_sight),
        cmocka_unit_test(low_time_is_marked_and_spoken_once_and_then_the_game_is_lost),
        cmocka_unit_test(a_screen_reader_finds_the_time_on_the_players_card),
    };
    return RUN_TESTS(tests);
}
