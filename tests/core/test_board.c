#include "support.h"

#include "ttt/core/random.h"

/** Plays out every game from a position, and counts the results by status. */
static void walk(TttBoard *board, int *results) {
    if (board->status != TTT_PLAYING) {
        results[board->status]++;
        return;
    }
    for (int cell = 0; cell < 9; cell++) {
        if (ttt_board_play(board, cell)) {
            walk(board, results);
            ttt_board_undo(board);
        }
    }
}

/** Tells whether a place is on the board and holds a mark. */
static bool holds(const TttBoard *board, int column, int row, TttMark mark) {
    return column >= 0 && column < board->rules.width && row >= 0 && row < board->rules.height &&
           board->cells[row * board->rules.width + column] == mark;
}

/** Looks for a winning run from every cell in every direction, sharing nothing with the board. */
static bool has_line_naively(const TttBoard *board, TttMark mark) {
    static const int steps[4][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    for (int start = 0; start < board->rules.width * board->rules.height * 4; start++) {
        const int column = start / 4 % board->rules.width;
        const int row = start / 4 / board->rules.width;
        const int *step = steps[start % 4];
        int length = 0;
        while (holds(board, column + step[0] * length, row + step[1] * length, mark)) {
            length++;
        }
        if (!holds(board, column - step[0], row - step[1], mark) &&
            (length == board->rules.line || (length > board->rules.line && !board->rules.exact))) {
            return true;
        }
    }
    return false;
}

TEST(all_classic_games_have_the_known_results) {
    TttBoard board = board_after(ttt_rules_classic(), "");
    int results[4] = {0};
    walk(&board, results);
    assert_int_equal(results[TTT_X_WON], 131184);
    assert_int_equal(results[TTT_O_WON], 77904);
    assert_int_equal(results[TTT_TIE], 46080);
}

TEST(the_win_check_agrees_with_a_naive_one) {
    TttRandom random = {1};
    for (int game = 0; game < 200; game++) {
        TttRules rules = rules_of(3 + ttt_random_below(&random, 24), 3 + game % 24, 3);
        rules.line += ttt_random_below(&random, game % 4 ? 4 : ttt_rules_longest_line(rules) - 2);
        rules.line = ttt_rules_are_valid(rules) ? rules.line : 3;
        rules.exact = game % 3 == 0;
        TttBoard board = board_after(rules, "");
        while (board.status == TTT_PLAYING) {
            const TttMark mover = board.turn;
            if (ttt_board_play(&board, ttt_random_below(&random, ttt_rules_cell_count(rules)))) {
                assert_int_equal(ttt_board_winner(&board) == mover,
                                 has_line_naively(&board, mover));
            }
        }
    }
}

TEST(a_line_on_the_last_cell_is_a_win) {
    assert_int_equal(board_after(ttt_rules_classic(), "1 2 3 4 5 6 8 7 9").status, TTT_X_WON);
    assert_int_equal(board_after(ttt_rules_classic(), "1 2 3 5 4 6 8 7 9").status, TTT_TIE);
}

TEST(a_longer_run_wins_unless_the_game_is_exact) {
    const char *six = "A8 A1 B8 C1 C8 E1 E8 G1 F8 I1 D8";
    TttRules rules = rules_of(15, 15, 5);
    const TttBoard board = board_after(rules, six);
    assert_int_equal(ttt_board_winning_line(&board).length, 6);
    assert_true(ttt_board_line_holds(&board, ttt_board_winning_line(&board), 7 * 15 + 5));
    assert_false(ttt_board_line_holds(&board, ttt_board_winning_line(&board), 7 * 15 + 6));
    rules.exact = true;
    assert_int_equal(board_after(rules, six).status, TTT_PLAYING);
}

TEST(an_illegal_move_changes_nothing) {
    TttBoard board = board_after(ttt_rules_classic(), "1 4 2 5");
    assert_false(ttt_board_play(&board, 0));
    assert_false(ttt_board_play(&board, 9));
    assert_false(ttt_board_play(&board, TTT_NO_CELL));
    assert_true(ttt_board_play(&board, 2));
    assert_false(ttt_board_play(&board, 5));
    assert_int_equal(board.move_count, 5);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_classic_games_have_the_known_results),
        cmocka_unit_test(the_win_check_agrees_with_a_naive_one),
        cmocka_unit_test(a_line_on_the_last_cell_is_a_win),
        cmocka_unit_test(a_longer_run_wins_unless_the_game_is_exact),
        cmocka_unit_test(an_illegal_move_changes_nothing),
    };
    return RUN_TESTS(tests);
}
