#include "harness.h"

#include "ttt/core/position.h"

/** Starts a 3×3 game between Ada and somebody. */
static Harness *open_game(const char *opponent) {
    return harness_open(launch_game(ttt_rules_classic(), "Ada", opponent));
}

TEST(a_game_by_mouse_ends_once_and_the_next_swaps_the_marks) {
    Harness *harness = open_game("Bo");
    const char *cells[] = {"A1", "A2", "B1", "B2", "C1", "C2"};
    for (int index = 0; index < TTT_COUNT(cells); index++) {
        click_cell(harness, cells[index]);
    }
    enter_words(harness, "c3");
    assert_title(harness, "Ada played C1. Ada wins");
    assert_shows(harness, "1 Ada 0 Bo");
    assert_int_equal(harness->sounds[TTT_SOUND_WIN], 1);
    click_text(harness, "Play again");
    assert_title(harness, "Bo (X) to move");
    assert_shows(harness, "1 Ada 0 Bo");
    harness_close(harness);
}

TEST(play_again_takes_only_yes_or_no) {
    Harness *harness = open_game("Bo");
    enter_words(harness, "1 2 3 5 4 6 8 7 9");
    assert_title(harness, "Ada played C3. Tie");
    assert_shows(harness, "1 tie ");
    enter_words(harness, "maybe");
    assert_shows(harness, "Type y for yes");
    enter_words(harness, "Y 1 4 2 5 3");
    assert_title(harness, "Bo played C1. Bo wins");
    assert_false(harness->frame->has_quit);
    enter_words(harness, "n");
    assert_true(harness->frame->has_quit);
    harness_close(harness);
}

TEST(a_refusal_names_its_cause_and_costs_no_turn) {
    const char *cases[][2] = {{"b2", "B2 is taken"},
                              {"0", "off the board"},
                              {"-1", "off the board"},
                              {"A0", "off the board"},
                              {"x", "not a cell"}};
    Harness *harness = open_game("Bo");
    enter_words(harness, "5");
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        enter_words(harness, cases[index][0]);
        assert_shows(harness, cases[index][1]);
    }
    press(harness, TTT_KEY_ENTER);
    assert_shows(harness, "empty");
    click_cell(harness, "B2");
    assert_shows(harness, "B2 is taken");
    assert_int_equal(harness->sounds[TTT_SOUND_REFUSAL], 7);
    enter_words(harness, "1");
    assert_title(harness, "Bo played A1. Ada (X) to move");
    harness_close(harness);
}

TEST(enter_and_space_play_the_cursor_only_while_it_shows) {
    Harness *harness = open_game("Bo");
    press(harness, TTT_KEY_SPACE);
    assert_title(harness, "Ada (X) to move");
    for (int count = 0; count < 4; count++) {
        press(harness, TTT_KEY_LEFT);
    }
    press(harness, TTT_KEY_SPACE);
    assert_title(harness, "Ada played A2. Bo (O) to move");
    press(harness, TTT_KEY_UP);
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "Bo played A1. Ada (X) to move");
    press(harness, TTT_KEY_RIGHT);
    type_text(harness, "c");
    press(harness, TTT_KEY_SPACE);
    enter_words(harness, "3");
    assert_title(harness, "Ada played C3. Bo (O) to move");
    harness_close(harness);
}

TEST(typing_reaches_the_entry_from_a_button_and_from_an_azerty_digit_row) {
    Harness *harness = open_game("Bo");
    press(harness, TTT_KEY_TAB);
    send_input(harness, (TttInput){.kind = TTT_INPUT_TEXT, .text = "é", .character = '2'});
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "Ada played B1. Bo (O) to move");
    harness_close(harness);
}

TEST(clicks_while_the_computer_thinks_are_never_played) {
    Harness *harness = open_game("Computer");
    click_cell(harness, "A1");
    click_cell(harness, "C3");
    click_cell(harness, "A3");
    wait_for(harness, "Computer played");
    pass_time(harness, 5000);
    assert_title(harness, "Computer played B2. Ada (X) to move");
    assert_null(shape_on_cell(harness, "C3", TTT_SHAPE_CROSS));
    harness_close(harness);
}

