/* Walks through a list of moves, past all that people and sites write between them. */
#include "moves.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/core/cell.h"
#include "ttt/core/swap2.h"

enum { LONGEST_MOVE = 64, LONGEST_MOVE_NUMBER = 3, MOST_ONE_DIGIT_COLUMNS = 9 };

static const char SEPARATORS[] = " ,;_\"'`#[]\t\r\n";
static const char LINE_ENDS[] = "\r\n";
static const char DIGITS[] = "0123456789";
static const char ANNOTATIONS[] = ".!?+";

/** The two sides' points in a result. NFKC gives "½" the slash of fractions. */
static const struct {
    const char *points[TTT_PLAYER_COUNT];
    TttStatus status;
} SCORES[] = {
    {{"1", "0"}, TTT_X_WON},   {{"0", "1"}, TTT_O_WON},   {{"1/2", "1/2"}, TTT_TIE},
    {{"1⁄2", "1⁄2"}, TTT_TIE}, {{"0.5", "0.5"}, TTT_TIE}, {{"0,5", "0,5"}, TTT_TIE},
};

/** What stands between the points. */
static const char *const SCORE_SIGNS[] = {"-", "–", "—", ":"};

/** What may stand after a list's last move, and names no winner. */
static const char *const OPEN_RESULTS[] = {"*", "resigns", "resign"};

/** What sites write where a player chooses a side. */
static const char *const SWAP_WORDS[] = {"swap",   "swap1",   "swap2",   "swaps", "swapped",
                                         "noswap", "no-swap", "no swap", "black", "white"};

/** The turn that is left out after such a choice. Later in a game it would be a pass. */
static const char EMPTY_TURN[] = "--";

