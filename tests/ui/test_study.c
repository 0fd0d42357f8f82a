/* The study's screen: side lines, set-up positions, comments and the engine. */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/game.h"

/** Plays a game that Ada wins, and opens its study at the first lesson's move. */
static Harness *open_review(void) {
    Harness *harness = open_game_of(TTT_GAME_CLASSIC, "Bo");
    enter_words(harness, "a1 b2 c3 c1 a3 a2 b3");
    open_every_move(harness);
    assert_title(harness, "Review: 4. Bo played C1");
    return harness;
}

/** Returns a file's text, which the caller frees. */
static char *read_file(const char *path) {
    char *bytes = NULL;
    size_t size = 0;
    assert_int_equal(ttt_system_read_file(path, 1 << 20, &bytes, &size), 0);
    return bytes;
}

TEST(a_side_line_is_played_walked_promoted_and_deleted_and_the_game_stays) {
    Harness *harness = open_review();
    press(harness, TTT_KEY_LEFT);
    click_cell(harness, "B1");
    enter_words(harness, "b3");
    assert_title(harness, "Analysis: 5. Ada played B3");
    assert_shows(harness, "4. C1?? 4. B1 5. B3 5. A3");
    press(harness, TTT_KEY_UP);
    assert_title(harness, "Review: 4. Bo played C1");
    click_text(harness, "B1");
    click_text(harness, "Promote");
    assert_shows(harness, "4. B1 4. C1??");
    press(harness, TTT_KEY_DELETE);
    click_text(harness, "Delete");
    assert_title(harness, "Review: 3. Ada played C3");
    press(harness, TTT_KEY_DELETE);
    assert_shows(harness, "own moves stay");
    press(harness, TTT_KEY_ESCAPE);
    press(harness, TTT_KEY_ESCAPE);
    assert_title(harness, "Ada played B3. Ada wins");
    assert_int_equal(ttt_store_count_games(harness->store, TTT_ALL_GAMES, ""), 1);
    harness_close(harness);
}

TEST(space_shows_a_cursor_that_plays_a_move) {
    Harness *harness = open_review();
    press(harness, TTT_KEY_SPACE);
    press(harness, TTT_KEY_UP);
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "Analysis: 5. Ada played B1");
    harness_close(harness);
}

TEST(side_lines_and_comments_are_read_shown_stored_and_saved) {
    const char *sgf =
        "(;GM[4]SZ[15]PB[Ada]PW[Bo];B[hh]C[First.\nSecond.](;W[ii])(;W[gg]C[Better]))";
    Harness *harness = open_game_of(TTT_GAME_CLASSIC, "Bo");
    paste_text(harness, sgf);
    open_every_move(harness);
    click_text(harness, "G7");
    assert_shows(harness, "Better");
    press(harness, TTT_KEY_LEFT);
    assert_shows(harness, "First. Second.");
    click_text(harness, "Comment");
    type_text(harness, " Third ].");
    press(harness, TTT_KEY_ENTER);
    press_ctrl(harness, 's');
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "Review: 1. Ada played H8");
    char *saved = read_file("Ada-Bo.sgf");
    assert_contains(saved, "C[First.\nSecond. Third \\].]");
    assert_contains(saved, "C[Better]");
    free(saved);
    harness_restart(harness, launch_plain());
    press(harness, TTT_KEY_ENTER);
    click_text(harness, "Past games");
    click_text(harness, "Review");
    click_text(harness, "Every move");
    click_text(harness, "H8");
    assert_shows(harness, "Third ].");
    harness_close(harness);
}

/** Fails the test unless the stored game's SGF, when it is resumed and saved, holds a text. */
static void assert_stored(Harness *harness, const char *part) {
    harness_restart(harness, launch_plain());
    press(harness, TTT_KEY_ENTER);
    click_text(harness, "Past games");
    click_text(harness, "Review");
    press_ctrl(harness, 's');
    press(harness, TTT_KEY_ENTER);
    char *saved = read_file("Ada-Bo.sgf");
    assert_non_null(strstr(saved, part));
    free(saved);
}

TEST(a_comment_of_any_length_is_kept_even_on_quitting) {
    enum { LENGTH = 1500 };
    char text[LENGTH + sizeof "C[<>]"] = "C[<";
    memset(text + strlen(text), 'a', LENGTH);
    Harness *harness = open_game_of(TTT_GAME_CLASSIC, "Bo");
    enter_words(harness, "b2");
    open_every_move(harness);
    click_text(harness, "Comment");
    type_text(harness, "<");
    paste_text(harness, text + strlen("C[<"));
    paste_text(harness, text + strlen("C[<"));
    for (int count = 0; count < LENGTH; count++) {
        press(harness, TTT_KEY_BACKSPACE);
    }
    type_text(harness, ">");
    ttt_text_append(text, sizeof text, ">]");
    assert_stored(harness, text);
    harness_close(harness);
}

