/* Four in a row's engine, against the plain solver and the known figures. */
#include "trial.h"

/** Returns Four in a row's rules. */
static TttRules gravity(int width, int height, int line) {
    return game_rules(TTT_GAME_GRAVITY, width, height, line);
}

TEST(small_boards_are_played_perfectly) {
    static const int boards[][3] = {{3, 3, 3}, {4, 3, 3}, {3, 5, 3}, {5, 3, 4}, {4, 4, 4}};
    const Trial trial = trial_start(TTT_GAME_GRAVITY);
    for (int i = 0; i < TTT_COUNT(boards); i++) {
        const TttBoard board = board_after(gravity(boards[i][0], boards[i][1], boards[i][2]), "");
        trial_check_positions(trial, &board, 300);
    }
    trial_end(trial);
}

/** Returns a board that a shallow search has played, with some random moves, to a late position. */
static TttBoard late_board(Trial trial, TttRules rules, int empty_count, TttRandom *random) {
    TttBoard board = board_after(rules, "");
    while (ttt_board_free_count(&board) > empty_count) {
        const TttLimits limits = {.depth = 2, .seed = ttt_random_next(random)};
        ttt_board_play(&board, trial_search(trial, &board, limits, NULL).best);
        if (board.move_count == 1 || board.status != TTT_PLAYING) {
            board = trial_random_board(rules, 6, random);
        }
    }
    return board;
}

TEST(the_ends_of_larger_boards_are_played_perfectly) {
    // 8×7 uses all 64 bits, and 9×8 is too large for them.
    static const int boards[][3] = {{7, 6, 4}, {7, 5, 4}, {6, 7, 4}, {8, 7, 4},
                                    {7, 6, 5}, {9, 8, 4}, {9, 8, 5}, {16, 3, 4}};
    const Trial trial = trial_start(TTT_GAME_GRAVITY);
    TttRandom random = {4};
    for (int i = 0; i < 5 * TTT_COUNT(boards); i++) {
        const int *size = boards[i % TTT_COUNT(boards)];
        const TttBoard board = late_board(trial, gravity(size[0], size[1], size[2]),
                                          size[0] > 9 ? 10 : 13 + i % 2, &random);
        trial_check_positions(trial, &board, 60);
    }
    trial_end(trial);
}

TEST(a_lost_game_is_drawn_out_beyond_what_a_guess_can_see) {
    const Trial trial = trial_start(TTT_GAME_GRAVITY);
    TttBoard board = board_after(gravity(6, 4, 4), "");
    for (int plies = 24; plies > 0; plies--) {
        const TttJudgement judgement = trial_search(trial, &board, (TttLimits){0}, NULL);
        assert_int_equal(judgement.verdict.plies, plies);
        assert_int_equal(judgement.variation_length, plies);
        ttt_board_play(&board, judgement.best);
    }
    assert_int_equal(board.status, TTT_O_WON);
    trial_end(trial);
}

TEST(empty_boards_have_their_known_values) {
    static const int boards[][3] = {{4, 4, TTT_DRAW}, {5, 4, TTT_DRAW}, {6, 4, TTT_LOSS},
                                    {7, 4, TTT_DRAW}, {4, 5, TTT_DRAW}, {5, 5, TTT_DRAW},
                                    {6, 5, TTT_DRAW}, {4, 6, TTT_DRAW}, {5, 6, TTT_DRAW}};
    const Trial trial = trial_start(TTT_GAME_GRAVITY);
    for (int i = 0; i < TTT_COUNT(boards); i++) {
        const TttBoard board = board_after(gravity(boards[i][0], boards[i][1], 4), "");
        const TttJudgement judgement =
            trial_search(trial, &board, (TttLimits){.nodes = 3000000}, NULL);
        assert_int_equal(judgement.verdict.value, boards[i][2]);
    }
    trial_end(trial);
}

TEST(every_board_that_is_called_unbeatable_is_proven_drawn) {
    const Trial trial = trial_start(TTT_GAME_GRAVITY);
    int count = 0;
    for (int i = 0; i < 10 * 10 * 10; i++) {
        const TttRules rules = gravity(3 + i % 10, 3 + i / 10 % 10, 3 + i / 100);
        if (ttt_rules_are_valid(rules) && trial.method->is_unbeatable(rules)) {
            const TttBoard board = board_after(rules, "");
            const TttLimits limits = {.nodes = 1000000};
            assert_int_equal(trial_search(trial, &board, limits, NULL).verdict.value, TTT_DRAW);
            count++;
        }
    }
    assert_true(count > 50);
    trial_end(trial);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_are_played_perfectly),
        cmocka_unit_test(the_ends_of_larger_boards_are_played_perfectly),
        cmocka_unit_test(a_lost_game_is_drawn_out_beyond_what_a_guess_can_see),
        cmocka_unit_test(empty_boards_have_their_known_values),
        cmocka_unit_test(every_board_that_is_called_unbeatable_is_proven_drawn),
    };
    return RUN_TESTS(tests);
}
