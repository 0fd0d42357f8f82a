/* Games going in and out: files, links and the clipboard. */
#include "import_export.h"

#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "ttt/core/address.h"
#include "ttt/session/exchange.h"
#include "ttt/store/backup.h"

static const char BLANKS[] = " \t\r\n";

/** Who plays a game that comes in, and under which rules, where it does not say so itself. */
typedef struct {
    TttPlayer players[TTT_PLAYER_COUNT];
    TttPositionContext context;
} Surroundings;

/** Returns those of the game on the board; on the setup screen, those that are chosen there. */
static Surroundings surroundings_of(const TttUi *ui) {
    Surroundings around = {.context = ui->context};
    if (app_has_board(ui) && app_screen(ui) != SCREEN_SETUP) {
        const TttRecord *game = ttt_session_game(ui->session);
        memcpy(around.players, game->players, sizeof around.players);
        around.context.on_screen = game->board.rules;
        return around;
    }
    Lineup lineup = ui->setup.lineup;
    TttText why = {0};
    lineup.names[0] = app_player_name(ui);
    if (ttt_name_parse(ui->setup.names[1].value.text, lineup.names[0].text, &lineup.names[1],
                       &why) != TTT_NAME_OK) {
        lineup.names[1] = ttt_player_stranger("", lineup_mark(&lineup, 1)).name;
    }
    lineup_seat(&lineup, around.players);
    around.context.on_screen = lineup.rules;
    return around;
}

/** Adds a backup's games to those that are here, and shows them; or says why not. */
static void restore(TttUi *ui, const char *path) {
    TttText note = {0};
    const bool is_restored = ttt_backup_restore(ui->store, path, &note);
    ui->store_version++;
    if (is_restored && app_screen(ui) == SCREEN_OPEN) {
        app_back(ui);
    }
    if (is_restored) {
        app_ask(ui, SCREEN_PAST_GAMES);
    }
    (is_restored ? app_tell : app_warn)(ui, note.text);
}

void import_file(TttUi *ui, const char *path) {
    if (ttt_backup_is_one(path)) {
        restore(ui, path);
        return;
    }
    const Surroundings around = surroundings_of(ui);
    TttText note = {0};
    if (ttt_session_open_file(ui->session, path, ui->context, around.players, &note)) {
        app_ask_board(ui, SCREEN_PLAY);
        app_tell(ui, note.text);
    } else {
        app_warn(ui, note.text);
    }
}

/** Has a browser hand a file over. It has no folder of its own that a person could look in. */
static void deliver(const TttUi *ui, const char *path) {
    if (app_is_in_browser(ui)) {
        ui->gui.host.browser->download(ui->gui.host.context, path);
    }
}

void export_file(TttUi *ui, const char *path) {
    TttText note = {0};
    if (ttt_session_save(ui->session, path, &note)) {
        deliver(ui, path);
        app_return(ui);
        TttText saved = ttt_text(_("Saved as %s."), ttt_text_path(path).text);
        if (note.text[0] != '\0') {
            ttt_text_join(&saved, " ", note.text);
        }
        app_tell(ui, saved.text);
    } else {
        app_warn(ui, note.text);
    }
}

bool export_backup(TttUi *ui, const char *path) {
    TttText note = {0};
    const bool is_saved = ttt_backup_write(ui->store, path, &note);
    if (is_saved) {
        deliver(ui, path);
    }
    (is_saved ? app_tell : app_warn)(ui, note.text);
    return is_saved;
}

/** Returns a link to what is on the board, after `start`, for the caller to free; or NULL. */
static char *link_after(const TttUi *ui, const char *start) {
    char *text = app_has_todays_puzzle(ui) ? ttt_string_duplicate(TTT_DAILY_PLACE)
                                           : ttt_session_copy(ui->session, false);
    TttMemoryStream link = {0};
    if (text != NULL && ttt_memory_stream_open(&link)) {
        (void)fputs(start, link.file);
        ttt_address_escape(link.file, text);
        ttt_memory_stream_close(&link);
    }
    free(text);
    return link.bytes;
}

