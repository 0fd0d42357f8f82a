/* The rules of each game, against published counts and known cases. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/cell.h"
#include "ttt/core/position.h"
#include "ttt/core/random.h"
#include "ttt/core/renju.h"
#include "ttt/core/setup.h"
#include "ttt/core/swap2.h"
#include "ttt/core/vanishing.h"

/** Returns the board that a text gives in a game. */
static TttBoard board_of(TttGameKind game, const char *text) {
    TttPosition position = {0};
    TttText why = {0};
    assert_true(
        ttt_position_read(text, &(TttPositionContext){.given.game = game}, &position, &why));
    return position.board;
}

/** Counts the sequences of moves of one length. */
static int count_sequences(TttBoard *board, int length) {
    const TttCellList legal = ttt_board_legal_moves(board);
    int count = length == 1 ? legal.count : 0;
    for (int index = 0; index < legal.count && length > 1; index++) {
        ttt_board_play(board, legal.cells[index]);
        count += count_sequences(board, length - 1);
        ttt_board_undo(board);
    }
    return count;
}

TEST(ultimate_has_the_known_counts_and_says_where_to_play) {
    TttBoard board = board_of(TTT_GAME_ULTIMATE, "");
    assert_int_equal(count_sequences(&board, 2), 720);
    assert_int_equal(count_sequences(&board, 4), 55080);
    board = board_of(TTT_GAME_ULTIMATE, "F4");
    assert_contains(ttt_cell_explain(&board, "A1").text, "top right board, from G1 to I3");
    board = board_of(TTT_GAME_ULTIMATE, "XXXXXXXX./........./........./OO......./........./"
                                        "........./........./........./......... x");
    assert_int_equal(ttt_cell_check(&board, 9), TTT_CELL_CLOSED_BOARD);
    assert_true(ttt_board_wins_at(&board, 8, TTT_X));
    assert_true(ttt_board_play(&board, 8));
    assert_int_equal(board.status, TTT_X_WON);
    assert_string_equal(ttt_cell_name(board.rules, ttt_board_winning_line(&board).last).text, "H2");
}

TEST(in_vanishing_the_oldest_mark_goes_before_lines_are_checked) {
    TttBoard board = board_of(TTT_GAME_VANISHING, "A1 A2 B1 B2 C3 A3");
    assert_int_equal(ttt_vanishing_next_to_go(&board, TTT_X), 0);
    assert_int_equal(ttt_cell_check(&board, 0), TTT_CELL_TAKEN);
    assert_false(ttt_board_wins_at(&board, 2, TTT_X));
    assert_true(ttt_board_play(&board, 2));
    assert_int_equal(board.status, TTT_PLAYING);
    assert_int_equal(board.cells[0], TTT_EMPTY);
    assert_int_equal(ttt_board_free_count(&board), 3);
    while (board.status == TTT_PLAYING) {
        const TttCellList legal = ttt_board_legal_moves(&board);
        const int safe = ttt_board_wins_at(&board, legal.cells[0], board.turn) ? 1 : 0;
        ttt_board_play(&board, legal.cells[safe]);
    }
    assert_int_equal(board.status, TTT_TIE);
    assert_int_equal(board.move_count, 60);
}

TEST(in_misere_a_line_loses) {
    TttBoard board = board_of(TTT_GAME_MISERE, "A1 A2 B1 B2");
    assert_false(ttt_board_wins_at(&board, 2, TTT_X));
    assert_true(ttt_board_play(&board, 2));
    assert_int_equal(board.status, TTT_O_WON);
    assert_int_equal(ttt_board_winning_line(&board).last, 2);
}

TEST(in_four_in_a_row_marks_drop) {
    const TttBoard board = board_of(TTT_GAME_GRAVITY, "4 4 5 5 6");
    assert_contains(ttt_cell_explain(&board, "D1").text, "drops to D4");
    assert_contains(ttt_cell_explain(&board, "8").text, "from A to G");
    assert_int_equal(ttt_board_legal_moves(&board).count, 7);
    assert_int_equal(board_of(TTT_GAME_GRAVITY, "4455667").status, TTT_X_WON);
}

TEST(renju_forbids_the_known_cells) {
    FILE *cases =
        fopen(ttt_text("%s/tests/core/renju-forbidden.txt", getenv("SOURCE_ROOT")).text, "r");
    assert_non_null(cases);
    int count = 0;
    for (char line[512] = ""; fgets(line, sizeof line, cases) != NULL; count++) {
        char *wanted = strchr(line, '|');
        *wanted++ = '\0';
        wanted[strcspn(wanted, "\r\n")] = '\0';
        const TttBoard board = board_of(TTT_GAME_RENJU, line);
        const TttCellList forbidden = ttt_renju_forbidden_cells(&board);
        TttText found = {0};
        for (int index = 0; index < forbidden.count; index++) {
            found = ttt_text("%s %s", found.text,
                             ttt_cell_name(board.rules, forbidden.cells[index]).text);
        }
        assert_string_equal(found.text, wanted);
    }
    assert_int_equal(count, 200);
    (void)fclose(cases);
}

TEST(a_forbidden_move_is_refused_in_play_and_loses_in_a_record) {
    TttBoard board = board_of(TTT_GAME_RENJU, "A8 A1 B8 C1 C8 E1 E8 G1 F8 I1 D8");
    assert_int_equal(board.status, TTT_O_WON);
    assert_true(board.is_forfeit);
    ttt_board_undo(&board);
    assert_false(ttt_board_play(&board, 7 * 15 + 3));
    assert_contains(ttt_cell_explain(&board, "D8").text, "overline");
    assert_int_equal(board_of(TTT_GAME_RENJU, "A1 A8 C1 B8 E1 C8 G1 E8 I1 F8 K1 D8").status,
                     TTT_O_WON);
}

