#include "ttt/core/position.h"

#include <string.h>

#include "ttt/core/cell.h"

enum { LONGEST_MOVE = 64 };

static const char SEPARATORS[] = " ,\t\r\n";
static const char DIGITS[] = "0123456789";

/** Tells whether a character could be a column. */
static bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/** Returns the length of the letter-first move at the start of `text`, or 0. */
static size_t letter_first_length(const char *text) {
    const size_t digits = is_letter(*text) ? strspn(text + 1, DIGITS) : 0;
    return digits > 0 ? 1 + digits : 0;
}

/** Returns the length of the next move: up to a separator, or to a move that runs on from it. */
static size_t move_length(const char *text) {
    const size_t length = letter_first_length(text);
    return length > 0 && letter_first_length(text + length) > 0 ? length
                                                                : strcspn(text, SEPARATORS);
}

/** Plays the move in the first `length` bytes of `text`, or says why not. */
static bool play_move(TttBoard *board, const char *text, size_t length, TttText *why) {
    char move[LONGEST_MOVE + 1] = "";
    ttt_text_copy(move, length < sizeof move ? length + 1 : sizeof move, text);
    if (length > LONGEST_MOVE) {
        *why = ttt_text(_("Move %d (%s) is too long to be a cell."), board->move_count + 1,
                        ttt_text_safe(move, TTT_QUOTE_LENGTH).text);
        return false;
    }
    int cell = TTT_NO_CELL;
    if (ttt_cell_parse(board, move, &cell) == TTT_CELL_OK) {
        return ttt_board_play(board, cell);
    }
    *why = ttt_text(_("Move %d (%s): %s"), board->move_count + 1,
                    ttt_text_safe(move, TTT_QUOTE_LENGTH).text, ttt_cell_explain(board, move).text);
    return false;
}

bool ttt_position_parse(TttBoard *board, const char *moves, TttText *why) {
    const char *next = moves + strspn(moves, SEPARATORS);
    while (*next != '\0') {
        const size_t length = move_length(next);
        if (!play_move(board, next, length, why)) {
            return false;
        }
        next += length;
        next += strspn(next, SEPARATORS);
    }
    return true;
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
