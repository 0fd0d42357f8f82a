/* The screens as a browser shows them: the outline, Back, places, and what is handed to it. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/core/game.h"
#include "ttt/ui/place.h"

/** Starts the screens in a browser. */
static Harness *open_page(TttLaunch launch) {
    Harness *harness = harness_open(launch_plain());
    harness->browser = &HARNESS_BROWSER;
    harness_restart(harness, launch);
    return harness;
}

/** Starts a classic game between Ada and Bo there. */
static Harness *open_game(void) {
    return open_page(launch_game(ttt_rules_classic(), "Ada", "Bo"));
}

/** Clicks the middle of that node. */
static void click_node(Harness *harness, const char *name) {
    const TttRect rect = node_named(harness, name)->rect;
    click_at(harness, rect.x + rect.width / 2, rect.y + rect.height / 2);
}

TEST(cells_are_named_and_moves_announced) {
    Harness *harness = open_game();
    click_node(harness, "B2, empty");
    assert_int_equal(node_named(harness, "B2, X")->role, TTT_ROLE_BUTTON);
    assert_int_equal(node_named(harness, "Ada (X): 0")->role, TTT_ROLE_SUMMARY);
    press(harness, TTT_KEY_LEFT);
    assert_true(node_named(harness, "B2, X")->is_focused);
    enter_words(harness, "a1");
    assert_contains(harness->spoken.text, "Bo played A1. Ada (X) to move");
    assert_true(node_named(harness, "Board")->is_focused);
    harness_close(harness);
}

TEST(a_selection_never_splits_a_character) {
    Harness *harness = open_page(launch_plain());
    press(harness, TTT_KEY_ENTER);
    type_text(harness, "Zoë");
    send_input(harness, (TttInput){.kind = TTT_INPUT_SELECT, .caret = 3, .anchor = 99});
    type_text(harness, "e");
    assert_string_equal(harness->frame->scene.texts + node_named(harness, "Your name")->detail_at,
                        "Zoe");
    harness_close(harness);
}

TEST(back_leads_through_the_screens_to_the_setup) {
    Harness *harness = open_game();
    enter_words(harness, "b2");
    press(harness, TTT_KEY_F10);
    click_node(harness, "Settings");
    for (int depth = 3; depth > 0; depth--) {
        assert_int_equal(harness->frame->depth, depth);
        send_input(harness, (TttInput){.kind = TTT_INPUT_BACK});
    }
    assert_int_equal(harness->frame->depth, 0);
    click_node(harness, "Resume");
    assert_title(harness, "Ada played B2. Bo (O) to move");
    harness_close(harness);
}

TEST(no_to_another_game_leads_to_the_setup) {
    Harness *harness = open_game();
    enter_words(harness, "1 4 2 5 3 n");
    assert_false(harness->frame->has_quit);
    assert_title(harness, "New game");
    harness_close(harness);
}

TEST(a_reload_goes_back_to_an_unfinished_game_only) {
    Harness *harness = open_game();
    enter_words(harness, "1 4 2 5");
    reload(harness);
    assert_title(harness, "Bo played B2. Ada (X) to move");
    enter_words(harness, "3");
    reload(harness);
    assert_string_equal(harness->frame->title.text, "Tic-Tac-Toe");
    harness_close(harness);
}

TEST(a_reload_keeps_the_players_and_comments_of_a_game_that_is_not_stored) {
    Harness *harness = open_game();
    paste_text(harness, "(;GM[4]SZ[15]PB[Ann]PW[Bob];B[hh];W[ii]C[A + B = 100%])");
    reload(harness);
    assert_title(harness, "Bob played I9. Ann (X) to move");
    open_every_move(harness);
    press(harness, TTT_KEY_END);
    assert_shows(harness, "A + B = 100%");
    harness_close(harness);
}

TEST(a_reload_keeps_a_puzzles_solver_and_a_pause) {
    Harness *harness = open_page(launch_game(ttt_rules_classic(), "Ada", "Computer"));
    press_ctrl(harness, 'p');
    enter_words(harness, "b2");
    reload(harness);
    assert_shows(harness, "The computer is waiting");
    paste_text(harness, "classic 3x3 line 3 win-in 1: A1 A2 B1 B2");
    const TttText title = harness->frame->title;
    assert_contains(title.text, "Ada (X)");
    reload(harness);
    assert_string_equal(harness->frame->title.text, title.text);
    harness_close(harness);
}

TEST(a_reload_returns_to_the_move_that_was_being_studied) {
    Harness *harness = open_game();
    press(harness, TTT_KEY_F10);
    click_node(harness, "Analysis board");
    reload(harness);
    enter_words(harness, "b2 a1 c3");
    press(harness, TTT_KEY_LEFT);
    const TttText title = harness->frame->title;
    assert_contains(title.text, "Analysis: 2.");
    reload(harness);
    assert_string_equal(harness->frame->title.text, title.text);
    visit(harness, "study/99999999999/sgf/b2");
    assert_contains(harness->frame->title.text, "Review");
    harness_close(harness);
}

TEST(back_closes_a_form_and_keeps_what_was_typed) {
    Harness *harness = open_game();
    enter_words(harness, "b2");
    open_every_move(harness);
    click_node(harness, "Comment");
    type_text(harness, "The centre");
    send_input(harness, (TttInput){.kind = TTT_INPUT_BACK});
    assert_int_equal(harness->frame->depth, 3);
    assert_shows(harness, "The centre");
    harness_close(harness);
}

