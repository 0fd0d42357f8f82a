#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "oracle.h"

enum { PLENTY = 5000000 };

/** Checks both players' wins of every length against the truth. */
static void check_horizons(TttEngine *engine, const TttBoard *board, TttVerdict truth) {
    const TttLimits limits = within_nodes(PLENTY, 0);
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        const bool wins = truth.value == (mark == board->turn ? TTT_WIN : TTT_LOSS);
        for (int plies = 0; plies <= ORACLE_MOST_EMPTY; plies++) {
            assert_int_equal(ttt_engine_wins_within(engine, board, mark, plies, &limits),
                             wins && plies >= truth.plies ? TTT_YES : TTT_NO);
        }
    }
}

/** Checks all that the engine says of a position against the plain solver. */
static void check_position(TttEngine *engine, const TttBoard *board, const TttLimits *limits) {
    TttVerdict truth[TTT_MAX_CELLS] = {0};
    oracle_judge_moves(board, truth);
    const TttVerdict best = oracle_best(board, truth);
    const TttJudgement judgement = ttt_engine_judge(engine, board, limits);
    assert_int_equal(judgement.verdict.value, best.value);
    assert_int_equal(judgement.verdict.plies, best.plies);
    assert_int_equal(truth[judgement.best].value, best.value);
    assert_int_equal(truth[judgement.best].plies, best.plies);
    TttMoveValues values = {0};
    ttt_engine_judge_moves(engine, board, limits, &values, NULL, NULL);
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++) {
        assert_int_equal(values.of[cell].value, truth[cell].value);
        assert_int_equal(values.of[cell].plies, truth[cell].plies);
    }
    check_horizons(engine, board, best);
}

/** Checks random positions on some boards. With no limits, the engine keeps what it has learnt. */
static void check_boards(TttEngine *engine, const TttRules *boards, int count, int rounds) {
    TttRandom random = {(uint64_t)count};
    const TttLimits limits = {.level = TTT_BEST};
    for (int i = 0; i < count * rounds; i++) {
        const int empty = 1 + (i % 4 == 0 ? ttt_random_below(&random, 9) : 9);
        const TttBoard board = random_position(boards[i % count], empty, &random);
        check_position(engine, &board, &limits);
    }
}

TEST(small_boards_agree_with_a_plain_solver) {
    const TttRules boards[] = {rules_of(4, 3, 3), rules_of(3, 5, 3), rules_of(4, 4, 3),
                               rules_of(4, 4, 4), rules_of(5, 4, 4), rules_of(6, 5, 4),
                               rules_of(8, 8, 5)};
    check_boards(*state, boards, TTT_COUNT(boards), 25);
}

TEST(the_exact_rule_agrees_with_a_plain_solver) {
    const TttRules boards[] = {{4, 3, 3, .exact = true},
                               {5, 3, 3, .exact = true},
                               {4, 4, 3, .exact = true},
                               {6, 3, 3, .exact = true},
                               {6, 5, 4, .exact = true}};
    check_boards(*state, boards, TTT_COUNT(boards), 35);
}

TEST(the_last_moves_on_large_boards_agree_with_a_plain_solver) {
    const TttRules boards[] = {rules_of(10, 10, 5), {9, 9, 5, .exact = true}, rules_of(26, 3, 4)};
    check_boards(*state, boards, TTT_COUNT(boards), 10);
}

/** Checks a line such as "4x3 3 | A2 A1 | .DLL.WLLLLLL". */
static void check_solved_line(TttEngine *engine, char *line) {
    static const char letters[] = {
        [TTT_UNKNOWN] = '.', [TTT_WIN] = 'W', [TTT_DRAW] = 'D', [TTT_LOSS] = 'L'};
    char *rest = NULL;
    const int width = (int)strtol(line, &rest, 10);
    const int height = (int)strtol(rest + 1, &rest, 10);
    const int length = (int)strtol(rest, &rest, 10);
    char *expected = strrchr(rest, '|');
    *expected = '\0';
    const TttBoard board = board_after(rules_of(width, height, length), rest + 2);
    const TttLimits limits = within_nodes(PLENTY, 0);
    TttMoveValues values = {0};
    ttt_engine_judge_moves(engine, &board, &limits, &values, NULL, NULL);
    const TttJudgement judgement = ttt_engine_judge(engine, &board, &limits);
    assert_int_equal(judgement.verdict.value, values.of[judgement.best].value);
    for (int cell = 0; cell < width * height; cell++) {
        assert_int_equal(letters[values.of[cell].value], expected[2 + cell]);
        assert_true(!values.is_rated[cell] || values.of[cell].value >= judgement.verdict.value);
    }
}

