/* Game files on the disk: writing them, reading them back, and the limits. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "scratch.h"
#include "ttt/core/game.h"
#include "ttt/core/random.h"
#include "ttt/core/setup.h"

static const TttPositionContext NO_DEFAULTS = {0};

/** Returns a game of random moves, finished or not, between players with awkward names. */
static TttRecord random_game(TttRandom *random, TttRules rules) {
    static const char *const names[] = {"Ada",     "李明", "अनु",       "a]b\\",  "(;B[aa])",
                                        "CA[gbk]", "%s",   "Computer", "expert", "easy"};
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
    assert_true(ttt_gamefile_write(path, record, NULL, &note));
    assert_true(ttt_gamefile_read(path, NO_DEFAULTS, &loaded, NULL, &note));
    assert_string_equal(note.text, "");
    assert_same_game(&loaded, record);
}

/** Does the same for SGF, without waiting for the disk. */
static void assert_sgf_keeps(const TttRecord *record) {
    TttText note = {0};
    char *sgf = ttt_gamefile_format(record, NULL);
    const TttRecord loaded = parsed(sgf, NO_DEFAULTS, &note);
    free(sgf);
    assert_string_equal(note.text, "");
    assert_same_game(&loaded, record);
}

TEST(sgf_keeps_any_board_rule_and_names) {
    TttRandom random = {1};
    for (int size = 0; size < 24 * 24; size++) {
        TttRules rules = {3 + size % 24, 3 + size / 24, 0,
                          .exact = ttt_random_below(&random, 2) == 0};
        rules.line = 3 + ttt_random_below(&random, ttt_rules_longest_line(rules) - 2);
        const TttRecord record = random_game(&random, rules);
        assert_sgf_keeps(&record);
    }
}

SCRATCH_TEST(psq_keeps_five_in_a_row) {
    TttRandom random = {2};
    for (int side = 5; side <= 26; side += 3) {
        const TttRecord record = random_game(&random, rules_of(side, 31 - side, 5));
        assert_round_trip(scratch_file(scratch, "GAME.PSQ").text, &record);
    }
}

SCRATCH_TEST(both_formats_are_written_to_the_letter) {
    TttRecord record =
        parsed("(;SZ[7:6]PB[Zoë]PW[2,2]DT[2024-02-29];B[ba];W[gf])", NO_DEFAULTS, NULL);
    TttText text = {0};
    assert_true(ttt_gamefile_write(scratch_file(scratch, "a.psq").text, &record, NULL, &text));
    text = text_of_file(scratch_file(scratch, "a.psq").text);
    assert_string_equal(
        text.text, "Piskvorky 7x6, 0:0, 0\r\n2,1,0\r\n7,6,0\r\nhomo-Zoë\r\nhomo-2,2\r\n-1\r\n");
    record.board.rules.exact = true;
    assert_true(ttt_gamefile_write(scratch_file(scratch, "a.sgf").text, &record, NULL, &text));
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
                                      {15, 15, 4, .exact = true},
                                      {9, 4, 5, .exact = false}};
    const TttText path = scratch_file(scratch, "a.psq");
    assert_int_equal(ttt_system_replace_file(path.text, "old", 3), 0);
    TttRecord record = game_of("Ada", "Bo", "");
    TttText why = {0};
    for (int index = 0; index < TTT_COUNT(others); index++) {
        ttt_board_init(&record.board, others[index]);
        assert_false(ttt_gamefile_write(path.text, &record, NULL, &why));
        assert_contains(why.text, "would change the rules");
    }
    assert_false(ttt_gamefile_write(scratch_file(scratch, "a.txt").text, &record, NULL, &why));
    assert_contains(why.text, ".sgf or .psq");
    assert_false(ttt_gamefile_write(scratch_file(scratch, "no/a.sgf").text, &record, NULL, &why));
    assert_contains(why.text, "no/a.sgf: No such file");
    assert_contains(text_of_file(path.text).text, "old");
    const TttText names = scratch_names(scratch, "");
    assert_string_equal(names.text, "a.psq ");
}

SCRATCH_TEST(what_is_no_game_file_is_refused) {
    TttRecord record = {0};
    TttText note = {0};
    assert_false(ttt_gamefile_read(scratch_file(scratch, "\x1B.sgf").text, NO_DEFAULTS, &record,
                                   NULL, &note));
    assert_contains(note.text, "?.sgf: ");
    assert_false(ttt_gamefile_read(scratch->folder.text, NO_DEFAULTS, &record, NULL, &note));
    assert_contains(note.text, "Cannot read");
    assert_refused("", "game: The file is empty.");
    assert_refused("\xEF\xBB\xBF\r\n", "empty");
    assert_refused("Dear Ada (and Bo),\n", "neither SGF nor .psq");
}