TEST(a_move_is_stored_once_it_is_painted_or_before_anything_else_happens) {
    Harness *harness = open_game();
    click_node(harness, "B2, empty");
    assert_int_equal(ttt_store_count_games(harness->store, TTT_ALL_GAMES, ""), 0);
    ttt_ui_settle(harness->ui);
    TttRecord game = {0};
    assert_int_equal(ttt_store_list_games(harness->store, TTT_ALL_GAMES, "", 0, &game, 1), 1);
    click_node(harness, "A1, empty");
    press(harness, TTT_KEY_F10);
    ttt_store_list_games(harness->store, TTT_ALL_GAMES, "", 0, &game, 1);
    assert_int_equal(game.board.move_count, 2);
    harness_close(harness);
}

TEST(a_shared_link_opens_in_a_page_and_pastes_in_a_window) {
    Harness *harness = open_page(launch_game(ttt_game_rules(TTT_GAME_GRAVITY), "Ada", "Bo"));
    enter_words(harness, "d d");
    press(harness, TTT_KEY_F10);
    click_node(harness, "Share a link");
    const TttText link = harness->clipboard;
    assert_string_equal(link.text, "https://example.org/ttt/#/gravity+7x6+line+4:+D6+D5");
    harness_restart(harness, launch_plain());
    visit(harness, strstr(link.text, "#/") + 2);
    reload(harness);
    node_named(harness, "D5, O");
    harness->browser = NULL;
    harness_restart(harness, launch_game(ttt_rules_classic(), "Cy", "Di"));
    paste_text(harness, link.text);
    assert_title(harness, "Di played D5. Cy (X) to move");
    paste_text(harness, "https://example.org/#/classic+3x3+line+3:+X.O/.X./...+o:+C3\n");
    assert_title(harness, "Di played C3. Cy (X) to move");
    harness_close(harness);
}

TEST(a_broken_link_names_its_fault) {
    Harness *harness = open_page(launch_plain());
    visit(harness, "b2%20b2");
    assert_title(harness, "New game");
    assert_shows(harness, "This link does not open a game.");
    assert_shows(harness, "B2");
    harness_close(harness);
}

TEST(files_go_through_the_browser) {
    Harness *harness = open_game();
    enter_words(harness, "b2");
    press_ctrl(harness, 'o');
    assert_contains(harness->spoken.text, "the picker");
    press_ctrl(harness, 's');
    enter_words(harness, "../mine");
    assert_contains(harness->spoken.text, "..-mine.sgf");
    assert_int_equal(ttt_system_path_kind("..-mine.sgf"), TTT_PATH_FILE);
    harness_close(harness);
}

TEST(a_language_is_used_once_it_has_come) {
    Harness *harness = open_page(launch_plain());
    ttt_store_set_setting(harness->store, "language", "de");
    harness_restart(harness, launch_plain());
    press(harness, TTT_KEY_ENTER);
    assert_shows(harness, "Guest");
    harness->clipboard = ttt_text("come");
    pass_time(harness, 0);
    assert_title(harness, "Neues Spiel");
    assert_shows(harness, "Gast");
    harness_close(harness);
}

TEST(a_window_saves_all_games_and_brings_them_back) {
    Harness *harness = harness_open(launch_game(ttt_rules_classic(), "Ada", "Bo"));
    enter_words(harness, "1 4 2 5 3");
    press(harness, TTT_KEY_F10);
    click_text(harness, "Save all games");
    enter_words(harness, "all");
    assert_shows(harness, "The backup holds 1 game.");
    assert_true(ttt_store_delete_everything(harness->store));
    ttt_store_set_setting(harness->store, "folder", harness->folder.text);
    harness_restart(harness, launch_plain());
    press_ctrl(harness, 'o');
    click_text(harness, "all.db");
    click_text(harness, "Open");
    assert_title(harness, "Past games");
    assert_shows(harness, "1 game was added.");
    assert_shows(harness, "Ada wins");
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_named_and_moves_announced),
        cmocka_unit_test(a_selection_never_splits_a_character),
        cmocka_unit_test(back_leads_through_the_screens_to_the_setup),
        cmocka_unit_test(no_to_another_game_leads_to_the_setup),
        cmocka_unit_test(a_reload_goes_back_to_an_unfinished_game_only),
        cmocka_unit_test(a_reload_keeps_the_players_and_comments_of_a_game_that_is_not_stored),
        cmocka_unit_test(a_reload_keeps_a_puzzles_solver_and_a_pause),
        cmocka_unit_test(a_reload_returns_to_the_move_that_was_being_studied),
        cmocka_unit_test(back_closes_a_form_and_keeps_what_was_typed),
        cmocka_unit_test(a_move_is_stored_once_it_is_painted_or_before_anything_else_happens),
        cmocka_unit_test(a_shared_link_opens_in_a_page_and_pastes_in_a_window),
        cmocka_unit_test(a_broken_link_names_its_fault),
        cmocka_unit_test(files_go_through_the_browser),
        cmocka_unit_test(a_language_is_used_once_it_has_come),
        cmocka_unit_test(a_window_saves_all_games_and_brings_them_back),
    };
    load_translations();
    return RUN_TESTS(tests);
}
