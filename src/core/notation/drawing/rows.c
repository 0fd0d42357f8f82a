/* Tells a drawing's rows from its labels and its rules, which are often made of the same signs. */
#include "rows.h"

#include <string.h>

#include "ttt/core/game.h"

enum { TEN = 10, NO_PLACE = -2 };

/** All that can be a cell or a label. */
enum { CONTENT = (TTT_ONLY(SPACE) - 1) & ~TTT_DIVIDERS & ~TTT_ONLY(LEVEL) };

/** The labels along one side of a board. */
typedef struct {
    int count;
    int first;
    int last;
    bool is_lettered;
    bool is_broken;
} Labels;

bool ttt_rows_is_bare(const TttTokenLine *line) {
    return ttt_tokens_count(line, TTT_RULING) == line->count;
}

/** Tells whether a line is bare, and has no stroke either. */
static bool is_only_bars(const TttTokenLine *line) {
    return ttt_tokens_count(line, TTT_DIVIDERS) == line->count;
}

bool ttt_rows_is_usual(TttRules likely, int width, int height) {
    const TttRules discs = ttt_game_rules(TTT_GAME_GRAVITY);
    return width == height || (width == likely.width && height == likely.height) ||
           (width == discs.width && height == discs.height);
}

int ttt_rows_count(const TttRows *rows, TttSymbols symbols) {
    int count = 0;
    for (int index = 0; index < rows->count; index++) {
        count += ttt_tokens_count(&rows->lines[index], symbols);
    }
    return count;
}

bool ttt_rows_show_empty_cells(const TttRows *rows) {
    const TttSymbols zero = ttt_rows_count(rows, TTT_ONLY(X)) == 0 ? TTT_ONLY(ZERO) : 0;
    return ttt_rows_count(rows, TTT_ONLY(EMPTY) | TTT_ONLY(DASH) | zero) > 0;
}

/** Takes a line out. */
static void drop(TttRows *rows, int index) {
    rows->count--;
    memmove(&rows->lines[index], &rows->lines[index + 1],
            (size_t)(rows->count - index) * sizeof rows->lines[0]);
}

/** Adds a label, which has to be `step` on from the last. Go boards have no I, and 10 may be 0. */
static void add_label(Labels *labels, const TttToken *token, int step) {
    const char letter = ttt_text_lower(*token->text);
    const bool is_letter = token->size == 1 && letter >= 'a' && letter <= 'z';
    const int number = ttt_token_is(token, TTT_NUMBERS) ? token->number : NO_PLACE;
    const int place = is_letter ? letter - 'a' + 1 : number;
    const int next = labels->last + step;
    if (labels->count++ == 0) {
        *labels = (Labels){1, place, place, is_letter, place < 0};
        return;
    }
    const bool skips_i = is_letter && next == 'i' - 'a' + 1 && place == next + step;
    const bool follows = place == next || skips_i || (!is_letter && place == next % TEN);
    labels->is_broken = labels->is_broken || is_letter != labels->is_lettered || !follows;
    labels->last = skips_i ? place : next;
}

/** Tells whether labels count from A, 0 or 1, in either direction. */
static bool is_counting(Labels labels) {
    return !labels.is_broken && labels.last >= 0 && labels.count >= TTT_MIN_SIDE &&
           (labels.first <= 1 || labels.last <= 1);
}

/** Reads a line as the labels of columns. A corner may hold a word. */
static Labels column_labels(const TttTokenLine *line) {
    Labels labels = {0};
    for (int index = 0; index < line->count; index++) {
        const TttToken *token = &line->tokens[index];
        const bool is_corner =
            labels.count == 0 && ttt_token_is(token, TTT_ONLY(WORD) | TTT_ONLY(FILLER));
        if (!is_corner && !ttt_token_is(token, TTT_RULING)) {
            add_label(&labels, token, 1);
        }
    }
    return labels;
}

bool ttt_rows_is_lettered(const TttTokenLine *line) {
    const Labels labels = column_labels(line);
    return is_counting(labels) && labels.is_lettered;
}

