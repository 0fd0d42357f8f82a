/* Reads diagrams and drawings. A drawing is first put into ASCII, so that all styles look alike. */
#include "diagram.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "ttt/core/reader.h"

enum {
    LONGEST_LINE = 8 * TTT_MAX_SIDE,
    FIRST_BOX_DRAWING = 0x2500,
    LAST_BOX_DRAWING = 0x257F,
};

enum { BARE_SIDE = 3, BARE_CELLS = BARE_SIDE * BARE_SIDE };

static const char BLANKS[] = " \t\r\n";
static const char ROW_ENDS[] = "/\r\n";
static const char CELLS[] = "xXoO.-_";
static const char UPRIGHTS[] = "│┃║┆┇┊┋╎╏¦";
static const char DOTS[] = "·•∙⋅";
static const char DASHES[] = "–—";
static const char MARKS[] = "xXoO";
/** All that a drawn row can hold. The signs after the bar mark a last move or a free cell. */
static const char ROW_CHARACTERS[] = "xXoO.-_ 0123456789|[]()<>*#!";
static const char DECORATIONS[] = " |[]()<>0123456789";

/** One row of marks. Its length goes on counting past the widest board. */
typedef struct {
    int length;
    uint8_t cells[TTT_MAX_SIDE];
} Row;

/** One line of a drawing, in ASCII and trimmed. */
typedef struct {
    char text[LONGEST_LINE + 1];
} Line;

/** The lines of a drawing that are rows of its board. */
typedef struct {
    int width; /**< The number of column letters above them, or 0. */
    int count;
    bool awaits_floor;
    Line rows[TTT_MAX_SIDE + 1];
} Rows;

/** Returns the mark that a character stands for. Anything but an X or an O is an empty cell. */
static TttMark mark_of(char character) {
    const char letter = ttt_text_lower(character);
    if (letter == 'x') {
        return TTT_X;
    }
    return letter == 'o' ? TTT_O : TTT_EMPTY;
}

/** Adds a cell to a row. */
static void add_cell(Row *row, TttMark mark) {
    if (row->length < TTT_MAX_SIDE) {
        row->cells[row->length] = (uint8_t)mark;
    }
    row->length++;
}

/** Adds a row below the others. Returns false, and says why, if it does not fit them. */
static bool add_row(TttDiagram *diagram, const Row *row, TttText *why) {
    if (row->length > TTT_MAX_SIDE || diagram->height == TTT_MAX_SIDE) {
        *why = ttt_text(_("The diagram is larger than %d×%d."), TTT_MAX_SIDE, TTT_MAX_SIDE);
        return false;
    }
    if (diagram->height > 0 && row->length != diagram->width) {
        *why = ttt_text(_("The diagram’s rows differ in length: row 1 has %d, and row %d has %d."),
                        diagram->width, diagram->height + 1, row->length);
        return false;
    }
    diagram->width = row->length;
    memcpy(diagram->cells + (size_t)diagram->height++ * row->length, row->cells, row->length);
    return true;
}

/** Reads the cells among a text's first `size` bytes as a row. */
static Row read_row(const char *text, size_t size) {
    Row row = {0};
    for (size_t at = 0; at < size; at++) {
        if (strchr(CELLS, text[at]) != NULL) {
            add_cell(&row, mark_of(text[at]));
        }
    }
    return row;
}

bool ttt_diagram_is_one(const char *text) {
    const size_t size = strspn(text, "xXoO.-_/ \t\r\n");
    return text[size] == '\0' && read_row(text, size).length > BARE_SIDE;
}

/** Takes a last lone X or O as the side to move. Returns the size of the text before it. */
static size_t take_turn(const char *text, TttDiagram *diagram) {
    size_t size = strlen(text);
    while (strchr(BLANKS, text[size - 1]) != NULL) {
        size--;
    }
    if (mark_of(text[size - 1]) == TTT_EMPTY || strchr(BLANKS, text[size - 2]) == NULL) {
        return size;
    }
    // Where spaces part the cells too, the letter is a cell unless it is one too many.
    const size_t first_row = strcspn(text, ROW_ENDS);
    const int width = first_row < size - 2 ? read_row(text, first_row).length : BARE_SIDE;
    if (strchr(BLANKS, text[1]) != NULL && width > 0 && read_row(text, size).length % width == 0) {
        return size;
    }
    diagram->turn = mark_of(text[size - 1]);
    return size - 1;
}

