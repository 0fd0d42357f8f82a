/* Finds a text's first board, and accounts for the lines around it. */
#include "diagram.h"

#include <stdlib.h>
#include <string.h>

#include "array.h"
#include "legend.h"
#include "ttt/core/rule_text.h"
#include "turn.h"

enum { BARE_CELLS = TTT_MIN_SIDE * TTT_MIN_SIDE };

/** The marks that are not the letter of a usual column, and so show a text to be no list of moves. */
enum { TELLING = TTT_MARKS & ~TTT_ONLY(BLACK) };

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
    return words == 0 ? line->count > 1 : cells > words && line->tokens[0].symbol != TTT_SYMBOL_WORD;
}

/** Returns the next run of drawn lines that has more than rules, from a line on. */
static Span find_board(const TttPage *page, int from) {
    Span span = {from, from};
    int telling = 0;
    for (; span.end < page->count && (is_drawn(&page->lines[span.end]) || telling == 0); span.end++) {
        const TttTokenLine *line = &page->lines[span.end];
        if (!is_drawn(line)) {
            span.first = span.end + 1;
        } else if (!ttt_rows_is_bare(line) || ttt_tokens_count(line, TTT_DIVIDERS) > 0) {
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

/** Tells whether some lines are a board. Moves too can be numbers and single letters. */
static bool is_board(const TttPage *page, Span span) {
    if (span.first == span.end) {
        return false;
    }
    const TttTokenLine all = join(page, span);
    const int count = all.count - ttt_tokens_count(&all, TTT_ONLY(COMMA));
    const int cells = ttt_tokens_count(&all, TTT_CELLS);
    const bool has_marks = ttt_tokens_count(&all, TELLING) > 0;
    const bool has_blanks = ttt_tokens_count(&all, TTT_BLANKS | TTT_ONLY(ZERO) | TTT_ONLY(MINUS_ONE)) > 0;
    if (ttt_tokens_count(&all, TTT_ONLY(BAR)) > 1) {
        return true;
    }
    if (span.end - span.first == 1) {
        const int numbers = ttt_tokens_count(&all, TTT_ONLY(NUMBER));
        return (has_marks && count == BARE_CELLS && cells > numbers && 2 * (cells + numbers) > count) ||
               (cells == count && count > TTT_MIN_SIDE && (has_marks || has_blanks)) ||
               (has_marks && cells + numbers == BARE_CELLS && count == BARE_CELLS);
    }
    return has_marks || (has_blanks && ttt_rows_is_lettered(&page->lines[span.first])) ||
           (span.end - span.first >= TTT_MIN_SIDE && (has_blanks ? 2 * cells > count : cells == count));
}

/** Takes note of a side that is said to move. */
static void state_turn(Drawing *drawing, const TttToken *side) {
    drawing->has_two_turns = drawing->has_two_turns || (drawing->turn != NULL && drawing->turn->symbol != side->symbol);
    drawing->turn = side;
}

/** Cuts a phrase such as "O to move" off each line that is a row before it. */
static void take_turns_beside(Drawing *drawing) {
    for (int index = 0; index < drawing->page.count; index++) {
        TttTokenLine *line = &drawing->page.lines[index];
        const TttStatedTurn turn = ttt_turn_find(line);
        const TttTokenLine before = {.tokens = line->tokens, .count = turn.start};
        if (turn.side != NULL && ttt_tokens_count(&before, TTT_ONLY(WORD) | TTT_ONLY(UNKNOWN)) == 0 &&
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
    return line->count > 1 && ttt_tokens_count(line, TTT_DIVIDERS) == 0 && first[1].text == first->text + first->size;
}

/** Finds the cells of some lines, with or without a last letter that names the turn. */
static bool read_cells(Drawing *drawing, Span span, const TttToken **turn, TttText *why) {
    if (span.end - span.first > TTT_MOST_DRAWN_LINES) {
        *why = ttt_text(_("The diagram is larger than %d×%d."), TTT_MAX_SIDE, TTT_MAX_SIDE);
        return false;
    }
    TttRows rows = {.likely = drawing->likely, .count = span.end - span.first};
    memcpy(rows.lines, drawing->page.lines + span.first, rows.count * sizeof rows.lines[0]);
    // Between the slashes of a diagram there are only rows.
    if (*rows.lines[0].end != '/') {
        ttt_rows_reduce(&rows);
    }
    // Where spaces part the cells too, a last letter is a cell unless it is one too many.
    *turn = rows.count > 0 && is_compact(&rows.lines[0]) ? take_last_letter(&rows) : NULL;
    if (ttt_layout_read(&rows, &drawing->grid, why)) {
        return true;
    }
    if (*turn != NULL || rows.count == 0) {
        return false;
    }
    *turn = take_last_letter(&rows);
    return *turn != NULL && ttt_layout_read(&rows, &drawing->grid, &(TttText){0});
}

/** Returns where another board would begin in a run: after a gap, or at new column letters. */
static int find_seam(const TttPage *page, Span span) {
    for (int index = span.first + 1; index < span.end; index++) {
        const TttTokenLine *line = &page->lines[index];
        if (line->follows_gap || (index > span.first + 1 && ttt_rows_is_lettered(line))) {
            const bool is_early = index - span.first < TTT_MIN_SIDE && page->lines[span.first].count < BARE_CELLS;
            if (!is_early) {
                return span.end - index >= TTT_MIN_SIDE || line->count >= BARE_CELLS ? index : span.end;
            }
        }
    }
    return span.end;
}

/** Reads a run of lines as one board if that has a usual size, and else only up to its first seam. */
static bool read_first(Drawing *drawing, Span *span, TttText *why) {
    const TttToken *turn = NULL;
    const Span part = {span->first, find_seam(&drawing->page, *span)};
    const bool is_whole = read_cells(drawing, *span, &turn, why);
    const bool is_usual = is_whole && ttt_rows_is_usual(drawing->likely, drawing->grid.width, drawing->grid.height);
    bool is_read = is_whole;
    if (!is_usual && part.end < span->end) {
        TttText ignored = {0};
        const bool is_part = read_cells(drawing, part, &turn, &ignored) &&
                             (!is_whole || ttt_rows_is_usual(drawing->likely, drawing->grid.width, drawing->grid.height) || drawing->page.lines[part.end].follows_gap);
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
static const TttTokenLine *read_around(Drawing *drawing, Span board, int end, TttRuleChoices *named) {
    const TttTokenLine *passed = NULL;
    for (int index = 0; index < end; index++) {
        const TttTokenLine *line = &drawing->page.lines[index];
        const bool is_around = index < board.first || index >= board.end;
        const TttToken *side = is_around ? ttt_turn_find(line).side : NULL;
        if (side != NULL) {
            state_turn(drawing, side);
        }
        if (is_around && !ttt_rules_take_title(ttt_text("%.*s", (int)(line->end - line->text), line->text).text, named) &&
            side == NULL && !is_code(drawing, line) && passed == NULL) {
            passed = line;
        }
    }
    return passed;
}

/** Reads the board in some lines, and the text around it. */
static bool read_board(Drawing *drawing, Span span, TttDiagram *diagram, TttText *note) {
    TttText why = {0};
    if (!read_first(drawing, &span, &why)) {
        *note = why;
        return false;
    }
    const Span next = find_board(&drawing->page, span.end);
    const bool has_more = is_board(&drawing->page, next);
    const TttTokenLine *passed = read_around(drawing, span, has_more ? next.first : drawing->page.count, &diagram->named);
    if (has_more) {
        ttt_text_join(note, " ", _("The text holds several boards. Only the first was opened."));
    }
    if (passed != NULL) {
        const TttText sentence = ttt_text(_("Text that is not part of the board was passed over: “%s”."),
                                          ttt_tokens_quote(passed->text, passed->end).text);
        ttt_text_join(note, " ", sentence.text);
    }
    return ttt_legend_read(&drawing->grid, drawing->has_two_turns ? NULL : drawing->turn, diagram, note);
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