/** Tells whether a line has a stroke that is never a cell between bars, or a long dash. */
static bool has_stroke(const TttTokenLine *line) {
    for (int index = 1; index < line->count; index++) {
        const TttToken *token = &line->tokens[index];
        if (token->symbol == TTT_SYMBOL_DASH && token[-1].symbol == TTT_SYMBOL_DASH) {
            return true;
        }
    }
    return ttt_tokens_count(line, TTT_ONLY(LEVEL) | TTT_ONLY(CROSSING)) > 0;
}

/** Counts the lines that can be rows, and finds the highest number in them, without one line. */
static int count_other_rows(const TttRows *rows, int without, int *highest) {
    int count = 0;
    for (int index = 0; index < rows->count; index++) {
        const TttTokenLine *line = &rows->lines[index];
        const bool is_rule = rows->has_bars && ttt_rows_is_bare(line) && has_stroke(line);
        count += index != without && !is_rule ? 1 : 0;
        for (int at = 0; index != without && at < line->count; at++) {
            *highest = line->tokens[at].number > *highest ? line->tokens[at].number : *highest;
        }
    }
    return count;
}

/** Takes a line out if it labels the columns. "1 2 3" is a row if the numbers go on in others. */
static bool take_column_labels(TttRows *rows, int index) {
    const Labels labels = column_labels(&rows->lines[index]);
    int highest = 0;
    const int others = count_other_rows(rows, index, &highest);
    const bool could_be_marks = labels.last < TTT_MIN_SIDE && others > TTT_MIN_SIDE &&
                                highest < TTT_MIN_SIDE && ttt_rows_count(rows, TTT_MARKS) == 0;
    const bool is_row =
        others < TTT_MIN_SIDE || could_be_marks || (highest > labels.last && highest > others);
    const bool is_label = is_counting(labels) && (labels.is_lettered || !is_row);
    if (is_label) {
        rows->width = labels.count;
        drop(rows, index);
    }
    return is_label;
}

/** Returns the first line with more than strokes, from the top or the bottom; or that edge. */
static int outermost(const TttRows *rows, int step) {
    int index = step > 0 ? 0 : rows->count - 1;
    const TttTokenLine *line = &rows->lines[index];
    const bool is_edge = rows->count > 1 && ttt_rows_is_bare(line) && has_stroke(line);
    return is_edge ? index + step : index;
}

/** Tells whether a line is Markdown's rule under a header: "|---|---|---|" or "| - | - | - |". */
static bool is_table_rule(const TttTokenLine *line) {
    return ttt_tokens_count(line, TTT_ONLY(DASH) | TTT_ONLY(BAR)) == line->count &&
           ttt_tokens_count(line, TTT_ONLY(DASH)) >= TTT_MIN_SIDE &&
           ttt_tokens_count(line, TTT_ONLY(BAR)) > 1;
}

/** Tells whether the lines are a Markdown table, in which only the first has a rule under it. */
static bool is_table(const TttRows *rows) {
    bool has_other_rule = false;
    for (int index = 2; index < rows->count; index++) {
        const TttTokenLine *line = &rows->lines[index];
        has_other_rule = has_other_rule || (ttt_rows_is_bare(line) && has_stroke(line));
    }
    return rows->count > TTT_MIN_SIDE && ttt_tokens_count(&rows->lines[0], TTT_ONLY(BAR)) > 1 &&
           is_table_rule(&rows->lines[1]) && !has_other_rule;
}

/** Tells whether a table's second line is its rule. With one dash a cell it could be a row too. */
static bool has_table_rule(const TttRows *rows) {
    const TttTokenLine *header = &rows->lines[0];
    const TttTokenLine *rule = &rows->lines[1];
    const TttTokenLine *row = &rows->lines[2];
    const int dashes = ttt_tokens_count(rule, TTT_ONLY(DASH));
    const bool is_label = is_only_bars(header) || is_counting(column_labels(header));
    const bool is_framed = rule->tokens[0].symbol == TTT_SYMBOL_BAR;
    return has_stroke(rule) || ttt_rows_count(rows, TTT_ONLY(DASH)) == dashes ||
           memchr(rule->text, ':', (size_t)(rule->end - rule->text)) != NULL ||
           (is_framed && rule->end - rule->text != row->end - row->text) ||
           (is_label && ttt_rows_is_usual(rows->likely, dashes, rows->count - 2));
}

