/* The computer plays on while another screen covers the board. */
#include "harness.h"

#include <string.h>

#include "ttt/core/game.h"

/** Ada's last move leaves the computer a win at C1. */
static const char LOST[] = "a1 b2 b1 a3 c3";

/** Stores a game between Ada and somebody, as if it had been played earlier. */
static void store_game(Harness *harness, const char *opponent, TttRules rules, const char *moves) {
    const TttLaunch launch = launch_game(rules, "Ada", opponent);
    TttRecord game = {.board = board_after(rules, moves),
                      .players = {launch.players[TTT_X], launch.players[TTT_O]},
                      .is_scored = true};
    assert_true(ttt_store_save(harness->store, &game));
}

/** Resumes a stored game of Ada's in which the computer is to move. The clock stands still. */
static Harness *resume_after(TttRules rules, const char *moves) {
    Harness *harness = harness_open(launch_plain());
    store_game(harness, "Computer", rules, moves);
    press(harness, TTT_KEY_ENTER);
    click_text(harness, "Resume");
    return harness;
}

/** Lets the computer make one move. */
static void let_it_move(Harness *harness) {
    wait_for_reply(harness);
    harness->viewport.is_visible = true;
    pass_time(harness, 1000);
}

/** Returns the game that was stored last. */
static TttRecord last_stored(const Harness *harness) {
    TttRecord game = {0};
    assert_int_equal(ttt_store_list_games(harness->store, TTT_ALL_GAMES, "", 0, &game, 1), 1);
    return game;
}

/** Opens a screen from the menu. */
static void open_from_menu(Harness *harness, const char *item) {
    press(harness, TTT_KEY_F10);
    click_text(harness, item);
}

/** Goes back, screen by screen, to the board. */
static void return_to_board(Harness *harness) {
    for (int step = 0; step < 4 && strstr(harness->frame->title.text, "played") == NULL; step++) {
        press(harness, TTT_KEY_ESCAPE);
    }
}

TEST(under_any_screen_a_move_is_stored_and_sounds_once_and_is_spoken_on_return) {
    const char *paths[][3] = {{"Menu"},
                              {"Help", "Help"},
                              {"Settings", "Settings"},
                              {"Past games", "Past games"},
                              {"Scores", "Scores"},
                              {"New game", "New game"},
                              {"Puzzles", "Puzzles"},
                              {"Save the game", "Save the game"},
                              {"Open a game", "Open a game"},
                              {"Are you sure?", "Past games", "Delete"}};
    for (int index = 0; index < TTT_COUNT(paths); index++) {
        TttLaunch launch = launch_game(ttt_rules_classic(), "Ada", "Computer");
        launch.speak = true;
        Harness *harness = harness_open(launch);
        enter_words(harness, "a1");
        press(harness, TTT_KEY_F10);
        for (int step = 1; step < TTT_COUNT(paths[0]) && paths[index][step] != NULL; step++) {
            click_text(harness, paths[index][step]);
            pass_time(harness, 0);
        }
        let_it_move(harness);
        assert_title(harness, paths[index][0]);
        assert_int_equal(last_stored(harness).board.move_count, 2);
        assert_int_equal(harness->sounds[TTT_SOUND_MOVE], 2);
        assert_null(strstr(harness->spoken.text, "B2"));
        pass_time(harness, 0);
        // Only the daily card's timer may be left, and it is set for midnight.
        assert_true(harness->frame->next_update_ms == TTT_NEVER ||
                    strcmp(paths[index][0], "New game") == 0);
        return_to_board(harness);
        assert_contains(harness->spoken.text, "Computer played B2. Ada (X) to move");
        assert_non_null(shape_on_cell(harness, "B2", TTT_SHAPE_RING));
        assert_int_equal(harness->sounds[TTT_SOUND_MOVE], 2);
        harness_close(harness);
    }
}

TEST(a_game_that_has_ended_under_the_menu_cannot_be_resigned) {
    Harness *harness = resume_after(ttt_rules_classic(), LOST);
    press(harness, TTT_KEY_F10);
    let_it_move(harness);
    assert_false(shows(harness, "Resign"));
    press(harness, TTT_KEY_ESCAPE);
    assert_title(harness, "Computer played C1. Computer wins");
    assert_int_equal(harness->sounds[TTT_SOUND_LOSS], 1);
    harness_close(harness);
}

