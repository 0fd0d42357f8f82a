#include "oracle.h"

/** Plays the computer against every possible opponent. Returns the number of games. */
static int play_all_games(TttEngine *engine, TttBoard *board, TttMark computer, uint64_t seed) {
    if (board->status != TTT_PLAYING) {
        assert_int_not_equal(ttt_board_winner(board), ttt_mark_other(computer));
        return 1;
    }
    const TttLimits limits = {.time_ms = 1, .nodes = 1, .seed = seed, .level = TTT_BEST};
    const int chosen = ttt_engine_judge(engine, board, &limits).best;
    int games = 0;
    for (int cell = 0; cell < 9; cell++) {
        if ((board->turn != computer || cell == chosen) && ttt_board_play(board, cell)) {
            games += play_all_games(engine, board, computer, seed);
            ttt_board_undo(board);
        }
    }
    return games;
}

TEST(the_computer_loses_to_no_possible_opponent) {
    TttBoard board = board_after(ttt_rules_classic(), "");
    for (uint64_t seed = 0; seed < 100; seed++) {
        assert_true(play_all_games(*state, &board, TTT_X, seed) > 50);
        assert_true(play_all_games(*state, &board, TTT_O, seed) > 300);
    }
}

/** Counts the replies to a move that lose. */
static int count_traps(TttBoard board, int cell) {
    TttVerdict verdicts[9] = {0};
    ttt_board_play(&board, cell);
    oracle_judge_moves(&board, verdicts);
    int traps = 0;
    for (int reply = 0; reply < 9; reply++) {
        traps += verdicts[reply].value == TTT_LOSS;
    }
    return traps;
}

/** Checks everything that the engine says of one position. */
static void check_position(TttEngine *engine, const TttBoard *board) {
    TttVerdict truth[9] = {0};
    oracle_judge_moves(board, truth);
    const TttVerdict best = oracle_best(board, truth);
    const TttLimits limits = within_nodes(1, 7);
    const TttJudgement judgement = ttt_engine_judge(engine, board, &limits);
    assert_int_equal(judgement.verdict.value, best.value);
    assert_int_equal(judgement.verdict.plies, best.plies);
    assert_int_equal(truth[judgement.best].value, best.value);
    assert_int_equal(truth[judgement.best].plies, best.plies);
    assert_int_equal(judgement.variation_length, best.plies ? best.plies : 9 - board->move_count);
    TttMoveValues values = {0};
    ttt_engine_judge_moves(engine, board, &limits, &values, NULL, NULL);
    const TttMark opponent = ttt_mark_other(board->turn);
    for (int cell = 0; cell < 9; cell++) {
        assert_int_equal(values.of[cell].value, truth[cell].value);
        assert_int_equal(values.of[cell].plies, truth[cell].plies);
        if (truth[cell].value == TTT_DRAW && best.value == TTT_DRAW) {
            assert_true(count_traps(*board, judgement.best) >= count_traps(*board, cell));
        }
        if (best.plies != 1 && ttt_board_wins_at(board, cell, opponent)) {
            assert_true(ttt_board_wins_at(board, judgement.best, opponent));
        }
    }
}

/** Checks each unfinished position once. Returns how many were new. */
static int check_from(TttEngine *engine, TttBoard *board, bool *seen) {
    int key = 0;
    for (int cell = 0; cell < 9; cell++) {
        key = 3 * key + board->cells[cell];
    }
    if (seen[key] || board->status != TTT_PLAYING) {
        return 0;
    }
    seen[key] = true;
    check_position(engine, board);
    int count = 1;
    for (int cell = 0; cell < 9; cell++) {
        if (ttt_board_play(board, cell)) {
            count += check_from(engine, board, seen);
            ttt_board_undo(board);
        }
    }
    return count;
}

TEST(every_position_is_judged_exactly_and_played_to_trouble_a_person) {
    bool seen[19683] = {false};
    TttBoard board = board_after(ttt_rules_classic(), "");
    assert_int_equal(check_from(*state, &board, seen), 4520);
}

TEST(the_seed_alone_decides_between_equal_moves) {
    const TttBoard board = board_after(ttt_rules_classic(), "");
    unsigned openings = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        const TttLimits hurried = {.time_ms = 1, .seed = seed, .level = TTT_BEST};
        const TttLimits patient = {.seed = seed, .threads = 2, .level = TTT_BEST};
        const int cell = ttt_engine_judge(*state, &board, &hurried).best;
        assert_int_equal(ttt_engine_judge(*state, &board, &patient).best, cell);
        openings |= 1U << cell;
    }
    assert_int_equal(openings, 1 << 0 | 1 << 2 | 1 << 6 | 1 << 8);
}

TEST(a_win_is_counted_in_the_winners_moves) {
    const TttBoard board = board_after(ttt_rules_classic(), "a1 b2 c3 c1");
    const TttLimits limits = within_nodes(1, 0);
    const TttVerdict verdict = ttt_engine_judge(*state, &board, &limits).verdict;
    assert_string_equal(ttt_value_tag(verdict.value), "win");
    assert_int_equal(ttt_verdict_winner_moves(verdict), 2);
    assert_int_equal(ttt_verdict_winner_moves((TttVerdict){.value = TTT_LOSS, .plies = 4}), 2);
    assert_int_equal(ttt_engine_wins_within(*state, &board, TTT_X, 3, &limits), TTT_YES);
    assert_int_equal(ttt_engine_wins_within(*state, &board, TTT_X, 2, &limits), TTT_NO);
    assert_int_equal(ttt_engine_wins_within(*state, &board, TTT_O, 9, &limits), TTT_NO);
}

TEST(verdicts_rank_from_the_quickest_win_to_the_quickest_loss) {
    const TttVerdict falling[] = {
        ttt_verdict_proven(TTT_WIN, 1),  ttt_verdict_proven(TTT_WIN, TTT_MAX_CELLS - 1),
        {.estimate = TTT_CERTAIN - 1},   ttt_verdict_proven(TTT_DRAW, 0),
        {.estimate = 1 - TTT_CERTAIN},   ttt_verdict_proven(TTT_LOSS, TTT_MAX_CELLS),
        ttt_verdict_proven(TTT_LOSS, 2),
    };
    for (int index = 1; index < TTT_COUNT(falling); index++) {
        assert_true(ttt_verdict_rank(falling[index - 1]) > ttt_verdict_rank(falling[index]));
    }
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        ENGINE_TEST(the_computer_loses_to_no_possible_opponent),
        ENGINE_TEST(every_position_is_judged_exactly_and_played_to_trouble_a_person),
        ENGINE_TEST(the_seed_alone_decides_between_equal_moves),
        ENGINE_TEST(a_win_is_counted_in_the_winners_moves),
        cmocka_unit_test(verdicts_rank_from_the_quickest_win_to_the_quickest_loss),
    };
    return RUN_TESTS(tests);
}