/** Takes a table's header out if it is blank or has words, and the board is whole without it. */
static void take_table_header(TttRows *rows, int height) {
    const TttTokenLine *header = &rows->lines[0];
    const int width = ttt_tokens_count(header, TTT_ONLY(BAR)) - 1;
    const bool is_blank = is_only_bars(header) && header->tokens[0].symbol == TTT_SYMBOL_BAR;
    const bool has_words =
        ttt_tokens_count(header, TTT_ONLY(WORD)) > 0 && ttt_tokens_count(header, TTT_MARKS) == 0;
    // A square is no sign of a row: under a blank header, four columns often have three rows.
    const bool is_needed = (width != height + 1 || width == rows->likely.width) &&
                           ttt_rows_is_usual(rows->likely, width, height + 1) &&
                           !ttt_rows_is_usual(rows->likely, width, height);
    if (height >= TTT_MIN_SIDE && (has_words || (is_blank && !is_needed))) {
        drop(rows, 0);
    }
}

/** Takes out the labels above and below. */
static void take_headers(TttRows *rows) {
    const bool has_header = is_table(rows) && has_table_rule(rows);
    const int height = rows->count - 2;
    if (has_header && !has_stroke(&rows->lines[1])) {
        drop(rows, 1);
    }
    if (!take_column_labels(rows, outermost(rows, 1)) && has_header) {
        take_table_header(rows, height);
    }
    if (rows->count > 0) {
        take_column_labels(rows, outermost(rows, -1));
    }
}

/** Returns the lines that have more than strokes. */
static TttRows sure_rows(const TttRows *rows) {
    TttRows sure = {0};
    for (int index = 0; index < rows->count; index++) {
        if (!ttt_rows_is_bare(&rows->lines[index])) {
            sure.lines[sure.count++] = rows->lines[index];
        }
    }
    return sure;
}

/** Tells whether a bare line is a rule, whatever its place, beside the lines that are surely rows.
 */
static bool is_rule(const TttRows *rows, const TttRows *sure, const TttTokenLine *line) {
    const int dividers = ttt_tokens_count(line, TTT_DIVIDERS);
    if (rows->has_bars) {
        const bool is_frame = sure->count > 0 && dividers == 2 && line->count > dividers &&
                              ttt_tokens_count(&sure->lines[0], TTT_DIVIDERS) > dividers;
        const bool is_spaced =
            sure->count > 0 && dividers == ttt_tokens_count(&sure->lines[0], TTT_DIVIDERS) &&
            !is_only_bars(line) &&
            ttt_tokens_count(line, CONTENT) == ttt_tokens_count(&sure->lines[0], CONTENT) &&
            ttt_rows_count(sure, TTT_ONLY(DASH) | TTT_ONLY(CROSSING)) > 0;
        return dividers == 0 || is_frame || (has_stroke(line) && !is_spaced);
    }
    // Where stones stand on the crossings, the lines of the grid are its rows.
    if (ttt_rows_count(sure, TTT_ONLY(CROSSING)) > 0) {
        return ttt_tokens_count(line, TTT_ONLY(CROSSING)) < TTT_MIN_SIDE;
    }
    return dividers > 0 || ttt_tokens_count(line, TTT_ONLY(LEVEL) | TTT_ONLY(CROSSING)) > 0 ||
           (sure->count > 0 && line->count != ttt_tokens_count(&sure->lines[0], CONTENT) &&
            line->count >= TTT_MIN_SIDE && line->end - line->text < 2L * line->count);
}

