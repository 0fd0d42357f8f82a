/* The lists and the settings: filters, progress, the language, and all of them on a phone. */
#include "harness.h"

#include <string.h>

#include <stdio.h>
#include <stdlib.h>

#include "languages.h"
#include "ttt/core/position.h"

static const char X_WINS[] = "a1 a2 b1 b2 c1";
static const char X_WINS_FIVE[] = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

/** Stores a scored game of a person, as X, against a level. */
static void store_game(Harness *harness, const char *name, TttLevel level, TttRules rules,
                       const char *moves) {
    TttRecord game = {.players = {ttt_player_person(name), ttt_player_computer(level)},
                      .is_scored = true};
    ttt_board_init(&game.board, rules);
    assert_true(ttt_position_parse(&game.board, moves, &(TttText){0}));
    assert_true(ttt_store_save(harness->store, &game));
}

/** Starts Ada against Bo, read aloud, after two wins of hers and one of Cy's. */
static Harness *open_with_wins(void) {
    TttLaunch launch = launch_game(ttt_rules_classic(), "Ada", "Bo");
    launch.speak = true;
    Harness *harness = harness_open(launch);
    store_game(harness, "Ada", TTT_EASY, ttt_rules_classic(), X_WINS);
    store_game(harness, "Ada", TTT_HARD, rules_of(15, 15, 5), X_WINS_FIVE);
    store_game(harness, "Cy", TTT_MEDIUM, ttt_rules_classic(), X_WINS);
    return harness;
}

/** Opens a screen from the menu, in a window that shows all of that, and then resizes it. */
static void open_at(Harness *harness, const char *screen, int width, int height) {
    resize(harness, 960, 720);
    press(harness, TTT_KEY_F10);
    click_text(harness, screen);
    resize(harness, width, height);
    pass_time(harness, 0);
}

/** Drags the pointer straight up from a text. */
static void drag_up(Harness *harness, const char *text, float distance) {
    TttInput input = press_on_text(harness, text);
    send_input(harness, input);
    input.kind = TTT_INPUT_POINTER_MOVE;
    input.y -= distance;
    send_input(harness, input);
    input.kind = TTT_INPUT_POINTER_UP;
    send_input(harness, input);
}

/** Returns the setting of the language. */
static TttText stored_language(const Harness *harness) {
    TttText code = ttt_text("unset");
    ttt_store_get_setting(harness->store, "language", &code);
    return code;
}

TEST(five_in_a_row_is_not_classic_in_past_games) {
    Harness *harness = open_with_wins();
    open_at(harness, "Past games", 360, 640);
    assert_shows(harness, "Five in a row · ");
    assert_shows(harness, "Classic · ");
    click_text(harness, "All games");
    assert_shows(harness, "All games Classic Vanishing Ultimate Four in a row Five in a row Misère "
                          "Renju Back");
    click_text(harness, "Classic");
    assert_shows(harness, "Cy Computer (Medium) Cy wins");
    assert_false(shows(harness, "Five in a row"));
    click_text(harness, "Classic");
    click_text(harness, "Five in a row");
    assert_shows(harness, "Ada Computer (Hard) Ada wins");
    assert_false(shows(harness, "Classic"));
    assert_int_equal(ttt_store_count_games(harness->store, TTT_GAME_CLASSIC, ""), 3);
    harness_close(harness);
}

TEST(nor_is_it_in_the_scores) {
    Harness *harness = open_with_wins();
    open_at(harness, "Scores", 960, 720);
    assert_shows(harness, "Losses Ada 2 0 0 Cy 1 0 0 Computer 0 0 3");
    click_text(harness, "Five in a row");
    pass_time(harness, 0);
    assert_shows(harness, "Losses Ada 1 0 0 Computer 0 0 1 Ada, head to head");
    assert_shows(harness, "Losses Computer (Hard) 1 0 0 Back");
    click_text(harness, "Classic");
    resize(harness, 360, 640);
    assert_shows(harness, "W T L Ada 1 0 0 Cy 1 0 0 Computer 0 0 2");
    assert_shows(harness, "W T L Computer (Easy) 1 0 0 Back");
    harness_close(harness);
}

TEST(an_empty_list_has_no_controls) {
    Harness *harness = open_game_of(TTT_GAME_CLASSIC, "Bo");
    open_at(harness, "Past games", 640, 360);
    assert_shows(harness, "Past games No games yet. Back");
    open_at(harness, "Scores", 640, 360);
    assert_shows(harness, "Scores No game has been finished yet. Back");
    harness_close(harness);
}

