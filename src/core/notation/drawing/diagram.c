/* Finds a text's first board, and accounts for the lines around it. */
#include "diagram.h"

#include <stdlib.h>
#include <string.h>

#include "array.h"
#include "legend.h"
#include "ttt/core/rule_text.h"
#include "turn.h"

enum { BARE_CELLS = TTT_MIN_SIDE * TTT_MIN_SIDE };

/** The marks that are not the letter of a usual column, and so show a text to be no list of moves.
 */
enum { TELLING = TTT_MARKS & ~TTT_ONLY(BLACK) };

/** The numbers that no move is. */
enum { NO_MOVES = TTT_ONLY(ZERO) | TTT_ONLY(MINUS_ONE) };

static const char PLAIN_MOVES[] = "abcdefghiABCDEFGHI123456789, ";

/** A run of a page's lines. */
typedef struct {
    int first;
    int end;
} Span;

/** A board that is being read. */
typedef struct {
    TttPage page;
    TttRules likely;
    bool is_array;
    const TttToken *turn;
    bool has_two_turns; /**< The text states both sides, as a terminal's prompts do. */
    TttTokenGrid grid;
} Drawing;

/** Tells whether a line begins or ends a block of code. */
static bool is_fence(const TttTokenLine *line) {
    const size_t size = (size_t)(line->end - line->text);
    return (ttt_text_starts_with(line->text, "```") && line->count == 1) ||
           (size >= TTT_MIN_SIDE && strspn(line->text, "~") == size);
}

/** Tells whether a line is a part of a board, rather than text around one. */
static bool is_drawn(const TttTokenLine *line) {
    const int words = ttt_tokens_count(line, TTT_ONLY(WORD));
    const int cells = ttt_tokens_count(line, TTT_CELLS & ~TTT_ONLY(FILLER));
    if (ttt_tokens_count(line, TTT_ONLY(BAR)) > 1 || ttt_rows_is_bare(line)) {
        return true;
    }
    if (ttt_turn_find(line).side != NULL || is_fence(line)) {
        return false;
    }
    return words == 0 ? line->count > 1
                      : cells > words && line->tokens[0].symbol != TTT_SYMBOL_WORD;
}

/** Returns the next run of drawn lines that has more than rules, from a line on. */
static Span find_board(const TttPage *page, int from) {
    Span span = {from, from};
    int telling = 0;
    for (; span.end < page->count && (is_drawn(&page->lines[span.end]) || telling == 0);
         span.end++) {
        const TttTokenLine *line = &page->lines[span.end];
        if (!is_drawn(line)) {
            span.first = span.end + 1;
        } else if (!ttt_rows_is_bare(line) || ttt_tokens_count(line, TTT_DIVIDERS) > 0 ||
                   span.end - span.first + 1 >= TTT_MIN_SIDE) {
            telling++;
        }
    }
    return span;
}

/** Returns the tokens of some lines as one line. */
static TttTokenLine join(const TttPage *page, Span span) {
    const TttTokenLine *last = &page->lines[span.end - 1];
    const TttToken *first = page->lines[span.first].tokens;
    return (TttTokenLine){.tokens = first, .count = (int)(last->tokens + last->count - first)};
}

/** Tells whether some lines start with "1.", "2." and so on, as moves do. */
static bool is_numbered(const TttPage *page, Span span) {
    bool counts = true;
    for (int index = span.first; counts && index < span.end; index++) {
        const TttToken *first = page->lines[index].tokens;
        char *after = NULL;
        counts =
            strtol(first->text, &after, 10) == index - span.first + 1 && strspn(after, ".):") > 0;
    }
    return counts;
}

