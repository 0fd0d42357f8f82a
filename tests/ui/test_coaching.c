#include "harness.h"

/** Starts a 3×3 game between Ada and Bo, and plays some moves. */
static Harness *open_after(const char *moves) {
    Harness *harness = harness_open(launch_game(ttt_rules_classic(), "Ada", "Bo"));
    enter_words(harness, moves);
    return harness;
}

/** Counts the strokes on the screen. */
static int count_lines(const TttScene *scene) {
    int count = 0;
    for (size_t index = 0; index < scene->shape_count; index++) {
        count += scene->shapes[index].kind == TTT_SHAPE_LINE;
    }
    return count;
}

TEST(a_hint_lights_its_lines_until_the_next_move) {
    Harness *harness = open_after("a1 b2 c3 c1");
    click_text(harness, "Hint");
    wait_for(harness, "Hint: A3");
    assert_shows(harness, "A2 and B3");
    assert_int_equal(count_lines(&harness->frame->scene), 3);
    enter_words(harness, "a3");
    assert_false(shows(harness, "Hint: "));
    assert_int_equal(count_lines(&harness->frame->scene), 0);
    harness_close(harness);
}

TEST(values_have_symbols_and_follow_the_game) {
    Harness *harness = open_after("a1 b2 c3");
    click_text(harness, "Values");
    wait_for(harness, "= Draw");
    enter_words(harness, "c1");
    wait_for(harness, "↑ Win in 2");
    assert_shows(harness, "↓ Loss in 1");
    press_ctrl(harness, 'e');
    assert_false(shows(harness, "Win in"));
    harness_close(harness);
}

TEST(a_review_opens_at_the_turning_point_and_steps_three_ways) {
    Harness *harness = open_after("a1 b2 c3 c1 a3 a2 b3");
    click_text(harness, "Review the game");
    wait_for(harness, "Review: 4. Bo played C1");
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
    press_ctrl(harness, 'r');
    wait_for(harness, "The turning point");
    click_text(harness, "Try it again from here");
    enter_words(harness, "a3");
    wait_for(harness, "Not this one");
    press_ctrl(harness, 'z');
    enter_words(harness, "b1");
    wait_for(harness, "Good move");
    click_text(harness, "Back");
    assert_title(harness, "Review: 4. Bo played C1");
    click_text(harness, "Back");
    assert_title(harness, "Ada played B3. Ada wins");
    assert_shows(harness, "1 Winner Ada");
    assert_int_equal(ttt_store_count_games(harness->store, ""), 1);
    harness_close(harness);
}

TEST(a_puzzle_is_solved_or_said_not_to_exist) {
    Harness *harness = harness_open(launch_plain());
    press(harness, TTT_KEY_ENTER);
    type_text(harness, "Ada");
    click_text(harness, "Puzzles");
    click_text(harness, "1");
    press(harness, TTT_KEY_ENTER);
    wait_for(harness, "to move");
    assert_shows(harness, "Your move Ada");
    for (int cell = 1; cell <= 9 && !shows(harness, "Solved"); cell++) {
        press_ctrl(harness, 'z');
        enter_words(harness, ttt_text("%d", cell).text);
    }
    assert_shows(harness, "Another puzzle?");
    enter_words(harness, "n");
    click_text(harness, "5");
    click_text(harness, "Start");
    wait_for(harness, "has no ");
    assert_int_equal(ttt_store_count_games(harness->store, ""), 0);
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_lights_its_lines_until_the_next_move),
        cmocka_unit_test(values_have_symbols_and_follow_the_game),
        cmocka_unit_test(a_review_opens_at_the_turning_point_and_steps_three_ways),
        cmocka_unit_test(a_retry_says_whether_the_move_holds_and_leaves_the_game_alone),
        cmocka_unit_test(a_puzzle_is_solved_or_said_not_to_exist),
    };
    return RUN_TESTS(tests);
}
