/* Every sentence of a hint, in every game, read back and checked; and the ones that teach, word for
 * word. */
#include "claims.h"

#include <string.h>

#include "remarks.h"
#include "ttt/coach/review.h"
#include "ttt/coach/values.h"
#include "ttt/core/cell.h"
#include "ttt/core/game.h"
#include "ttt/core/setup.h"
#include "ttt/engine/casual.h"

enum { MEMORY = 4 << 20 };

/** Checks what is said of random moves, mostly bad ones, in random positions. */
static int check_random_moves(TttRules rules, int most_moves, int rounds) {
    TttRandom random = {(uint64_t)most_moves};
    int count = 0;
    for (int round = 0; round < rounds; round++) {
        TttBoard board = random_position(rules, 1 + round % most_moves, &random);
        const int moves[] = {ttt_board_last_move(&board), TTT_NO_CELL};
        ttt_board_undo(&board);
        for (int index = 0; index < TTT_COUNT(moves); index++) {
            const int cell = moves[index] != TTT_NO_CELL
                                 ? moves[index]
                                 : ttt_casual_move(&board, TTT_EASY, &random);
            const TttReason reason = ttt_values_explain(&board, cell, NULL, NULL, ADA_AND_BO);
            count += assert_reason_is_true(&board, cell, &reason);
        }
    }
    return count;
}

TEST(what_a_move_does_is_true_in_every_game) {
    const struct {
        TttRules rules;
        int most_moves;
    } games[] = {
        {rules_of(15, 15, 5), 50},
        {{.width = 12, .height = 12, .line = 5, .exact = true}, 80},
        {rules_of(8, 7, 4), 20},
        {rules_of(13, 13, 6), 90},
        {rules_of(5, 4, 3), 8},
        {ttt_game_rules(TTT_GAME_RENJU), 70},
        {ttt_game_rules(TTT_GAME_VANISHING), 60},
        {ttt_game_rules(TTT_GAME_ULTIMATE), 70},
        {ttt_game_rules(TTT_GAME_GRAVITY), 40},
        {game_on(TTT_GAME_MISERE, 5, 3, 3), 14},
    };
    for (int index = 0; index < TTT_COUNT(games); index++) {
        assert_true(check_random_moves(games[index].rules, games[index].most_moves, 500) >= 1000);
    }
}

/** Returns a whole casual game, perhaps from set-up marks with O to move. */
static TttBoard casual_game(TttRules rules, bool is_set_up, TttRandom *random) {
    TttBoard board = random_position(rules, 2, random);
    if (is_set_up) {
        TttText why = {0};
        const TttBoard marks = board;
        assert_true(ttt_setup_board(&board, rules, marks.cells, TTT_O, &why));
    }
    while (board.status == TTT_PLAYING && board.move_count < 70) {
        ttt_board_play(&board, ttt_casual_move(&board, TTT_MEDIUM, random));
    }
    return board;
}

/** Checks the hint in each of a game's positions. Returns the sentences' number. */
static int check_game(TttEngine *engine, TttBoard board) {
    const TttLimits limits = {.nodes = 600};

    int count = 0;
    while (ttt_board_undo(&board)) {

        TttHint hint = {0};
        ttt_coach_hint((TttCoach){.engine = engine}, &board, &limits, ADA_AND_BO, NULL, &hint);
        count += assert_reason_is_true(&board, hint.cell, &hint.reason);
    }
    return count;
}

TEST(hints_are_true_in_every_game) {
    const TttRules games[] = {
        rules_of(15, 15, 5),
        rules_of(7, 6, 4),
        ttt_game_rules(TTT_GAME_RENJU),
        ttt_game_rules(TTT_GAME_VANISHING),
        ttt_game_rules(TTT_GAME_ULTIMATE),
        ttt_game_rules(TTT_GAME_GRAVITY),
        game_on(TTT_GAME_MISERE, 4, 4, 3),
    };
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttRandom random = {1};
    for (int index = 0; index < TTT_COUNT(games); index++) {
        int count = 0;
        for (int round = 0; round < 2 || count < 200; round++) {
            count += check_game(engine, casual_game(games[index], round % 2 == 1, &random));
        }
    }
    ttt_engine_destroy(engine);
}

