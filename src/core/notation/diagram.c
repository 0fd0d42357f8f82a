/* Reads and writes diagrams. */
#include "diagram.h"

#include <string.h>

#include "ttt/core/position.h"

enum { BARE_SIDE = 3, BARE_CELLS = BARE_SIDE * BARE_SIDE };

static const char BLANKS[] = " \t\r\n";
static const char ROW_ENDS[] = "/\r\n";
static const char CELLS[] = "xXoO.-_";

TttMark ttt_diagram_mark(char character) {
    const char letter = ttt_text_lower(character);
    if (letter == 'x') {
        return TTT_X;
    }
    return letter == 'o' ? TTT_O : TTT_EMPTY;
}

void ttt_diagram_add_cell(TttDiagramRow *row, TttMark mark) {
    if (row->length < TTT_MAX_SIDE) {
        row->cells[row->length] = (uint8_t)mark;
    }
    row->length++;
}

bool ttt_diagram_add_row(TttDiagram *diagram, const TttDiagramRow *row, TttText *why) {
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

/** Counts the cells among a text's first `size` bytes. */
static int count_cells(const char *text, size_t size) {
    int count = 0;
    for (size_t at = 0; at < size; at++) {
        count += strchr(CELLS, text[at]) != NULL ? 1 : 0;
    }
    return count;
}

bool ttt_diagram_is_one(const char *text) {
    const size_t size = strspn(text, "xXoO.-_/ \t\r\n");
    return text[size] == '\0' && count_cells(text, size) > BARE_SIDE;
}

/** Takes a last lone X or O as the side to move. Returns the size of the text before it. */
static size_t take_turn(const char *text, TttDiagram *diagram) {
    size_t size = strlen(text);
    while (strchr(BLANKS, text[size - 1]) != NULL) {
        size--;
    }
    if (ttt_diagram_mark(text[size - 1]) == TTT_EMPTY || strchr(BLANKS, text[size - 2]) == NULL) {
        return size;
    }
    // Where spaces part the cells too, the letter is a cell unless it is one too many.
    const size_t first_row = strcspn(text, ROW_ENDS);
    const int width = first_row < size - 2 ? count_cells(text, first_row) : BARE_SIDE;
    if (strchr(BLANKS, text[1]) != NULL && width > 0 && count_cells(text, size) % width == 0) {
        return size;
    }
    diagram->names_turn = true;
    diagram->turn = ttt_diagram_mark(text[size - 1]);
    return size - 1;
}

/** Reads the cells among a text's first `size` bytes as a row. */
static TttDiagramRow read_row(const char *text, size_t size) {
    TttDiagramRow row = {0};
    for (size_t at = 0; at < size; at++) {
        if (strchr(CELLS, text[at]) != NULL) {
            ttt_diagram_add_cell(&row, ttt_diagram_mark(text[at]));
        }
    }
    return row;
}

bool ttt_diagram_read(const char *text, TttDiagram *diagram, TttText *why) {
    text += strspn(text, BLANKS);
    const size_t size = take_turn(text, diagram);
    for (size_t at = 0; at < size; at += strcspn(text + at, ROW_ENDS) + 1) {
        const size_t row_size = strcspn(text + at, ROW_ENDS);
        const TttDiagramRow row = read_row(text + at, row_size < size - at ? row_size : size - at);
        if (row.length > 0 && !ttt_diagram_add_row(diagram, &row, why)) {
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

TttPositionText ttt_position_diagram(const TttBoard *board) {
    static const char letters[] = {[TTT_X] = 'X', [TTT_O] = 'O', [TTT_EMPTY] = '.'};
    TttPositionText diagram = {0};
    char *next = diagram.text;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (cell > 0 && cell % board->rules.width == 0) {
            *next++ = '/';
        }
        *next++ = letters[board->cells[cell]];
    }
    *next++ = ' ';
    *next = ttt_text_lower(letters[board->turn]);
    return diagram;
}
