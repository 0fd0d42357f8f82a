/* The one reader of positions as text: tells the forms apart, and finds the rules for each. */
#include "ttt/core/position.h"

#include <stdlib.h>
#include <string.h>

#include "drawing.h"
#include "entry.h"
#include "moves.h"
#include "ttt/core/reader.h"
#include "ttt/core/rule_text.h"
#include "ttt/core/setup.h"
#include "ttt/core/system.h"

/** The boards that moves are given when they do not fit their own. */
static const int LARGER_SIDES[] = {15, 20, TTT_MAX_SIDE};
static const char BLANKS[] = " \t\r\n";
static const char OPENING_TAG[] = "<move>";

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
    const TttExtent extent = may_grow ? ttt_moves_extent(moves) : (TttExtent){0};
    if (!may_grow ||
        (has_rules && extent.width <= rules->width && extent.height <= rules->height)) {
        return has_rules;
    }
    int index = 0;
    while (index < TTT_COUNT(LARGER_SIDES) - 1 &&
           (extent.width > LARGER_SIDES[index] || extent.height > LARGER_SIDES[index])) {
        index++;
    }
    why->text[0] = '\0';
    return rules_for_size(context, LARGER_SIDES[index], LARGER_SIDES[index], rules, why);
}

/** Reads a list that is all one game. */
static bool read_moves(const char *moves, const TttPositionContext *context, TttBoard *board,
                       TttText *why) {
    TttRules rules = {0};
    if (!rules_for_moves(context, moves, &rules, why)) {
        return false;
    }
    ttt_board_init(board, rules);
    return ttt_position_parse(board, moves, why);
}

/** Does the same, and says so if the text holds further games. */
static bool read_first_of(const char *moves, bool has_more, const TttPositionContext *context,
                          TttBoard *board, TttText *note) {
    const bool is_read = read_moves(moves, context, board, note);
    if (is_read && has_more) {
        *note = ttt_text("%s", _("The text holds several games. Only the first was opened."));
    }
    return is_read;
}

/** Reads the first game of some lines of moves. */
static bool read_lines(char *text, const TttPositionContext *context, TttBoard *board,
                       TttText *note) {
    ttt_moves_mark_numbers(text);
    char *rest = text + (strpbrk(text, "\r\n") != NULL ? ttt_moves_first_game(text) : strlen(text));
    const bool has_more = *rest != '\0';
    *rest = '\0';
    const bool is_read = read_moves(text, context, board, note);
    if (is_read && has_more) {
        *note = ttt_text("%s", _("Only the first game was opened. Several lines are one game only "
                                 "if their move numbers run on."));
    }
    return is_read;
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

/** Cuts a fragment into parts. Returns the last that starts with a cell, or else the last of all.
 */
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
    return read_first_of(moves, has_more, context, board, note);
}

/** Sets a diagram's marks up on a board of its size. */
static bool set_up(const TttDiagram *diagram, const TttPositionContext *context, TttBoard *board,
                   TttText *why) {
    TttRules rules = {0};
    if (!rules_for_size(context, diagram->width, diagram->height, &rules, why)) {
        return false;
    }
    const TttMark turn =
        diagram->names_turn ? diagram->turn : ttt_setup_usual_turn(rules, diagram->cells);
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
    return read_first_of(moves, has_more, context, board, note);
}

/** Returns a text's whole lines up to the limit, normalized, to be freed; or NULL and a reason. */
static char *first_lines(const char *text, TttText *why) {
    size_t size = ttt_string_length(text, TTT_LONGEST_LINE);
    const bool is_cut = text[size] != '\0';
    while (is_cut && size > 0 && text[size] != '\n') {
        size--;
    }
    char *lines = size > 0 || !is_cut ? ttt_string_duplicate_part(text, size) : NULL;
    char *plain = lines != NULL ? ttt_entry_normalize(lines) : NULL;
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
