/* The lessons with which a review opens, their exercise, and what to practise. */
#include "party.h"

#include <string.h>

#include "app.h"
#include "board/card.h"
#include "ttt/core/game.h"

/** Bo misses a block; then each of the two misses a win. */
static const char CARELESS[] = "a1 b2 b1 a3 c3 a2 c1";

/** In renju, O could have aimed a four at F8, which is forbidden to X. */
static const char FORBIDS_F8[] = "h8 g9 g8 h10 f9 a1 f10 a3";

static const char LONG_NAME[] = "Wwwwwwwwwwwwwwwwwwww";

/** Plays a game between Ada and Bo, with speech on, and opens its lessons. */
static Harness *open_after(TttGameKind game, const char *moves) {
    TttLaunch launch = launch_game(ttt_game_rules(game), "Ada", "Bo");
    launch.speak = true;
    Harness *harness = harness_open(launch);
    enter_words(harness, moves);
    open_lessons(harness);
    return harness;
}

/** Opens a game in which Bo's one fault is C1, where any side cell would have held. */
static Harness *open_fork(void) {
    return open_after(TTT_GAME_CLASSIC, "a1 b2 c3 c1 a3 a2 b3");
}

/** Tells whether the green badge is on the board. */
static bool has_badge(const Harness *harness) {
    const TttScene *scene = &harness->frame->scene;
    bool is_found = false;
    for (size_t index = 0; index < scene->shape_count; index++) {
        const TttShape *shape = &scene->shapes[index];
        is_found = is_found || (shape->kind == TTT_SHAPE_TEXT &&
                                strcmp(ttt_scene_text(scene, shape), "!") == 0);
    }
    return is_found;
}

TEST(a_lesson_rings_its_move_and_keeps_the_answer_until_it_is_asked_for) {
    Harness *harness = open_after(TTT_GAME_GRAVITY, "d c d c d g d");
    assert_contains(harness->frame->title.text, "Bo, move 6");
    assert_shows(harness, "A block was needed");
    assert_contains(harness->spoken.text, "A block was needed");
    assert_memory_equal(&shape_on_cell(harness, "G6", TTT_SHAPE_FRAME)->color,
                        &harness->ui->gui.theme->danger, sizeof(TttColor));
    assert_true(count_shapes(harness, TTT_SHAPE_LINE) > 0);
    assert_false(has_badge(harness) || shows(harness, "Better:"));
    assert_null(strstr(harness->spoken.text, "Better:"));
    press(harness, TTT_KEY_TAB);
    press(harness, TTT_KEY_ENTER);
    assert_true(has_badge(harness));
    assert_contains(harness->spoken.text, "Better: D");
    click_text(harness, "Hide the answer");
    assert_false(has_badge(harness));
    harness_close(harness);
}

TEST(enter_alone_leads_through_the_exercise_to_the_next_page) {
    Harness *harness = open_fork();
    assert_title(harness, "Review: Lesson. Bo, move 4");
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "Lesson. Bo (O) to move");
    assert_false(shows(harness, "Try again") || has_badge(harness));
    enter_words(harness, "a3");
    wait_for(harness, "Not this one");
    press(harness, TTT_KEY_ENTER);
    enter_words(harness, "b1");
    wait_for(harness, "Solved");
    assert_false(shows(harness, "Show the answer") || shows(harness, "Try again"));
    press(harness, TTT_KEY_ENTER);
    assert_contains(harness->frame->title.text, "Review: What went well");
    click_text(harness, "‹");
    assert_true(has_badge(harness));
    press(harness, TTT_KEY_ESCAPE);
    assert_title(harness, "Ada played B3. Ada wins");
    assert_int_equal(ttt_store_count_games(harness->store, TTT_ALL_GAMES, ""), 1);
    harness_close(harness);
}

