/* Positions as text: lists of moves as anybody writes them, and telling the other forms apart. */
#include "ttt/core/position.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "diagram.h"
#include "ttt/core/cell.h"
#include "ttt/core/reader.h"
#include "ttt/core/rule_text.h"
#include "ttt/core/setup.h"
#include "ttt/core/system.h"

enum { LONGEST_MOVE = 64, LONGEST_MOVE_NUMBER = 3, MOST_ONE_DIGIT_COLUMNS = 9 };

static const char SEPARATORS[] = " ,;_\"'[]\t\r\n";
static const char LINE_ENDS[] = "\r\n";
static const char DIGITS[] = "0123456789";
static const char ANNOTATIONS[] = ".!?";
static const char BLANKS[] = " \t\r\n";
static const char OPENING_TAG[] = "<move>";

/** The boards that moves are given when they do not fit their own. */
static const int LARGER_SIDES[] = {15, 20, TTT_MAX_SIDE};

/** What may stand after a list's last move. */
static const char *const RESULTS[] = {"1-0", "0-1", "1/2-1/2", "*"};

/** A walk through a list, standing at one move. */
typedef struct {
    const char *start;
    size_t length; /**< 0 at the end of the list. */
    int number;    /**< The latest move number passed, or 0. */
    bool has_moves;
    bool splits_digits; /**< Each digit is a move. */
} Cursor;

/** The columns and rows that a list's lettered cells reach. */
typedef struct {
    int width;
    int height;
} Extent;

/** Returns the length of the letter-first move at the start of `text`, or 0. */
static size_t letter_first_length(const char *text) {
    const size_t letter = (size_t)ttt_entry_letter_size(text);
    const size_t digits = letter > 0 ? strspn(text + letter, DIGITS) : 0;
    return digits > 0 ? letter + digits : 0;
}

/** Returns the length of the next move: up to a separator, or to a move that runs on from it. */
static size_t move_length(const char *text, bool splits_digits) {
    const size_t digits = strspn(text, DIGITS);
    if (splits_digits && digits > 1 && ttt_entry_letter_size(text + digits) == 0) {
        return 1;
    }
    const size_t length = letter_first_length(text);
    return length > 0 && letter_first_length(text + length) > 0 ? length
                                                                : strcspn(text, SEPARATORS);
}

/** Returns the length of the move number, such as "12." or "3)", at the start of `text`, or 0. */
static size_t move_number_length(const char *text) {
    const size_t digits = strspn(text, DIGITS);
    const size_t marks = strspn(text + digits, ".):");
    return digits > 0 && digits <= LONGEST_MOVE_NUMBER && marks > 0 ? digits + marks : 0;
}

/** Tells whether all that is left of a list is its result. */
static bool is_result(const char *text) {
    for (int index = 0; index < TTT_COUNT(RESULTS); index++) {
        if (ttt_text_starts_with(text, RESULTS[index])) {
            const char *rest = text + strlen(RESULTS[index]);
            return rest[strspn(rest, SEPARATORS)] == '\0';
        }
    }
    return false;
}

/** Goes on to the next move. Returns false at the end of the list. */
static bool advance(Cursor *cursor) {
    const char *next = cursor->start + cursor->length;
    next += strspn(next, SEPARATORS);
    // In a list that began without numbers, "9." is a move and a full stop.
    if ((cursor->number > 0 || !cursor->has_moves) && move_number_length(next) > 0) {
        cursor->number = (int)strtol(next, NULL, 10);
        next += move_number_length(next);
        next += strspn(next, SEPARATORS);
    }
    cursor->start = next;
    cursor->length =
        cursor->has_moves && is_result(next) ? 0 : move_length(next, cursor->splits_digits);
    cursor->has_moves = true;
    return cursor->length > 0;
}

/** One move's text. */
typedef struct {
    char text[LONGEST_MOVE + 1];
} Word;

/** Returns as much of the present move as fits, without an annotation such as "!?". */
static Word word_at(const Cursor *cursor) {
    size_t length = cursor->length < LONGEST_MOVE ? cursor->length : LONGEST_MOVE;
    while (length > 1 && strchr(ANNOTATIONS, cursor->start[length - 1]) != NULL) {
        length--;
    }
    Word word = {0};
    ttt_text_copy(word.text, length + 1, cursor->start);
    return word;
}

/** Plays the present move, or says why not. */
static bool play_move(TttBoard *board, const Cursor *cursor, TttText *why) {
    const Word move = word_at(cursor);
    if (cursor->length > LONGEST_MOVE) {
        *why = ttt_text(_("Move %d (%s) is too long to be a cell."), board->move_count + 1,
                        ttt_text_safe(move.text, TTT_QUOTE_LENGTH).text);
        return false;
    }
    int cell = TTT_NO_CELL;
    ttt_cell_parse(board, move.text, &cell);
    if (ttt_board_replay(board, cell)) {
        return true;
    }
    *why = ttt_text(_("Move %d (%s): %s"), board->move_count + 1,
                    ttt_text_safe(move.text, TTT_QUOTE_LENGTH).text,
                    ttt_cell_explain(board, move.text).text);
    return false;
}

