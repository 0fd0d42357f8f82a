#include "harness.h"

#include "ttt/core/position.h"

/** Starts a 3×3 game between Ada and Bo, and plays some moves. */
static Harness *open_after(const char *moves) {
    Harness *harness = harness_open(launch_game(ttt_rules_classic(), "Ada", "Bo"));
    enter_words(harness, moves);
    return harness;
}

TEST(a_hint_lights_its_lines_until_the_next_move) {
    Harness *harness = open_after("a1 b2 c3 c1");
    click_text(harness, "Hint");
    wait_for(harness, "There is a threat to stop. Look in the frame, from A3 to B3.");
    assert_false(shows(harness, "Hint: "));
    assert_int_equal(count_shapes(harness, TTT_SHAPE_LINE), 0);
    assert_non_null(shape_on_cell(harness, "B3", TTT_SHAPE_FRAME));
    click_text(harness, "Show the move");
    assert_shows(harness, "Hint: A3");
    assert_shows(harness, "A2 and B3");
    assert_null(shape_on_cell(harness, "A3", TTT_SHAPE_CROSS));
    assert_int_equal(count_shapes(harness, TTT_SHAPE_LINE), 3);
    enter_words(harness, "a3");
    assert_false(shows(harness, "Hint: "));
    assert_int_equal(count_shapes(harness, TTT_SHAPE_LINE), 0);
    harness_close(harness);
}

TEST(values_have_symbols_and_follow_the_game) {
    Harness *harness = open_after("a1 b2 c3");
    click_text(harness, "Values");
    wait_for(harness, "= Tie");
    enter_words(harness, "c1");
    wait_for(harness, "↑ Win in 2");
    assert_shows(harness, "↓ Loss in 1");
    press_ctrl(harness, 'e');
    assert_false(shows(harness, "Win in"));
    harness_close(harness);
}

TEST(the_study_marks_the_turning_point_and_steps_three_ways) {
    Harness *harness = open_after("a1 b2 c3 c1 a3 a2 b3");
    open_every_move(harness);
    assert_title(harness, "Review: 4. Bo played C1");
    assert_shows(harness, "The turning point");
    assert_shows(harness, "C1??");
    press(harness, TTT_KEY_HOME);
    assert_title(harness, "Review: Before the first move");
    click_text(harness, "›");
    assert_title(harness, "Review: 1. Ada played A1");
    press(harness, TTT_KEY_PAGE_DOWN);
    assert_title(harness, "Review: 4. Bo played C1");
    click_text(harness, "A2");
    assert_title(harness, "Review: 6. Bo played A2");
    harness_close(harness);
}

TEST(a_retry_says_whether_the_move_holds_and_leaves_the_game_alone) {
    Harness *harness = open_after("a1 b2 c3 c1 a3 a2 b3");
    open_every_move(harness);
    click_text(harness, "Try again");
    enter_words(harness, "a3");
    wait_for(harness, "Not this one");
    press_ctrl(harness, 'z');
    enter_words(harness, "b1");
    wait_for(harness, "Good move");
    click_text(harness, "Back");
    assert_title(harness, "Review: 4. Bo played C1");
    click_text(harness, "Back");
    assert_title(harness, "Review: Lesson. Bo, move 4");
    click_text(harness, "Back");
    assert_title(harness, "Ada played B3. Ada wins");
    assert_shows(harness, "1 Ada");
    assert_int_equal(ttt_store_count_games(harness->store, TTT_ALL_GAMES, ""), 1);
    harness_close(harness);
}

TEST(a_puzzle_is_solved_and_only_possible_lengths_are_offered) {
    Harness *harness = harness_open(launch_plain());
    press(harness, TTT_KEY_ENTER);
    type_text(harness, "Ada");
    click_text(harness, "Puzzles");
    click_text(harness, "1");
    press(harness, TTT_KEY_ENTER);
    wait_for(harness, "to move");
    assert_shows(harness, "Ada");
    for (int cell = 1; cell <= 9 && !shows(harness, "Solved"); cell++) {
        press_ctrl(harness, 'z');
        enter_words(harness, ttt_text("%d", cell).text);
    }
    assert_shows(harness, "Another puzzle?");
    enter_words(harness, "n");
    assert_shows(harness, "Moves to win 1 2 3 Start");
    assert_int_equal(ttt_store_count_games(harness->store, TTT_ALL_GAMES, ""), 0);
    harness_close(harness);
}

TEST(values_show_which_ties_set_traps) {
    TttLaunch launch = launch_game(ttt_rules_classic(), "Ada", "Bo");
    launch.limits.nodes = 1000000;
    Harness *harness = harness_open(launch);
    press_ctrl(harness, 'e');
    wait_for(harness, "7 of 8 replies lose");
    assert_shows(harness, "4 of 8 replies lose");
    harness_close(harness);
}

TEST(a_proven_win_is_shown_move_by_move_and_a_defence_is_answered) {
    Harness *harness = open_after("a1 b2 c3 c1");
    press_ctrl(harness, 'h');
    press_ctrl(harness, 'h');
    wait_for(harness, "Show me");
    click_text(harness, "Show me");
    assert_shows(harness, "Move 3 of 3");
    press(harness, TTT_KEY_LEFT);
    press(harness, TTT_KEY_LEFT);
    assert_shows(harness, "Move 1 of 3: Ada plays A3.");
    click_text(harness, "Try a defence");
    enter_words(harness, "a2");
    wait_for(harness, "played B3");
    click_text(harness, "Back");
    assert_title(harness, "Bo played C1. Ada (X) to move");
    harness_close(harness);
}

TEST(a_wrong_answer_to_a_puzzle_is_refuted_and_can_be_tried_again) {
    Harness *harness = open_after("");
    const TttPosition puzzle = {.board = board_after(ttt_rules_classic(), "a1 b3"), .win_in = 3};
    paste_text(harness, ttt_position_write(&puzzle).text);
    wait_for(harness, "Win in 3");
    press_ctrl(harness, 'e');
    enter_words(harness, "b1");
    wait_for(harness, "played C1");
    assert_shows(harness, "Not this one");
    assert_false(shows(harness, "Thinking…"));
    assert_shows(harness, "Try again");
    press(harness, TTT_KEY_ENTER);
    assert_contains(harness->frame->title.text, "played B3");
    assert_false(shows(harness, "↑"));
    harness_close(harness);
}

TEST(todays_puzzle_opens_from_its_card_and_leads_back_to_it) {
    Harness *harness = harness_open(launch_plain());
    press(harness, TTT_KEY_ENTER);
    click_text(harness, "Solve");
    wait_for(harness, "to move");
    assert_shows(harness, "Today’s puzzle");
    click_text(harness, "Back");
    assert_title(harness, "New game");
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_lights_its_lines_until_the_next_move),
        cmocka_unit_test(values_have_symbols_and_follow_the_game),
        cmocka_unit_test(the_study_marks_the_turning_point_and_steps_three_ways),
        cmocka_unit_test(a_retry_says_whether_the_move_holds_and_leaves_the_game_alone),
        cmocka_unit_test(a_puzzle_is_solved_and_only_possible_lengths_are_offered),
        cmocka_unit_test(values_show_which_ties_set_traps),
        cmocka_unit_test(a_proven_win_is_shown_move_by_move_and_a_defence_is_answered),
        cmocka_unit_test(a_wrong_answer_to_a_puzzle_is_refuted_and_can_be_tried_again),
        cmocka_unit_test(todays_puzzle_opens_from_its_card_and_leads_back_to_it),
    };
    return RUN_TESTS(tests);
}