bool ttt_diagram_read(const char *text, TttDiagram *diagram, TttText *why) {
    *diagram = (TttDiagram){.turn = TTT_EMPTY};
    text += strspn(text, BLANKS);
    const size_t size = take_turn(text, diagram);
    for (size_t at = 0; at < size; at += strcspn(text + at, ROW_ENDS) + 1) {
        const size_t row_size = strcspn(text + at, ROW_ENDS);
        const Row row = read_row(text + at, row_size < size - at ? row_size : size - at);
        if (row.length > 0 && !add_row(diagram, &row, why)) {
            return false;
        }
    }
    if (diagram->height == 1 && diagram->width == BARE_CELLS) {
        diagram->width = diagram->height = BARE_SIDE;
    } else if (diagram->height == 1) {
        *why =
            ttt_text("%s", _("A diagram on one line needs nine cells, or a “/” after each row."));
    }
    return diagram->height > 1;
}

/** Returns the ASCII that stands for one character of a drawing. */
static char to_ascii(utf8proc_int32_t character) {
    if (character >= 0 && character <= '~') {
        return (char)(character == '\t' ? ' ' : character);
    }
    char bytes[sizeof(utf8proc_int32_t) + 1] = "";
    utf8proc_encode_char(character, (utf8proc_uint8_t *)bytes);
    if (strstr(UPRIGHTS, bytes) != NULL) {
        return '|';
    }
    if (strstr(DOTS, bytes) != NULL || strstr(DASHES, bytes) != NULL) {
        return '.';
    }
    return character >= FIRST_BOX_DRAWING && character <= LAST_BOX_DRAWING ? '+' : '?';
}

/** Takes the next line of a text. Returns false at its end. */
static bool take_line(const char **text, Line *line) {
    const char *next = *text + strspn(*text, BLANKS);
    const char *end = next + strcspn(next, "\r\n");
    const bool has_line = end > next;
    *line = (Line){0};
    size_t length = 0;
    while (next < end && length < LONGEST_LINE) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t size =
            utf8proc_iterate((const utf8proc_uint8_t *)next, end - next, &character);
        line->text[length++] = to_ascii(size > 0 ? character : '?');
        next += size > 0 ? size : 1;
    }
    ttt_reader_trim(line->text);
    *text = end;
    return has_line;
}

/** Returns the number of columns that a line such as "A B C" names, or 0 for any other line. */
static int count_column_letters(const Line *line) {
    int count = 0;
    for (const char *next = line->text; *next != '\0'; next++) {
        if (*next != ' ' && *next != '|' && ttt_text_lower(*next) != 'a' + count++) {
            return 0;
        }
    }
    return count >= TTT_MIN_SIDE ? count : 0;
}

bool ttt_drawing_is_one(const char *text) {
    Line line = {0};
    bool has_letters = false;
    while (take_line(&text, &line)) {
        // A line of letters alone could be the moves of a game whose marks drop.
        if (has_letters || strchr(line.text, '|') != NULL) {
            return true;
        }
        has_letters = count_column_letters(&line) > 0;
    }
    return false;
}

/** Tells whether a line is a row of the board, rather than a rule between rows, or other text. */
static bool is_row(const Line *line, bool has_letters) {
    const char *text = line->text;
    const bool is_rule = strstr(text, "--") != NULL && text[strspn(text, "-| ")] == '\0';
    const bool has_cells = strchr(text, '|') != NULL || (has_letters && strpbrk(text, ".xXoO"));
    return text[strspn(text, ROW_CHARACTERS)] == '\0' && has_cells && !is_rule && text[1] != '\0';
}

/** Adds a line. Where underscores draw floors, all the lines down to the next floor are one row. */
static void add_line(Rows *rows, const Line *line, bool has_floors) {
    if (!rows->awaits_floor) {
        rows->rows[rows->count++] = *line;
    } else if (strpbrk(line->text, MARKS) != NULL) {
        rows->rows[rows->count - 1] = *line;
    }
    rows->awaits_floor = has_floors && strchr(line->text, '_') == NULL;
}

/** Picks out the rows of a text's first board. */
static void find_rows(const char *text, Rows *rows) {
    const bool has_floors = strstr(text, "___|") != NULL;
    Line line = {0};
    while (rows->count < TTT_COUNT(rows->rows) && take_line(&text, &line)) {
        const int letters = count_column_letters(&line);
        if (letters > 0 && rows->count > 0) {
            rows->width = rows->width > 0 ? rows->width : letters;
            return;
        }
        if (letters > 0) {
            rows->width = letters;
        } else if (is_row(&line, rows->width > 0)) {
            add_line(rows, &line, has_floors);
        }
    }
}

/** Reads a row that has a bar between each two cells. */
static Row split_at_bars(const char *text, bool is_framed) {
    Row row = {0};
    TttMark mark = TTT_EMPTY;
    for (const char *next = is_framed ? strchr(text, '|') + 1 : text; *next != '\0'; next++) {
        if (*next == '|') {
            add_cell(&row, mark);
            mark = TTT_EMPTY;
        } else if (mark_of(*next) != TTT_EMPTY) {
            mark = mark_of(*next);
        }
    }
    if (!is_framed) {
        add_cell(&row, mark);
    }
    return row;
}

