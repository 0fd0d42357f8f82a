/* Puzzles in every game, their defence and refutation, and the daily one. */
#include "claims.h"

#include <string.h>

#include "ttt/coach/puzzle.h"
#include "ttt/core/game.h"
#include "ttt/core/setup.h"

enum { MEMORY = 16 << 20 };
static const TttLimits THOROUGH = {.nodes = 10000000, .level = TTT_BEST};

/** Tells whether the side to move wins in exactly this many moves, as far as the oracle reaches. */
static bool wins_in(const TttBoard *board, int moves) {
    return oracle_wins_within(board, board->turn, 2 * moves) != TTT_NO &&
           oracle_wins_within(board, board->turn, 2 * moves - 2) != TTT_YES;
}

/** Returns a puzzle that must exist. */
static TttBoard puzzle_of(TttEngine *engine, TttRules rules, int win_in, uint64_t seed) {
    const TttPuzzle puzzle = ttt_puzzle_find(
        engine, (TttPuzzleRequest){rules, win_in, .solver = TTT_EMPTY}, &(TttLimits){.seed = seed});
    assert_int_equal(puzzle.outcome, TTT_PUZZLE_FOUND);
    assert_int_equal(puzzle.board.status, TTT_PLAYING);
    assert_true(ttt_rules_equal(puzzle.board.rules, rules));
    return puzzle.board;
}

/** Checks the verdict on a first move, and that the reply holds out or refutes it. */
static void check_answer(TttEngine *engine, TttBoard board, int win_in) {
    const TttMark solver = ttt_mark_other(board.turn);
    const TttAnswer is_right = oracle_wins_within(&board, solver, 2 * win_in - 1);
    const TttDefence defence = ttt_puzzle_defend(engine, &board, win_in - 1, &THOROUGH);
    assert_true(is_right == TTT_UNDECIDED || defence.wins_in_time == is_right);
    assert_true(ttt_board_play(&board, defence.cell));
    if (defence.wins_in_time == TTT_YES) {
        assert_true(win_in == 1 ? ttt_board_winner(&board) == solver : wins_in(&board, win_in - 1));
    } else {
        assert_int_not_equal(oracle_wins_within(&board, solver, 2 * win_in - 2), TTT_YES);
    }
}

TEST(puzzles_on_small_boards_agree_with_a_plain_solver) {
    const struct {
        TttRules rules;
        int longest;
    } boards[] = {{ttt_rules_classic(), 3},
                  {rules_of(4, 3, 3), 5},
                  {{.width = 4, .height = 3, .line = 3, .exact = true}, 3},
                  {rules_of(4, 4, 4), 4},
                  {ttt_game_rules(TTT_GAME_VANISHING), 5},
                  {ttt_game_rules(TTT_GAME_MISERE), 3},
                  {game_on(TTT_GAME_GRAVITY, 5, 4, 4), 4},
                  {ttt_game_rules(TTT_GAME_ULTIMATE), 2}};
    TttEngine *engine = ttt_engine_create(MEMORY);
    for (int index = 0; index < TTT_COUNT(boards); index++) {
        for (int win_in = 1; win_in <= boards[index].longest; win_in++) {
            const TttBoard puzzle = puzzle_of(engine, boards[index].rules, win_in, (uint64_t)index);
            assert_true(wins_in(&puzzle, win_in));
            const TttCellList moves = ttt_board_legal_moves(&puzzle);
            for (int move = 0; move < moves.count && move < 12; move++) {
                const TttBoard tried = oracle_with(&puzzle, moves.cells[move], puzzle.turn);
                if (tried.status == TTT_PLAYING) {
                    check_answer(engine, tried, win_in);
                }
            }
        }
    }
    ttt_engine_destroy(engine);
}