TEST(undo_restores_every_game_exactly) {
    TttRandom random = {2};
    for (int round = 0; round < 20 * TTT_GAME_COUNT; round++) {
        TttBoard board = board_of(round % TTT_GAME_COUNT, "");
        for (int move = 0; move < 70 && board.status == TTT_PLAYING; move++) {
            const TttBoard before = board;
            const TttCellList legal = ttt_board_legal_moves(&board);
            const int cell = legal.cells[ttt_random_below(&random, legal.count)];
            assert_true(ttt_board_play(&board, cell));
            assert_int_equal(ttt_board_winner(&board) == before.turn,
                             ttt_board_wins_at(&before, cell, before.turn));
            TttBoard undone = board;
            ttt_board_undo(&undone);
            assert_memory_equal(undone.cells, before.cells, sizeof before.cells);
            assert_int_equal(ttt_board_hash(&undone), ttt_board_hash(&before));
            assert_int_equal(ttt_board_free_count(&undone), ttt_board_free_count(&before));
        }
    }
}

TEST(each_game_has_only_the_boards_that_it_can_have) {
    const TttRuleChoices refused[] = {
        {.width = 4, .height = 4, .game = TTT_GAME_VANISHING},
        {.line = 4, .game = TTT_GAME_ULTIMATE},
        {.exact = true, .game = TTT_GAME_RENJU},
        {.width = 3, .height = 3, .opening = TTT_OPENING_SWAP2},
        {.line = 5, .game = TTT_GAME_GRAVITY, .opening = TTT_OPENING_SWAP2}};
    TttRules rules = {0};
    TttText why = {0};
    for (int index = 0; index < TTT_COUNT(refused); index++) {
        assert_false(ttt_rules_choose(refused[index], &rules, &why));
    }
    assert_true(ttt_rules_choose(
        (TttRuleChoices){.width = 5, .height = 3, .game = TTT_GAME_GRAVITY}, &rules, &why));
    assert_int_equal(rules.line, 4);
    assert_true(ttt_rules_choose((TttRuleChoices){.opening = TTT_OPENING_SWAP2}, &rules, &why));
    assert_string_equal(ttt_rules_label(rules).text, "15×15, 5 in a row, Swap2");
}

TEST(swap2_goes_step_by_step) {
    TttBoard board = board_of(TTT_GAME_CLASSIC, "classic swap2: H8 H9 H10");
    TttSwap2 decisions = {0};
    assert_int_equal(ttt_swap2_step(&board, decisions), TTT_SWAP2_CHOOSE_OR_ADD);
    assert_true(ttt_swap2_decide(&board, &decisions, TTT_SWAP2_ADD_TWO));
    assert_false(ttt_swap2_decide(&board, &decisions, TTT_SWAP2_TAKE_X));
    ttt_board_play(&board, 0);
    assert_int_equal(ttt_swap2_actor(&board, decisions), TTT_O);
    ttt_board_play(&board, 1);
    assert_int_equal(ttt_swap2_actor(&board, decisions), TTT_X);
    assert_true(ttt_swap2_decide(&board, &decisions, TTT_SWAP2_TAKE_O));
    assert_int_equal(ttt_swap2_step(&board, decisions), TTT_SWAP2_OVER);
    assert_true(ttt_swap2_is_swapped(decisions));
    ttt_board_rewind(&board, 4);
    assert_false(ttt_swap2_is_swapped(ttt_swap2_parse(ttt_swap2_format(decisions).text, &board)));
}

TEST(in_renju_a_three_does_not_count_if_its_four_point_makes_five) {
    // H8 makes two threes. E8 hems in the one across, so it is a straight four only by J8.
    const char *two_threes = "G8 E8 I8 A1 H6 C1 H7 E1 J9 G1 J10 I1";
    TttBoard board = board_of(TTT_GAME_RENJU, two_threes);
    assert_contains(ttt_cell_explain(&board, "H8").text, "double three");
    board = board_of(TTT_GAME_RENJU, ttt_text("%s J11 K1 J12 M1", two_threes).text);
    assert_true(ttt_board_wins_at(&board, 7 * 15 + 9, TTT_X));
    assert_true(ttt_board_play(&board, 7 * 15 + 7));
}

TEST(renju_may_start_on_any_cell) {
    const TttBoard board = board_of(TTT_GAME_RENJU, "");
    assert_int_equal(ttt_board_legal_moves(&board).count, 15 * 15);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ultimate_has_the_known_counts_and_says_where_to_play),
        cmocka_unit_test(in_vanishing_the_oldest_mark_goes_before_lines_are_checked),
        cmocka_unit_test(in_misere_a_line_loses),
        cmocka_unit_test(in_four_in_a_row_marks_drop),
        cmocka_unit_test(renju_forbids_the_known_cells),
        cmocka_unit_test(a_forbidden_move_is_refused_in_play_and_loses_in_a_record),
        cmocka_unit_test(undo_restores_every_game_exactly),
        cmocka_unit_test(each_game_has_only_the_boards_that_it_can_have),
        cmocka_unit_test(swap2_goes_step_by_step),
        cmocka_unit_test(in_renju_a_three_does_not_count_if_its_four_point_makes_five),
        cmocka_unit_test(renju_may_start_on_any_cell),
    };
    return RUN_TESTS(tests);
}
