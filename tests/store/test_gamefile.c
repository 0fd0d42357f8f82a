/* Game files on the disk: writing them, reading them back, and the limits. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "scratch.h"
#include "ttt/core/position.h"
#include "ttt/core/random.h"

static const TttFileDefaults NO_DEFAULTS = {0};

/** Returns a game of random moves, finished or not, between players with awkward names. */
static TttRecord random_game(TttRandom *random, TttRules rules) {
    static const char *const names[] = {"Ada", "李明", "अनु", "a]b\\", "(;B[aa])", "CA[gbk]", "%s"};
    TttRecord record = game_of(names[ttt_random_below(random, TTT_COUNT(names))],
                               names[ttt_random_below(random, TTT_COUNT(names))], "");
    ttt_board_init(&record.board, rules);
    const int cells = ttt_rules_cell_count(rules);
    for (int tries = ttt_random_below(random, 8 * cells); tries > 0; tries--) {
        ttt_board_play(&record.board, ttt_random_below(random, cells));
    }
    return record;
}

/** Fails the test unless a game comes back from a file as it went in. */
static void assert_round_trip(const char *path, const TttRecord *record) {
    TttRecord loaded = {0};
    TttText note = {0};
    assert_true(ttt_gamefile_write(path, record, &note));
    assert_true(ttt_gamefile_read(path, NO_DEFAULTS, &loaded, &note));
    assert_string_equal(note.text, "");
    assert_true(ttt_rules_equal(loaded.board.rules, record->board.rules));
    assert_moves(&loaded, ttt_position_format(&record->board).text);
    assert_string_equal(loaded.players[TTT_X].name.text, record->players[TTT_X].name.text);
    assert_string_equal(loaded.players[TTT_O].name.text, record->players[TTT_O].name.text);
}

SCRATCH_TEST(sgf_keeps_any_board_rule_and_names) {
    TttRandom random = {1};
    for (int size = 0; size < 24 * 24; size++) {
        TttRules rules = {3 + size % 24, 3 + size / 24, 0,
                          .exact = ttt_random_below(&random, 2) == 0};
        rules.line = 3 + ttt_random_below(&random, ttt_rules_longest_line(rules) - 2);
        const TttRecord record = random_game(&random, rules);
        assert_round_trip(scratch_file(scratch, "game.sgf").text, &record);
    }
}

SCRATCH_TEST(psq_keeps_five_in_a_row) {
    TttRandom random = {2};
    for (int side = 5; side <= 26; side++) {
        const TttRecord record = random_game(&random, rules_of(side, 31 - side, 5));
        assert_round_trip(scratch_file(scratch, "GAME.PSQ").text, &record);
    }
}

SCRATCH_TEST(both_formats_are_written_to_the_letter) {
    TttRecord record =
        parsed("(;SZ[7:6]PB[Zoë]PW[2,2]DT[2024-02-29];B[ba];W[gf])", NO_DEFAULTS, NULL);
    TttText text = {0};
    assert_true(ttt_gamefile_write(scratch_file(scratch, "a.psq").text, &record, &text));
    text = text_of_file(scratch_file(scratch, "a.psq").text);
    assert_string_equal(text.text,
                        "Piskvorky 7x6, 4:4, 0\r\n2,1,0\r\n7,6,0\r\nZoë\r\n\"2,2\"\r\n-1\r\n");
    record.board.rules.exact = true;
    assert_true(ttt_gamefile_write(scratch_file(scratch, "a.sgf").text, &record, &text));
    text = text_of_file(scratch_file(scratch, "a.sgf").text);
    assert_contains(text.text, "(;FF[4]GM[4]CA[UTF-8]");
    assert_contains(text.text, "SZ[7:6]RU[exactly 5 in a row]\n"
                               "PB[Zoë]PW[2,2]RE[Void]DT[2024-02-29]\n;B[ba];W[gf])\n");
}

SCRATCH_TEST(sgf_gives_the_result) {
    static const char *const cases[][2] = {
        {X_WINS, "RE[B+]"}, {O_WINS, "RE[W+]"}, {A_TIE, "RE[0]"}};
    const TttText path = scratch_file(scratch, "a.sgf");
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        const TttRecord record = game_of("Ada", "Bo", cases[index][0]);
        assert_round_trip(path.text, &record);
        assert_contains(text_of_file(path.text).text, cases[index][1]);
        assert_contains(text_of_file(path.text).text, "SZ[3]");
    }
}