bool ttt_position_parse(TttBoard *board, const char *moves, TttText *why) {
    Cursor cursor = {.start = moves,
                     .splits_digits = ttt_game_drops_marks(board->rules.game) &&
                                      board->rules.width <= MOST_ONE_DIGIT_COLUMNS};
    while (advance(&cursor)) {
        if (!play_move(board, &cursor, why)) {
            return false;
        }
    }
    return true;
}

/** Returns the least board that holds a list's lettered cells. */
static Extent extent_of(const char *moves) {
    Extent extent = {0};
    Cursor cursor = {.start = moves};
    for (int count = 0; count < TTT_MAX_CELLS && advance(&cursor); count++) {
        TttEntry entry = {0};
        if (ttt_entry_split(word_at(&cursor).text, &entry) && entry.has_number &&
            entry.column != TTT_NO_COLUMN) {
            const int width =
                1 + (entry.column < entry.look_alike ? entry.column : entry.look_alike);
            extent.width = width > extent.width ? width : extent.width;
            extent.height = entry.number > extent.height ? entry.number : extent.height;
        }
    }
    return extent;
}

/** Tells whether a list's bare numbers count 1, 2, 3, and each stands before a lettered cell. */
static bool has_bare_numbers(const char *moves) {
    Cursor cursor = {.start = moves};
    int count = 0;
    bool is_counting = true;
    while (is_counting && advance(&cursor)) {
        if (strspn(cursor.start, DIGITS) != cursor.length) {
            is_counting = count > 0;
        } else {
            is_counting = strtol(cursor.start, NULL, 10) == ++count && advance(&cursor) &&
                          letter_first_length(cursor.start) > 0;
        }
    }
    return is_counting && count > 1;
}

/** Turns "1 h8 2 i9" into "1.h8 2.i9", and leaves a list alone whose numbers are cells. */
static void mark_numbers(char *moves) {
    const Extent extent = has_bare_numbers(moves) ? extent_of(moves) : (Extent){0};
    // On 3×3, people do mix the cells' numbers with their names.
    const bool is_numbered = extent.width > TTT_MIN_SIDE || extent.height > TTT_MIN_SIDE;
    for (Cursor cursor = {.start = moves}; is_numbered && advance(&cursor);) {
        if (strspn(cursor.start, DIGITS) == cursor.length) {
            char *end = moves + (cursor.start - moves) + cursor.length;
            advance(&cursor);
            *end = '.';
        }
    }
}

/** Returns the first move number in the line that a cursor stands at, or 0. */
static int first_number_in_line(Cursor cursor, int before) {
    const char *end = cursor.start + strcspn(cursor.start, LINE_ENDS);
    bool is_inside = true;
    while (cursor.number == before && is_inside) {
        is_inside = advance(&cursor) && cursor.start < end;
    }
    return is_inside ? cursor.number : 0;
}

/** Returns the size of a text's first game: one line, and more while their move numbers run on. */
static size_t first_game_size(const char *text) {
    Cursor cursor = {.start = text};
    const char *line_end = NULL;
    for (int before = 0; advance(&cursor); before = cursor.number) {
        if (line_end == NULL || cursor.start > line_end) {
            if (line_end != NULL &&
                (before == 0 || first_number_in_line(cursor, before) != before + 1)) {
                return (size_t)(line_end - text);
            }
            line_end = cursor.start + strcspn(cursor.start, LINE_ENDS);
        }
    }
    return strlen(text);
}

/** Finds the rules for a text that brings its own size. */
static bool rules_for_size(const TttPositionContext *context, int width, int height,
                           TttRules *rules, TttText *why) {
    const TttRules on_screen = context->on_screen;
    if (on_screen.width == width && on_screen.height == height) {
        *rules = on_screen;
        return true;
    }
    TttRuleChoices choices = on_screen.width > 0 ? (TttRuleChoices){0} : context->given;
    choices.width = width;
    choices.height = height;
    return ttt_rules_choose(choices, rules, why);
}

