/* Matches a sentence against a pattern, and takes down what stands in its blanks. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "remark.h"

enum { ACROSS_BIT = 1, DOWN_BIT = 2, DIAGONAL_BITS = 12 };

/** A sentence that is being read. */
typedef struct {
    const char *start;
    const char *rest;
    const Cast *cast;
    Blanks *blanks;
} Scan;

Blanks open_blanks(void) {
    return (Blanks){.row = ANYWHERE,
                    .column = ANYWHERE,
                    .next_row = ANYWHERE,
                    .next_column = ANYWHERE,
                    .small_board = ANYWHERE,
                    .directions = ALL_DIRECTIONS};
}

/** Reads some words if they come next. */
static bool take(Scan *scan, const char *words) {
    const bool is_next = strncmp(scan->rest, words, strlen(words)) == 0;
    scan->rest += is_next ? strlen(words) : 0;
    return is_next;
}

/** Reads digits. Returns -1 if there are none. */
static int take_digits(Scan *scan) {
    char *end = NULL;
    if (!isdigit((unsigned char)*scan->rest)) {
        return -1;
    }
    const int number = (int)strtol(scan->rest, &end, 10);
    scan->rest = end;
    return number;
}

/** Reads the letter of one of the board's columns. Returns -1 if there is none. */
static int take_letter(Scan *scan) {
    const int column = *scan->rest - 'A';
    const bool is_column = column >= 0 && column < scan->cast->rules.width;
    scan->rest += is_column;
    return is_column ? column : -1;
}

/** Reads the name of one of the board's cells. Returns -1 if there is none. */
static int take_name(Scan *scan) {
    const int column = take_letter(scan);
    const int row = take_digits(scan) - 1;
    const bool is_cell = column >= 0 && row >= 0 && row < scan->cast->rules.height;
    return is_cell ? row * scan->cast->rules.width + column : -1;
}

/** Reads the move. */
static bool take_move(Scan *scan) {
    return scan->cast->is_named ? take(scan, "It") : take_name(scan) == scan->cast->move;
}

/** Reads a cell. */
static bool take_cell(Scan *scan) {
    const int cell = take_name(scan);
    scan->blanks->cells[scan->blanks->cell_count++] = cell;
    return cell >= 0;
}

/** Reads a number. */
static bool take_number(Scan *scan) {
    const int number = take_digits(scan);
    scan->blanks->numbers[scan->blanks->number_count++] = number;
    return number >= 0;
}

/** Reads a column's letter. */
static bool take_column(Scan *scan) {
    scan->blanks->column = take_letter(scan);
    return scan->blanks->column >= 0;
}

/** Reads "in row 3" or "in column C". */
static bool take_rank(Scan *scan) {
    if (take(scan, "in row ")) {
        scan->blanks->row = take_digits(scan) - 1;
        return scan->blanks->row >= 0;
    }
    return take(scan, "in column ") && take_column(scan);
}

/** Reads where a cell is. */
static bool take_place(Scan *scan) {
    return take(scan, "at ") ? take_cell(scan) : take(scan, "somewhere ") && take_rank(scan);
}

/** Reads where the move after next is. */
static bool take_follow_up(Scan *scan) {
    Blanks *blanks = scan->blanks;
    Blanks own = open_blanks();
    scan->blanks = &own;
    const bool is_read = take_place(scan);
    const int width = scan->cast->rules.width;
    scan->blanks = blanks;
    blanks->next_row = own.cell_count > 0 ? own.cells[0] / width : own.row;
    blanks->next_column = own.cell_count > 0 ? own.cells[0] % width : own.column;
    return is_read;
}

/** Reads where a line is. */
static bool take_along(Scan *scan) {
    if (take(scan, "on a diagonal")) {
        scan->blanks->directions = DIAGONAL_BITS;
        return true;
    }
    const bool is_rank = take_rank(scan);
    scan->blanks->directions = scan->blanks->row >= 0 ? ACROSS_BIT : DOWN_BIT;
    return is_rank;
}

/** Reads a small board's name. */
static bool take_board(Scan *scan) {
    static const char *const names[] = {"top left",    "top middle",    "top right",
                                        "middle left", "centre",        "middle right",
                                        "bottom left", "bottom middle", "bottom right"};
    for (int index = 0; index < TTT_COUNT(names); index++) {
        if (take(scan, names[index])) {
            scan->blanks->small_board = index;
            return true;
        }
    }
    return false;
}

/** Reads a player, with the ending that the pattern gives. Whoever is "you" has no name. */
static bool take_player(Scan *scan, TttMark mark, const char **pattern) {
    static const char *const endings[][2] = {{"'s", "r"}, {" was", " were"}};
    if (!scan->cast->names.is_you[mark]) {
        return take(scan, scan->cast->names.of[mark]);
    }
    bool is_read = take(scan, scan->rest == scan->start ? "You" : "you");
    for (int index = 0; index < TTT_COUNT(endings); index++) {
        if (strncmp(*pattern, endings[index][0], strlen(endings[index][0])) == 0) {
            *pattern += strlen(endings[index][0]);
            is_read = is_read && take(scan, endings[index][1]);
        }
    }
    return is_read;
}

/** Reads what the pattern has next, a blank or a letter, and moves the pattern on. */
static bool take_next(Scan *scan, const char **pattern) {
    static const struct {
        const char *word;
        bool (*take)(Scan *scan);
    } kinds[] = {{"MOVE", take_move},     {"CELL", take_cell},     {"PLACE", take_place},
                 {"ALONG", take_along},   {"COLUMN", take_column}, {"BOARD", take_board},
                 {"NUMBER", take_number}, {"NEXT", take_follow_up}};
    const char *next = *pattern;
    for (int index = 0; index < TTT_COUNT(kinds) && isupper((unsigned char)*next); index++) {
        if (strncmp(next, kinds[index].word, strlen(kinds[index].word)) == 0) {
            *pattern += strlen(kinds[index].word);
            return kinds[index].take(scan);
        }
    }
    if (strncmp(next, "ME", 2) == 0 || strncmp(next, "HE", 2) == 0) {
        *pattern += 2;
        return take_player(scan, *next == 'M' ? scan->cast->me : ttt_mark_other(scan->cast->me),
                           pattern);
    }
    ++*pattern;
    return take(scan, (const char[]){*next, '\0'});
}

const char *match_pattern(const char *pattern, const char *text, const Cast *cast, Blanks *blanks) {
    Scan scan = {text, text, cast, blanks};
    *blanks = open_blanks();
    bool is_matched = pattern != NULL;
    while (is_matched && *pattern != '\0') {
        is_matched = take_next(&scan, &pattern);
    }
    return is_matched && (*scan.rest == '\0' || take(&scan, " ")) ? scan.rest : NULL;
}
