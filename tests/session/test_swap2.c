/* The Swap2 opening at the board: every branch, with undo, redo and resume in the middle. */
#include "desk.h"

/** Returns five in a row with Swap2. */
static TttRules swap2_rules(void) {
    TttRules rules = rules_of(15, 15, 5);
    rules.opening = TTT_OPENING_SWAP2;
    return rules;
}

/** Fails the test unless the session says these two things. */
static void assert_words(const TttSession *session, const char *last, const char *standing) {
    assert_string_equal(now(session).last_move.text, last);
    assert_string_equal(now(session).headline.text, standing);
}

TEST(each_choice_gives_the_right_player_the_move) {
    const struct {
        const char *entries;
        const char *last;
        const char *standing;
        TttMark first_seat;
    } cases[] = {
        {"H8 I9", "Ada played I9", "Ada (X) to move", TTT_X},
        {"H8 I9 J8", "Ada played J8", "Bo to choose", TTT_X},
        {"H8 I9 J8 x", "Bo took X", "Ada (O) to move", TTT_O},
        {"H8 I9 J8 x A1", "Ada played A1", "Bo (X) to move", TTT_O},
        {"H8 I9 J8 O", "Bo took O", "Bo (O) to move", TTT_X},
        {"H8 I9 J8 3 A1 B2", "Bo played B2", "Ada to choose", TTT_X},
        {"H8 I9 J8 two A1 B2 x", "Ada took X", "Bo (O) to move", TTT_X},
        {"H8 I9 J8 two A1 B2 o", "Ada took O", "Ada (O) to move", TTT_O},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        Desk desk = open_desk();
        TttRecord record = {0};
        start(desk.session, swap2_rules(), ADA_BO);
        enter(desk.session, cases[index].entries);
        assert_words(desk.session, cases[index].last, cases[index].standing);
        reopen_desk(&desk);
        assert_true(ttt_launch_find_resumable(desk.store, &record));
        ttt_session_load(desk.session, &record, NULL);
        assert_words(desk.session, cases[index].last, cases[index].standing);
        assert_int_equal(ttt_series_mark(now(desk.session).series, 0), cases[index].first_seat);
        assert_true(order(desk.session, TTT_DO_RESIGN));
        assert_true(order(desk.session, TTT_DO_AGAIN));
        assert_words(desk.session, "", "Bo (X) to move");
        close_desk(&desk);
    }
}

TEST(undo_and_redo_step_through_the_choices) {
    TttSession *session = sit_down((TttSessionConfig){0}, swap2_rules(), ADA_BO);
    enter(session, "H8 I9 J8");
    assert_refused(session, "A1", "Choose a side");
    enter(session, "two A1 B2");
    assert_refused(session, "two", "Choose a side");
    assert_int_equal(now(session).choice_count, 2);
    enter(session, "o C3");
    int steps = 0;
    while (order(session, TTT_DO_UNDO)) {
        steps++;
    }
    assert_int_equal(steps, 8);
    assert_words(session, "", "Ada (X) to move");
    while (order(session, TTT_DO_REDO)) {
        steps--;
    }
    assert_int_equal(steps, 0);
    assert_words(session, "Ada played C3", "Bo (X) to move");
    ttt_session_destroy(session);
}

TEST(the_computer_opens_and_chooses_and_undo_returns_to_the_person) {
    const TttSessionConfig config = {.limits = {.nodes = 2000}};
    TttSession *session = sit_down(config, swap2_rules(), COMPUTER_BO);
    while (now(session).phase == TTT_PHASE_THINKING) {
        let_computer_move(session);
    }
    assert_int_equal(now(session).choice_count, 3);
    assert_false(allows(session, TTT_DO_UNDO));
    enter(session, "x");
    let_computer_move(session);
    assert_string_equal(now(session).headline.text, "Bo (X) to move");
    assert_true(order(session, TTT_DO_UNDO));
    assert_string_equal(now(session).headline.text, "Bo to choose");
    start(session, swap2_rules(), ADA_COMPUTER);
    enter(session, "H8 A1 I8");
    assert_refused(session, "x", "computer's turn");
    let_computer_move(session);
    assert_words(session, "Computer took X", "Ada (O) to move");
    ttt_session_destroy(session);
}

