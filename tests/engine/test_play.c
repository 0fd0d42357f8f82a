#include "oracle.h"

static const TttRules BOARDS[] = {{4, 4, 4, .exact = false},  {7, 6, 4, .exact = false},
                                  {8, 8, 5, .exact = false},  {10, 10, 5, .exact = false},
                                  {15, 15, 5, .exact = true}, {26, 26, 6, .exact = false}};

/** Tells whether a player could complete a line. */
static bool can_win(const TttBoard *board, TttMark mark) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_wins_at(board, cell, mark)) {
            return true;
        }
    }
    return false;
}

/** Checks that a move is legal, wins if any does, and that the best level's blocks if it must. */
static void check_move(TttEngine *engine, const TttBoard *board, const TttLimits *limits) {
    const TttJudgement judgement = ttt_engine_judge(engine, board, limits);
    const TttMark opponent = ttt_mark_other(board->turn);
    if (can_win(board, board->turn)) {
        assert_true(ttt_board_wins_at(board, judgement.best, board->turn));
    } else if (limits->level != TTT_EASY && can_win(board, opponent)) {
        assert_true(ttt_board_wins_at(board, judgement.best, opponent));
    }
    assert_true(judgement.variation_length > 0);
    assert_int_equal(judgement.variation[0], judgement.best);
    TttBoard sequel = *board;
    for (int i = 0; i < judgement.variation_length; i++) {
        assert_true(ttt_board_play(&sequel, judgement.variation[i]));
    }
}

/** Checks the last moves of random games, which are full of open threats. */
static void check_endings(TttEngine *engine, TttLimits limits, int games) {
    TttRandom random = {limits.nodes};
    for (int game = 0; game < games * TTT_COUNT(BOARDS); game++) {
        TttBoard board = board_after(BOARDS[game / games], "");
        while (board.status == TTT_PLAYING) {
            ttt_board_play(&board, random_move(&board, &random));
        }
        for (int back = 0; back < 7; back++) {
            ttt_board_rewind(&board, board.move_count - 1 - back);
            limits.seed++;
            check_move(engine, &board, &limits);
        }
    }
}

TEST(every_level_takes_a_win_and_all_but_easy_block) {
    for (TttLevel level = TTT_EASY; level <= TTT_BEST; level++) {
        check_endings(*state, (TttLimits){.nodes = 300 + level, .level = level}, 3);
    }
}

TEST(a_search_without_means_still_wins_and_blocks) {
    const atomic_bool stop = true;
    check_endings(*state, (TttLimits){.stop = &stop, .level = TTT_BEST}, 3);
    check_endings(*state, within_nodes(1, 0), 3);
    check_endings(*state, (TttLimits){.depth = 1, .level = TTT_BEST}, 1);
    TttEngine *starved = ttt_engine_create(1);
    check_endings(starved, within_nodes(100, 0), 2);
    ttt_engine_destroy(starved);
}

TEST(a_claimed_win_is_won_in_time) {
    TttRandom random = {1};
    const TttRules boards[] = {rules_of(6, 5, 4), rules_of(7, 6, 4), {6, 6, 4, .exact = true}};
    for (int game = 0; game < 18; game++) {
        TttBoard board = board_after(boards[game % 3], "");
        int deadline = TTT_MAX_CELLS;
        while (board.status == TTT_PLAYING) {
            const TttLimits limits = within_nodes(50000, ttt_random_next(&random));
            const TttJudgement judgement = ttt_engine_judge(*state, &board, &limits);
            const int won_by = board.move_count + judgement.verdict.plies;
            if (board.turn == TTT_X && judgement.verdict.value == TTT_WIN && won_by < deadline) {
                deadline = won_by;
            }
            const bool strays = board.turn == TTT_O && ttt_random_below(&random, 4) == 0;
            ttt_board_play(&board, strays ? random_move(&board, &random) : judgement.best);
        }
        assert_int_equal(board.status, TTT_X_WON);
        assert_in_range(deadline, board.move_count, 35);
    }
}

