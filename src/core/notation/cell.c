/* Finds the cell that an entry names, and says why a move is refused. */
#include "ttt/core/cell.h"

#include <string.h>

#include "../games/game.h"
#include "entry.h"

static const char BLANKS[] = " \t\r\n";

/** Finds the cell where a mark lands in a column. For a full one, that is its top cell. */
static TttCellFault locate_column(const TttBoard *board, int column, int *cell) {
    *cell = ttt_rules_cell_at(board->rules, column, 0);
    if (*cell == TTT_NO_CELL || board->status != TTT_PLAYING) {
        return ttt_cell_check(board, *cell);
    }
    const int landing = ttt_game(board->rules.game)->landing(board, column);
    if (landing == TTT_NO_CELL) {
        return TTT_CELL_COLUMN_FULL;
    }
    *cell = landing;
    return ttt_cell_check(board, landing);
}

/** Finds the cell that an entry's parts name. */
static TttCellFault locate(const TttBoard *board, TttEntry entry, int *cell) {
    const TttRules rules = board->rules;
    const bool has_letter = entry.column != TTT_NO_COLUMN;
    // A Cyrillic letter stands for its key, unless only the letter that it resembles is a column.
    const int column = entry.column < rules.width ? entry.column : entry.look_alike;
    if (has_letter && entry.has_number) {
        *cell = ttt_rules_cell_at(rules, column, entry.number - 1);
    } else if (ttt_game(rules.game)->landing != NULL) {
        return locate_column(board, has_letter ? column : entry.number - 1, cell);
    } else if (has_letter) {
        return TTT_CELL_NOT_A_CELL;
    } else if (entry.number >= 1 && entry.number <= ttt_rules_cell_count(rules)) {
        *cell = entry.number - 1;
    }
    return ttt_cell_check(board, *cell);
}

TttCellFault ttt_cell_parse(const TttBoard *board, const char *entry, int *cell) {
    *cell = TTT_NO_CELL;
    if (entry[strspn(entry, BLANKS)] == '\0') {
        return TTT_CELL_EMPTY;
    }
    TttEntry parts = {0};
    return ttt_entry_split(entry, &parts) ? locate(board, parts, cell) : TTT_CELL_NOT_A_CELL;
}

/** Says what can be typed where a column is a move. */
static TttText explain_column(TttRules rules, TttCellFault fault, const char *quoted) {
    const int last = 'A' + rules.width - 1;
    if (fault == TTT_CELL_EMPTY) {
        return ttt_text(_("The entry is empty. Type a column from A to %c, or from 1 to %d."), last,
                        rules.width);
    }
    return ttt_text(fault == TTT_CELL_OFF_BOARD
                        ? _("“%s” is off the board. Columns go from A to %c, or from 1 to %d.")
                        : _("“%s” is not a column. Type a letter from A to %c, or a number from 1 "
                            "to %d."),
                    quoted, last, rules.width);
}

/** Says what can be typed, to somebody whose entry names no cell. */
static TttText explain_entry(TttRules rules, TttCellFault fault, const char *quoted) {
    const int count = ttt_rules_cell_count(rules);
    const TttCellName last = ttt_cell_name(rules, count - 1);
    if (ttt_game(rules.game)->landing != NULL) {
        return explain_column(rules, fault, quoted);
    }
    if (fault == TTT_CELL_EMPTY) {
        return ttt_text(
            _("The entry is empty. Type a cell from A1 to %s, or a number from 1 to %d."),
            last.text, count);
    }
    if (fault == TTT_CELL_OFF_BOARD) {
        return ttt_text(_("“%s” is off the board. Cells go from A1 to %s, or from 1 to %d."),
                        quoted, last.text, count);
    }
    return ttt_text(_("“%s” is not a cell. Type a letter and a number, like B2, or a number "
                      "from 1 to %d."),
                    quoted, count);
}

/** Puts any fault into words. `quoted` is the entry, safe to show. */
static TttText explain(const TttBoard *board, TttCellFault fault, int cell, const char *quoted) {
    const TttRules rules = board->rules;
    switch (fault) {
    case TTT_CELL_OK:
        return (TttText){0};
    case TTT_CELL_EMPTY:
    case TTT_CELL_NOT_A_CELL:
    case TTT_CELL_OFF_BOARD:
        return explain_entry(rules, fault, quoted);
    case TTT_CELL_TAKEN:
        return ttt_text(_("%s is taken. Choose a free cell, such as %s."),
                        ttt_cell_name(rules, cell).text,
                        ttt_cell_name(rules, ttt_board_legal_moves(board).cells[0]).text);
    case TTT_CELL_GAME_OVER:
        return ttt_text("%s", _("The game is already over."));
    default:
        return ttt_game(rules.game)->refusal(board, cell, fault);
    }
}

TttText ttt_cell_refusal(const TttBoard *board, int cell) {
    TttCellFault fault = ttt_cell_check(board, cell);
    int top = TTT_NO_CELL;
    if (fault == TTT_CELL_TAKEN && ttt_game(board->rules.game)->landing != NULL &&
        locate_column(board, cell % board->rules.width, &top) == TTT_CELL_COLUMN_FULL) {
        fault = TTT_CELL_COLUMN_FULL;
    }
    return explain(board, fault, cell, ttt_text("%d", cell + 1).text);
}

TttText ttt_cell_explain(const TttBoard *board, const char *entry) {
    int cell = TTT_NO_CELL;
    const TttCellFault fault = ttt_cell_parse(board, entry, &cell);
    return explain(board, fault, cell,
                   ttt_text_safe(entry + strspn(entry, BLANKS), TTT_QUOTE_LENGTH).text);
}
