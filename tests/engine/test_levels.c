#include "oracle.h"

enum { SEEDS = 200, PERCENT = 100, CHILD_WIN_PERCENT = 90, CHILD_BLOCK_PERCENT = 70 };

/** Returns a level's move. */
static int move_of(TttEngine *engine, const TttBoard *board, TttLevel level, uint64_t seed) {
    const TttLimits limits = {.nodes = 5000, .seed = seed, .level = level};
    return ttt_engine_judge(engine, board, &limits).best;
}

TEST(levels_have_tags_and_labels) {
    for (int rung = 0; rung < TTT_LEVEL_COUNT; rung++) {
        const TttLevel level = (TttLevel)rung;
        TttLevel parsed = (TttLevel)((rung + 1) % TTT_LEVEL_COUNT);
        assert_true(ttt_level_parse(ttt_level_label(level), &parsed));
        assert_int_equal(parsed, level);
    }
    TttLevel level = TTT_HARD;
    assert_false(ttt_level_parse("har", &level));
    assert_string_equal(ttt_level_tag(level), "hard");
}

/** Counts the seeds with which a level loses on 3×3 to the trap of opposite corners. */
static int losses_to_corners(TttEngine *engine, TttLevel level) {
    int losses = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        TttBoard board = board_after(ttt_rules_classic(), "A1");
        while (board.status == TTT_PLAYING) {
            const bool springs_trap = board.move_count == 2 && board.cells[4] == TTT_O;
            const TttLevel mover = board.turn == TTT_O ? level : TTT_BEST;
            ttt_board_play(&board, springs_trap ? 8 : move_of(engine, &board, mover, seed));
        }
        losses += board.status == TTT_X_WON;
    }
    return losses;
}

TEST(a_fork_beats_each_lower_level_but_not_every_time) {
    assert_in_range(losses_to_corners(*state, TTT_EASY), SEEDS * 92 / 100, SEEDS - 1);
    assert_in_range(losses_to_corners(*state, TTT_MEDIUM), SEEDS * 75 / 100, SEEDS * 91 / 100);
    assert_in_range(losses_to_corners(*state, TTT_HARD), SEEDS * 45 / 100, SEEDS * 74 / 100);
    assert_in_range(losses_to_corners(*state, TTT_EXPERT), SEEDS * 15 / 100, SEEDS * 44 / 100);
    assert_int_equal(losses_to_corners(*state, TTT_BEST), 0);
}

/** Lists the legal moves by which `mark` would win, or if `is_wanted` is false the others. */
static TttCellList wins_of(const TttBoard *board, TttMark mark, bool is_wanted) {
    const TttCellList legal = ttt_board_legal_moves(board);
    TttCellList list = {0};
    for (int index = 0; index < legal.count; index++) {
        if (ttt_board_wins_at(board, legal.cells[index], mark) == is_wanted) {
            list.cells[list.count++] = legal.cells[index];
        }
    }
    return list;
}

/** Chooses a child's move. An unlucky child does not hit by chance what it has overlooked. */
static int child_move(const TttBoard *board, bool is_unlucky, TttRandom *random) {
    const TttMark marks[] = {board->turn, ttt_mark_other(board->turn)};
    const int percents[] = {CHILD_WIN_PERCENT, CHILD_BLOCK_PERCENT};
    for (int step = 0; step < TTT_COUNT(marks); step++) {
        const bool is_seen = ttt_random_below(random, PERCENT) < percents[step];
        const TttCellList cells = wins_of(board, marks[step], is_seen);
        if (wins_of(board, marks[step], true).count > 0 && cells.count > 0 &&
            (is_seen || is_unlucky)) {
            return cells.cells[ttt_random_below(random, cells.count)];
        }
    }
    return random_move(board, random);
}

/** Counts the 3×3 games that a child wins against a level, taking X in turn. */
static int child_wins(TttEngine *engine, TttLevel level, bool is_unlucky, int games) {
    TttRandom random = {1};
    int wins = 0;
    for (int game = 0; game < games; game++) {
        const TttMark child = game % 2 == 0 ? TTT_X : TTT_O;
        const uint64_t seed = ttt_random_next(&random);
        TttBoard board = board_after(ttt_rules_classic(), "");
        while (board.status == TTT_PLAYING) {
            ttt_board_play(&board, board.turn == child ? child_move(&board, is_unlucky, &random)
                                                       : move_of(engine, &board, level, seed));
        }
        wins += ttt_board_winner(&board) == child;
    }
    return wins;
}

TEST(a_child_beats_easy_in_half_of_the_games) {
    enum { GAMES = 10000 };
    assert_in_range(child_wins(*state, TTT_EASY, false, GAMES), GAMES * 52 / 100, GAMES * 57 / 100);
    assert_in_range(child_wins(*state, TTT_EASY, true, GAMES), GAMES / 2, GAMES * 53 / 100);
}

