/* Vanishing's engine, against the plain solver and the known figures. */
#include <stdlib.h>

#include "trial.h"
#include "ttt/core/setup.h"

static const TttRules RULES = {.width = 3, .height = 3, .line = 3, .game = TTT_GAME_VANISHING};

TEST(every_position_has_its_true_value_and_length) {
    const Trial trial = trial_start(RULES.game);
    const TttBoard empty = board_after(RULES, "");
    PlainGraph graph = plain_graph(RULES, plain_start());
    plain_solve(&graph, 40);
    int finished = 0;
    int longest = 0;
    for (int node = 0; node < graph.count; node++) {
        const TttBoard board = trial_board_of(&graph, &empty, node);
        finished += board.status != TTT_PLAYING ? 1 : 0;
        if (board.status == TTT_PLAYING) {
            const TttVerdict verdict = trial_search(trial, &board, (TttLimits){0}, NULL).verdict;
            assert_int_equal(trial_score(verdict), graph.scores[node]);
            longest = verdict.value == TTT_WIN && verdict.plies > longest ? verdict.plies : longest;
        }
    }
    assert_int_equal(graph.count, 128170);
    assert_int_equal(finished, 12096);
    assert_int_equal(longest, 17);
    plain_free(&graph);
    trial_check_positions(trial, &empty, 2000);
    trial_end(trial);
}

TEST(only_an_edge_wins_and_in_thirteen) {
    const Trial trial = trial_start(RULES.game);
    const TttBoard empty = board_after(RULES, "");
    const TttMoveValues values = trial_rate(trial, &empty, (TttLimits){0});
    for (int cell = 0; cell < 9; cell++) {
        assert_int_equal(trial_score(values.of[cell]), cell % 2 == 1 ? PLAIN_WIN - 13 : 0);
    }
    assert_int_equal(trial_search(trial, &empty, (TttLimits){.depth = 12}, NULL).verdict.value,
                     TTT_UNKNOWN);
    trial_end(trial);
}

TEST(a_win_after_the_sixtieth_move_is_a_draw) {
    const Trial trial = trial_start(RULES.game);
    PlainGraph graph = plain_graph(RULES, plain_start());
    TttRandom random = {2};
    for (int left = 1; left <= 12; left++) {
        plain_solve(&graph, left);
        for (int i = 0; i < 50; i++) {
            const TttBoard board = trial_random_board(RULES, 60 - left, &random);
            const PlainPosition position = plain_replay(&board);
            assert_int_equal(trial_score(trial_search(trial, &board, (TttLimits){0}, NULL).verdict),
                             graph.scores[plain_find(&graph, &position)]);
        }
    }
    plain_free(&graph);
    trial_end(trial);
}

TEST(a_diagram_may_have_any_counts_and_either_mover) {
    const Trial trial = trial_start(RULES.game);
    // X's oldest mark is A1, so C1 makes no line, and O's answer does.
    const uint8_t cells[] = {TTT_X,     TTT_X, TTT_EMPTY, TTT_O,    TTT_O,
                             TTT_EMPTY, TTT_X, TTT_EMPTY, TTT_EMPTY};
    TttBoard board = {0};
    TttText why = {0};
    assert_true(ttt_setup_board(&board, RULES, cells, TTT_O, &why));
    assert_int_equal(trial_score(trial_search(trial, &board, (TttLimits){0}, NULL).verdict),
                     PLAIN_WIN - 1);
    assert_true(ttt_setup_board(&board, RULES, cells, TTT_X, &why));
    assert_int_equal(trial_score(trial_rate(trial, &board, (TttLimits){0}).of[2]), 2 - PLAIN_WIN);
    trial_end(trial);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_has_its_true_value_and_length),
        cmocka_unit_test(only_an_edge_wins_and_in_thirteen),
        cmocka_unit_test(a_win_after_the_sixtieth_move_is_a_draw),
        cmocka_unit_test(a_diagram_may_have_any_counts_and_either_mover),
    };
    return RUN_TESTS(tests);
}
