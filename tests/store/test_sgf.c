/* Reading SGF as other programs write it. */
#include <stdlib.h>
#include <string.h>

#include "scratch.h"
#include "ttt/core/position.h"

static const TttPositionContext NO_DEFAULTS = {0};

TEST(quirks_change_nothing) {
    static const char *const files[] = {
        "(;GM[4]SZ[15];B[hh];W[ig])",
        "(;GM[1];B[hh];W[ig])",
        "(;GM[5]RU[Gomoku]KM[]SZ[];;B[hh];;;W[ig];)",
        "(;B[hh]SZ[15:15];W[ig])",
        "(;AB[hh];AW[ig]PL[B])",
        "(;AB[hh]AW[];W[ ig ])",
        "(;PL[W]AB[hh];W[ig])",
        "(;SiZe[15];Black[hh];White[ig])",
        "\xEF\xBB\xBF\r\n\r\n( ;\r\nB [hh]\r\n\r\n;W[i\\\r\ng]\r\n)\r\n\x1A",
        "From: Ada (by mail)\n\n(;B[hh];W[ig])\nBye (for now)",
        "(;C[a \\] (;B[aa\\]) \\\\];B[hh]BL[3]TR[aa]LB[aa:1][bb:2];W[ig])",
        "(;B[hh](;W[ig]))",
    };
    for (int index = 0; index < TTT_COUNT(files); index++) {
        TttText note = {0};
        const TttRecord record = parsed(files[index], NO_DEFAULTS, &note);
        assert_moves(&record, "H8 I7");
        assert_true(ttt_rules_equal(record.board.rules, rules_of(15, 15, 5)));
        assert_string_equal(note.text, "");
        assert_false(record.is_scored);
    }
}

TEST(the_first_main_line_opens_with_a_note) {
    TttText note = {0};
    TttRecord record = parsed("(;B[aa](;W[bb](;B[cc])(;B[]))(;AB[aa][bb]))", NO_DEFAULTS, &note);
    assert_moves(&record, "A1 B2 C3");
    assert_contains(note.text, "variations");
    record = parsed("(;SZ[3];B[aa])\n(;SZ[99];W[bb])(;B[", NO_DEFAULTS, &note);
    assert_moves(&record, "A1");
    assert_contains(note.text, "several games");
}

TEST(options_fill_in_only_what_is_unsaid) {
    const TttPositionContext context = {
        .given = {.width = 9, .height = 8, .line = 4, .exact = true}};
    assert_true(ttt_rules_equal(parsed("(;)", context, NULL).board.rules,
                                (TttRules){.width = 9, .height = 8, .line = 4, .exact = true}));
    assert_true(ttt_rules_equal(parsed("(;SZ[7:6])", context, NULL).board.rules,
                                (TttRules){.width = 7, .height = 6, .line = 4, .exact = true}));
    assert_true(ttt_rules_equal(parsed("(;SZ[7]RU[6 in a row])", context, NULL).board.rules,
                                rules_of(7, 7, 6)));
    assert_true(
        ttt_rules_equal(parsed("(;SZ[3])", NO_DEFAULTS, NULL).board.rules, ttt_rules_classic()));
}