TEST(undo_steps_to_the_persons_turn_and_drops_a_late_reply) {
    Harness *harness = open_game("Computer");
    enter_words(harness, "a1");
    wait_for(harness, "Computer played B2");
    press_ctrl(harness, 'z');
    assert_title(harness, "Ada (X) to move");
    send_input(harness, (TttInput){.kind = TTT_INPUT_KEY,
                                   .key = TTT_KEY_LETTER,
                                   .character = 'z',
                                   .has_ctrl = true,
                                   .has_shift = true});
    assert_title(harness, "Computer played B2. Ada (X) to move");
    // B1 is answered by C1, and A2 by A3: a reply that outlived the undo would show.
    enter_words(harness, "b1");
    wait_for_reply(harness);
    click_text(harness, "Undo");
    pass_time(harness, 5000);
    assert_title(harness, "Computer played B2. Ada (X) to move");
    enter_words(harness, "a2");
    wait_for(harness, "Computer played");
    assert_title(harness, "Computer played A3. Ada (X) to move");
    harness_close(harness);
}

TEST(a_click_finds_its_cell_in_any_window) {
    const int sizes[][3] = {
        {1200, 500, 1}, {360, 640, 1}, {640, 360, 1}, {480, 1000, 1}, {3840, 2160, 2}};
    for (int index = 0; index < TTT_COUNT(sizes); index++) {
        Harness *harness = harness_open(launch_game(rules_of(26, 26, 5), "Ada", "Bo"));
        harness->viewport.density = (float)sizes[index][2];
        resize(harness, sizes[index][0], sizes[index][1]);
        const TttInput corner = press_on_cell(harness, "A1");
        const float pitch = press_on_cell(harness, "B1").x - corner.x;
        click_at(harness, corner.x - pitch, corner.y);
        click_at(harness, corner.x, corner.y - pitch);
        assert_title(harness, "Ada (X) to move");
        click_cell(harness, "Z26");
        assert_title(harness, "Ada played Z26. Bo (O) to move");
        click_cell(harness, "A1");
        assert_title(harness, "Bo played A1. Ada (X) to move");
        harness_close(harness);
    }
}

/** Returns the middle of the faint mark that previews a move. */
static float preview_x(const TttScene *scene) {
    for (size_t index = 0; index < scene->shape_count; index++) {
        const TttShape *shape = &scene->shapes[index];
        if (shape->kind == TTT_SHAPE_CROSS && shape->color.alpha < 255) {
            return shape->rect.x + shape->rect.width / 2;
        }
    }
    return -1;
}

TEST(a_click_on_a_grid_line_plays_the_cell_that_the_hover_shows) {
    Harness *harness = open_game("Bo");
    const TttInput left = press_on_cell(harness, "A1");
    const float line = (left.x + press_on_cell(harness, "B1").x) / 2;
    for (int offset = -3; offset <= 3; offset++) {
        const float x = line + (float)offset;
        send_input(harness, (TttInput){.kind = TTT_INPUT_POINTER_MOVE, .x = x, .y = left.y});
        const float shown = preview_x(&harness->frame->scene);
        assert_true(shown > 0);
        click_at(harness, x, left.y);
        assert_contains(harness->frame->title.text, shown < line ? "played A1" : "played B1");
        press_ctrl(harness, 'z');
    }
    harness_close(harness);
}

TEST(frames_are_asked_for_only_while_something_moves_in_sight) {
    Harness *harness = open_game("Bo");
    assert_int_equal(harness->frame->next_update_ms, TTT_NEVER);
    enter_words(harness, "5");
    assert_int_not_equal(harness->frame->next_update_ms, TTT_NEVER);
    pass_time(harness, 500);
    assert_int_equal(harness->frame->next_update_ms, TTT_NEVER);
    harness->viewport.is_visible = false;
    enter_words(harness, "1");
    assert_int_equal(harness->frame->next_update_ms, TTT_NEVER);
    harness_close(harness);
}

TEST(help_opens_over_the_game_and_leaves_it_as_it_was) {
    Harness *harness = open_game("Bo");
    enter_words(harness, "5");
    press(harness, TTT_KEY_F1);
    assert_shows(harness, "The rules: Classic");
    press(harness, TTT_KEY_ESCAPE);
    enter_words(harness, "1");
    assert_title(harness, "Bo played A1. Ada (X) to move");
    harness_close(harness);
}

