/* Everything that the engine claims to have proven, against the plain solver. */
#include <stdlib.h>

#include "../method.h"
#include "plain.h"
#include "ttt/core/setup.h"

enum { POSITIONS = 90, VACANCIES = 13, TO_THE_END = 81, MEMORY = 1 << 20 };

static const TttLimits AMPLE = {.nodes = 5000000, .level = TTT_BEST};

/** Returns a proven verdict as one of the plain solver's scores. */
static int score_of(TttVerdict verdict) {
    assert_int_not_equal(verdict.value, TTT_UNKNOWN);
    if (verdict.value == TTT_DRAW) {
        return 0;
    }
    return verdict.value == TTT_WIN ? PLAIN_WIN - verdict.plies : verdict.plies - PLAIN_WIN;
}

/** Checks a position's value, its length, its move and its variation. Returns the value. */
static TttValue check_exact(TttEngine *engine, const TttBoard *board) {
    const Plain plain = plain_of(board);
    const int score = plain_solve(&plain, TO_THE_END);
    const TttJudgement judgement = ttt_engine_judge(engine, board, &AMPLE);
    assert_int_equal(score_of(judgement.verdict), score);
    assert_int_equal(plain_solve_move(&plain, judgement.best, TO_THE_END), score);
    TttBoard sequel = *board;
    for (int i = 0; i < judgement.variation_length; i++) {
        assert_true(ttt_board_play(&sequel, judgement.variation[i]));
    }
    if (score != 0) {
        assert_int_equal(judgement.variation_length, judgement.verdict.plies);
        assert_int_equal(ttt_board_winner(&sequel),
                         score > 0 ? board->turn : ttt_mark_other(board->turn));
    }
    return judgement.verdict.value;
}

TEST(endgames_get_their_exact_value_length_and_move) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttRandom random = {1};
    int counts[TTT_LOSS + 1] = {0};
    for (int i = 0; i < POSITIONS; i++) {
        const TttBoard board = random_endgame(&random, VACANCIES);
        counts[check_exact(engine, &board)]++;
    }
    assert_true(counts[TTT_WIN] > 10 && counts[TTT_DRAW] > 10 && counts[TTT_LOSS] > 10);
    ttt_engine_destroy(engine);
}

TEST(so_do_diagrams_with_either_side_to_move) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttRandom random = {2};
    for (int i = 0; i < POSITIONS / 3; i++) {
        const TttBoard played = random_endgame(&random, VACANCIES - 2);
        TttBoard board = {0};
        TttText why = {0};
        assert_true(ttt_setup_board(&board, played.rules, played.cells, (TttMark)(i % 2), &why));
        check_exact(engine, &board);
    }
    ttt_engine_destroy(engine);
}

TEST(every_move_of_an_endgame_gets_its_exact_value) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttRandom random = {3};
    for (int i = 0; i < POSITIONS / 3; i++) {
        const TttBoard board = random_endgame(&random, VACANCIES - i % 10);
        const Plain plain = plain_of(&board);
        TttMoveValues values = {0};
        ttt_engine_judge_moves(engine, &board, &AMPLE, &values, NULL, NULL);
        for (int cell = 0; cell < 81; cell++) {
            assert_int_equal(values.is_rated[cell], plain_allows(&plain, cell));
            if (values.is_rated[cell]) {
                assert_int_equal(score_of(values.of[cell]),
                                 plain_solve_move(&plain, cell, TO_THE_END));
            }
        }
    }
    ttt_engine_destroy(engine);
}

TEST(with_some_moves_ruled_out_the_best_of_the_rest_is_found) {
    void *method_state = TTT_ULTIMATE_METHOD.create(MEMORY);
    TttRandom random = {4};
    for (int i = 0; i < POSITIONS / 2; i++) {
        const TttBoard board = random_endgame(&random, VACANCIES - 1);
        const Plain plain = plain_of(&board);
        const TttCellList legal = ttt_board_legal_moves(&board);
        bool allowed[TTT_MAX_CELLS] = {false};
        int best = -PLAIN_WIN;
        for (int j = 0; j < 2; j++) {
            const int cell = legal.cells[ttt_random_below(&random, legal.count)];
            const int score = plain_solve_move(&plain, cell, TO_THE_END);
            allowed[cell] = true;
            best = score > best ? score : best;
        }
        TttCall call = {.board = &board, .limits = &AMPLE, .budget = ttt_budget_start(&AMPLE)};
        const TttJudgement judgement = TTT_ULTIMATE_METHOD.search(
            method_state, &call, allowed, (TttEffort){UINT64_MAX, UINT64_MAX});
        assert_true(allowed[judgement.best]);
        assert_int_equal(score_of(judgement.verdict), best);
        assert_int_equal(plain_solve_move(&plain, judgement.best, TO_THE_END), best);
    }
    TTT_ULTIMATE_METHOD.destroy(method_state);
}

