/* Positions as text: tells the forms apart, and finds the rules that each is read under. */
#include "ttt/core/position.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "drawing/diagram.h"
#include "element.h"
#include "link.h"
#include "moves.h"
#include "ttt/core/reader.h"
#include "ttt/core/rule_text.h"
#include "ttt/core/setup.h"
#include "ttt/core/system.h"

static const char BLANKS[] = " \t\r\n";

enum { FIVE = 5 };

/** The boards that moves are given when they do not fit their own. */
static const int LARGER_SIDES[] = {15, 20, TTT_MAX_SIDE};

/** A text that is being read. */
typedef struct {
    TttPositionContext context;
    TttHeader header;
    TttBoard *board;
    TttText *note; /**< What was passed over, or else the cause of the refusal. */
} Reading;

bool ttt_position_parse(TttBoard *board, const char *moves, TttText *why) {
    return ttt_moves_play(board, moves, false, &(TttListFindings){0}, why);
}

TttText ttt_position_explain_late_moves(const TttBoard *board) {
    TttText note =
        board->is_forfeit
            ? ttt_text(_("Move %d is forbidden and loses the game, so the moves after it were left "
                         "out."),
                       board->move_count)
            : ttt_text(_("The game is over after move %d, so the moves after it were left out."),
                       board->move_count);
    if (ttt_game_allows_exact(board->rules.game) &&
        ttt_board_winning_line(board).length > board->rules.line) {
        ttt_text_join(&note, " ",
                      _("If a longer run does not win in this game, open it with --exact."));
    }
    return note;
}

/** Adds a sentence to the note. */
static void add_note(const Reading *reading, const char *sentence) {
    ttt_text_join(reading->note, " ", sentence);
}

/** Tells whether rules are all that a text has named. */
static bool agrees(TttRules rules, TttRuleChoices named) {
    const bool settles_exact = named.has_game && named.line != 0;
    return (!named.has_game || named.game == rules.game) &&
           (!settles_exact || named.exact == rules.exact) &&
           (named.line == 0 || named.line == rules.line);
}

/** Returns the choices for a text that is not of the game on screen. What it names comes first. */
static TttRuleChoices choices_of(const Reading *reading) {
    const TttRuleChoices named = reading->header.named;
    TttRuleChoices choices =
        reading->context.on_screen.width > 0 ? (TttRuleChoices){0} : reading->context.given;
    if (named.has_game && (named.game != choices.game || named.line != 0)) {
        const bool keeps_board = ttt_game_is_resizable(named.game);
        choices = (TttRuleChoices){.has_game = true,
                                   .game = named.game,
                                   .width = keeps_board ? choices.width : 0,
                                   .height = keeps_board ? choices.height : 0,
                                   .line = named.line,
                                   .exact = named.exact,
                                   .opening = named.game == TTT_GAME_RENJU || named.line != 0
                                                  ? choices.opening
                                                  : TTT_OPENING_FREE};
    } else if (named.line != 0 && choices.game != TTT_GAME_RENJU) {
        choices.game = TTT_GAME_CLASSIC;
        choices.line = named.line;
    }
    if (named.line != 0 && choices.width == 0) {
        choices.width = choices.height = LARGER_SIDES[0];
    }
    return choices;
}

/** Finds the rules that a text has if it brings no size. */
static bool rules_at_hand(const Reading *reading, TttRules *rules, TttText *why) {
    *rules = reading->context.on_screen;
    return (rules->width > 0 && agrees(*rules, reading->header.named)) ||
           ttt_rules_choose(choices_of(reading), rules, why);
}

/** Finds the rules for a text that brings its own size. */
static bool rules_for_size(const Reading *reading, int width, int height, TttRules *rules) {
    const TttRules on_screen = reading->context.on_screen;
    if (on_screen.width == width && on_screen.height == height &&
        agrees(on_screen, reading->header.named)) {
        *rules = on_screen;
        return true;
    }
    TttRuleChoices choices = choices_of(reading);
    choices.width = width;
    choices.height = height;
    return ttt_rules_choose(choices, rules, reading->note);
}

