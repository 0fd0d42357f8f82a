/*
 * A link's place is "daily", "join=ROOM" or a position as text. A reload's is "room/NAME/LINK" in a
 * room, "game/LINEAGE/REVISION" for a stored game, and else "sgf/" and the game. "paused/",
 * "lessons/MOVE/" and "study/NODE/" may stand before the last two, in that order.
 */
#include "ttt/ui/place.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "import_export.h"
#include "languages.h"
#include "ttt/core/address.h"
#include "ttt/session/exchange.h"
#include "ttt/store/seats.h"

static const char PAUSED[] = "paused/";
static const char LESSONS[] = "lessons/";
static const char STUDY[] = "study/";
static const char STORED[] = "game/";
static const char UNSTORED[] = "sgf/";
static const char ROOM[] = "room/";
static const char JOIN[] = "join=";

/** Tells whether the study is open, or waits behind another try. */
static bool is_studying(const TttUi *ui) {
    const TttExerciseKind kind = ui->situation.exercise.kind;
    return kind == TTT_NO_EXERCISE
               ? app_is_open(ui, SCREEN_STUDY)
               : kind != TTT_EXERCISE_PUZZLE && ui->exercise_origin == SCREEN_STUDY;
}

/** Tells whether the lessons are open, or wait behind their exercise or the study's. */
static bool is_learning(const TttUi *ui) {
    if (!app_has_exercise(ui)) {
        return app_is_open(ui, SCREEN_LESSONS);
    }
    return ui->exercise_origin == SCREEN_LESSONS ||
           (is_studying(ui) && ui->study_screen.has_lessons);
}

/** Tells whether there is more to do with what is on the board. */
static bool is_unfinished(const TttUi *ui) {
    const TttRecord *game = ttt_session_own_game(ui->session);
    if (ui->situation.exercise.kind == TTT_EXERCISE_PUZZLE) {
        const TttExerciseState state = ui->situation.exercise.state;
        const bool is_made = state != TTT_EXERCISE_PREPARING && state != TTT_EXERCISE_UNAVAILABLE;
        return state != TTT_EXERCISE_SOLVED && (is_made || app_has_todays_puzzle(ui));
    }
    const bool is_blank =
        game->id == 0 && game->board.move_count == 0 && !ttt_board_is_set_up(&game->board);
    return is_studying(ui) || is_learning(ui) ||
           (!is_blank && (ttt_record_status(game) == TTT_PLAYING || game->series.first_to > 0));
}

/** Writes the part of a place that says what is on the board. */
static void write_board(const TttUi *ui, FILE *place) {
    const TttRecord *game = ttt_session_own_game(ui->session);
    if (app_has_todays_puzzle(ui)) {
        (void)fputs(TTT_DAILY_PLACE, place);
    } else if (ui->situation.exercise.kind != TTT_EXERCISE_PUZZLE && game->id != 0) {
        (void)fprintf(place, "%s%" PRId64 "/%" PRId64, STORED, game->lineage, game->revision);
    } else {
        // A whole copy would close a form, which the person may yet come back to.
        char *text = ttt_session_copy(ui->session, !app_has_form(ui));
        (void)fputs(UNSTORED, place);
        ttt_address_escape(place, text != NULL ? text : "");
        free(text);
    }
}

/** Writes the place of a room; without a name, that of the question whether to join it. */
static void write_room(FILE *place, const char *name, const TttInvitation *invitation) {
    (void)fputs(ROOM, place);
    ttt_address_escape(place, ttt_text("%s/%s", name, ttt_invitation_link(invitation).text).text);
}

char *ttt_place_of(const TttUi *ui) {
    const TttRoomView *room = &ui->situation.room;
    const bool is_asked = app_is_open(ui, SCREEN_JOIN) && !ui->online.invites;
    const bool is_in_room = app_has_room(ui) && ui->situation.exercise.kind != TTT_EXERCISE_PUZZLE;
    TttMemoryStream place = {0};
    if ((is_asked || is_in_room) && ttt_memory_stream_open(&place)) {
        write_room(place.file, is_asked ? "" : room->name,
                   is_asked ? &ui->online.offered : room->invitation);
        ttt_memory_stream_close(&place);
    } else if (app_has_board(ui) && is_unfinished(ui) && ttt_memory_stream_open(&place)) {
        (void)fputs(app_allows(ui, TTT_DO_GO_ON) ? PAUSED : "", place.file);
        if (is_learning(ui)) {
            (void)fprintf(place.file, "%s%d/", LESSONS, ui->lessons.index);
        }
        if (is_studying(ui)) {
            (void)fprintf(place.file, "%s%d/", STUDY, ui->study_screen.node);
        }
        write_board(ui, place.file);
        ttt_memory_stream_close(&place);
    }
    return place.bytes;
}

