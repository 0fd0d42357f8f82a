#include "oracle.h"

enum { SEEDS = 200 };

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
    assert_in_range(losses_to_corners(*state, TTT_EASY), SEEDS * 76 / 100, SEEDS * 99 / 100);
    assert_in_range(losses_to_corners(*state, TTT_MEDIUM), SEEDS * 40 / 100, SEEDS * 75 / 100);
    assert_in_range(losses_to_corners(*state, TTT_HARD), SEEDS * 10 / 100, SEEDS * 39 / 100);
    assert_int_equal(losses_to_corners(*state, TTT_BEST), 0);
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
        ENGINE_TEST(easy_overlooks_what_people_overlook),
        ENGINE_TEST(a_weak_move_is_still_near_the_marks),
        ENGINE_TEST(a_weak_level_tells_the_truth_about_the_position),
        ENGINE_TEST(each_level_beats_the_one_below_on_a_large_board),
    };
    return RUN_TESTS(tests);
}
