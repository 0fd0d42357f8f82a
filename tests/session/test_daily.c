/* The daily puzzle: its dates, its tries and hints, the run of days, and the count of puzzles. */
#include "desk.h"

#include <time.h>

#include "ttt/coach/puzzle.h"
#include "ttt/session/launch.h"

/** 10 February 2020. It is Vanishing, which C3 and then B2 win, and C1 does not. */
enum { DAY = 18302, HOUR = 3600, DAY_SECONDS = 24 * HOUR };

/** Starts a day's puzzle, and waits for it. */
static void open_day(TttSession *session, TttDay day, const char *name) {
    ttt_session_start_daily(session, day, name);
    settle(session);
}

/** Plays a move, and lets the computer reply. */
static void try_move(TttSession *session, const char *move) {
    enter(session, move);
    let_computer_move(session);
}

/** Solves the puzzle on the board by its hints. */
static void follow_hints(TttSession *session) {
    while (now(session).phase == TTT_PHASE_MOVE) {
        follow_hint(session);
        settle(session);
        play_plan(session);
    }
    assert_int_equal(now(session).exercise.state, TTT_EXERCISE_SOLVED);
}

TEST(every_date_is_written_as_it_is_read) {
    TttDay day = 0;
    for (TttDay wanted = 0; wanted < 60000; wanted += 5) {
        const time_t noon = (time_t)wanted * DAY_SECONDS + DAY_SECONDS / 2;
        char date[sizeof "2000-02-29"] = "";
        assert_int_not_equal(strftime(date, sizeof date, "%Y-%m-%d", gmtime(&noon)), 0);
        assert_true(ttt_daily_parse(date, &day));
        assert_int_equal(day, wanted);
        assert_int_equal((ttt_daily_date(day).weekday + 1) % 7, gmtime(&noon)->tm_wday);
    }
    assert_string_equal(ttt_daily_date(11016).words.text, "29 February 2000");
    assert_string_equal(ttt_daily_date(47541).digits.text, "2100-03-01");
    assert_int_equal(ttt_daily_date(DAY).month_length, 29);
    const char *const wrong[] = {"2100-02-29", "2026-13-01", "2026-04-31", "2026-1-001",
                                 "1969-12-31", "26-01-01",   "2026-00-10", ""};
    for (int index = 0; index < TTT_COUNT(wrong); index++) {
        assert_false(ttt_daily_parse(wrong[index], &day));
    }
}

/** Moves to a zone whose clocks change at midnight. Returns whether the system follows its rule. */
static bool follows_zone_rules(void) {
    struct tm summer = {0};
    support_set_variable("TZ", "AAA0BBB,J41/0,J50/24");
    return ttt_system_local_time((int64_t)(DAY + 1) * DAY_SECONDS, &summer) &&
           summer.tm_hour == 1 && summer.tm_isdst > 0;
}

TEST(a_day_ends_at_midnight_whatever_daylight_saving_does) {
    const int64_t start = (int64_t)DAY * DAY_SECONDS;
    assert_int_equal(ttt_daily_local_time(start - 1).today, DAY - 1);
    assert_int_equal(ttt_daily_local_time(start - 1).seconds_left, 1);
    assert_int_equal(ttt_daily_local_time(start).today, DAY);
    assert_int_equal(ttt_daily_local_time(start).seconds_left, 23 * HOUR);
    assert_int_equal(ttt_daily_local_time(start + (int64_t)9 * DAY_SECONDS - HOUR).seconds_left,
                     25 * HOUR);
}

TEST(tries_and_hints_outlast_the_program_and_the_first_result_stands) {
    Desk desk = open_desk();
    open_day(desk.session, DAY, "Ada");
    assert_string_equal(now(desk.session).exercise.title.text, "10 February 2020");
    assert_true(order(desk.session, TTT_DO_HINT));
    try_move(desk.session, "C1");
    assert_true(order(desk.session, TTT_DO_UNDO));
    assert_true(order(desk.session, TTT_DO_REDO));
    settle(desk.session);
    assert_int_equal(now(desk.session).exercise.state, TTT_EXERCISE_WRONG);
    reopen_desk(&desk);
    open_day(desk.session, DAY, "Ada");
    assert_false(now(desk.session).is_triumph);
    follow_hints(desk.session);
    assert_true(now(desk.session).is_triumph);
    assert_null(now(desk.session).exercise.remark);
    open_day(desk.session, DAY, "Ada");
    try_move(desk.session, "C3");
    enter(desk.session, "B2");
    assert_contains(now(desk.session).exercise.remark, "first result stands");
    const TttDailyCard card = ttt_daily_card(desk.store, DAY, DAY);
    assert_string_equal(card.summary.text, "10 February 2020 · second try · 2 hints");
    assert_string_equal(card.tomorrow.text, "Tomorrow: Five in a row");
    assert_string_equal(card.share.text,
                        "Tic-Tac-Toe · 10 February 2020\n"
                        "Vanishing · Win in 2\nSolved · second try · 2 hints\n1 day running");
    assert_int_equal(ttt_store_count_puzzles(desk.store, NULL), 1);
    close_desk(&desk);
}

