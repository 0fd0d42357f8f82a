/* What the search calls proven, against trying every move on the plain board. */
#include "games.h"

#include "referee.h"

#ifndef EFFORT
#define EFFORT 1 /**< Define it higher for a long soak. */
#endif

/** Returns a position with few enough empty cells to try every move. */
static TttBoard small_position(TttRandom *random, TttRules rules) {
    TttBoard board = {0};
    int empty_count = 0;
    do {
        board = random_board(rules, ttt_rules_cell_count(rules) * 3 / 2, random);
        ttt_board_rewind(&board, board.move_count - ttt_random_below(random, 7));
        empty_count = ttt_rules_cell_count(rules) - board.move_count;
        rules = empty_count > 14 ? random_rules(random, 7, 5) : rules;
    } while (empty_count > 14);
    return board;
}

TEST(both_answers_about_a_horizon_are_true) {
    TttRandom random = {1};
    TttSearcher *searcher = ttt_searcher_create(TTT_DEFAULT_MEMORY);
    const TttLimits limits = {.nodes = 20000};
    int wins = 0;
    for (int game = 0; game < 150 * EFFORT; game++) {
        TttBoard board = small_position(&random, random_rules(&random, 7, 5));
        for (int i = 0; i < 2 * 8; i++) {
            const TttMark attacker = (TttMark)(i % 2);
            const bool is_won = referee_wins_within(&board, attacker, i / 2);
            assert_int_equal(wins_under(searcher, &board, attacker, i / 2, &limits),
                             is_won ? TTT_YES : TTT_NO);
            wins += is_won;
        }
    }
    assert_true(wins > 100);
    ttt_searcher_destroy(searcher);
}

TEST(wins_and_losses_are_true_within_their_plies) {
    TttRandom random = {2};
    TttSearcher *searcher = ttt_searcher_create(TTT_DEFAULT_MEMORY);
    int counts[TTT_LOSS + 1] = {0};
    for (int game = 0; game < 400 * EFFORT; game++) {
        TttBoard board = small_position(&random, random_rules(&random, 7, 5));
        const TttLimits limits = {.nodes = 1 + (uint64_t)ttt_random_below(&random, 3000)};
        const TttJudgement judgement = judge_under(searcher, &board, &limits, NULL, NULL);
        const TttVerdict verdict = judgement.verdict;
        const TttMark mover = board.turn;
        counts[verdict.value]++;
        if (verdict.value == TTT_LOSS) {
            assert_true(referee_wins_within(&board, ttt_mark_other(mover), verdict.plies));
        }
        assert_true(ttt_board_play(&board, judgement.best));
        if (verdict.value == TTT_WIN) {
            assert_true(referee_wins_within(&board, mover, verdict.plies - 1));
        }
    }
    assert_true(counts[TTT_WIN] > 20 && counts[TTT_LOSS] > 5);
    ttt_searcher_destroy(searcher);
}

/** Checks that every reply, however far away, still loses in the plies that are left. */
static void check_every_reply(TttSearcher *searcher, TttBoard *board, int plies) {
    const TttMark attacker = ttt_mark_other(board->turn);
    const TttLimits limits = {.nodes = 2000};
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_play(board, cell)) {
            assert_int_equal(board->status, TTT_PLAYING);
            assert_int_not_equal(wins_under(searcher, board, attacker, plies - 1, &limits), TTT_NO);
            ttt_board_undo(board);
        }
    }
}

/** Plays a game out. The loser's moves are partly random, and every claim must be met. */
static int check_claims(TttSearcher *player, TttSearcher *opponent, TttBoard board,
                        TttRandom *random) {
    const TttMark side = board.turn;
    int claimed_end = 0;
    TttClaim claim = {0};
    int claims = 0;
    while (board.status == TTT_PLAYING && (claimed_end > 0 || board.move_count < 60)) {
        const bool is_ours = board.turn == side;
        const TttLimits limits = {.nodes = claimed_end > 0 && is_ours ? 200000 : 1500};
        const TttJudgement judgement = judge_under(is_ours ? player : opponent, &board, &limits,
                                                   NULL, is_ours ? &claim : NULL);
        const bool strays = !is_ours && ttt_random_below(random, 5) == 0;
        const int end = board.move_count + judgement.verdict.plies;
        ttt_board_play(&board, strays ? random_empty_cell(&board, random) : judgement.best);
        if (is_ours && (claimed_end > 0 || judgement.verdict.value == TTT_WIN)) {
            assert_int_equal(judgement.verdict.value, TTT_WIN);
            assert_true(claimed_end == 0 || end <= claimed_end);
            claimed_end = end;
            claims++;
            check_every_reply(opponent, &board, judgement.verdict.plies - 1);
        }
    }
    assert_true(claims == 0 || (ttt_board_winner(&board) == side));
    return claims;
}

TEST(a_claimed_win_is_met_on_larger_boards) {
    TttRandom random = {3};
    TttSearcher *player = ttt_searcher_create(TTT_DEFAULT_MEMORY);
    TttSearcher *opponent = ttt_searcher_create(TTT_DEFAULT_MEMORY);
    int claims = 0;
    for (int game = 0; game < 18 * EFFORT; game++) {
        const TttRules rules = {9 + game % 3 * 2, 10, 4 + game % 3, .exact = game % 2 == 0};
        claims += check_claims(player, opponent, random_board(rules, 12, &random), &random);
    }
    assert_true(claims > 20);
    ttt_searcher_destroy(player);
    ttt_searcher_destroy(opponent);
}

TEST(a_block_that_makes_a_four_breaks_a_fork) {
    TttSearcher *searcher = ttt_searcher_create(TTT_DEFAULT_MEMORY);
    const TttLimits limits = {.nodes = 100000};
    // H8 makes a four and an open three. The block at I8 is harmless, unless it makes O a four.
    const TttRules rules = rules_of(15, 15, 5);
    const TttBoard harmless = board_after(rules, "E8 D8 F8 A1 G8 A15 H9 O1 H10 O15 I1 M15");
    const TttBoard spoiled = board_after(rules, "E8 D8 F8 I7 G8 I6 H9 I5 H10 O15 I4 M15");
    assert_int_equal(wins_under(searcher, &harmless, TTT_X, 5, &limits), TTT_YES);
    assert_int_equal(wins_under(searcher, &harmless, TTT_X, 4, &limits), TTT_NO);
    assert_int_equal(wins_under(searcher, &spoiled, TTT_X, 5, &limits), TTT_NO);
    ttt_searcher_destroy(searcher);
}

TEST(a_question_that_is_too_hard_is_left_undecided) {
    TttSearcher *searcher = ttt_searcher_create(TTT_DEFAULT_MEMORY);
    const TttBoard board = board_after(rules_of(15, 15, 5), "H8 H9");
    const TttLimits limits = {.nodes = 500};
    assert_int_equal(wins_under(searcher, &board, TTT_X, 41, &limits), TTT_UNDECIDED);
    ttt_searcher_destroy(searcher);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_answers_about_a_horizon_are_true),
        cmocka_unit_test(wins_and_losses_are_true_within_their_plies),
        cmocka_unit_test(a_claimed_win_is_met_on_larger_boards),
        cmocka_unit_test(a_block_that_makes_a_four_breaks_a_fork),
        cmocka_unit_test(a_question_that_is_too_hard_is_left_undecided),
    };
    return RUN_TESTS(tests);
}
