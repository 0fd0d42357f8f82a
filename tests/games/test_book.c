/* The opening book against the solver. */
#include <stdlib.h>

#include "gravity/book.h"
#include "gravity/solver.h"
#include "trial.h"
#include "ttt/core/gravity.h"

/** What X may need for a move: a fifth of what the default time allows on a desktop. */
enum { NODES_PER_MOVE = 800000, CHECKED_FROM_DISCS = 11 };

static const TttRules RULES = {.width = 7, .height = 6, .line = 4, .game = TTT_GAME_GRAVITY};

/** Returns the position of one of the book's entries. */
static TttDiscPosition position_of(const TttDiscGrid *grid, uint64_t entry) {
    uint8_t cells[7 * 6] = {0};
    for (int x = 0; x < 7; x++) {
        const uint64_t column = entry >> (TTT_BOOK_VALUE_BITS + 7 * x) & 0x7F;
        for (int y = 0; y < 6; y++) {
            const TttMark mark = (column >> y & 1) != 0 ? TTT_X : TTT_O;
            cells[(5 - y) * 7 + x] = (uint8_t)(column >> (y + 1) != 0 ? mark : TTT_EMPTY);
        }
    }
    return ttt_disc_pos_of(grid, cells, TTT_X);
}

/** Checks an entry against its moves, if the book has them all. Returns whether it has. */
static bool follows_from_its_moves(const TttDiscGrid *grid, const TttDiscPosition *position) {
    bool has_reply[TTT_LOSS + 1] = {false};
    for (TttDiscs moves = ttt_disc_pos_playable(grid, position); moves != 0; moves &= moves - 1) {
        const TttDiscPosition after = ttt_disc_pos_after(grid, position, moves & -moves);
        has_reply[ttt_book_value(grid, &after)] = true;
    }
    if (!has_reply[TTT_UNKNOWN]) {
        const TttValue otherwise = has_reply[TTT_DRAW] ? TTT_DRAW : TTT_LOSS;
        assert_int_equal(ttt_book_value(grid, position), has_reply[TTT_LOSS] ? TTT_WIN : otherwise);
    }
    return !has_reply[TTT_UNKNOWN];
}

TEST(every_entry_is_found_and_agrees_with_its_moves) {
    const TttDiscGrid grid = ttt_disc_grid_for(RULES);
    int complete = 0;
    for (int i = 0; i < TTT_BOOK_SIZE; i++) {
        const TttDiscPosition position = position_of(&grid, TTT_BOOK_ENTRIES[i]);
        assert_int_equal(ttt_book_value(&grid, &position), TTT_BOOK_ENTRIES[i] % 4);
        complete += follows_from_its_moves(&grid, &position) ? 1 : 0;
    }
    assert_true(complete >= 30);
}

TEST(samples_of_the_book_are_solved_again) {
    const TttDiscGrid grid = ttt_disc_grid_for(RULES);
    TttBoundsTable table = {0};
    assert_true(ttt_bounds_init(&table, 16 << 20));
    TttRandom random = {6};
    for (int checked = 0; checked < 10;) {
        const uint64_t entry = TTT_BOOK_ENTRIES[ttt_random_below(&random, TTT_BOOK_SIZE)];
        const TttDiscPosition position = position_of(&grid, entry);
        if (42 - position.empty_count >= CHECKED_FROM_DISCS) {
            TttBudget budget = ttt_budget_start(&(TttLimits){0});
            assert_int_equal(entry % 4, TTT_LOSS);
            assert_true(ttt_discs_solve(&(TttDiscSolver){&grid, &table, &budget}, &position, 0) <
                        0);
            checked++;
        }
    }
    ttt_bounds_free(&table);
}

TEST(the_centre_wins_its_neighbours_draw_and_the_rest_lose) {
    static const TttValue values[] = {TTT_LOSS, TTT_LOSS, TTT_DRAW, TTT_WIN,
                                      TTT_DRAW, TTT_LOSS, TTT_LOSS};
    const Trial trial = trial_start(RULES.game);
    const TttBoard board = board_after(RULES, "");
    const TttMoveValues found = trial_rate(trial, &board, (TttLimits){.nodes = 1000});
    for (int column = 0; column < 7; column++) {
        assert_int_equal(found.of[ttt_gravity_landing(&board, column)].value, values[column]);
    }
    assert_int_equal(found.of[ttt_gravity_landing(&board, 3)].plies, 41);
    trial_end(trial);
}

TEST(x_has_a_proof_at_every_move_and_wins) {
    const Trial trial = trial_start(RULES.game);
    TttBoard board = board_after(RULES, "");
    while (board.status == TTT_PLAYING) {
        const TttLimits limits = {.nodes = board.turn == TTT_X ? NODES_PER_MOVE : 5000};
        const TttJudgement judgement = trial_search(trial, &board, limits, NULL);
        assert_true(board.turn == TTT_O || judgement.verdict.value == TTT_WIN);
        ttt_board_play(&board, judgement.best);
    }
    assert_int_equal(board.status, TTT_X_WON);
    trial_end(trial);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_entry_is_found_and_agrees_with_its_moves),
        cmocka_unit_test(samples_of_the_book_are_solved_again),
        cmocka_unit_test(the_centre_wins_its_neighbours_draw_and_the_rest_lose),
        cmocka_unit_test(x_has_a_proof_at_every_move_and_wins),
    };
    return RUN_TESTS(tests);
}