TEST(every_solved_position_comes_out_right) {
    FILE *file = fopen(SOLVED_POSITIONS, "r");
    assert_non_null(file);
    char line[256];
    int count = 0;
    while (fgets(line, sizeof line, file) != NULL) {
        check_solved_line(*state, line);
        count++;
    }
    fclose(file);
    assert_int_equal(count, 217);
}

/** Returns the value of an empty board. */
static TttValue value_of(TttEngine *engine, TttRules rules, uint64_t nodes) {
    const TttBoard board = board_after(rules, "");
    const TttLimits limits = within_nodes(nodes, 0);
    return ttt_engine_judge(engine, &board, &limits).verdict.value;
}

TEST(empty_boards_have_their_published_values) {
    assert_int_equal(value_of(*state, rules_of(4, 3, 3), PLENTY), TTT_WIN);
    assert_int_equal(value_of(*state, rules_of(6, 5, 4), PLENTY), TTT_WIN);
    assert_int_equal(value_of(*state, rules_of(6, 6, 4), PLENTY), TTT_WIN);
    assert_int_equal(value_of(*state, rules_of(5, 5, 4), PLENTY), TTT_DRAW);
    assert_int_equal(value_of(*state, rules_of(7, 4, 4), PLENTY), TTT_DRAW);
    assert_int_equal(value_of(*state, rules_of(6, 6, 5), PLENTY), TTT_DRAW);
    assert_int_equal(value_of(*state, rules_of(7, 7, 5), PLENTY), TTT_DRAW);
    assert_int_equal(value_of(*state, rules_of(26, 26, 12), 100), TTT_DRAW);
}

TEST(what_is_not_proven_is_unknown) {
    assert_int_equal(value_of(*state, rules_of(7, 7, 5), 500), TTT_UNKNOWN);
    assert_int_equal(value_of(*state, rules_of(8, 8, 5), 5000), TTT_UNKNOWN);
    assert_int_equal(value_of(*state, rules_of(15, 15, 5), 5000), TTT_UNKNOWN);
}

TEST(only_boards_that_are_quickly_proven_drawn_are_called_unbeatable) {
    for (int shape = 0; shape < 6 * 6 * 6 * 2; shape++) {
        const TttRules rules = {3 + shape % 6, 3 + shape / 6 % 6, 3 + shape / 36 % 6,
                                .exact = shape / 216};
        if (ttt_rules_are_valid(rules) && ttt_engine_is_unbeatable(rules)) {
            assert_int_equal(value_of(*state, rules, 100000), TTT_DRAW);
        }
    }
    assert_true(ttt_engine_is_unbeatable(ttt_rules_classic()));
    assert_true(ttt_engine_is_unbeatable(rules_of(4, 4, 4)));
    assert_false(ttt_engine_is_unbeatable(rules_of(6, 6, 4)));
    assert_false(ttt_engine_is_unbeatable(rules_of(15, 15, 5)));
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        ENGINE_TEST(small_boards_agree_with_a_plain_solver),
        ENGINE_TEST(the_exact_rule_agrees_with_a_plain_solver),
        ENGINE_TEST(the_last_moves_on_large_boards_agree_with_a_plain_solver),
        ENGINE_TEST(every_solved_position_comes_out_right),
        ENGINE_TEST(empty_boards_have_their_published_values),
        ENGINE_TEST(what_is_not_proven_is_unknown),
        ENGINE_TEST(only_boards_that_are_quickly_proven_drawn_are_called_unbeatable),
    };
    return RUN_TESTS(tests);
}
