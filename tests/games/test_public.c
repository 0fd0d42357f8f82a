/* The Four in a row solver against Pascal Pons's test positions, in TTT_PUBLIC_CASES. */
#include <stdio.h>
#include <stdlib.h>

#include "gravity/solver.h"
#include "trial.h"
#include "ttt/core/gravity.h"

static const TttRules RULES = {.width = 7, .height = 6, .line = 4, .game = TTT_GAME_GRAVITY};

/** Checks the signs of the first positions of a public set. */
static void check_set(const char *folder, const char *name, int count) {
    FILE *file = fopen(ttt_text("%s/four-in-a-row/Test_%s", folder, name).text, "rb");
    assert_non_null(file);
    const TttDiscGrid grid = ttt_disc_grid_for(RULES);
    TttBoundsTable table = {0};
    assert_true(ttt_bounds_init(&table, 16 << 20));
    for (int i = 0; i < count; i++) {
        char line[64] = "";
        assert_non_null(fgets(line, sizeof line, file));
        TttBoard board = board_after(RULES, "");
        const char *digit = line;
        for (; *digit != ' '; digit++) {
            assert_true(ttt_board_play(&board, ttt_gravity_landing(&board, *digit - '1')));
        }
        const long score = strtol(digit, NULL, 10);
        const TttDiscPosition position = ttt_disc_pos_of(&grid, board.cells, board.turn);
        TttBudget budget = ttt_budget_start(&(TttLimits){0});
        const TttDiscSolver solver = {&grid, &table, &budget};
        assert_int_equal(ttt_discs_solve(&solver, &position, 1) >= 1, score > 0);
        assert_int_equal(ttt_discs_solve(&solver, &position, 0) >= 0, score >= 0);
    }
    ttt_bounds_free(&table);
    fclose(file);
}

TEST(the_public_positions_have_their_signs) {
    const char *folder = getenv("TTT_PUBLIC_CASES");
    check_set(folder, "L3_R1", 1000);
    check_set(folder, "L2_R1", 1000);
    check_set(folder, "L2_R2", 1000);
    check_set(folder, "L1_R1", 1000);
    check_set(folder, "L1_R2", 50);
    check_set(folder, "L1_R3", 2);
}

/** Runs the test, if there are positions for it. */
int main(void) {
    const char *folder = getenv("TTT_PUBLIC_CASES");
    if (folder == NULL || folder[0] == '\0') {
        // cmocka 1.1.5 reports its own skips as "not ok", which Meson counts as failures.
        puts("1..0 # SKIP TTT_PUBLIC_CASES names no folder of test positions");
        return EXIT_SUCCESS;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_public_positions_have_their_signs),
    };
    return RUN_TESTS(tests);
}
