#include "support.h"

#include <string.h>

#include "ttt/core/cell.h"
#include "ttt/core/name.h"
#include "ttt/core/position.h"
#include "ttt/core/reader.h"
#include "ttt/core/rule_text.h"

TEST(every_spelling_of_a_cell_means_the_same) {
    const char *spellings[] = {"b2", "B2", " b 2 ", "b,2", "b , 2", "2b", "2,B", "5", "05\r"};
    const TttBoard board = board_after(ttt_rules_classic(), "");
    for (int index = 0; index < TTT_COUNT(spellings); index++) {
        int cell = 0;
        assert_int_equal(ttt_cell_parse(&board, spellings[index], &cell), TTT_CELL_OK);
        assert_string_equal(ttt_cell_name(board.rules, cell).text, "B2");
    }
}

TEST(every_cell_of_the_largest_board_reads_back) {
    const TttBoard board = board_after(rules_of(26, 26, 5), "");
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++) {
        int read = 0;
        ttt_cell_parse(&board, ttt_cell_name(board.rules, cell).text, &read);
        assert_int_equal(read, cell);
    }
    assert_string_equal(ttt_cell_name(board.rules, 8).text, "I1");
}

TEST(a_bad_cell_is_refused_for_its_own_reason) {
    const char *cases[][2] = {{" ", "empty"},          {"x", "not a cell"},
                              {"1.5", "not a cell"},   {"b2x", "not a cell"},
                              {"5,", "not a cell"},    {"2 2", "not a cell"},
                              {"-", "not a cell"},     {"\x1B[2J", "“?[2J”"},
                              {"0", "off the board"},  {"-1", "off the board"},
                              {"10", "A1 to C3"},      {"D7", "off the board"},
                              {"A0", "off the board"}, {"4294967301", "off the board"},
                              {"1", "A1 is taken"}};
    const TttBoard board = board_after(ttt_rules_classic(), "a1");
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        assert_contains(ttt_cell_explain(&board, cases[index][0]).text, cases[index][1]);
    }
}

TEST(a_position_may_be_split_or_run_together) {
    const TttBoard board = board_after(rules_of(15, 15, 5), "h8i9j10, 1a,2\tO15");
    assert_string_equal(ttt_position_format(&board).text, "H8 I9 J10 A1 B1 O15");
}

TEST(a_bad_position_names_the_move_and_the_cause) {
    const char *cases[][2] = {{"b2 b2", "Move 2 (b2): B2 is taken"},
                              {"b,2", "Move 1 (b)"},
                              {"a1b2x", "Move 2 (b2x)"},
                              {"1 4 2 5 3 6", "Move 6 (6): The game is already over"}};
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        TttBoard board = board_after(ttt_rules_classic(), "");
        TttText why = {0};
        assert_false(ttt_position_parse(&board, cases[index][0], &why));
        assert_contains(why.text, cases[index][1]);
    }
}

TEST(a_name_is_one_word_in_any_script_kept_in_nfc) {
    const char *cases[][2] = {{" Ada\t", "Ada"},  {"Zoe\xCC\x88", "Zoë"},
                              {"Ольга", "Ольга"}, {"李明　", "李明"},
                              {"अनु", "अनु"},       {"नुनुनुनुनुनुनुनुनुनुनुनुनुनुनुनुनुनुनुनु", "नुनुनुनुनुनुनुनुनुनुनुनुनुनुनुनुनुनुनुनु"}};
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        TttName name = {0};
        TttText why = {0};
        assert_int_equal(ttt_name_parse(cases[index][0], "Bo", &name, &why), TTT_NAME_OK);
        assert_string_equal(name.text, cases[index][1]);
    }
}

TEST(a_bad_name_is_refused_for_its_own_reason) {
    const char *cases[][2] = {{"  ", "empty"},
                              {"A b", "one word"},
                              {"R2", "digit “2”"},
                              {"O'Neil", "symbol “'”"},
                              {"\xCC\x88", "symbol"},
                              {"A\x1B", "U+001B"},
                              {"A\xFF", "UTF-8"},
                              {"abcdefghijklmnopqrstu", "too long"},
                              {"ZOË", "already called Zoë"}};
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        TttName name = {0};
        TttText why = {0};
        assert_int_not_equal(ttt_name_parse(cases[index][0], "Zoë", &name, &why), TTT_NAME_OK);
        assert_contains(why.text, cases[index][1]);
    }
}

TEST(text_is_cut_only_between_characters) {
    char small[4] = "";
    ttt_text_copy(small, sizeof small, "Zoë");
    assert_string_equal(small, "Zo");
    assert_int_equal(strlen(ttt_text("%2046s李", "").text), 2046);
    assert_string_equal(ttt_text_safe("Ольга", 2).text, "Ол…");
}

/** Returns the label of Misère's rules as some words change them, or the word that is refused. */
static TttText after_words(TttText words, TttRuleDialect dialect) {
    TttRuleChoices choices = {0};
    for (char *rest = words.text; *rest != '\0';) {
        const char *word = ttt_reader_take_word(&rest);
        if (!ttt_rules_take_word(word, dialect, &choices)) {
            return ttt_text("%s?", word);
        }
    }
    TttRules rules = ttt_game_rules(TTT_GAME_MISERE);
    TttText why = {0};
    return ttt_rules_change(choices, &rules, &why) ? ttt_rules_label(rules) : why;
}

TEST(typed_rules_have_a_shorthand_and_headings_may_repeat) {
    static const char *const cases[][3] = {
        {"Classic 9X8 exact", "9×8, exactly 5 in a row", "9×8, exactly 5 in a row"},
        {"renju swap2", "Renju, Swap2", "Renju, Swap2"},
        {"4x4", "Misère (4×4, 4 in a row)", "Misère (4×4, 4 in a row)"},
        {"five", "15×15, 5 in a row", "five?"},
        {"gravity 8 5", "Four in a row (8×8, 5 in a row)", "8?"},
        {"renju ultimate", "ultimate?", "Ultimate"},
        {"classic 4x4 5x5", "5x5?", "5×5, 5 in a row"},
        {"0x4", "0x4?", "0x4?"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        const TttText typed = after_words(ttt_text("%s", cases[index][0]), TTT_RULES_TYPED);
        const TttText heading = after_words(ttt_text("%s", cases[index][0]), TTT_RULES_HEADING);
        assert_string_equal(typed.text, cases[index][1]);
        assert_string_equal(heading.text, cases[index][2]);
    }
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_of_a_cell_means_the_same),
        cmocka_unit_test(every_cell_of_the_largest_board_reads_back),
        cmocka_unit_test(a_bad_cell_is_refused_for_its_own_reason),
        cmocka_unit_test(a_position_may_be_split_or_run_together),
        cmocka_unit_test(a_bad_position_names_the_move_and_the_cause),
        cmocka_unit_test(a_name_is_one_word_in_any_script_kept_in_nfc),
        cmocka_unit_test(a_bad_name_is_refused_for_its_own_reason),
        cmocka_unit_test(text_is_cut_only_between_characters),
        cmocka_unit_test(typed_rules_have_a_shorthand_and_headings_may_repeat),
    };
    return RUN_TESTS(tests);
}