/** Finds the rules for a list of moves: those at hand, or a larger board if the moves need one. */
static bool rules_for_moves(const Reading *reading, const char *moves, TttRules *rules) {
    const TttPositionContext *context = &reading->context;
    const TttRuleChoices named = reading->header.named;
    if (named.width > 0) {
        return rules_for_size(reading, named.width, named.height, rules);
    }
    TttText why = {0};
    const bool has_rules = rules_at_hand(reading, rules, &why);
    const bool may_grow = !context->is_strict && context->given.width == 0 &&
                          ttt_game_is_resizable(choices_of(reading).game);
    const TttExtent extent = may_grow ? ttt_moves_extent(moves) : (TttExtent){0};
    if (!may_grow ||
        (has_rules && extent.width <= rules->width && extent.height <= rules->height)) {
        *reading->note = has_rules ? *reading->note : why;
        return has_rules;
    }
    int index = 0;
    while (index < TTT_COUNT(LARGER_SIDES) - 1 &&
           (extent.width > LARGER_SIDES[index] || extent.height > LARGER_SIDES[index])) {
        index++;
    }
    return rules_for_size(reading, LARGER_SIDES[index], LARGER_SIDES[index], rules);
}

/** Returns the rules that were found, but exact if they are five in a row and called standard. */
static TttRules with_standard(const TttHeader *header, TttRules rules) {
    rules.exact = rules.exact || (header->is_standard && !header->named.has_game &&
                                  rules.game == TTT_GAME_CLASSIC && rules.line == FIVE);
    return rules;
}

/** Tells whether a stated result is not the board's. An unfinished game may have been resigned. */
static bool contradicts(const TttBoard *board, TttStatus stated, bool has_swap) {
    const bool may_be_swapped = has_swap && stated != TTT_TIE && board->status != TTT_TIE;
    return stated != TTT_PLAYING && board->status != TTT_PLAYING && stated != board->status &&
           !may_be_swapped;
}

/** Plays a list on the board, and notes what does not fit its game. */
static bool play_moves(const Reading *reading, const char *moves) {
    static const char *const endings[] = {
        [TTT_X_WON] = N_("The stated result contradicts the moves, by which X wins."),
        [TTT_O_WON] = N_("The stated result contradicts the moves, by which O wins."),
        [TTT_TIE] = N_("The stated result contradicts the moves, which end in a tie."),
    };
    TttBoard *board = reading->board;
    TttListFindings found = {0};
    if (!ttt_moves_play(board, moves, !reading->context.is_strict, &found, reading->note)) {
        return false;
    }
    if (found.runs_on) {
        add_note(reading, ttt_position_explain_late_moves(board).text);
    }
    if (contradicts(board, found.result, found.has_swap) ||
        contradicts(board, reading->header.result, found.has_swap)) {
        add_note(reading, _(endings[board->status]));
    }
    return true;
}

/** Reads a list that is all one game. */
static bool read_moves(const Reading *reading, const char *moves) {
    TttRules rules = {0};
    if (!rules_for_moves(reading, moves, &rules)) {
        return false;
    }
    ttt_board_init(reading->board, with_standard(&reading->header, rules));
    return play_moves(reading, moves);
}

/** Reads the first game of some lines of moves. */
static bool read_lines(Reading *reading, char *text) {
    ttt_header_take_remarks(text, &reading->header);
    ttt_moves_mark_numbers(text);
    if (ttt_moves_cut_game(text, reading->header.has_tags)) {
        add_note(reading, _("Only the first game was opened. Several lines are one game only "
                            "if their move numbers run on."));
    }
    return read_moves(reading, text);
}

/** Reads the moves in a text's first link. */
static bool read_link(Reading *reading, char *link) {
    const char *moves = ttt_link_read(link, &reading->header);
    if (moves == NULL) {
        *reading->note = ttt_text("%s", _("The link holds no moves after a “#” or in “?pos=”."));
    }
    return moves != NULL && read_moves(reading, moves);
}

