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

void languages_apply(const TttUi *ui) {
    const char *code = LANGUAGES[languages_find(ui->preferences.language.text)].code;
    ttt_system_set_language(*code != '\0' ? code : ui->system_language.text);
}