TEST(the_past_games_show_and_open_a_game_as_it_is_now) {
    Harness *harness = resume_after(ttt_rules_classic(), LOST);
    open_from_menu(harness, "Past games");
    assert_shows(harness, "Unfinished");
    let_it_move(harness);
    assert_shows(harness, "Computer wins");
    click_text(harness, "Open");
    assert_title(harness, "Computer played C1. Computer wins");
    assert_int_equal(ttt_store_count_games(harness->store, TTT_ALL_GAMES, ""), 1);
    harness_close(harness);
}

TEST(the_computer_is_paused_and_let_go_from_any_screen) {
    Harness *harness = harness_open(launch_game(ttt_rules_classic(), "Computer", "Computer"));
    let_it_move(harness);
    press(harness, TTT_KEY_F10);
    press_ctrl(harness, 'p');
    const int count = last_stored(harness).board.move_count;
    pass_time(harness, 5000);
    assert_int_equal(harness->frame->next_update_ms, TTT_NEVER);
    assert_int_equal(last_stored(harness).board.move_count, count);
    press_ctrl(harness, 'p');
    // To review the game that is running does not hold it up.
    click_text(harness, "Past games");
    click_text(harness, "Review");
    const int reviewed = last_stored(harness).board.move_count;
    let_it_move(harness);
    assert_true(last_stored(harness).board.move_count > reviewed);
    harness_close(harness);
}

TEST(to_review_an_unfinished_past_game_is_not_to_play_it) {
    Harness *harness = harness_open(launch_game(ttt_rules_classic(), "Cy", "Bo"));
    store_game(harness, "Computer", ttt_rules_classic(), LOST);
    open_from_menu(harness, "Past games");
    click_text(harness, "Review");
    press(harness, TTT_KEY_ESCAPE);
    assert_shows(harness, "The computer is waiting");
    assert_int_equal(last_stored(harness).board.move_count, 5);
    harness_close(harness);
}

TEST(a_first_move_adds_a_past_game_and_the_selection_stays_on_its_own) {
    Harness *harness = harness_open(launch_game(ttt_rules_classic(), "Cy", "Bo"));
    enter_words(harness, "a1");
    press_ctrl(harness, 'n');
    click_text(harness, "Options");
    click_text(harness, "Two computers");
    click_text(harness, "Done");
    click_text(harness, "Start");
    open_from_menu(harness, "Past games");
    let_it_move(harness);
    assert_shows(harness, "Computer (Best) against Computer (Best)");
    click_text(harness, "Delete");
    assert_shows(harness, "Delete the game Cy against Bo?");
    let_it_move(harness);
    click_text(harness, "Delete");
    assert_false(shows(harness, "Cy"));
    assert_int_equal(ttt_store_count_games(harness->store, TTT_ALL_GAMES, ""), 1);
    assert_int_equal(last_stored(harness).board.move_count, 2);
    harness_close(harness);
}

TEST(the_selection_follows_a_game_from_far_down_to_the_top) {
    Harness *harness = resume_after(ttt_rules_classic(), "a1");
    for (int count = 0; count < 50; count++) {
        store_game(harness, "Bo", ttt_rules_classic(), "b2");
    }
    open_from_menu(harness, "Past games");
    press(harness, TTT_KEY_DOWN);
    press(harness, TTT_KEY_END);
    let_it_move(harness);
    assert_shows(harness, "Ada against Computer (Best)");
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "Computer played B2. Ada (X) to move");
    harness_close(harness);
}

TEST(a_game_that_moves_on_while_its_deletion_is_asked_goes_for_good) {
    Harness *harness = harness_open(launch_game(ttt_rules_classic(), "Computer", "Computer"));
    let_it_move(harness);
    open_from_menu(harness, "Past games");
    click_text(harness, "Delete");
    let_it_move(harness);
    wait_for_reply(harness);
    click_text(harness, "Delete");
    pass_time(harness, 5000);
    assert_shows(harness, "No games yet.");
    assert_int_equal(ttt_store_count_games(harness->store, TTT_ALL_GAMES, ""), 0);
    assert_int_equal(harness->frame->next_update_ms, TTT_NEVER);
    harness_close(harness);
}

