/* "Find a better move": one move, which is judged, beside a game that stays as it is. */
#include <string.h>

#include "desk.h"
#include "ttt/core/cell.h"
#include "ttt/core/game.h"

/** O's losing move in X_WINS. Any edge holds, and the other corner loses too. */
enum { MISTAKE = 3 };

/** Returns a desk on which the lesson of that move has begun. */
static Desk begin_lesson(void) {
    Desk desk = open_desk();
    enter(desk.session, X_WINS);
    await_review(desk.session);
    assert_true(order_with(desk.session, TTT_DO_LESSON, MISTAKE));
    return desk;
}

/** Returns the better move of the lesson. */
static int better_cell(const TttSession *session) {
    return now(session).advice.review->moves[now(session).exercise.move_index].better;
}

/** Plays a cell, and fails the test unless it is ruled on without a search, and has no reply. */
static void assert_ruled_at_once(TttSession *session, int cell, TttExerciseState state) {
    assert_true(order_with(session, TTT_DO_PLAY, cell));
    assert_int_equal(now(session).exercise.state, state);
    assert_int_equal(now(session).phase, TTT_PHASE_HALTED);
    assert_false(now(session).is_busy || has_plan(session));
}

TEST(only_a_reviewed_move_with_a_fault_has_a_lesson) {
    TttSession *session = classic_session(ADA_BO);
    TttText why = {0};
    enter(session, X_WINS);
    assert_false(ttt_session_do(session, (TttCommand){TTT_DO_LESSON, MISTAKE}, &why));
    assert_contains(why.text, "not been reviewed");
    await_review(session);
    assert_false(ttt_session_do(session, (TttCommand){TTT_DO_LESSON, 0}, &why));
    assert_contains(why.text, "no better move");
    assert_false(order_with(session, TTT_DO_LESSON, -1) || order_with(session, TTT_DO_LESSON, 7));
    assert_true(order(session, TTT_DO_UNDO));
    assert_false(order_with(session, TTT_DO_LESSON, MISTAKE));
    ttt_session_destroy(session);
}

TEST(the_task_keeps_the_answer_back_and_the_hint_gives_it) {
    Desk desk = begin_lesson();
    TttSession *session = desk.session;
    const TttCellName better = ttt_cell_name(ttt_rules_classic(), better_cell(session));
    const TttSituation task = now(session);
    assert_moves(session, "A1 B2 C3");
    assert_exercise(session, TTT_EXERCISE_OPEN, "Find a better move.");
    assert_null(strstr(task.exercise.comment.text, better.text));
    assert_string_equal(ttt_session_names(session).of[TTT_X], "Ada");
    assert_true(ttt_session_names(session).is_you[TTT_O]);
    assert_false(allows(session, TTT_DO_SHOW_VALUES) || allows(session, TTT_DO_SHOW_WIN) ||
                 allows(session, TTT_DO_UNDO) || allows(session, TTT_DO_TIE));
    assert_true(order(session, TTT_DO_HINT));
    assert_int_equal(now(session).advice.hint->cell, better_cell(session));
    assert_contains(now(session).advice.hint->reason.sentence.text, better.text);
    close_desk(&desk);
}

TEST(the_games_move_is_wrong_at_once_and_the_better_one_right) {
    Desk desk = begin_lesson();
    TttSession *session = desk.session;
    assert_ruled_at_once(session, now(session).exercise.played, TTT_EXERCISE_WRONG);
    assert_refused(session, "B1", "C1");
    assert_null(now(session).exercise.reason);
    assert_true(order(session, TTT_DO_UNDO));
    assert_exercise(session, TTT_EXERCISE_OPEN, "Find a better move.");
    assert_ruled_at_once(session, better_cell(session), TTT_EXERCISE_SOLVED);
    assert_non_null(now(session).exercise.reason);
    assert_true(order(session, TTT_DO_UNDO) && order(session, TTT_DO_REDO));
    assert_exercise(session, TTT_EXERCISE_SOLVED, "Right!");
    assert_false(allows(session, TTT_DO_AGAIN));
    assert_int_equal(ttt_store_count_puzzles(desk.store, NULL), 0);
    assert_true(order(session, TTT_DO_LEAVE));
    assert_moves(session, X_WINS);
    assert_score(session, 1, 0, 0);
    assert_int_equal(now(session).advice.review_progress, TTT_READY);
    assert_int_equal(ttt_store_count_games(desk.store, TTT_ALL_GAMES, ""), 1);
    close_desk(&desk);
}

