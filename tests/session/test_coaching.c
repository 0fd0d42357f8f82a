#include "sitting.h"

/** Waits for the coach, and fails the test unless the exercise stands so, with these words. */
static void assert_exercise(TttSession *session, TttExerciseState state, const char *words) {
    ttt_session_wait(session);
    assert_contains(ttt_session_exercise(session)->comment.text, words);
    assert_int_equal(ttt_session_exercise(session)->state, state);
}

TEST(a_hint_lasts_until_the_board_changes) {
    TttSession *session = classic_session(ADA_BO);
    TttText why = {0};
    enter(session, "A1 B2 C3 C1");
    assert_true(ttt_session_ask_hint(session, &why));
    assert_int_equal(ttt_session_hint_progress(session), TTT_WORKING);
    ttt_session_wait(session);
    assert_contains(ttt_session_hint(session)->reason.sentence.text, "A3 blocks Bo's diagonal");
    enter(session, "A3");
    assert_null(ttt_session_hint(session));
    assert_true(ttt_session_ask_hint(session, &why));
    enter(session, "A2 B3");
    ttt_session_wait(session);
    assert_int_equal(ttt_session_hint_progress(session), TTT_NOT_ASKED);
    assert_false(ttt_session_ask_hint(session, &why));
    assert_contains(why.text, "over");
    ttt_session_destroy(session);
}

TEST(values_follow_the_game_and_come_back_after_a_hint) {
    TttSession *session = classic_session(ADA_BO);
    TttText why = {0};
    ttt_session_want_values(session, true);
    enter(session, "A1");
    assert_null(ttt_session_values(session));
    assert_true(ttt_session_ask_hint(session, &why));
    ttt_session_wait(session);
    assert_int_equal(ttt_session_hint(session)->cell, 4);
    assert_int_equal(ttt_session_values(session)->of[4].value, TTT_DRAW);
    assert_int_equal(ttt_session_values(session)->of[1].value, TTT_LOSS);
    ttt_session_want_values(session, false);
    assert_null(ttt_session_values(session));
    ttt_session_destroy(session);
}

TEST(endless_coaching_holds_up_no_move_and_can_be_cancelled) {
    TttSession *session = sit_down((TttSessionConfig){0}, rules_of(15, 15, 5), ADA_BO);
    TttText why = {0};
    ttt_session_want_values(session, true);
    enter(session, "H8 H9");
    assert_true(ttt_session_ask_hint(session, &why));
    enter(session, "J10");
    ttt_session_ask_review(session);
    assert_int_equal(ttt_session_review_progress(session), TTT_WORKING);
    ttt_session_cancel_review(session);
    ttt_session_want_values(session, false);
    ttt_session_wait(session);
    assert_int_equal(ttt_session_review_progress(session), TTT_READY);
    assert_int_equal(ttt_session_review(session)->done, 0);
    ttt_session_destroy(session);
}

TEST(a_review_outlasts_a_retry_but_not_an_undo) {
    TttSession *session = classic_session(ADA_BO);
    enter(session, X_WINS);
    assert_null(ttt_session_review(session));
    ttt_session_ask_review(session);
    ttt_session_retry(session, 3);
    enter(session, "B1");
    ttt_session_wait(session);
    ttt_session_leave_exercise(session);
    assert_int_equal(ttt_session_review(session)->turning_point, 3);
    ttt_session_undo(session);
    assert_null(ttt_session_review(session));
    ttt_session_destroy(session);
}

