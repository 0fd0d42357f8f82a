/* Several people at one device: their names, their levels, and how their games end. */
#include "harness.h"

/** Stores a 3×3 game in which a person is X against a level. */
static void store_game(Harness *harness, const char *name, TttLevel level, const char *moves) {
    TttRecord game = {.players = {ttt_player_person(name), ttt_player_computer(level)},
                      .board = board_after(ttt_rules_classic(), moves),
                      .is_scored = true};
    assert_true(ttt_store_save(harness->store, &game));
}

/** Opens the setup screen of a family in which Ada has last played Hard, and Bo Medium. */
static Harness *open_family(void) {
    Harness *harness = harness_open(launch_plain());
    store_game(harness, "Ada", TTT_EASY, "a1 a2 b1 b2 c1");
    store_game(harness, "Bo", TTT_MEDIUM, "a1 a2 b1 b2 c1");
    store_game(harness, "ADA", TTT_HARD, "a1 a2 b1 b2 c3 c2");
    harness_restart(harness, launch_plain());
    press(harness, TTT_KEY_OTHER);
    return harness;
}

/** Starts Ada's game against a level. */
static Harness *open_against(TttLevel level) {
    TttLaunch launch = launch_game(ttt_rules_classic(), "Ada", "Computer");
    launch.players[TTT_O].level = level;
    return harness_open(launch);
}

/** Gives the game up, once it is Ada's turn. */
static void resign(Harness *harness) {
    wait_for(harness, "Ada (");
    press(harness, TTT_KEY_F10);
    click_text(harness, "Resign");
}

TEST(one_press_picks_a_known_name_with_its_level) {
    Harness *harness = open_family();
    assert_shows(harness, "ADA Bo");
    click_text(harness, "Bo");
    assert_int_equal(count_ticks(harness), 1);
    click_text(harness, "Start");
    assert_title(harness, "Bo (X) to move");
    assert_shows(harness, "Medium Computer");
    press_ctrl(harness, 'n');
    click_text(harness, "ADA");
    click_text(harness, "Start");
    assert_shows(harness, "Hard Computer");
    harness_close(harness);
}

TEST(a_new_name_starts_at_easy_unless_a_level_was_chosen) {
    Harness *harness = open_family();
    enter_words(harness, "ada");
    assert_shows(harness, "Hard Computer");
    press_ctrl(harness, 'n');
    enter_words(harness, "Cy");
    assert_shows(harness, "Easy Computer");
    press_ctrl(harness, 'n');
    click_text(harness, "Expert");
    enter_words(harness, "Di");
    assert_shows(harness, "Expert Computer");
    harness_close(harness);
}

TEST(a_new_name_starts_at_easy_after_a_game_that_the_options_started) {
    Harness *harness = open_against(TTT_BEST);
    press_ctrl(harness, 'n');
    enter_words(harness, "Cy");
    assert_shows(harness, "Easy Computer");
    harness_close(harness);
}

TEST(friends_who_pick_each_others_name_change_places) {
    Harness *harness = open_family();
    click_text(harness, "A friend");
    type_text(harness, "Bo");
    click_text(harness, "Bo");
    click_text(harness, "Start");
    enter_words(harness, "b2");
    assert_title(harness, "Friend played B2. Bo (O) to move");
    harness_close(harness);
}

TEST(start_stays_in_sight_however_many_have_played) {
    const char *names[] = {"Grandma", "Charlotte", "Oliver", "Daddy", "Maximilian", "Alexandra"};
    const int sizes[][2] = {{360, 640}, {640, 360}};
    Harness *harness = open_family();
    for (int index = 0; index < TTT_COUNT(names); index++) {
        store_game(harness, names[index], TTT_EASY, "a1 a2 b1 b2 c1");
    }
    for (int index = 0; index < 2 * TTT_COUNT(sizes); index++) {
        harness_restart(harness, launch_plain());
        press(harness, TTT_KEY_OTHER);
        resize(harness, sizes[index / 2][0], sizes[index / 2][1]);
        click_text(harness, index % 2 == 0 ? "The computer" : "A friend");
        assert_shows(harness, "Alexandra");
        assert_shows(harness, "Start Options");
    }
    harness_close(harness);
}

TEST(two_losses_running_offer_the_level_below_and_enter_takes_it) {
    Harness *harness = open_against(TTT_HARD);
    resign(harness);
    assert_false(shows(harness, "Play Medium"));
    press(harness, TTT_KEY_ENTER);
    wait_for(harness, "Hard Computer");
    resign(harness);
    assert_shows(harness, "Hard is tough. Medium is gentler.");
    assert_shows(harness, "Play Medium Rematch");
    press(harness, TTT_KEY_ENTER);
    wait_for(harness, "Medium Computer");
    resign(harness);
    assert_false(shows(harness, "Play Easy"));
    assert_int_equal(harness->sounds[TTT_SOUND_REFUSAL], 0);
    harness_close(harness);
}

TEST(a_typed_yes_stays_on_the_level_and_easy_has_none_below) {
    Harness *harness = open_against(TTT_EASY);
    store_game(harness, "Ada", TTT_EASY, "a1 a2 b1 b2 c3 c2");
    resign(harness);
    assert_false(shows(harness, "Rematch"));
    store_game(harness, "Ada", TTT_EASY, "a1 a2 b1 b2");
    press_ctrl(harness, 'z');
    press_ctrl(harness, 'n');
    click_text(harness, "Resume");
    enter_words(harness, "c1");
    assert_shows(harness, "Play Medium Rematch");
    enter_words(harness, "y");
    wait_for(harness, "Easy Computer");
    harness_close(harness);
}

