/* What each game shows a newcomer, and how it is played by mouse, by keyboard and by ear. */
#include "harness.h"

#include "ttt/core/game.h"

TEST(the_rules_show_the_first_time_and_under_f1_and_never_hold_a_move_up) {
    Harness *harness = open_game_of(TTT_GAME_VANISHING, "Bo");
    enter_words(harness, "b2");
    assert_title(harness, "Ada played B2. Bo (O) to move");
    assert_shows(harness, "only three marks");
    click_text(harness, "Got it");
    assert_false(shows(harness, "only three marks"));
    harness_restart(harness, launch_game(ttt_game_rules(TTT_GAME_VANISHING), "Ada", "Bo"));
    assert_false(shows(harness, "only three marks"));
    press(harness, TTT_KEY_F1);
    assert_shows(harness, "only three marks");
    harness_close(harness);
}

/** Returns the number in the lower right corner of a cell; 0 for none. */
static int badge_on(const Harness *harness, const char *cell) {
    const TttScene *scene = &harness->frame->scene;
    const TttInput at = press_on_cell(harness, cell);
    const float half = (press_on_cell(harness, "B1").x - press_on_cell(harness, "A1").x) / 2;
    for (const TttShape *shape = scene->shapes; shape < scene->shapes + scene->shape_count;
         shape++) {
        if (shape->kind == TTT_SHAPE_TEXT && shape->rect.x > at.x && shape->rect.x < at.x + half &&
            shape->rect.y > at.y && shape->rect.y < at.y + half - 10) {
            return ttt_scene_text(scene, shape)[0] - '0';
        }
    }
    return 0;
}

TEST(vanishing_numbers_both_sides_marks_and_only_the_preview_is_faint) {
    Harness *harness = open_game_of(TTT_GAME_VANISHING, "Bo");
    const char *cells[] = {"A1", "B1", "B2", "A2", "C2", "B3"};
    enter_words(harness, "a1 b1 b2 a2 c2 b3");
    pass_time(harness, 1000);
    point_at_cell(harness, "C1");
    for (int index = 0; index < TTT_COUNT(cells); index++) {
        const TttShapeKind kind = index % 2 == 0 ? TTT_SHAPE_CROSS : TTT_SHAPE_RING;
        assert_int_equal(badge_on(harness, cells[index]), index / 2 + 1);
        assert_int_equal(shape_on_cell(harness, cells[index], kind)->color.alpha, 255);
    }
    assert_true(shape_on_cell(harness, "C1", TTT_SHAPE_CROSS)->color.alpha < 128);
    assert_int_equal(badge_on(harness, "C1"), 0);
    point_at_cell(harness, "A2");
    assert_shows(harness, "A2 vanishes second");
    enter_words(harness, "c1");
    assert_null(shape_on_cell(harness, "A1", TTT_SHAPE_CROSS));
    assert_int_equal(badge_on(harness, "B2"), 1);
    assert_int_equal(badge_on(harness, "C1"), 3);
    harness_close(harness);
}

TEST(the_last_disc_is_ringed_and_the_computers_winning_discs_keep_their_colour) {
    Harness *harness = open_game_of(TTT_GAME_GRAVITY, "Bo");
    enter_words(harness, "b g b");
    pass_time(harness, 1000);
    const TttColor orange = shape_on_cell(harness, "G6", TTT_SHAPE_FRAME)->color;
    assert_non_null(shape_on_cell(harness, "B5", TTT_SHAPE_FRAME));
    assert_null(shape_on_cell(harness, "B6", TTT_SHAPE_FRAME));
    harness_restart(harness, launch_game(ttt_game_rules(TTT_GAME_GRAVITY), "Ada", "Computer"));
    paste_text(harness, "a g a g b g b");
    click_text(harness, "Let it move");
    wait_for(harness, "Computer wins");
    pass_time(harness, 1000);
    assert_memory_equal(&shape_on_cell(harness, "G4", TTT_SHAPE_FRAME)->color, &orange,
                        sizeof orange);
    harness_close(harness);
}

