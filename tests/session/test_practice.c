/* What to practise: a person's commonest slip, and their own positions as lessons. */
#include "desk.h"
#include "ttt/core/game.h"
#include "ttt/session/practice.h"
#include "ttt/store/reviews.h"

/** Games in which O's only slip is a missed block: of B3, of C2, and of B1. */
#define LEAVES_B3 "B2 A1 B1 C3 B3"
#define LEAVES_C2 "B2 A1 A2 C3 C2"
#define LEAVES_B1 "B2 A1 B3 C3 B1"

/** Lets Ada and Bo play a 3×3 game. */
static void play_game(TttSession *session, const char *moves) {
    start(session, ttt_rules_classic(), ADA_BO);
    enter(session, moves);
}

/** Returns what is found in a person's games. */
static TttPractice find_slips(TttSession *session, const char *name) {
    ttt_session_find_slips(session, name);
    settle(session);
    const TttPractice practice = ttt_session_practice(session);
    assert_int_equal(practice.progress, TTT_READY);
    return practice;
}

/** Fails the test unless this position is set under such a title, and solves it. */
static void solve(TttSession *session, const char *moves, const char *title) {
    const TttSituation situation = now(session);
    assert_moves(session, moves);
    assert_contains(situation.exercise.title.text, title);
    assert_null(now(session).question);
    follow_hint(session);
    assert_exercise(session, TTT_EXERCISE_SOLVED, "Right!");
}

TEST(the_commonest_slip_is_named_and_its_positions_come_first) {
    Desk desk = open_desk();
    play_game(desk.session, LEAVES_B3);
    play_game(desk.session, LEAVES_C2);
    play_game(desk.session, LEAVES_B3);
    play_game(desk.session, TIE);
    play_game(desk.session, X_WINS);
    reopen_desk(&desk);
    TttSession *session = desk.session;
    const TttPractice practice = find_slips(session, "Bo");
    assert_int_equal(practice.slip, TTT_SLIP_MISSED_BLOCK);
    assert_string_equal(practice.title.text, ttt_slip_label(TTT_SLIP_MISSED_BLOCK));
    assert_contains(practice.summary.text, "3 times in your last 5 games");
    assert_string_not_equal(practice.advice.text, "");
    assert_true(ttt_session_start_practice(session));
    ttt_session_stop_finding_slips(session);
    solve(session, "B2 A1 B1", "position 1 of 3");
    assert_true(order(session, TTT_DO_AGAIN));
    solve(session, "B2 A1 A2", "position 2 of 3");
    assert_true(order(session, TTT_DO_AGAIN));
    enter(session, "A3");
    assert_exercise(session, TTT_EXERCISE_WRONG, "A3");
    assert_true(order(session, TTT_DO_UNDO));
    solve(session, "A1 B2 C3", "position 3 of 3");
    assert_exercise(session, TTT_EXERCISE_SOLVED, "last position");
    assert_false(allows(session, TTT_DO_AGAIN));
    assert_true(order(session, TTT_DO_LEAVE));
    assert_int_equal(now(session).phase, TTT_PHASE_NO_GAME);
    assert_int_equal(ttt_store_count_puzzles(desk.store, NULL), 0);
    close_desk(&desk);
}

TEST(without_games_or_slips_it_says_what_to_do) {
    Desk desk = open_desk();
    assert_int_equal(ttt_session_practice(desk.session).progress, TTT_NOT_ASKED);
    assert_false(ttt_session_start_practice(desk.session));
    TttPractice practice = find_slips(desk.session, "");
    assert_contains(practice.summary.text, "Play a few games first");
    play_game(desk.session, LEAVES_B3);
    practice = find_slips(desk.session, "B");
    assert_contains(practice.summary.text, "B has no stored games");
    ttt_store_set_setting(desk.store, TTT_NAME_SETTING, "Ada");
    practice = find_slips(desk.session, "");
    assert_contains(practice.summary.text, "Ada, the coach finds no clear slip");
    assert_false(ttt_session_start_practice(desk.session));
    assert_moves(desk.session, LEAVES_B3);
    close_desk(&desk);
    TttSession *session = classic_session(ADA_BO);
    assert_int_equal(find_slips(session, "Bo").game_count, 0);
    ttt_session_destroy(session);
}

TEST(a_slip_that_goes_on_for_two_moves_counts_once) {
    Desk desk = open_desk();
    start(desk.session, rules_of(15, 15, 5), ADA_BO);
    enter(desk.session, "A1 H8 B1 O15 C1 O13 D1 O11 A15 M15 C15 K15");
    const TttPractice practice = find_slips(desk.session, "Ada");
    assert_int_equal(practice.slip, TTT_SLIP_MISSED_WIN);
    assert_contains(practice.summary.text, "once in your last game.");
    close_desk(&desk);
}

