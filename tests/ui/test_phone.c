/* Playing with a finger, in a window of a phone's shape. */
#include "harness.h"

#include "ttt/core/game.h"

/** Starts a game between Ada and Bo on an upright phone. */
static Harness *open_phone(TttRules rules) {
    Harness *harness = harness_open(launch_game(rules, "Ada", "Bo"));
    resize(harness, 360, 640);
    return harness;
}

/** Returns the width of the widest X. */
static float widest_cross(const Harness *harness) {
    const TttScene *scene = &harness->frame->scene;
    float widest = 0;
    for (size_t index = 0; index < scene->shape_count; index++) {
        const TttShape *shape = &scene->shapes[index];
        if (shape->kind == TTT_SHAPE_CROSS && shape->rect.width > widest) {
            widest = shape->rect.width;
        }
    }
    return widest;
}

TEST(a_finger_aims_before_it_plays_a_small_cell) {
    Harness *harness = open_phone(rules_of(15, 15, 5));
    const char *cells[] = {"C4", "D4", "D4"};
    for (int index = 0; index < TTT_COUNT(cells); index++) {
        assert_title(harness, "Ada (X) to move");
        tap(harness, press_on_cell(harness, cells[index]));
    }
    assert_title(harness, "Ada played D4. Bo (O) to move");
    assert_false(shows(harness, "Play here"));
    harness_close(harness);
}

TEST(a_finger_slides_its_aim_under_a_loupe_and_a_button_plays_it) {
    Harness *harness = open_phone(rules_of(15, 15, 5));
    const float plain = widest_cross(harness);
    tap(harness, press_on_cell(harness, "H8"));
    touch(harness, press_on_cell(harness, "H8"), TTT_INPUT_POINTER_DOWN);
    touch(harness, press_on_cell(harness, "J9"), TTT_INPUT_POINTER_MOVE);
    assert_true(widest_cross(harness) > plain);
    touch(harness, press_on_cell(harness, "J9"), TTT_INPUT_POINTER_UP);
    assert_true(widest_cross(harness) == plain);
    assert_title(harness, "Ada (X) to move");
    tap(harness, press_on_text(harness, "Play here"));
    assert_title(harness, "Ada played J9. Bo (O) to move");
    harness_close(harness);
}

TEST(a_large_cell_is_played_at_the_first_tap) {
    Harness *harness = open_phone(ttt_game_rules(TTT_GAME_GRAVITY));
    tap(harness, press_on_cell(harness, "D2"));
    assert_title(harness, "Ada played D6. Bo (O) to move");
    harness_close(harness);
}

/** Fails unless the board's third cell on the diagonal is where it was. */
static void assert_board_at(const Harness *harness, TttInput before) {
    const TttInput now = press_on_cell(harness, "C3");
    assert_true(now.x == before.x && now.y == before.y);
}

TEST(no_card_moves_the_board) {
    const int sizes[][2] = {{360, 640}, {640, 360}, {480, 480}, {600, 900}, {960, 720}};
    for (int index = 0; index < TTT_COUNT(sizes); index++) {
        Harness *harness = open_phone(ttt_game_rules(TTT_GAME_VANISHING));
        resize(harness, sizes[index][0], sizes[index][1]);
        const TttInput before = press_on_cell(harness, "C3");
        click_text(harness, "Got it");
        assert_board_at(harness, before);
        enter_words(harness, "a1 b1 a2 b2 nonsense");
        assert_board_at(harness, before);
        press_ctrl(harness, 'h');
        wait_for(harness, "Show the move");
        assert_board_at(harness, before);
        enter_words(harness, "a3");
        assert_shows(harness, "Play again?");
        assert_board_at(harness, before);
        harness_close(harness);
    }
}