TEST(a_game_can_be_followed_by_ear) {
    TttLaunch launch = launch_game(ttt_rules_classic(), "Ada", "Bo");
    launch.speak = true;
    Harness *harness = harness_open(launch);
    assert_contains(harness->spoken.text, "Ada (X) to move");
    press(harness, TTT_KEY_UP);
    assert_contains(harness->spoken.text, "B2, empty");
    press(harness, TTT_KEY_ENTER);
    assert_contains(harness->spoken.text, "Ada played B2. Bo (O) to move|B2, X");
    press(harness, TTT_KEY_ENTER);
    assert_contains(harness->spoken.text, "B2 is taken");
    press(harness, TTT_KEY_TAB);
    assert_contains(harness->spoken.text, "Undo, button");
    enter_words(harness, "1 2 3");
    press_ctrl(harness, 'h');
    wait_for(harness, "Look in the frame");
    assert_contains(harness->spoken.text, "You can win right now. Look in the frame");
    press_ctrl(harness, 'h');
    assert_contains(harness->spoken.text, "Hint: B3");
    enter_words(harness, "8");
    assert_contains(harness->spoken.text, "Ada wins|Play again?");
    harness_close(harness);
}

TEST(play_again_stays_whatever_is_clicked_and_no_does_not_quit) {
    for (int side = 480; side <= 960; side += 480) {
        Harness *harness = open_game("Bo");
        resize(harness, side, side * 3 / 4 + 120);
        enter_words(harness, "1 4 2 5 3 maybe");
        assert_shows(harness, "Play again?");
        click_cell(harness, "C3");
        press_ctrl(harness, 'c');
        assert_shows(harness, "Play again?");
        assert_shows(harness, "Ada wins");
        click_text(harness, "New game");
        assert_title(harness, "New game");
        assert_false(harness->frame->has_quit);
        harness_close(harness);
    }
}

TEST(a_win_lights_its_marks_and_is_celebrated_for_about_a_second) {
    Harness *harness = open_game("Bo");
    enter_words(harness, "1 4 2 5 3");
    pass_time(harness, 600);
    assert_true(count_shapes(harness, TTT_SHAPE_CROSS) > 20);
    pass_time(harness, 700);
    assert_int_equal(count_shapes(harness, TTT_SHAPE_CROSS), 4);
    assert_int_equal(count_shapes(harness, TTT_SHAPE_LINE), 0);
    assert_int_equal(harness->frame->next_update_ms, TTT_NEVER);
    assert_true(shape_on_cell(harness, "A1", TTT_SHAPE_BOX)->color.red < 50);
    assert_true(shape_on_cell(harness, "A2", TTT_SHAPE_RING)->color.alpha < 128);
    harness_close(harness);
}

TEST(a_loss_is_not_celebrated) {
    Harness *harness = open_game("Computer");
    press(harness, TTT_KEY_F10);
    click_text(harness, "Resign");
    assert_title(harness, "Ada resigns. Computer wins");
    assert_int_equal(count_shapes(harness, TTT_SHAPE_RING), 1);
    assert_int_equal(harness->sounds[TTT_SOUND_LOSS], 1);
    press_ctrl(harness, 'z');
    assert_title(harness, "Ada (X) to move");
    harness_close(harness);
}

TEST(a_match_survives_quitting_and_ends_with_a_winner) {
    TttLaunch launch = launch_game(ttt_rules_classic(), "Ada", "Bo");
    launch.first_to = 2;
    Harness *harness = harness_open(launch);
    enter_words(harness, "1 4 2 5 3 y 1");
    harness_restart(harness, launch_plain());
    press(harness, TTT_KEY_ENTER);
    assert_shows(harness, "Ada 1, Bo 0");
    click_text(harness, "Resume");
    enter_words(harness, "4 2 5 9 6");
    assert_title(harness, "Ada played C2. Ada wins the match");
    harness_close(harness);
}