TEST(the_rules_stay_until_they_are_dismissed_and_the_game_is_always_named) {
    Harness *harness = open_game_of(TTT_GAME_VANISHING, "Bo");
    resize(harness, 360, 640);
    enter_words(harness, "b2 a1");
    assert_shows(harness, "only three marks");
    TttLaunch launch = launch_plain();
    launch.has_daily = ttt_daily_parse("2026-12-29", &launch.day);
    harness_restart(harness, launch);
    wait_for(harness, "to move");
    for (int width = 360; width <= 960; width += 600) {
        resize(harness, width, 720);
        assert_shows(harness, "only three marks");
        assert_shows(harness, "can win in 2 moves");
        assert_shows(harness, "Vanishing");
    }
    click_text(harness, "Got it");
    assert_false(shows(harness, "only three marks"));
    assert_shows(harness, "Vanishing");
    harness_close(harness);
}

TEST(ultimate_lights_its_board_says_where_a_move_leads_and_covers_a_won_board) {
    Harness *harness = open_game_of(TTT_GAME_ULTIMATE, "Bo");
    click_cell(harness, "D4");
    assert_non_null(shape_on_cell(harness, "B2", TTT_SHAPE_FRAME));
    assert_null(shape_on_cell(harness, "H8", TTT_SHAPE_FRAME));
    point_at_cell(harness, "C3");
    assert_shows(harness, "C3 sends Ada to the bottom right board");
    assert_non_null(shape_on_cell(harness, "H8", TTT_SHAPE_FRAME));
    click_cell(harness, "I9");
    assert_shows(harness, "wrong board");
    enter_words(harness, "b2 e4 e2 f4 h2");
    assert_non_null(shape_on_cell(harness, "E5", TTT_SHAPE_CROSS));
    harness_close(harness);
}

TEST(a_disc_drops_by_a_click_anywhere_in_its_column_by_the_arrows_or_by_typing) {
    Harness *harness = open_game_of(TTT_GAME_GRAVITY, "Bo");
    click_cell(harness, "D1");
    click_cell(harness, "D6");
    assert_title(harness, "Bo played D5. Ada (X) to move");
    press(harness, TTT_KEY_LEFT);
    press(harness, TTT_KEY_LEFT);
    press(harness, TTT_KEY_ENTER);
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "Bo played C5. Ada (X) to move");
    enter_words(harness, "4 d 4 4");
    click_cell(harness, "D3");
    assert_shows(harness, "Column D is full");
    harness_close(harness);
}

TEST(misere_warns_of_the_line_that_loses) {
    Harness *harness = open_game_of(TTT_GAME_MISERE, "Bo");
    enter_words(harness, "1 4 2 5");
    point_at_cell(harness, "C1");
    assert_shows(harness, "C1 makes a line, and loses");
    click_cell(harness, "C1");
    assert_title(harness, "Ada played C1. Bo wins");
    harness_close(harness);
}

TEST(renju_marks_a_forbidden_cell_and_draws_its_lines_when_it_is_played) {
    Harness *harness = open_game_of(TTT_GAME_RENJU, "Bo");
    click_text(harness, "Got it");
    enter_words(harness, "f8 a1 g8 a3 h6 a5 h7");
    assert_int_equal(count_shapes(harness, TTT_SHAPE_LINE), 0);
    enter_words(harness, "a7");
    assert_int_equal(count_shapes(harness, TTT_SHAPE_LINE), 1);
    enter_words(harness, "h8");
    assert_shows(harness, "double three");
    assert_int_equal(count_shapes(harness, TTT_SHAPE_LINE), 3);
    harness_close(harness);
}

TEST(swap2_offers_its_choices_and_the_players_keep_their_places) {
    TttRules rules = rules_of(15, 15, 5);
    rules.opening = TTT_OPENING_SWAP2;
    Harness *harness = harness_open(launch_game(rules, "Ada", "Bo"));
    enter_words(harness, "h8 i7 j10");
    assert_shows(harness, "Take O");
    click_text(harness, "Take X");
    assert_contains(harness->frame->title.text, "Ada (O) to move");
    assert_shows(harness, "0 Ada 0 Bo");
    harness_close(harness);
}