TEST(names_are_decoded_and_made_safe) {
    static const char *const cases[][2] = {
        {"PB[Zo\xEB]", "Zoë"},
        {"PB[Zoë]", "Zoë"},
        {"PB[Zoe\xCC\x88]", "Zoë"},
        {"CA[ISO-8859-1]PB[Zo\xEB]", "Zoë"},
        {"CA[UTF-8]PB[Zo\xEB]", "Zo?"},
        {"CA[gb2312]PB[\xC0\xEE\xC3\xF7]", "李明"},
        {"CA[ISO-8859-1]PB[\xC3\xA9]", "Ã©"},
        {"PB[\x95\x5C]CA[Shift_JIS]", "表"},
        {"CA[windows-1251]PB[\xCE\xEB\xFF]", "Оля"},
        {"CA[no-such-set]PB[Ada]", "Ada"},
        {"PB[ Ada\nK. 9\\]\\\\ ]", "Ada K. 9]\\"},
        {"PB[A\\\nda]", "Ada"},
        {"PB[\x1B[2J%s]", "?[2J%s"},
        {"PB[ ]", "X"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        const TttRecord record =
            parsed(ttt_text("(;%s;B[hh])", cases[index][0]).text, NO_DEFAULTS, NULL);
        assert_string_equal(record.players[TTT_X].name.text, cases[index][1]);
        assert_string_equal(record.players[TTT_O].name.text, "O");
        assert_moves(&record, "H8");
    }
    const TttRecord record = parsed(ttt_text("(;PB[%01000d])", 0).text, NO_DEFAULTS, NULL);
    assert_int_equal(strlen(record.players[TTT_X].name.text), 40 + strlen("…"));
}

TEST(refusals_give_the_place_and_the_cause) {
    static const char *const cases[][2] = {
        {"(;W[aa])", "Move 1 (W[aa]): White (O) moves first"},
        {"(;B[aa];B[bb])", "Move 2 (B[bb]): The same side moves twice"},
        {"(;B[aa]\r\n\r\n;W[aa])", "line 3: Move 2 (W[aa]): The cell A1 is already taken"},
        {"(;SZ[3];B[ad])", "Move 1 (B[ad]): That cell is off the board, which is 3x3"},
        {"(;SZ[26];B[Aa])", "off the board"},
        {"(;B[h8])", "B[h8]: This is not a point"},
        {"(;B[aa]W[bb])", "W[bb]: This move shares its node"},
        {"(;\nSZ[27])", "line 2: The board size 27 is too large"},
        {"(;SZ[99999999999999999999])", "too large"},
        {"(;SZ[9:2])", "9:2 is too small"},
        {"(;SZ[0])", "too small"},
        {"(;SZ[9x9])", "SZ[9x9]: This is not a board size"},
        {"(;SZ[3]RU[4 in a row])", "line 1: "},
        {"(;RU[0 in a row])", "line 1: "},
        {"(;SZ[3]AB[aa:ad])", "AB[aa:ad]: This set-up mark is not on the board"},
        {"(;SZ[3]AB[aa:ca]AW[ac:cc])", "Both X and O"},
        {"(;RU[gravity];B[aa])", "Move 1 (B[aa])"},
        {"(;GM[2])", "another kind of game"},
        {"(;B[aa];W[bb]", "cut short"},
        {"(;B[aa]\n;C[a\n\n\\", "line 2: The file is cut short"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        assert_refused(cases[index][0], cases[index][1]);
    }
}

TEST(tt_is_a_point_on_a_board_that_has_it) {
    const TttRecord record = parsed("(;SZ[20];B[tt])", NO_DEFAULTS, NULL);
    assert_moves(&record, "T20");
}

/** Writes empty nodes, nested `depth` deep, and returns `text`. */
static const char *nest(char *text, int depth) {
    char *end = text;
    for (int level = 0; level < 2 * depth; level++) {
        end += sprintf(end, "%s", level < depth ? "(;" : ")");
    }
    return text;
}

TEST(nesting_stops_at_its_limit) {
    char text[4000] = "";
    assert_int_equal(parsed(nest(text, 1000), NO_DEFAULTS, NULL).board.move_count, 0);
    assert_refused(nest(text, 1001), "nested too deep. The limit is 1000.");
    nest(text + sprintf(text, "(;B[aa])"), 1001);
    assert_refused(text, "nested too deep");
    memset(text, '(', sizeof text - 1);
    assert_refused(text, "nested too deep");
}

TEST(a_record_opens_as_far_as_it_makes_sense) {
    static const char *const cases[][3] = {
        {"(;7Q[g)g];B[hh])", "H8", "7Q[g)g]: This property is unknown"},
        {"(;B[hh];W[PASS])", "H8", "is a pass"},
        {"(;b[aa];B[hh])", "H8", "b[aa]: This property is unknown"},
        {"(;B[hh]\n--- (see below)\n;W[ii])", "H8 I9", "“--- ”, in line 2, is not SGF"},
        {"(;B[hh]C[a [1] b];W[ii])", "H8 I9", "“b]”, in line 1"},
        {"(;B[hh];W[];B[])", "H8", "Move 2 is a pass"},
        {"(;SZ[19];B[hh];W[tt];B[aa])", "H8", "Move 2 is a pass"},
        {"(;SZ[3];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb])", X_WINS, "over after move 5"},
        {"(;B[aa];AE[aa];W[aa])", "A1", "set up anew after move 1"},
        {"(;B[aa](;W[bb])(;W[aa]))", "A1 B2", "cut short in line 1. The cell A1 is already taken"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        TttText note = {0};
        const TttRecord record = parsed(cases[index][0], NO_DEFAULTS, &note);
        assert_moves(&record, cases[index][1]);
        assert_contains(note.text, cases[index][2]);
    }
}

TEST(set_up_marks_start_a_game_with_either_side_to_move) {
    static const char *const cases[][3] = {
        {"AB[aa][ba]AW[cc]", "XX./.../..O o", ""},
        {"AB[aa:ba]PL[B]", "XX./.../... x", ""},
        {"AB[aa]PL[B]", "X../.../... x", ""},
        {"AB[aa];AB[bb];AE[aa]AW[cc]", ".../.X./..O x", ""},
        {"AB[aa]AW[bb];W[cc]", "X../.O./..O x", "C3"},
        {"AB[aa]AW[bb]B[cc]", "X../.O./..X o", "C3"},
        {"AB[aa]AW[bb](;W[cc])(;B[cc])", "X../.O./..O x", "C3"},
        {"PL[W];W[bb]", ".../.O./... x", "B2"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        const TttRecord record =
            parsed(ttt_text("(;SZ[3]%s)", cases[index][0]).text, NO_DEFAULTS, NULL);
        const TttPositionText diagram = ttt_position_diagram(&record.board);
        assert_string_equal(diagram.text, cases[index][1]);
        assert_moves(&record, cases[index][2]);
    }
}

TEST(a_resignation_is_read_and_written) {
    TttRecord record = parsed("(;RE[W+Resign];B[aa])", NO_DEFAULTS, NULL);
    assert_true(ttt_record_status(&record) == TTT_O_WON && record.board.status == TTT_PLAYING);
    assert_sgf_has(&record, NULL, "RE[W+R]");
    record = parsed("(;SZ[3]RE[W+R];B[aa];W[ab];B[ba];W[bb];B[ca])", NO_DEFAULTS, NULL);
    assert_int_equal(ttt_record_status(&record), TTT_X_WON);
}

TEST(the_files_game_wins_over_an_option) {
    const TttPositionContext misere = {.given = {.game = TTT_GAME_MISERE}};
    assert_int_equal(parsed("(;SZ[4])", misere, NULL).board.rules.game, TTT_GAME_MISERE);
    assert_true(ttt_rules_equal(parsed("(;SZ[7]RU[4 IN A ROW])", misere, NULL).board.rules,
                                rules_of(7, 7, 4)));
    assert_int_equal(parsed("(;RU[Renju (RIF)])", misere, NULL).board.rules.game, TTT_GAME_RENJU);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quirks_change_nothing),
        cmocka_unit_test(the_first_main_line_opens_with_a_note),
        cmocka_unit_test(options_fill_in_only_what_is_unsaid),
        cmocka_unit_test(names_are_decoded_and_made_safe),
        cmocka_unit_test(refusals_give_the_place_and_the_cause),
        cmocka_unit_test(tt_is_a_point_on_a_board_that_has_it),
        cmocka_unit_test(nesting_stops_at_its_limit),
        cmocka_unit_test(a_record_opens_as_far_as_it_makes_sense),
        cmocka_unit_test(set_up_marks_start_a_game_with_either_side_to_move),
        cmocka_unit_test(a_resignation_is_read_and_written),
        cmocka_unit_test(the_files_game_wins_over_an_option),
    };
    return RUN_TESTS(tests);
}
