/* The daily puzzle on the screens: its card, its result, the calendar, and the count in Puzzles. */
#include "harness.h"

#include <time.h>

#include "app.h"

/** 10 February 2020. It is Vanishing, which C3 and then B2 win. */
enum { DAY = 18302, HOUR = 3600, DAY_SECONDS = 24 * HOUR };

#define WON "Ada played B2. Ada wins"

/** Sets the time zone so that the day, a number of days from UTC's, has so many seconds left. */
static void set_clock(int days_ahead, int seconds_left) {
    const int east =
        (days_ahead + 1) * DAY_SECONDS - seconds_left - (int)(time(NULL) % DAY_SECONDS);
    const int size = east < 0 ? -east : east;
    const TttText zone = ttt_text("AAA%c%d:%02d:%02d", east < 0 ? '+' : '-', size / HOUR,
                                  size % HOUR / 60, size % 60);
    support_set_variable("TZ", zone.text);
}

/** Tells whether the system follows a zone that is set while the program runs. */
static bool follows_zones(void) {
    set_clock(0, 7 * HOUR);
    const int first = ttt_daily_local_time(time(NULL)).seconds_left;
    set_clock(0, 12 * HOUR);
    return ttt_daily_local_time(time(NULL)).seconds_left - first > 4 * HOUR;
}

/** Returns the screens just after Ada's move that solves DAY. */
static Harness *solve_day(void) {
    TttLaunch launch = launch_plain();
    launch.has_daily = true;
    launch.day = DAY;
    launch.name = (TttName){"Ada"};
    launch.speak = true;
    Harness *harness = harness_open(launch);
    wait_for(harness, "to move");
    enter_words(harness, "c3");
    wait_for(harness, "Computer played");
    enter_words(harness, "b2");
    return harness;
}

/** Returns the screens once its result has come up, and has come to rest. */
static Harness *open_result(void) {
    Harness *harness = solve_day();
    pass_time(harness, 1500);
    pass_time(harness, 4000);
    return harness;
}

/** Opens the calendar from Puzzles. */
static void open_calendar(Harness *harness) {
    press(harness, TTT_KEY_F10);
    click_text(harness, "Puzzles");
    click_text(harness, "Missed days");
}

TEST(the_result_comes_up_after_a_moment_and_enter_shares_it) {
    Harness *harness = solve_day();
    assert_int_equal(harness->sounds[TTT_SOUND_TRIUMPH], 1);
    assert_int_equal(app_screen(harness->ui), SCREEN_PLAY);
    pass_time(harness, 1500);
    assert_title(harness, WON);
    assert_shows(harness, "Solved! 10 February 2020 · first try · no hint");
    assert_contains(harness->spoken.text,
                    "first try · no hint. Solve today’s puzzle to start a run");
    press(harness, TTT_KEY_ENTER);
    assert_string_equal(harness->clipboard.text,
                        "Tic-Tac-Toe · 10 February 2020\n"
                        "Vanishing · Win in 2\nSolved · first try · no hint");
    assert_shows(harness, "Copied to the clipboard");
    press(harness, TTT_KEY_ESCAPE);
    pass_time(harness, 5000);
    assert_int_equal(app_screen(harness->ui), SCREEN_PLAY);
    click_text(harness, "Result");
    press_ctrl(harness, 'z');
    assert_int_equal(app_screen(harness->ui), SCREEN_PLAY);
    harness_close(harness);
}

TEST(a_typed_yes_gives_another_puzzle_even_if_the_result_comes_between) {
    Harness *harness = solve_day();
    type_text(harness, "y");
    pass_time(harness, 1500);
    assert_shows(harness, "y Another puzzle?");
    press(harness, TTT_KEY_ENTER);
    wait_for(harness, "to move");
    assert_false(harness->ui->situation.exercise.is_daily);
    assert_string_equal(harness->clipboard.text, "");
    harness_close(harness);
}

TEST(a_typed_no_leaves_and_anything_else_is_explained) {
    Harness *harness = open_result();
    enter_words(harness, "maybe");
    assert_shows(harness, "Type y for yes");
    assert_title(harness, WON);
    enter_words(harness, "n");
    assert_title(harness, "New game");
    click_text(harness, "Puzzles");
    assert_shows(harness, "Solved: 0 in Classic, 1 in all.");
    click_text(harness, "Vanishing");
    assert_shows(harness, "Solved: 1 in Vanishing, 1 in all.");
    harness_close(harness);
}

