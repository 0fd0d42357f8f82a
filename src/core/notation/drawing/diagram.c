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
    bool is_worded;     /**< The turn is stated in a line of words, which could be a caption. */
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
        return span.end - span.first > 1 || ttt_tokens_count(&all, TTT_ONLY(WORD)) == 0;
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

/** Finds the cells of some lines, with or without a last letter that names the turn. */
static bool read_cells(Drawing *drawing, Span span, const TttToken **turn, TttText *why) {
    if (span.end - span.first > TTT_MOST_DRAWN_LINES) {
        *why = ttt_text(_("The diagram is larger than %d×%d."), TTT_MAX_SIDE, TTT_MAX_SIDE);
        return false;
    }
    TttRows rows = {.likely = drawing->likely, .count = span.end - span.first};
    memcpy(rows.lines, drawing->page.lines + span.first, rows.count * sizeof rows.lines[0]);
    // Where spaces part the cells too, a last letter is a cell unless it is one too many.
    *turn = ttt_tokens_are_compact(&rows.lines[rows.count - 1]) ? take_last_letter(&rows) : NULL;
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

/** Tells whether a line is a rule that is too long to be a row of the board that was found. */
static bool is_long_rule(const Drawing *drawing, int index) {
    const TttTokenLine *line = &drawing->page.lines[index];
    return ttt_rows_is_bare(line) &&
           ttt_tokens_count(line, TTT_ONLY(DASH) | TTT_ONLY(LEVEL) | TTT_ONLY(CROSSING)) >
               drawing->grid.width;
}

/** Returns where the order of a run's rows and rules starts again, as if for another board. */
static int find_repeat(const Drawing *drawing, Span span) {
    for (int period = 1; 2 * period - 1 <= span.end - span.first; period++) {
        bool repeats = true;
        for (int index = span.first + period; repeats && index < span.end; index++) {
            repeats = is_long_rule(drawing, index) == is_long_rule(drawing, index - period);
        }
        if (repeats) {
            return period > TTT_MIN_SIDE ? span.first + period : span.end;
        }
    }
    return span.end;
}

/** Reads a run of lines as one board if that has a usual size, and else up to the next board. */
static bool read_first(Drawing *drawing, Span *span, const TttToken **turn, TttText *why) {
    const bool is_read = read_cells(drawing, *span, turn, why);
    if (is_read && is_usual(drawing)) {
        return true;
    }
    const int height = drawing->grid.height;
    const Span repeated = {span->first, is_read ? find_repeat(drawing, *span) : span->end};
    const Span part = {span->first, find_seam(&drawing->page, *span)};
    const bool is_flat = is_read && part.end == part.first + 1;
    if (part.end < span->end && !is_flat && read_cells(drawing, part, turn, &(TttText){0})) {
        *span = part;
    } else if (repeated.end < span->end && read_cells(drawing, repeated, turn, &(TttText){0}) &&
               is_usual(drawing) && 2 * drawing->grid.height <= height) {
        *span = repeated;
    }
    return read_cells(drawing, *span, turn, why);
}

/** Tells whether a line is laid out as a row of a run could be: by its bars, or by its length. */
static bool looks_like_row(const TttPage *page, Span span, const TttTokenLine *line) {
    const int dividers = ttt_tokens_count(line, TTT_DIVIDERS);
    bool is_alike = dividers > 0 && line->count <= 2 * dividers + 1;
    for (const TttTokenLine *row = page->lines + span.first; row < page->lines + span.end; row++) {
        is_alike =
            is_alike || (row != line && row->count == line->count && !ttt_rows_is_bare(row) &&
                         ttt_tokens_count(row, TTT_DIVIDERS) == dividers);
    }
    return is_alike;
}

/** Tells whether a line of a run is a title or a score, such as "X vs O" or "1 - 0". */
static bool is_caption(const TttPage *page, Span span, int index) {
    const TttTokenLine *line = &page->lines[index];
    const TttTokenLine all = join(page, span);
    const bool is_score =
        ttt_tokens_count(line, TTT_NUMBERS) == TTT_PLAYER_COUNT &&
        ttt_tokens_count(line, TTT_ONLY(UNKNOWN) | TTT_ONLY(EMPTY)) == 0 &&
        (ttt_tokens_count(&all, TTT_MARKS) > 0 || ttt_tokens_count(&all, TTT_ONLY(ZERO)) > 1);
    const TttToken *middle = &line->tokens[line->count / 2];
    const bool is_pairing = ttt_text_starts_with(middle->text, "vs") ||
                            (line->count == TTT_MIN_SIDE && middle->symbol == TTT_SYMBOL_DASH);
    return (is_score || ttt_tokens_count(line, TTT_ONLY(WORD)) > 0) &&
           (is_pairing || !looks_like_row(page, span, line));
}

/** Reads a run's first board. It does without the captions at its ends if its size is then usual.
 */
static bool read_run(Drawing *drawing, Span *span, TttText *why) {
    const Span whole = *span;
    Span inner = whole;
    while (inner.end - inner.first > 1 && is_caption(&drawing->page, whole, inner.first)) {
        inner.first++;
    }
    while (inner.end - inner.first > 1 && is_caption(&drawing->page, whole, inner.end - 1)) {
        inner.end--;
    }
    const bool has_captions = inner.end - inner.first < whole.end - whole.first;
    const TttToken *turn = NULL;
    if (has_captions && !(read_first(drawing, span, &turn, why) && is_usual(drawing))) {
        // An unknown symbol in the rows is a better cause for a refusal than a caption's word.
        const TttTokenLine rows = join(&drawing->page, inner);
        const bool is_board_alone = read_first(drawing, &inner, &turn, why)
                                        ? is_usual(drawing)
                                        : ttt_tokens_count(&rows, TTT_ONLY(UNKNOWN)) > 0;
        *span = is_board_alone ? inner : whole;
    }
    const bool is_read = read_first(drawing, span, &turn, why);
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
            drawing->is_worded = line->count > 1;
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
        ttt_tokens_count(&page->lines[beyond], TTT_ONLY(WORD)) == 0 &&
        ttt_tokens_count(&page->lines[beyond], TTT_CELLS | TTT_DIVIDERS) >= TTT_MIN_SIDE;
    return has_row ? &page->lines[index] : NULL;
}

/** Reads the board in some lines, and the text around it. */
static bool read_board(Drawing *drawing, Span span, TttDiagram *diagram, TttText *note) {
    TttText why = {0};
    const bool is_read = read_run(drawing, &span, &why);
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

/** Returns how many marks more than the other a side has. */
static int lead_of(const TttDiagram *diagram, TttMark side) {
    int lead = 0;
    for (int cell = 0; cell < diagram->width * diagram->height; cell++) {
        lead += (diagram->cells[cell] == side) - (diagram->cells[cell] == ttt_mark_other(side));
    }
    return lead;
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
    if (drawing->is_worded && diagram->turn != TTT_EMPTY && lead_of(diagram, diagram->turn) > 0) {
        ttt_text_join(
            note, " ",
            _("The words around the board give the move to the side that has more marks."));
    }
    // With one mark more, O began. But a diagram on one line is our own notation, where X does.
    const TttTokenLine *top = &drawing->page.lines[span.first];
    const bool is_own = !drawing->is_array && (*top->end == '/' || span.end - span.first == 1);
    if (!is_own && diagram->turn == TTT_EMPTY && lead_of(diagram, TTT_O) == 1) {
        diagram->turn = TTT_X;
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