/** Puts a diagram's last row first. */
static void turn_over(TttDiagram *diagram) {
    const TttDiagram drawn = *diagram;
    for (int row = 0; row < drawn.height; row++) {
        memcpy(diagram->cells + (size_t)row * drawn.width,
               drawn.cells + (size_t)(drawn.height - 1 - row) * drawn.width, drawn.width);
    }
}

/** Sets a diagram's marks up on a board of its size. */
static bool set_up(Reading *reading, TttDiagram *diagram) {
    TttRuleChoices *named = &reading->header.named;
    const TttRules on_screen = reading->context.on_screen;
    const bool is_chosen =
        on_screen.width > 0
            ? on_screen.width == diagram->width && on_screen.height == diagram->height
            : reading->context.given.has_game || reading->context.given.line > 0;
    if (diagram->named.has_game) {
        *named = diagram->named;
    } else if (diagram->shows_discs && !named->has_game && !is_chosen) {
        *named = (TttRuleChoices){.has_game = true, .game = TTT_GAME_GRAVITY};
    }
    TttRules rules = {0};
    if (!rules_for_size(reading, diagram->width, diagram->height, &rules)) {
        return false;
    }
    // Five-in-a-row sites print row 1 at the bottom. The cells keep their names, unless discs fall.
    if (diagram->counts_upwards && !ttt_game_drops_marks(rules.game)) {
        turn_over(diagram);
    }
    const TttMark turn =
        diagram->turn != TTT_EMPTY ? diagram->turn : ttt_setup_usual_turn(rules, diagram->cells);
    if (turn == TTT_EMPTY) {
        *reading->note =
            ttt_text("%s", _("The counts of X and O do not show who moves. Add a space and “x” "
                             "or “o” after the diagram."));
        return false;
    }
    return ttt_setup_board(reading->board, with_standard(&reading->header, rules), diagram->cells,
                           turn, reading->note);
}

/** Reads a board, if a text is one. */
static TttDiagramOutcome read_diagram(const Reading *reading, const char *text,
                                      TttDiagram *diagram) {
    TttRules likely = {0};
    const bool has_rules = rules_at_hand(reading, &likely, &(TttText){0});
    return ttt_diagram_read(text, has_rules ? likely : (TttRules){0}, diagram, reading->note);
}

/** Reads what ttt_position_write wrote: a heading, perhaps a diagram and a colon, and the moves. */
static bool read_copy(Reading *reading, char *text, int *win_in) {
    char *start = strchr(text, ':');
    *start++ = '\0';
    TttRules rules = {0};
    if (!ttt_heading_read(text, &rules, win_in, reading->note)) {
        return false;
    }
    reading->context.on_screen = rules;
    reading->header.named = (TttRuleChoices){0};
    ttt_board_init(reading->board, rules);
    // Only on one line do moves follow a diagram. In a drawing, a colon is a part of a label.
    char *colon = start + strcspn(start, ":\r\n");
    const bool has_moves = *colon == ':';
    *colon = (char)(has_moves ? '\0' : *colon);
    TttDiagram diagram = {0};
    const TttDiagramOutcome outcome = read_diagram(reading, start, &diagram);
    if (outcome == TTT_DIAGRAM_NONE) {
        *colon = (char)(has_moves ? ' ' : *colon);
        ttt_header_take_remarks(start, &reading->header);
        reading->header.has_more = ttt_moves_cut_game(start, true);
        return play_moves(reading, start);
    }
    if (outcome == TTT_DIAGRAM_READ &&
        (diagram.width != rules.width || diagram.height != rules.height)) {
        *reading->note = ttt_text("%s", _("The diagram is not of the size named before it."));
        return false;
    }
    return outcome == TTT_DIAGRAM_READ && set_up(reading, &diagram) &&
           (!has_moves || play_moves(reading, colon + 1));
}