TEST(a_cancelled_comment_is_dropped_and_an_unfinished_position_is_kept) {
    Harness *harness = open_game_of(TTT_GAME_CLASSIC, "Bo");
    enter_words(harness, "b2");
    open_every_move(harness);
    click_text(harness, "Comment");
    paste_text(harness, "one\r\n\r\ntwo");
    press(harness, TTT_KEY_ENTER);
    click_text(harness, "Comment");
    type_text(harness, "No");
    click_text(harness, "Cancel");
    click_text(harness, "Set up");
    click_cell(harness, "A1");
    assert_stored(harness, "(;B[bb]C[one\n\ntwo])\n(;AB[aa][bb]PL[W])");
    harness_close(harness);
}

TEST(the_window_asks_before_a_format_leaves_anything_out) {
    Harness *harness = open_game_of(TTT_GAME_RENJU, "Bo");
    enter_words(harness, "h8");
    press_ctrl(harness, 'r');
    enter_words(harness, "a1");
    press_ctrl(harness, 's');
    click_text(harness, "PSQ");
    click_text(harness, "Save");
    assert_shows(harness, "would leave out the variations.");
    assert_int_equal(ttt_system_path_kind("Ada-Bo.psq"), TTT_PATH_MISSING);
    click_text(harness, "Save anyway");
    assert_int_equal(ttt_system_path_kind("Ada-Bo.psq"), TTT_PATH_FILE);
    harness_close(harness);
}

TEST(a_position_is_set_up_and_played_on_against_any_level) {
    Harness *harness = harness_open(launch_plain());
    press(harness, TTT_KEY_F10);
    click_text(harness, "Analysis board");
    click_text(harness, "Set up");
    enter_words(harness, "a1 b1 c3");
    click_cell(harness, "C3");
    click_text(harness, "O to move");
    click_text(harness, "Done");
    assert_title(harness, "Analysis: O to move");
    click_text(harness, "Play on");
    click_text(harness, "Best");
    click_text(harness, "Start");
    enter_words(harness, "c3");
    wait_for(harness, "Computer played C1. Computer wins");
    harness_close(harness);
}

TEST(the_engine_shows_three_lines_that_can_be_played) {
    Harness *harness = open_review();
    press_ctrl(harness, 'e');
    wait_for(harness, "All proven");
    assert_shows(harness, "A3 Win in 2");
    click_text(harness, "Win in 2");
    assert_title(harness, "Review: 5. Ada played A3");
    harness_close(harness);
}

TEST(the_engine_stops_while_the_window_is_hidden) {
    Harness *harness = harness_open(launch_game(rules_of(15, 15, 5), "Ada", "Bo"));
    press_ctrl(harness, 'r');
    click_text(harness, "Engine");
    wait_for(harness, "Thinking · depth");
    harness->viewport.is_visible = false;
    pass_time(harness, 0);
    assert_false(shows(harness, "depth"));
    harness->viewport.is_visible = true;
    wait_for(harness, "Thinking · depth");
    harness_close(harness);
}

TEST(a_win_is_shown_and_a_defence_leads_back_to_the_same_move) {
    Harness *harness = open_review();
    click_text(harness, "Show me");
    assert_shows(harness, "Move 3 of 3");
    click_text(harness, "Try a defence");
    assert_title(harness, "Computer played A3. Bo (O) to move");
    click_text(harness, "Back");
    assert_title(harness, "Review: 4. Bo played C1");
    harness_close(harness);
}

TEST(every_game_can_be_analysed) {
    for (int game = 0; game < TTT_GAME_COUNT; game++) {
        Harness *harness = open_game_of((TttGameKind)game, "Bo");
        press_ctrl(harness, 'r');
        click_cell(harness, "B2");
        assert_contains(harness->frame->title.text, "Analysis: 1. Ada played B");
        press_ctrl(harness, 'e');
        press(harness, TTT_KEY_ESCAPE);
        assert_title(harness, "Ada (X) to move");
        harness_close(harness);
    }
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_side_line_is_played_walked_promoted_and_deleted_and_the_game_stays),
        cmocka_unit_test(space_shows_a_cursor_that_plays_a_move),
        cmocka_unit_test(side_lines_and_comments_are_read_shown_stored_and_saved),
        cmocka_unit_test(a_comment_of_any_length_is_kept_even_on_quitting),
        cmocka_unit_test(a_cancelled_comment_is_dropped_and_an_unfinished_position_is_kept),
        cmocka_unit_test(the_window_asks_before_a_format_leaves_anything_out),
        cmocka_unit_test(a_position_is_set_up_and_played_on_against_any_level),
        cmocka_unit_test(the_engine_shows_three_lines_that_can_be_played),
        cmocka_unit_test(the_engine_stops_while_the_window_is_hidden),
        cmocka_unit_test(a_win_is_shown_and_a_defence_leads_back_to_the_same_move),
        cmocka_unit_test(every_game_can_be_analysed),
    };
    return RUN_TESTS(tests);
}
