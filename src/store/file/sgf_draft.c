/* Reads the values of a node's properties: points, passes, set-up marks and texts. */
#include "sgf_draft.h"

#include <stdio.h>
#include <string.h>

#include "sgf_info.h"

/** A point's letters, in the order of the columns or rows that they stand for. */
static const char COORDINATES[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool ttt_sgf_is_move(const TttSgfScanner *scanner) {
    return ttt_sgf_is(scanner, "B") || ttt_sgf_is(scanner, "W");
}

bool ttt_sgf_is_setup(const TttSgfScanner *scanner) {
    return ttt_sgf_is(scanner, "AB") || ttt_sgf_is(scanner, "AW") || ttt_sgf_is(scanner, "AE");
}

TttMark ttt_sgf_named_turn(const TttSgfScanner *scanner) {
    // Older programs write 1 and 2.
    const char first = ttt_text_lower(ttt_sgf_value(scanner).text[0]);
    if (first == 'b' || first == '1') {
        return TTT_X;
    }
    return first == 'w' || first == '2' ? TTT_O : TTT_EMPTY;
}

/** Reads a point's two letters, and moves past them. Returns false if they are not there. */
static bool scan_point(const char **text, int *column, int *row) {
    const char *first = (*text)[0] != '\0' ? strchr(COORDINATES, (*text)[0]) : NULL;
    const char *second =
        first != NULL && (*text)[1] != '\0' ? strchr(COORDINATES, (*text)[1]) : NULL;
    if (second == NULL) {
        return false;
    }
    *column = (int)(first - COORDINATES);
    *row = (int)(second - COORDINATES);
    *text += 2;
    return true;
}

/** B and W. An empty point is a pass, and so is "tt" on a board too small to have that point. */
static const char *add_move(TttSgfDraft *draft, const TttSgfScanner *scanner) {
    const TttSgfValue point = ttt_sgf_value(scanner);
    const bool is_pass = point.text[0] == '\0' || ttt_text_is_keyword(point.text, "pass");
    const char *next = point.text;
    TttWrittenMove move = {
        .column = -1, .mark = ttt_sgf_side(scanner->name), .line = scanner->token_line};
    if (!is_pass && (!scan_point(&next, &move.column, &move.row) || *next != '\0')) {
        return _("This is not a point, which is two letters.");
    }
    if (draft->has_move) {
        return _("This move shares its node with another.");
    }
    (void)snprintf(move.spelling, sizeof move.spelling, "%.2s[%.2s]", scanner->name, point.text);
    draft->has_move = true;
    draft->is_pass_if_outside = is_pass || strcmp(point.text, "tt") == 0;
    draft->move = move;
    return NULL;
}

/** AB, AW and AE: a point, or the rectangle between two. */
static const char *add_marks(TttSgfDraft *draft, const TttSgfScanner *scanner,
                             const TttBoard *board) {
    const TttSgfValue points = ttt_sgf_value(scanner);
    const char *next = points.text;
    int left = 0;
    int top = 0;
    bool is_sound = scan_point(&next, &left, &top);
    int right = left;
    int bottom = top;
    is_sound = is_sound && (!ttt_scan_word(&next, ":") || scan_point(&next, &right, &bottom));
    if (!is_sound || *next != '\0' || right < left || bottom < top ||
        ttt_rules_cell_at(board->rules, right, bottom) == TTT_NO_CELL) {
        return _("This set-up mark is not on the board.");
    }
    if (!draft->has_marks) {
        memcpy(draft->cells, board->cells, sizeof draft->cells);
    }
    draft->has_marks = true;
    draft->setup_line = scanner->token_line;
    for (int row = top; row <= bottom; row++) {
        memset(&draft->cells[ttt_rules_cell_at(board->rules, left, row)],
               (int)ttt_sgf_side(scanner->name), (size_t)(right - left) + 1);
    }
    return NULL;
}

/** C. A second one in a node is a new line of the first. */
static void add_comment(TttSgfDraft *draft, const TttSgfScanner *scanner) {
    if (draft->comment_length > 0) {
        draft->comment[draft->comment_length++] = '\n';
    }
    draft->comment_length +=
        ttt_sgf_unescape(scanner, draft->comment + draft->comment_length, SIZE_MAX);
}

/** Keeps the value at hand as it is written. */
static void add_unused(TttSgfDraft *draft, const TttSgfScanner *scanner) {
    const bool needs_name = scanner->is_first_value || draft->unused_length == 0;
    const int length =
        sprintf(draft->unused + draft->unused_length, "%s[%.*s]", needs_name ? scanner->name : "",
                (int)scanner->length, scanner->text);
    draft->unused_length += (size_t)length;
}

void ttt_sgf_draft_begin(TttSgfDraft *draft, char *comment, char *unused) {
    *comment = *unused = '\0';
    *draft = (TttSgfDraft){.turn = TTT_EMPTY, .comment = comment, .unused = unused};
}

const char *ttt_sgf_draft_add(TttSgfDraft *draft, const TttSgfScanner *scanner,
                              TttSgfDialect dialect, const TttBoard *board) {
    const bool is_setup = ttt_sgf_is_setup(scanner);
    const bool stones_are_moves = dialect == TTT_SGF_STONES_ARE_MOVES;
    if (!scanner->is_well_formed || (is_setup && scanner->length == 0)) {
        return NULL;
    }
    if (ttt_sgf_is_move(scanner) || (is_setup && stones_are_moves && !ttt_sgf_is(scanner, "AE"))) {
        return add_move(draft, scanner);
    }
    if (is_setup) {
        return add_marks(draft, scanner, board);
    }
    if (ttt_sgf_is(scanner, "PL")) {
        draft->turn = stones_are_moves ? TTT_EMPTY : ttt_sgf_named_turn(scanner);
    } else if (ttt_sgf_is(scanner, "C")) {
        add_comment(draft, scanner);
    } else if (!ttt_sgf_info_uses(scanner)) {
        add_unused(draft, scanner);
    }
    return NULL;
}