TEST(a_finger_finds_a_missed_win_on_a_phone_and_ctrl_r_leads_back) {
    Harness *harness = harness_open(launch_game(rules_of(15, 15, 5), "Ada", "Bo"));
    resize(harness, 360, 640);
    enter_words(harness, "a1 o1 a2 o3 a3 o5 a4 o7 h8");
    open_lessons(harness);
    for (int page = 0; page < TTT_MOST_LESSONS + 1 && !shows(harness, "Ada, move 9"); page++) {
        click_text(harness, shows(harness, "Next lesson") ? "Next lesson" : "What went well");
    }
    click_text(harness, "Find a better move");
    tap(harness, press_on_cell(harness, "A5"));
    click_text(harness, "Play here");
    assert_shows(harness, "Solved");
    press_ctrl(harness, 'r');
    assert_shows(harness, "Better: A5");
    harness_close(harness);
}

TEST(a_term_is_explained_on_every_visit_to_its_page) {
    Harness *harness = open_fork();
    assert_shows(harness, "A fork makes");
    click_text(harness, "What went well");
    click_text(harness, "‹");
    assert_shows(harness, "A fork makes");
    press(harness, TTT_KEY_ESCAPE);
    open_lessons(harness);
    assert_shows(harness, "A fork makes");
    harness_close(harness);
}

/** Fails if a card's words have to be scrolled. */
static void assert_whole(const Harness *harness) {
    const Gui *gui = &harness->ui->gui;
    for (int index = 0; index < gui->focus.count; index++) {
        assert_string_not_equal(gui->focus.order[index], CARD_WORDS_CONTROL);
    }
}

TEST(a_phones_card_is_whole_and_its_definitions_are_a_press_away) {
    Harness *harness = harness_open(launch_game(ttt_game_rules(TTT_GAME_RENJU), "Ada", LONG_NAME));
    enter_words(harness, FORBIDS_F8);
    open_lessons(harness);
    resize(harness, 640, 360);
    assert_whole(harness);
    resize(harness, 360, 640);
    assert_whole(harness);
    assert_shows(harness, "…, move 8");
    assert_float_equal(press_on_text(harness, "Find a better move").x, 180, 2);
    click_text(harness, "?");
    assert_false(shows(harness, "could have"));
    click_text(harness, "?");
    assert_shows(harness, "could have");
    click_text(harness, "Show the");
    assert_shows(harness, "Better: ");
    assert_whole(harness);
    harness_close(harness);
}

TEST(a_forbidden_cell_keeps_its_sign_in_the_try_and_the_answer) {
    Harness *harness = open_after(TTT_GAME_RENJU, FORBIDS_F8);
    const TttColor *danger = &harness->ui->gui.theme->danger;
    click_text(harness, "Find a better move");
    assert_memory_equal(&shape_on_cell(harness, "F8", TTT_SHAPE_BOX)->color, danger,
                        sizeof *danger);
    click_text(harness, "Show the answer");
    assert_memory_equal(&shape_on_cell(harness, "F8", TTT_SHAPE_BOX)->color, danger,
                        sizeof *danger);
    harness_close(harness);
}

TEST(a_discs_number_stands_in_its_middle) {
    Harness *harness = open_after(TTT_GAME_GRAVITY, "d c d c d g d");
    press(harness, TTT_KEY_END);
    const TttScene *scene = &harness->frame->scene;
    assert_string_equal(ttt_scene_text(scene, shape_on_cell(harness, "D5", TTT_SHAPE_TEXT)), "3");
    assert_string_equal(ttt_scene_text(scene, shape_on_cell(harness, "C5", TTT_SHAPE_TEXT)), "4");
    harness_close(harness);
}

