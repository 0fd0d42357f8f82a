#include "oracle.h"

#include <string.h>

#include "ttt/coach/puzzle.h"

enum { MEMORY = 16 << 20 };
static const TttLimits THOROUGH = {.nodes = 10000000};

/** Tells whether the side to move wins in exactly this many moves, by the plain solver. */
static bool wins_in(const TttBoard *board, int moves) {
    return oracle_wins_within(board, board->turn, board->turn, 2 * moves - 1) &&
           !oracle_wins_within(board, board->turn, board->turn, 2 * moves - 3);
}

/** Returns a puzzle that must exist. */
static TttBoard puzzle_of(TttEngine *engine, TttRules rules, int win_in, uint64_t seed) {
    const TttPuzzle puzzle = ttt_puzzle_find(engine, rules, win_in, &(TttLimits){.seed = seed});
    assert_int_equal(puzzle.outcome, TTT_PUZZLE_FOUND);
    assert_int_equal(puzzle.board.status, TTT_PLAYING);
    assert_true(ttt_rules_equal(puzzle.board.rules, rules));
    return puzzle.board;
}

/** Checks the verdict on every first move of a puzzle, and the defence against each right one. */
static void check_every_answer(TttEngine *engine, const TttBoard *puzzle, int win_in) {
    for (int cell = 0; cell < ttt_rules_cell_count(puzzle->rules); cell++) {
        TttBoard board = *puzzle;
        if (ttt_board_play(&board, cell) && board.status == TTT_PLAYING) {
            const bool is_right =
                oracle_wins_within(&board, board.turn, puzzle->turn, 2 * win_in - 2);
            const TttDefence defence = ttt_puzzle_defend(engine, &board, win_in - 1, &THOROUGH);
            assert_int_equal(defence.wins_in_time, is_right ? TTT_YES : TTT_NO);
            assert_true(ttt_board_play(&board, defence.cell));
            assert_true(!is_right || wins_in(&board, win_in - 1));
        }
    }
}

TEST(puzzles_on_small_boards_agree_with_a_plain_solver) {
    const struct {
        TttRules rules;
        int longest;
    } boards[] = {{{3, 3, 3, .exact = false}, 3},
                  {{4, 3, 3, .exact = false}, 4},
                  {{4, 3, 3, .exact = true}, 3},
                  {{4, 4, 4, .exact = false}, 3},
                  {{5, 4, 4, .exact = false}, 4}};
    TttEngine *engine = ttt_engine_create(MEMORY);
    for (int index = 0; index < TTT_COUNT(boards); index++) {
        for (int round = 0; round < 3 * boards[index].longest; round++) {
            const int win_in = 1 + round / 3;
            const TttBoard puzzle = puzzle_of(engine, boards[index].rules, win_in, (uint64_t)round);
            assert_true(wins_in(&puzzle, win_in));
            check_every_answer(engine, &puzzle, win_in);
        }
    }
    ttt_engine_destroy(engine);
}

TEST(puzzles_on_large_boards_take_exactly_their_length) {
    const TttRules boards[] = {
        {6, 6, 4, .exact = false}, {15, 15, 5, .exact = false}, {15, 15, 5, .exact = true}};
    TttEngine *engine = ttt_engine_create(MEMORY);
    for (int round = 0; round < 4 * TTT_COUNT(boards); round++) {
        const int win_in = 1 + round % 4;
        TttBoard board = puzzle_of(engine, boards[round / 4], win_in, (uint64_t)round);
        const TttMark solver = board.turn;
        for (int left = win_in; left > 1; left--) {
            assert_true(
                ttt_board_play(&board, ttt_puzzle_solve(engine, &board, left, &THOROUGH).best));
            const TttDefence defence = ttt_puzzle_defend(engine, &board, left - 1, &THOROUGH);
            assert_int_equal(defence.wins_in_time, TTT_YES);
            assert_true(ttt_board_play(&board, defence.cell));
            assert_true(left == 2 || oracle_threat_count(&board, solver) == 0);
        }
        assert_true(ttt_board_play(&board, ttt_puzzle_solve(engine, &board, 1, &THOROUGH).best));
        assert_int_equal(ttt_board_winner(&board), solver);
    }
    ttt_engine_destroy(engine);
}

/** Fails the test if a position is a win in four. */
static void refuse_win_in_four(void *context, const TttBoard *board) {
    (void)context;
    assert_false(wins_in(board, 4));
}

TEST(a_board_with_no_such_position_says_so) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    visit_classic_positions(refuse_win_in_four, NULL);
    assert_int_equal(ttt_puzzle_find(engine, ttt_rules_classic(), 4, &THOROUGH).outcome,
                     TTT_PUZZLE_IMPOSSIBLE);
    assert_int_equal(ttt_puzzle_find(engine, rules_of(9, 4, 9), 2, &THOROUGH).outcome,
                     TTT_PUZZLE_IMPOSSIBLE);
    ttt_engine_destroy(engine);
}

TEST(a_search_that_is_cut_short_claims_nothing) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    const atomic_bool stop = true;
    assert_int_equal(
        ttt_puzzle_find(engine, ttt_rules_classic(), 4, &(TttLimits){.stop = &stop}).outcome,
        TTT_PUZZLE_NOT_FOUND);
    ttt_engine_destroy(engine);
}

TEST(puzzles_vary_with_the_seed_and_repeat_with_it) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    const TttBoard first = puzzle_of(engine, ttt_rules_classic(), 2, 0);
    int alike = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        const TttBoard puzzle = puzzle_of(engine, ttt_rules_classic(), 2, seed);
        alike += memcmp(first.cells, puzzle.cells, 9) == 0;
    }
    assert_in_range(alike, 1, 4);
    ttt_engine_destroy(engine);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_on_small_boards_agree_with_a_plain_solver),
        cmocka_unit_test(puzzles_on_large_boards_take_exactly_their_length),
        cmocka_unit_test(a_board_with_no_such_position_says_so),
        cmocka_unit_test(a_search_that_is_cut_short_claims_nothing),
        cmocka_unit_test(puzzles_vary_with_the_seed_and_repeat_with_it),
    };
    return RUN_TESTS(tests);
}
