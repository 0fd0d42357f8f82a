#include "picture.h"

#include "codepage.h"
#include "marks.h"
#include "ttt/core/cell.h"

/** Codes of code page 437. */
enum {
    UPRIGHT = 179,
    LEVEL = 196,
    CROSSING = 197,
    TOP_LEFT = 218,
    TOP_RIGHT = 191,
    BOTTOM_LEFT = 192,
    BOTTOM_RIGHT = 217,
    DOT = 250,
};

enum {
    LARGEST_RULED_SIDE = 10, /**< Beyond it, lines between the cells would not fit 24 rows. */
    RULED_CELL_WIDTH = 3,
    MOST_CELLS_TO_READ_OUT = 16, /**< Beyond it, the empty cells are not named one by one. */
};

/** Prints a character several times. */
static void repeat(const TttOutput *output, uint8_t code, int times) {
    for (int count = 0; count < times; count++) {
        ttt_codepage_write(output, code);
    }
}

/** Prints a cell's mark, or `guide` if it is free. */
static void write_cell(const TttOutput *output, const TttBoard *board, int cell, uint8_t guide) {
    const TttMark mark = (TttMark)board->cells[cell];
    ttt_marks_write(output, board, cell,
                    mark == TTT_EMPTY ? guide : (uint8_t)ttt_mark_letter(mark));
}

/** Prints the column letters: the first after `margin` spaces, the others `gap` spaces apart. */
static void print_letters(const TttOutput *output, int width, int margin, int gap) {
    for (int column = 0; column < width; column++) {
        repeat(output, ' ', column == 0 ? margin : gap);
        repeat(output, (uint8_t)('A' + column), 1);
    }
    ttt_output_write(output, "\n");
}

/** Prints the line between two rows of a ruled board. */
static void print_rule(const TttOutput *output, int width) {
    ttt_output_write(output, "   ");
    for (int column = 0; column < width; column++) {
        repeat(output, CROSSING, column > 0 ? 1 : 0);
        repeat(output, LEVEL, RULED_CELL_WIDTH);
    }
    ttt_output_write(output, "\n");
}

/** Prints a small board, with lines between its cells. */
static void print_ruled(const TttOutput *output, const TttBoard *board) {
    const TttRules rules = board->rules;
    print_letters(output, rules.width, RULED_CELL_WIDTH + 1, RULED_CELL_WIDTH);
    for (int row = 0; row < rules.height; row++) {
        if (row > 0) {
            print_rule(output, rules.width);
        }
        ttt_output_write(output, ttt_text("%2d", row + 1).text);
        for (int column = 0; column < rules.width; column++) {
            repeat(output, ' ', 1);
            repeat(output, UPRIGHT, column > 0 ? 1 : 0);
            repeat(output, ' ', 1);
            write_cell(output, board, ttt_rules_cell_at(rules, column, row), ' ');
        }
        ttt_output_write(output, "\n");
    }
}

/** Prints the top or the bottom of a frame. */
static void print_edge(const TttOutput *output, int width, uint8_t left, uint8_t right) {
    ttt_output_write(output, "   ");
    repeat(output, left, 1);
    repeat(output, LEVEL, 2 * width + 1);
    repeat(output, right, 1);
    ttt_output_write(output, "\n");
}

/** Prints a row of a framed board. Brackets show the last move, also without colour. */
static void print_framed_row(const TttOutput *output, const TttBoard *board, int row) {
    const char *gap = " ";
    ttt_output_write(output, ttt_text("%2d ", row + 1).text);
    repeat(output, UPRIGHT, 1);
    for (int column = 0; column < board->rules.width; column++) {
        const int cell = ttt_rules_cell_at(board->rules, column, row);
        const bool is_last = cell == ttt_board_last_move(board);
        ttt_output_write(output, is_last ? "[" : gap);
        write_cell(output, board, cell, DOT);
        gap = is_last ? "]" : " ";
    }
    ttt_output_write(output, gap);
    repeat(output, UPRIGHT, 1);
    ttt_output_write(output, ttt_text(" %d\n", row + 1).text);
}

/** Prints a large board as dots in a frame, with letters and numbers on every side. */
static void print_framed(const TttOutput *output, const TttBoard *board) {
    const int margin = (int)sizeof "26 |";
    print_letters(output, board->rules.width, margin, 1);
    print_edge(output, board->rules.width, TOP_LEFT, TOP_RIGHT);
    for (int row = 0; row < board->rules.height; row++) {
        print_framed_row(output, board, row);
    }
    print_edge(output, board->rules.width, BOTTOM_LEFT, BOTTOM_RIGHT);
    print_letters(output, board->rules.width, margin, 1);
}

/** Lists a row's cells with what they hold. The list is empty if there is nothing to name. */
static TttText list_row(const TttBoard *board, int row, bool names_empty_cells) {
    TttText list = {0};
    for (int column = 0; column < board->rules.width; column++) {
        const int cell = ttt_rules_cell_at(board->rules, column, row);
        const TttMark mark = (TttMark)board->cells[cell];
        const TttCellName name = ttt_cell_name(board->rules, cell);
        if (mark != TTT_EMPTY || names_empty_cells) {
            // TRANSLATORS: read aloud in a list of cells: “A1 X, B1 empty, C1 O”.
            const TttText item = mark == TTT_EMPTY
                                     ? ttt_text(_("%s empty"), name.text)
                                     : ttt_text("%s %c", name.text, ttt_mark_letter(mark));
            list = ttt_text("%s%s%s", list.text, list.text[0] != '\0' ? ", " : "", item.text);
        }
    }
    return list;
}

/** Puts a board into sentences, a row in each. */
static void print_in_words(const TttOutput *output, const TttBoard *board) {
    const bool is_small = ttt_rules_cell_count(board->rules) <= MOST_CELLS_TO_READ_OUT;
    for (int row = 0; row < board->rules.height; row++) {
        const TttText list = list_row(board, row, is_small);
        if (list.text[0] != '\0') {
            ttt_output_say(output, ttt_text(_("Row %d: %s."), row + 1, list.text).text);
        }
    }
    if (!is_small && ttt_board_free_count(board) > 0) {
        ttt_output_say(output, board->move_count == 0 ? _("The board is empty.")
                                                      : _("All other cells are empty."));
    }
}

void ttt_picture_print(const TttOutput *output, const TttGrid *grid, const TttBoard *board) {
    if (output->is_plain) {
        print_in_words(output, board);
    } else if (ttt_rules_is_classic(board->rules)) {
        ttt_grid_display(grid, board, output);
    } else if (ttt_rules_longest_line(board->rules) <= LARGEST_RULED_SIDE) {
        print_ruled(output, board);
    } else {
        print_framed(output, board);
    }
}