TEST(a_search_that_is_cut_short_claims_nothing_false) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttRandom random = {5};
    int unknown = 0;
    for (int i = 0; i < POSITIONS / 2; i++) {
        const TttBoard board = random_endgame(&random, VACANCIES + 1);
        const Plain plain = plain_of(&board);
        const int truth = plain_solve(&plain, TO_THE_END);
        for (uint64_t nodes = 1; nodes < 3000; nodes += 1 + nodes / 2) {
            const TttLimits limits = {.nodes = nodes, .level = TTT_BEST};
            const TttJudgement judgement = ttt_engine_judge(engine, &board, &limits);
            unknown += judgement.verdict.value == TTT_UNKNOWN;
            if (judgement.verdict.value != TTT_UNKNOWN) {
                const int claim = score_of(judgement.verdict);
                assert_true(claim == 0 ? truth == 0
                                       : claim * truth > 0 && abs(claim) <= abs(truth));
                assert_true(claim < 0 ||
                            plain_solve_move(&plain, judgement.best, TO_THE_END) >= claim);
            }
        }
    }
    assert_true(unknown > POSITIONS);
    ttt_engine_destroy(engine);
}

TEST(wins_within_so_many_plies_are_those_of_the_plain_solver) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttRandom random = {6};
    int wins = 0;
    for (int i = 0; i < POSITIONS; i++) {
        const TttBoard board = random_endgame(&random, 18 + i % 12);
        const Plain plain = plain_of(&board);
        const int score = plain_solve(&plain, 6);
        for (int plies = 1; plies <= 6; plies++) {
            const bool is_decided = score != 0 && PLAIN_WIN - abs(score) <= plies;
            const TttMark other = ttt_mark_other(board.turn);
            assert_int_equal(ttt_engine_wins_within(engine, &board, board.turn, plies, &AMPLE),
                             is_decided && score > 0 ? TTT_YES : TTT_NO);
            assert_int_equal(ttt_engine_wins_within(engine, &board, other, plies, &AMPLE),
                             is_decided && score < 0 ? TTT_YES : TTT_NO);
        }
        wins += score != 0;
    }
    assert_in_range(wins, 10, POSITIONS - 10);
    ttt_engine_destroy(engine);
}

TEST(the_selective_search_and_the_prover_agree_on_long_wins) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttRandom random = {7};
    const TttLimits limits = {.nodes = 30000, .level = TTT_BEST};
    int long_wins = 0;
    for (int i = 0; i < 25; i++) {
        const TttBoard board = random_endgame(&random, 30);
        const TttVerdict verdict = ttt_engine_judge(engine, &board, &limits).verdict;
        if (verdict.value == TTT_WIN || verdict.value == TTT_LOSS) {
            const TttMark winner =
                verdict.value == TTT_WIN ? board.turn : ttt_mark_other(board.turn);
            assert_int_equal(ttt_engine_wins_within(engine, &board, winner, verdict.plies, &AMPLE),
                             TTT_YES);
            long_wins += verdict.plies > 8;
        }
    }
    assert_true(long_wins > 3);
    ttt_engine_destroy(engine);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endgames_get_their_exact_value_length_and_move),
        cmocka_unit_test(so_do_diagrams_with_either_side_to_move),
        cmocka_unit_test(every_move_of_an_endgame_gets_its_exact_value),
        cmocka_unit_test(with_some_moves_ruled_out_the_best_of_the_rest_is_found),
        cmocka_unit_test(a_search_that_is_cut_short_claims_nothing_false),
        cmocka_unit_test(wins_within_so_many_plies_are_those_of_the_plain_solver),
        cmocka_unit_test(the_selective_search_and_the_prover_agree_on_long_wins),
    };
    return RUN_TESTS(tests);
}