/** Returns what is said of the last of some moves, and checks it. */
static TttReason said_of(TttRules rules, const char *moves) {
    TttBoard board = board_after(rules, moves);
    const int cell = ttt_board_last_move(&board);
    ttt_board_undo(&board);
    const TttReason reason = ttt_values_explain(&board, cell, NULL, NULL, ADA_AND_BO);
    assert_reason_is_true(&board, cell, &reason);
    return reason;
}

TEST(each_game_has_its_own_words) {
    const TttRules five = rules_of(15, 15, 5);
    const TttRules renju = ttt_game_rules(TTT_GAME_RENJU);
    const struct {
        TttRules rules;
        const char *moves;
        const char *said;
    } cases[] = {
        {five, "H8 A1 I8 A3 J8", "J8 makes an open three."},
        {five, "H8 A1 I8 A3 K8", "K8 makes a broken three."},
        {five, "H8 A1 I8 A3 K8 J8", "J8 blocks Ada's broken three."},
        {five, "H8 G8 I8 A3 J8 A5 K8", "K8 makes a four, so Bo must block at L8."},
        {five, "H8 A1 I8 A3 J9 A7 J10 A11 J8", "J8 makes a double three."},
        {five, "H8 A1 I8 A3 J9 A7 J10 J8", "J8 defends early: otherwise Ada makes a double three"},
        {five, "G8 F8 H8 A1 I8 A3 J9 A7 J10 A11 J8", "J8 makes a four-three"},
        {rules_of(15, 15, 6), "H8 A1 I8 A3 J8 A5 K8", "K8 makes an open line of 4."},
        {rules_of(9, 9, 4), "E5 A1 F5", "F5 makes an open line of 2."},
        {renju, "F8 H7 G8 H6 I9 H5 J10 A1 H3 H4",
         "After H4, Ada would have to block a four at H8, and may not. The rules forbid H8 to X, "
         "as it makes a double three."},
        {ttt_game_rules(TTT_GAME_VANISHING), "A1 B2 B1 A2 C2 C3", "but A1 vanishes next, so that"},
        {ttt_game_rules(TTT_GAME_GRAVITY), "B6 C6 A6 A5 G6 B5 G5 C5 D6",
         "D6 lets Bo win on top of it, at D5."},
        {ttt_game_rules(TTT_GAME_ULTIMATE), "E5",
         "E5 sends Bo to a board where nothing can be won"},
        {ttt_game_rules(TTT_GAME_MISERE), "B2 A1 C3", "C3 mirrors Bo's last move"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        assert_contains(said_of(cases[index].rules, cases[index].moves).sentence.text,
                        cases[index].said);
    }
}

TEST(a_false_three_is_no_threat) {
    // Either end of X's three on row 8 would also complete a line of six down its column.
    const char *moves = "G5 A1 G6 A3 G7 A5 G9 A7 G10 A9 K5 A11 K6 A13 K7 A15 K9 C1 K10 C3 H8 C5 I8 "
                        "C7 J8";
    const TttReason reason = said_of(ttt_game_rules(TTT_GAME_RENJU), moves);
    assert_contains(reason.sentence.text, "Ada has only a false three");
    assert_null(strstr(reason.sentence.text, "J8 makes an open three"));
}

TEST(a_win_by_a_forbidden_cell_is_explained) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttBoard board = board_after(ttt_game_rules(TTT_GAME_RENJU), "F8 H7 G8 H6 I9 A1 J10");
    TttHint hint = {0};
    ttt_coach_hint((TttCoach){.engine = engine}, &board, &(TttLimits){.nodes = 50000}, ADA_AND_BO,
                   NULL, &hint);
    assert_contains(hint.reason.sentence.text, "having to block at H8, which is forbidden");
    assert_reason_is_true(&board, hint.cell, &hint.reason);
    for (int index = 0; index < hint.line.length - 2; index++) {
        assert_true(ttt_board_play(&board, hint.line.moves[index]));
    }
    assert_int_equal(ttt_cell_check(&board, ttt_rules_cell_at(board.rules, 7, 7)),
                     TTT_CELL_FORBIDDEN);
    ttt_coach_hint((TttCoach){.engine = engine}, &board, &(TttLimits){.nodes = 50000}, ADA_AND_BO,
                   NULL, &hint);
    assert_contains(hint.reason.sentence.text, "The rules forbid H8 to X");
    assert_reason_is_true(&board, hint.cell, &hint.reason);
    ttt_engine_destroy(engine);
}

