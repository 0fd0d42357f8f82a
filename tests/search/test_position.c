/* The patterns that are kept up move by move, against the plain board's rules. */
#include "games.h"

#include <stdlib.h>

#include "network.h"
#include "ttt/engine/engine.h"

/** Counts the cells where a player would win. */
static int count_wins(const TttBoard *board, TttMark mark) {
    int count = 0;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        count += ttt_board_wins_at(board, cell, mark);
    }
    return count;
}

/** Checks one player's fives and fours at an empty cell, by playing it. */
static void check_threats(TttBoard board, int cell, TttMark mark, unsigned threats) {
    assert_int_equal((threats & TTT_MAKES_FIVE) != 0, ttt_board_wins_at(&board, cell, mark));
    if (count_wins(&board, mark) == 0) {
        board.cells[cell] = (uint8_t)mark;
        const int wins = count_wins(&board, mark);
        assert_int_equal((threats & TTT_MAKES_FOUR) != 0, wins > 0);
        assert_int_equal((threats & TTT_MAKES_DOUBLE_FOUR) != 0, wins > 1);
    }
}

TEST(threats_are_what_playing_the_cell_would_make) {
    TttRandom random = {1};
    TttSearchPosition *pos = malloc(sizeof *pos);
    for (int game = 0; game < 150; game++) {
        const TttRules rules = random_rules(&random, 9, 8);
        const int count = ttt_rules_cell_count(rules);
        const TttBoard board = random_board(rules, ttt_random_below(&random, count), &random);
        TttTables *tables = ttt_tables_create(rules);
        ttt_pos_load(pos, tables, &board);
        for (int cell = 0; cell < count; cell++) {
            for (TttMark mark = TTT_X; mark <= TTT_O && board.cells[cell] == TTT_EMPTY; mark++) {
                check_threats(board, cell, mark, ttt_pos_state(pos)->threats[mark][cell]);
            }
        }
        free(tables);
    }
    free(pos);
}

/** A position, with the network's view of it. */
typedef struct {
    TttSearchPosition pos;
    TttAccumulator accumulator;
} View;

/** Checks that a view that was reached by moves is the same as a fresh one of the board. */
static void check_as_fresh(const TttNetwork *network, View *played, const TttBoard *board) {
    View *fresh = malloc(sizeof *fresh);
    ttt_pos_load(&fresh->pos, played->pos.tables, board);
    ttt_accumulator_load(&fresh->accumulator, &network->features, &fresh->pos);
    const TttPlyState *expected = ttt_pos_state(&fresh->pos);
    const TttPlyState *found = ttt_pos_state(&played->pos);
    const size_t count = (size_t)ttt_rules_cell_count(board->rules);
    assert_int_equal(played->pos.key, fresh->pos.key);
    assert_memory_equal(found->patterns, expected->patterns, count * sizeof(TttCellPatterns));
    assert_memory_equal(found->threats[TTT_X], expected->threats[TTT_X], count);
    assert_memory_equal(found->threats[TTT_O], expected->threats[TTT_O], count);
    assert_memory_equal(found->any_threats, expected->any_threats, TTT_PLAYER_COUNT);
    TttEvaluation evaluations[2] = {0};
    ttt_network_evaluate(network, &fresh->pos, &fresh->accumulator, &evaluations[0]);
    ttt_network_evaluate(network, &played->pos, &played->accumulator, &evaluations[1]);
    assert_int_equal(evaluations[0].score, evaluations[1].score);
    assert_memory_equal(evaluations[0].sums->tracks, evaluations[1].sums->tracks,
                        played->pos.tables->track_count * sizeof *evaluations[0].sums->tracks);
    free(fresh);
}

TEST(moves_and_undos_leave_what_a_fresh_look_finds) {
    TttRandom random = {2};
    TttNetwork network = {0};

    View *view = malloc(sizeof *view);
    for (int game = 0; game < 40; game++) {
        TttBoard board = {0};
        ttt_board_init(&board, random_rules(&random, 26, game % 2 == 0 ? 6 : 26));
        TttTables *tables = ttt_tables_create(board.rules);
        ttt_network_init(&network, board.rules);
        ttt_pos_load(&view->pos, tables, &board);
        ttt_accumulator_load(&view->accumulator, &network.features, &view->pos);
        for (int i = 0; i < 100 && board.status == TTT_PLAYING; i++) {
            ttt_pos_make_move(&view->pos, random_empty_cell(&board, &random));
            ttt_pos_unmake_move(&view->pos);
            const int cell = random_empty_cell(&board, &random);
            ttt_board_play(&board, cell);
            ttt_pos_make_move(&view->pos, cell);
            if (i % 7 == 0) {
                check_as_fresh(&network, view, &board);
            }
        }
        free(tables);
    }
    free(view);
}

/** Returns X's pattern at the star of a line such as "..X*X.O". */
static TttLinePattern pattern_of(const char *line, bool exact) {
    uint32_t usable = 0;
    uint32_t own = 0;
    int place = 0;
    for (int i = 0; line[i] != '\0'; i++) {
        usable |= (uint32_t)(line[i] != 'O') << i;
        own |= (uint32_t)(line[i] == 'X') << i;
        place = line[i] == '*' ? i : place;
    }
    return ttt_pattern_at((TttRules){15, 15, 5, .exact = exact}, usable, own, place);
}

TEST(patterns_have_their_usual_names) {
    assert_int_equal(pattern_of("O.X*XO", false), TTT_PATTERN_DEAD);
    assert_int_equal(pattern_of("...X*...", false), TTT_PATTERN_WIDEST_TWO);
    assert_int_equal(pattern_of("OX*X....", false), TTT_PATTERN_CLOSED_THREE);
    assert_int_equal(pattern_of("..X.*.X..", false), TTT_PATTERN_CLOSED_THREE);
    assert_int_equal(pattern_of("..X*.X..", false), TTT_PATTERN_OPEN_THREE);
    assert_int_equal(pattern_of("..X*X..", false), TTT_PATTERN_WIDE_THREE);
    assert_int_equal(pattern_of("OXX*X..", false), TTT_PATTERN_CLOSED_FOUR);
    assert_int_equal(pattern_of("X.X*X.X", false), TTT_PATTERN_OPEN_FOUR);
}

TEST(the_exact_rule_counts_no_line_that_would_overrun) {
    assert_int_equal(pattern_of("XX*XXX", false), TTT_PATTERN_FIVE);
    assert_int_equal(pattern_of("XX*XXX", true), TTT_PATTERN_DEAD);
    assert_int_equal(pattern_of("X.XX*X..", false), TTT_PATTERN_OPEN_FOUR);
    assert_int_equal(pattern_of("X.XX*X..", true), TTT_PATTERN_CLOSED_FOUR);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threats_are_what_playing_the_cell_would_make),
        cmocka_unit_test(moves_and_undos_leave_what_a_fresh_look_finds),
        cmocka_unit_test(patterns_have_their_usual_names),
        cmocka_unit_test(the_exact_rule_counts_no_line_that_would_overrun),
    };
    return RUN_TESTS(tests);
}
