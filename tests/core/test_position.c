/* The reader of positions as text, and the text that is copied. */
#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/core/position.h"
#include "ttt/core/random.h"
#include "ttt/core/setup.h"

/** Reads a text, and returns what would be copied of it; or "!" and the refusal. */
static TttText outcome(const char *text, TttPositionContext context) {
    TttPosition position = {0};
    TttText note = {0};
    if (!ttt_position_read(text, &context, &position, &note)) {
        return ttt_text("! %s", note.text);
    }
    return ttt_text("%s%s", ttt_position_write(&position).text, note.text[0] ? " (note)" : "");
}

/** Checks the outcome of each text. For a refusal, a part of its message is enough. */
static void assert_outcomes(const char *const cases[][2], int count, TttPositionContext context) {
    for (int index = 0; index < count; index++) {
        const TttText found = outcome(cases[index][0], context);
        if (cases[index][1][0] == '!') {
            assert_contains(found.text, "! ");
            assert_contains(found.text, cases[index][1] + 1);
        } else {
            assert_string_equal(found.text, cases[index][1]);
        }
    }
}

#define FIFTEEN "classic 15x15 line 5: "
#define THREE "classic 3x3 line 3: "

TEST(moves_are_read_as_people_write_them) {
    static const char *const cases[][2] = {
        {"", "classic 3x3 line 3:"},
        {"\xEF\xBB\xBF b2;a1_c3\r\n\r\n", THREE "B2 A1 C3"},
        {"ｂ２　ａ１", THREE "B2 A1"},
        {"и2 ф1 с3", THREE "B2 A1 C3"},
        {"[\"B2\",\"A1\"]", THREE "B2 A1"},
        {"5 1 9.", THREE "B2 A1 C3"},
        {"1. 5 1 2. 9", THREE "B2 A1 C3"},
        {"1.h8 i9! 2)j10?", FIFTEEN "H8 I9 J10"},
        {"1. h8 i9\r\n2. j10\r\ng7 3. a1\r\n", FIFTEEN "H8 I9 J10 G7 A1"},
        {"1. h8 i9\n1. j10 g7\n", FIFTEEN "H8 I9 (note)"},
        {"h8i9j10\nz26g8g9\n", FIFTEEN "H8 I9 J10 (note)"},
        {"a1 a2 b1 b2 c1 h8", FIFTEEN "A1 A2 B1 B2 C1 H8"},
        {"h8 p1", "classic 20x20 line 5: H8 P1"},
        {"a21", "classic 26x26 line 5: A21"},
        {"a27", "!off the board"},
        {"10", "!off the board"},
        {"b2 b2", "!Move 2 (b2): B2 is taken"},
        {"b2 \xFF", "!UTF-8"},
        {"<game id=\"1\">\n<move>h8 i9\ng9</move></game>", FIFTEEN "H8 I9 G9"},
        {"<move>h8</move>\n<move>a1</move>", FIFTEEN "H8 (note)"},
        {"https://example.org/#/h8i9j10", FIFTEEN "H8 I9 J10"},
        {"https://example.org/a#board=h8%2Ci9/\n", FIFTEEN "H8 I9"},
        {"https://example.org/h8", "!no moves"},
        {"<https://example.org/#/h8i9?lang=en>", FIFTEEN "H8 I9"},
        {"[a game](https://example.org/#moves=h8,i9&size=15)", FIFTEEN "H8 I9"},
        {"example.org/#/h8i9", FIFTEEN "H8 I9"},
        {"https://example.org/#h8\nhttps://example.org/#a1", FIFTEEN "H8 (note)"},
        {"1 h8 2 i9 3 j10", FIFTEEN "H8 I9 J10"},
        {"1\th8\ti9\n2\tj10\n", FIFTEEN "H8 I9 J10"},
        {"1 b2 2 c3", THREE "A1 B2 B1 C3"},
        {"1 h8 3 i9", FIFTEEN "A1 H8 C1 I9"},
        {"1: h8 2: i9 1-0\n", FIFTEEN "H8 I9"},
        {"['b2', 'a1']", THREE "B2 A1"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

TEST(diagrams_bring_their_size_and_their_turn) {
    static const char *const cases[][2] = {
        {"X.O/.X./...", THREE "X.O/.X./... o"},
        {"xo..x...o", THREE "XO./.X./..O x"},
        {"xo-_x___o o\n", THREE "XO./.X./..O o"},
        {"XX./.../... o", THREE "XX./.../... o"},
        {"X..\r\n...\r\n..O\r\no\r\n", THREE "X../.../..O o"},
        {"X . .\n. . .\n. . O\n", THREE "X../.../..O x"},
        {"X . .\n. . .\n. . O o\n", THREE "X../.../..O o"},
        {"X.. ... ..O", THREE "X../.../..O x"},
        {".../.../... o", THREE ".../.../... o"},
        {"X.../..../..../", "classic 4x3 line 3: X.../..../.... o"},
        {"XXX/.../OOO", "!Both X and O"},
        {"XX./X../...", "!who moves"},
        {"XX./O../.. o", "!row 3 has 2"},
        {"xo..x...", "!nine cells"},
        {"XO/../..", "!2×3"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

TEST(drawn_boards_are_read_in_every_style) {
    static const char *const cases[][2] = {
        {"X | - | -\n---------\n- | O | -\n---------\nX | - | -\n", THREE "X../.O./X.. o"},
        {"   | X |   \n---+---+---\n   | O |   \n---+---+---\n   |   |   ", THREE ".X./.O./... x"},
        {"+---+---+---+\n| X |   |   |\n+---+---+---+\n|   | O |   |\n+---+---+---+\n"
         "|   |   |   |\n+---+---+---+",
         THREE "X../.O./... x"},
        {"_X_|___|___\n___|_O_|___\n   |   | X", THREE "X../.O./..X o"},
        {"Computer played A3\n   A   B   C\n1  1 │ 2 │ 3\n  ───┼───┼───\n2  4 │ X │ 6\n"
         "  ───┼───┼───\n3  O │ 8 │ 9\n\nAda (X) to move:",
         THREE ".../.X./O.. x"},
        {"A   B   C   D\n 1    │   │   │ X\n   ───┼───┼───┼───\n 2    │   │   │\n"
         "   ───┼───┼───┼───\n 3  O │   │   │  \n",
         "classic 4x3 line 3: ...X/..../O... x"},
        {"  A B C D\n  ┌─────────┐\n1 │ ·[X]· · │ 1\n2 │ · · · · │ 2\n3 │ · · · · │ 3\n"
         "  └─────────┘\n  A B C D\n",
         "classic 4x3 line 3: .X../..../.... o"},
        {"  a b c\n3 . . .\n2 . . .\n1 X . .\n", THREE "X../.../... o"},
        {"  A B C\n1 │ · ·[O]│ 1\n2 │ X · · │ 2\n3 │ X O · │ 3\n", THREE "..O/X../XO. x"},
        {"---------\n| X O _ |\n| _ X _ |\n| _ _ _ |\n---------", THREE "XO./.X./... o"},
        {"| X O   |\n|   X   |\n|       |", THREE "XO./.X./... o"},
        {"   |   |\n X |   | O\n___|___|___\n   |   |\n   |   |\n___|___|___\n   |   |\n"
         "   | X |\n   |   |",
         THREE "X.O/.../.X. o"},
        {"X | X | -\n- | - | -\n- | - | - o", THREE "XX./.../... o"},
        {"  a b c\n1 X X .\n2 . . .\n3 . . .\n o\n", THREE "XX./.../... o"},
        {"X . | . .\n. . | . .\n. . | . O", "classic 4x3 line 3: X.../..../...O x"},
        {"X | O\nO | X | -\n- | - | -", "!differ in length"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

TEST(the_options_and_the_screen_give_the_rules) {
    const TttPositionContext gravity = {.given.game = TTT_GAME_GRAVITY};
    const TttPositionContext screen = {.on_screen = ttt_game_rules(TTT_GAME_VANISHING)};
    assert_string_equal(outcome("4453 d 1", gravity).text, "gravity 7x6 line 4: D6 D5 E6 C6 D4 A6");
    assert_contains(outcome("X../.../..O", gravity).text, "A1 floats");
    assert_contains(outcome("1111111", gravity).text, "Column A is full");
    assert_string_equal(outcome("b2", screen).text, "vanishing: B2");
    assert_string_equal(outcome("h8", screen).text, FIFTEEN "H8");
    assert_contains(outcome("XXO/OXX/.O.", screen).text, "at most three");
    assert_contains(outcome("h8", (TttPositionContext){.keeps_size = true}).text, "off the board");
    assert_contains(outcome("h8", (TttPositionContext){.given = {.width = 4, .height = 4}}).text,
                    "A1 to D4");
    assert_contains(outcome("j1", (TttPositionContext){.given.game = TTT_GAME_ULTIMATE}).text,
                    "I9");
    assert_contains(outcome("gravity 7x6 lane 4: d", screen).text, "“lane”");
}

TEST(a_copied_position_comes_back_whatever_is_on_the_screen) {
    TttRandom random = {1};
    for (int round = 0; round < 300; round++) {
        TttPosition copied = {.win_in = round % 4};
        TttPosition pasted = {0};
        TttText note = {0};
        TttBoard *board = &copied.board;
        const TttRules swap2 = {20, 9, 5, .exact = true, .opening = TTT_OPENING_SWAP2};
        ttt_board_init(board, round % 7 < TTT_GAME_COUNT ? ttt_game_rules(round % 7) : swap2);
        for (int move = 0; move < 12 && board->status == TTT_PLAYING; move++) {
            const TttCellList legal = ttt_board_legal_moves(board);
            ttt_board_play(board, legal.cells[ttt_random_below(&random, legal.count)]);
            if (move == round % 20) {
                assert_true(ttt_setup_board(board, board->rules, board->cells, round % 2, &note));
            }
        }
        const TttPositionContext context = {.on_screen = rules_of(4, 4, 3)};
        assert_true(ttt_position_read(ttt_position_write(&copied).text, &context, &pasted, &note));
        assert_true(ttt_rules_equal(pasted.board.rules, board->rules));
        assert_int_equal(ttt_board_hash(&pasted.board), ttt_board_hash(board));
        assert_int_equal(pasted.board.move_count, board->move_count);
        assert_int_equal(pasted.win_in, copied.win_in);
    }
}

TEST(an_endless_line_is_refused) {
    char *text = calloc(100001, 1);
    assert_contains(outcome(memset(text, 'x', 100000), (TttPositionContext){0}).text, "too long");
    free(text);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_as_people_write_them),
        cmocka_unit_test(diagrams_bring_their_size_and_their_turn),
        cmocka_unit_test(drawn_boards_are_read_in_every_style),
        cmocka_unit_test(the_options_and_the_screen_give_the_rules),
        cmocka_unit_test(a_copied_position_comes_back_whatever_is_on_the_screen),
        cmocka_unit_test(an_endless_line_is_refused),
    };
    return RUN_TESTS(tests);
}
