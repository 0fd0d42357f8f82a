/* Hints in the classic game: their ideas, and their agreement with the values. */
#include "claims.h"

#include <string.h>

#include "ttt/coach/nudge.h"
#include "ttt/core/cell.h"
#include "ttt/core/game.h"
#include "ttt/core/random.h"
#include "ttt/core/setup.h"

static const TttLimits QUICK = {.nodes = 400, .seed = 7};
static const TttLimits THOROUGH = {.nodes = 10000000, .seed = 7};
enum { MEMORY = 4 << 20 };

/** Returns the idea that the board alone gives a move, or TTT_IDEA_JUDGEMENT if there is none. */
static TttIdea plain_idea(const TttBoard *board, int cell) {
    if (oracle_wins_at(board, cell, board->turn)) {
        return TTT_IDEA_WIN;
    }
    if (oracle_wins_at(board, cell, ttt_mark_other(board->turn))) {
        return TTT_IDEA_BLOCK;
    }
    const TttBoard next = oracle_with(board, cell, board->turn);
    return oracle_threat_count(&next, board->turn) >= 2 ? TTT_IDEA_FORK : TTT_IDEA_JUDGEMENT;
}

/** Returns the idea of a move in a position that the oracle can solve. */
static TttIdea solved_idea(const TttBoard *board, int best) {
    if (plain_idea(board, best) != TTT_IDEA_JUDGEMENT) {
        return plain_idea(board, best);
    }
    const TttValue value = oracle_move_value(board, best);
    if (value != TTT_DRAW) {
        return value == TTT_WIN ? TTT_IDEA_FORCED_WIN : TTT_IDEA_RESISTS;
    }
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (cell != best && board->cells[cell] == TTT_EMPTY &&
            oracle_move_value(board, cell) != TTT_LOSS) {
            return TTT_IDEA_HOLDS_DRAW;
        }
    }
    return ttt_board_free_count(board) > 1 ? TTT_IDEA_ONLY_MOVE : TTT_IDEA_HOLDS_DRAW;
}

/** Checks both ways of finding a hint in a position that the oracle can solve. */
static void check_solved(void *engine, const TttBoard *board) {
    TttHint hint = {0};
    TttMoveValues values = {0};
    ttt_coach_hint((TttCoach){.engine = engine}, board, &THOROUGH, ADA_AND_BO, NULL, &hint);
    assert_int_equal(hint.idea, solved_idea(board, hint.cell));
    assert_reason_is_true(board, hint.cell, &hint.reason);
    ttt_coach_hint((TttCoach){.engine = engine}, board, &THOROUGH, ADA_AND_BO, &values, &hint);
    assert_int_equal(hint.idea, solved_idea(board, hint.cell));
    assert_int_equal(values.of[hint.cell].value, hint.judgement.verdict.value);
}

/** Returns the hint after some moves. */
static TttHint hint_after(TttRules rules, const char *moves, TttLimits limits) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    const TttBoard board = board_after(rules, moves);
    TttHint hint = {0};
    ttt_coach_hint((TttCoach){.engine = engine}, &board, &limits, ADA_AND_BO, NULL, &hint);
    ttt_engine_destroy(engine);
    return hint;
}

TEST(every_classic_hint_is_true) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    assert_int_equal(visit_classic_positions(check_solved, engine), 4520);
    ttt_engine_destroy(engine);
}

TEST(hints_in_larger_endings_are_true) {
    const TttRules boards[] = {{4, 3, 3, .exact = false}, {4, 3, 3, .exact = true},
                               {4, 4, 4, .exact = false}, {5, 4, 4, .exact = true},
                               {5, 5, 4, .exact = false}, {3, 5, 4, .exact = false}};
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttRandom random = {1};
    int checked = 0;
    for (int round = 0; round < 600; round++) {
        const TttRules rules = boards[round / 100];
        const int moves = ttt_rules_cell_count(rules) - 4 - ttt_random_below(&random, 5);
        const TttBoard board = random_position(rules, moves, &random);
        if (ttt_board_free_count(&board) <= 8) {
            check_solved(engine, &board);
            checked++;
        }
    }
    assert_true(checked > 500);
    ttt_engine_destroy(engine);
}