/** Passes over a word at the start of a text. Returns whether it is there. */
static bool take(char **text, const char *word) {
    const bool is_there = ttt_text_starts_with(*text, word);
    *text += is_there ? strlen(word) : 0;
    return is_there;
}

/** Passes over a number and a slash in the same way, and returns the number. */
static int64_t take_number(char **text) {
    const int64_t number = strtoll(*text, text, 10);
    take(text, "/");
    return number;
}

/** Puts a reload's game on the board. Returns false if it is gone. */
static bool reopen(TttUi *ui, char *text) {
    if (take(&text, UNSTORED)) {
        return ttt_session_paste(ui->session, text, ui->context, NULL, &(TttText){0});
    }
    TttRecord game = {0};
    take(&text, STORED);
    const int64_t lineage = take_number(&text);
    const bool is_found = ttt_store_find_game(ui->store, lineage, take_number(&text), &game);
    if (is_found) {
        ttt_session_load(ui->session, &game, NULL);
    }
    return is_found;
}

/** Reads an invitation, or says why not. */
static bool read_invitation(TttUi *ui, const char *link, TttInvitation *invitation) {
    TttText why = {0};
    const bool is_read = ttt_invitation_parse(link, invitation, &why);
    if (!is_read) {
        app_ask(ui, SCREEN_SETUP);
        app_warn(ui, why.text);
    }
    return is_read;
}

/** Opens the link that the page was loaded from. */
static void open_link(TttUi *ui, const char *room) {
    const TttText link = ttt_text("%s" TTT_JOIN_MARKER "%s", ui->gui.host.browser->address, room);
    TttInvitation invitation = {0};
    if (read_invitation(ui, link.text, &invitation)) {
        online_open(ui, &invitation, "");
    }
}

/** Tells whether a server is the one that the page came from. */
static bool is_home(const TttUi *ui, const TttServer *server) {
    TttServer home = {0};
    return ttt_server_parse(ui->gui.host.browser->address, &home, &(TttText){0}) &&
           strcmp(home.text, server->text) == 0;
}

/**
 * Goes back into a room. Anybody can write such a place, so it leads unasked only to where a seat
 * is stored to be, or to the page's own server.
 */
static void reopen_room(TttUi *ui, const char *text) {
    const int length = (int)strcspn(text, "/");
    TttInvitation invitation = {0};
    TttName name = {0};
    TttSeat seat = {0};
    if (!read_invitation(ui, text + length, &invitation)) {
        return;
    }
    const bool is_named = ttt_name_parse(ttt_text("%.*s", length, text).text, "", &name,
                                         &(TttText){0}) == TTT_NAME_OK;
    if (is_named && ttt_store_find_seat(ui->store, &invitation.room, name.text, &seat)) {
        online_join(ui, &seat.invitation, name.text);
    } else if (is_named && is_home(ui, &invitation.server)) {
        online_join(ui, &invitation, name.text);
    } else {
        online_offer(ui, &invitation);
    }
}

/** Opens a place that has been unescaped. */
static void open_place(TttUi *ui, char *text) {
    const bool is_paused = take(&text, PAUSED);
    const bool has_lessons = take(&text, LESSONS);
    const int64_t move = has_lessons ? take_number(&text) : LESSON_NO_MOVE;
    const int64_t node = take(&text, STUDY) ? take_number(&text) : TTT_NO_NODE;
    if (take(&text, TTT_DAILY_PLACE)) {
        app_start_daily(ui);
    } else if (take(&text, JOIN)) {
        open_link(ui, text);
    } else if (take(&text, ROOM)) {
        reopen_room(ui, text);
    } else if (!ttt_text_starts_with(text, STORED) && !ttt_text_starts_with(text, UNSTORED)) {
        import_link(ui, text);
    } else if (reopen(ui, text)) {
        ttt_session_do(ui->session, (TttCommand){.kind = is_paused ? TTT_DO_PAUSE : TTT_DO_GO_ON},
                       NULL);
        const Screen behind = has_lessons ? SCREEN_LESSONS : SCREEN_PLAY;
        app_ask_board(ui, node >= 0 ? SCREEN_STUDY : behind);
        if (has_lessons) {
            ui->lessons =
                (LessonPages){.index = ttt_clamp(move, LESSON_NO_MOVE, TTT_MAX_CELLS - 1)};
            app_ask(ui, SCREEN_LESSONS);
        }
        if (node >= 0) {
            ui->study_screen.node = ttt_clamp(node, 0, INT32_MAX);
            app_ask(ui, SCREEN_STUDY);
        }
    }
}

void ttt_place_open(TttUi *ui, const char *place) {
    char *text = *place != '\0' ? ttt_string_duplicate(place) : NULL;
    if (text != NULL) {
        languages_follow(ui);
        ttt_address_unescape(text);
        open_place(ui, text);
    }
    free(text);
}