/** Reads a row in which every cell, empty or not, is one character. Digits are its number. */
static Row split_at_characters(const char *text) {
    Row row = {0};
    for (; *text != '\0'; text++) {
        if (strchr(DECORATIONS, *text) == NULL) {
            add_cell(&row, mark_of(*text));
        }
    }
    return row;
}

/** Tells whether rows without column letters have a frame. Empty outer columns look like one. */
static bool has_frame(const Rows *rows) {
    for (int index = 0; index < rows->count; index++) {
        const char *text = rows->rows[index].text;
        if (text[0] != '|' || text[strlen(text) - 1] != '|') {
            return false;
        }
    }
    const int bars = ttt_text_count(rows->rows[0].text, '|');
    return bars > TTT_MIN_SIDE && bars + 1 != rows->count;
}

/** Tells whether every row is like "| X   O |": a frame around cells that spaces part. */
static bool is_spaced_in_frame(const Rows *rows) {
    const size_t length = strlen(rows->rows[0].text);
    bool is_spaced = length > (size_t)2 * TTT_MIN_SIDE + 2 && length % 2 == 1;
    for (int index = 0; is_spaced && index < rows->count; index++) {
        const char *text = rows->rows[index].text;
        is_spaced =
            strlen(text) == length && text[0] == '|' && strcspn(text + 1, "|") == length - 2;
        for (size_t at = 1; is_spaced && at < length; at += 2) {
            is_spaced = text[at] == ' ';
        }
    }
    return is_spaced;
}

/** Reads such a row. */
static Row split_at_spaces(const char *text) {
    Row row = {0};
    for (text += 2; *text != '|'; text += 2) {
        add_cell(&row, mark_of(*text));
    }
    return row;
}

/** Reads one row, in the style that its bars show. */
static Row read_drawn_row(const Rows *rows, int index) {
    const char *text = rows->rows[index].text;
    const int bars = ttt_text_count(text, '|');
    const Row row = split_at_characters(text);
    if (is_spaced_in_frame(rows)) {
        return split_at_spaces(text);
    }
    // On three columns, a frame has as many bars as stand between the cells.
    if (rows->width > 0 && row.length != rows->width &&
        (bars == rows->width - 1 || bars == rows->width + 1)) {
        return split_at_bars(text, bars > rows->width);
    }
    // Underscores side by side are the floor of one cell.
    const bool has_groups = row.length > bars + 1 && strchr(text, '_') == NULL;
    return rows->width > 0 || has_groups ? row : split_at_bars(text, has_frame(rows));
}

/** Takes the side to move: an X or O on a last line, or after the last cell between bars. */
static void take_drawn_turn(const char *text, Rows *rows, TttDiagram *diagram) {
    Line line = {0};
    Line last = {0};
    while (take_line(&text, &line)) {
        last = line;
    }
    char *bar = strrchr(rows->rows[rows->count - 1].text, '|');
    const char *first = rows->rows[0].text;
    const bool has_groups = split_at_characters(first).length > ttt_text_count(first, '|') + 1;
    char words[3][2] = {""};
    if (strlen(last.text) == 1) {
        diagram->turn = mark_of(last.text[0]);
    } else if (bar != NULL && !has_groups &&
               sscanf(bar, "| %1s%*[ ]%1[xXoO] %1s", words[0], words[1], words[2]) == 2) {
        diagram->turn = mark_of(words[1][0]);
        bar[strlen(bar) - 2] = '\0';
    }
}

bool ttt_drawing_read(const char *text, TttDiagram *diagram, TttText *why) {
    *diagram = (TttDiagram){.turn = TTT_EMPTY};
    Rows rows = {0};
    find_rows(text, &rows);
    if (rows.count < TTT_MIN_SIDE) {
        *why =
            ttt_text("%s", _("The drawn board has fewer than three rows of X, O and empty cells."));
        return false;
    }
    take_drawn_turn(text, &rows, diagram);
    // Five-in-a-row sites print row 1 at the bottom.
    const bool is_upside_down = rows.width > 0 &&
                                strtol(rows.rows[0].text, NULL, 10) == rows.count &&
                                strtol(rows.rows[rows.count - 1].text, NULL, 10) == 1;
    for (int index = 0; index < rows.count; index++) {
        const Row row = read_drawn_row(&rows, is_upside_down ? rows.count - 1 - index : index);
        if (!add_row(diagram, &row, why)) {
            return false;
        }
    }
    return true;
}