TEST(hints_on_large_boards_say_only_what_is_known) {
    static const TttIdea by_value[] = {[TTT_UNKNOWN] = TTT_IDEA_JUDGEMENT,
                                       [TTT_WIN] = TTT_IDEA_FORCED_WIN,
                                       [TTT_DRAW] = TTT_IDEA_HOLDS_DRAW,
                                       [TTT_LOSS] = TTT_IDEA_RESISTS};
    const TttRules boards[] = {{6, 6, 4, .exact = false},   {7, 6, 4, .exact = true},
                               {9, 9, 5, .exact = false},   {15, 15, 5, .exact = true},
                               {26, 26, 6, .exact = false}, {12, 3, 5, .exact = false}};
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttRandom random = {2};
    for (int round = 0; round < 480; round++) {
        const TttRules rules = boards[round / 80];
        const int moves = ttt_random_below(&random, rules.line * rules.line + 4);
        const TttBoard board = random_position(rules, moves, &random);
        TttHint hint = {0};
        ttt_coach_hint((TttCoach){.engine = engine}, &board, &QUICK, ADA_AND_BO, NULL, &hint);
        assert_reason_is_true(&board, hint.cell, &hint.reason);
        const TttValue value = hint.judgement.verdict.value;
        const TttIdea plain = plain_idea(&board, hint.cell);
        if (plain == TTT_IDEA_JUDGEMENT && hint.idea == TTT_IDEA_ONLY_MOVE) {
            assert_true(value == TTT_UNKNOWN || value == TTT_DRAW);
        } else {
            assert_int_equal(hint.idea, plain == TTT_IDEA_JUDGEMENT ? by_value[value] : plain);
        }
    }
    ttt_engine_destroy(engine);
}

TEST(a_hint_names_the_cells_and_lights_their_lines) {
    const TttHint hint = hint_after(ttt_rules_classic(), "A1 B2 C3 C1", THOROUGH);
    assert_string_equal(hint.reason.sentence.text,
                        "A3 blocks Bo's diagonal and makes two threats, A2 and B3. "
                        "Bo can stop only one.");
    assert_int_equal(hint.reason.line_count, 3);
    assert_int_equal(hint.reason.lines[0].owner, TTT_O);
    assert_int_equal(hint.reason.lines[0].line.direction, TTT_RISING);
    assert_int_equal(hint.reason.lines[1].line.direction, TTT_DOWN);
    assert_int_equal(hint.reason.lines[2].line.direction, TTT_ACROSS);
    assert_string_equal(ttt_idea_tag(hint.idea), "block");
}

TEST(a_hint_is_at_full_strength_whatever_the_level) {
    for (uint64_t seed = 0; seed < 30; seed++) {
        const TttHint hint =
            hint_after(ttt_rules_classic(), "A1", (TttLimits){.level = TTT_EASY, .seed = seed});
        assert_string_equal(ttt_cell_name(ttt_rules_classic(), hint.cell).text, "B2");
        assert_string_equal(ttt_idea_tag(hint.idea), "only_move");
    }
}

TEST(an_unproven_hint_says_that_it_is_a_guess) {
    const TttHint hint = hint_after(rules_of(15, 15, 5), "H8 H9", QUICK);
    assert_int_equal(hint.idea, TTT_IDEA_JUDGEMENT);
    assert_contains(hint.reason.sentence.text, "guess");
}