/** Reads a normalized text of any form, cutting it up in place. */
static bool read_form(Reading *reading, char *text, int *win_in) {
    text = ttt_link_unwrap(text);
    if (!ttt_header_take_tags(text, &reading->header, reading->note)) {
        return false;
    }
    char *start = text + strspn(text, BLANKS);
    if (ttt_heading_is_one(start)) {
        return read_copy(reading, start, win_in);
    }
    TttDiagram diagram = {0};
    const TttDiagramOutcome outcome = read_diagram(reading, text, &diagram);
    if (outcome == TTT_DIAGRAM_READ) {
        return set_up(reading, &diagram);
    }
    // The slashes of a link can look like those of a diagram.
    if (ttt_link_is_one(start) && !reading->header.has_tags) {
        reading->note->text[0] = '\0';
        return read_link(reading, start);
    }
    return outcome == TTT_DIAGRAM_NONE && read_lines(reading, start);
}

/** Reads the moves in the first of RenjuNet's elements, given the text after its opening tag. */
static bool read_element(Reading *reading, char *moves) {
    moves[strcspn(moves, "<")] = '\0';
    return read_moves(reading, moves);
}

/** Notes what a header has stated in vain. */
static void note_header(const Reading *reading) {
    const TttHeader *header = &reading->header;
    if (header->foreign_rule.text[0] != '\0') {
        const TttText note = ttt_text(
            _("The file names the rule “%s”, which is not played here. It was opened as: %s."),
            header->foreign_rule.text, ttt_rules_label(reading->board->rules).text);
        add_note(reading, note.text);
    }
    if (header->is_rule_unclear && !header->named.has_game) {
        const TttText note =
            ttt_text(_("The text does not make its rule clear. It was opened as: %s."),
                     ttt_rules_label(reading->board->rules).text);
        add_note(reading, note.text);
    }
    if (header->has_more) {
        add_note(reading, _("The text holds several games. Only the first was opened."));
    }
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

/** Returns a text from its first line that is not blank. Spaces and tabs can be empty cells. */
static const char *skip_blank_lines(const char *text) {
    const char *start = text + strspn(text, " \r\n");
    while (start > text && start[-1] == ' ') {
        start--;
    }
    return start;
}

bool ttt_position_read(const char *text, const TttPositionContext *context, TttPosition *position,
                       TttText *note) {
    const char *element = ttt_element_find_moves(text);
    const char *start = element != NULL ? element : ttt_reader_skip_byte_order_mark(text);
    Reading reading = {.context = *context, .board = &position->board, .note = note};
    note->text[0] = '\0';
    position->win_in = 0;
    if (element != NULL) {
        ttt_element_take_header(text, element, &reading.header);
    }
    char *plain = first_lines(skip_blank_lines(start), note);
    const bool is_read =
        plain != NULL && (element != NULL ? read_element(&reading, plain)
                                          : read_form(&reading, plain, &position->win_in));
    if (is_read) {
        note_header(&reading);
    }
    free(plain);
    return is_read;
}

/** Tells whether a text has two digits side by side. */
static bool has_long_number(const char *text) {
    while (*text != '\0' && strspn(text, "012") < 2) {
        text++;
    }
    return *text != '\0';
}

bool ttt_position_is_table(const char *text, const TttPositionContext *context) {
    const TttText row = ttt_text("%.*s", (int)strcspn(text + strspn(text, BLANKS), "\r\n"),
                                 text + strspn(text, BLANKS));
    const int columns = ttt_text_count(row.text, ',') + 1;
    const bool has_cell_zero =
        *row.text == '0' || strstr(text, "\n0") != NULL || strstr(text, ",0,") != NULL;
    return text[strspn(text, "012-XOxoRY, \t\r\n")] == '\0' && columns >= TTT_MIN_SIDE &&
           ttt_text_count(text, ',') >= TTT_MIN_SIDE * (TTT_MIN_SIDE - 1) &&
           (has_cell_zero || context->given.width == 0) && !has_long_number(text);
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