/** Learns the width from a rule such as "---+---+---", which shows that there is no frame. */
static void measure_rule(TttRows *rows, const TttRows *sure, const TttTokenLine *line) {
    const TttSymbols joints = TTT_ONLY(CROSSING) | TTT_ONLY(BAR);
    const int count = ttt_tokens_count(line, joints);
    const int ends = (ttt_token_is(&line->tokens[0], joints) ? 1 : 0) +
                     (ttt_token_is(&line->tokens[line->count - 1], joints) ? 1 : 0);
    const bool fits = sure->count == 0 || ttt_tokens_count(&sure->lines[0], TTT_DIVIDERS) == count;
    if (rows->has_bars && rows->width == 0 && fits && count + 1 - ends >= TTT_MIN_SIDE) {
        rows->width = count + 1 - ends;
    }
}

/** Tells whether a line is a floor such as "___|___|___", which is the bottom of its own row. */
static bool is_floor(const TttTokenLine *line) {
    return ttt_tokens_count(line, TTT_ONLY(FLOOR)) >
               2 * (ttt_tokens_count(line, TTT_DIVIDERS) - 1) &&
           ttt_tokens_count(line, TTT_ONLY(FLOOR)) > TTT_MIN_SIDE;
}

/** Takes the rules out. Where they or floors part tall cells, the lines between two are one row. */
static void take_rules(TttRows *rows) {
    const TttRows sure = sure_rows(rows);
    TttRows all = *rows;
    TttRows bands = *rows;
    all.count = bands.count = 0;
    bool is_in_band = false;
    bool is_tall = rows->has_bars;
    for (int index = 0; index < rows->count; index++) {
        const TttTokenLine *line = &rows->lines[index];
        const bool is_ruled = ttt_rows_is_bare(line) && is_rule(rows, &sure, line);
        if (is_ruled) {
            measure_rule(rows, &sure, line);
        } else if (!is_in_band) {
            bands.lines[bands.count++] = all.lines[all.count++] = *line;
        } else {
            TttTokenLine *band = &bands.lines[bands.count - 1];
            const bool is_padding =
                is_only_bars(line) || (ttt_rows_is_bare(line) && is_floor(line));
            is_tall = is_tall && (is_padding || is_only_bars(band));
            *band = is_padding ? *band : *line;
            all.lines[all.count++] = *line;
        }
        is_in_band = !is_ruled && !is_floor(line);
    }
    // Ultimate has three rows between two rules, and as many rows as columns.
    const int dividers = all.count > 0 ? ttt_tokens_count(&all.lines[0], TTT_DIVIDERS) : 0;
    const bool is_banded = is_tall && bands.count >= TTT_MIN_SIDE && dividers + 1 < all.count &&
                           all.count + 1 >= 2 * bands.count;
    const int width = rows->width;
    *rows = is_banded ? bands : all;
    rows->width = width;
}

/** Returns how many cells a line most likely has. */
static int width_of(const TttRows *rows, const TttTokenLine *line) {
    return rows->width > 0 ? rows->width : ttt_tokens_count(line, CONTENT);
}

/** Tells whether a line is one dash or underscore for each cell, and so a rule or an empty row. */
static bool is_dashed(const TttTokenLine *line) {
    return ttt_rows_is_bare(line) && !is_only_bars(line) &&
           ttt_tokens_count(line, TTT_ONLY(CROSSING)) == 0;
}

/** Takes out dashed lines between all rows, unless dashes are the empty cells of a tall board. */
static void take_dashes_between(TttRows *rows) {
    TttRows kept = *rows;
    kept.count = 0;
    bool alternates = rows->count % 2 == 1 && rows->count > TTT_MIN_SIDE;
    for (int index = 0; alternates && index < rows->count; index += 2) {
        kept.lines[kept.count++] = rows->lines[index];
        alternates = index == 0 || is_dashed(&rows->lines[index - 1]);
    }
    if (!alternates || width_of(rows, &rows->lines[1]) == rows->count) {
        return;
    }
    const TttSymbols strokes =
        ttt_tokens_count(&rows->lines[1], TTT_ONLY(DASH)) > 0 ? TTT_ONLY(DASH) : TTT_ONLY(FLOOR);
    if (ttt_rows_count(&kept, strokes) == 0 ||
        (rows->has_bars && width_of(rows, &rows->lines[1]) == kept.count)) {
        *rows = kept;
    }
}

