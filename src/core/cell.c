#include "ttt/core/cell.h"

#include <string.h>

enum { DECIMAL = 10, NO_COLUMN = -1 };

static const char BLANKS[] = " \t\r\n";

/** An entry taken apart, before it is held against a board. */
typedef struct {
    int column;
    bool has_number;
    int number;
} Parts;

TttCellName ttt_cell_name(TttRules rules, int cell) {
    const int row = cell / rules.width + 1;
    TttCellName name = {0};
    char *next = name.text;
    *next++ = (char)('A' + cell % rules.width);
    if (row >= DECIMAL) {
        *next++ = (char)('0' + row / DECIMAL);
    }
    *next = (char)('0' + row % DECIMAL);
    return name;
}

TttCellFault ttt_cell_check(const TttBoard *board, int cell) {
    if (board->status != TTT_PLAYING) {
        return TTT_CELL_GAME_OVER;
    }
    if (cell < 0 || cell >= ttt_rules_cell_count(board->rules)) {
        return TTT_CELL_OFF_BOARD;
    }
    return ttt_board_can_play(board, cell) ? TTT_CELL_OK : TTT_CELL_TAKEN;
}

/** Returns the text after any blanks. */
static const char *skip_blanks(const char *text) {
    return text + strspn(text, BLANKS);
}

/** Takes a column letter, if one is next. Returns the text after it. */
static const char *take_column(const char *text, Parts *parts) {
    if (*text >= 'a' && *text <= 'z') {
        parts->column = *text - 'a';
    } else if (*text >= 'A' && *text <= 'Z') {
        parts->column = *text - 'A';
    } else {
        return text;
    }
    return text + 1;
}

/** Takes a whole number, if one is next. One too large for any board stays too large. */
static const char *take_number(const char *text, Parts *parts) {
    const bool is_negative = *text == '-';
    const char *digit = is_negative ? text + 1 : text;
    for (; *digit >= '0' && *digit <= '9'; digit++) {
        parts->has_number = true;
        if (parts->number <= TTT_MAX_CELLS) {
            parts->number = parts->number * DECIMAL + (*digit - '0');
        }
    }
    parts->number = is_negative ? -parts->number : parts->number;
    return parts->has_number ? digit : text;
}

/** Takes an entry apart. Returns false unless it is a number, alone or beside one letter. */
static bool split_entry(const char *text, Parts *parts) {
    const char *rest = take_column(text, parts);
    const bool is_letter_first = rest != text;
    rest = skip_blanks(is_letter_first ? rest : take_number(text, parts));
    const char *second = *rest == ',' ? skip_blanks(rest + 1) : rest;
    const char *end = is_letter_first ? take_number(second, parts) : take_column(second, parts);
    return parts->has_number && *skip_blanks(end == second ? rest : end) == '\0';
}

/** Returns the cell that an entry's parts name, or TTT_NO_CELL off the board. */
static int locate(TttRules rules, Parts parts) {
    if (parts.column != NO_COLUMN) {
        return ttt_rules_cell_at(rules, parts.column, parts.number - 1);
    }
    const bool is_inside = parts.number >= 1 && parts.number <= ttt_rules_cell_count(rules);
    return is_inside ? parts.number - 1 : TTT_NO_CELL;
}

TttCellFault ttt_cell_parse(const TttBoard *board, const char *entry, int *cell) {
    const char *text = skip_blanks(entry);
    Parts parts = {.column = NO_COLUMN};
    *cell = TTT_NO_CELL;
    if (*text == '\0') {
        return TTT_CELL_EMPTY;
    }
    if (!split_entry(text, &parts)) {
        return TTT_CELL_NOT_A_CELL;
    }
    *cell = locate(board->rules, parts);
    return ttt_cell_check(board, *cell);
}

/** Returns a free cell to offer as an example. The game must not be over. */
static int first_free_cell(const TttBoard *board) {
    int cell = 0;
    while (board->cells[cell] != TTT_EMPTY) {
        cell++;
    }
    return cell;
}

TttText ttt_cell_explain(const TttBoard *board, const char *entry) {
    int cell = TTT_NO_CELL;
    const int count = ttt_rules_cell_count(board->rules);
    const TttCellName last = ttt_cell_name(board->rules, count - 1);
    const TttText quoted = ttt_text_safe(skip_blanks(entry), TTT_QUOTE_LENGTH);
    switch (ttt_cell_parse(board, entry, &cell)) {
    case TTT_CELL_EMPTY:
        return ttt_text(
            _("The entry is empty. Type a cell from A1 to %s, or a number from 1 to %d."),
            last.text, count);
    case TTT_CELL_NOT_A_CELL:
        return ttt_text(_("“%s” is not a cell. Type a letter and a number, like B2, or a number "
                          "from 1 to %d."),
                        quoted.text, count);
    case TTT_CELL_OFF_BOARD:
        return ttt_text(_("“%s” is off the board. Cells go from A1 to %s, or from 1 to %d."),
                        quoted.text, last.text, count);
    case TTT_CELL_TAKEN:
        return ttt_text(_("%s is taken. Choose a free cell, such as %s."),
                        ttt_cell_name(board->rules, cell).text,
                        ttt_cell_name(board->rules, first_free_cell(board)).text);
    case TTT_CELL_GAME_OVER:
        return ttt_text("%s", _("The game is already over."));
    case TTT_CELL_OK:
        break;
    }
    return (TttText){0};
}