TEST(a_retry_says_whether_the_new_move_holds_and_leaves_the_game_alone) {
    TttSession *session = classic_session(ADA_BO);
    enter(session, X_WINS);
    ttt_session_retry(session, 3);
    assert_moves(session, "A1 B2 C3");
    assert_exercise(session, TTT_EXERCISE_OPEN, "better move for Bo");
    assert_false(ttt_session_can_undo(session));
    enter(session, "A3");
    assert_exercise(session, TTT_EXERCISE_WRONG, "A3 lets Computer make a fork at C1");
    let_computer_move(session);
    assert_exercise(session, TTT_EXERCISE_WRONG, "does not hold");
    assert_true(ttt_session_undo(session));
    enter(session, "B1");
    assert_exercise(session, TTT_EXERCISE_RIGHT, "Yes, B1 holds!");
    let_computer_move(session);
    assert_moves(session, "A1 B2 C3 B1 B3");
    ttt_session_leave_exercise(session);
    assert_null(ttt_session_exercise(session));
    assert_moves(session, X_WINS);
    assert_score(session, 1, 0, 0);
    ttt_session_destroy(session);
}

TEST(a_puzzle_is_solved_against_the_longest_defence) {
    TttSession *session = classic_session(ADA_BO);
    ttt_session_start_puzzle(session, ttt_rules_classic(), 3, "Cy");
    assert_refused(session, "B2", "Looking for a puzzle");
    assert_exercise(session, TTT_EXERCISE_OPEN, "can win in 3 moves");
    follow_hint(session);
    assert_exercise(session, TTT_EXERCISE_RIGHT, "2 more moves");
    let_computer_move(session);
    follow_hint(session);
    let_computer_move(session);
    assert_exercise(session, TTT_EXERCISE_RIGHT, "1 more move");
    follow_hint(session);
    assert_exercise(session, TTT_EXERCISE_SOLVED, "Solved");
    assert_string_equal(ttt_session_standing(session).text, "Cy wins");
    assert_score(session, 0, 0, 0);
    ttt_session_destroy(session);
}

TEST(a_wrong_answer_is_refuted_and_waits_to_be_taken_back) {
    TttSession *session = classic_session(ADA_BO);
    ttt_session_start_puzzle(session, rules_of(5, 5, 4), 1, "");
    assert_exercise(session, TTT_EXERCISE_OPEN, "Player");
    const TttBoard *board = &ttt_session_game(session)->board;
    int cell = 0;
    while (!ttt_board_can_play(board, cell) || ttt_board_wins_at(board, cell, board->turn)) {
        cell++;
    }
    TttText why = {0};
    assert_true(ttt_session_play(session, cell, &why));
    assert_exercise(session, TTT_EXERCISE_WRONG, "Undo");
    let_computer_move(session);
    assert_exercise(session, TTT_EXERCISE_WRONG, "Undo");
    assert_false(ttt_session_is_computers_turn(session));
    assert_refused(session, "E5", "Undo");
    assert_true(ttt_session_undo(session));
    assert_exercise(session, TTT_EXERCISE_OPEN, "can win in 1 move");
    ttt_session_destroy(session);
}

TEST(a_board_without_such_a_puzzle_says_so) {
    TttSession *session = classic_session(COMPUTER_BO);
    ttt_session_start_puzzle(session, ttt_rules_classic(), 4, "Bo");
    assert_exercise(session, TTT_EXERCISE_UNAVAILABLE, "This board has no");
    assert_refused(session, "B2", "This board has no");
    ttt_session_leave_exercise(session);
    let_computer_move(session);
    ttt_session_destroy(session);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_lasts_until_the_board_changes),
        cmocka_unit_test(values_follow_the_game_and_come_back_after_a_hint),
        cmocka_unit_test(endless_coaching_holds_up_no_move_and_can_be_cancelled),
        cmocka_unit_test(a_review_outlasts_a_retry_but_not_an_undo),
        cmocka_unit_test(a_retry_says_whether_the_new_move_holds_and_leaves_the_game_alone),
        cmocka_unit_test(a_puzzle_is_solved_against_the_longest_defence),
        cmocka_unit_test(a_wrong_answer_is_refuted_and_waits_to_be_taken_back),
        cmocka_unit_test(a_board_without_such_a_puzzle_says_so),
    };
    return RUN_TESTS(tests);
}