TEST(one_place_leads_through_all_the_lessons_and_then_the_praise) {
    const int sizes[][2] = {{360, 640}, {640, 360}, {960, 720}};
    for (int index = 0; index < TTT_COUNT(sizes); index++) {
        Harness *harness = open_after(TTT_GAME_CLASSIC, CARELESS);
        resize(harness, sizes[index][0], sizes[index][1]);
        const TttInput next = press_on_text(harness, "Next lesson");
        bool has_praised = false;
        for (int page = 0; page < harness->ui->lessons.all.count; page++) {
            const bool is_praise = strstr(harness->frame->title.text, "What went well") != NULL;
            assert_true(is_praise || !has_praised);
            has_praised = is_praise;
            click_at(harness, next.x, next.y);
        }
        assert_title(harness, "What to practise");
        harness_close(harness);
    }
}

TEST(two_computers_are_told_apart_by_their_marks) {
    Harness *harness = harness_open(launch_game(ttt_rules_classic(), "Computer", "Computer"));
    TttRecord game = *ttt_session_game(harness->ui->session);
    game.board = board_after(ttt_rules_classic(), "a1 b2 c3 c1 a3 a2 b3");
    ttt_session_load(harness->ui->session, &game, NULL);
    open_lessons(harness);
    assert_shows(harness, "Computer (O), move 4");
    harness_close(harness);
}

TEST(enter_leads_on_from_an_answer_that_a_hint_has_given) {
    Harness *harness = open_fork();
    click_text(harness, "Find a better move");
    enter_words(harness, "a3");
    wait_for(harness, "Not this one");
    assert_false(shows(harness, "Undo"));
    click_text(harness, "Try again");
    press_ctrl(harness, 'h');
    press_ctrl(harness, 'h');
    wait_for(harness, "Better: ");
    press(harness, TTT_KEY_ENTER);
    assert_contains(harness->frame->title.text, "Review: What went well");
    harness_close(harness);
}

TEST(no_retry_is_offered_of_swap2s_offered_marks) {
    TttRules rules = rules_of(15, 15, 5);
    rules.opening = TTT_OPENING_SWAP2;
    Harness *harness = harness_open(launch_game(rules, "Ada", "Bo"));
    enter_words(harness, "h8 h9 i8 3 a1 a15 2 j8");
    open_lessons(harness);
    press(harness, TTT_KEY_HOME);
    for (int move = 1; move <= TTT_SWAP2_ALL_MARKS + 1; move++) {
        press(harness, TTT_KEY_RIGHT);
        assert_int_equal(shows(harness, "Try again"), move > TTT_SWAP2_ALL_MARKS);
    }
    harness_close(harness);
}

TEST(every_page_of_a_stopped_review_says_so_and_can_start_it_again) {
    TttLaunch launch = launch_game(rules_of(15, 15, 5), "Ada", "Bo");
    launch.limits.nodes = 1000000000;
    Harness *harness = harness_open(launch);
    // The last move is judged at once, and the one before it outlasts the test.
    enter_words(harness, "a1 o1 a2 o3 a3 o5 a4 o7 a5");
    press_ctrl(harness, 'r');
    wait_for(harness, "Reviewed 1 of");
    send_input(harness, (TttInput){.kind = TTT_INPUT_KEY, .key = TTT_KEY_TAB, .has_shift = true});
    press(harness, TTT_KEY_ENTER);
    assert_true(harness->ui->lessons.all.count > 1);
    for (int page = 1; page < harness->ui->lessons.all.count; page++) {
        assert_shows(harness, "only 1 of 9");
        assert_shows(harness, "Review again");
        click_text(harness, lesson_pages_next_label(&harness->ui->lessons));
    }
    assert_contains(harness->frame->title.text, "only 1 of 9 moves");
    click_text(harness, "Review again");
    assert_title(harness, "Review: Looking for lessons");
    harness_close(harness);
}

TEST(leaving_the_exercise_shows_the_answer_only_if_that_was_asked_for) {
    Harness *harness = open_fork();
    click_cell(harness, "B1");
    assert_title(harness, "Lesson. Bo (O) to move");
    press(harness, TTT_KEY_ESCAPE);
    assert_title(harness, "Review: Lesson. Bo, move 4");
    assert_false(has_badge(harness));
    click_text(harness, "Find a better move");
    click_text(harness, "Show the answer");
    assert_title(harness, "Review: Lesson. Bo, move 4");
    assert_true(has_badge(harness));
    harness_close(harness);
}