/** Shares a text; or without a sheet copies it, and gives a notice. */
static void share(TttUi *ui, const char *text, const char *notice) {
    const TttHost *host = &ui->gui.host;
    if (host->browser == NULL || !host->browser->share(host->context, text)) {
        host->copy(host->context, text);
        app_tell(ui, notice);
    }
}

void export_link(TttUi *ui, const char *link) {
    share(ui, link, _("Copied the link."));
}

void export_share(TttUi *ui, const char *lines) {
    const TttBrowser *browser = ui->gui.host.browser;
    char *linked =
        browser != NULL
            ? link_after(
                  ui,
                  ttt_text("%s%s%s#/", lines, *lines != '\0' ? "\n" : "", browser->address).text)
            : NULL;
    const char *text = linked != NULL ? linked : lines;
    if (*lines != '\0') {
        share(ui, text, ttt_text("%s\n%s", _("Copied to the clipboard:"), text).text);
    } else {
        export_link(ui, text);
    }
    free(linked);
}

void export_clipboard(TttUi *ui) {
    char *text = ttt_session_copy(ui->session, false);
    if (text == NULL) {
        app_warn(ui, _("There is nothing to copy yet."));
        return;
    }
    ui->gui.host.copy(ui->gui.host.context, text);
    free(text);
    app_tell(ui, _("Copied the game."));
}

/** Returns the clipboard's text, which the caller frees; NULL if it is blank. */
static char *read_clipboard(const TttHost *host) {
    char *text = host->paste(host->context);
    if (text != NULL && text[strspn(text, BLANKS)] == '\0') {
        free(text);
        return NULL;
    }
    return text;
}

/** Tells whether a text reads as a position, and could not be a name. */
static bool is_position(const TttUi *ui, const char *text) {
    TttRecord record = {0};
    TttName name = {0};
    TttText why = {0};
    return ttt_name_parse(text, "", &name, &why) != TTT_NAME_OK &&
           ttt_gamefile_parse(NULL, text, strlen(text), surroundings_of(ui).context, &record, NULL,
                              &why);
}

bool import_is_on_clipboard(const TttUi *ui) {
    char *text = read_clipboard(&ui->gui.host);
    if (text == NULL) {
        return false;
    }
    // A broken game counts too, so that it is refused for its own fault and not as a name.
    bool is_meant = strpbrk(text, ";/|") != NULL || is_position(ui, text);
    if (!is_meant) {
        char *first_word = text + strspn(text, BLANKS);
        first_word[strcspn(first_word, BLANKS)] = '\0';
        is_meant = is_position(ui, first_word);
    }
    free(text);
    return is_meant;
}

void import_text(TttUi *ui, const char *text) {
    const Surroundings around = surroundings_of(ui);
    TttInvitation invitation = {0};
    TttText note = {0};
    // A game comes first, since a link in one of its comments invites nobody.
    if (ttt_session_paste(ui->session, text, around.context, around.players, &note)) {
        app_ask_board(ui, SCREEN_PLAY);
        app_tell(ui, note.text[0] != '\0' ? note.text : _("Pasted the game."));
    } else if (ttt_invitation_is_one(text) && ttt_invitation_parse(text, &invitation, &note)) {
        online_offer(ui, &invitation);
    } else {
        app_warn(ui, note.text);
    }
}

void import_clipboard(TttUi *ui) {
    char *text = read_clipboard(&ui->gui.host);
    import_text(ui, text != NULL ? text : "");
    free(text);
}

void import_link(TttUi *ui, const char *text) {
    TttText note = {0};
    if (ttt_session_paste(ui->session, text, ui->context, surroundings_of(ui).players, &note)) {
        app_ask_board(ui, SCREEN_PLAY);
        app_tell(ui, note.text);
        return;
    }
    if (app_screen(ui) == SCREEN_SPLASH) {
        app_ask(ui, SCREEN_SETUP);
    }
    // TRANSLATORS: %s is a sentence on what is wrong with the moves in the link.
    app_warn(ui, ttt_text(_("This link does not open a game. %s"), note.text).text);
}
