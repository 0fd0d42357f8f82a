/* Takes a typed move apart, whatever keyboard it came from, and finds its cell or its fault. */
#include "ttt/core/cell.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "../games/game.h"

/** What the keys from A to Z type on a Russian layout. */
static const char RUSSIAN_KEYS[] = "фисвуапршолдьтщзйкыегмцчня";
/** The Cyrillic letters that look like the Latin ones from A to Z. */
static const char LOOK_ALIKES[] = "авс-е--н--к-м-ор---т---х--";
static const char BLANKS[] = " \t\r\n";

/** Reads a text's first character, in lower case. Returns its size in bytes, or 0. */
static int read_character(const char *text, utf8proc_int32_t *character) {
    const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, character);
    *character = size > 0 ? utf8proc_tolower(*character) : 0;
    return size > 0 ? (int)size : 0;
}

/** Returns a character's place in an alphabet, or TTT_NO_COLUMN. */
static int place_in(const char *alphabet, utf8proc_int32_t wanted) {
    utf8proc_int32_t character = 0;
    for (int place = 0; *alphabet != '\0'; place++) {
        alphabet += read_character(alphabet, &character);
        if (character == wanted) {
            return place;
        }
    }
    return TTT_NO_COLUMN;
}

/** Takes a column letter, if one is next. Returns the text after it. */
static const char *take_column(const char *text, TttEntry *entry) {
    utf8proc_int32_t letter = 0;
    const int size = read_character(text, &letter);
    if (size == 1 && letter >= 'a' && letter <= 'z') {
        entry->column = entry->look_alike = letter - 'a';
    } else if (size > 1) {
        const int look_alike = place_in(LOOK_ALIKES, letter);
        const int key = place_in(RUSSIAN_KEYS, letter);
        entry->column = key != TTT_NO_COLUMN ? key : look_alike;
        entry->look_alike = look_alike != TTT_NO_COLUMN ? look_alike : key;
    }
    return entry->column != TTT_NO_COLUMN ? text + size : text;
}

int ttt_entry_letter_size(const char *text) {
    TttEntry entry = {.column = TTT_NO_COLUMN};
    return (int)(take_column(text, &entry) - text);
}

/** Takes a whole number, if one is next. Returns the text after it. */
static const char *take_number(const char *text, TttEntry *entry) {
    const bool is_negative = *text == '-';
    const char *digit = is_negative ? text + 1 : text;
    for (; *digit >= '0' && *digit <= '9'; digit++) {
        entry->has_number = true;
        if (entry->number <= TTT_MAX_CELLS) {
            entry->number = entry->number * 10 + (*digit - '0');
        }
    }
    entry->number = is_negative ? -entry->number : entry->number;
    return entry->has_number ? digit : text;
}

/** Returns the text after any blanks. */
static const char *skip_blanks(const char *text) {
    return text + strspn(text, BLANKS);
}

/** Takes a normalized entry apart. */
static bool split(const char *text, TttEntry *entry) {
    *entry = (TttEntry){.column = TTT_NO_COLUMN};
    const char *rest = take_column(text, entry);
    const bool is_letter_first = rest != text;
    rest = skip_blanks(is_letter_first ? rest : take_number(text, entry));
    const char *second = *rest == ',' ? skip_blanks(rest + 1) : rest;
    const char *end = is_letter_first ? take_number(second, entry) : take_column(second, entry);
    return (is_letter_first || entry->has_number) &&
           *skip_blanks(end == second ? rest : end) == '\0';
}

bool ttt_entry_split(const char *text, TttEntry *entry) {
    if (split(skip_blanks(text), entry)) {
        return true;
    }
    // In Unicode's NFKC, full-width letters are plain.
    char *plain = (char *)utf8proc_NFKC((const utf8proc_uint8_t *)text);
    const bool is_split = plain != NULL && split(skip_blanks(plain), entry);
    free(plain);
    return is_split;
}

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
    } else if (ttt_game_drops_marks(rules.game)) {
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
    if (*skip_blanks(entry) == '\0') {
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
    if (ttt_game_drops_marks(rules.game)) {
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
    if (fault == TTT_CELL_TAKEN && ttt_game_drops_marks(board->rules.game) &&
        locate_column(board, cell % board->rules.width, &top) == TTT_CELL_COLUMN_FULL) {
        fault = TTT_CELL_COLUMN_FULL;
    }
    return explain(board, fault, cell, ttt_text("%d", cell + 1).text);
}

TttText ttt_cell_explain(const TttBoard *board, const char *entry) {
    int cell = TTT_NO_CELL;
    const TttCellFault fault = ttt_cell_parse(board, entry, &cell);
    return explain(board, fault, cell, ttt_text_safe(skip_blanks(entry), TTT_QUOTE_LENGTH).text);
}