TEST(the_calendar_opens_a_missed_day_by_keyboard_for_the_same_person) {
    Harness *harness = open_result();
    const TttDay today = ttt_daily_today();
    press(harness, TTT_KEY_DOWN);
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "Missed days");
    press(harness, TTT_KEY_RIGHT);
    assert_int_equal(harness->ui->calendar.chosen, today);
    press(harness, TTT_KEY_UP);
    press(harness, TTT_KEY_LEFT);
    const TttDate date = ttt_daily_date(today - 8);
    assert_contains(harness->spoken.text,
                    ttt_text("%s, %s. Missed.", date.weekday_name, date.words.text).text);
    press(harness, TTT_KEY_ENTER);
    assert_string_equal(harness->ui->situation.exercise.title.text, date.words.text);
    assert_string_equal(ttt_session_person(harness->ui->session).text, "Ada");
    click_text(harness, "Back");
    assert_title(harness, "Missed days");
    assert_int_equal(harness->ui->calendar.chosen, today - 8);
    harness_close(harness);
}

TEST(the_calendar_turns_its_months_and_opens_a_day_that_is_pressed) {
    Harness *harness = harness_open(launch_plain());
    const TttDay today = ttt_daily_today();
    const TttDay month_end = today - ttt_daily_date(today).day_of_month;
    const TttDay tenth = month_end - ttt_daily_date(month_end).day_of_month + 10;
    ttt_store_solve_daily(harness->store, tenth + 1, false);
    open_calendar(harness);
    assert_false(shows(harness, "→"));
    click_text(harness, "←");
    assert_shows(harness, ttt_daily_date(tenth).month.text);
    assert_shows(harness, " 9 10 12 ");
    click_text(harness, "10");
    assert_shows(harness, ttt_daily_date(tenth).words.text);
    click_text(harness, "Solve");
    assert_int_equal(harness->ui->situation.exercise.day, tenth);
    harness_close(harness);
}

TEST(the_card_turns_over_at_midnight_with_one_timer) {
    const int days_ahead = time(NULL) % DAY_SECONDS < DAY_SECONDS / 2 ? -1 : 0;
    set_clock(days_ahead, HOUR);
    Harness *harness = harness_open(launch_plain());
    const TttDay today = ttt_daily_today();
    ttt_store_solve_daily(harness->store, today, false);
    assert_int_equal(harness->frame->next_update_ms, TTT_NEVER);
    press(harness, TTT_KEY_ENTER);
    assert_shows(harness, "1 day running Solve it again");
    const int64_t seconds = (harness->frame->next_update_ms - harness->now_ms) / TTT_MS_PER_SECOND;
    assert_in_range(seconds, HOUR - 60, HOUR);
    set_clock(days_ahead + 1, 23 * HOUR);
    pass_time(harness, 0);
    assert_shows(harness, ttt_daily_card(harness->store, today + 1, today + 1).task.text);
    assert_false(shows(harness, "Solve it again"));
    click_text(harness, "Solve");
    assert_int_equal(harness->ui->situation.exercise.day, today + 1);
    harness_close(harness);
    set_clock(0, 12 * HOUR);
}

/** Fails unless every control lies in the window and suits a finger, at each size. */
static void assert_fits(Harness *harness) {
    static const int sizes[][2] = {{360, 640}, {640, 360}, {960, 720}, {1920, 1080}};
    const Gui *gui = &harness->ui->gui;
    for (int size = 0; size < TTT_COUNT(sizes); size++) {
        resize(harness, sizes[size][0], sizes[size][1]);
        assert_false(shows(harness, "…"));
        for (int index = 0; index < gui->focus.count; index++) {
            const TttRect place = gui->focus.places[index];
            const TttRect seen = rect_overlap(place, gui->window);
            assert_true(place.height >= CONTROL_HEIGHT && seen.height > place.height - HAIRLINE &&
                        seen.width > place.width - HAIRLINE);
        }
    }
}

TEST(each_screen_fits_every_size) {
    Harness *harness = open_result();
    assert_fits(harness);
    click_text(harness, "More puzzles");
    assert_fits(harness);
    click_text(harness, "Missed days");
    assert_fits(harness);
    harness_close(harness);
}

/** Runs the tests. Asking about zones leaves the clock at noon, far from a change of day. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_result_comes_up_after_a_moment_and_enter_shares_it),
        cmocka_unit_test(a_typed_yes_gives_another_puzzle_even_if_the_result_comes_between),
        cmocka_unit_test(a_typed_no_leaves_and_anything_else_is_explained),
        cmocka_unit_test(the_calendar_opens_a_missed_day_by_keyboard_for_the_same_person),
        cmocka_unit_test(the_calendar_turns_its_months_and_opens_a_day_that_is_pressed),
        ONLY_IF(follows_zones(), cmocka_unit_test(the_card_turns_over_at_midnight_with_one_timer)),
        cmocka_unit_test(each_screen_fits_every_size),
    };
    return RUN_TESTS(tests);
}