/** A walk through a list, standing at one move. */
typedef struct {
    const char *start;
    size_t length;      /**< 0 at the end of the list. */
    int number;         /**< The latest move number passed, or 0. */
    int first_number;   /**< The first that was passed on the way to this move, or 0. */
    int count;          /**< Of the moves before this one. */
    bool splits_digits; /**< Each digit is a move. */
    TttListFindings findings;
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

bool ttt_moves_start_at(const char *text) {
    return letter_first_length(text) > 0 ||
           (move_number_length(text) > 0 && *text == '1' && strspn(text, DIGITS) == 1);
}

/** Returns the size of the first of some words that a text starts with, or 0. */
static size_t word_size(const char *text, const char *const *words, int count) {
    for (int index = 0; index < count; index++) {
        if (*words[index] == ttt_text_lower(*text) && ttt_text_starts_with(text, words[index])) {
            return strlen(words[index]);
        }
    }
    return 0;
}

/** Returns the size of a score such as "1-0" or "1 : 0" if it has these points, or else 0. */
static size_t score_size(const char *text, const char *const *points) {
    const size_t first = word_size(text, &points[TTT_X], 1);
    if (first == 0) {
        return 0;
    }
    const char *next = text + first + strspn(text + first, " ");
    const size_t sign = word_size(next, SCORE_SIGNS, TTT_COUNT(SCORE_SIGNS));
    next += sign + strspn(next + sign, " ");
    const size_t second = sign > 0 ? word_size(next, &points[TTT_O], 1) : 0;
    return second > 0 ? (size_t)(next - text) + second : 0;
}

size_t ttt_moves_read_result(const char *text, TttStatus *result) {
    size_t size = word_size(text, OPEN_RESULTS, TTT_COUNT(OPEN_RESULTS));
    TttStatus status = TTT_PLAYING;
    for (int index = 0; size == 0 && index < TTT_COUNT(SCORES); index++) {
        size = score_size(text, SCORES[index].points);
        status = SCORES[index].status;
    }
    if (size == 0 || strspn(text + size, SEPARATORS) < strcspn(text + size, LINE_ENDS)) {
        return 0;
    }
    *result = status;
    return size;
}

/** Returns the length of a word for a swap at the start of `text`, perhaps in parentheses; or 0. */
static size_t swap_length(const char *text) {
    const size_t before = strspn(text, "(");
    const bool is_word = ttt_text_is_letter(text[before]) && ttt_text_is_letter(text[before + 1]);
    for (int index = 0; is_word && index < TTT_COUNT(SWAP_WORDS); index++) {
        if (ttt_text_starts_with(text + before, SWAP_WORDS[index])) {
            size_t length = before + strlen(SWAP_WORDS[index]);
            length += strspn(text + length, ").!");
            if (strchr(SEPARATORS, text[length]) != NULL) {
                return length;
            }
        }
    }
    return 0;
}

/** Passes a move number such as "12." or "#12", if one is next. Returns its length, or 0. */
static size_t pass_number(Cursor *cursor, const char *next, bool follows_hash) {
    const size_t digits = strspn(next, DIGITS);
    const bool is_hashed = follows_hash && digits > 0 && next[digits] == ' ' &&
                           letter_first_length(next + digits + 1) > 0;
    const size_t length = is_hashed ? digits : move_number_length(next);
    // After a lettered cell, "2:1" is the score of a match.
    const bool is_score = next[digits] == ':' && strspn(next + length, DIGITS) > 0 &&
                          cursor->count > 0 && letter_first_length(cursor->start) > 0;
    // In a list that began without numbers, "9." is a move and a full stop.
    if (length == 0 || is_score || (cursor->number == 0 && cursor->count > 0) ||
        ttt_moves_read_result(next, &(TttStatus){0}) > 0) {
        return 0;
    }
    cursor->number = (int)strtol(next, NULL, 10);
    cursor->first_number = cursor->first_number > 0 ? cursor->first_number : cursor->number;
    return length;
}

/** Passes a swap or the turn that it leaves out, if one is next. Returns its length, or 0. */
static size_t pass_swap(Cursor *cursor, const char *next) {
    if (cursor->count >= TTT_SWAP2_FIRST_MARKS && cursor->count <= TTT_SWAP2_ALL_MARKS &&
        ttt_text_starts_with(next, EMPTY_TURN)) {
        return strlen(EMPTY_TURN);
    }
    const size_t length = cursor->count > 0 ? swap_length(next) : 0;
    cursor->findings.has_swap = cursor->findings.has_swap || length > 0;
    return length;
}

/** Goes on to the next move. Returns false at the end of the list, or at its result. */
static bool advance(Cursor *cursor) {
    const char *next = cursor->start;
    cursor->count += cursor->length > 0 ? 1 : 0;
    cursor->first_number = 0;
    size_t passed = cursor->length;
    do {
        const size_t gap = strspn(next + passed, SEPARATORS);
        next += passed + gap;
        next += pass_number(cursor, next, gap > 0 && next[-1] == '#');
        next += strspn(next, SEPARATORS);
        passed = pass_swap(cursor, next);
    } while (passed > 0);
    const bool is_result = (cursor->count > 0 || *next == '*') &&
                           ttt_moves_read_result(next, &cursor->findings.result) > 0;
    cursor->start = next;
    cursor->length = is_result ? 0 : move_length(next, cursor->splits_digits);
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

bool ttt_moves_play(TttBoard *board, const char *moves, bool may_run_on, TttListFindings *findings,
                    TttText *why) {
    Cursor cursor = {.start = moves,
                     .splits_digits = ttt_game_drops_marks(board->rules.game) &&
                                      board->rules.width <= MOST_ONE_DIGIT_COLUMNS};
    while (advance(&cursor)) {
        if (may_run_on && board->status != TTT_PLAYING &&
            (cursor.findings.runs_on || ttt_entry_split(word_at(&cursor).text, &(TttEntry){0}))) {
            cursor.findings.runs_on = true;
        } else if (!play_move(board, &cursor, why)) {
            return false;
        }
    }
    *findings = cursor.findings;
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
static int first_number_in_line(Cursor cursor) {
    const char *end = cursor.start + strcspn(cursor.start, LINE_ENDS);
    bool is_inside = true;
    while (cursor.first_number == 0 && is_inside) {
        is_inside = advance(&cursor) && cursor.start < end;
    }
    return is_inside ? cursor.first_number : 0;
}

/** Tells whether the line that a cursor stands at ends in a result. */
static bool line_has_result(Cursor cursor) {
    const char *end = cursor.start + strcspn(cursor.start, LINE_ENDS);
    bool is_inside = true;
    while (is_inside) {
        is_inside = advance(&cursor) && cursor.start < end;
    }
    return cursor.start < end;
}

/** Returns the size of a text's first game. */
static size_t first_game_size(const char *text, bool is_whole) {
    Cursor cursor = {.start = text};
    const char *line_end = NULL;
    for (int before = 0; advance(&cursor); before = cursor.number) {
        if (line_end != NULL && cursor.start > line_end && !is_whole) {
            const int number = first_number_in_line(cursor);
            if (before == 0 || (number > 0 ? number != before + 1 : !line_has_result(cursor))) {
                return (size_t)(line_end - text);
            }
        }
        if (line_end == NULL || cursor.start > line_end) {
            line_end = cursor.start + strcspn(cursor.start, LINE_ENDS);
        }
    }
    return (size_t)(cursor.start - text) + strcspn(cursor.start, LINE_ENDS);
}

bool ttt_moves_cut_game(char *text, bool is_whole) {
    char *rest = text + first_game_size(text, is_whole);
    const bool has_more = rest[strspn(rest, SEPARATORS)] != '\0';
    *rest = '\0';
    return has_more;
}