TEST(a_win_ticks_its_level_and_offers_the_next) {
    TttLaunch launch = launch_game(ttt_rules_classic(), "Ada", "Computer");
    launch.players[TTT_O].level = TTT_EASY;
    Harness *harness = harness_open(launch);
    TttRecord won = {.players = {launch.players[TTT_X], launch.players[TTT_O]}, .is_scored = true};
    TttText why = {0};
    ttt_board_init(&won.board, launch.rules);
    assert_true(ttt_position_parse(&won.board, "a1 a2 b1 b2", &why));
    assert_true(ttt_store_save(harness->store, &won));
    press_ctrl(harness, 'n');
    assert_int_equal(count_ticks(harness), 0);
    click_text(harness, "Resume");
    enter_words(harness, "c1");
    click_text(harness, "Play Medium");
    assert_shows(harness, "Medium Computer");
    press_ctrl(harness, 'n');
    assert_int_equal(count_ticks(harness), 1);
    click_text(harness, "Vanishing");
    assert_int_equal(count_ticks(harness), 0);
    harness_close(harness);
}

TEST(the_board_takes_the_space_there_is) {
    const int sizes[][3] = {
        {360, 640, 320}, {640, 360, 315}, {480, 480, 235}, {1280, 720, 650}, {1920, 1080, 980}};
    for (int index = 0; index < TTT_COUNT(sizes); index++) {
        Harness *harness = open_game("Bo");
        resize(harness, sizes[index][0], sizes[index][1]);
        const float pitch = press_on_cell(harness, "B1").x - press_on_cell(harness, "A1").x;
        assert_true(3 * pitch >= (float)sizes[index][2]);
        harness_close(harness);
    }
}

/** Plays a game against the computer by taking each hint, which cannot lose. */
static void follow_hints(Harness *harness) {
    for (wait_for(harness, "Ada ("); !shows(harness, "Play again?");) {
        follow_the_hint(harness);
        if (!shows(harness, "Play again?")) {
            wait_for(harness, "Computer played");
        }
    }
}

TEST(ties_with_the_best_level_earn_its_tick_and_another_game_is_suggested) {
    Harness *harness = open_game("Computer");
    follow_hints(harness);
    for (int game = 1; game < 5 && !shows(harness, "try Vanishing"); game++) {
        enter_words(harness, "y");
        follow_hints(harness);
    }
    press_ctrl(harness, 'n');
    assert_int_equal(count_ticks(harness), 1);
    press(harness, TTT_KEY_ESCAPE);
    click_text(harness, "Vanishing");
    assert_shows(harness, "only three marks");
    assert_false(shows(harness, " ties"));
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_by_mouse_ends_once_and_the_next_swaps_the_marks),
        cmocka_unit_test(play_again_takes_only_yes_or_no),
        cmocka_unit_test(a_refusal_names_its_cause_and_costs_no_turn),
        cmocka_unit_test(enter_and_space_play_the_cursor_only_while_it_shows),
        cmocka_unit_test(typing_reaches_the_entry_from_a_button_and_from_an_azerty_digit_row),
        cmocka_unit_test(clicks_while_the_computer_thinks_are_never_played),
        cmocka_unit_test(undo_steps_to_the_persons_turn_and_drops_a_late_reply),
        cmocka_unit_test(a_click_finds_its_cell_in_any_window),
        cmocka_unit_test(a_click_on_a_grid_line_plays_the_cell_that_the_hover_shows),
        cmocka_unit_test(frames_are_asked_for_only_while_something_moves_in_sight),
        cmocka_unit_test(help_opens_over_the_game_and_leaves_it_as_it_was),
        cmocka_unit_test(a_game_can_be_followed_by_ear),
        cmocka_unit_test(play_again_stays_whatever_is_clicked_and_no_does_not_quit),
        cmocka_unit_test(a_win_lights_its_marks_and_is_celebrated_for_about_a_second),
        cmocka_unit_test(a_loss_is_not_celebrated),
        cmocka_unit_test(a_match_survives_quitting_and_ends_with_a_winner),
        cmocka_unit_test(a_win_ticks_its_level_and_offers_the_next),
        cmocka_unit_test(the_board_takes_the_space_there_is),
        cmocka_unit_test(ties_with_the_best_level_earn_its_tick_and_another_game_is_suggested),
    };
    return RUN_TESTS(tests);
}
