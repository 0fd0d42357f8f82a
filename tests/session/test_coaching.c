#include "desk.h"

TEST(a_hint_lasts_until_the_board_changes) {
    TttSession *session = classic_session(ADA_BO);
    TttText why = {0};
    enter(session, "A1 B2 C3 C1");
    assert_true(ttt_session_do(session, (TttCommand){.kind = TTT_DO_HINT}, &why));
    assert_int_equal(now(session).advice.hint_progress, TTT_WORKING);
    settle(session);
    assert_contains(now(session).advice.hint->reason.sentence.text, "A3 blocks Bo's diagonal");
    enter(session, "A3");
    assert_null(now(session).advice.hint);
    assert_true(ttt_session_do(session, (TttCommand){.kind = TTT_DO_HINT}, &why));
    enter(session, "A2 B3");
    settle(session);
    assert_int_equal(now(session).advice.hint_progress, TTT_NOT_ASKED);
    assert_false(ttt_session_do(session, (TttCommand){.kind = TTT_DO_HINT}, &why));
    assert_contains(why.text, "over");
    ttt_session_destroy(session);
}

TEST(values_follow_the_game_and_come_back_after_a_hint) {
    TttSession *session = classic_session(ADA_BO);
    TttText why = {0};
    order(session, TTT_DO_SHOW_VALUES);
    enter(session, "A1");
    assert_null(now(session).advice.values);
    assert_true(ttt_session_do(session, (TttCommand){.kind = TTT_DO_HINT}, &why));
    settle(session);
    assert_int_equal(now(session).advice.hint->cell, 4);
    assert_int_equal(now(session).advice.values->of[4].value, TTT_DRAW);
    assert_int_equal(now(session).advice.values->of[1].value, TTT_LOSS);
    order(session, TTT_DO_HIDE_VALUES);
    assert_null(now(session).advice.values);
    ttt_session_destroy(session);
}

TEST(endless_coaching_holds_up_no_move_and_can_be_cancelled) {
    TttSession *session = sit_down((TttSessionConfig){0}, rules_of(15, 15, 5), ADA_BO);
    TttText why = {0};
    order(session, TTT_DO_SHOW_VALUES);
    enter(session, "H8 H9");
    assert_true(ttt_session_do(session, (TttCommand){.kind = TTT_DO_HINT}, &why));
    enter(session, "J10");
    order(session, TTT_DO_REVIEW);
    assert_int_equal(now(session).advice.review_progress, TTT_WORKING);
    order(session, TTT_DO_STOP_REVIEW);
    order(session, TTT_DO_HIDE_VALUES);
    settle(session);
    assert_int_equal(now(session).advice.review_progress, TTT_READY);
    assert_int_equal(now(session).advice.review->done, 0);
    ttt_session_destroy(session);
}

TEST(a_review_outlasts_a_retry_but_not_an_undo) {
    TttSession *session = classic_session(ADA_BO);
    enter(session, X_WINS);
    assert_null(now(session).advice.review);
    order(session, TTT_DO_REVIEW);
    order_with(session, TTT_DO_RETRY, 3);
    enter(session, "B1");
    settle(session);
    order(session, TTT_DO_LEAVE);
    assert_int_equal(now(session).advice.review->turning_point, 3);
    order(session, TTT_DO_UNDO);
    assert_null(now(session).advice.review);
    ttt_session_destroy(session);
}