/** Finds the rules for a list of moves: those at hand, or a larger board if the moves need one. */
static bool rules_for_moves(const TttPositionContext *context, const char *moves, TttRules *rules,
                            TttText *why) {
    *rules = context->on_screen;
    const bool has_rules = rules->width > 0 || ttt_rules_choose(context->given, rules, why);
    const bool may_grow =
        !context->keeps_size && context->given.width == 0 &&
        (context->on_screen.width > 0 || ttt_game_is_resizable(context->given.game));
    const Extent extent = may_grow ? extent_of(moves) : (Extent){0};
    if (!may_grow ||
        (has_rules && extent.width <= rules->width && extent.height <= rules->height)) {
        return has_rules;
    }
    int index = 0;
    while (index < TTT_COUNT(LARGER_SIDES) - 1 &&
           (extent.width > LARGER_SIDES[index] || extent.height > LARGER_SIDES[index])) {
        index++;
    }
    return rules_for_size(context, LARGER_SIDES[index], LARGER_SIDES[index], rules, why);
}

/** Reads a list that is all one game. `left_out` is the note on what followed it, or "". */
static bool read_moves(const char *moves, const char *left_out, const TttPositionContext *context,
                       TttBoard *board, TttText *note) {
    TttRules rules = {0};
    if (!rules_for_moves(context, moves, &rules, note)) {
        return false;
    }
    ttt_board_init(board, rules);
    *note = ttt_text("%s", left_out);
    return ttt_position_parse(board, moves, note);
}

/** Returns the note on a text's further games, if it has any. */
static const char *further_games(bool has_more) {
    return has_more ? _("The text holds several games. Only the first was opened.") : "";
}

/** Reads the first game of some lines of moves. */
static bool read_lines(char *text, const TttPositionContext *context, TttBoard *board,
                       TttText *note) {
    mark_numbers(text);
    char *rest = text + (strpbrk(text, LINE_ENDS) != NULL ? first_game_size(text) : strlen(text));
    const char *left_out =
        *rest == '\0' ? ""
                      : _("Only the first game was opened. Several lines are one game only "
                          "if their move numbers run on.");
    *rest = '\0';
    return read_moves(text, left_out, context, board, note);
}

/** Replaces each escape such as "%20" in a link by its byte. */
static void unescape(char *text) {
    char *written = text;
    while (*text != '\0') {
        const bool is_escape = *text == '%' && strspn(text + 1, "0123456789abcdefABCDEF") >= 2;
        const char digits[] = {text[is_escape ? 1 : 0], text[is_escape ? 2 : 0], '\0'};
        *written++ = (char)(is_escape ? strtol(digits, NULL, 16) : *text);
        text += is_escape ? sizeof digits : 1;
    }
    *written = '\0';
}

/** Cuts a fragment into parts. Returns the last that starts with a cell, or else the last. */
static const char *find_moves(char *fragment) {
    const char *moves = "";
    bool has_cell = false;
    while (*fragment != '\0') {
        const char *part = fragment;
        fragment += strcspn(fragment, "/=:?&");
        const bool is_last = *fragment == '\0';
        *fragment = '\0';
        fragment += is_last ? 0 : 1;
        const bool is_cell = ttt_entry_letter_size(part) == 1 && part[1] >= '0' && part[1] <= '9';
        moves = is_cell || (!has_cell && *part != '\0') ? part : moves;
        has_cell = has_cell || is_cell;
    }
    return moves;
}

/** Reads the moves in the fragment of a text's first link. */
static bool read_link(char *link, const TttPositionContext *context, TttBoard *board,
                      TttText *note) {
    char *fragment = link + strcspn(link, "#");
    fragment += *fragment == '#' ? 1 : 0;
    const bool has_more = strstr(fragment, "://") != NULL;
    fragment[strcspn(fragment, "\r\n>)")] = '\0';
    unescape(fragment);
    const char *moves = find_moves(fragment);
    if (*moves == '\0') {
        *note = ttt_text("%s", _("The link holds no moves after a “#”."));
        return false;
    }
    return read_moves(moves, further_games(has_more), context, board, note);
}

/** Sets a diagram's marks up on a board of its size. */
static bool set_up(const TttDiagram *diagram, const TttPositionContext *context, TttBoard *board,
                   TttText *why) {
    TttRules rules = {0};
    if (!rules_for_size(context, diagram->width, diagram->height, &rules, why)) {
        return false;
    }
    const TttMark turn =
        diagram->turn != TTT_EMPTY ? diagram->turn : ttt_setup_usual_turn(rules, diagram->cells);
    if (turn == TTT_EMPTY) {
        *why = ttt_text("%s", _("The counts of X and O do not show who moves. Add a space and “x” "
                                "or “o” after the diagram."));
        return false;
    }
    return ttt_setup_board(board, rules, diagram->cells, turn, why);
}