/** Tells whether one line without bars is a board. A row of dashes is one only if it is all. */
static bool is_flat_board(const TttPage *page, const TttTokenLine *line) {
    const int count = line->count - ttt_tokens_count(line, TTT_ONLY(COMMA));
    const bool is_cells = ttt_tokens_count(line, TTT_CELLS) == count && count > TTT_MIN_SIDE;
    const bool is_nine = count == BARE_CELLS && ttt_tokens_count(line, TTT_ONLY(WORD)) == 0 &&
                         2 * ttt_tokens_count(line, TTT_CELLS | TTT_NUMBERS) > count;
    if (ttt_tokens_count(line, TELLING) > 0) {
        return is_cells || is_nine;
    }
    if (ttt_tokens_count(line, TTT_BLANKS) == count) {
        return is_cells && line == page->lines && (page->count == 1 || !ttt_rows_is_bare(line));
    }
    return is_cells && ttt_tokens_count(line, NO_MOVES) > 0;
}

/** Tells whether some lines are a board. Moves too can be numbers and single letters. */
static bool is_board(const TttPage *page, Span span) {
    if (span.first == span.end) {
        return false;
    }
    const TttTokenLine all = join(page, span);
    const int count = all.count - ttt_tokens_count(&all, TTT_ONLY(COMMA));
    const int cells = ttt_tokens_count(&all, TTT_CELLS);
    if (ttt_tokens_count(&all, TTT_ONLY(BAR)) > 1) {
        return true;
    }
    if (span.end - span.first == 1) {
        return is_flat_board(page, &page->lines[span.first]);
    }
    if (ttt_tokens_count(&all, TELLING) > 0) {
        return true;
    }
    const bool has_zeros = ttt_tokens_count(&all, NO_MOVES) > 0;
    const bool has_blanks = ttt_tokens_count(&all, TTT_BLANKS & ~TTT_ONLY(FLOOR)) > 0;
    // Up to half may be labels. An underscore can part moves, so it is no sign of a board.
    return span.end - span.first >= TTT_MIN_SIDE && (has_zeros || !is_numbered(page, span)) &&
           (has_zeros || has_blanks || ttt_rows_is_lettered(&page->lines[span.first])
                ? 2 * cells >= count
                : cells == count);
}

/** Takes note of a side that is said to move. */
static void state_turn(Drawing *drawing, const TttToken *side) {
    drawing->has_two_turns =
        drawing->has_two_turns || (drawing->turn != NULL && drawing->turn->symbol != side->symbol);
    drawing->turn = side;
}

/** Cuts a phrase such as "O to move" off each line that is a row before it. */
static void take_turns_beside(Drawing *drawing) {
    for (int index = 0; index < drawing->page.count; index++) {
        TttTokenLine *line = &drawing->page.lines[index];
        const TttStatedTurn turn = ttt_turn_find(line);
        const TttTokenLine before = {.tokens = line->tokens, .count = turn.start};
        if (turn.side != NULL &&
            ttt_tokens_count(&before, TTT_ONLY(WORD) | TTT_ONLY(UNKNOWN)) == 0 &&
            ttt_tokens_count(&before, TTT_CELLS | TTT_DIVIDERS) >= TTT_MIN_SIDE) {
            state_turn(drawing, turn.side);
            line->end = line->tokens[turn.start].text;
            line->count = turn.start;
        }
    }
}

/** Takes the X or O that stands after the last cell, as in "XX./.../... o". Returns it, or NULL. */
static const TttToken *take_last_letter(TttRows *rows) {
    TttTokenLine *line = &rows->lines[rows->count - 1];
    const TttToken *letter = &line->tokens[line->count - 1];
    if (line->count < 2 || !ttt_token_is(letter, TTT_ONLY(X) | TTT_ONLY(O)) ||
        ttt_token_is(letter - 1, TTT_DIVIDERS) || strchr(" \t", letter->text[-1]) == NULL) {
        return NULL;
    }
    line->count--;
    return letter;
}

/** Tells whether a line starts with cells that have nothing between them. */
static bool is_compact(const TttTokenLine *line) {
    const TttToken *first = line->tokens;
    return line->count > 1 && ttt_tokens_count(line, TTT_DIVIDERS) == 0 &&
           first[1].text == first->text + first->size;
}