SCRATCH_TEST(a_refused_write_leaves_the_old_file) {
    static const TttRules others[] = {{3, 3, 3, .exact = false},
                                      {15, 15, 6, .exact = false},
                                      {15, 15, 5, .exact = true},
                                      {9, 4, 5, .exact = false}};
    const TttText path = scratch_file(scratch, "a.psq");
    assert_int_equal(ttt_system_replace_file(path.text, "old", 3), 0);
    TttRecord record = game_of("Ada", "Bo", "");
    TttText why = {0};
    for (int index = 0; index < TTT_COUNT(others); index++) {
        ttt_board_init(&record.board, others[index]);
        assert_false(ttt_gamefile_write(path.text, &record, &why));
        assert_contains(why.text, "would change the rules");
    }
    assert_false(ttt_gamefile_write(scratch_file(scratch, "a.txt").text, &record, &why));
    assert_contains(why.text, ".sgf or .psq");
    assert_false(ttt_gamefile_write(scratch_file(scratch, "no/a.sgf").text, &record, &why));
    assert_contains(why.text, "no/a.sgf: No such file");
    assert_contains(text_of_file(path.text).text, "old");
    const TttText names = scratch_names(scratch, "");
    assert_string_equal(names.text, "a.psq ");
}

SCRATCH_TEST(what_is_no_game_file_is_refused) {
    TttRecord record = {0};
    TttText note = {0};
    assert_false(
        ttt_gamefile_read(scratch_file(scratch, "\x1B.sgf").text, NO_DEFAULTS, &record, &note));
    assert_contains(note.text, "?.sgf: No such file");
    assert_false(ttt_gamefile_read(scratch->folder.text, NO_DEFAULTS, &record, &note));
    assert_contains(note.text, "Is a directory");
    assert_refused("", "game: The file is empty.");
    assert_refused("\xEF\xBB\xBF\r\n", "empty");
    assert_refused("Dear Ada (and Bo),\n", "not a game file");
}

TEST(utf16_is_read_by_its_mark) {
    static const char bytes[] = "\xFF\xFE(\0;\0P\0B\0[\0\x4E\x67]\0B\0[\0b\0b\0]\0)\0";
    TttRecord record = {0};
    TttText note = {0};
    assert_true(ttt_gamefile_parse("game", bytes, sizeof bytes - 1, NO_DEFAULTS, &record, &note));
    assert_string_equal(record.players[TTT_X].name.text, "李");
    assert_moves(&record, "B2");
}

SCRATCH_TEST(size_stops_at_its_limit) {
    const size_t limit = (size_t)16 << 20U;
    char *bytes = test_calloc(limit + 1, 1);
    strcpy(bytes, "(;B[aa])");
    const TttText path = scratch_file(scratch, "large.sgf");
    TttRecord record = {0};
    TttText note = {0};
    assert_int_equal(ttt_system_replace_file(path.text, bytes, limit), 0);
    assert_true(ttt_gamefile_read(path.text, NO_DEFAULTS, &record, &note));
    assert_int_equal(ttt_system_replace_file(path.text, bytes, limit + 1), 0);
    assert_false(ttt_gamefile_read(path.text, NO_DEFAULTS, &record, &note));
    assert_contains(note.text, "too large. The limit is 16 MiB.");
    test_free(bytes);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(sgf_keeps_any_board_rule_and_names),
        WITH_SCRATCH(psq_keeps_five_in_a_row),
        WITH_SCRATCH(both_formats_are_written_to_the_letter),
        WITH_SCRATCH(sgf_gives_the_result),
        WITH_SCRATCH(a_refused_write_leaves_the_old_file),
        WITH_SCRATCH(what_is_no_game_file_is_refused),
        cmocka_unit_test(utf16_is_read_by_its_mark),
        WITH_SCRATCH(size_stops_at_its_limit),
    };
    return RUN_TESTS(tests);
}