TEST(values_and_hint_agree_however_short_the_search) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttRandom random = {3};
    for (int round = 0; round < 200; round++) {
        const TttBoard board = random_position(rules_of(6, 5, 4), 4 + round % 16, &random);
        const TttLimits limits = {.nodes = 1U << (round % 13)};
        TttMoveValues values = {0};
        TttHint hint = {0};
        ttt_coach_hint((TttCoach){.engine = engine}, &board, &limits, ADA_AND_BO, &values, &hint);
        const TttValue value = hint.judgement.verdict.value;
        bool has_win = false;
        bool all_lose = true;
        for (int cell = 0; cell < 30; cell++) {
            const TttValue shown = values.is_rated[cell] ? values.of[cell].value : TTT_UNKNOWN;
            has_win = has_win || shown == TTT_WIN;
            all_lose = all_lose && (board.cells[cell] != TTT_EMPTY || shown == TTT_LOSS);
        }
        assert_int_equal(value == TTT_WIN, has_win);
        assert_int_equal(value == TTT_LOSS, all_lose);
        assert_int_equal(value == TTT_LOSS, values.of[hint.cell].value == TTT_LOSS);
    }
    ttt_engine_destroy(engine);
}

TEST(a_block_in_ultimate_is_not_said_to_be_forced) {
    // O could win at I1, but only after a move that sends O to its board.
    TttBoard board = {0};
    TttText why = {0};
    uint8_t cells[TTT_MAX_CELLS] = {0};
    for (int cell = 0; cell < 81; cell++) {
        cells[cell] = cell < 8 ? TTT_O : TTT_EMPTY;
    }
    assert_true(ttt_setup_board(&board, game_on(TTT_GAME_ULTIMATE, 9, 9, 3), cells, TTT_X, &why));
    TttHint hint = {0};
    ttt_hint_explain(&board, &(TttJudgement){.best = 8}, ADA_AND_BO, &hint);
    assert_contains(hint.reason.sentence.text, "I1 blocks Bo's line");
    assert_null(strstr(hint.reason.sentence.text, "Otherwise"));
}

/** Tells whether a cell lies in an area. */
static bool is_in_area(TttRules rules, TttCellRange area, int cell) {
    const int column = cell % rules.width;
    return column >= area.first % rules.width && column <= area.last % rules.width &&
           cell >= area.first && cell <= area.last;
}

TEST(the_place_to_look_holds_the_move_and_others_but_never_most_of_a_large_board) {
    TttRandom random = {5};
    for (int round = 0; round < 10 * TTT_GAME_COUNT; round++) {
        TttBoard board = board_after(ttt_game_rules((TttGameKind)(round % TTT_GAME_COUNT)), "");
        while (board.status == TTT_PLAYING && board.move_count < 40) {
            const TttCellList legal = ttt_board_legal_moves(&board);
            const int move = legal.cells[ttt_random_below(&random, legal.count)];
            const TttCellRange area = ttt_nudge_area(&board, move);
            int inside = 0;
            for (int index = 0; index < legal.count; index++) {
                inside += is_in_area(board.rules, area, legal.cells[index]);
            }
            assert_true(is_in_area(board.rules, area, move));
            assert_in_range(inside, legal.count > 4 ? 2 : 1, 16);
            assert_true(inside < legal.count || inside == 1);
            ttt_board_play(&board, move);
        }
    }
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_place_to_look_holds_the_move_and_others_but_never_most_of_a_large_board),
        cmocka_unit_test(every_classic_hint_is_true),
        cmocka_unit_test(hints_in_larger_endings_are_true),
        cmocka_unit_test(hints_on_large_boards_say_only_what_is_known),
        cmocka_unit_test(a_hint_names_the_cells_and_lights_their_lines),
        cmocka_unit_test(a_hint_is_at_full_strength_whatever_the_level),
        cmocka_unit_test(an_unproven_hint_says_that_it_is_a_guess),
        cmocka_unit_test(values_and_hint_agree_however_short_the_search),
        cmocka_unit_test(a_block_in_ultimate_is_not_said_to_be_forced),
    };
    return RUN_TESTS(tests);
}