TEST(utf16_is_read_by_its_mark) {
    static const char bytes[] = "\xFF\xFE(\0;\0P\0B\0[\0\x4E\x67]\0B\0[\0b\0b\0]\0)\0";
    TttRecord record = {0};
    TttText note = {0};
    assert_true(
        ttt_gamefile_parse("game", bytes, sizeof bytes - 1, NO_DEFAULTS, &record, NULL, &note));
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
    assert_true(ttt_gamefile_read(path.text, NO_DEFAULTS, &record, NULL, &note));
    assert_int_equal(ttt_system_replace_file(path.text, bytes, limit + 1), 0);
    assert_false(ttt_gamefile_read(path.text, NO_DEFAULTS, &record, NULL, &note));
    assert_contains(note.text, "too large. The limit is 16 MiB.");
    test_free(bytes);
}

/** Fails the test unless a game comes back whole from SGF, the clipboard and the database. */
static void assert_kept(const Scratch *scratch, TttRecord record) {
    assert_sgf_keeps(&record);
    TttRecord loaded = {0};
    TttText note = {0};
    char *copy = ttt_gamefile_copy(&record);
    const TttPositionContext elsewhere = {.on_screen = ttt_game_rules(TTT_GAME_GRAVITY)};
    assert_true(ttt_gamefile_parse(NULL, copy, strlen(copy), elsewhere, &loaded, NULL, &note));
    free(copy);
    memcpy(loaded.players, record.players, sizeof record.players);
    assert_same_game(&loaded, &record);
    assert_true(ttt_store_save(scratch->store, &record));
    if (record.id != 0) {
        assert_int_equal(ttt_store_list_games(scratch->store, TTT_ALL_GAMES, "", 0, &loaded, 1), 1);
        assert_same_game(&loaded, &record);
    }
}

SCRATCH_TEST(every_game_is_kept_with_its_set_up_resignation_and_puzzle) {
    TttRandom random = {3};
    for (int round = 0; round < 8 * TTT_GAME_COUNT; round++) {
        TttRecord record =
            random_game(&random, ttt_game_rules((TttGameKind)(round % TTT_GAME_COUNT)));
        TttBoard *board = &record.board;
        assert_kept(scratch, record);
        ttt_board_rewind(board, ttt_random_below(&random, board->move_count + 1) / 2);
        TttText why = {0};
        assert_true(ttt_setup_board(board, board->rules, board->cells,
                                    (TttMark)ttt_random_below(&random, 2), &why));
        record.puzzle_length = 2;
        assert_kept(scratch, record);
        record.puzzle_length = 0;
        ttt_board_play(board, ttt_board_legal_moves(board).cells[0]);
        if (board->status == TTT_PLAYING) {
            record.declared = ttt_ending_lost_by(board->turn, TTT_CAUSE_RESIGNATION);
        }
        assert_kept(scratch, record);
    }
}

SCRATCH_TEST(swap2_is_kept_at_every_step) {
    TttRecord record = game_of("Ada", "best", "");
    const TttRules rules = {15, 15, 5, true, TTT_GAME_CLASSIC, TTT_OPENING_SWAP2};
    record.board = board_after(rules, "H8 I9");
    assert_kept(scratch, record);
    record.board = board_after(rules, "H8 I9 J8");
    for (TttSwap2Choice choice = TTT_SWAP2_UNDECIDED; choice <= TTT_SWAP2_ADD_TWO; choice++) {
        record.swap2.after_three = choice;
        assert_kept(scratch, record);
    }
    record.board = board_after(rules, "H8 I9 J8 A1 B5");
    for (TttSwap2Choice choice = TTT_SWAP2_UNDECIDED; choice <= TTT_SWAP2_TAKE_O; choice++) {
        record.swap2.after_five = choice;
        assert_kept(scratch, record);
    }
    assert_sgf_has(&record, NULL, "RU[exactly 5 in a row, swap2]TTSWAP[+O]");
}

SCRATCH_TEST(renju_goes_to_psq_even_if_a_forbidden_move_decided_it) {
    TttText note = {0};
    TttRecord record =
        parsed("(;RU[RENJU];B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic]"
               ";B[da];W[hh])",
               NO_DEFAULTS, &note);
    assert_true(record.board.status == TTT_O_WON && record.board.move_count == 11);
    assert_contains(note.text, "Move 11 is forbidden");
    assert_kept(scratch, record);
    assert_sgf_has(&record, NULL, "RU[Renju]");
    const TttText path = scratch_file(scratch, "a.psq");
    assert_true(ttt_gamefile_write(path.text, &record, NULL, &note));
    assert_contains(text_of_file(path.text).text, "-1\r\n2,Renju\r\n");
    assert_true(parsed(text_of_file(path.text).text, NO_DEFAULTS, NULL).board.is_forfeit);
}

