/* Four in a row: a mark drops to the lowest empty cell of its column. */
#include "ttt/core/gravity.h"

#include "game.h"

enum { USUAL_LINE = 4 };

int ttt_gravity_landing(const TttBoard *board, int column) {
    int cell = ttt_rules_cell_at(board->rules, column, board->rules.height - 1);
    while (cell != TTT_NO_CELL && board->cells[cell] != TTT_EMPTY) {
        cell = ttt_board_step(board, cell, TTT_DOWN, -1);
    }
    return cell;
}

/** Tells whether there is an empty cell just below a cell. */
static bool floats(const TttBoard *board, int cell) {
    const int below = cell + board->rules.width;
    return below < ttt_rules_cell_count(board->rules) && board->cells[below] == TTT_EMPTY;
}

/** Refuses a cell that nothing holds up. */
static TttCellFault check(const TttBoard *board, int cell, TttMark mark) {
    (void)mark;
    return floats(board, cell) ? TTT_CELL_FLOATING : TTT_CELL_OK;
}

/** Says where a mark would land, or that its column is full. */
static TttText refusal(const TttBoard *board, int cell, TttCellFault fault) {
    const int column = cell % board->rules.width;
    if (fault == TTT_CELL_FLOATING) {
        return ttt_text(_("A mark cannot float at %s. In that column it drops to %s."),
                        ttt_cell_name(board->rules, cell).text,
                        ttt_cell_name(board->rules, ttt_gravity_landing(board, column)).text);
    }
    int open = 0;
    while (ttt_gravity_landing(board, open) == TTT_NO_CELL) {
        open++;
    }
    return ttt_text(_("Column %c is full. Choose another, such as %c."), 'A' + column, 'A' + open);
}

/** Refuses a floating mark. */
static bool accepts(const TttBoard *board, TttText *why) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (board->cells[cell] != TTT_EMPTY && floats(board, cell)) {
            *why = ttt_text(_("The mark at %s floats: the cell below it is empty."),
                            ttt_cell_name(board->rules, cell).text);
            return false;
        }
    }
    return true;
}

/** Returns four, or the longer side if that is less. */
static int default_line(int width, int height) {
    const int longer = width > height ? width : height;
    return longer < USUAL_LINE ? longer : USUAL_LINE;
}

/** Explains the rules. */
static TttText describe(TttRules rules) {
    return ttt_text(
        _("Take turns to choose a column: your mark drops to its lowest empty cell. The "
          "first with %d in a row wins: across, down or diagonally."),
        rules.line);
}

const TttGame TTT_GRAVITY_GAME = {
    .tag = "gravity",
    .label = N_("Four in a row"),
    .usual = {.width = 7, .height = 6, .line = USUAL_LINE, .game = TTT_GAME_GRAVITY},
    .default_line = default_line,
    .describe = describe,
    .line = ttt_classic_line,
    .status = ttt_classic_status,
    .check = check,
    .refusal = refusal,
    .landing = ttt_gravity_landing,
    .accepts = accepts,
};