TEST(praise_is_not_counted_and_the_last_page_leads_to_practice) {
    Harness *harness = open_after(TTT_GAME_CLASSIC, CARELESS);
    const LessonPages *pages = &harness->ui->lessons;
    int count = 0;
    for (int place = 0; place < pages->all.count; place++) {
        count += pages->all.of[place].is_praise ? 0 : 1;
    }
    assert_true(count >= 2 && count < pages->all.count);
    for (int place = 0, number = 0; place < pages->all.count; place++) {
        const bool is_praise = pages->all.of[place].is_praise;
        number += is_praise ? 0 : 1;
        assert_contains(harness->frame->title.text,
                        is_praise ? "What went well"
                                  : ttt_text("Lesson %d of %d", number, count).text);
        assert_int_equal(shows(harness, "‹"), place > 0);
        if (!is_praise) {
            click_text(harness, "Show the answer");
        }
        press(harness, TTT_KEY_ENTER);
    }
    assert_title(harness, "What to practise");
    harness_close(harness);
}

TEST(the_studys_keys_act_from_the_lessons_move) {
    static const struct {
        TttKey key;
        const char *title;
    } keys[] = {{TTT_KEY_LEFT, "3. Ada played C3"},      {TTT_KEY_RIGHT, "5. Ada played A3"},
                {TTT_KEY_HOME, "Before the first move"}, {TTT_KEY_END, "7. Ada played B3"},
                {TTT_KEY_PAGE_UP, "4. Bo played C1"},    {TTT_KEY_PAGE_DOWN, "4. Bo played C1"},
                {TTT_KEY_UP, "4. Bo played C1"},         {TTT_KEY_DOWN, "4. Bo played C1"}};
    Harness *harness = open_fork();
    for (int index = 0; index < TTT_COUNT(keys); index++) {
        press(harness, keys[index].key);
        assert_title(harness, ttt_text("Review: %s", keys[index].title).text);
        press(harness, TTT_KEY_ESCAPE);
        assert_title(harness, "Review: Lesson. Bo, move 4");
    }
    press_ctrl(harness, 'e');
    wait_for(harness, "All proven");
    click_text(harness, "Back");
    enter_words(harness, "b1");
    assert_title(harness, "Analysis: 5. Ada played B1");
    click_text(harness, "Back");
    press_ctrl(harness, 'c');
    assert_contains(harness->clipboard.text, "A2 B3");
    harness_close(harness);
}

TEST(a_missed_block_in_a_lost_game_is_marked_in_the_study) {
    Harness *harness = open_after(TTT_GAME_CLASSIC, "b2 b1 a1 c1 c3");
    assert_title(harness, "Review: Lesson 1 of 2. Bo, move 4");
    press(harness, TTT_KEY_HOME);
    assert_shows(harness, "B1??");
    assert_shows(harness, "C1?");
    press(harness, TTT_KEY_PAGE_DOWN);
    press(harness, TTT_KEY_PAGE_DOWN);
    assert_title(harness, "Review: 4. Bo played C1");
    assert_shows(harness, "Missed block");
    harness_close(harness);
}

TEST(a_faultless_game_says_so_and_one_without_moves_is_only_studied) {
    Harness *harness = open_after(TTT_GAME_CLASSIC, "");
    assert_title(harness, "Review: Before the first move");
    press(harness, TTT_KEY_ESCAPE);
    enter_words(harness, "b2 a1 c1 a3 a2 c2 b1 b3 c3");
    open_lessons(harness);
    assert_title(harness, "Review: Lessons");
    assert_contains(harness->spoken.text, "Nothing to put right");
    assert_false(shows(harness, "Find a better move"));
    harness_close(harness);
}