/** Reads what ttt_position_write wrote: a heading, perhaps a diagram and a colon, and the moves. */
static bool read_copy(char *text, TttPosition *position, TttText *why) {
    char *moves = strchr(text, ':');
    *moves++ = '\0';
    TttPositionContext context = {0};
    if (!ttt_heading_read(text, &context.on_screen, &position->win_in, why)) {
        return false;
    }
    ttt_board_init(&position->board, context.on_screen);
    char *start = moves;
    moves += strcspn(moves, ":");
    if (*moves == ':') {
        *moves++ = '\0';
    }
    if (!ttt_diagram_is_one(start)) {
        return ttt_position_parse(&position->board, start, why) &&
               ttt_position_parse(&position->board, moves, why);
    }
    TttDiagram diagram = {0};
    if (!ttt_diagram_read(start, &diagram, why)) {
        return false;
    }
    if (diagram.width != context.on_screen.width || diagram.height != context.on_screen.height) {
        *why = ttt_text("%s", _("The diagram is not of the size named before it."));
        return false;
    }
    return set_up(&diagram, &context, &position->board, why) &&
           ttt_position_parse(&position->board, moves, why);
}

/** Reads a normalized text of any form, cutting it up in place. */
static bool read_form(char *text, const TttPositionContext *context, TttPosition *position,
                      TttText *note) {
    TttBoard *board = &position->board;
    TttDiagram diagram = {0};
    if (ttt_heading_is_one(text)) {
        return read_copy(text, position, note);
    }
    if (strstr(text, "://") != NULL || ttt_text_starts_with(text, "www.") ||
        ttt_text_starts_with(text, "#/") || strstr(text, "/#") != NULL) {
        return read_link(text, context, board, note);
    }
    if (ttt_diagram_is_one(text)) {
        return ttt_diagram_read(text, &diagram, note) && set_up(&diagram, context, board, note);
    }
    if (ttt_drawing_is_one(text)) {
        return ttt_drawing_read(text, &diagram, note) && set_up(&diagram, context, board, note);
    }
    return read_lines(text, context, board, note);
}

/** Reads the moves in the first of RenjuNet's elements, given the text after its opening tag. */
static bool read_element(char *moves, const TttPositionContext *context, TttBoard *board,
                         TttText *note) {
    const bool has_more = strstr(moves, OPENING_TAG) != NULL;
    moves[strcspn(moves, "<")] = '\0';
    return read_moves(moves, further_games(has_more), context, board, note);
}

/** Returns a text's whole lines up to the limit, normalized, to be freed; or NULL and a reason. */
static char *first_lines(const char *text, TttText *why) {
    size_t size = ttt_string_length(text, TTT_LONGEST_LINE);
    const bool is_cut = text[size] != '\0';
    while (is_cut && size > 0 && text[size] != '\n') {
        size--;
    }
    char *lines = size > 0 || !is_cut ? ttt_string_duplicate_part(text, size) : NULL;
    char *plain = lines != NULL ? (char *)utf8proc_NFKC((const utf8proc_uint8_t *)lines) : NULL;
    if (plain == NULL) {
        *why = ttt_reader_explain(lines == NULL ? TTT_READ_TOO_LONG : TTT_READ_NOT_UTF8);
    }
    free(lines);
    return plain;
}

bool ttt_position_read(const char *text, const TttPositionContext *context, TttPosition *position,
                       TttText *note) {
    const char *element = strstr(text, OPENING_TAG);
    const char *start =
        element != NULL ? element + strlen(OPENING_TAG) : ttt_reader_skip_byte_order_mark(text);
    note->text[0] = '\0';
    position->win_in = 0;
    char *plain = first_lines(start + strspn(start, BLANKS), note);
    const bool is_read =
        plain != NULL && (element != NULL ? read_element(plain, context, &position->board, note)
                                          : read_form(plain, context, position, note));
    free(plain);
    return is_read;
}

TttMoveList ttt_position_format(const TttBoard *board) {
    TttMoveList list = {0};
    for (int index = 0; index < board->move_count; index++) {
        ttt_text_append(list.text, sizeof list.text, index > 0 ? " " : "");
        ttt_text_append(list.text, sizeof list.text,
                        ttt_cell_name(board->rules, board->moves[index]).text);
    }
    return list;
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

TttPositionText ttt_position_write(const TttPosition *position) {
    const TttBoard *board = &position->board;
    TttPositionText copy = {0};
    ttt_text_copy(copy.text, sizeof copy.text,
                  ttt_heading_write(board->rules, position->win_in).text);
    if (ttt_board_is_set_up(board)) {
        TttBoard start = *board;
        ttt_board_rewind(&start, 0);
        ttt_text_append(copy.text, sizeof copy.text, " ");
        ttt_text_append(copy.text, sizeof copy.text, ttt_position_diagram(&start).text);
        ttt_text_append(copy.text, sizeof copy.text, board->move_count > 0 ? ":" : "");
    }
    ttt_text_append(copy.text, sizeof copy.text, board->move_count > 0 ? " " : "");
    ttt_text_append(copy.text, sizeof copy.text, ttt_position_format(board).text);
    return copy;
}