TEST(any_move_that_holds_is_right_and_any_other_wrong) {
    static const char *const tries[] = {"B1", "A2", "C2", "B3", "A3"};
    Desk desk = begin_lesson();
    for (int index = 0; index < TTT_COUNT(tries); index++) {
        const bool holds = strcmp(tries[index], "A3") != 0;
        enter(desk.session, tries[index]);
        assert_exercise(desk.session, holds ? TTT_EXERCISE_SOLVED : TTT_EXERCISE_WRONG,
                        tries[index]);
        assert_false(has_plan(desk.session));
        assert_true(order(desk.session, TTT_DO_UNDO));
    }
    enter(desk.session, "A3");
    assert_true(order(desk.session, TTT_DO_UNDO));
    assert_exercise(desk.session, TTT_EXERCISE_OPEN, "Find a better move.");
    close_desk(&desk);
}

TEST(in_a_lost_game_either_block_of_a_three_is_right) {
    static const char *const blocks[] = {"G8", "K8"};
    TttSession *session =
        sit_down((TttSessionConfig){.limits.nodes = 2000}, ttt_rules_classic(), ADA_BO);
    const TttRecord game = {.board =
                                board_after(rules_of(15, 15, 5), "H8 A1 I8 A15 H9 O1 J8 O15 K8"),
                            .players = {ttt_player_person("Ada"), ttt_player_person("Bo")}};
    ttt_session_load(session, &game, NULL);
    assert_true(await_review(session)->moves[7].grade >= TTT_MOVE_SEEMS_TOO_LATE);
    for (int index = 0; index < TTT_COUNT(blocks); index++) {
        assert_true(order_with(session, TTT_DO_LESSON, 7));
        enter(session, blocks[index]);
        settle(session);
        assert_exercise(session, TTT_EXERCISE_SOLVED, "Right!");
    }
    ttt_session_destroy(session);
}

TEST(the_person_may_better_the_computers_move) {
    TttSession *session = classic_session(ADA_BO);
    const TttRecord game = {.board = board_after(ttt_rules_classic(), X_WINS),
                            .players = {ttt_player_person("Ada"), ttt_player_computer(TTT_EASY)}};
    ttt_session_load(session, &game, NULL);
    await_review(session);
    assert_true(order_with(session, TTT_DO_LESSON, MISTAKE));
    assert_string_equal(now(session).headline.text, "Ada (O) to move");
    assert_ruled_at_once(session, better_cell(session), TTT_EXERCISE_SOLVED);
    ttt_session_destroy(session);
}

/** Tries the lesson of every fault in the session's game. Returns how many there are. */
static int try_every_lesson(TttSession *session, TttRandom *random) {
    const TttReview *review = await_review(session);
    int count = 0;
    for (int index = 0; index < review->game.move_count; index++) {
        if (!order_with(session, TTT_DO_LESSON, index)) {
            assert_false(ttt_grade_has_fault(&review->moves[index]));
            continue;
        }
        count++;
        assert_ruled_at_once(session, review->game.moves[index], TTT_EXERCISE_WRONG);
        assert_true(order(session, TTT_DO_UNDO));
        play_at_random(session, random, index + 1);
        settle(session);
        const TttExerciseState state = now(session).exercise.state;
        assert_true(state == TTT_EXERCISE_WRONG || state == TTT_EXERCISE_SOLVED);
        assert_true(order(session, TTT_DO_UNDO));
        follow_hint(session);
        assert_exercise(session, TTT_EXERCISE_SOLVED, "Right!");
    }
    return count;
}

TEST(every_game_has_lessons_that_its_hints_solve) {
    enum { MOST_MOVES = 60 };
    TttRandom random = {1};
    Desk desk = open_desk();
    for (int game = 0; game < TTT_GAME_COUNT; game++) {
        int count = 0;
        while (count == 0) {
            start(desk.session, ttt_game_rules((TttGameKind)game), ADA_BO);
            play_at_random(desk.session, &random,
                           game == TTT_GAME_RENJU ? MOST_MOVES / 6 : MOST_MOVES);
            count = try_every_lesson(desk.session, &random);
        }
    }
    close_desk(&desk);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_reviewed_move_with_a_fault_has_a_lesson),
        cmocka_unit_test(the_task_keeps_the_answer_back_and_the_hint_gives_it),
        cmocka_unit_test(the_games_move_is_wrong_at_once_and_the_better_one_right),
        cmocka_unit_test(any_move_that_holds_is_right_and_any_other_wrong),
        cmocka_unit_test(in_a_lost_game_either_block_of_a_three_is_right),
        cmocka_unit_test(the_person_may_better_the_computers_move),
        cmocka_unit_test(every_game_has_lessons_that_its_hints_solve),
    };
    return RUN_TESTS(tests);
}
