#include "harness.h"

#include <string.h>

/** Starts the program, and goes past the splash. */
static Harness *open_setup(void) {
    Harness *harness = harness_open(launch_plain());
    press(harness, TTT_KEY_OTHER);
    return harness;
}

TEST(a_key_a_name_and_enter_start_a_game_against_the_computer) {
    Harness *harness = harness_open(launch_plain());
    assert_shows(harness, "Tic-Tac-Toe by Tictactoe Click, or press any key to continue");
    assert_string_equal(harness->frame->title.text, "Tic-Tac-Toe");
    type_text(harness, "7");
    enter_words(harness, "Ada");
    assert_title(harness, "Ada (X) to move");
    assert_shows(harness, "Easy Computer");
    harness_close(harness);
}

TEST(enter_goes_from_name_to_name_and_then_starts) {
    Harness *harness = open_setup();
    click_text(harness, "A friend");
    enter_words(harness, "Ольга");
    assert_title(harness, "New game");
    enter_words(harness, "李明 b2");
    assert_title(harness, "Ольга played B2. 李明 (O) to move");
    harness_close(harness);
}

TEST(a_refused_name_stays_with_its_reason) {
    const char *cases[][2] = {{"Bo2", "digit “2”"},
                              {"B!o", "symbol “!”"},
                              {"Bo Li", "one word"},
                              {"cOMPUTER", "already called"}};
    Harness *harness = open_setup();
    press(harness, TTT_KEY_BACKSPACE);
    press(harness, TTT_KEY_ENTER);
    assert_shows(harness, "The name is empty");
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        press_ctrl(harness, 'a');
        type_text(harness, cases[index][0]);
        press(harness, TTT_KEY_ENTER);
        assert_shows(harness, cases[index][0]);
        assert_shows(harness, cases[index][1]);
        assert_title(harness, "New game");
    }
    harness_close(harness);
}

TEST(two_clicks_start_a_game_and_three_one_between_friends) {
    Harness *harness = harness_open(launch_plain());
    click_at(harness, 5, 5);
    click_text(harness, "Start");
    assert_title(harness, "Guest (X) to move");
    harness_restart(harness, launch_plain());
    click_at(harness, 5, 5);
    click_text(harness, "A friend");
    click_text(harness, "Start");
    click_cell(harness, "B2");
    assert_title(harness, "Guest played B2. Friend (O) to move");
    harness_close(harness);
}

TEST(typing_replaces_a_ready_name_also_after_a_click_on_it) {
    Harness *harness = open_setup();
    click_text(harness, "A friend");
    click_text(harness, "Guest");
    type_text(harness, "Ada");
    click_text(harness, "Friend");
    enter_words(harness, "Bo b2");
    assert_title(harness, "Ada played B2. Bo (O) to move");
    harness_close(harness);
}

TEST(each_card_starts_its_game) {
    const char *cases[][3] = {{"Vanishing", NULL, "only three marks"},
                              {"Ultimate", NULL, "wins a small board"},
                              {"Four in a row", NULL, "Click a column"},
                              {"Five in a row", NULL, "N O 1 2"},
                              {"More", "Misère", "Whoever makes a line loses"},
                              {"More", "Renju", "two open threes"},
                              {"More", "a fair opening", "Swap2"}};
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        Harness *harness = open_setup();
        click_text(harness, cases[index][0]);
        if (cases[index][1] != NULL) {
            click_text(harness, cases[index][1]);
            click_text(harness, "Done");
        }
        click_text(harness, "Start");
        assert_title(harness, "Guest (X) to move");
        assert_shows(harness, cases[index][2]);
        harness_close(harness);
    }
}

TEST(a_position_is_pasted_even_while_a_name_has_the_focus) {
    Harness *harness = open_setup();
    paste_text(harness, "Ada");
    assert_title(harness, "New game");
    paste_text(harness, "b2 b2");
    assert_shows(harness, "B2 is taken");
    paste_text(harness, "X../.../...");
    assert_title(harness, "Computer (O) to move");
    assert_shows(harness, "The computer is waiting");
    click_text(harness, "Let it move");
    wait_for(harness, "Ada (X) to move");
    harness_close(harness);
}

TEST(a_refused_file_is_explained_in_the_window) {
    TttLaunch launch = launch_plain();
    launch.note = "bad.sgf: it is empty.";
    launch.is_note_trouble = true;
    Harness *harness = harness_open(launch);
    assert_shows(harness, launch.note);
    enter_words(harness, "Ada");
    assert_title(harness, "Ada (X) to move");
    harness_close(harness);
}

TEST(backspace_takes_a_whole_letter) {
    const char *spellings[] = {"Zoë", "Zoe\xCC\x88"};
    for (int index = 0; index < TTT_COUNT(spellings); index++) {
        Harness *harness = open_setup();
        type_text(harness, spellings[index]);
        press(harness, TTT_KEY_BACKSPACE);
        press(harness, TTT_KEY_ENTER);
        assert_title(harness, "Zo (X) to move");
        harness_close(harness);
    }
}

TEST(a_paste_is_judged_whole) {
    Harness *harness = open_setup();
    for (size_t length = 200; length <= 2000; length *= 10) {
        memset(harness->clipboard.text, 'W', length);
        press_ctrl(harness, 'a');
        press_ctrl(harness, 'v');
        assert_shows(harness, "too long");
    }
    harness->clipboard = ttt_text("A\xFF\x1B");
    press_ctrl(harness, 'v');
    assert_shows(harness, "A?? ");
    harness->clipboard = ttt_text(" Ada\r\n");
    press_ctrl(harness, 'a');
    press_ctrl(harness, 'v');
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "Ada (X) to move");
    harness_close(harness);
}

