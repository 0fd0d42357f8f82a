/* Reading Piskvork's records as other programs write them. */
#include "scratch.h"

static const TttPositionContext SIZE_15 = {.given = {.width = 15, .height = 15}};

TEST(quirks_change_nothing) {
    static const char *const files[] = {
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n15,1,250\r\nA.zip\r\nB.zip\r\n-1\r\n1,Group\r\n",
        "\xEF\xBB\xBF\n\nPiskvorky 15x15, 11:11, 0\n\n8,8,0\n \n15,1,0\n\n",
        "PISKVORKY 15X15\r8,8\r15,1",
        " 8 , 8 , 12 \n15,1,\n0\n",
        "8,8\n15,1\n1,Group\n",
    };
    for (int index = 0; index < TTT_COUNT(files); index++) {
        TttText note = {0};
        const TttRecord record = parsed(files[index], SIZE_15, &note);
        assert_moves(&record, "H8 O1");
        assert_true(ttt_rules_equal(record.board.rules, rules_of(15, 15, 5)));
        assert_string_equal(note.text, "");
    }
}

TEST(the_header_wins_over_an_option) {
    const TttRecord record = parsed("Piskvorky 20x10, 1:1, 0\n20,10,0\n", SIZE_15, NULL);
    assert_true(ttt_rules_equal(record.board.rules, rules_of(20, 10, 5)));
    assert_moves(&record, "T10");
}

TEST(names_follow_the_moves) {
    TttRecord record = parsed("8,8\nOne2.ZIP\nZo\xEB\n-1\n", SIZE_15, NULL);
    assert_string_equal(record.players[TTT_X].name.text, "One2");
    assert_string_equal(record.players[TTT_O].name.text, "Zoë");
    record = parsed("8,8\n-1\n1,Group\n", SIZE_15, NULL);
    assert_string_equal(record.players[TTT_X].name.text, "X");
    assert_string_equal(record.players[TTT_O].name.text, "O");
}

TEST(moves_that_are_left_out_get_a_note) {
    TttText note = {0};
    TttRecord record = parsed("8,8\n9;9\n7,7\n", SIZE_15, &note);
    assert_moves(&record, "H8");
    assert_contains(note.text, "Line 2 is not a move");
    record = parsed("Piskvorky 9x9\n8,8\n-1\nPiskvorky 9x9\n1,1\n", SIZE_15, &note);
    assert_moves(&record, "H8");
    assert_contains(note.text, "several games");
}

TEST(a_longer_run_needs_the_exact_rule) {
    static const char game[] = "Piskvorky 9x9\n1,1\n1,3\n2,1\n2,3\n3,1\n3,3\n5,1\n5,3\n6,1\n6,3\n"
                               "4,1\n9,9\n";
    TttText note = {0};
    assert_int_equal(parsed(game, SIZE_15, &note).board.move_count, 11);
    assert_contains(note.text,
                    "over after move 11, so the moves after it were left out. If a longer run");
    assert_int_equal(
        parsed(game, (TttPositionContext){.given = {.exact = true}}, NULL).board.status,
        TTT_PLAYING);
}

TEST(refusals_give_the_place_and_the_cause) {
    assert_refused("8,8\n9,9\n", "Give it with --size");
    assert_refused("Piskvorky\n8,8\n", "line 1: The header gives no board size");
    assert_refused("Piskvorky 40x40, 1:1, 0\n", "line 1: The board size 40x40 is too large");
    assert_refused("Piskvorky 9x9\n\n0,1,0\n",
                   "line 3: Move 1 (0,1,0): That cell is off the board");
    assert_refused("Piskvorky 9x9\n-1,-1\n", "off the board");
    assert_refused("Piskvorky 9x9\n4294967297,1\n", "off the board");
    assert_refused("Piskvorky 9x9\n1,1\n1,1\n",
                   "line 3: Move 2 (1,1): The cell A1 is already taken");
}

TEST(people_and_the_computer_keep_their_seats) {
    TttRecord record = parsed("Piskvorky 9x9, 0:0, 0\n1,1,0\nhomo-1\nHOMO-Bo\n0\n", SIZE_15, NULL);
    assert_string_equal(record.players[TTT_X].name.text, "X");
    assert_string_equal(record.players[TTT_O].name.text, "Bo");
    record = parsed("Piskvorky 9x9, 2:0, 1\n1,1,0\npbrain-tictactoe.exe\nhomo-Bo\n", SIZE_15, NULL);
    assert_string_equal(record.players[TTT_X].name.text, "Bo");
    assert_true(ttt_player_has_level(&record.players[TTT_O]) &&
                record.players[TTT_O].level == TTT_MEDIUM);
}

TEST(a_file_of_the_first_version_opens_with_its_computer) {
    const TttRecord record =
        parsed("Piskvorky 5x5, 3:3, 0\r\n1,1,0\r\nAda\r\nComputer\r\n-1\r\n", SIZE_15, NULL);
    assert_string_equal(record.players[TTT_X].name.text, "Ada");
    assert_false(ttt_player_has_level(&record.players[TTT_X]));
    assert_true(ttt_player_has_level(&record.players[TTT_O]) &&
                record.players[TTT_O].level == TTT_BEST);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quirks_change_nothing),
        cmocka_unit_test(the_header_wins_over_an_option),
        cmocka_unit_test(names_follow_the_moves),
        cmocka_unit_test(moves_that_are_left_out_get_a_note),
        cmocka_unit_test(a_longer_run_needs_the_exact_rule),
        cmocka_unit_test(refusals_give_the_place_and_the_cause),
        cmocka_unit_test(people_and_the_computer_keep_their_seats),
        cmocka_unit_test(a_file_of_the_first_version_opens_with_its_computer),
    };
    return RUN_TESTS(tests);
}
