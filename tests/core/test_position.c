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
    int wrong = 0;
    for (int index = 0; index < count; index++) {
        const TttText found = outcome(cases[index][0], context);
        const char *wanted = cases[index][1];
        if (*wanted == '!' ? *found.text != '!' || strstr(found.text, wanted + 1) == NULL
                           : strcmp(found.text, wanted) != 0) {
            print_error("%s\ngave %s\nand not %s\n\n", cases[index][0], found.text, wanted);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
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
        {"1.o8 x9\n2.O10 r7\n", "classic 26x26 line 5: O8 X9 O10 R7"},
        {"h8i9j10o11\nh8o9r10\n", FIFTEEN "H8 I9 J10 O11 (note)"},
        {"1. 5 1\n2. 9.", THREE "B2 A1 C3"},
        {"1.2 4\n2.8 3\n3.1 6", THREE "B1 A2 B3 C1 A1 C2"},
        {"h8 i9\n----------", FIFTEEN "H8 I9 (note)"},
        {"h8 p1", "classic 20x20 line 5: H8 P1"},
        {"a21", "classic 26x26 line 5: A21"},
        {"a27", "!off the board"},
        {"10", "!off the board"},
        {"b2 b2", "!Move 2 (b2): B2 is taken"},
        {"b2 \xFF", "!UTF-8"},
        {"<game id=\"1\">\n<move>h8 i9\ng9</move></game>", FIFTEEN "H8 I9 G9 (note)"},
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
        {"---\n---\nX-- x", THREE ".../.../X.. x"},
        {"___/___/___\no", THREE ".../.../... o"},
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
         THREE ".../.X./O.. x (note)"},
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

#define SAMPLE THREE "XO./.X./..O x"
#define DISCS "gravity 7x6 line 4: ......./......./......./......./...O.../..OXX.. x"

#define KEY(digit) #digit "\uFE0F\u20E3"
#define KEYCAPS KEY(1) KEY(2) KEY(3) KEY(4) KEY(5) KEY(6) KEY(7)

/** A row four times, and five times. */
#define FOUR(row) row row row row
#define FIVE(row) row FOUR(row)

TEST(tables_fences_and_labels_are_no_rows) {
    static const char *const cases[][2] = {
        {"| | | |\n|-|-|-|\n|X|O| |\n| |X| |\n| | |O|", SAMPLE},
        {"| | | |\n| - | - | - |\n|X|O|-|\n|-|X|-|\n|-|-|O|", SAMPLE},
        {"| X | O |   |\n|:-:|:-:|:-:|\n|   | X |   |\n|   |   | O |", SAMPLE},
        {"|   |   |   |\n|---|---|---|\n|   | X |   |\n|   |   |   |", THREE ".../.X./... o"},
        {"||||\n|---|---|---|\n|X|O||\n||X||\n|||O|", SAMPLE},
        {"| Left | Middle | Right |\n|---|---|---|\n|X|O| |\n| |X| |\n| | |O|", SAMPLE},
        {"| | Col 1 | Col 2 | Col 3 |\n|---|---|---|---|\n| Row 1 |X|O| |\n| Row 2 | |X| |\n"
         "| Row 3 | | |O|",
         SAMPLE},
        {"| | **A** | **B** | **C** |\n|--|--|--|--|\n| **1** | **X** | O | |\n| **2** | | X | |\n"
         "| **3** | | | `O` |",
         SAMPLE},
        {"| | 1 | 2 | 3 |\n|--|--|--|--|\n| a | X | O | |\n| b | | X | |\n| c | | | O |", SAMPLE},
        {"| 1 | 2 | 3 |\n|---|---|---|\n| 1 | 2 | 0 |\n| 0 | 1 | 0 |\n| 0 | 0 | 2 |", SAMPLE},
        {"A | B | C\n--|---|--\nX | O |\n  | X |\n  |   | O", SAMPLE},
        {"```text\nX O .\n. X .\n. . O\n```", SAMPLE},
        {"~~~\nXO.\n.X.\n..O\n~~~\n", SAMPLE},
        {"```\n X | O |\n---+---+---\n   | X |\n---+---+---\n   |   | O\n```\n", SAMPLE},
        {"> X O .\n> . X .\n> . . O", SAMPLE},
        {"  0 1 2\n0 X O .\n1 . X .\n2 . . O", SAMPLE},
        {"   0  1  2\n0  1  2  0\n1  0  1  0\n2  0  0  2", SAMPLE},
        {"1: X O .\n2: . X .\n3: . . O\n   a b c", SAMPLE},
        {"    1   2   3\n  +---+---+---+\nA | X | O |   |\n  +---+---+---+\nB |   | X |   |\n"
         "  +---+---+---+\nC |   |   | O |\n  +---+---+---+",
         SAMPLE},
        {"1 | X | O |\n2 |   | X |\n3 |   |   | O", SAMPLE},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

TEST(rules_frames_and_numbers_are_no_marks) {
    static const char *const cases[][2] = {
        {"X|O| \n-|-|-\n |X| \n-|-|-\n | |O", SAMPLE},
        {"X|O|-\n-|-|-\n-|X|-\n-|-|-\n-|-|O", SAMPLE},
        {"X|O| \n-+-+-\n |X| \n-+-+-\n | |O", SAMPLE},
        {"X|O| \n=====\n |X| \n- - -\n | |O", SAMPLE},
        {"X O .\n-----\n. X .\n-----\n. . O", SAMPLE},
        {"X | O |   |\n  | X |   |\n  |   | O |", SAMPLE},
        {"|X|O|\n| |X|\n| | |O", SAMPLE},
        {"|XO |\n| X |\n|  O|", SAMPLE},
        {"[X][O][ ]\n[ ][X][ ]\n[ ][ ][O]", SAMPLE},
        {"╔═══╦═══╦═══╗\n║ X ║ O ║   ║\n╠═══╬═══╬═══╣\n║   ║ X ║   ║\n╠═══╬═══╬═══╣\n"
         "║   ║   ║ O ║\n╚═══╩═══╩═══╝",
         SAMPLE},
        {"   |   |\n X | O |\n   |   |\n-----------\n   |   |\n   | X |\n   |   |\n-----------\n"
         "   |   |\n   |   | O\n   |   |",
         SAMPLE},
        {"X O .\n\n. X .\n\n. . O\n", SAMPLE},
        {"X\tO\t\n\tX\t\n\t\tO\n", SAMPLE},
        {"\t\t\n\tX\t\n\t\t\n", THREE ".../.X./... o"},
        {"X,O,\n,X,\n,,O\n", SAMPLE},
        {",A,B,C\n1,X,O,\n2,,X,\n3,,,O\n", SAMPLE},
        {"X;O;\r\n;X;\r\n;;O\r\n", SAMPLE},
        {"| | 0 | 1 | 2 |\n|-|-|-|-|\n| 0 | X | O | - |\n| 1 | - | X | - |\n| 2 | - | - | O |",
         SAMPLE},
        {"| | | | | | | |\n|-|-|-|-|-|-|-|\n" FOUR(
             "| | | | | | | |\n") "| | | |Y| | | |\n| | |Y|R|R| | |",
         DISCS},
        {"XO3\n4X6\n78O", SAMPLE},
        {"X|O|3\n4|X|6\n7|8|O", SAMPLE},
        {"X O 2\n3 X 5\n6 7 O", SAMPLE},
        {"X|O|9\n4|X|6\n1|2|O", SAMPLE},
        {"1|2|3\n4|X|6\n7|8|9", THREE ".../.X./... o"},
        {"0|1|2\n3|X|5\n6|7|8", THREE ".../.X./... o"},
        {"1 2 3 4\n5 X 7 8\n9 10 11 12\n13 14 15 16", "classic 4x4 line 4: ..../.X../..../.... o"},
        {"X|-|-\n-|-|-\n-|-|O", THREE "X../.../..O x"},
        {"---\n-X-\n---", THREE ".../.X./... o"},
        {"X-O/---/-X-/---/--O", "classic 3x5 line 3: X.O/.../.X./.../..O x"},
        {"+ + + +\n+ X + +\n+ + + +", "classic 4x3 line 3: ..../.X../.... o"},
        {"┌─┬─┬─┐\n├─●─○─┤\n├─┼─┼─┤\n└─┴─┴─┘", "classic 4x4 line 4: ..../.XO./..../.... x"},
        {"  A B C\n1 X . . .\n2 . . . .\n3 . . . .", "!for 3 columns"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

TEST(arrays_are_read_as_programs_print_them) {
    static const char *const cases[][2] = {
        {"[['X', 'O', ' '], [' ', 'X', ' '], [' ', ' ', 'O']]", SAMPLE},
        {"[[\"X\",\"O\",\"\"],[\"\",\"X\",\"\"],[null,null,\"O\"]]", SAMPLE},
        {"board = [\n    ['X', 'O', None],\n    [None, 'X', None],\n    [None, None, 'O'],\n]",
         SAMPLE},
        {"['X', 'O', ' ']\n[' ', 'X', ' ']\n[' ', ' ', 'O']", SAMPLE},
        {"[['X' 'O' ' ']\n [' ' 'X' ' ']\n [' ' ' ' 'O']]", SAMPLE},
        {"[[X, O,  ], [ , X,  ], [ ,  , O]]", SAMPLE},
        {"array([[ 1, -1,  0],\n       [ 0,  1,  0],\n       [ 0,  0, -1]])", SAMPLE},
        {"[[ 1. −1.  0.]\n [ 0.  1.  0.]\n [ 0.  0. -1.]]", SAMPLE},
        {"int b[3][3] = {{1,2,0},{0,1,0},{0,0,2}};", SAMPLE},
        {"((1, 2, 0), (0, 1, 0), (0, 0, 2))", SAMPLE},
        {"[\n [\n  1,\n  2,\n  0\n ],\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  2\n ]\n]",
         SAMPLE},
        {"[\"XO \", \" X \", \"  O\"]", SAMPLE},
        {"['X', 'O', '', '', 'X', '', '', '', 'O']", SAMPLE},
        {"['X', 'O', 3, 4, 'X', 6, 7, 8, 'O']", SAMPLE},
        {"[1,2,0,0,1,0,0,0,2]", SAMPLE},
        {"{\"board\": [[1,2,0],[0,1,0],[0,0,2]], \"turn\": 2}", THREE "XO./.X./..O o"},
        {"[5, 1, 9]", THREE "B2 A1 C3"},
        {"[\"b2\", \"a1\", \"c3\"]", THREE "B2 A1 C3"},
        {"[[1,2,0],[0,3,0],[0,0,2]]", "!“3”"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

TEST(the_usual_pairs_are_marks) {
    static const char *const cases[][2] = {
        {"X 0 .\n. X .\n. . 0", SAMPLE},
        {"X0./.X./..0", SAMPLE},
        {"X O 0\n0 X 0\n0 0 O", SAMPLE},
        {"X 0 X\nX 0 0\n0 X X", THREE "XOX/XOO/OXX o"},
        {"X 0 0\n0 0 0\n0 0 0", THREE "X../.../... o"},
        {"0 . .\n. X .\n. . .", THREE "O../.X./... x"},
        {"120\n010\n002", SAMPLE},
        {"1 2 1\n1 2 2\n2 1 1", THREE "XOX/XOO/OXX o"},
        {"0 1 2\n0 0 0\n0 0 0", THREE ".XO/.../... x"},
        {"1|2|\n|1|\n||2", SAMPLE},
        {"+1 -1 0\n0 +1 0\n0 0 -1", SAMPLE},
        {"Х О .\n. Х .\n. . О", SAMPLE},
        {"❌⭕⬜\n⬜❌⬜\n⬜⬜⭕", SAMPLE},
        {"✖️⭕️⬛️\n⬛️✖️⬛️\n⬛️⬛️⭕️", SAMPLE},
        {"❌⭕3️⃣\n4️⃣❌6️⃣\n7️⃣8️⃣⭕", SAMPLE},
        {"× ○ ·\n· × ·\n· · ○", SAMPLE},
        {"● ○ ·\n· ● ·\n· · ○", SAMPLE},
        {"⚫⚪🟫\n🟫⚫🟫\n🟫🟫⚪", SAMPLE},
        {"黑白十\n十黑十\n十十白", SAMPLE},
        {"B W .\n. B .\n. . W", SAMPLE},
        {"🔴🔵⚪\n⚪🔴⚪\n⚪⚪🔵", SAMPLE},
        {"X O *\n* X *\n* * O", SAMPLE},
        {"O . .\n. . .\n. . .", THREE "O../.../... x"},
        {"2 0 0\n0 1 0\n0 0 2", THREE "X../.O./..X o (note)"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

TEST(discs_are_read_as_four_in_a_row) {
    static const char *const cases[][2] = {
        {FOUR(".......\n") "...Y...\n..YRR..", DISCS},
        {FOUR(".......\n") "...y...\n..yrr..\n1234567", DISCS},
        {FOUR("O O O O O O O\n") "O O O Y O O O\nO O Y R R O O", DISCS},
        {FOUR("⚫⚫⚫⚫⚫⚫⚫\n") "⚫⚫⚫🟡⚫⚫⚫\n⚫⚫🟡🔴🔴⚫⚫\n" KEYCAPS, DISCS},
        {FOUR("| | | | | | | |\n") "| | | |Y| | | |\n| | |Y|R|R| | |\n---------------\n"
                                   " 0 1 2 3 4 5 6",
         DISCS},
        {FOUR("| | | | | | | |\n") "| | | |Y| | | |\n| | |Y|R|R| | |\n|_|_|_|_|_|_|_|", DISCS},
        {FOUR(" | | | | | | \n") " | | |Y| | | \n | |Y|R|R| | ", DISCS},
        {"|1|2|3|4|5|6|7|\n|-|-|-|-|-|-|-|\n" FOUR(
             "| | | | | | | |\n") "| | | |Y| | | |\n| | |Y|R|R| | |",
         DISCS},
        {FIVE("| | | | | | | |\n") "|R|R|R|R|Y|Y|Y|",
         "gravity 7x6 line 4: " FIVE("......./") "XXXXOOO o"},
        {"6 .......\n5 .......\n4 .......\n3 .......\n2 ...Y...\n1 ..YRR..\n  ABCDEFG", DISCS},
        {"[" FOUR("0,0,0,0,0,0,0,") "0,0,0,2,0,0,0,0,0,2,1,1,0,0]", DISCS},
        {":red_circle::yellow_circle::white_circle:\n:white_circle::red_circle::white_circle:\n"
         ":white_circle::white_circle::yellow_circle:",
         SAMPLE},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

TEST(a_symbol_that_nothing_accounts_for_is_named) {
    static const char *const cases[][2] = {
        {"| X | Q | |\n| | | |\n| | | O |", "!“Q”"},
        {"X . .\n. @ .\n. . O", "!“@”"},
        {"X..\n.é.\n..O", "!“é”"},
        {"XQ./.../..O", "!“Q”"},
        {"X | # |\n  |   |\n  |   | O", "!“#”"},
        {"X * *\n* # *\n* * O", "!“#”"},
        {"X | 7 |\n  |   |\n  |   | O", "!“7”"},
        {"X | R |\n  | X |\n  |   | O", "!“R”"},
        {"X | won |\n  |   |\n  |   | O", "!“won”"},
        {"XO | X | O\n . | . | .\n . | . | .", "!“O”"},
        {"X? | O | .\n . | . | .\n . | . | .", "!“?”"},
        {"🔴🟡⚪\n⚪🟢⚪\n⚪🟡🔴", "!“🟢”"},
        {"🐱🐶⬜\n⬜⬜⬜\n⬜⬜⬜", "!“🐱”"},
        {"⚫⚪⬜\n⬜⬜⬜\n⬜⬜⬜", "!who moves"},
        {"1 2 0\n0 -1 0\n0 2 1", "!“-1”"},
        {"| A | B | |\n| | A | |\n| | | B |", "!“A”"},
        {"十十十十\n十甲十十\n十十乙十\n" FOUR("十十十十\n"), "!“甲”"},
        {FIVE("🟦") "\n" FOUR("🟦⚪⚪⚪🟦\n") "🟦🟡🔴🔴🟦\n" FIVE("🟦"),
         "!“🟦”"},
        {"P Q .\n. P .\n. . Q", "!“P”"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

#define EVEN "X O .\n. X .\n. . O"
#define O_MOVES THREE "XO./.X./..O o"

TEST(the_text_around_a_board_is_a_turn_or_is_noted) {
    static const char *const cases[][2] = {
        {EVEN "\nO to move", O_MOVES},
        {EVEN "\n\nIt's O’s turn.", O_MOVES},
        {"Next player: O\n" EVEN, O_MOVES},
        {"**Turn:** o\n" EVEN, O_MOVES},
        {EVEN "\nAda played B2. Bo (O) to move:", O_MOVES},
        {EVEN "\nWhite to play and win", O_MOVES},
        {EVEN "   O to move", O_MOVES},
        {"XO./.X./..O O to move", O_MOVES},
        {"XO./.X./..O\no", O_MOVES},
        {"R Y .\n. R .\n. . Y\nYellow to move", O_MOVES},
        {"1 2 0\n0 1 0\n0 0 2\nPlayer 2's turn", O_MOVES},
        {EVEN "\nO moves to C3", SAMPLE " (note)"},
        {EVEN "\nLast move: O", SAMPLE " (note)"},
        {EVEN "\nRed to move", SAMPLE " (note)"},
        {"What should I play here?\n\n" EVEN "\nThanks!", SAMPLE " (note)"},
        {"# Game 3\n" EVEN, SAMPLE " (note)"},
        {EVEN "\n\nX O X\n. X .\n. . O", SAMPLE " (note)"},
        {EVEN "\nand then\nX O X\n. X .\n. . O", SAMPLE " (note)"},
        {"XO./.X./..O\nXOX/.X./..O\nXOX/.X./O.O", SAMPLE " (note)"},
        {"xo..x...o\n\nxox.x...o", SAMPLE " (note)"},
        {"X . .\nnonsense\n" EVEN, "!“nonsense”"},
        {"XQZ\n...\n...\n..O", "!“Q”"},
        {"X O .\nnonsense\n. X .\n. . O", "!“nonsense”"},
        {"O../.../...", "!who moves"},
        {"Renju\n" EVEN, "!15×15"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

#define WON THREE "A1 A2 B1 B2 C1"
#define EXACT "classic 15x15 line 5 exact: "

TEST(records_are_read_past_their_tags_and_remarks) {
    static const char *const cases[][2] = {
        {"[Event \"A | B [2]\"]\r\n[Site \"https://example.org/#a1\"]\r\n\r\n1. h8 i9\r\nj10 *",
         FIFTEEN "H8 I9 J10"},
        {"[White \"O\"] [Black \"X\"] 1. h8 i9", FIFTEEN "H8 I9"},
        {"[Event \"1\"]\n1. h8 *\n\n[Event \"2\"]\n[Rule \"renju\"]\n1. a1 *", FIFTEEN "H8 (note)"},
        {"[FEN \"X../.../... o\"]\n1. b2", "!“FEN”"},
        {"[GameType \"61,19\"]\n1. h8 i9 2. j10 white 3. -- a1",
         "classic 19x19 line 5: H8 I9 J10 A1"},
        {"1. h8 i9 2. j10 black\n3. a1", FIFTEEN "H8 I9 J10 A1"},
        {"1. h8 2. i9 3. j10 4. swap\n5. a1", FIFTEEN "H8 I9 J10 A1"},
        {"h8 i9 j10 (Swap) a1 resign", FIFTEEN "H8 I9 J10 A1"},
        {"h8 i9 j10 a1 a2 a3 -- a4", "!(--)"},
        {"h8 pass i9", "!(pass)"},
        {"1. a1 a2 2. b1+ b2 3. c1# 1-0", WON},
        {"a1 a2 b1 b2 c1 # 1-0", WON},
        {"#1 b2 #2 a1", THREE "B2 A1"},
        {"# Club night, 2024\n1. h8 {best} i9 # risky\n2. j10", FIFTEEN "H8 I9 J10"},
        {"# nothing here", "!(nothing)"},
        {"```\nb2 a1\n```", THREE "B2 A1"},
        {"1. h8 i9 2. j10\ng7 ½-½", FIFTEEN "H8 I9 J10 G7"},
        {"1. h8 1-0\n2. i9 0-1", FIFTEEN "H8 (note)"},
        {"a1 a2 b1 b2 c1 0-1", WON " (note)"},
        {"[Result \"1/2-1/2\"]\na1 a2 b1 b2 c1", WON " (note)"},
        {"a1 a2 b1 b2 c1 c3 a3", WON " (note)"},
        {"classic 3x3 line 3: a1 a2 b1 b2 c1 c3", WON " (note)"},
        {"a1 a2 b1 b2 c1 oops", "!(oops)"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

TEST(records_and_links_name_their_rules) {
    static const char *const cases[][2] = {
        {"[Variant \"Renju\"]\n1. a1", "renju: A1"},
        {"[Rule \"Soosyrv-8\"]\n1. h8", "renju: H8"},
        {"[White \"Yamaguchi\"]\n1. h8", FIFTEEN "H8"},
        {"[Rule \"exactly five\"]\n1. a1", EXACT "A1"},
        {"[Rule \"caro\"]\n1. h8", FIFTEEN "H8 (note)"},
        {"[Variant \"Connect Four\"]\n1. d d", "gravity 7x6 line 4: D6 D5"},
        {"Rule: Renju\nh8 i9", "renju: H8 I9"},
        {"# renju, round 2\nh8 i9", "renju: H8 I9"},
        {"Exactly five: h8 p1", "classic 20x20 line 5 exact: H8 P1"},
        {"Exactly 5 in a row\n1. h8", EXACT "H8"},
        {"https://example.org/?pos=4453", "gravity 7x6 line 4: D6 D5 E6 C6"},
        {"example.org/en/?lang=de&pos=44#top", "gravity 7x6 line 4: D6 D5"},
        {"Look: https://example.org/?pos=4 wins!", "gravity 7x6 line 4: D6"},
        {"https://example.org/?pos=", "gravity 7x6 line 4:"},
        {"https://example.org/?rule=renju&pos=h8+i9", "renju: H8 I9"},
        {"https://example.org/?pos=48", "!Move 2 (8)"},
        {"https://x.org/o/x/#/h8i9", FIFTEEN "H8 I9"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

#define RULES                                                                                      \
    "<?xml version=\"1.0\"?>\n<database><rules><rule id=\"1\" name=\"Classic\" category=\"1\"/>"   \
    "<rule name='Gomoku - Swap 2' category='2' id='12'/><rule id=\"2\" name=\"Soosyrv-8\"/>"       \
    "<rule id=\"3\" name=\"Standard gomoku\" category=\"2\"/></rules><games>"
#define GAME(rule) "<game id=\"2\"\n rule=\"" rule "\"><move>a1 b2</move></game>"

TEST(a_game_in_xml_has_the_rule_that_it_refers_to) {
    static const char *const cases[][2] = {
        {RULES GAME("1"), "renju: A1 B2"},
        {RULES GAME("2"), "renju: A1 B2"},
        {RULES GAME("3"), EXACT "A1 B2"},
        {RULES GAME("12"), FIFTEEN "A1 B2 (note)"},
        {RULES GAME("7"), FIFTEEN "A1 B2 (note)"},
        {RULES "<game rule=\"3\"/>" GAME("1") GAME("3"), "renju: A1 B2 (note)"},
        {GAME("1"), FIFTEEN "A1 B2 (note)"},
        {"<move>h8 i9</move>", FIFTEEN "H8 I9"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

TEST(a_rule_is_neither_dropped_nor_made_up) {
    static const char *const cases[][2] = {
        {"[Rule \"Standard\"]\n1. h8", EXACT "H8"},
        {"[Variant \"Standard\"] [Game \"Gomoku\"]\n1. a1", EXACT "A1"},
        {"[Variant \"Standard\"] [Game \"Renju\"]\n1. a1", "renju: A1"},
        {"[Variant \"Standard\"]\n1. b2", THREE "B2"},
        {"[Rule \"Renju\"] [Game \"Gomoku\"]\n1. a1", "renju: A1"},
        {"[Game \"Gomoku\"]\n1. a1 a2 2. b1 b2 3. c1", FIFTEEN "A1 A2 B1 B2 C1"},
        {"[Rule \"freestyle\"]\n1. a1", FIFTEEN "A1"},
        {"[Rule \"not renju\"]\n1. h8", FIFTEEN "H8 (note)"},
        {"https://example.org/?pos=h8i9&amp;rule=renju", "renju: H8 I9"},
        {"example.org/?rule=renju&#038;pos=h8i9", "renju: H8 I9"},
        {"Not renju, just freestyle\n" EVEN, SAMPLE " (note)"},
        {"This isn't exactly five\n" EVEN, SAMPLE " (note)"},
        {"# Renju or freestyle?\nh8", FIFTEEN "H8 (note)"},
        {"Renju (no swap), not freestyle\nh8", "renju: H8"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
    const TttPositionContext exact = {.given.exact = true};
    const TttPositionContext renju = {.on_screen = ttt_game_rules(TTT_GAME_RENJU)};
    assert_string_equal(outcome("[Game \"Gomoku\"] a1", exact).text, EXACT "A1");
    assert_string_equal(outcome("[Game \"Gomoku\"] a1", renju).text, "renju: A1");
    assert_string_equal(outcome("[Rule \"Freestyle\"] a1", renju).text, FIFTEEN "A1");
}

TEST(results_and_comments_are_no_moves) {
    static const char *const cases[][2] = {
        {"1. h8 i9 2. j10 0:1", FIFTEEN "H8 I9 J10"},
        {"1. h8 i9 2. j10 1:0", FIFTEEN "H8 I9 J10"},
        {"h8 i9 1 - 0", FIFTEEN "H8 I9"},
        {"h8 i9 ½:½", FIFTEEN "H8 I9"},
        {"a1 a2 b1 b2 c1 0 : 1", WON " (note)"},
        {"1. h8 i9 2. j10 2:1", "!(2:1)"},
        {"1:5 2:1", THREE "B2 A1"},
        {"1. h8 i9 # I should have played f6", FIFTEEN "H8 I9"},
        {"h8 i9 # a comment", FIFTEEN "H8 I9"},
        {"h8 i9 # f6 was better", FIFTEEN "H8 I9"},
        {"1. h8 i9 # f6?\n2. j10 #g7", FIFTEEN "H8 I9 J10"},
        {"# 1. a1\n1. h8 # 5", FIFTEEN "H8"},
        {"h8# i9", FIFTEEN "H8 I9"},
        {"#h8 #i9", FIFTEEN "H8 I9"},
        {THREE "b2 # a1?", THREE "B2"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

TEST(captions_and_prompts_state_no_turn) {
    static const char *const cases[][2] = {
        {"Board after X's move:\nX X .\nO . .\n. . .", THREE "XX./O../... o (note)"},
        {"After player X's turn:\nX X .\nO . .\n. . .", THREE "XX./O../... o (note)"},
        {"After O's move, it is O's turn\n" EVEN, O_MOVES},
        {"After 4 moves O to play\n" EVEN, O_MOVES},
        {"1 1 0\n2 0 0\n0 0 0\nEnter your move (1-9):", THREE "XX./O../... o (note)"},
        {"Turn 2\n1 2 0\n0 0 0\n0 0 0", THREE "XO./.../... x (note)"},
        {"Turn 0\nX 0 .\n. . .\n. . .", THREE "XO./.../... x (note)"},
        {"1 2 0\n0 1 0\n0 0 2\nNext player: 2", O_MOVES},
        {"1 2 0\n0 1 0\n0 0 2\n2 to move", O_MOVES},
        {"X's turn\nX X .\nO . .\n. . .", THREE "XX./O../... x (note)"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

#define BARRED "X | O | .\n. | X | .\n. | . | O"
#define RULED(rule) " X | O |   \n" rule "\n   | X |   \n" rule "\n   |   | O \n"
#define FRAMED "---------\n| X O _ |\n| _ X _ |\n| _ _ O |\n---------\n"
#define BOXED "+-+-+-+\n|X|O| |\n+-+-+-+\n| |X| |\n+-+-+-+\n| | |O|\n+-+-+-+\n"

TEST(what_touches_a_board_is_no_part_of_it) {
    static const char *const cases[][2] = {
        {FRAMED FRAMED, SAMPLE " (note)"},
        {BOXED BOXED BOXED, SAMPLE " (note)"},
        {RULED("---+---+---") RULED("---+---+---"), SAMPLE " (note)"},
        {RULED("---+---+---") "   |   |\n---+---+---\n   | X |\n---+---+---\n   |   |",
         SAMPLE " (note)"},
        {EVEN "\n=======\n" EVEN, SAMPLE " (note)"},
        {"X--\n---\n---\nO--\n---\n---", "classic 3x6 line 3: X../.../.../O../.../... x"},
        {"- X O .\n- . X .\n- . . O", SAMPLE},
        {"• X O .\n• . X .\n• . . O", SAMPLE},
        {"* X | O | .\n* . | X | .\n* . | . | O", SAMPLE},
        {"- XO-\n- -X-\n- --O", SAMPLE},
        {"- 1 2 0\n- 0 1 0\n- 0 0 2", SAMPLE},
        {"- X O -\n- - - -\n- - - -", "classic 4x3 line 3: .XO./..../.... x"},
        {"X vs O\n" BARRED, SAMPLE " (note)"},
        {"X vs. O\n" EVEN "\n1 - 0", SAMPLE " (note)"},
        {"Score: X 2 | O 1 | Ties 0\n" BARRED, SAMPLE " (note)"},
        {"Score: X 2 | O 1 | Ties 0\nO to move\n" BARRED, O_MOVES " (note)"},
        {BARRED "\nX: 2 | O: 1", SAMPLE " (note)"},
        {BARRED "\n1 - 0", SAMPLE " (note)"},
        {"🔴 Ada vs 🟡 Bo\n🔴🟡⚪\n⚪🔴⚪\n⚪⚪🟡", SAMPLE " (note)"},
        {"Tilisi report,,\n,,\n1,2,0\n0,1,0\n0,0,2\n,,", SAMPLE " (note)"},
        {",,\nX,O,\n,,\n,,", "classic 3x4 line 3: .../XO./.../... x"},
        {RULED("~~~~~~~~~"), SAMPLE},
        {RULED("*********"), SAMPLE},
        {"XOXO\n****\n****", "classic 4x3 line 3: XOXO/..../.... x"},
        {"X | won | .\n" BARRED, "!“won”"},
        {"1 2 0\n0 1 0\n0 0 2\n1 - 0", SAMPLE " (note)"},
        {"Score: X 2 | O 1 | Ties 0\nX | O | .\n. | @ | .\n. | . | O", "!“@”"},
        {"X won .\n" EVEN, "!“won”"},
        {EVEN "\nX 7 .", "!“7”"},
        {"X . . .\n. . . .\n. . . .\n. . O . here", "!“here”"},
    };
    assert_outcomes(cases, TTT_COUNT(cases), (TttPositionContext){0});
}

/** Nine rows in three bands, of which only the middle one has a mark. */
#define NINE(row, marked, rule) row row row rule row marked row rule row row row
#define CENTRE FOUR("........./") "....X...." FOUR("/.........") " o"

TEST(small_boards_make_one_large_one) {
    static const char *const drawings[] = {
        NINE(". . . | . . . | . . .\n", ". . . | . X . | . . .\n", "------+-------+------\n"),
        NINE("...|...|...\n", "...|.X.|...\n", "---+---+---\n"),
        "+---+---+---+\n" NINE("|...|...|...|\n", "|...|.X.|...|\n",
                               "+---+---+---+\n") "+---+---+---+",
        NINE("│ · · · │ · · · │ · · · │\n", "│ · · · │ · X · │ · · · │\n",
             "├───────┼───────┼───────┤\n"),
        NINE("| - - - | - - - | - - - |\n", "| - - - | - X - | - - - |\n",
             "+-------+-------+-------+\n"),
        NINE(".|.|.||.|.|.||.|.|.\n", ".|.|.||.|X|.||.|.|.\n", "=====++=====++=====\n"),
        NINE(" | | || | | || | | \n", " | | || |X| || | | \n", "=====++=====++=====\n"),
        NINE(" | | || | | || | | \n", " | | || |X| || | | \n", "-+-+-++-+-+-++-+-+-\n"),
    };
    const TttPositionContext ultimate = {.given = {.has_game = true, .game = TTT_GAME_ULTIMATE}};
    for (int index = 0; index < TTT_COUNT(drawings); index++) {
        assert_string_equal(outcome(drawings[index], ultimate).text, "ultimate: " CENTRE);
        assert_string_equal(outcome(drawings[index], (TttPositionContext){0}).text,
                            "classic 9x9 line 5: " CENTRE);
    }
}

TEST(a_named_rule_comes_before_the_options_and_the_screen) {
    const TttPositionContext contexts[] = {
        {.given = {.has_game = true, .game = TTT_GAME_GRAVITY}},
        {.on_screen = rules_of(3, 3, 3)},
        {.on_screen = rules_of(15, 15, 5)},
        {.is_strict = true},
    };
    static const char *const cases[][2] = {
        {"[Rule \"renju\"] h8", "renju: H8"},
        {"[Rule \"1\"] h8", EXACT "H8"},
        {"https://example.org/?pos=44", "gravity 7x6 line 4: D6 D5"},
        {FOUR(".......\n") "...Y...\n..YRR..", DISCS},
    };
    for (int index = 0; index < TTT_COUNT(contexts); index++) {
        assert_outcomes(cases, TTT_COUNT(cases), contexts[index]);
    }
    assert_contains(outcome("a1 a2 b1 b2 c1 c3", contexts[3]).text, "already over");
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
    assert_contains(outcome("h8", (TttPositionContext){.is_strict = true}).text, "off the board");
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
        cmocka_unit_test(tables_fences_and_labels_are_no_rows),
        cmocka_unit_test(rules_frames_and_numbers_are_no_marks),
        cmocka_unit_test(arrays_are_read_as_programs_print_them),
        cmocka_unit_test(the_usual_pairs_are_marks),
        cmocka_unit_test(discs_are_read_as_four_in_a_row),
        cmocka_unit_test(a_symbol_that_nothing_accounts_for_is_named),
        cmocka_unit_test(the_text_around_a_board_is_a_turn_or_is_noted),
        cmocka_unit_test(records_are_read_past_their_tags_and_remarks),
        cmocka_unit_test(records_and_links_name_their_rules),
        cmocka_unit_test(a_game_in_xml_has_the_rule_that_it_refers_to),
        cmocka_unit_test(a_rule_is_neither_dropped_nor_made_up),
        cmocka_unit_test(results_and_comments_are_no_moves),
        cmocka_unit_test(captions_and_prompts_state_no_turn),
        cmocka_unit_test(what_touches_a_board_is_no_part_of_it),
        cmocka_unit_test(small_boards_make_one_large_one),
        cmocka_unit_test(a_named_rule_comes_before_the_options_and_the_screen),
        cmocka_unit_test(the_options_and_the_screen_give_the_rules),
        cmocka_unit_test(a_copied_position_comes_back_whatever_is_on_the_screen),
        cmocka_unit_test(an_endless_line_is_refused),
    };
    return RUN_TESTS(tests);
}