TEST(a_node_limit_and_a_seed_repeat_the_answer) {
    for (int i = 0; i < TTT_COUNT(BOARDS); i++) {
        const TttBoard board = board_after(BOARDS[i], "A1 B3");
        const TttLimits limits = within_nodes(4000, 5);
        const TttJudgement first = ttt_engine_judge(*state, &board, &limits);
        const TttJudgement second = ttt_engine_judge(*state, &board, &limits);
        assert_int_equal(first.nodes, second.nodes);
        assert_in_range(first.nodes, 1, 4100);
        assert_memory_equal(first.variation, second.variation, sizeof first.variation);
    }
}

TEST(a_drawn_game_is_played_for_traps) {
    int wins = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        TttBoard board = board_after(rules_of(5, 5, 4), "");
        while (board.status == TTT_PLAYING) {
            TttLimits limits = within_nodes(100000, seed);
            limits.level = board.turn == TTT_X ? TTT_BEST : TTT_MEDIUM;
            ttt_board_play(&board, ttt_engine_judge(*state, &board, &limits).best);
        }
        assert_int_not_equal(board.status, TTT_O_WON);
        wins += board.status == TTT_X_WON;
    }
    assert_true(wins >= 5);
}

/** Keeps a copy of the values shown, and checks that no proof is taken back. */
static void remember_values(void *context, const TttMoveValues *values) {
    TttMoveValues *seen = context;
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++) {
        assert_true(seen->of[cell].value == TTT_UNKNOWN ||
                    seen->of[cell].value == values->of[cell].value);
    }
    *seen = *values;
}

TEST(a_large_board_gets_proofs_where_it_can_and_a_few_estimates) {
    const TttBoard board = board_after(rules_of(15, 15, 5), "H8 A1 I8 C2 J8");
    const TttLimits limits = within_nodes(20000, 0);
    TttMoveValues values = {0};
    TttMoveValues seen = {0};
    ttt_engine_judge_moves(*state, &board, &limits, &values, remember_values, &seen);
    assert_memory_equal(values.is_rated, seen.is_rated, sizeof values.is_rated);
    for (int cell = 0; cell < 225; cell++) {
        const bool blocks = cell == 7 * 15 + 6 || cell == 7 * 15 + 10;
        assert_int_equal(values.is_rated[cell], board.cells[cell] == TTT_EMPTY);
        assert_true(!values.is_rated[cell] || blocks == (values.of[cell].plies != 4));
    }
    const TttBoard quiet = board_after(rules_of(15, 15, 5), "H8 I9 G10");
    ttt_engine_judge_moves(*state, &quiet, &limits, &values, NULL, NULL);
    int rated = 0;
    for (int cell = 0; cell < 225; cell++) {
        rated += values.is_rated[cell];
    }
    assert_int_equal(rated, 5);
}

/** Sets a stop flag as soon as it is shown anything. */
static void stop_at_once(void *context, const TttMoveValues *values) {
    (void)values;
    atomic_store((atomic_bool *)context, true);
}

TEST(judging_all_moves_ends_when_it_is_stopped) {
    atomic_bool stop = false;
    const TttLimits limits = {.stop = &stop, .level = TTT_BEST};
    const TttBoard board = board_after(rules_of(8, 8, 5), "D4 A1 E4 H8 C4");
    TttMoveValues values = {0};
    ttt_engine_judge_moves(*state, &board, &limits, &values, stop_at_once, &stop);
    assert_true(stop);
    assert_true(values.nodes < 200000);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        ENGINE_TEST(every_level_takes_a_win_and_all_but_easy_block),
        ENGINE_TEST(a_search_without_means_still_wins_and_blocks),
        ENGINE_TEST(a_claimed_win_is_won_in_time),
        ENGINE_TEST(a_node_limit_and_a_seed_repeat_the_answer),
        ENGINE_TEST(a_drawn_game_is_played_for_traps),
        ENGINE_TEST(a_large_board_gets_proofs_where_it_can_and_a_few_estimates),
        ENGINE_TEST(judging_all_moves_ends_when_it_is_stopped),
    };
    return RUN_TESTS(tests);
}
