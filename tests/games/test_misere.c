/* Misère's engine, against the plain solver and the known figures. */
#include "trial.h"

/** Returns Misère's rules. */
static TttRules misere(int width, int height, int line) {
    return game_rules(TTT_GAME_MISERE, width, height, line);
}

TEST(small_boards_are_played_perfectly) {
    const Trial trial = trial_start(TTT_GAME_MISERE);
    TttBoard board = board_after(misere(3, 3, 3), "");
    trial_check_positions(trial, &board, 3000);
    board = board_after(misere(4, 3, 3), "");
    trial_check_positions(trial, &board, 100);
    TttRandom random = {3};
    for (int i = 0; i < 6; i++) {
        board = trial_random_board(misere(4 + i / 4, 4, 3 + i % 2), 5 + i / 4 * 5, &random);
        trial_check_positions(trial, &board, 40);
    }
    trial_end(trial);
}

TEST(on_three_by_three_only_the_centre_draws) {
    const Trial trial = trial_start(TTT_GAME_MISERE);
    const TttBoard board = board_after(misere(3, 3, 3), "");
    const TttMoveValues values = trial_rate(trial, &board, (TttLimits){0});
    for (int cell = 0; cell < 9; cell++) {
        assert_int_equal(values.of[cell].value, cell == 4 ? TTT_DRAW : TTT_LOSS);
    }
    trial_end(trial);
}

TEST(every_empty_board_of_up_to_sixteen_cells_is_solved_in_few_nodes) {
    static const int boards[][4] = {{3, 3, 3, TTT_DRAW}, {4, 3, 3, TTT_LOSS}, {5, 3, 3, TTT_LOSS},
                                    {4, 4, 3, TTT_LOSS}, {4, 4, 4, TTT_DRAW}, {4, 3, 4, TTT_DRAW},
                                    {5, 3, 4, TTT_DRAW}, {5, 3, 5, TTT_DRAW}};
    const Trial trial = trial_start(TTT_GAME_MISERE);
    for (int i = 0; i < TTT_COUNT(boards); i++) {
        const TttBoard board = board_after(misere(boards[i][0], boards[i][1], boards[i][2]), "");
        const TttJudgement judgement =
            trial_search(trial, &board, (TttLimits){.nodes = 1000000}, NULL);
        assert_int_equal(judgement.verdict.value, boards[i][3]);
        assert_int_equal(trial.method->is_unbeatable(board.rules), boards[i][3] == TTT_DRAW);
    }
    trial_end(trial);
}

/** Tells whether a move completes a line. */
static bool loses_at_once(const TttBoard *board, int cell) {
    TttBoard next = *board;
    ttt_board_play(&next, cell);
    return ttt_board_winner(&next) != TTT_EMPTY;
}

TEST(a_line_is_completed_only_when_every_move_completes_one) {
    const Trial trial = trial_start(TTT_GAME_MISERE);
    for (int side = 5; side <= 12; side++) {
        TttBoard board = board_after(misere(side, side, 3 + side % 2), "");
        while (board.status == TTT_PLAYING) {
            const TttLimits limits = {.nodes = board.turn == TTT_X ? 1 : 500};
            const int best = trial_search(trial, &board, limits, NULL).best;
            const TttCellList moves = ttt_board_legal_moves(&board);
            for (int i = 0; i < moves.count && loses_at_once(&board, best); i++) {
                assert_true(loses_at_once(&board, moves.cells[i]));
            }
            ttt_board_play(&board, best);
        }
    }
    trial_end(trial);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_are_played_perfectly),
        cmocka_unit_test(on_three_by_three_only_the_centre_draws),
        cmocka_unit_test(every_empty_board_of_up_to_sixteen_cells_is_solved_in_few_nodes),
        cmocka_unit_test(a_line_is_completed_only_when_every_move_completes_one),
    };
    return RUN_TESTS(tests);
}