TEST(a_wrong_move_is_answered_by_its_refutation) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    const TttBoard board = board_after(ttt_rules_classic(), "A1 B3 B1");
    const TttDefence defence = ttt_puzzle_defend(engine, &board, 2, &THOROUGH);
    assert_int_equal(defence.wins_in_time, TTT_NO);
    assert_contains(ttt_puzzle_refutation(&board, &defence, ADA_AND_BO).sentence.text,
                    "B1 lets the win slip: Bo holds on for a tie with C1. C1 blocks Ada's row");
    assert_int_equal(oracle_move_value(&board, defence.cell), TTT_DRAW);
    ttt_engine_destroy(engine);
}

/** Tells whether two puzzles have the same marks on the same board, whatever their order. */
static bool look_alike(const TttBoard *first, const TttBoard *second) {
    return ttt_rules_equal(first->rules, second->rules) && first->turn == second->turn &&
           memcmp(first->cells, second->cells, sizeof first->cells) == 0;
}

TEST(a_month_of_daily_puzzles_is_proven_and_has_no_repeat) {
    enum { MONDAY = 20815, DAYS = 31 };
    static TttBoard month[DAYS];
    TttEngine *engine = ttt_engine_create(MEMORY);
    for (int index = 0; index < DAYS; index++) {
        const TttDailyPlan plan = ttt_daily_plan(MONDAY + index);
        const TttPuzzle puzzle = ttt_daily_puzzle(MONDAY + index, NULL);
        assert_int_equal(puzzle.outcome, TTT_PUZZLE_FOUND);
        month[index] = puzzle.board;
        assert_true(ttt_rules_equal(puzzle.board.rules, plan.rules));
        assert_false(ttt_board_is_set_up(&puzzle.board));
        assert_true(wins_in(&puzzle.board, plan.win_in));
        assert_int_equal(ttt_engine_judge(engine, &puzzle.board, &THOROUGH).verdict.value, TTT_WIN);
        assert_true(index % 7 == 0 || plan.win_in >= ttt_daily_plan(MONDAY + index - 1).win_in);
        for (int earlier = 0; earlier < index; earlier++) {
            assert_false(look_alike(&month[earlier], &puzzle.board));
        }
    }
    const TttPuzzle again = ttt_daily_puzzle(MONDAY + 3, NULL);
    assert_memory_equal(again.board.moves, month[3].moves, sizeof again.board.moves);
    assert_int_equal(ttt_daily_puzzle(-1, NULL).outcome, TTT_PUZZLE_FOUND);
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
    assert_int_equal(ttt_puzzle_longest(ttt_rules_classic()), 3);
    visit_classic_positions(refuse_win_in_four, NULL);
    assert_int_equal(
        ttt_puzzle_find(engine, (TttPuzzleRequest){ttt_rules_classic(), 4, .solver = TTT_EMPTY},
                        &THOROUGH)
            .outcome,
        TTT_PUZZLE_IMPOSSIBLE);
    assert_int_equal(ttt_puzzle_find(engine,
                                     (TttPuzzleRequest){rules_of(9, 4, 9), 2, .solver = TTT_EMPTY},
                                     &THOROUGH)
                         .outcome,
                     TTT_PUZZLE_IMPOSSIBLE);
    ttt_engine_destroy(engine);
}

TEST(a_search_that_is_cut_short_claims_nothing) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    const atomic_bool stop = true;
    assert_int_equal(
        ttt_puzzle_find(engine, (TttPuzzleRequest){ttt_rules_classic(), 3, .solver = TTT_EMPTY},
                        &(TttLimits){.stop = &stop})
            .outcome,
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
        cmocka_unit_test(a_wrong_move_is_answered_by_its_refutation),
        cmocka_unit_test(a_month_of_daily_puzzles_is_proven_and_has_no_repeat),
        cmocka_unit_test(puzzles_on_large_boards_take_exactly_their_length),
        cmocka_unit_test(a_board_with_no_such_position_says_so),
        cmocka_unit_test(a_search_that_is_cut_short_claims_nothing),
        cmocka_unit_test(puzzles_vary_with_the_seed_and_repeat_with_it),
    };
    return RUN_TESTS(tests);
}
