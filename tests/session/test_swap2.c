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

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_choice_gives_the_right_player_the_move),
        cmocka_unit_test(undo_and_redo_step_through_the_choices),
        cmocka_unit_test(the_computer_opens_and_chooses_and_undo_returns_to_the_person),
    };
    return RUN_TESTS(tests);
}