TEST(a_retry_says_whether_the_new_move_holds_and_leaves_the_game_alone) {
    TttSession *session = classic_session(ADA_BO);
    enter(session, X_WINS);
    order_with(session, TTT_DO_RETRY, 3);
    assert_moves(session, "A1 B2 C3");
    assert_exercise(session, TTT_EXERCISE_OPEN, "better move for Bo");
    assert_false(allows(session, TTT_DO_UNDO));
    enter(session, "A3");
    assert_exercise(session, TTT_EXERCISE_WRONG, "A3 lets Computer make a fork at C1");
    let_computer_move(session);
    assert_exercise(session, TTT_EXERCISE_WRONG, "A3 lets Computer");
    assert_true(order(session, TTT_DO_UNDO));
    enter(session, "B1");
    assert_exercise(session, TTT_EXERCISE_RIGHT, "Yes, B1 holds!");
    let_computer_move(session);
    assert_moves(session, "A1 B2 C3 B1 B3");
    order(session, TTT_DO_LEAVE);
    assert_int_equal(now(session).exercise.kind, TTT_NO_EXERCISE);
    assert_moves(session, X_WINS);
    assert_score(session, 1, 0, 0);
    ttt_session_destroy(session);
}

TEST(a_puzzle_is_solved_against_the_longest_defence) {
    TttSession *session = classic_session(ADA_BO);
    ttt_session_start_puzzle(session, ttt_rules_classic(), 3, "Cy");
    assert_refused(session, "B2", "Looking for a puzzle");
    const uint64_t version = now(session).version;
    assert_exercise(session, TTT_EXERCISE_OPEN, "can win in 3 moves");
    assert_true(now(session).version > version);
    follow_hint(session);
    assert_exercise(session, TTT_EXERCISE_RIGHT, "2 more moves");
    let_computer_move(session);
    follow_hint(session);
    let_computer_move(session);
    assert_exercise(session, TTT_EXERCISE_RIGHT, "1 more move");
    follow_hint(session);
    assert_exercise(session, TTT_EXERCISE_SOLVED, "Solved");
    assert_string_equal(now(session).headline.text, "Cy wins");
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
    assert_true(ttt_session_do(session, (TttCommand){TTT_DO_PLAY, cell}, &why));
    assert_exercise(session, TTT_EXERCISE_WRONG, "lets the win slip");
    let_computer_move(session);
    assert_exercise(session, TTT_EXERCISE_WRONG, "lets the win slip");
    assert_false(now(session).phase == TTT_PHASE_THINKING);
    assert_refused(session, "E5", "lets the win slip");
    assert_true(order(session, TTT_DO_UNDO));
    assert_exercise(session, TTT_EXERCISE_OPEN, "can win in 1 move");
    ttt_session_destroy(session);
}

TEST(a_board_without_such_a_puzzle_says_so) {
    TttSession *session = classic_session(COMPUTER_BO);
    ttt_session_start_puzzle(session, ttt_rules_classic(), 4, "Bo");
    assert_exercise(session, TTT_EXERCISE_UNAVAILABLE, "This board has no");
    assert_refused(session, "B2", "This board has no");
    order(session, TTT_DO_LEAVE);
    let_computer_move(session);
    ttt_session_destroy(session);
}

TEST(again_restarts_a_retry_and_finds_another_puzzle_for_the_same_person) {
    TttSession *session = classic_session(ADA_BO);
    enter(session, X_WINS);
    assert_true(order_with(session, TTT_DO_RETRY, 6));
    enter(session, "B3");
    assert_string_equal(now(session).question, "Try once more?");
    assert_true(order(session, TTT_DO_AGAIN));
    assert_moves(session, "A1 B2 C3 C1 A3 A2");
    ttt_session_start_puzzle(session, ttt_rules_classic(), 1, "Cy");
    settle(session);
    assert_false(allows(session, TTT_DO_SHOW_VALUES) || allows(session, TTT_DO_SHOW_WIN));
    follow_hint(session);
    assert_string_equal(now(session).question, "Another puzzle?");
    assert_true(order(session, TTT_DO_AGAIN));
    assert_exercise(session, TTT_EXERCISE_OPEN, "Cy (");
    assert_int_equal(now(session).exercise.win_in, 1);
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
        cmocka_unit_test(again_restarts_a_retry_and_finds_another_puzzle_for_the_same_person),
    };
    return RUN_TESTS(tests);
}