/** Starts a game of Swap2 that Ada opens, with speech on. */
static Harness *open_swap2(const char *opponent) {
    TttLaunch launch = launch_game(rules_of(15, 15, 5), "Ada", opponent);
    launch.rules.opening = TTT_OPENING_SWAP2;
    launch.speak = true;
    Harness *harness = harness_open(launch);
    click_text(harness, "Got it");
    return harness;
}

TEST(swap2_has_hints_for_its_marks_and_its_choice_even_on_a_phone) {
    Harness *harness = open_swap2("Bo");
    resize(harness, 360, 640);
    enter_words(harness, "h8 i7");
    follow_the_hint(harness);
    click_text(harness, "Hint");
    assert_shows(harness, "Take X Take O Place two more");
    wait_for(harness, "Hint: ");
    assert_contains(harness->spoken.text, "Hint: ");
    assert_false(shows(harness, "!"));
    click_text(harness, "Take X");
    assert_contains(harness->frame->title.text, "Ada (O) to move");
    enter_words(harness, "a1");
    open_every_move(harness);
    press(harness, TTT_KEY_HOME);
    press(harness, TTT_KEY_RIGHT);
    assert_title(harness, "Review: 1. Ada played H8");
    press(harness, TTT_KEY_END);
    assert_title(harness, "Review: 4. Ada played A1");
    harness_close(harness);
}

TEST(the_computers_choice_in_swap2_is_shown_and_spoken) {
    Harness *harness = open_swap2("Computer");
    enter_words(harness, "h8 a1 i8");
    wait_for(harness, "Computer takes X, so you play O.");
    assert_contains(harness->spoken.text, "Computer takes X, so you play O.");
    enter_words(harness, "j8");
    assert_false(shows(harness, "Computer takes"));
    harness_close(harness);
}

TEST(ultimate_can_be_followed_by_ear) {
    TttLaunch launch = launch_game(ttt_game_rules(TTT_GAME_ULTIMATE), "Ada", "Bo");
    launch.speak = true;
    Harness *harness = harness_open(launch);
    assert_contains(harness->spoken.text, "wins a small board");
    click_text(harness, "Got it");
    enter_words(harness, "d4");
    assert_contains(harness->spoken.text, "Play in the top left board");
    press(harness, TTT_KEY_LEFT);
    assert_contains(harness->spoken.text, "B2, empty. B2 sends Ada to the centre board");
    harness_close(harness);
}

TEST(a_cell_is_typed_on_a_russian_layout_and_in_full_width_letters) {
    Harness *harness = open_game_of(TTT_GAME_CLASSIC, "Bo");
    enter_words(harness, "и2 Ａ１");
    assert_title(harness, "Bo played A1. Ada (X) to move");
    assert_non_null(shape_on_cell(harness, "B2", TTT_SHAPE_CROSS));
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_show_the_first_time_and_under_f1_and_never_hold_a_move_up),
        cmocka_unit_test(vanishing_numbers_both_sides_marks_and_only_the_preview_is_faint),
        cmocka_unit_test(the_last_disc_is_ringed_and_the_computers_winning_discs_keep_their_colour),
        cmocka_unit_test(the_rules_stay_until_they_are_dismissed_and_the_game_is_always_named),
        cmocka_unit_test(ultimate_lights_its_board_says_where_a_move_leads_and_covers_a_won_board),
        cmocka_unit_test(a_disc_drops_by_a_click_anywhere_in_its_column_by_the_arrows_or_by_typing),
        cmocka_unit_test(misere_warns_of_the_line_that_loses),
        cmocka_unit_test(renju_marks_a_forbidden_cell_and_draws_its_lines_when_it_is_played),
        cmocka_unit_test(swap2_offers_its_choices_and_the_players_keep_their_places),
        cmocka_unit_test(swap2_has_hints_for_its_marks_and_its_choice_even_on_a_phone),
        cmocka_unit_test(the_computers_choice_in_swap2_is_shown_and_spoken),
        cmocka_unit_test(ultimate_can_be_followed_by_ear),
        cmocka_unit_test(a_cell_is_typed_on_a_russian_layout_and_in_full_width_letters),
    };
    return RUN_TESTS(tests);
}