TEST(progress_shows_and_says_each_players_ticks) {
    Harness *harness = open_with_wins();
    TttRules exact = rules_of(15, 15, 5);
    exact.exact = true;
    store_game(harness, "Ada", TTT_EXPERT, exact, X_WINS_FIVE);
    press(harness, TTT_KEY_F10);
    click_text(harness, "Progress");
    assert_contains(harness->spoken.text,
                    "Ada. Ticks: 3 of 50. Classic. Ticks: Easy. "
                    "Five in a row. Ticks: Hard. Exactly five. Ticks: Expert.");
    assert_false(shows(harness, "Swap2"));
    press(harness, TTT_KEY_END);
    assert_contains(harness->spoken.text, "Renju. No ticks yet.");
    click_text(harness, "Cy");
    assert_contains(harness->spoken.text, "Cy. Ticks: 1 of 50. Classic. Ticks: Medium.");
    // Only a change that the screens have made has them read the database again.
    store_game(harness, "Cy", TTT_HARD, ttt_rules_classic(), X_WINS);
    pass_time(harness, 1000);
    assert_shows(harness, "1 / 50");
    harness_close(harness);
}

TEST(a_drag_scrolls_a_list_and_presses_nothing) {
    Harness *harness = open_with_wins();
    open_at(harness, "Progress", 640, 360);
    assert_false(shows(harness, "Renju"));
    drag_up(harness, "Four in a row", 260);
    assert_shows(harness, "Renju");
    open_at(harness, "Past games", 360, 400);
    drag_up(harness, "Cy", 60);
    click_text(harness, "Delete");
    assert_shows(harness, "Delete the game Cy against");
    harness_close(harness);
}

TEST(no_text_is_small_or_cut_short_on_a_phone) {
    const char *screens[] = {"Past games", "Scores",      "Progress",     "Settings",
                             "Help",       "Open a game", "Save the game"};
    const TttWindowSize sizes[] = {{360, 640}, {640, 360}, {480, 480}};
    Harness *harness = open_with_wins();
    for (int index = 0; index < TTT_COUNT(screens) * TTT_COUNT(sizes); index++) {
        const TttWindowSize size = sizes[index % TTT_COUNT(sizes)];
        open_at(harness, screens[index / TTT_COUNT(sizes)], size.width, size.height);
        const TttScene *scene = &harness->frame->scene;
        for (size_t place = 0; place < scene->shape_count; place++) {
            const TttShape *shape = &scene->shapes[place];
            const char *text = shape->kind == TTT_SHAPE_TEXT ? ttt_scene_text(scene, shape) : "";
            const bool labels_robot = ttt_level_parse(text, &(TttLevel){0});
            if (*text != '\0' &&
                (shape->font.size < (labels_robot ? 13 : 15) || strstr(text + 1, "…") != NULL)) {
                fail_msg("\"%s\" is %d high at %d×%d", text, shape->font.size, size.width,
                         size.height);
            }
        }
    }
    harness_close(harness);
}

TEST(a_finger_alone_saves_twice_and_opens) {
    Harness *harness = open_game_of(TTT_GAME_CLASSIC, "Bo");
    enter_words(harness, "b2");
    open_at(harness, "Save the game", 360, 640);
    click_text(harness, "Save");
    enter_words(harness, "a1");
    open_at(harness, "Save the game", 640, 360);
    click_text(harness, "Save");
    click_text(harness, "Keep both");
    assert_int_equal(ttt_system_path_kind("Ada-Bo-2.sgf"), TTT_PATH_FILE);
    open_at(harness, "Open a game", 360, 640);
    assert_shows(harness, "File name Back");
    click_text(harness, "Ada-Bo.sgf");
    click_text(harness, "Open");
    assert_title(harness, "Ada played B2. Bo (O) to move");
    harness_close(harness);
}

TEST(each_language_is_offered_under_its_own_name) {
    Harness *harness = harness_open(launch_plain());
    open_at(harness, "Settings", 360, 640);
    press(harness, TTT_KEY_ENTER);
    assert_shows(harness, "Language System English Deutsch Español Français Русский");
    harness_close(harness);
}

TEST(a_language_holds_at_once_and_in_the_next_run_and_only_for_the_screens) {
    Harness *harness = harness_open(launch_plain());
    open_at(harness, "Settings", 360, 640);
    press(harness, TTT_KEY_ENTER);
    click_text(harness, "Deutsch");
    assert_title(harness, "Einstellungen");
    assert_string_equal(stored_language(harness).text, "de");
    harness_restart(harness, launch_game(ttt_rules_classic(), "Ada", "Bo"));
    assert_title(harness, "Ada (X) ist dran");
    open_at(harness, "Einstellungen", 360, 640);
    press(harness, TTT_KEY_ENTER);
    click_text(harness, "System");
    assert_title(harness, "Settings");
    assert_string_equal(stored_language(harness).text, "");
    ttt_store_set_setting(harness->store, "language", "tlh");
    harness_restart(harness, launch_game(ttt_rules_classic(), "Ada", "Bo"));
    assert_title(harness, "Ada (X) to move");
    ttt_store_set_setting(harness->store, "language", "fr");
    harness_restart(harness, launch_plain());
    harness_close(harness);
    assert_string_equal(_("Settings"), "Settings");
}