TEST(a_child_wins_less_at_each_level_with_no_cliff) {
    enum { GAMES = 2000, PER_POINT = GAMES / PERCENT };
    assert_in_range(child_wins(*state, TTT_MEDIUM, false, GAMES) / PER_POINT, 30, 38);
    assert_in_range(child_wins(*state, TTT_HARD, false, GAMES) / PER_POINT, 12, 20);
    assert_in_range(child_wins(*state, TTT_EXPERT, false, GAMES) / PER_POINT, 2, 7);
    assert_int_equal(child_wins(*state, TTT_BEST, false, GAMES), 0);
}

/** Fails unless every level takes a win in one, and unless the expert otherwise blocks. */
static void check_win_and_block(TttEngine *engine, const TttBoard *board, uint64_t seed) {
    const TttMark other = ttt_mark_other(board->turn);
    if (wins_of(board, board->turn, true).count > 0) {
        for (TttLevel level = TTT_EASY; level <= TTT_BEST; level++) {
            assert_true(ttt_board_wins_at(board, move_of(engine, board, level, seed), board->turn));
        }
    } else if (wins_of(board, other, true).count > 0) {
        assert_true(ttt_board_wins_at(board, move_of(engine, board, TTT_EXPERT, seed), other));
    }
}

TEST(on_3x3_even_easy_takes_every_win_and_expert_always_blocks) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        TttRandom random = {seed};
        TttBoard board = board_after(ttt_rules_classic(), "");
        while (board.status == TTT_PLAYING) {
            check_win_and_block(*state, &board, seed);
            ttt_board_play(&board, random_move(&board, &random));
        }
    }
}

/** Counts the seeds with which the easy level blocks a line of four. */
static int easy_blocks(TttEngine *engine, const char *moves) {
    const TttBoard board = board_after(rules_of(15, 15, 5), moves);
    int blocks = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        blocks += ttt_board_wins_at(&board, move_of(engine, &board, TTT_EASY, seed), TTT_X);
    }
    return blocks;
}

TEST(easy_overlooks_what_people_overlook) {
    const int fresh_row = easy_blocks(*state, "A3 H8 B3 I8 C3 H10 M13 J11 D3");
    const int old_row = easy_blocks(*state, "A3 H8 B3 I8 C3 H10 D3 J11 M13");
    const int diagonal = easy_blocks(*state, "A3 H8 B4 I8 C5 H10 M13 J11 D6");
    assert_in_range(fresh_row, SEEDS * 60 / 100, SEEDS * 90 / 100);
    assert_in_range(old_row, SEEDS * 30 / 100, fresh_row - SEEDS / 10);
    assert_in_range(diagonal, SEEDS * 30 / 100, fresh_row - SEEDS / 10);
}

TEST(a_weak_move_is_still_near_the_marks) {
    const TttBoard board = board_after(rules_of(15, 15, 5), "H8 I9 H9 H10 G8");
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const int cell = move_of(*state, &board, TTT_EASY, seed);
        assert_in_range(cell % 15, 2, 12);
        assert_in_range(cell / 15, 3, 13);
    }
}

TEST(a_weak_level_tells_the_truth_about_the_position) {
    const TttLimits limits = {.level = TTT_EASY};
    const TttBoard lost = board_after(ttt_rules_classic(), "B2 B1 A1");
    assert_int_equal(ttt_engine_judge(*state, &lost, &limits).verdict.value, TTT_LOSS);
    const TttBoard drawn = board_after(rules_of(4, 4, 4), "");
    assert_int_equal(ttt_engine_judge(*state, &drawn, &limits).verdict.value, TTT_DRAW);
}

TEST(each_level_beats_the_one_below_on_a_large_board) {
    for (int rung = 1; rung < TTT_LEVEL_COUNT; rung++) {
        int wins = 0;
        for (uint64_t game = 0; game < 10; game++) {
            const TttMark stronger = game % 2 == 0 ? TTT_X : TTT_O;
            TttBoard board = board_after(rules_of(15, 15, 5), "");
            while (board.status == TTT_PLAYING) {
                const TttLevel mover = (TttLevel)(board.turn == stronger ? rung : rung - 1);
                ttt_board_play(&board, move_of(*state, &board, mover, game));
            }
            wins += ttt_board_winner(&board) == stronger;
        }
        assert_true(wins >= 6);
    }
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_have_tags_and_labels),
        ENGINE_TEST(a_fork_beats_each_lower_level_but_not_every_time),
        ENGINE_TEST(a_child_beats_easy_in_half_of_the_games),
        ENGINE_TEST(a_child_wins_less_at_each_level_with_no_cliff),
        ENGINE_TEST(on_3x3_even_easy_takes_every_win_and_expert_always_blocks),
        ENGINE_TEST(easy_overlooks_what_people_overlook),
        ENGINE_TEST(a_weak_move_is_still_near_the_marks),
        ENGINE_TEST(a_weak_level_tells_the_truth_about_the_position),
        ENGINE_TEST(each_level_beats_the_one_below_on_a_large_board),
    };
    return RUN_TESTS(tests);
}
