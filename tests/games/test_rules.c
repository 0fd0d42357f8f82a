/* The board's rules for the three games, against the plain ones. */
#include "trial.h"

/** Plays a random game by both sets of rules, which must agree at every move. */
static void compare_game(TttRules rules, TttRandom *random) {
    TttBoard board = {0};
    ttt_board_init(&board, rules);
    PlainPosition plain = plain_start();
    int move_count = 1;
    while (move_count > 0) {
        const bool is_over = rules.game == TTT_GAME_VANISHING && board.move_count == 60;
        int moves[PLAIN_MOST_CELLS] = {0};
        move_count = 0;
        for (int cell = 0; cell < rules.width * rules.height; cell++) {
            const bool is_legal = !is_over && plain_can_play(rules, &plain, cell);
            assert_int_equal(board.cells[cell], plain.cells[cell]);
            assert_int_equal(ttt_board_can_play(&board, cell), is_legal);
            moves[move_count] = cell;
            move_count += is_legal ? 1 : 0;
        }
        assert_int_equal(ttt_board_winner(&board), plain.winner);
        assert_int_equal(board.status == TTT_PLAYING, move_count > 0);
        if (move_count > 0) {
            const int cell = moves[ttt_random_below(random, move_count)];
            ttt_board_play(&board, cell);
            plain = plain_after(rules, &plain, cell);
        }
    }
}

TEST(random_games_follow_the_plain_rules) {
    TttRandom random = {1};
    for (int i = 0; i < 1000; i++) {
        const int width = 3 + ttt_random_below(&random, 7);
        const int height = 3 + ttt_random_below(&random, 6);
        const int line = 3 + ttt_random_below(&random, (width > height ? width : height) - 2);
        compare_game(game_rules(TTT_GAME_GRAVITY, width, height, line), &random);
        compare_game(game_rules(TTT_GAME_MISERE, width, height, line), &random);
        compare_game(game_rules(TTT_GAME_VANISHING, 3, 3, 3), &random);
    }
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_games_follow_the_plain_rules)};
    return RUN_TESTS(tests);
}
