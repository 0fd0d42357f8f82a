/* How the searcher chooses moves, and keeps to its limits. */
#include "games.h"

#include "ttt/core/cell.h"

/** Meson has malloc fill all that it hands out, so many large searchers would be slow. */
enum { MEMORY = 4 * 1024 * 1024 };

static const char MIDDLE_GAME[] = "H8 I9 J8 I8 I7 G9 H9 H10 F8 I11";

/** Judges a 15×15 position with a searcher of its own. */
static TttJudgement judge(const char *moves, TttLimits limits, const bool *allowed) {
    TttSearcher *searcher = ttt_searcher_create(MEMORY);
    const TttBoard board = board_after(rules_of(15, 15, 5), moves);
    const TttJudgement judgement = judge_under(searcher, &board, &limits, allowed, NULL);
    ttt_searcher_destroy(searcher);
    assert_true(ttt_board_can_play(&board, judgement.best));
    return judgement;
}

/** Fails the test unless a judgement on 15×15 chooses this cell. */
static void assert_plays(TttJudgement judgement, const char *cell) {
    const TttCellName name = ttt_cell_name(rules_of(15, 15, 5), judgement.best);
    assert_string_equal(name.text, cell);
}

TEST(a_win_comes_before_a_block_and_needs_no_search) {
    const TttJudgement win = judge("A1 A2 B1 B2 C1 C2 D1 D2", (TttLimits){0}, NULL);
    assert_plays(win, "E1");
    assert_int_equal(win.verdict.plies, 1);
    assert_int_equal(win.verdict.estimate, TTT_CERTAIN);
    assert_int_equal(win.nodes, 0);
}

TEST(a_forced_block_comes_at_once_even_without_a_limit) {
    const TttJudgement block = judge("A1 H8 B1 K9 C1 F12 D1", (TttLimits){0}, NULL);
    assert_plays(block, "E1");
    assert_true(block.nodes < 5000);
}

TEST(a_lost_position_is_proven_and_still_resisted) {
    const TttJudgement loss = judge("E8 A1 F8 A15 G8 O1 H8", (TttLimits){0}, NULL);
    assert_int_equal(loss.verdict.value, TTT_LOSS);
    assert_int_equal(loss.verdict.plies, 2);
    assert_true(loss.best == 7 * 15 + 3 || loss.best == 7 * 15 + 8);
}

TEST(an_open_three_is_answered_even_with_one_node) {
    const int best = judge("F8 A1 G8 A15 H8", (TttLimits){.nodes = 1}, NULL).best;
    assert_true(best == 7 * 15 + 4 || best == 7 * 15 + 8);
}

TEST(only_allowed_cells_are_chosen_and_judged) {
    bool allowed[TTT_MAX_CELLS] = {[14 * 15 + 7] = true};
    const TttLimits limits = {.nodes = 2000};
    assert_plays(judge(MIDDLE_GAME, limits, allowed), "H15");
    assert_plays(judge("A1 A2 B1 B2 C1 C2 D1 D2", limits, allowed), "H15");
    const TttVerdict verdict = judge("F8 A1 G8 A15 H8", limits, allowed).verdict;
    assert_int_equal(verdict.value, TTT_LOSS);
    assert_int_equal(verdict.plies, 4);
}

TEST(a_node_limit_and_a_seed_repeat_whatever_came_before) {
    TttSearcher *searcher = ttt_searcher_create(MEMORY);
    const TttBoard board = board_after(rules_of(15, 15, 5), "H8 I9 J10 G9");
    const TttLimits limits = {.nodes = 20000, .seed = 7};
    const TttJudgement first = judge_under(searcher, &board, &limits, NULL, NULL);
    judge_under(searcher, &board, &(TttLimits){.time_ms = 5}, NULL, NULL);
    const TttJudgement second = judge_under(searcher, &board, &limits, NULL, NULL);
    assert_true(first.nodes <= limits.nodes);
    assert_int_equal(first.nodes, second.nodes);
    assert_int_equal(first.verdict.estimate, second.verdict.estimate);
    assert_memory_equal(first.variation, second.variation, sizeof first.variation);
    ttt_searcher_destroy(searcher);
}