TEST(a_match_ends_with_a_cup_that_a_click_puts_away) {
    TttLaunch launch = launch_game(ttt_rules_classic(), "Ada", "Bo");
    launch.first_to = 2;
    Harness *harness = harness_open(launch);
    enter_words(harness, "1 4 2 5 3");
    pass_time(harness, 1500);
    assert_int_equal(harness->frame->next_update_ms, TTT_NEVER);
    click_text(harness, "Next game");
    enter_words(harness, "1 4 2 5 9 6");
    pass_time(harness, 1500);
    assert_int_equal(harness->sounds[TTT_SOUND_TRIUMPH], 1);
    assert_true(count_shapes(harness, TTT_SHAPE_CROSS) > 50);
    pass_time(harness, 3000);
    assert_int_equal(harness->frame->next_update_ms, TTT_NEVER);
    assert_shows(harness, "2 : 0");
    click_cell(harness, "B2");
    assert_false(shows(harness, "2 : 0"));
    press_ctrl(harness, 'z');
    press_ctrl(harness, 'y');
    pass_time(harness, 5000);
    assert_shows(harness, "2 : 0");
    press(harness, TTT_KEY_ESCAPE);
    assert_false(shows(harness, "2 : 0"));
    assert_shows(harness, "New match");
    harness_close(harness);
}

TEST(a_tie_with_the_unbeatable_level_is_a_triumph_and_with_another_it_is_not) {
    for (TttLevel level = TTT_EXPERT; level <= TTT_BEST; level++) {
        Harness *harness = harness_open(launch_plain());
        store_game(harness, "Ada", level, "b2 a1 c1 a3 a2 c2 b1 b3");
        press(harness, TTT_KEY_OTHER);
        click_text(harness, "Resume");
        enter_words(harness, "c3");
        pass_time(harness, 5000);
        assert_title(harness, "Ada played C3. Tie");
        assert_int_equal(shows(harness, "unbeatable robot"), level == TTT_BEST);
        assert_int_equal(harness->sounds[TTT_SOUND_TRIUMPH], level == TTT_BEST);
        harness_close(harness);
    }
}

/** Returns a number that differs between the faces in the computer's card. */
static float face_of(const Harness *harness) {
    const TttScene *scene = &harness->frame->scene;
    float sum = 0;
    for (const TttShape *shape = scene->shapes; shape < scene->shapes + scene->shape_count;
         shape++) {
        const bool is_feature =
            shape->kind != TTT_SHAPE_TEXT && shape->color.red == 0x1D && shape->rect.width < 30;
        sum += is_feature ? shape->rect.width * shape->rect.height : 0;
    }
    return sum;
}

TEST(the_robot_has_a_face_for_waiting_thinking_winning_and_losing) {
    Harness *harness = open_against(TTT_MEDIUM);
    float faces[4] = {face_of(harness)};
    enter_words(harness, "b2");
    faces[1] = face_of(harness);
    resign(harness);
    faces[2] = face_of(harness);
    store_game(harness, "Ada", TTT_MEDIUM, "a1 a2 b1 b2");
    press_ctrl(harness, 'n');
    click_text(harness, "Resume");
    enter_words(harness, "c1");
    faces[3] = face_of(harness);
    for (int first = 0; first < TTT_COUNT(faces); first++) {
        for (int second = 0; second < first; second++) {
            assert_true(faces[first] != faces[second]);
        }
    }
    harness_close(harness);
}

TEST(what_cannot_be_used_is_not_there) {
    Harness *harness = harness_open(launch_game(ttt_rules_classic(), "Ada", "Bo"));
    assert_false(shows(harness, "Undo") || shows(harness, "Redo"));
    enter_words(harness, "1");
    assert_shows(harness, "Undo Hint");
    press_ctrl(harness, 'z');
    assert_false(shows(harness, "Undo"));
    assert_shows(harness, "Redo");
    enter_words(harness, "1 4 2 5 3");
    assert_false(shows(harness, "Hint") || shows(harness, "Values"));
    harness_close(harness);
}

TEST(more_stays_beside_a_game_that_was_chosen_there) {
    Harness *harness = open_family();
    click_text(harness, "More");
    click_text(harness, "Misère");
    click_text(harness, "Done");
    assert_shows(harness, "Misère");
    click_text(harness, "More");
    assert_title(harness, "More games");
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_press_picks_a_known_name_with_its_level),
        cmocka_unit_test(a_new_name_starts_at_easy_unless_a_level_was_chosen),
        cmocka_unit_test(a_new_name_starts_at_easy_after_a_game_that_the_options_started),
        cmocka_unit_test(friends_who_pick_each_others_name_change_places),
        cmocka_unit_test(start_stays_in_sight_however_many_have_played),
        cmocka_unit_test(two_losses_running_offer_the_level_below_and_enter_takes_it),
        cmocka_unit_test(a_typed_yes_stays_on_the_level_and_easy_has_none_below),
        cmocka_unit_test(a_match_ends_with_a_cup_that_a_click_puts_away),
        cmocka_unit_test(a_tie_with_the_unbeatable_level_is_a_triumph_and_with_another_it_is_not),
        cmocka_unit_test(the_robot_has_a_face_for_waiting_thinking_winning_and_losing),
        cmocka_unit_test(what_cannot_be_used_is_not_there),
        cmocka_unit_test(more_stays_beside_a_game_that_was_chosen_there),
    };
    return RUN_TESTS(tests);
}