/** Finds the cells of some lines, with or without a last letter that names the turn. */
static bool read_cells(Drawing *drawing, Span span, const TttToken **turn, TttText *why) {
    if (span.end - span.first > TTT_MOST_DRAWN_LINES) {
        *why = ttt_text(_("The diagram is larger than %d×%d."), TTT_MAX_SIDE, TTT_MAX_SIDE);
        return false;
    }
    TttRows rows = {.likely = drawing->likely, .count = span.end - span.first};
    memcpy(rows.lines, drawing->page.lines + span.first, rows.count * sizeof rows.lines[0]);
    // Where spaces part the cells too, a last letter is a cell unless it is one too many.
    *turn = is_compact(&rows.lines[rows.count - 1]) ? take_last_letter(&rows) : NULL;
    // Between the slashes of a diagram there are only rows.
    if (*rows.lines[0].end != '/' && rows.count > 1) {
        ttt_rows_reduce(&rows);
    }
    if (ttt_layout_read(&rows, &drawing->grid, why)) {
        return true;
    }
    if (*turn != NULL || rows.count == 0) {
        return false;
    }
    *turn = take_last_letter(&rows);
    return *turn != NULL && ttt_layout_read(&rows, &drawing->grid, &(TttText){0});
}

/** Returns where another board could begin in a run: after a gap, or at new column letters. */
static int find_seam(const TttPage *page, Span span) {
    // A diagram without slashes is a whole board in one line.
    const int least = page->lines[span.first].count >= BARE_CELLS ? 1 : TTT_MIN_SIDE;
    for (int index = span.first + least; index <= span.end - least; index++) {
        if (page->lines[index].follows_gap || ttt_rows_is_lettered(&page->lines[index])) {
            return index;
        }
    }
    return span.end;
}

/** Tells whether the cells that have been found are a board of a usual size. */
static bool is_usual(const Drawing *drawing) {
    return ttt_rows_is_usual(drawing->likely, drawing->grid.width, drawing->grid.height);
}

/** Reads a run of lines as one board if that has a usual size, and else up to its first seam. */
static bool read_first(Drawing *drawing, Span *span, TttText *why) {
    const TttToken *turn = NULL;
    const Span part = {span->first, find_seam(&drawing->page, *span)};
    bool is_read = read_cells(drawing, *span, &turn, why);
    if (!(is_read && is_usual(drawing)) && part.end < span->end) {
        const bool is_flat = is_read && part.end == part.first + 1;
        const bool is_part = !is_flat && read_cells(drawing, part, &turn, &(TttText){0});
        *span = is_part ? part : *span;
        is_read = is_part || read_cells(drawing, *span, &turn, why);
    }
    if (is_read && turn != NULL) {
        state_turn(drawing, turn);
    }
    return is_read;
}

/** Tells whether a line is a fence, or the code that an array stands in. */
static bool is_code(const Drawing *drawing, const TttTokenLine *line) {
    const bool has_signs = strcspn(line->text, "=[({") < (size_t)(line->end - line->text);
    return is_fence(line) || ttt_rows_is_bare(line) || (drawing->is_array && has_signs);
}

/** Reads the lines before and after a board. Returns the first that says nothing known, or NULL. */
static const TttTokenLine *read_around(Drawing *drawing, Span board, int end,
                                       TttRuleChoices *named) {
    const TttTokenLine *passed = NULL;
    for (int index = 0; index < end; index++) {
        const TttTokenLine *line = &drawing->page.lines[index];
        const bool is_around = index < board.first || index >= board.end;
        const TttToken *side = is_around ? ttt_turn_find(line).side : NULL;
        if (side != NULL) {
            state_turn(drawing, side);
        }
        if (is_around &&
            !ttt_rules_take_title(ttt_text("%.*s", (int)(line->end - line->text), line->text).text,
                                  named) &&
            side == NULL && !is_code(drawing, line) && passed == NULL) {
            passed = line;
        }
    }
    return passed;
}

/** Returns a line of text with a board on one side and more rows on the other, or NULL. */
static const TttTokenLine *find_intruder(const TttPage *page, int index, int step) {
    const int beyond = index + step;
    const bool has_row =
        beyond >= 0 && beyond < page->count && !is_drawn(&page->lines[index]) &&
        !page->lines[step > 0 ? beyond : index].follows_gap && is_drawn(&page->lines[beyond]) &&
        !ttt_rows_is_bare(&page->lines[beyond]) &&
        ttt_tokens_count(&page->lines[beyond], TTT_CELLS | TTT_DIVIDERS) >= TTT_MIN_SIDE;
    return has_row ? &page->lines[index] : NULL;
}