TEST(the_run_ends_today_or_yesterday_and_a_missed_day_mends_it) {
    Desk desk = open_desk();
    for (TttDay day = DAY - 140; day <= DAY + 2; day++) {
        ttt_store_solve_daily(desk.store, day, day == DAY - 3);
    }
    assert_int_equal(ttt_daily_card(desk.store, DAY, DAY).run, 3);
    assert_int_equal(ttt_daily_card(desk.store, DAY, DAY + 3).run, 5);
    assert_int_equal(ttt_daily_card(desk.store, DAY, DAY + 4).run, 0);
    assert_int_equal(ttt_daily_card(desk.store, DAY - 3, DAY).state, TTT_DAY_MISSED);
    ttt_store_solve_daily(desk.store, DAY - 3, false);
    assert_int_equal(ttt_daily_card(desk.store, DAY, DAY).run, 141);
    close_desk(&desk);
}

TEST(a_day_to_come_adds_nothing_now_or_later) {
    Desk desk = open_desk();
    // The games and the weekdays come round in 42 days, so this is a win in 2 in Vanishing too.
    const TttDay day = DAY + 42 * 5000;
    open_day(desk.session, day, "Ada");
    follow_hints(desk.session);
    assert_contains(now(desk.session).exercise.remark, "still to come");
    assert_int_equal(ttt_daily_card(desk.store, day, day - 1).run, 0);
    assert_int_equal(ttt_daily_card(desk.store, day, day).run, 0);
    assert_int_equal(ttt_daily_card(desk.store, day, day).state, TTT_DAY_OPEN);
    close_desk(&desk);
}

TEST(the_solver_is_the_named_person_or_else_the_remembered_one) {
    Desk desk = open_desk();
    TttLaunch launch = {.has_daily = true, .day = DAY};
    ttt_store_set_setting(desk.store, TTT_NAME_SETTING, "R2");
    ttt_session_launch(desk.session, &launch);
    assert_string_equal(ttt_session_person(desk.session).text, "Player");
    ttt_store_set_setting(desk.store, TTT_NAME_SETTING, "Zoë");
    ttt_session_launch(desk.session, &launch);
    assert_string_equal(ttt_session_person(desk.session).text, "Zoë");
    launch.name = (TttName){"Cy"};
    ttt_session_launch(desk.session, &launch);
    assert_string_equal(ttt_session_person(desk.session).text, "Cy");
    close_desk(&desk);
}

TEST(a_puzzle_that_is_solved_twice_counts_once) {
    Desk desk = open_desk();
    assert_contains(ttt_describe_solved(desk.store, ttt_rules_classic()).text, "No puzzle");
    ttt_session_start_puzzle(desk.session, ttt_rules_classic(), 1, "Ada");
    settle(desk.session);
    assert_string_equal(now(desk.session).exercise.title.text, "Puzzle");
    follow_hints(desk.session);
    assert_false(now(desk.session).is_triumph);
    assert_true(order(desk.session, TTT_DO_UNDO));
    follow_hints(desk.session);
    open_day(desk.session, DAY, "Ada");
    follow_hints(desk.session);
    assert_string_equal(ttt_describe_solved(desk.store, ttt_rules_classic()).text,
                        "Solved: 1 in Classic, 2 in all.");
    assert_string_equal(ttt_describe_solved(desk.store, rules_of(15, 15, 5)).text,
                        "Solved: 0 in Five in a row, 2 in all.");
    close_desk(&desk);
}

TEST(the_preview_is_the_puzzle_and_spares_its_search) {
    TttSession *session = classic_session(ADA_BO);
    const TttPuzzle puzzle = ttt_daily_puzzle(DAY, NULL);
    assert_null(ttt_session_preview_daily(session, DAY + 1));
    while (ttt_session_preview_daily(session, DAY) == NULL) {
        ttt_system_sleep_ms(1);
        ttt_session_advance(session, 0);
    }
    assert_int_equal(ttt_board_hash(ttt_session_preview_daily(session, DAY)),
                     ttt_board_hash(&puzzle.board));
    assert_int_equal(now(session).exercise.kind, TTT_NO_EXERCISE);
    ttt_session_start_daily(session, DAY, "Ada");
    assert_contains(now(session).exercise.comment.text, "Ada (X) can win in 2");
    ttt_session_destroy(session);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_date_is_written_as_it_is_read),
        ONLY_IF(follows_zone_rules(),
                cmocka_unit_test(a_day_ends_at_midnight_whatever_daylight_saving_does)),
        cmocka_unit_test(tries_and_hints_outlast_the_program_and_the_first_result_stands),
        cmocka_unit_test(the_run_ends_today_or_yesterday_and_a_missed_day_mends_it),
        cmocka_unit_test(a_day_to_come_adds_nothing_now_or_later),
        cmocka_unit_test(the_solver_is_the_named_person_or_else_the_remembered_one),
        cmocka_unit_test(a_puzzle_that_is_solved_twice_counts_once),
        cmocka_unit_test(the_preview_is_the_puzzle_and_spares_its_search),
    };
    return RUN_TESTS(tests);
}
