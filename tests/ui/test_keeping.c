#include "harness.h"

#include <string.h>

#include "ttt/core/game.h"

/** Plays a win for Ada and a tie, and leaves a third game, between Cy and Ada, unfinished. */
static Harness *open_with_history(void) {
    Harness *harness = harness_open(launch_game(ttt_rules_classic(), "Ada", "Bo"));
    enter_words(harness, "1 4 2 5 3 y 1 2 3 5 4 6 8 7 9");
    harness_restart(harness, launch_game(rules_of(15, 15, 5), "Cy", "Ada"));
    enter_words(harness, "h8 i9");
    harness_restart(harness, launch_plain());
    press(harness, TTT_KEY_ENTER);
    return harness;
}

TEST(the_setup_offers_the_unfinished_game) {
    Harness *harness = open_with_history();
    assert_shows(harness, "Go on playing Cy against Ada");
    click_text(harness, "Resume");
    assert_title(harness, "Ada played I9. Cy (X) to move");
    harness_close(harness);
}

TEST(past_games_are_filtered_and_opened_for_review) {
    Harness *harness = open_with_history();
    click_text(harness, "Past games");
    assert_shows(harness, "Unfinished Cy against Ada");
    type_text(harness, "bO");
    assert_false(shows(harness, "Cy"));
    assert_shows(harness, "Tie Bo against Ada");
    click_text(harness, "Ada against Bo");
    click_text(harness, "Review");
    wait_for(harness, "Review: Lesson 1 of 2. Bo, move 4");
    harness_close(harness);
}

TEST(scores_are_shown_in_all_and_head_to_head) {
    Harness *harness = open_with_history();
    click_text(harness, "Past games");
    click_text(harness, "Scores");
    pass_time(harness, 0);
    assert_shows(harness, "Ada 1 1 0 Bo 0 1 1 Ada, head to head Wins Ties Losses Bo 1 1 0");
    press(harness, TTT_KEY_DOWN);
    pass_time(harness, 0);
    assert_shows(harness, "Bo, head to head Wins Ties Losses Ada 0 1 1");
    harness_close(harness);
}

TEST(nothing_is_deleted_without_a_confirmation) {
    Harness *harness = open_with_history();
    click_text(harness, "Resume");
    press(harness, TTT_KEY_F10);
    click_text(harness, "Past games");
    click_text(harness, "Delete");
    press(harness, TTT_KEY_ENTER);
    assert_int_equal(ttt_store_count_games(harness->store, TTT_ALL_GAMES, ""), 3);
    click_text(harness, "Delete");
    click_text(harness, "Delete");
    assert_int_equal(ttt_store_count_games(harness->store, TTT_ALL_GAMES, ""), 2);
    assert_false(shows(harness, "Delete all"));
    press(harness, TTT_KEY_F10);
    click_text(harness, "Settings");
    click_text(harness, "Delete all");
    click_text(harness, "Cancel");
    assert_int_equal(ttt_store_count_games(harness->store, TTT_ALL_GAMES, ""), 2);
    click_text(harness, "Delete all");
    click_text(harness, "Delete all");
    assert_shows(harness, "Deleted.");
    assert_int_equal(ttt_store_count_games(harness->store, TTT_ALL_GAMES, ""), 0);
    click_text(harness, "Back");
    assert_title(harness, "New game");
    assert_false(shows(harness, "Resume"));
    harness_close(harness);
}

TEST(the_menu_works_straight_after_everything_is_deleted) {
    Harness *harness = open_game_of(TTT_GAME_GRAVITY, "Bo");
    press(harness, TTT_KEY_F10);
    click_text(harness, "Settings");
    click_text(harness, "Delete all");
    click_text(harness, "Delete all");
    press(harness, TTT_KEY_F10);
    click_text(harness, "Analysis board");
    enter_words(harness, "b2");
    assert_title(harness, "Analysis: 1. X played B2");
    harness_close(harness);
}

