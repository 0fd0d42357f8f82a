/* Splits rows into cells: at their bars, at each symbol, or at equal steps inside a frame. */
#include "layout.h"

#include <string.h>

#include "ttt/core/game.h"

/** All that can be a cell where no bars part them. */
enum { LOOSE = (TTT_ONLY(SPACE) - 1) & ~TTT_DIVIDERS & ~TTT_ONLY(LEVEL) };

/** The widest cell that a frame without inner bars is read with. */
enum { WIDEST_STEP = 3 };

static const TttToken BLANK = {.symbol = TTT_SYMBOL_EMPTY, .text = " ", .size = 1};

/** One row of cells. Its length goes on counting past the largest board. */
typedef struct {
    int length;
    TttToken cells[TTT_MAX_CELLS];
} Row;

/** How the rows of a board are split. */
typedef struct {
    enum { AT_SYMBOLS, AT_BARS, AT_STEPS } kind;
    TttSymbols cells; /**< At symbols: those that are cells. */
    bool has_left;    /**< At bars: a cell stands before the first. */
    bool has_right;
    bool has_double_bars;
    int step; /**< At steps: the width of a cell. */
} Style;

/** Adds a cell to a row. */
static void add_cell(Row *row, TttToken cell) {
    if (row->length < TTT_MAX_CELLS) {
        row->cells[row->length] = cell;
    }
    row->length++;
}

/** Returns the part of a line that starts at a token and runs up to the next bar. */
static TttTokenLine field_at(const TttTokenLine *line, int first) {
    int end = first;
    while (end < line->count && !ttt_token_is(&line->tokens[end], TTT_DIVIDERS)) {
        end++;
    }
    const TttToken *bar = first > 0 ? &line->tokens[first - 1] : NULL;
    return (TttTokenLine){.tokens = line->tokens + first,
                          .count = end - first,
                          .text = bar != NULL ? bar->text + bar->size : line->text,
                          .end = end < line->count ? line->tokens[end].text : line->end};
}

/** Returns the part of a line after its last bar. */
static TttTokenLine last_field(const TttTokenLine *line) {
    int first = line->count;
    while (first > 0 && !ttt_token_is(&line->tokens[first - 1], TTT_DIVIDERS)) {
        first--;
    }
    return field_at(line, first);
}

/** Tells whether a field holds several cells. Underscores around a mark are only its floor. */
static bool is_group(const TttTokenLine *field) {
    const bool is_spaced =
        field->count > 1 && field->tokens[1].text > field->tokens[0].text + field->tokens[0].size;
    return field->count - (is_spaced ? 0 : ttt_tokens_count(field, TTT_ONLY(FLOOR))) > 1;
}

/** Returns the second cell of the first field that holds several, or NULL. */
static const TttToken *find_crowding(const TttRows *rows, bool *is_even) {
    const TttToken *second = NULL;
    int size = 0;
    *is_even = true;
    for (int index = 0; index < rows->count; index++) {
        const TttTokenLine *line = &rows->lines[index];
        for (int first = 0; first <= line->count; first += field_at(line, first).count + 1) {
            const TttTokenLine field = field_at(line, first);
            second = second == NULL && is_group(&field) ? &field.tokens[1] : second;
            size = size == 0 ? field.count : size;
            *is_even = *is_even && (field.count == 0 || field.count == size);
        }
    }
    return second;
}

/** Returns the width of the cells in rows such as "| X   O |", or 0 for any other rows. */
static int find_step(const TttRows *rows) {
    const TttTokenLine top = field_at(&rows->lines[0], 1);
    const int size = (int)(top.end - top.text);
    bool is_boxed = ttt_rows_count(rows, TTT_BLANKS | TTT_NUMBERS) == 0;
    bool is_spaced = size > 2 * TTT_MIN_SIDE && size % 2 == 1;
    bool is_centred = true;
    for (int index = 0; is_boxed && index < rows->count; index++) {
        const TttTokenLine inside = field_at(&rows->lines[index], 1);
        is_boxed = rows->lines[index].tokens[0].symbol == TTT_SYMBOL_BAR &&
                   inside.count + 2 == rows->lines[index].count && inside.end - inside.text == size;
        for (int at = 0; is_boxed && at < inside.count; at++) {
            const int offset = (int)(inside.tokens[at].text - inside.text);
            is_boxed = inside.tokens[at].size == 1;
            is_spaced = is_spaced && offset % 2 == 1;
            is_centred = is_centred && offset == size / 2;
        }
    }
    for (int step = 1; is_boxed && !is_centred && step <= WIDEST_STEP; step++) {
        if (size / step >= TTT_MIN_SIDE &&
            ttt_rows_is_usual(rows->likely, size / step, rows->count) && (step != 2 || is_spaced)) {
            return step;
        }
    }
    return is_boxed && is_spaced ? 2 : 0;
}