TEST(the_scores_take_a_result_in_and_keep_the_selected_player) {
    Harness *harness = resume_after(ttt_rules_classic(), LOST);
    store_game(harness, "Bo", ttt_rules_classic(), "a1 a2 b1 b2 c1");
    open_from_menu(harness, "Scores");
    press(harness, TTT_KEY_DOWN);
    pass_time(harness, 0);
    pass_time(harness, 0);
    let_it_move(harness);
    assert_shows(harness, "Computer 1 0 0 Ada 1 0 1 Bo 0 0 1 Bo, head to head");
    harness_close(harness);
}

TEST(resume_does_not_offer_to_start_a_matchs_game_that_has_begun) {
    TttLaunch launch = launch_game(ttt_rules_classic(), "Ada", "Computer");
    launch.first_to = 2;
    Harness *harness = harness_open(launch);
    open_from_menu(harness, "Resign");
    enter_words(harness, "y");
    press_ctrl(harness, 'n');
    type_text(harness, "Zoë");
    assert_shows(harness, "Go on playing");
    let_it_move(harness);
    assert_false(shows(harness, "Go on playing"));
    assert_shows(harness, "Zoë");
    harness_close(harness);
}

TEST(the_save_dialog_saves_the_game_as_it_is_by_then) {
    Harness *harness = resume_after(ttt_rules_classic(), "a1");
    press_ctrl(harness, 's');
    type_text(harness, "mine");
    let_it_move(harness);
    press(harness, TTT_KEY_ENTER);
    send_input(harness, (TttInput){.kind = TTT_INPUT_DROP, .text = "mine.sgf"});
    assert_title(harness, "Computer played B2. Ada (X) to move");
    harness_close(harness);
}

TEST(the_study_lists_the_move_and_stays_where_it_is) {
    Harness *harness = resume_after(ttt_rules_classic(), LOST);
    wait_for_reply(harness);
    // The move falls due as the study opens, before the review can have found its turning point.
    harness->now_ms += 1000;
    const TttInput review = {TTT_INPUT_KEY, TTT_KEY_LETTER, 'r', .has_ctrl = true};
    ttt_ui_handle(harness->ui, &review, harness->now_ms);
    press(harness, TTT_KEY_UP);
    assert_shows(harness, "6. C1");
    for (int tries = 0; tries < 30000 && shows(harness, "Reviewed"); tries++) {
        ttt_system_sleep_ms(2);
        pass_time(harness, 0);
    }
    assert_title(harness, "Review: 5. Ada played C3");
    assert_int_equal(harness->frame->next_update_ms, TTT_NEVER);
    press(harness, TTT_KEY_END);
    assert_title(harness, "Review: 6. Computer played C1");
    harness_close(harness);
}

TEST(a_comment_that_is_being_typed_stays_on_its_move) {
    Harness *harness = resume_after(ttt_rules_classic(), "a1");
    open_every_move(harness);
    click_text(harness, "Comment");
    type_text(harness, "A cor");
    let_it_move(harness);
    enter_words(harness, "ner");
    assert_title(harness, "Review: 1. Ada played A1");
    assert_shows(harness, "A corner");
    press(harness, TTT_KEY_RIGHT);
    assert_title(harness, "Review: 2. Computer played B2");
    assert_false(shows(harness, "A corner"));
    harness_close(harness);
}

TEST(a_position_that_is_being_set_up_stays_as_it_is) {
    Harness *harness = resume_after(ttt_rules_classic(), "a1");
    open_every_move(harness);
    click_text(harness, "Set up");
    click_cell(harness, "C3");
    let_it_move(harness);
    assert_title(harness, "Review: Set up a position");
    assert_non_null(shape_on_cell(harness, "C3", TTT_SHAPE_CROSS));
    assert_null(shape_on_cell(harness, "B2", TTT_SHAPE_RING));
    click_text(harness, "Cancel");
    assert_shows(harness, "2. B2");
    harness_close(harness);
}

