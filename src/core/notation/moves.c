/* Lists of moves, as people and other programs write them. */
#include "moves.h"

#include <stdlib.h>
#include <string.h>

#include "entry.h"
#include "ttt/core/cell.h"
#include "ttt/core/position.h"

enum { LONGEST_MOVE = 64, LONGEST_MOVE_NUMBER = 3, MOST_ONE_DIGIT_COLUMNS = 9 };

static const char SEPARATORS[] = " ,;_\"'[]\t\r\n";
static const char LINE_ENDS[] = "\r\n";
static const char DIGITS[] = "0123456789";
static const char ANNOTATIONS[] = ".!?";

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

TttExtent ttt_moves_extent(const char *moves) {
    TttExtent extent = {0};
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

void ttt_moves_mark_numbers(char *moves) {
    const TttExtent extent = has_bare_numbers(moves) ? ttt_moves_extent(moves) : (TttExtent){0};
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

size_t ttt_moves_first_game(const char *text) {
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

TttMoveList ttt_position_format(const TttBoard *board) {
    TttMoveList list = {0};
    for (int index = 0; index < board->move_count; index++) {
        ttt_text_append(list.text, sizeof list.text, index > 0 ? " " : "");
        ttt_text_append(list.text, sizeof list.text,
                        ttt_cell_name(board->rules, board->moves[index]).text);
    }
    return list;
}