TEST(a_file_is_saved_replaced_only_when_asked_and_opened) {
    Harness *harness = harness_open(launch_game(rules_of(7, 6, 4), "Ada", "Bo"));
    enter_words(harness, "g6");
    press_ctrl(harness, 's');
    press(harness, TTT_KEY_ENTER);
    assert_int_equal(ttt_system_path_kind("Ada-Bo.sgf"), TTT_PATH_FILE);
    enter_words(harness, "a1");
    press_ctrl(harness, 's');
    press(harness, TTT_KEY_ENTER);
    assert_shows(harness, "already exists");
    click_text(harness, "Cancel");
    click_text(harness, "PSQ");
    click_text(harness, "Save");
    assert_int_equal(ttt_system_path_kind("Ada-Bo.psq"), TTT_PATH_MISSING);
    assert_title(harness, "Save the game");
    press_ctrl(harness, 'o');
    click_text(harness, "Ada-Bo.sgf");
    click_text(harness, "Open");
    assert_title(harness, "Ada played G6. Bo (O) to move");
    harness_close(harness);
}

TEST(a_bad_file_or_paste_leaves_the_game_untouched) {
    const char *bad = "(;SZ[15];B[hh];W[hh])";
    Harness *harness = harness_open(launch_game(ttt_rules_classic(), "Ada", "Bo"));
    assert_int_equal(ttt_system_replace_file("bad.sgf", bad, strlen(bad)), 0);
    enter_words(harness, "b2 a1");
    send_input(harness, (TttInput){.kind = TTT_INPUT_DROP, .text = "bad.sgf"});
    assert_shows(harness, "bad.sgf");
    harness->clipboard = ttt_text("a1 a1");
    press_ctrl(harness, 'v');
    assert_shows(harness, "A1 is taken");
    assert_title(harness, "Bo played A1. Ada (X) to move");
    press_ctrl(harness, 'c');
    assert_contains(harness->clipboard.text, "B2 A1");
    harness->clipboard = ttt_text("1. a1 b1\r\n2. c3\r\n");
    press_ctrl(harness, 'v');
    assert_title(harness, "Ada played C3. Bo (O) to move");
    harness->clipboard = ttt_text("X . .\n. Q .\n. . O");
    press_ctrl(harness, 'v');
    assert_shows(harness, "“Q”");
    harness->clipboard = ttt_text("⚪⚪⚪⚪\n⚪⚪⚪⚪\n🟡🟡🟡⚪\n🔴🔴🔴⚪");
    press_ctrl(harness, 'v');
    enter_words(harness, "d");
    assert_title(harness, "Ada played D4. Ada wins");
    harness_close(harness);
}

TEST(settings_and_the_windows_size_outlast_the_program) {
    const TttLaunch launch = launch_game(ttt_rules_classic(), "Ada", "Bo");
    Harness *harness = harness_open(launch);
    assert_true(harness->frame->scene.background.red > 200);
    press(harness, TTT_KEY_F10);
    click_text(harness, "Settings");
    click_text(harness, "Dark");
    const TttKey keys[] = {TTT_KEY_TAB, TTT_KEY_TAB, TTT_KEY_TAB,  TTT_KEY_LEFT,
                           TTT_KEY_TAB, TTT_KEY_TAB, TTT_KEY_RIGHT};
    for (int index = 0; index < TTT_COUNT(keys); index++) {
        press(harness, keys[index]);
    }
    resize(harness, 800, 600);
    harness_restart(harness, launch);
    enter_words(harness, "5");
    assert_true(harness->frame->scene.background.red < 50);
    assert_int_equal(harness->sounds[TTT_SOUND_MOVE], 0);
    assert_int_equal(harness->frame->next_update_ms, TTT_NEVER);
    assert_int_equal(ttt_ui_remembered_size(harness->ui).width, 800);
    harness_close(harness);
}

TEST(past_games_and_scores_can_be_seen_for_each_game) {
    Harness *harness = open_with_history();
    harness_restart(harness, launch_game(ttt_game_rules(TTT_GAME_MISERE), "Di", "Bo"));
    enter_words(harness, "1 4 2 5 3");
    press(harness, TTT_KEY_F10);
    click_text(harness, "Past games");
    click_text(harness, "Misère");
    assert_shows(harness, "Bo wins Di against Bo");
    assert_false(shows(harness, "Ada"));
    click_text(harness, "Scores");
    click_text(harness, "Misère");
    assert_shows(harness, "Losses Bo 1 0 0 Di 0 0 1");
    harness_close(harness);
}