/** Reads the board in some lines, and the text around it. */
static bool read_board(Drawing *drawing, Span span, TttDiagram *diagram, TttText *note) {
    TttText why = {0};
    const bool is_read = read_first(drawing, &span, &why);
    // A board of a usual size is whole, and the rows after a line of text are another's.
    const TttTokenLine *intruder = find_intruder(&drawing->page, span.first - 1, -1);
    if (intruder == NULL && !(is_read && is_usual(drawing))) {
        intruder = find_intruder(&drawing->page, span.end, 1);
    }
    if (intruder != NULL || !is_read) {
        *note = intruder != NULL
                    ? ttt_token_refusal(&(TttToken){.text = intruder->text,
                                                    .size = (int)(intruder->end - intruder->text)})
                    : why;
        return false;
    }
    const Span next = find_board(&drawing->page, span.end);
    const bool has_more = is_board(&drawing->page, next);
    const TttTokenLine *passed =
        read_around(drawing, span, has_more ? next.first : drawing->page.count, &diagram->named);
    if (has_more) {
        ttt_text_join(note, " ", _("The text holds several boards. Only the first was opened."));
    }
    if (passed != NULL) {
        const TttText sentence =
            ttt_text(_("Text that is not part of the board was passed over: “%s”."),
                     ttt_tokens_quote(passed->text, passed->end).text);
        ttt_text_join(note, " ", sentence.text);
    }
    return ttt_legend_read(&drawing->grid, drawing->has_two_turns ? NULL : drawing->turn, diagram,
                           note);
}

/** Gives X the move if O has one mark more, which shows that O began. */
static void let_o_begin(TttDiagram *diagram) {
    int lead = 0;
    for (int cell = 0; cell < diagram->width * diagram->height; cell++) {
        lead += (diagram->cells[cell] == TTT_O) - (diagram->cells[cell] == TTT_X);
    }
    diagram->turn = diagram->turn == TTT_EMPTY && lead == 1 ? TTT_X : diagram->turn;
}

/** Reads a page's first board, if it has one. */
static TttDiagramOutcome read_page(Drawing *drawing, TttDiagram *diagram, TttText *note) {
    take_turns_beside(drawing);
    Span span = find_board(&drawing->page, 0);
    while (span.first < span.end && !is_board(&drawing->page, span)) {
        span = find_board(&drawing->page, span.end);
    }
    if (span.first == span.end) {
        return TTT_DIAGRAM_NONE;
    }
    if (!read_board(drawing, span, diagram, note)) {
        return TTT_DIAGRAM_REFUSED;
    }
    // A diagram on one line is our own notation, in which X begins unless it says otherwise.
    const TttTokenLine *top = &drawing->page.lines[span.first];
    if (drawing->is_array || (*top->end != '/' && span.end - span.first > 1)) {
        let_o_begin(diagram);
    }
    return TTT_DIAGRAM_READ;
}

TttDiagramOutcome ttt_diagram_read(const char *text, TttRules likely, TttDiagram *diagram,
                                   TttText *note) {
    *diagram = (TttDiagram){.turn = TTT_EMPTY};
    // --analyze reads a million such lines, and none of them has a mark or an empty cell.
    if (text[strspn(text, PLAIN_MOVES)] == '\0') {
        return TTT_DIAGRAM_NONE;
    }
    char *rows = ttt_array_unfold(text);
    Drawing drawing = {.likely = likely, .is_array = rows != NULL && strcmp(rows, text) != 0};
    TttDiagramOutcome outcome = TTT_DIAGRAM_REFUSED;
    if (rows != NULL && ttt_page_read(rows, &drawing.page)) {
        outcome = read_page(&drawing, diagram, note);
    } else {
        *note = ttt_text("%s", _("There is not enough memory."));
    }
    ttt_page_release(&drawing.page);
    free(rows);
    return outcome;
}