/** Lets the computer act until the person is to. */
static void await_turn(TttSession *session) {
    while (now(session).phase == TTT_PHASE_THINKING) {
        let_computer_move(session);
    }
}

/** Fails the test unless this is said of the computer's choice. */
static void assert_news(const TttSession *session, const char *news) {
    const TttSituation situation = now(session);
    assert_string_equal(situation.opening_news.text, news);
}

TEST(the_computers_choice_is_announced_until_the_person_acts) {
    TttSession *session =
        sit_down((TttSessionConfig){.limits.nodes = 2000}, swap2_rules(), ADA_COMPUTER);
    enter(session, "A1 H8 O15");
    assert_news(session, "");
    await_turn(session);
    assert_int_equal(ttt_session_game(session)->board.move_count, 4);
    assert_news(session, "Computer takes O, so you play X.");
    enter(session, "A15");
    assert_news(session, "");
    assert_true(order(session, TTT_DO_UNDO));
    assert_news(session, "Computer takes O, so you play X.");
    assert_true(order(session, TTT_DO_UNDO));
    assert_news(session, "");
    start(session, swap2_rules(), ADA_COMPUTER);
    enter(session, "H8 A1 I8");
    await_turn(session);
    assert_news(session, "Computer takes X, so you play O.");
    enter(session, "A15");
    assert_news(session, "");
    start(session, swap2_rules(), ADA_BO);
    enter(session, "H8 A1 I8 x");
    assert_news(session, "");
    ttt_session_destroy(session);
}

TEST(two_more_marks_and_the_choice_after_them_are_announced_too) {
    TttSession *session =
        sit_down((TttSessionConfig){.limits.nodes = 2000}, swap2_rules(), COMPUTER_BO);
    await_turn(session);
    enter(session, "two A1");
    assert_news(session, "");
    follow_hint(session);
    await_turn(session);
    const bool has_cross = ttt_player_has_level(&ttt_session_game(session)->players[TTT_X]);
    assert_news(session, has_cross ? "Computer takes X, so you play O."
                                   : "Computer takes O, so you play X.");
    const TttRecord added = {.board = board_after(swap2_rules(), "H8 I9 J8 A1 B2"),
                             .swap2.after_three = TTT_SWAP2_ADD_TWO,
                             .players = {ttt_player_person("Ada"), ttt_player_computer(TTT_BEST)}};
    ttt_session_load(session, &added, NULL);
    assert_news(session, "Computer places two more marks, so you choose a side.");
    enter(session, "x");
    assert_news(session, "");
    ttt_session_destroy(session);
}

TEST(hints_place_the_marks_and_choose_the_side) {
    TttSession *session = sit_down((TttSessionConfig){.limits.nodes = 2000}, swap2_rules(), ADA_BO);
    for (int marks = 0; marks < TTT_SWAP2_FIRST_MARKS; marks++) {
        follow_hint(session);
    }
    assert_int_equal(now(session).phase, TTT_PHASE_CHOICE);
    start(session, swap2_rules(), ADA_BO);
    enter(session, "H8 A1 I8");
    assert_true(order(session, TTT_DO_HINT));
    settle(session);
    assert_int_equal(now(session).advice.hint->cell, TTT_NO_CELL);
    assert_int_equal(now(session).advice.hint->choice, TTT_SWAP2_TAKE_X);
    ttt_session_destroy(session);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_choice_gives_the_right_player_the_move),
        cmocka_unit_test(undo_and_redo_step_through_the_choices),
        cmocka_unit_test(the_computer_opens_and_chooses_and_undo_returns_to_the_person),
        cmocka_unit_test(the_computers_choice_is_announced_until_the_person_acts),
        cmocka_unit_test(two_more_marks_and_the_choice_after_them_are_announced_too),
        cmocka_unit_test(hints_place_the_marks_and_choose_the_side),
    };
    return RUN_TESTS(tests);
}
