/* The analysis board: its tree, its set-up, its engine, and the game that it must leave alone. */
#include "desk.h"

#include "ttt/core/game.h"
#include "ttt/core/position.h"
#include "ttt/session/exchange.h"

/** Plays a move in a study. A refusal fails the test. */
static void try_move(TttStudy *study, const char *entry) {
    TttText why = {0};
    assert_true(ttt_study_enter(study, entry, &why));
}

/** Fails the test unless these moves lead to the position on a study's board. */
static void assert_line(const TttStudy *study, const char *moves) {
    assert_string_equal(ttt_position_format(ttt_study_board(study)).text, moves);
}

/** Opens the study of a won game, and adds the side line "A1 B1" with a comment. */
static TttStudy *annotate(TttSession *session) {
    enter(session, X_WINS);
    TttStudy *study = ttt_session_open_study(session);
    assert_line(study, X_WINS);
    ttt_study_walk(study, TTT_WALK_START);
    ttt_study_walk(study, TTT_WALK_FORWARD);
    try_move(study, "B1");
    assert_true(ttt_study_comment(study, "Too slow]", &(TttText){0}));
    return study;
}

/** Fails the test unless a session's game has that side line. */
static void assert_annotated(TttSession *session) {
    TttStudy *study = ttt_session_open_study(session);
    assert_true(ttt_study_walk(study, TTT_WALK_NEXT_LINE));
    assert_line(study, "A1 B1");
    assert_string_equal(ttt_tree_comment(ttt_study_tree(study), ttt_study_node(study)),
                        "Too slow]");
    ttt_session_close_study(session);
}

TEST(side_lines_are_promoted_and_deleted_and_the_game_stays) {
    Desk desk = open_desk();
    TttStudy *study = annotate(desk.session);
    TttText why = {0};
    assert_int_equal(ttt_study_game_ply(study, ttt_study_node(study)), -1);
    assert_true(ttt_study_promote(study, &why));
    assert_true(ttt_tree_is_on_main_line(ttt_study_tree(study), ttt_study_node(study)));
    assert_true(ttt_study_walk(study, TTT_WALK_NEXT_LINE));
    assert_int_equal(ttt_study_game_ply(study, ttt_study_node(study)), 2);
    assert_false(ttt_study_delete(study, &why));
    assert_true(ttt_study_walk(study, TTT_WALK_PREVIOUS_LINE));
    assert_true(ttt_study_delete(study, &why));
    assert_true(ttt_study_walk(study, TTT_WALK_END));
    assert_line(study, X_WINS);
    ttt_session_close_study(desk.session);
    assert_moves(desk.session, X_WINS);
    assert_score(desk.session, 1, 0, 0);
    assert_int_equal(ttt_store_count_games(desk.store, TTT_ALL_GAMES, ""), 1);
    close_desk(&desk);
}

TEST(variations_are_stored_saved_and_opened_again) {
    Desk desk = open_desk();
    const TttText path = ttt_text("%s/study.sgf", desk.folder.text);
    TttRecord record = {0};
    TttText note = {0};
    annotate(desk.session);
    reopen_desk(&desk);
    assert_int_equal(ttt_store_list_games(desk.store, TTT_ALL_GAMES, "", 0, &record, 1), 1);
    ttt_session_load(desk.session, &record, NULL);
    assert_true(ttt_session_save(desk.session, path.text, &note));
    assert_annotated(desk.session);
    reopen_desk(&desk);
    assert_true(
        ttt_session_open_file(desk.session, path.text, (TttPositionContext){0}, NULL, &note));
    assert_moves(desk.session, X_WINS);
    assert_annotated(desk.session);
    assert_int_equal(ttt_store_count_games(desk.store, TTT_ALL_GAMES, ""), 1);
    close_desk(&desk);
}

TEST(a_position_is_set_up_and_played_on_without_being_scored) {
    Desk desk = open_desk();
    TttStudy *study = annotate(desk.session);
    TttText why = {0};
    ttt_study_begin_setup(study);
    ttt_study_clear(study);
    for (int cell = 0; cell < 3; cell++) {
        ttt_study_set_cell(study, cell, TTT_X);
        ttt_study_set_cell(study, cell + 3, TTT_O);
    }
    assert_false(ttt_study_finish_setup(study, &why));
    ttt_study_set_cell(study, 2, TTT_EMPTY);
    ttt_study_set_cell(study, 5, TTT_EMPTY);
    ttt_study_set_turn(study, TTT_O);
    assert_true(ttt_session_play_from_study(desk.session, TTT_EASY, &why));
    enter(desk.session, "C2");
    assert_string_equal(now(desk.session).headline.text, "Bo wins");
    assert_false(ttt_session_game(desk.session)->is_scored);
    assert_int_equal(ttt_store_count_games(desk.store, TTT_ALL_GAMES, ""), 2);
    close_desk(&desk);
}

