/* The languages that the window can be set to: the system's, English, and those of po/LINGUAS. */
#include "languages.h"

#include <string.h>

#include "app.h"

const Language LANGUAGES[LANGUAGE_COUNT] = {
    {"", NULL},        {"en", "English"},  {"de", "Deutsch"},
    {"es", "Español"}, {"fr", "Français"}, {"ru", "Русский"},
};

int languages_find(const char *code) {
    int option = LANGUAGE_COUNT - 1;
    while (option > 0 && strcmp(LANGUAGES[option].code, code) != 0) {
        option--;
    }
    return option;
}

bool languages_apply(TttUi *ui) {
    const TttHost *host = &ui->gui.host;
    const char *chosen = LANGUAGES[languages_find(ui->preferences.language.text)].code;
    const char *code = *chosen != '\0' ? chosen : ui->system_language.text;
    ui->awaits_language =
        host->browser != NULL && !host->browser->has_language(host->context, code);
    if (!ui->awaits_language) {
        ttt_system_set_language(code);
    }
    return !ui->awaits_language;
}

/** Renames each player who has the name that was ready for them, since the language has changed. */
static void rename_unnamed(TttUi *ui, const char *const *old_names) {
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        TttName *remembered = &ui->preferences.lineup.names[row];
        if (strcmp(ui->setup.names[row].value.text, old_names[row]) == 0) {
            editor_set(&ui->setup.names[row], app_ready_name(row));
        }
        if (strcmp(remembered->text, old_names[row]) == 0) {
            *remembered = (TttName){0};
        }
    }
}

/** Has the sentences that were put into words earlier made again, or dropped. */
static void reword(TttUi *ui) {
    // Whatever a screen has read from the database is read again, and described again.
    ui->store_version++;
    ttt_session_reword(ui->session);
    ui->play.refusal = (TttText){0};
    memset(ui->setup.faults, 0, sizeof ui->setup.faults);
}

void languages_follow(TttUi *ui) {
    const char *const old_names[TTT_PLAYER_COUNT] = {app_ready_name(0), app_ready_name(1)};
    if (ui->awaits_language && languages_apply(ui)) {
        rename_unnamed(ui, old_names);
        reword(ui);
    }
}
