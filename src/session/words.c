/* What every front end says about a session, in the same words. */
#include <string.h>

#include "state.h"
#include "ttt/core/cell.h"

static const char BLANKS[] = " \t\r\n";

bool ttt_session_awaits_person(const TttSession *session, TttText *why) {
    const TttExerciseState state = session->exercise.state;
    if (session->mode == TTT_MODE_PUZZLE &&
        (state == TTT_EXERCISE_PREPARING || state == TTT_EXERCISE_UNAVAILABLE ||
         state == TTT_EXERCISE_WRONG)) {
        *why = session->exercise.comment;
        return false;
    }
    const TttBoard *board = &ttt_session_game(session)->board;
    if (board->status != TTT_PLAYING) {
        *why = ttt_cell_explain(board, ttt_cell_name(board->rules, 0).text);
        return false;
    }
    if (ttt_session_is_computers_turn(session)) {
        *why = ttt_text("%s", _("It is the computer's turn. Wait for its move."));
        return false;
    }
    return true;
}

TttText ttt_session_standing(const TttSession *session) {
    const TttBoard *board = &ttt_session_game(session)->board;
    const TttNames names = ttt_session_names(session);
    if (board->status == TTT_PLAYING) {
        // TRANSLATORS: a player, then X or O.
        return ttt_text(_("%s (%c) to move"), names.of[board->turn], ttt_mark_letter(board->turn));
    }
    if (board->status == TTT_TIE) {
        return ttt_text("%s", _("Tie"));
    }
    return ttt_text(_("%s wins"), names.of[ttt_board_winner(board)]);
}

TttText ttt_session_last_move(const TttSession *session) {
    const TttBoard *board = &ttt_session_game(session)->board;
    const int cell = ttt_board_last_move(board);
    if (cell == TTT_NO_CELL) {
        return (TttText){0};
    }
    // TRANSLATORS: a player, then a cell.
    return ttt_text(_("%s played %s"), ttt_session_names(session).of[board->cells[cell]],
                    ttt_cell_name(board->rules, cell).text);
}

/** Tells whether a word is one of two, in any letter case. */
static bool is_either(const TttName *folded, const char *first, const char *second) {
    return strcmp(folded->text, ttt_name_fold(first).text) == 0 ||
           strcmp(folded->text, ttt_name_fold(second).text) == 0;
}

TttReply ttt_reply_parse(const char *entry) {
    const char *start = entry + strspn(entry, BLANKS);
    const size_t length = strcspn(start, BLANKS);
    TttName word = {0};
    if (length == 0 || length >= sizeof word.text ||
        start[length + strspn(start + length, BLANKS)] != '\0') {
        return TTT_REPLY_UNCLEAR;
    }
    memcpy(word.text, start, length);
    word = ttt_name_fold(word.text);
    // English comes first, so that y and n mean the same in every language.
    if (is_either(&word, "y", "yes")) {
        return TTT_REPLY_YES;
    }
    // TRANSLATORS: the answer "no" to a question, typed as one letter and in full.
    if (is_either(&word, "n", "no") || is_either(&word, _("n"), _("no"))) {
        return TTT_REPLY_NO;
    }
    // TRANSLATORS: the answer "yes" to a question, typed as one letter and in full.
    return is_either(&word, _("y"), _("yes")) ? TTT_REPLY_YES : TTT_REPLY_UNCLEAR;
}