SCRATCH_TEST(psq_refuses_what_it_would_lose) {
    static const char *const cases[][2] = {
        {"(;SZ[15]RU[misere, 5 in a row])", "cannot say “Mis"},
        {"(;RU[caro];B[aa])", "cannot say “caro”"},
        {"(;AB[aa][bb])", "set-up marks"},
        {"(;RU[5 in a row, swap2];B[aa])", "Swap2"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        TttText why = {0};
        const TttRecord record = parsed(cases[index][0], NO_DEFAULTS, NULL);
        assert_false(ttt_gamefile_write(scratch_file(scratch, "a.psq").text, &record, NULL, &why));
        assert_contains(why.text, cases[index][1]);
    }
}

SCRATCH_TEST(a_foreign_rule_is_named_and_kept) {
    static const char *const rules[] = {"caro", "Renju", "2", "5 in a row, pro"};
    for (int index = 0; index < TTT_COUNT(rules); index++) {
        TttText note = {0};
        TttRecord record = parsed(ttt_text("(;SZ[19]RU[%s];B[aa])", rules[index]).text,
                                  (TttPositionContext){.given = {.line = 4 + index % 2}}, &note);
        assert_contains(note.text, ttt_text("“%s”", rules[index]).text);
        assert_true(ttt_store_save(scratch->store, &record));
        TttRecord loaded = {0};
        assert_true(latest_unfinished(scratch->store, &loaded));
        char *sgf = ttt_gamefile_format(&loaded, NULL);
        assert_contains(sgf, ttt_text("RU[%s]", rules[index]).text);
        loaded = parsed(sgf, NO_DEFAULTS, NULL);
        free(sgf);
        assert_same_game(&loaded, &record);
    }
}

TEST(other_formats_are_not_mistaken) {
    assert_refused("\xFFRenLib\xFF\x03(;B[aa])", "RenLib");
    assert_refused("0,0, 1,0, 1,3\n0,0, 1,1, -1,3\n", "Piskvork's openings");
    assert_refused("2,1\n1,2, 3,4\n", "Piskvork's openings");
    assert_refused("1,2, 3,4", "Piskvork's openings");
    static const char archive[] = "PK\3\4\0\0game.sgf(;B[aa])";
    TttRecord record = {0};
    TttText note = {0};
    assert_false(
        ttt_gamefile_parse("game", archive, sizeof archive, NO_DEFAULTS, &record, NULL, &note));
    assert_contains(note.text, "not text");
}

TEST(numbered_cells_are_no_psq) {
    static const char *const lists[][2] = {
        {"5,1", "B2 A1"}, {"5,1,9", "B2 A1 C3"}, {"5,1,9,3", "B2 A1 C3 C1"}};
    for (int index = 0; index < TTT_COUNT(lists); index++) {
        const TttRecord record = parsed(lists[index][0], NO_DEFAULTS, NULL);
        assert_moves(&record, lists[index][1]);
    }
    const TttRecord record =
        parsed("5,1\n", (TttPositionContext){.given = {.width = 15, .height = 15}}, NULL);
    assert_moves(&record, "E1");
}

TEST(pasted_text_is_utf8_whatever_it_claims) {
    static const char text[] = "(;CA[gb2312]PB[李明];B[aa])";
    TttRecord record = {0};
    TttText note = {0};
    assert_true(ttt_gamefile_parse(NULL, text, strlen(text), NO_DEFAULTS, &record, NULL, &note));
    assert_string_equal(record.players[TTT_X].name.text, "李明");
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sgf_keeps_any_board_rule_and_names),
        WITH_SCRATCH(psq_keeps_five_in_a_row),
        WITH_SCRATCH(both_formats_are_written_to_the_letter),
        WITH_SCRATCH(sgf_gives_the_result),
        WITH_SCRATCH(a_refused_write_leaves_the_old_file),
        WITH_SCRATCH(what_is_no_game_file_is_refused),
        cmocka_unit_test(utf16_is_read_by_its_mark),
        WITH_SCRATCH(size_stops_at_its_limit),
        WITH_SCRATCH(every_game_is_kept_with_its_set_up_resignation_and_puzzle),
        WITH_SCRATCH(swap2_is_kept_at_every_step),
        WITH_SCRATCH(renju_goes_to_psq_even_if_a_forbidden_move_decided_it),
        WITH_SCRATCH(psq_refuses_what_it_would_lose),
        WITH_SCRATCH(a_foreign_rule_is_named_and_kept),
        cmocka_unit_test(other_formats_are_not_mistaken),
        cmocka_unit_test(numbered_cells_are_no_psq),
        cmocka_unit_test(pasted_text_is_utf8_whatever_it_claims),
    };
    return RUN_TESTS(tests);
}