TEST(in_swap2_a_slip_is_its_makers_whichever_mark_they_began_with) {
    Desk desk = open_desk();
    TttRules rules = rules_of(15, 15, 5);
    rules.opening = TTT_OPENING_SWAP2;
    start(desk.session, rules, ADA_BO);
    enter(desk.session, "A1 H8 B1 x O15 C1 O13 D1 O11 A15");
    assert_int_equal(find_slips(desk.session, "Ada").slip, TTT_SLIP_MISSED_BLOCK);
    assert_int_equal(find_slips(desk.session, "bo").slip, TTT_SLIP_MISSED_WIN);
    assert_true(ttt_session_start_practice(desk.session));
    assert_string_equal(now(desk.session).headline.text, "Bo (X) to move");
    enter(desk.session, "E1");
    assert_exercise(desk.session, TTT_EXERCISE_SOLVED, "E1");
    close_desk(&desk);
}

TEST(a_stored_review_needs_no_search_and_a_quick_one_is_not_stored) {
    Desk desk = open_desk();
    play_game(desk.session, LEAVES_B3);
    ttt_session_find_slips(desk.session, "Bo");
    const TttPractice begun = ttt_session_practice(desk.session);
    assert_int_equal(begun.progress, TTT_WORKING);
    assert_contains(begun.summary.text, "1 of 1");
    assert_false(ttt_session_start_practice(desk.session));
    settle(desk.session);
    assert_null(ttt_store_read_review(desk.store, ttt_session_own_game(desk.session)));
    assert_null(now(desk.session).advice.review);
    await_review(desk.session);
    ttt_session_find_slips(desk.session, "Bo");
    assert_int_equal(ttt_session_practice(desk.session).slip, TTT_SLIP_MISSED_BLOCK);
    close_desk(&desk);
}

TEST(the_game_and_its_review_go_on_beside_it) {
    Desk desk = open_desk();
    play_game(desk.session, LEAVES_B1);
    play_game(desk.session, "A1 B2");
    ttt_session_find_slips(desk.session, "Bo");
    enter(desk.session, "C3 C1");
    assert_true(order(desk.session, TTT_DO_UNDO));
    const TttReview *review = await_review(desk.session);
    assert_true(ttt_session_start_practice(desk.session));
    solve(desk.session, "B2 A1 B3", "position 1 of 1");
    assert_true(order(desk.session, TTT_DO_LEAVE));
    assert_ptr_equal(now(desk.session).advice.review, review);
    assert_int_equal(review->done, 3);
    assert_true(order(desk.session, TTT_DO_REDO));
    assert_moves(desk.session, "A1 B2 C3 C1");
    close_desk(&desk);
}

TEST(a_search_can_be_given_up_and_deleted_games_are_forgotten) {
    Desk desk = open_desk();
    play_game(desk.session, LEAVES_B1);
    ttt_session_find_slips(desk.session, "Bo");
    ttt_session_stop_finding_slips(desk.session);
    assert_false(now(desk.session).is_busy);
    assert_int_equal(find_slips(desk.session, "Bo").position_count, 1);
    ttt_session_abandon(desk.session);
    assert_true(ttt_store_delete_everything(desk.store));
    assert_false(ttt_session_start_practice(desk.session));
    assert_int_equal(find_slips(desk.session, "Bo").game_count, 0);
    play_game(desk.session, LEAVES_B1);
    ttt_session_find_slips(desk.session, "Bo");
    close_desk(&desk);
}

TEST(only_the_latest_games_of_any_kind_count_and_each_position_can_be_solved) {
    enum { LATEST_GAMES = 30, MOST_MOVES = 14 };
    TttRandom random = {1};
    Desk desk = open_desk();
    for (int count = 0; count <= LATEST_GAMES; count++) {
        const TttGameKind game = (TttGameKind)(count % TTT_GAME_COUNT);
        start(desk.session, ttt_game_rules(game), ADA_BO);
        const bool is_long = count < 2 * TTT_GAME_COUNT && game != TTT_GAME_RENJU;
        play_at_random(desk.session, &random, is_long ? MOST_MOVES : 1);
    }
    const TttPractice practice = find_slips(desk.session, "Ada");
    assert_int_equal(practice.game_count, LATEST_GAMES);
    assert_true(ttt_session_start_practice(desk.session));
    for (int position = 1; position <= practice.position_count; position++) {
        assert_int_equal(now(desk.session).exercise.position, position);
        assert_string_equal(now(desk.session).headline.text, "Ada (X) to move");
        follow_hint(desk.session);
        assert_exercise(desk.session, TTT_EXERCISE_SOLVED, "Right!");
        assert_int_equal(order(desk.session, TTT_DO_AGAIN), position < practice.position_count);
    }
    close_desk(&desk);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_commonest_slip_is_named_and_its_positions_come_first),
        cmocka_unit_test(without_games_or_slips_it_says_what_to_do),
        cmocka_unit_test(a_slip_that_goes_on_for_two_moves_counts_once),
        cmocka_unit_test(in_swap2_a_slip_is_its_makers_whichever_mark_they_began_with),
        cmocka_unit_test(a_stored_review_needs_no_search_and_a_quick_one_is_not_stored),
        cmocka_unit_test(the_game_and_its_review_go_on_beside_it),
        cmocka_unit_test(a_search_can_be_given_up_and_deleted_games_are_forgotten),
        cmocka_unit_test(only_the_latest_games_of_any_kind_count_and_each_position_can_be_solved),
    };
    return RUN_TESTS(tests);
}