TEST(a_side_line_that_has_become_the_game_is_not_deleted) {
    Harness *harness = resume_after(ttt_rules_classic(), "a1");
    press_ctrl(harness, 'r');
    enter_words(harness, "b2 c3");
    press(harness, TTT_KEY_LEFT);
    press(harness, TTT_KEY_DELETE);
    let_it_move(harness);
    click_text(harness, "Delete");
    assert_title(harness, "Review: 2. Computer played B2");
    assert_shows(harness, "own moves stay");
    assert_shows(harness, "3. C3");
    harness_close(harness);
}

TEST(a_missed_win_is_shown_even_if_a_move_comes_between) {
    Harness *harness = resume_after(ttt_rules_classic(), "a1 b2 c3 c1 a3 a2 b1");
    open_every_move(harness);
    press(harness, TTT_KEY_END);
    for (int tries = 0; tries < 30000 && !shows(harness, "Show me"); tries++) {
        ttt_system_sleep_ms(2);
        pass_time(harness, 0);
    }
    wait_for_reply(harness);
    TttInput click = press_on_text(harness, "Show me");
    send_input(harness, click);
    click.kind = TTT_INPUT_POINTER_UP;
    harness->now_ms += 1000;
    send_input(harness, click);
    assert_int_equal(last_stored(harness).board.move_count, 8);
    wait_for(harness, "Move 1 of 1: Ada plays B3.");
    harness_close(harness);
}

TEST(the_studys_moves_stay_where_they_were_scrolled_to) {
    Harness *harness = harness_open(launch_game(rules_of(15, 15, 5), "Computer", "Computer"));
    resize(harness, 360, 640);
    pass_time(harness, 1000);
    paste_text(harness, "a1 o1 c1 m1 e1 k1 g1 i1 a15 o15 c15 m15 e15 k15 g15 i15");
    press_ctrl(harness, 'p');
    open_every_move(harness);
    click_text(harness, "Moves");
    press(harness, TTT_KEY_HOME);
    press(harness, TTT_KEY_END);
    TttInput wheel = press_on_text(harness, "15.");
    wheel.kind = TTT_INPUT_POINTER_MOVE;
    send_input(harness, wheel);
    send_input(harness, (TttInput){.kind = TTT_INPUT_SCROLL, .y = -20});
    assert_shows(harness, "1. A1");
    let_it_move(harness);
    assert_int_equal(last_stored(harness).board.move_count, 17);
    assert_shows(harness, "1. A1");
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(under_any_screen_a_move_is_stored_and_sounds_once_and_is_spoken_on_return),
        cmocka_unit_test(a_game_that_has_ended_under_the_menu_cannot_be_resigned),
        cmocka_unit_test(the_past_games_show_and_open_a_game_as_it_is_now),
        cmocka_unit_test(the_computer_is_paused_and_let_go_from_any_screen),
        cmocka_unit_test(to_review_an_unfinished_past_game_is_not_to_play_it),
        cmocka_unit_test(a_first_move_adds_a_past_game_and_the_selection_stays_on_its_own),
        cmocka_unit_test(the_selection_follows_a_game_from_far_down_to_the_top),
        cmocka_unit_test(a_game_that_moves_on_while_its_deletion_is_asked_goes_for_good),
        cmocka_unit_test(the_scores_take_a_result_in_and_keep_the_selected_player),
        cmocka_unit_test(resume_does_not_offer_to_start_a_matchs_game_that_has_begun),
        cmocka_unit_test(the_save_dialog_saves_the_game_as_it_is_by_then),
        cmocka_unit_test(the_study_lists_the_move_and_stays_where_it_is),
        cmocka_unit_test(a_comment_that_is_being_typed_stays_on_its_move),
        cmocka_unit_test(a_position_that_is_being_set_up_stays_as_it_is),
        cmocka_unit_test(a_side_line_that_has_become_the_game_is_not_deleted),
        cmocka_unit_test(a_missed_win_is_shown_even_if_a_move_comes_between),
        cmocka_unit_test(the_studys_moves_stay_where_they_were_scrolled_to),
    };
    return RUN_TESTS(tests);
}