TEST(a_copied_game_brings_its_board_with_it) {
    Harness *harness = harness_open(launch_game(rules_of(4, 4, 4), "Ada", "Bo"));
    enter_words(harness, "a1 a2 b1 b2 c1");
    press_ctrl(harness, 'c');
    harness_restart(harness, launch_game(ttt_rules_classic(), "Ada", "Bo"));
    press_ctrl(harness, 'v');
    assert_title(harness, "Ada played C1. Bo (O) to move");
    harness_close(harness);
}

TEST(a_maximised_or_full_screen_window_comes_back_so_and_keeps_its_plain_size) {
    Harness *harness = harness_open(launch_plain());
    resize(harness, 800, 600);
    pass_time(harness, 1000);
    resize(harness, 1900, 1000);
    harness->viewport.is_maximized = true;
    press(harness, TTT_KEY_OTHER);
    press(harness, TTT_KEY_F11);
    harness->viewport.is_maximized = false;
    harness_restart(harness, launch_plain());
    assert_true(harness->frame->is_maximized && harness->frame->is_full_screen);
    assert_int_equal(ttt_ui_remembered_size(harness->ui).width, 800);
    harness_close(harness);
}

TEST(f11_needs_one_press_after_the_desktop_has_ended_the_full_screen) {
    Harness *harness = harness_open(launch_plain());
    press(harness, TTT_KEY_F11);
    harness->viewport.is_full_screen = true;
    pass_time(harness, 0);
    harness->viewport.is_full_screen = false;
    pass_time(harness, 0);
    press(harness, TTT_KEY_F11);
    assert_true(harness->frame->is_full_screen);
    harness_close(harness);
}

/** Starts again with a game, and opens the chooser to save it. */
static void restart_and_save(Harness *harness) {
    harness_restart(harness, launch_game(ttt_rules_classic(), "Ada", "Bo"));
    enter_words(harness, "b2");
    press_ctrl(harness, 's');
}

TEST(the_chooser_starts_in_the_documents_and_remembers_the_last_folder) {
    Harness *harness = harness_open(launch_plain());
    support_set_variable("HOME", harness->folder.text);
    support_set_variable("XDG_CONFIG_HOME", NULL);
    assert_int_equal(ttt_system_make_folders("Documents"), 0);
    assert_int_equal(ttt_system_make_folders("Club"), 0);
    ttt_store_set_setting(harness->store, "folder", "");
    restart_and_save(harness);
    assert_shows(harness, "Documents");
    assert_false(shows(harness, "Club"));
    press_ctrl(harness, 'a');
    type_text(harness, ttt_text("%s/Club/first", harness->folder.text).text);
    press(harness, TTT_KEY_ENTER);
    restart_and_save(harness);
    press(harness, TTT_KEY_ENTER);
    assert_int_equal(ttt_system_path_kind("Club/Ada-Bo.sgf"), TTT_PATH_FILE);
    support_remove_folder("Club");
    restart_and_save(harness);
    assert_shows(harness, "Documents");
    assert_false(shows(harness, "Club"));
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_setup_offers_the_unfinished_game),
        cmocka_unit_test(past_games_are_filtered_and_opened_for_review),
        cmocka_unit_test(scores_are_shown_in_all_and_head_to_head),
        cmocka_unit_test(nothing_is_deleted_without_a_confirmation),
        cmocka_unit_test(the_menu_works_straight_after_everything_is_deleted),
        cmocka_unit_test(a_file_is_saved_replaced_only_when_asked_and_opened),
        cmocka_unit_test(a_bad_file_or_paste_leaves_the_game_untouched),
        cmocka_unit_test(settings_and_the_windows_size_outlast_the_program),
        cmocka_unit_test(past_games_and_scores_can_be_seen_for_each_game),
        cmocka_unit_test(a_copied_game_brings_its_board_with_it),
        cmocka_unit_test(a_maximised_or_full_screen_window_comes_back_so_and_keeps_its_plain_size),
        cmocka_unit_test(f11_needs_one_press_after_the_desktop_has_ended_the_full_screen),
        cmocka_unit_test(the_chooser_starts_in_the_documents_and_remembers_the_last_folder),
    };
    return RUN_TESTS(tests);
}
