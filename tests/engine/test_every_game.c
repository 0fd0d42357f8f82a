/* What the engine's top level does in every game: levels, analysis and Swap2. */
#include "oracle.h"

#include <stdlib.h>

#include "ttt/core/game.h"
#include "ttt/engine/analysis.h"
#include "ttt/engine/casual.h"
#include "ttt/engine/swap2.h"

/** Fails unless a move takes a win in one if there is one, and loses at once only if all do. */
static void assert_sensible(const TttBoard *board, int cell) {
    const TttCellList legal = ttt_board_legal_moves(board);
    TttBoard played = *board;
    assert_true(ttt_board_play(&played, cell));
    for (int index = 0; index < legal.count; index++) {
        TttBoard other = *board;
        ttt_board_play(&other, legal.cells[index]);
        assert_true(ttt_board_winner(&other) != board->turn ||
                    ttt_board_winner(&played) == board->turn);
        assert_true(ttt_board_winner(&played) != played.turn || other.status == played.status);
    }
}

TEST(every_level_takes_a_win_and_never_loses_on_purpose) {
    for (int round = 0; round < TTT_GAME_COUNT * TTT_LEVEL_COUNT; round++) {
        TttBoard board = board_after(ttt_game_rules(round % TTT_GAME_COUNT), "");
        TttRandom random = {round};
        const TttLimits limits = {
            .nodes = 300, .seed = round, .level = (TttLevel)(round / TTT_GAME_COUNT)};
        while (board.status == TTT_PLAYING && board.move_count < 70) {
            const int cell = board.turn == TTT_X ? ttt_engine_judge(*state, &board, &limits).best
                                                 : ttt_casual_move(&board, TTT_EASY, &random);
            assert_sensible(&board, cell);
            ttt_board_play(&board, cell);
        }
    }
}

TEST(analysis_gives_three_different_legal_lines_best_first) {
    for (TttGameKind game = 0; (int)game < TTT_GAME_COUNT; game++) {
        const TttBoard board =
            board_after(ttt_game_rules(game), game == TTT_GAME_GRAVITY ? "1" : "B2");
        const TttLimits limits = within_nodes(20000, 1);
        const TttAnalysis analysis = ttt_engine_analyze(*state, &board, NULL, &limits, NULL, NULL);
        assert_int_equal(analysis.line_count, 3);
        for (int rank = 0; rank < 3; rank++) {
            const TttJudgement *line = &analysis.lines[rank];
            const TttJudgement *next = &analysis.lines[(rank + 1) % 3];
            assert_true(ttt_board_can_play(&board, line->best));
            assert_int_not_equal(line->best, next->best);
            assert_true(rank == 2 ||
                        ttt_verdict_rank(line->verdict) >= ttt_verdict_rank(next->verdict));
        }
    }
}

TEST(analysis_without_limits_ends_once_all_is_proven) {
    const TttBoard board = board_after(ttt_rules_classic(), "A1");
    const TttAnalysis analysis =
        ttt_engine_analyze(*state, &board, NULL, &(TttLimits){0}, NULL, NULL);
    assert_true(analysis.is_final);
    assert_int_equal(analysis.lines[0].best, 4);
    assert_int_equal(ttt_verdict_chance(analysis.lines[0].verdict, 100), 50);
    assert_int_equal(ttt_verdict_chance(analysis.lines[1].verdict, 100), 0);
    assert_int_equal(ttt_verdict_chance((TttVerdict){.estimate = TTT_CERTAIN - 1}, 100), 99);
    assert_int_equal(ttt_verdict_chance((TttVerdict){.estimate = 1 - TTT_CERTAIN}, 100), 1);
}

TEST(swap2_offers_varied_openings_that_are_nearly_level) {
    const TttRules rules = {15, 15, 5, .exact = true, .opening = TTT_OPENING_SWAP2};
    uint64_t last_hash = 0;
    int imbalance = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        TttBoard board = board_after(rules, "");
        const TttLimits limits = within_nodes(60000, seed);
        const TttSwap2Action action = ttt_engine_swap2(*state, &board, (TttSwap2){0}, &limits);
        assert_int_equal(action.cell_count, 3);
        for (int index = 0; index < 3; index++) {
            assert_true(ttt_board_play(&board, action.cells[index]));
        }
        assert_int_not_equal(ttt_board_hash(&board), last_hash);
        last_hash = ttt_board_hash(&board);
        imbalance += abs(ttt_engine_judge(*state, &board, &limits).verdict.estimate);
    }
    assert_in_range(imbalance / 4, 0, 250);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        ENGINE_TEST(every_level_takes_a_win_and_never_loses_on_purpose),
        ENGINE_TEST(analysis_gives_three_different_legal_lines_best_first),
        ENGINE_TEST(analysis_without_limits_ends_once_all_is_proven),
        ENGINE_TEST(swap2_offers_varied_openings_that_are_nearly_level),
    };
    return RUN_TESTS(tests);
}
