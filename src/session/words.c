/* What every front end says about a session, in the same words. */
#include <string.h>

#include "state.h"
#include "ttt/core/cell.h"

static const char BLANKS[] = " \t\r\n";

TttText ttt_session_standing(const TttSession *session) {
    const TttRecord *game = ttt_session_game(session);
    const TttNames names = ttt_session_names(session);
    const TttStatus status = ttt_session_status(session);
    const TttSwap2Step step = ttt_record_opening_step(game);
    const char *actor = names.of[ttt_session_actor(session)];
    if (step == TTT_SWAP2_CHOOSE_OR_ADD || step == TTT_SWAP2_CHOOSE) {
        // TRANSLATORS: a player, who must choose between X and O.
        return ttt_text(_("%s to choose"), actor);
    }
    if (status == TTT_PLAYING) {
        // TRANSLATORS: a player, then X or O.
        return ttt_text(_("%s (%c) to move"), actor, ttt_mark_letter(game->board.turn));
    }
    if (status == TTT_TIE) {
        return ttt_text("%s", _("Tie"));
    }
    return ttt_text(_("%s wins"), names.of[status == TTT_X_WON ? TTT_X : TTT_O]);
}

/** Returns the mark now held by whoever made the last move. In Swap2 it may not be the move's. */
static TttMark last_mover(const TttRecord *game) {
    TttBoard before = game->board;
    ttt_board_undo(&before);
    return ttt_swap2_actor(&before, game->swap2);
}

TttText ttt_session_last_move(const TttSession *session) {
    const TttRecord *game = ttt_session_game(session);
    const TttNames names = ttt_session_names(session);
    const TttSwap2Choice choice = ttt_record_last_choice(game);
    const int cell = ttt_board_last_move(&game->board);
    if (game->declared.status != TTT_PLAYING) {
        return ttt_text(_("%s resigns"), names.of[ttt_ending_loser(game->declared)]);
    }
    if (choice == TTT_SWAP2_ADD_TWO) {
        return ttt_text(_("%s chose to place two more"), names.of[TTT_O]);
    }
    if (choice != TTT_SWAP2_UNDECIDED) {
        const TttMark mark = choice == TTT_SWAP2_TAKE_X ? TTT_X : TTT_O;
        // TRANSLATORS: a player, who has chosen X or O.
        return ttt_text(_("%s took %c"), names.of[mark], ttt_mark_letter(mark));
    }
    if (cell == TTT_NO_CELL) {
        return (TttText){0};
    }
    // TRANSLATORS: a player, then a cell.
    return ttt_text(_("%s played %s"), names.of[last_mover(game)],
                    ttt_cell_name(game->board.rules, cell).text);
}

TttText ttt_session_match_news(const TttSession *session) {
    const TttStanding match = ttt_session_match(session);
    const TttNames names = ttt_session_names(session);
    const bool is_near[] = {match.wins[0] == match.first_to - 1,
                            match.wins[1] == match.first_to - 1};
    if (match.winner != TTT_NO_SEAT) {
        return ttt_text(_("%s wins the match"), names.of[match.marks[match.winner]]);
    }
    if (is_near[0] && is_near[1]) {
        return ttt_text("%s", _("The next win takes the match."));
    }
    if (is_near[0] || is_near[1]) {
        return ttt_text(_("%s needs one more win."), names.of[match.marks[is_near[0] ? 0 : 1]]);
    }
    return (TttText){0};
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