TEST(a_run_of_fours_is_named) {
    const TttBoard board =
        board_after(rules_of(15, 15, 5),
                    "H5 G6 H6 H7 J9 F5 E4 G4 G5 E6 D7 I2 H3 H4 F4 E3 J8 I7 J7 J6 J11 J10 H8 I5 K7 "
                    "G3 F2 I6 I4 I9 I8 G8 F9 J5 K4 F7");
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttHint hint = {0};
    ttt_coach_hint((TttCoach){.engine = engine}, &board, &(TttLimits){.nodes = 50000}, ADA_AND_BO,
                   NULL, &hint);
    assert_contains(hint.reason.sentence.text, "starts a run of fours");
    assert_reason_is_true(&board, hint.cell, &hint.reason);
    ttt_engine_destroy(engine);
}

TEST(a_forbidden_move_in_a_record_is_a_loss) {
    TttBoard game = board_after(ttt_game_rules(TTT_GAME_RENJU), "F8 A1 G8 A3 H9 A7 H10 A11");
    const TttBoard before = game;
    const int cell = ttt_rules_cell_at(game.rules, 7, 7);
    assert_true(ttt_board_replay(&game, cell));
    TttEngine *engine = ttt_engine_create(MEMORY);
    const TttReviewedMove move = review_afresh(engine, &game, &(TttLimits){.nodes = 2000});
    const TttReason reason = ttt_grade_explain(&game, &move, ADA_AND_BO);
    assert_int_equal(move.grade, TTT_MOVE_LOSING);
    assert_contains(reason.sentence.text, "H8 is forbidden to X, and so loses the game.");
    assert_remarks_are_true(&(Reading){&game, &move, .names = ADA_AND_BO}, &reason);
    const TttReason value = ttt_values_explain(&before, cell, NULL, NULL, ADA_AND_BO);
    assert_contains(value.sentence.text, "as it makes a double three. That gives Bo the game.");
    assert_reason_is_true(&before, cell, &value);
    ttt_engine_destroy(engine);
}

TEST(a_term_is_explained_until_it_is_known) {
    const TttRules five = rules_of(15, 15, 5);
    const unsigned three = said_of(five, "H8 A1 I8 A3 J8").terms;
    const unsigned four = said_of(five, "H8 G8 I8 A3 J8 A5 K8").terms;
    assert_contains(ttt_terms_explain(five, three, four).text, "An open three is");
    assert_string_equal(ttt_terms_explain(five, three, three | four).text, "");
    const TttRules six = rules_of(15, 15, 6);
    assert_contains(ttt_terms_explain(six, said_of(six, "H8 A1 I8 A3 J8 A5 K8").terms, 0).text,
                    "An open line of 4");
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_move_does_is_true_in_every_game),
        cmocka_unit_test(hints_are_true_in_every_game),
        cmocka_unit_test(each_game_has_its_own_words),
        cmocka_unit_test(a_false_three_is_no_threat),
        cmocka_unit_test(a_win_by_a_forbidden_cell_is_explained),
        cmocka_unit_test(a_run_of_fours_is_named),
        cmocka_unit_test(a_forbidden_move_in_a_record_is_a_loss),
        cmocka_unit_test(a_term_is_explained_until_it_is_known),
    };
    return RUN_TESTS(tests);
}