/** Changes from the system's language to Russian, and goes back to the screen under the menu. */
static void change_to_russian(Harness *harness) {
    open_at(harness, "Settings", 360, 640);
    press(harness, TTT_KEY_ENTER);
    click_text(harness, "Русский");
    resize(harness, 960, 720);
    press(harness, TTT_KEY_ESCAPE);
    press(harness, TTT_KEY_ESCAPE);
}

TEST(a_ready_name_follows_the_language_and_a_typed_one_stays) {
    Harness *harness = harness_open(launch_plain());
    press(harness, TTT_KEY_ENTER);
    click_text(harness, "A friend");
    type_text(harness, "Ada");
    change_to_russian(harness);
    assert_shows(harness, "Ada");
    assert_shows(harness, _("Friend"));
    assert_false(shows(harness, "Friend"));
    harness_close(harness);
}

TEST(so_does_the_ladders_offer) {
    Harness *harness = harness_open(launch_plain());
    store_game(harness, "Ada", TTT_EASY, ttt_rules_classic(), "a1 a2 b1 b2");
    open_at(harness, "Past games", 960, 720);
    click_text(harness, "Play on");
    enter_words(harness, "c1");
    assert_shows(harness, "You have beaten Easy. Medium is next.");
    change_to_russian(harness);
    assert_shows(harness,
                 ttt_text(_("You have beaten %s. %s is next."), _("Easy"), _("Medium")).text);
    assert_false(shows(harness, "beaten"));
    harness_close(harness);
}

TEST(so_does_a_hint) {
    Harness *harness = open_game_of(TTT_GAME_CLASSIC, "Bo");
    enter_words(harness, "a1 a2 b1 b2");
    press_ctrl(harness, 'h');
    press_ctrl(harness, 'h');
    wait_for(harness, "C1 ");
    change_to_russian(harness);
    wait_for(harness, "C1 ");
    assert_false(shows(harness, "row"));
    harness_close(harness);
}

TEST(the_computers_name_is_translated_in_a_hint_and_is_taken_in_that_language) {
    Harness *harness = open_game_of(TTT_GAME_CLASSIC, "Computer");
    change_to_russian(harness);
    paste_text(harness, "a1 b2 c3 c1");
    press_ctrl(harness, 'h');
    press_ctrl(harness, 'h');
    wait_for(harness, "A2 ");
    assert_false(shows(harness, "Computer"));
    press_ctrl(harness, 'n');
    enter_words(harness, "компьютер");
    assert_title(harness, _("New game"));
    harness_close(harness);
}

TEST(the_computer_is_found_by_its_translated_name) {
    Harness *harness = open_with_wins();
    change_to_russian(harness);
    open_at(harness, _("Past games"), 960, 720);
    type_text(harness, "комп");
    assert_shows(harness, "Компьютер (Средне)");
    assert_false(shows(harness, "Computer"));
    harness_close(harness);
}

TEST(every_catalogue_is_offered) {
    FILE *file = fopen(ttt_text("%s/po/LINGUAS", getenv("SOURCE_ROOT")).text, "r");
    assert_non_null(file);
    int count = 0;
    for (char code[16] = ""; fscanf(file, "%15s", code) == 1; count++) {
        assert_string_equal(LANGUAGES[languages_find(code)].code, code);
    }
    assert_int_equal(fclose(file), 0);
    assert_int_equal(count, LANGUAGE_COUNT - 2);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_in_a_row_is_not_classic_in_past_games),
        cmocka_unit_test(nor_is_it_in_the_scores),
        cmocka_unit_test(an_empty_list_has_no_controls),
        cmocka_unit_test(progress_shows_and_says_each_players_ticks),
        cmocka_unit_test(a_drag_scrolls_a_list_and_presses_nothing),
        cmocka_unit_test(no_text_is_small_or_cut_short_on_a_phone),
        cmocka_unit_test(a_finger_alone_saves_twice_and_opens),
        cmocka_unit_test(each_language_is_offered_under_its_own_name),
        cmocka_unit_test(a_language_holds_at_once_and_in_the_next_run_and_only_for_the_screens),
        cmocka_unit_test(a_ready_name_follows_the_language_and_a_typed_one_stays),
        cmocka_unit_test(so_does_the_ladders_offer),
        cmocka_unit_test(so_does_a_hint),
        cmocka_unit_test(the_computers_name_is_translated_in_a_hint_and_is_taken_in_that_language),
        cmocka_unit_test(the_computer_is_found_by_its_translated_name),
        cmocka_unit_test(every_catalogue_is_offered),
    };
    load_translations();
    return RUN_TESTS(tests);
}
