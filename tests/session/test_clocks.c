/* Clocks and ties at one device. The tests pass the time in. */
#include "desk.h"
#include "ttt/session/exchange.h"

/** Starts a game with a clock, at the time 0. */
static void start_timed(TttSession *session, TttRules rules, TttTimeControl control,
                        TttPlayer nought) {
    const TttPlayer players[] = {ttt_player_person("Ada"), nought};
    ttt_session_start(session, (TttConditions){.rules = rules, .control = control}, players);
    ttt_session_advance(session, 0);
}

/** Returns a desk at which Ada and Bo have ten seconds each, and gain one with a move. */
static Desk timed_desk(void) {
    const Desk desk = open_desk();
    start_timed(desk.session, ttt_rules_classic(), (TttTimeControl){10000, 1000},
                ttt_player_person("Bo"));
    return desk;
}

/** Fails the test unless the clocks stand so. */
static void assert_clocks(const TttSession *session, int cross_ms, int nought_ms, TttMark running) {
    const TttClockView clock = now(session).clock;
    assert_true(clock.is_on);
    assert_int_equal(clock.left_ms[TTT_X], cross_ms);
    assert_int_equal(clock.left_ms[TTT_O], nought_ms);
    assert_int_equal(clock.running, running);
}

TEST(the_player_to_move_is_charged_and_loses_when_nothing_is_left) {
    Desk desk = timed_desk();
    assert_int_equal(ttt_session_advance(desk.session, 3000), 10000);
    enter(desk.session, "B2");
    assert_int_equal(ttt_session_advance(desk.session, 12999), 13000);
    assert_clocks(desk.session, 8000, 1, TTT_O);
    assert_int_equal(ttt_session_advance(desk.session, 13000), TTT_NEVER);
    assert_string_equal(now(desk.session).last_move.text, "Bo ran out of time");
    assert_string_equal(now(desk.session).headline.text, "Ada wins");
    assert_score(desk.session, 1, 0, 0);
    assert_true(order(desk.session, TTT_DO_AGAIN));
    ttt_session_advance(desk.session, 99000);
    assert_clocks(desk.session, 10000, 10000, TTT_X);
    close_desk(&desk);
}

TEST(a_game_is_resumed_with_the_time_that_was_left) {
    Desk desk = timed_desk();
    enter(desk.session, "B2");
    ttt_session_advance(desk.session, 4000);
    reopen_desk(&desk);
    TttRecord record = {0};
    assert_true(ttt_launch_find_resumable(desk.store, &record));
    ttt_session_load(desk.session, &record, NULL);
    ttt_session_advance(desk.session, 500000);
    assert_clocks(desk.session, 11000, 6000, TTT_O);
    assert_int_equal(ttt_store_count_games(desk.store, TTT_ALL_GAMES, ""), 1);
    close_desk(&desk);
}

TEST(no_time_passes_while_the_board_is_out_of_sight) {
    Desk desk = timed_desk();
    enter(desk.session, "B2");
    ttt_session_hold_clock(desk.session, true);
    assert_int_equal(ttt_session_advance(desk.session, 60000), TTT_NEVER);
    ttt_session_hold_clock(desk.session, false);
    assert_non_null(ttt_session_open_study(desk.session));
    ttt_session_advance(desk.session, 120000);
    ttt_session_close_study(desk.session);
    assert_true(order(desk.session, TTT_DO_PAUSE));
    ttt_session_advance(desk.session, 120500);
    assert_clocks(desk.session, 11000, 9500, TTT_O);
    close_desk(&desk);
}

TEST(a_file_can_be_looked_at_and_its_clock_starts_with_the_next_move) {
    Desk desk = open_desk();
    assert_true(ttt_session_paste(desk.session, "(;SZ[3]TTCLOCK[1+0 5 7];B[bb])",
                                  (TttPositionContext){0}, NULL, &(TttText){0}));
    ttt_session_advance(desk.session, 0);
    ttt_session_advance(desk.session, 60000);
    assert_clocks(desk.session, 5000, 7000, TTT_EMPTY);
    enter(desk.session, "A1");
    ttt_session_advance(desk.session, 61000);
    assert_clocks(desk.session, 4000, 7000, TTT_X);
    close_desk(&desk);
}

TEST(the_computer_thinks_no_longer_than_it_can_afford_and_is_not_charged_for_its_pause) {
    // Without the clock, nothing would end this search.
    TttSession *session = ttt_session_create(&(TttSessionConfig){.is_paced = true});
    start_timed(session, rules_of(15, 15, 5), (TttTimeControl){900, 0},
                ttt_player_computer(TTT_BEST));
    enter(session, "H8");
    while (now(session).is_busy) {
        ttt_system_sleep_ms(1);
        ttt_session_advance(session, 0);
    }
    ttt_session_advance(session, 5000);
    assert_int_equal(ttt_session_game(session)->board.move_count, 2);
    assert_clocks(session, 900, 900, TTT_X);
    assert_false(allows(session, TTT_DO_TIE));
    ttt_session_destroy(session);
}

TEST(two_people_at_one_device_can_agree_on_a_tie) {
    TttSession *session = classic_session(ADA_BO);
    assert_false(allows(session, TTT_DO_ACCEPT));
    assert_true(order(session, TTT_DO_TIE) && now(session).is_asked);
    assert_string_equal(now(session).proposal_news.text, "Ada offers a tie.");
    assert_true(order(session, TTT_DO_DECLINE));
    assert_string_equal(now(session).proposal_news.text, "Bo declines the tie.");
    assert_false(allows(session, TTT_DO_TIE));
    enter(session, "B2");
    assert_true(order(session, TTT_DO_TIE) && order(session, TTT_DO_ACCEPT));
    assert_string_equal(now(session).headline.text, "Tie");
    assert_score(session, 0, 0, 1);
    assert_true(order(session, TTT_DO_UNDO));
    assert_moves(session, "B2");
    assert_score(session, 0, 0, 0);
    ttt_session_destroy(session);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_to_move_is_charged_and_loses_when_nothing_is_left),
        cmocka_unit_test(a_game_is_resumed_with_the_time_that_was_left),
        cmocka_unit_test(no_time_passes_while_the_board_is_out_of_sight),
        cmocka_unit_test(a_file_can_be_looked_at_and_its_clock_starts_with_the_next_move),
        cmocka_unit_test(
            the_computer_thinks_no_longer_than_it_can_afford_and_is_not_charged_for_its_pause),
        cmocka_unit_test(two_people_at_one_device_can_agree_on_a_tie),
    };
    return RUN_TESTS(tests);
}