/** Takes out a dashed line at the top or the bottom, unless it can be a row. */
static void take_spare_dashes(TttRows *rows, int index) {
    if (rows->count <= TTT_MIN_SIDE || !is_dashed(&rows->lines[index])) {
        return;
    }
    const TttTokenLine *line = &rows->lines[index];
    const TttRows sure = sure_rows(rows);
    const int width = width_of(rows, line);
    const bool is_foreign =
        sure.count > 0 && ttt_rows_count(&sure, TTT_ONLY(DASH) | TTT_ONLY(FLOOR)) == 0 &&
        (rows->has_bars || ttt_rows_count(&sure, TTT_ONLY(EMPTY) | TTT_NUMBERS) > 0);
    const bool is_spare = ttt_rows_is_usual(rows->likely, width, rows->count - 1);
    const bool is_needed = ttt_rows_is_usual(rows->likely, width, rows->count);
    if (is_foreign && (is_spare || !is_needed)) {
        drop(rows, index);
    }
}

/** Takes out a spreadsheet's blank lines at the top and the bottom, if empty cells have a sign. */
static void take_blank_lines(TttRows *rows) {
    const TttRows sure = sure_rows(rows);
    const int fields = sure.count > 0 ? ttt_tokens_count(&sure.lines[0], TTT_ONLY(COMMA)) + 1 : 0;
    if (fields < TTT_MIN_SIDE || !ttt_rows_show_empty_cells(&sure) ||
        ttt_rows_count(&sure, CONTENT) != fields * sure.count) {
        return;
    }
    while (is_only_bars(&rows->lines[0])) {
        drop(rows, 0);
    }
    while (is_only_bars(&rows->lines[rows->count - 1])) {
        drop(rows, rows->count - 1);
    }
}

/** Counts the places where only blanks, or if `is_tight` nothing at all, stand between two bars. */
static int count_gaps(const TttTokenLine *line, bool is_tight) {
    int count = 0;
    for (int index = 1; index < line->count; index++) {
        const TttToken *left = &line->tokens[index - 1];
        const bool is_gap = left->symbol == TTT_SYMBOL_BAR && left[1].symbol == TTT_SYMBOL_BAR;
        count += is_gap && (left->text + left->size == left[1].text) == is_tight ? 1 : 0;
    }
    return count;
}

/** Finds the double bars that all rows have, if empty cells look otherwise. */
static void find_double_bars(TttRows *rows) {
    int count = rows->count > 0 ? count_gaps(&rows->lines[0], true) : 0;
    bool shows_empty_cells =
        ttt_rows_show_empty_cells(rows) || ttt_rows_count(rows, TTT_BLANKS) > 0;
    for (int index = 0; index < rows->count; index++) {
        count = count_gaps(&rows->lines[index], true) == count ? count : 0;
        shows_empty_cells = shows_empty_cells || count_gaps(&rows->lines[index], false) > 0;
    }
    rows->double_bars = shows_empty_cells ? count : 0;
}

/** Takes out a list's bullets, unless they can be a column of empty cells. */
static void take_bullets(TttRows *rows) {
    TttRows rest = *rows;
    const TttToken *bullet = rows->lines[0].tokens;
    bool is_compact = true;
    bool is_cell_too = false;
    bool has_other_blank = false;
    for (int index = 0; index < rest.count; index++) {
        TttTokenLine *line = &rest.lines[index];
        if (line->count <= TTT_MIN_SIDE || !ttt_token_is(bullet, TTT_BLANKS | TTT_ONLY(FILLER)) ||
            strncmp(line->tokens->text, bullet->text, (size_t)bullet->size) != 0 ||
            line->tokens->text[bullet->size] != ' ') {
            return;
        }
        line->text = line->tokens->text + bullet->size + 1;
        line->tokens++;
        line->count--;
        is_compact = is_compact && ttt_tokens_are_compact(line);
        for (const TttToken *token = line->tokens; token < line->tokens + line->count; token++) {
            const bool is_same = strncmp(token->text, bullet->text, (size_t)bullet->size) == 0;
            is_cell_too = is_cell_too || is_same;
            has_other_blank = has_other_blank || ttt_token_is(token, TTT_BLANKS);
        }
    }
    const bool is_spare = !rows->has_bars && *bullet->text != '.' &&
                          !ttt_rows_is_usual(rows->likely, rows->lines[0].count, rows->count) &&
                          ttt_rows_is_usual(rows->likely, rest.lines[0].count, rows->count);
    if (is_compact || (!is_cell_too && (has_other_blank || is_spare))) {
        *rows = rest;
    }
}

