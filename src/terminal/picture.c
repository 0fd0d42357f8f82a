/* Draws a board in a grid file's picture, with lines or in a frame; or puts it into words. */
#include "ttt/terminal/picture.h"

#include "games.h"
#include "ttt/core/game.h"

enum {
    LARGEST_RULED_SIDE = 10, /**< Beyond it, lines between the cells would not fit 24 rows. */
    RULED_CELL_WIDTH = 3,
    MOST_CELLS_TO_READ_OUT = 16, /**< Beyond it, the empty cells are not named one by one. */
};

/** Where the marks go in a grid. */
enum { FIRST_MARK_ROW = 1, MARK_ROW_STEP = 2, FIRST_MARK_COLUMN = 3, MARK_COLUMN_STEP = 4 };

/** The characters of code page 437 with which the other boards are drawn. */
enum { UPRIGHT = 179, LEVEL = 196, CROSSING = 197, DOT = 250 };
enum { TOP_LEFT = 218, TOP_RIGHT = 191, BOTTOM_LEFT = 192, BOTTOM_RIGHT = 217 };

static const char *const COLOURS[] = {
    [TTT_X] = "\033[1;31m",      // bold red
    [TTT_O] = "\033[1;38;5;33m", // bold in a middle blue, which reads on white and on black
};
static const char FAINT[] = "\033[22;2m";
static const char UNDERLINE[] = "\033[4m";
static const char REVERSE[] = "\033[7m";
static const char RESET[] = "\033[0m";

/** Prints a character of code page 437, any number of times. */
static void repeat(const TttOutput *output, uint8_t code, int times) {
    for (int count = 0; count < times; count++) {
        ttt_output_write_code(output, code);
    }
}

/** Prints a cell's mark, or else the game's sign for it or `guide`. Some cells stand out. */
static void write_cell(const TttOutput *output, const TttBoard *board, int cell, uint8_t guide) {
    const TttMark mark = (TttMark)board->cells[cell];
    const TttCellLook look = ttt_games_look(board, cell);
    const uint8_t blank = look.sign != '\0' ? (uint8_t)look.sign : guide;
    if (output->has_colour) {
        ttt_output_write(output, look.tint == TTT_EMPTY ? "" : COLOURS[look.tint]);
        ttt_output_write(output, look.is_dim ? FAINT : "");
        ttt_output_write(output, cell == ttt_board_last_move(board) ? UNDERLINE : "");
        ttt_output_write(output, look.is_in_line ? REVERSE : "");
    }
    repeat(output, mark == TTT_EMPTY ? blank : (uint8_t)ttt_mark_letter(mark), 1);
    ttt_output_write(output, output->has_colour ? RESET : "");
}

/** Returns the cell whose mark goes at a place of the grid, or TTT_NO_CELL. */
static int cell_at(int row, int column) {
    const int down = row - FIRST_MARK_ROW;
    const int across = column - FIRST_MARK_COLUMN;
    if (down % MARK_ROW_STEP != 0 || across % MARK_COLUMN_STEP != 0) {
        return TTT_NO_CELL;
    }
    return ttt_rules_cell_at(ttt_rules_classic(), across / MARK_COLUMN_STEP, down / MARK_ROW_STEP);
}

bool ttt_picture_uses_grid(TttRules rules) {
    return ttt_rules_longest_line(rules) == TTT_MIN_SIDE && !ttt_game_drops_marks(rules.game);
}

/** Prints a 3×3 board in a grid, with the free cells' numbers while the game is on. */
static void print_in_grid(const TttOutput *output, const TttGrid *grid, const TttBoard *board) {
    for (int row = 0; row < TTT_GRID_ROWS; row++) {
        for (int column = 0; column < TTT_GRID_COLUMNS; column++) {
            const int cell = cell_at(row, column);
            if (cell == TTT_NO_CELL) {
                repeat(output, grid->codes[row][column], 1);
            } else {
                write_cell(output, board, cell,
                           board->status == TTT_PLAYING ? (uint8_t)('1' + cell) : ' ');
            }
        }
        ttt_output_write(output, "\n");
    }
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

/** Prints cells side by side, between spaces. Brackets show the last move, also without colour. */
static void write_run(const TttOutput *output, const TttBoard *board, int first, int count) {
    const char *gap = " ";
    for (int cell = first; cell < first + count; cell++) {
        const bool is_last = cell == ttt_board_last_move(board);
        ttt_output_write(output, is_last ? "[" : gap);
        write_cell(output, board, cell, DOT);
        gap = is_last ? "]" : " ";
    }
    ttt_output_write(output, gap);
}

/** Prints a row of a framed board. */
static void print_framed_row(const TttOutput *output, const TttBoard *board, int row) {
    ttt_output_write(output, ttt_text("%2d ", row + 1).text);
    repeat(output, UPRIGHT, 1);
    write_run(output, board, row * board->rules.width, board->rules.width);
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

/** Prints the line between two rows of small boards. */
static void print_block_rule(const TttOutput *output, int width, int side) {
    ttt_output_write(output, "    ");
    for (int column = 0; column < width; column += side) {
        repeat(output, CROSSING, column > 0 ? 1 : 0);
        repeat(output, LEVEL, 2 * side + 1);
    }
    ttt_output_write(output, "\n");
}

/** Prints a board of small boards, each `side` cells across, with lines only between those. */
static void print_blocks(const TttOutput *output, const TttBoard *board, int side) {
    const int width = board->rules.width;
    ttt_output_write(output, "  ");
    for (int column = 0; column < width; column++) {
        repeat(output, ' ', column % side == 0 ? 3 : 1);
        repeat(output, (uint8_t)('A' + column), 1);
    }
    ttt_output_write(output, "\n");
    for (int row = 0; row < board->rules.height; row++) {
        if (row > 0 && row % side == 0) {
            print_block_rule(output, width, side);
        }
        ttt_output_write(output, ttt_text("%2d  ", row + 1).text);
        for (int column = 0; column < width; column += side) {
            repeat(output, UPRIGHT, column > 0 ? 1 : 0);
            write_run(output, board, row * width + column, side);
        }
        ttt_output_write(output, "\n");
    }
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
            ttt_text_join(&list, ", ", item.text);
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
        ttt_output_say(output, ttt_board_free_count(board) == ttt_rules_cell_count(board->rules)
                                   ? _("The board is empty.")
                                   : _("All other cells are empty."));
    }
}

void ttt_picture_print(const TttOutput *output, const TttGrid *grid, const TttBoard *board) {
    const TttTerminalGame *game = ttt_games_row(board->rules.game);
    if (output->is_plain) {
        print_in_words(output, board);
    } else if (game->block_side > 0) {
        print_blocks(output, board, game->block_side);
    } else if (ttt_picture_uses_grid(board->rules)) {
        print_in_grid(output, grid, board);
    } else if (ttt_rules_longest_line(board->rules) <= LARGEST_RULED_SIDE) {
        print_ruled(output, board);
    } else {
        print_framed(output, board);
    }
    const TttText remark = game->remark != NULL ? game->remark(board) : (TttText){0};
    if (remark.text[0] != '\0') {
        ttt_output_say(output, remark.text);
    }
}