TEST(seeds_vary_the_play) {
    const int first = judge("H8", (TttLimits){.nodes = 3000}, NULL).best;
    int others = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        others += judge("H8", (TttLimits){.nodes = 3000, .seed = seed}, NULL).best != first;
    }
    assert_true(others >= 3);
}

TEST(a_stop_or_a_time_limit_ends_an_endless_search) {
    const atomic_bool stop = true;
    assert_true(judge("H8 I9", (TttLimits){.stop = &stop}, NULL).nodes < 100);
    assert_int_equal(judge("H8", (TttLimits){.time_ms = 5}, NULL).verdict.value, TTT_UNKNOWN);
}

/** Checks that the variation is legal, and that a win in one or a forced block is not missed. */
static void check_judgement(TttBoard board, const TttJudgement *judgement) {
    const TttMark other = ttt_mark_other(board.turn);
    const bool wins = ttt_board_wins_at(&board, judgement->best, board.turn);
    const bool blocks = ttt_board_wins_at(&board, judgement->best, other);
    for (int cell = 0; cell < ttt_rules_cell_count(board.rules); cell++) {
        assert_true(wins || !ttt_board_wins_at(&board, cell, board.turn));
        assert_true(wins || blocks || !ttt_board_wins_at(&board, cell, other));
    }
    assert_int_equal(judgement->variation[0], judgement->best);
    for (int i = 0; i < judgement->variation_length; i++) {
        assert_true(ttt_board_play(&board, judgement->variation[i]));
    }
}

TEST(every_kind_of_board_is_played_with_little_memory_too) {
    TttRandom random = {1};
    for (int game = 0; game < 120; game++) {
        TttSearcher *searcher = ttt_searcher_create(game % 3 == 0 ? 0 : MEMORY);
        const TttRules rules = random_rules(&random, 26, game % 2 == 0 ? 6 : 26);
        const int count = ttt_rules_cell_count(rules);
        const int moves = ttt_random_below(&random, count < 150 ? 2 * count : 150);
        const TttBoard board = random_board(rules, moves, &random);
        const TttLimits limits = {.nodes = 1 + (uint64_t)ttt_random_below(&random, 1000)};
        const TttJudgement judgement = judge_under(searcher, &board, &limits, NULL, NULL);
        check_judgement(board, &judgement);
        ttt_searcher_destroy(searcher);
    }
}

TEST(weights_fitted_on_five_in_a_row_win_four_in_a_row_on_small_boards) {
    TttSearcher *searcher = ttt_searcher_create(MEMORY);
    for (int game = 0; game < 20; game++) {
        TttBoard board = board_after(rules_of(6 + game % 2, 6 + game % 2, 4), "");
        const TttLimits limits = {.nodes = 3000, .seed = game};
        while (board.status == TTT_PLAYING) {
            ttt_board_play(&board, judge_under(searcher, &board, &limits, NULL, NULL).best);
        }
        assert_int_equal(board.status, TTT_X_WON);
    }
    ttt_searcher_destroy(searcher);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_comes_before_a_block_and_needs_no_search),
        cmocka_unit_test(a_forced_block_comes_at_once_even_without_a_limit),
        cmocka_unit_test(a_lost_position_is_proven_and_still_resisted),
        cmocka_unit_test(an_open_three_is_answered_even_with_one_node),
        cmocka_unit_test(only_allowed_cells_are_chosen_and_judged),
        cmocka_unit_test(a_node_limit_and_a_seed_repeat_whatever_came_before),
        cmocka_unit_test(seeds_vary_the_play),
        cmocka_unit_test(a_stop_or_a_time_limit_ends_an_endless_search),
        cmocka_unit_test(every_kind_of_board_is_played_with_little_memory_too),
        cmocka_unit_test(weights_fitted_on_five_in_a_row_win_four_in_a_row_on_small_boards),
    };
    return RUN_TESTS(tests);
}
