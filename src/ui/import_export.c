/* Games going in and out: files and the clipboard. */
#include "import_export.h"

#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "ttt/session/exchange.h"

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

void import_file(TttUi *ui, const char *path) {
    const Surroundings around = surroundings_of(ui);
    TttText note = {0};
    if (ttt_session_open_file(ui->session, path, ui->context, around.players, &note)) {
        app_ask_board(ui, SCREEN_PLAY);
        app_tell(ui, note.text);
    } else {
        app_warn(ui, note.text);
    }
}

void export_file(TttUi *ui, const char *path) {
    TttText note = {0};
    if (ttt_session_save(ui->session, path, &note)) {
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

void export_clipboard(TttUi *ui) {
    char *text = ttt_session_copy(ui->session);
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

void import_clipboard(TttUi *ui) {
    const Surroundings around = surroundings_of(ui);
    char *text = read_clipboard(&ui->gui.host);
    TttText note = {0};
    if (ttt_session_paste(ui->session, text != NULL ? text : "", around.context, around.players,
                          &note)) {
        app_ask_board(ui, SCREEN_PLAY);
        app_tell(ui, note.text[0] != '\0' ? note.text : _("Pasted the game."));
    } else {
        app_warn(ui, note.text);
    }
    free(text);
}
