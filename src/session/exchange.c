/* Opening, pasting, saving and copying what is on the board. */
#include "ttt/session/exchange.h"

#include <string.h>

#include "session.h"

/** Tells whether a record names nobody, so that its players are called by their marks. */
static bool is_anonymous(const TttRecord *record) {
    return strcmp(record->players[TTT_X].name.text, "X") == 0 &&
           strcmp(record->players[TTT_O].name.text, "O") == 0;
}

/** Loads what was read. Returns whether `players` have taken the places of nameless ones. */
static bool load_read(TttSession *session, TttRecord *record, TttTree *tree,
                      const TttPlayer *players) {
    const bool is_reseated = players != NULL && is_anonymous(record);
    if (is_reseated) {
        memcpy(record->players, players, sizeof record->players);
    }
    ttt_session_load(session, record, tree);
    return is_reseated;
}

/** Holds the computer back if it is to move, so that the position can be looked at. */
static void hold_computer(TttSession *session) {
    if (ttt_record_awaits_other(ttt_session_game(session))) {
        ttt_session_do(session, (TttCommand){.kind = TTT_DO_PAUSE}, NULL);
    }
}

bool ttt_session_open_file(TttSession *session, const char *path, TttPositionContext context,
                           const TttPlayer *players, TttText *note) {
    TttRecord record = {0};
    TttTree *tree = NULL;
    if (!ttt_gamefile_read(path, context, &record, &tree, note)) {
        return false;
    }
    if (load_read(session, &record, tree, players)) {
        hold_computer(session);
    }
    return true;
}

bool ttt_session_paste(TttSession *session, const char *text, TttPositionContext context,
                       const TttPlayer *players, TttText *note) {
    TttRecord record = {0};
    TttTree *tree = NULL;
    if (text[strspn(text, " \t\r\n")] == '\0') {
        *note = ttt_text("%s", _("The clipboard holds no moves. Copy a list such as “B2 A1 C3”."));
        return false;
    }
    if (!ttt_gamefile_parse(NULL, text, strlen(text), context, &record, &tree, note)) {
        return false;
    }
    load_read(session, &record, tree, players);
    hold_computer(session);
    return true;
}

/** Returns the record of what is on the board. A puzzle's has none of the solver's tries. */
static TttRecord record_to_share(const TttSession *session) {
    TttRecord record = *ttt_session_game(session);
    if (session->exercise.shown.kind == TTT_EXERCISE_PUZZLE) {
        ttt_board_rewind(&record.board, session->exercise.timeline.first_move);
        record.puzzle_length = session->exercise.shown.win_in;
    }
    return record;
}

/** Returns the tree that goes into a file with a record, which may be changed to suit; or NULL. */
static const TttTree *tree_to_share(TttSession *session, const char *path, TttRecord *record) {
    return ttt_exercise_is_on(&session->exercise)
               ? session->puzzle_tree
               : ttt_study_share(session->study, ttt_gamefile_holds_tree(path), record);
}

TttText ttt_session_left_out(TttSession *session, const char *path) {
    if (!ttt_study_finish_setup(session->study, &(TttText){0})) {
        return (TttText){0};
    }
    TttRecord record = record_to_share(session);
    const TttTree *tree = tree_to_share(session, path, &record);
    return ttt_gamefile_left_out(path, &record, tree);
}

bool ttt_session_save(TttSession *session, const char *path, TttText *note) {
    if (!ttt_study_finish_setup(session->study, note)) {
        return false;
    }
    TttRecord record = record_to_share(session);
    const TttTree *tree = tree_to_share(session, path, &record);
    return ttt_gamefile_write(path, &record, tree, note);
}

char *ttt_session_copy(TttSession *session, bool is_whole) {
    if (is_whole) {
        TttRecord whole = record_to_share(session);
        const TttTree *tree = tree_to_share(session, ".sgf", &whole);
        return ttt_gamefile_format(&whole, tree);
    }
    const TttRecord record = ttt_study_is_open(session->study)
                                 ? (TttRecord){.board = *ttt_study_board(session->study)}
                                 : record_to_share(session);
    return ttt_gamefile_copy(&record);
}