TEST(the_analysis_follows_the_board_in_every_game_and_stops) {
    TttSession *session = ttt_session_create(&(TttSessionConfig){.limits = {.nodes = 500}});
    for (int game = 0; game < TTT_GAME_COUNT; game++) {
        TttText why = {0};
        start(session, ttt_game_rules((TttGameKind)game), ADA_BO);
        TttStudy *study = ttt_session_open_study(session);
        const TttBoard *board = ttt_study_board(study);
        ttt_study_want_analysis(study, true);
        assert_true(ttt_study_play(study, ttt_board_legal_moves(board).cells[0], &why));
        // What is proven already is shown first, and may be fewer lines.
        while (ttt_study_is_analyzing(study) &&
               (ttt_study_analysis(study) == NULL ||
                ttt_study_analysis(study)->line_count < TTT_ANALYSIS_LINES)) {
            ttt_system_sleep_ms(1);
            ttt_session_advance(session, 0);
        }
        assert_int_equal(ttt_study_analysis(study)->line_count, TTT_ANALYSIS_LINES);
        for (int line = 0; line < TTT_ANALYSIS_LINES; line++) {
            assert_true(ttt_board_can_play(board, ttt_study_analysis(study)->lines[line].best));
        }
        ttt_study_want_analysis(study, false);
        assert_false(ttt_study_is_analyzing(study));
    }
    ttt_session_destroy(session);
}

TEST(any_defence_against_a_proven_win_is_answered) {
    TttSession *session = classic_session(ADA_BO);
    enter(session, "B2 B1 A1");
    assert_true(order(session, TTT_DO_SHOW_WIN));
    settle(session);
    assert_int_equal(now(session).advice.win->length, 4);
    ttt_session_try_defence(session, &ttt_session_game(session)->board, TTT_O);
    enter(session, "A3");
    let_computer_move(session);
    assert_string_equal(now(session).headline.text, "Computer wins");
    assert_true(order(session, TTT_DO_UNDO));
    enter(session, "C3");
    let_computer_move(session);
    assert_contains(now(session).exercise.comment.text, "wins within 2 moves");
    order(session, TTT_DO_LEAVE);
    assert_moves(session, "B2 B1 A1");
    ttt_session_destroy(session);
}

TEST(the_computer_plays_on_behind_a_study_and_disturbs_nothing_in_it) {
    Desk desk = open_desk();
    start(desk.session, ttt_rules_classic(), ADA_COMPUTER);
    enter(desk.session, "A1");
    TttStudy *study = ttt_session_open_study(desk.session);
    order(desk.session, TTT_DO_REVIEW);
    try_move(study, "C3");
    assert_true(ttt_study_comment(study, "Mine", &(TttText){0}));
    const int node = ttt_study_node(study);
    ttt_study_begin_setup(study);
    ttt_study_set_cell(study, 1, TTT_X);
    let_computer_move(desk.session);
    assert_moves(desk.session, "A1 B2");
    assert_int_equal(ttt_study_node(study), node);
    assert_true(ttt_study_is_setting_up(study));
    assert_int_equal(ttt_study_board(study)->cells[1], TTT_X);
    assert_string_equal(ttt_tree_comment(ttt_study_tree(study), node), "Mine");
    settle(desk.session);
    assert_int_equal(now(desk.session).advice.review->done, 2);
    ttt_study_go_to(study, ttt_study_game_node(study, 2));
    assert_line(study, "A1 B2");
    assert_int_equal(ttt_study_game_ply(study, ttt_study_node(study)), 2);
    close_desk(&desk);
}

TEST(a_review_reaches_the_first_move_before_it_turns_to_newer_ones) {
    TttSession *session = classic_session(ADA_BO);
    enter(session, "A1 B2 C3");
    assert_non_null(ttt_session_open_study(session));
    assert_true(order(session, TTT_DO_REVIEW));
    enter(session, "C1 A3");
    bool has_first_alone = false;
    while (now(session).advice.review_progress == TTT_WORKING) {
        ttt_session_advance(session, 0);
        const TttReview *review = now(session).advice.review;
        has_first_alone |= review->is_judged[0] && !review->is_judged[4];
    }
    assert_true(has_first_alone);
    assert_int_equal(now(session).advice.review->done, 5);
    ttt_session_destroy(session);
}

TEST(a_review_in_a_study_keeps_its_grades_and_a_stopped_one_stays_stopped) {
    TttSession *session = classic_session(COMPUTER_COMPUTER);
    let_computer_move(session);
    ttt_session_open_study(session);
    order(session, TTT_DO_REVIEW);
    let_computer_move(session);
    assert_int_equal(now(session).advice.review->game.move_count, 2);
    assert_true(now(session).advice.review->is_judged[0]);
    settle(session);
    assert_true(play_plan(session));
    ttt_session_close_study(session);
    let_computer_move(session);
    assert_null(now(session).advice.review);
    ttt_session_open_study(session);
    order(session, TTT_DO_REVIEW);
    order(session, TTT_DO_STOP_REVIEW);
    let_computer_move(session);
    assert_int_equal(now(session).advice.review_progress, TTT_READY);
    assert_int_equal(now(session).advice.review->game.move_count, 5);
    assert_false(now(session).advice.review->is_judged[0]);
    ttt_session_destroy(session);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(side_lines_are_promoted_and_deleted_and_the_game_stays),
        cmocka_unit_test(variations_are_stored_saved_and_opened_again),
        cmocka_unit_test(a_position_is_set_up_and_played_on_without_being_scored),
        cmocka_unit_test(the_analysis_follows_the_board_in_every_game_and_stops),
        cmocka_unit_test(any_defence_against_a_proven_win_is_answered),
        cmocka_unit_test(the_computer_plays_on_behind_a_study_and_disturbs_nothing_in_it),
        cmocka_unit_test(a_review_reaches_the_first_move_before_it_turns_to_newer_ones),
        cmocka_unit_test(a_review_in_a_study_keeps_its_grades_and_a_stopped_one_stays_stopped),
    };
    return RUN_TESTS(tests);
}