TEST(a_fault_too_deep_to_teach_is_not_called_faultless) {
    Harness *harness = open_after(TTT_GAME_GRAVITY, "b b");
    assert_title(harness, "Review: Lessons");
    assert_contains(harness->spoken.text, "No slip in plain sight");
    harness_close(harness);
}

TEST(a_running_review_can_be_stopped_restarted_and_looked_into) {
    TttLaunch launch = launch_game(rules_of(15, 15, 5), "Ada", "Bo");
    launch.limits.nodes = 1000000000;
    Harness *harness = harness_open(launch);
    enter_words(harness, "h8 i9 i7 g9");
    press_ctrl(harness, 'r');
    assert_title(harness, "Review: Looking for lessons");
    assert_shows(harness, "of 4 moves");
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "Review: 4. Bo played G9");
    press(harness, TTT_KEY_ESCAPE);
    click_text(harness, "Stop");
    assert_shows(harness, "No lessons so far");
    assert_shows(harness, "Review again");
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "Review: Looking for lessons");
    harness_close(harness);
}

TEST(a_lesson_stays_while_the_computer_moves_on) {
    Harness *harness = open_game_of(TTT_GAME_CLASSIC, "Computer");
    TttRecord game = *ttt_session_game(harness->ui->session);
    game.board = board_after(ttt_rules_classic(), "a1 b2 b1 a3 c3");
    ttt_session_load(harness->ui->session, &game, NULL);
    open_lessons(harness);
    assert_title(harness, "Review: Lesson. Move 5");
    wait_for_reply(harness);
    pass_time(harness, 1000);
    assert_int_equal(ttt_session_game(harness->ui->session)->board.move_count, 6);
    assert_title(harness, "Review: Lesson. Move 5");
    press(harness, TTT_KEY_ENTER);
    enter_words(harness, "c1");
    wait_for(harness, "Solved");
    harness_close(harness);
}

TEST(deleting_the_game_closes_its_lessons) {
    Harness *harness = open_fork();
    press(harness, TTT_KEY_F10);
    click_text(harness, "Past games");
    click_text(harness, "Delete");
    click_text(harness, "Delete");
    press(harness, TTT_KEY_ESCAPE);
    assert_title(harness, "New game");
    assert_null(harness->ui->study);
    harness_close(harness);
}

TEST(a_reload_returns_to_the_lesson_from_it_its_exercise_and_its_study) {
    Harness *harness = harness_open(launch_plain());
    harness->browser = &HARNESS_BROWSER;
    harness_restart(harness, launch_game(ttt_rules_classic(), "Ada", "Bo"));
    enter_words(harness, CARELESS);
    open_lessons(harness);
    assert_int_equal(node_named(harness, "Find a better move")->is_focused, true);
    click_text(harness, "Next lesson");
    const TttText title = harness->frame->title;
    reload(harness);
    assert_string_equal(harness->frame->title.text, title.text);
    click_text(harness, "Find a better move");
    reload(harness);
    assert_string_equal(harness->frame->title.text, title.text);
    press(harness, TTT_KEY_HOME);
    reload(harness);
    assert_title(harness, "Review: Before the first move");
    send_input(harness, (TttInput){.kind = TTT_INPUT_BACK});
    assert_string_equal(harness->frame->title.text, title.text);
    visit(harness, "lessons/99999999999/sgf/b2 b1");
    wait_for(harness, "Review: Lesson. O, move 2");
    assert_int_equal(node_named(harness, "Board. X: B2. O: B1")->role, TTT_ROLE_SUMMARY);
    harness_close(harness);
}

