/* A program written against the headers of release 1.0.0. It uses nothing newer, and never will. */
#include "support.h"

#include <string.h>

#include "ttt/coach/review.h"
#include "ttt/core/cell.h"
#include "ttt/core/position.h"
#include "ttt/engine/level.h"
#include "ttt/session/session.h"
#include "ttt/store/gamefile.h"

TEST(rules_that_name_no_game_are_the_classic_ones) {
    TttBoard board = {0};
    TttText why = {0};
    ttt_board_init(&board, (TttRules){.width = 4, .height = 3, .line = 3});
    assert_true(ttt_position_parse(&board, "a1,a2 2 b2", &why));
    assert_true(ttt_board_wins_at(&board, 2, TTT_X));
    assert_true(ttt_board_place(&board, 6, TTT_O));
    assert_int_equal(board.status, TTT_O_WON);
    assert_int_equal(ttt_board_free_count(&board), 7);
    assert_true(ttt_board_undo(&board));
    assert_int_equal(board.turn, TTT_O);
    assert_string_equal(ttt_position_format(&board).text, "A1 A2 B1 B2");
}

TEST(a_table_of_the_levels_is_still_whole) {
    const char *const tags[TTT_LEVEL_COUNT] = {"easy", "medium", "hard", "best"};
    for (int level = 0; level < TTT_LEVEL_COUNT; level++) {
        assert_string_equal(ttt_level_tag((TttLevel)level), tags[level]);
    }
}

TEST(the_engine_and_the_coach_judge_a_game) {
    static const char sgf[] = "(;GM[4]SZ[3]PB[Ada];B[bb];W[ba];B[aa])";
    static TttReview review;
    TttRecord record = {0};
    TttText note = {0};
    assert_true(
        ttt_gamefile_parse("a.sgf", sgf, strlen(sgf), (TttFileDefaults){0}, &record, &note));
    assert_string_equal(record.players[TTT_X].name.text, "Ada");
    TttEngine *engine = ttt_engine_create(TTT_DEFAULT_MEMORY);
    const TttLimits limits = {.nodes = 100000, .level = TTT_BEST};
    const TttJudgement judgement = ttt_engine_judge(engine, &record.board, &limits);
    assert_int_equal(judgement.verdict.value, TTT_LOSS);
    assert_string_equal(ttt_cell_name(record.board.rules, judgement.best).text, "C3");
    ttt_review_run(engine, &record.board, &limits, &review, NULL, NULL);
    assert_int_equal(review.turning_point, 1);
    assert_int_equal(review.moves[1].grade, TTT_MOVE_LOSING);
    ttt_engine_destroy(engine);
}

TEST(a_session_keeps_its_score_by_mark) {
    TttSession *session = ttt_session_create(&(TttSessionConfig){.limits = {.nodes = 1000}});
    const TttPlayer players[] = {ttt_player_person("Ada"), ttt_player_person("Bo")};
    const int cells[] = {0, 3, 1, 4, 2};
    TttText why = {0};
    ttt_session_start(session, ttt_rules_classic(), players);
    for (int index = 0; index < TTT_COUNT(cells); index++) {
        assert_true(ttt_session_play(session, cells[index], &why));
    }
    assert_string_equal(ttt_session_standing(session).text, "Ada wins");
    ttt_session_play_again(session);
    assert_string_equal(ttt_session_game(session)->players[TTT_O].name.text, "Ada");
    assert_int_equal(ttt_session_score(session, TTT_O), 1);
    ttt_session_destroy(session);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_that_name_no_game_are_the_classic_ones),
        cmocka_unit_test(a_table_of_the_levels_is_still_whole),
        cmocka_unit_test(the_engine_and_the_coach_judge_a_game),
        cmocka_unit_test(a_session_keeps_its_score_by_mark),
    };
    return RUN_TESTS(tests);
}
