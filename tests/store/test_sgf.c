/* Reading SGF as other programs write it. */
#include <stdlib.h>
#include <string.h>

#include "scratch.h"

static const TttFileDefaults NO_DEFAULTS = {0};

TEST(quirks_change_nothing) {
    static const char *const files[] = {
        "(;GM[4]SZ[15];B[hh];W[ig])",
        "(;GM[1];B[hh];W[ig])",
        "(;GM[5]RU[1]KM[]SZ[];;B[hh];;;W[ig];)",
        "(;B[hh]SZ[15:15];W[ig])",
        "(;AB[hh];AW[ig]PL[B])",
        "(;AB[hh]AW[];W[ ig ])",
        "(;PL[W]AB[hh];W[ig])",
        "(;SiZe[15];Black[hh];White[ig])",
        "\xEF\xBB\xBF\r\n\r\n( ;\r\nB [hh]\r\n\r\n;W[i\\\r\ng]\r\n)\r\n\x1A",
        "From: Ada (by mail)\n\n(;B[hh];W[ig])\nBye (for now)",
        "(;C[a \\] (;B[aa\\]) \\\\];B[hh]BL[3]ABC[aa]LB[aa:1][bb:2];W[ig])",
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
    const TttFileDefaults defaults = {9, 8, 4, .exact = true};
    assert_true(ttt_rules_equal(parsed("(;)", defaults, NULL).board.rules,
                                (TttRules){9, 8, 4, .exact = true}));
    assert_true(ttt_rules_equal(parsed("(;SZ[7:6])", defaults, NULL).board.rules,
                                (TttRules){7, 6, 4, .exact = true}));
    assert_true(ttt_rules_equal(parsed("(;SZ[7]RU[6 in a row])", defaults, NULL).board.rules,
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
        {"CA[gb2312]PB[李]", "李"},
        {"PB[\x95\x5C]CA[Shift_JIS]", "表"},
        {"CA[windows-1251]PB[\xCE\xEB\xFF]", "Оля"},
        {"CA[no-such-set]PB[Ada]", "Ada"},
        {"CA[UTF-16]PB[Ada]", "Ada"},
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
        {"(;B[aa]\n;W[])", "game, line 2: Move 2 (W[]): This is a pass"},
        {"(;SZ[19];B[tt])", "Move 1 (B[tt]): This is a pass"},
        {"(;W[aa])", "Move 1 (W[aa]): White (O) moves first"},
        {"(;PL[W])", "White (O) moves first"},
        {"(;B[aa];B[bb])", "Move 2 (B[bb]): The same side moves twice"},
        {"(;B[aa]\r\n\r\n;W[aa])", "line 3: Move 2 (W[aa]): The cell A1 is already taken"},
        {"(;SZ[3];B[ad])", "Move 1 (B[ad]): That cell is off the board, which is 3x3"},
        {"(;SZ[26];B[Aa])", "off the board"},
        {"(;B[h8])", "B[h8]: Move 1 is not a point"},
        {"(;B[aa]W[bb])", "Move 2 shares its node"},
        {"(;SZ[3];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb])",
         "Move 6 (W[cb]): The game is already over"},
        {"(;RU[3 in a row];B[aa];W[ac];B[ba];W[bc];B[da];W[ec];B[ca];W[hh])", "already over"},
        {"(;AB[aa][bb])", "line 1: AB[bb]: Setup stones"},
        {"(;AB[aa]AW[bb])", "AW[bb]: Setup stones"},
        {"(;AB[aa:bb])", "Setup stones"},
        {"(;AB[aa];AB[bb])", "Setup stones"},
        {"(;B[aa];AE[aa])", "AE[aa]: Setup stones"},
        {"(;\nSZ[27])", "line 2: The board size 27 is too large"},
        {"(;SZ[99999999999999999999])", "too large"},
        {"(;SZ[9:2])", "9:2 is too small"},
        {"(;SZ[0])", "too small"},
        {"(;SZ[9x9])", "SZ[9x9]: This is not a board size"},
        {"(;SZ[3]RU[4 in a row])", "A line of 4 cannot be played on a board of 3x3"},
        {"(;RU[0 in a row])", "A line of 0 cannot be played"},
        {"(;GM[2])", "another kind of game"},
        {"(;B[aa];W[bb]", "cut short"},
        {"(;B[aa]\n;C[a\n\n\\", "line 2: The file is cut short"},
        {"(;B[aa]\n;W\n;B[cc])", "line 2: “W” is not SGF"},
        {"(;b[aa])", "is not SGF"},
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
        end = stpcpy(end, level < depth ? "(;" : ")");
    }
    return text;
}

TEST(nesting_stops_at_its_limit) {
    char text[4000] = "";
    assert_int_equal(parsed(nest(text, 1000), NO_DEFAULTS, NULL).board.move_count, 0);
    assert_refused(nest(text, 1001), "nested too deep. The limit is 1000.");
    nest(stpcpy(text, "(;B[aa])"), 1001);
    assert_refused(text, "nested too deep");
    memset(text, '(', sizeof text - 1);
    assert_refused(text, "nested too deep");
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
    };
    return RUN_TESTS(tests);
}