/** Returns how many of the two outer fields are a frame's outside, given how many are blank. */
static int count_margins(const TttRows *rows, int blank_sides, bool is_roomy) {
    const int fields = ttt_tokens_count(&rows->lines[0], TTT_DIVIDERS) + 1 - rows->double_bars;
    const int most = fields - TTT_MIN_SIDE < blank_sides ? fields - TTT_MIN_SIDE : blank_sides;
    if (rows->width > 0 && fields - rows->width >= 0 && fields - rows->width <= blank_sides) {
        return fields - rows->width;
    }
    if (ttt_rows_show_empty_cells(rows) || most <= 0) {
        return most > 0 ? most : 0;
    }
    const bool is_likely = fields == rows->likely.width && rows->count == rows->likely.height;
    if (is_likely || ttt_rows_count(rows, TTT_ONLY(BAR)) == 0 || (blank_sides == 1 && is_roomy)) {
        return 0;
    }
    for (int margins = most; margins >= 0; margins--) {
        if (ttt_rows_is_usual(rows->likely, fields - margins, rows->count) &&
            (margins == most || margins == 0)) {
            return margins;
        }
    }
    return most == 2 ? most : 0;
}

/** Tells a frame from outer columns that are empty, which look much the same. */
static Style find_frame(const TttRows *rows) {
    bool is_blank[2] = {true, true};
    bool is_roomy[2] = {false, false};
    for (int index = 0; index < rows->count; index++) {
        const TttTokenLine *line = &rows->lines[index];
        const TttTokenLine sides[] = {field_at(line, 0), last_field(line)};
        const TttTokenLine inner =
            field_at(line, sides[0].count < line->count ? sides[0].count + 1 : 0);
        for (int side = 0; side < 2; side++) {
            is_blank[side] = is_blank[side] && sides[side].count == 0;
            is_roomy[side] =
                is_roomy[side] || 2 * (sides[side].end - sides[side].text) > inner.end - inner.text;
        }
    }
    const int margins =
        count_margins(rows, is_blank[0] + is_blank[1], is_roomy[is_blank[0] ? 0 : 1]);
    const bool drops_left =
        is_blank[0] && margins > (is_blank[1] && is_roomy[0] && !is_roomy[1] ? 1 : 0);
    return (Style){.kind = AT_BARS,
                   .has_left = !drops_left,
                   .has_right = margins == (drops_left ? 1 : 0),
                   .has_double_bars = rows->double_bars > 0};
}

/** Finds the style of some rows, or says what stands in a cell that has another symbol already. */
static bool find_style(const TttRows *rows, Style *style, TttText *why) {
    // Between the crossings that are its cells, a grid's dashes are only its lines.
    const bool is_grid =
        ttt_rows_count(rows, TTT_ONLY(CROSSING)) > 0 && ttt_rows_count(rows, TTT_ONLY(EMPTY)) == 0;
    *style = (Style){.kind = AT_SYMBOLS, .cells = is_grid ? LOOSE & ~TTT_ONLY(DASH) : LOOSE};
    if (!rows->has_bars) {
        return true;
    }
    const int step = find_step(rows);
    bool is_even = true;
    const TttToken *crowding = find_crowding(rows, &is_even);
    const bool is_boxed = ttt_tokens_count(&rows->lines[0], TTT_DIVIDERS) == 2 &&
                          rows->lines[0].tokens[0].symbol == TTT_SYMBOL_BAR &&
                          last_field(&rows->lines[0]).count == 0;
    if (step > 0) {
        *style = (Style){.kind = AT_STEPS, .step = step};
    } else if (crowding == NULL) {
        *style = find_frame(rows);
    } else if (!is_even && !is_boxed) {
        *why = ttt_token_refusal(ttt_token_is(crowding - 1, TTT_MARKS) ? crowding : crowding - 1);
        return false;
    }
    return true;
}

/** Reads a row that has a bar between each two cells. */
static void split_at_bars(const TttTokenLine *line, Style style, Row *row) {
    for (int first = 0; first <= line->count; first += field_at(line, first).count + 1) {
        const TttTokenLine field = field_at(line, first);
        TttToken cell = BLANK;
        for (int at = 0; at < field.count; at++) {
            cell = field.tokens[at].symbol != TTT_SYMBOL_FLOOR ? field.tokens[at] : cell;
        }
        const bool is_last = first + field.count == line->count;
        const bool is_double =
            style.has_double_bars && first > 0 && !is_last && field.text == field.end;
        if ((first > 0 || style.has_left) && (!is_last || style.has_right) && !is_double) {
            add_cell(row, cell);
        }
    }
}