TEST(pressing_on_where_hint_was_only_goes_further_into_the_hint) {
    Harness *harness = open_phone(ttt_rules_classic());
    enter_words(harness, "a1 b2 c3 c1");
    const TttInput hint = press_on_text(harness, "Hint");
    const char *steps[] = {"Look in the frame", "Hint: A3", "How the win goes"};
    for (int step = 0; step < TTT_COUNT(steps); step++) {
        click_at(harness, hint.x + 45, hint.y);
        wait_for(harness, steps[step]);
    }
    assert_title(harness, "Bo played C1. Ada (X) to move");
    harness_close(harness);
}

TEST(a_double_click_does_not_press_the_button_that_takes_the_first_ones_place) {
    Harness *harness = open_phone(ttt_game_rules(TTT_GAME_VANISHING));
    enter_words(harness, "b2");
    TttInput second = press_on_text(harness, "Got it");
    click_at(harness, second.x, second.y);
    assert_shows(harness, "Undo");
    second.clicks = 2;
    tap(harness, second);
    assert_title(harness, "Ada played B2. Bo (O) to move");
    harness_close(harness);
}

TEST(a_drag_scrolls_the_menu_and_presses_nothing) {
    for (int is_touch = 0; is_touch <= 1; is_touch++) {
        Harness *harness = open_phone(ttt_rules_classic());
        click_text(harness, "Menu");
        assert_false(shows(harness, "Settings"));
        TttInput pointer = press_on_text(harness, "Open a game");
        pointer.is_touch = is_touch;
        send_input(harness, pointer);
        for (pointer.kind = TTT_INPUT_POINTER_MOVE; pointer.y > 100; pointer.y -= 20) {
            send_input(harness, pointer);
        }
        pointer.kind = TTT_INPUT_POINTER_UP;
        send_input(harness, pointer);
        assert_title(harness, "Menu");
        assert_shows(harness, "Settings");
        click_text(harness, "Back");
        assert_title(harness, "Ada (X) to move");
        harness_close(harness);
    }
}

TEST(undo_and_the_values_are_within_a_fingers_reach_when_their_buttons_are_not) {
    Harness *harness = open_phone(ttt_rules_classic());
    enter_words(harness, "1 4 2 5 3");
    click_text(harness, "Menu");
    click_text(harness, "Undo");
    assert_title(harness, "Bo played B2. Ada (X) to move");
    click_text(harness, "Menu");
    click_text(harness, "Every move’s value");
    wait_for(harness, "Win in 1");
    click_text(harness, "Values");
    assert_false(shows(harness, "Win in 1"));
    harness_close(harness);
}

TEST(the_analysis_board_shows_one_tab_at_a_time) {
    Harness *harness = open_phone(ttt_rules_classic());
    enter_words(harness, "a1 b2 c3 c1 a3 a2 b3");
    click_text(harness, "Review");
    wait_for(harness, "Find a better move");
    click_text(harness, "Every move");
    assert_shows(harness, "The turning point");
    click_text(harness, "Moves");
    assert_false(shows(harness, "The turning point"));
    click_text(harness, "C3");
    assert_title(harness, "Review: 3. Ada played C3");
    click_text(harness, "More");
    click_text(harness, "Engine");
    wait_for(harness, "All proven");
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finger_aims_before_it_plays_a_small_cell),
        cmocka_unit_test(a_finger_slides_its_aim_under_a_loupe_and_a_button_plays_it),
        cmocka_unit_test(a_large_cell_is_played_at_the_first_tap),
        cmocka_unit_test(no_card_moves_the_board),
        cmocka_unit_test(pressing_on_where_hint_was_only_goes_further_into_the_hint),
        cmocka_unit_test(a_double_click_does_not_press_the_button_that_takes_the_first_ones_place),
        cmocka_unit_test(a_drag_scrolls_the_menu_and_presses_nothing),
        cmocka_unit_test(undo_and_the_values_are_within_a_fingers_reach_when_their_buttons_are_not),
        cmocka_unit_test(the_analysis_board_shows_one_tab_at_a_time),
    };
    return RUN_TESTS(tests);
}