TEST(practice_sets_a_persons_own_positions_and_returns_to_its_screen) {
    Harness *harness = open_game_of(TTT_GAME_CLASSIC, "Bo");
    enter_words(harness, "b2 a1 b1 a2 b3");
    harness_restart(harness, launch_game(ttt_rules_classic(), "Ada", "Bo"));
    enter_words(harness, "b2 c3 b3 c2 b1");
    press(harness, TTT_KEY_F10);
    click_text(harness, "What to practise");
    click_text(harness, "Bo");
    wait_for(harness, "Practise 2 positions");
    assert_shows(harness, "Missing a block");
    assert_int_equal(count_shapes(harness, TTT_SHAPE_CROSS), 2);
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "Position 1 of 2. Bo (O) to move");
    enter_words(harness, "a1");
    wait_for(harness, "Not this one");
    click_text(harness, "Show the answer");
    wait_for(harness, "Better: B1");
    enter_words(harness, "b1");
    click_text(harness, "Next");
    assert_title(harness, "Position 2 of 2. Bo (O) to move");
    assert_false(has_badge(harness));
    enter_words(harness, "b3");
    click_text(harness, "Done");
    assert_title(harness, "What to practise");
    assert_shows(harness, "Practise 2 positions");
    press(harness, TTT_KEY_ENTER);
    click_text(harness, "Next");
    click_text(harness, "Show the answer");
    wait_for(harness, "Better: B3");
    press(harness, TTT_KEY_ENTER);
    assert_title(harness, "What to practise");
    press(harness, TTT_KEY_ESCAPE);
    assert_title(harness, "Ada played B1. Ada wins");
    harness_close(harness);
}

TEST(a_rooms_next_game_takes_the_place_of_a_lessons_exercise) {
    Party *party = party_open_game((TttTimeControl){0});
    party_play(party, "a1 b2 c3 c1 a3 a2 b3");
    party_enter(party, party->bo, "y");
    open_lessons(party->bo);
    click_text(party->bo, "Find a better move");
    party_click(party, party->ada, "Accept");
    assert_title(party->bo, "Bo (X) to move");
    party_close(party);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_rings_its_move_and_keeps_the_answer_until_it_is_asked_for),
        cmocka_unit_test(enter_alone_leads_through_the_exercise_to_the_next_page),
        cmocka_unit_test(a_finger_finds_a_missed_win_on_a_phone_and_ctrl_r_leads_back),
        cmocka_unit_test(a_term_is_explained_on_every_visit_to_its_page),
        cmocka_unit_test(a_phones_card_is_whole_and_its_definitions_are_a_press_away),
        cmocka_unit_test(a_forbidden_cell_keeps_its_sign_in_the_try_and_the_answer),
        cmocka_unit_test(a_discs_number_stands_in_its_middle),
        cmocka_unit_test(one_place_leads_through_all_the_lessons_and_then_the_praise),
        cmocka_unit_test(two_computers_are_told_apart_by_their_marks),
        cmocka_unit_test(enter_leads_on_from_an_answer_that_a_hint_has_given),
        cmocka_unit_test(no_retry_is_offered_of_swap2s_offered_marks),
        cmocka_unit_test(every_page_of_a_stopped_review_says_so_and_can_start_it_again),
        cmocka_unit_test(leaving_the_exercise_shows_the_answer_only_if_that_was_asked_for),
        cmocka_unit_test(praise_is_not_counted_and_the_last_page_leads_to_practice),
        cmocka_unit_test(the_studys_keys_act_from_the_lessons_move),
        cmocka_unit_test(a_missed_block_in_a_lost_game_is_marked_in_the_study),
        cmocka_unit_test(a_faultless_game_says_so_and_one_without_moves_is_only_studied),
        cmocka_unit_test(a_fault_too_deep_to_teach_is_not_called_faultless),
        cmocka_unit_test(a_running_review_can_be_stopped_restarted_and_looked_into),
        cmocka_unit_test(a_lesson_stays_while_the_computer_moves_on),
        cmocka_unit_test(deleting_the_game_closes_its_lessons),
        cmocka_unit_test(a_reload_returns_to_the_lesson_from_it_its_exercise_and_its_study),
        cmocka_unit_test(practice_sets_a_persons_own_positions_and_returns_to_its_screen),
        cmocka_unit_test(a_rooms_next_game_takes_the_place_of_a_lessons_exercise),
    };
    return RUN_TESTS(tests);
}