/** Reads a row in a frame, whose empty cells are spaces. */
static void split_at_steps(const TttTokenLine *line, int step, Row *row) {
    const TttTokenLine inside = field_at(line, 1);
    int next = 0;
    for (const char *end = inside.text + step; end <= inside.end; end += step) {
        const bool is_marked = next < inside.count && inside.tokens[next].text < end;
        add_cell(row, is_marked ? inside.tokens[next++] : BLANK);
    }
    // Marks that stand too close make the row longer than the others.
    for (; next < inside.count; next++) {
        add_cell(row, inside.tokens[next]);
    }
}

/** Splits one row. */
static void split(const TttTokenLine *line, Style style, Row *row) {
    row->length = 0;
    if (style.kind == AT_BARS) {
        split_at_bars(line, style, row);
    } else if (style.kind == AT_STEPS) {
        split_at_steps(line, style.step, row);
    }
    for (int at = 0; style.kind == AT_SYMBOLS && at < line->count; at++) {
        if (ttt_token_is(&line->tokens[at], style.cells)) {
            add_cell(row, line->tokens[at]);
        }
    }
}

/** Returns the first token of some rows that no board has, or NULL. */
static const TttToken *find_unknown(const TttRows *rows) {
    for (int index = 0; index < rows->count; index++) {
        const TttTokenLine *line = &rows->lines[index];
        for (int at = 0; at < line->count; at++) {
            if (ttt_token_is(&line->tokens[at], TTT_ONLY(UNKNOWN) | TTT_ONLY(WORD))) {
                return &line->tokens[at];
            }
        }
    }
    return NULL;
}

/** Adds a row below the others. Returns false, and says why, if it does not fit them. */
static bool add_row(TttTokenGrid *grid, const Row *row, TttText *why) {
    if (row->length > TTT_MAX_SIDE || grid->height == TTT_MAX_SIDE) {
        *why = ttt_text(_("The diagram is larger than %d×%d."), TTT_MAX_SIDE, TTT_MAX_SIDE);
        return false;
    }
    if (grid->height > 0 && row->length != grid->width) {
        *why = ttt_text(_("The diagram’s rows differ in length: row 1 has %d, and row %d has %d."),
                        grid->width, grid->height + 1, row->length);
        return false;
    }
    grid->width = row->length;
    memcpy(grid->cells + (size_t)grid->height++ * row->length, row->cells,
           row->length * sizeof row->cells[0]);
    return true;
}

/** Makes a board of one row: the likely one, or else the usual one, with as many cells. */
static bool fold(const Row *row, TttRules likely, TttTokenGrid *grid, TttText *why) {
    for (int width = TTT_MIN_SIDE; width <= TTT_MAX_SIDE; width++) {
        const int height = row->length / width;
        if (row->length % width == 0 && ttt_rows_is_usual(likely, width, height) &&
            (grid->width == 0 || width == likely.width)) {
            grid->width = width;
            grid->height = height;
        }
    }
    if (grid->width == 0) {
        *why =
            ttt_text("%s", _("A diagram on one line needs nine cells, or a “/” after each row."));
        return false;
    }
    memcpy(grid->cells, row->cells, row->length * sizeof row->cells[0]);
    return true;
}

bool ttt_layout_read(const TttRows *rows, TttTokenGrid *grid, TttText *why) {
    grid->width = grid->height = 0;
    grid->counts_upwards = rows->counts_upwards;
    Style style = {0};
    Row row = {0};
    if (find_unknown(rows) != NULL) {
        *why = ttt_token_refusal(find_unknown(rows));
        return false;
    }
    bool is_sound = rows->count == 0 || find_style(rows, &style, why);
    if (is_sound && rows->count == 1) {
        split(&rows->lines[0], style, &row);
        return fold(&row, rows->likely, grid, why);
    }
    for (int index = 0; is_sound && index < rows->count; index++) {
        split(&rows->lines[index], style, &row);
        is_sound = add_row(grid, &row, why);
    }
    if (is_sound && grid->height < TTT_MIN_SIDE) {
        *why =
            ttt_text("%s", _("The drawn board has fewer than three rows of X, O and empty cells."));
        return false;
    }
    // Where bars part groups of cells, as in Ultimate, a rule counts the groups.
    const bool is_grouped = rows->has_bars && style.kind == AT_SYMBOLS;
    if (is_sound && rows->width > 0 &&
        (is_grouped ? grid->width % rows->width != 0 : grid->width != rows->width)) {
        *why = ttt_text(_("The board has labels or rules for %d columns, but its rows have %d."),
                        rows->width, grid->width);
        return false;
    }
    return is_sound;
}