TEST(a_selection_is_cut_and_pasted_at_the_caret) {
    Harness *harness = open_setup();
    type_text(harness, "Anna");
    const TttInput extend = {.kind = TTT_INPUT_KEY, .key = TTT_KEY_LEFT, .has_shift = true};
    send_input(harness, extend);
    send_input(harness, extend);
    press_ctrl(harness, 'x');
    assert_string_equal(harness->clipboard.text, "na");
    press(harness, TTT_KEY_HOME);
    press(harness, TTT_KEY_DELETE);
    press_ctrl(harness, 'v');
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "nan (X) to move");
    harness_close(harness);
}

TEST(a_composition_shows_but_counts_only_once_it_is_committed) {
    Harness *harness = open_setup();
    type_text(harness, "李");
    send_input(harness, (TttInput){.kind = TTT_INPUT_COMPOSE, .text = "ming"});
    assert_shows(harness, "李ming");
    enter_words(harness, "明");
    assert_title(harness, "李明 (X) to move");
    harness_close(harness);
}

/** Presses keys: l and r for Left and Right, t for Tab, u for Shift+Tab, s and e for Space and
 * Enter. */
static void press_keys(Harness *harness, const char *letters) {
    static const char names[] = "lrtuse";
    const TttKey keys[] = {TTT_KEY_LEFT, TTT_KEY_RIGHT, TTT_KEY_TAB,
                           TTT_KEY_TAB,  TTT_KEY_SPACE, TTT_KEY_ENTER};
    for (const char *letter = letters; *letter != '\0'; letter++) {
        send_input(harness, (TttInput){.kind = TTT_INPUT_KEY,
                                       .key = keys[strchr(names, *letter) - names],
                                       .has_shift = *letter == 'u'});
    }
}

TEST(every_choice_can_be_made_by_keyboard) {
    Harness *harness = open_setup();
    type_text(harness, "Ada");
    press_keys(harness, "uuurrrrr");
    assert_title(harness, "More games");
    press_keys(harness, "ttrttrtre"); // 16 wide, 6 in a row, exactly
    assert_shows(harness, "16×15");
    press_keys(harness, "ttrttstts"); // medium, as O, and on to the options
    press_keys(harness, "reue");      // first to 2, and Start
    wait_for(harness, "Ada (O) to move");
    assert_shows(harness, "exactly 6 in a row");
    assert_shows(harness, "N O P 1 2");
    assert_shows(harness, "Medium");
    harness_close(harness);
}

TEST(the_setup_is_remembered_and_the_splashs_key_does_not_replace_it) {
    Harness *harness = open_setup();
    click_text(harness, "Hard");
    click_text(harness, "More");
    click_text(harness, "6×6");
    click_text(harness, "Done");
    enter_words(harness, "Ada");
    harness_restart(harness, launch_plain());
    press(harness, TTT_KEY_SPACE);
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "Ada (X) to move");
    assert_shows(harness, "E F 1 2");
    assert_shows(harness, "Hard");
    harness_close(harness);
}

TEST(what_an_option_answers_is_not_asked_again) {
    Harness *harness = harness_open(launch_game(rules_of(5, 4, 4), "Ada", ""));
    click_at(harness, 5, 5);
    enter_words(harness, "Bo e4");
    assert_title(harness, "Ada played E4. Bo (O) to move");
    harness_close(harness);
}

TEST(best_is_called_unbeatable_only_where_that_is_proven) {
    Harness *harness = open_setup();
    assert_shows(harness, "Unbeatable");
    click_text(harness, "Five in a row");
    assert_false(shows(harness, "Unbeatable"));
    harness_close(harness);
}

TEST(two_computers_can_be_watched_paused_and_stepped) {
    Harness *harness = open_setup();
    assert_false(shows(harness, "Two computers"));
    click_text(harness, "Options");
    click_text(harness, "Two computers");
    press(harness, TTT_KEY_ENTER);
    assert_shows(harness, "Two computers");
    click_text(harness, "Start");
    click_text(harness, "One move");
    wait_for(harness, "(O) to move");
    assert_shows(harness, "Play on");
    press(harness, TTT_KEY_ENTER);
    wait_for(harness, "(X) to move");
    click_text(harness, "Play on");
    wait_for(harness, "Play again?");
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_a_name_and_enter_start_a_game_against_the_computer),
        cmocka_unit_test(enter_goes_from_name_to_name_and_then_starts),
        cmocka_unit_test(a_refused_name_stays_with_its_reason),
        cmocka_unit_test(two_clicks_start_a_game_and_three_one_between_friends),
        cmocka_unit_test(typing_replaces_a_ready_name_also_after_a_click_on_it),
        cmocka_unit_test(each_card_starts_its_game),
        cmocka_unit_test(a_position_is_pasted_even_while_a_name_has_the_focus),
        cmocka_unit_test(a_refused_file_is_explained_in_the_window),
        cmocka_unit_test(backspace_takes_a_whole_letter),
        cmocka_unit_test(a_paste_is_judged_whole),
        cmocka_unit_test(a_selection_is_cut_and_pasted_at_the_caret),
        cmocka_unit_test(a_composition_shows_but_counts_only_once_it_is_committed),
        cmocka_unit_test(every_choice_can_be_made_by_keyboard),
        cmocka_unit_test(the_setup_is_remembered_and_the_splashs_key_does_not_replace_it),
        cmocka_unit_test(what_an_option_answers_is_not_asked_again),
        cmocka_unit_test(best_is_called_unbeatable_only_where_that_is_proven),
        cmocka_unit_test(two_computers_can_be_watched_paused_and_stepped),
    };
    return RUN_TESTS(tests);
}