/** Returns the place of a line's first or last token that is not a bar. */
static int edge_of(const TttTokenLine *line, bool is_left) {
    const int index = is_left ? 0 : line->count - 1;
    const bool is_framed = line->count > 1 && line->tokens[index].symbol == TTT_SYMBOL_BAR;
    const int inwards = is_left ? 1 : -1;
    return is_framed ? index + inwards : index;
}

/** Reads the tokens down one side as labels that count by `step`. */
static Labels row_labels(const TttRows *rows, bool is_left, int step) {
    Labels labels = {0};
    for (int index = 0; index < rows->count; index++) {
        const TttTokenLine *line = &rows->lines[index];
        if (line->count <= 2) {
            return (Labels){.is_broken = true};
        }
        add_label(&labels, &line->tokens[edge_of(line, is_left)], step);
    }
    return labels;
}

/** Takes out the labels down one side, if it has any. A column of 0, 1 and 2 can be marks too. */
static void take_row_labels(TttRows *rows, bool is_left, int step, bool has_header) {
    const Labels labels = row_labels(rows, is_left, step);
    const bool could_be_marks = labels.first < TTT_MIN_SIDE && labels.last < TTT_MIN_SIDE &&
                                ttt_rows_count(rows, TTT_NUMBERS) > 2 * rows->count;
    const bool is_whole = ttt_rows_count(rows, CONTENT) == rows->width * rows->count;
    if (!is_counting(labels) || (could_be_marks && (!has_header || is_whole)) ||
        (is_whole && !rows->has_bars)) {
        return;
    }
    rows->counts_upwards = step < 0;
    for (int index = 0; index < rows->count; index++) {
        TttTokenLine *line = &rows->lines[index];
        const int place = edge_of(line, is_left);
        const TttToken *label = &line->tokens[place];
        line->text = is_left ? label->text + label->size : line->text;
        line->end = is_left ? line->end : label->text;
        line->tokens += is_left ? place + 1 : 0;
        line->count = is_left ? line->count - place - 1 : place;
    }
    // A rule has counted the labels' own column.
    rows->width = has_header ? rows->width : 0;
}

void ttt_rows_reduce(TttRows *rows) {
    const TttRows sure = sure_rows(rows);
    const TttRows *judged = sure.count > 0 ? &sure : rows;
    for (int index = 0; index < judged->count; index++) {
        rows->has_bars =
            rows->has_bars || ttt_tokens_count(&judged->lines[index], TTT_DIVIDERS) > 1;
    }
    take_blank_lines(rows);
    take_headers(rows);
    const bool has_labels = rows->width > 0;
    take_rules(rows);
    take_dashes_between(rows);
    take_spare_dashes(rows, 0);
    take_spare_dashes(rows, rows->count - 1);
    find_double_bars(rows);
    // A rule has counted each double bar as a column.
    rows->width -= rows->width > 0 && !has_labels ? rows->double_bars : 0;
    if (!has_labels && rows->count >= TTT_MIN_SIDE) {
        take_bullets(rows);
    }
    for (int side = 0; side < 2; side++) {
        take_row_labels(rows, side == 0, 1, has_labels);
        take_row_labels(rows, side == 0, -1, has_labels);
    }
}
