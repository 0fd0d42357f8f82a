/* The languages that the window can be set to: English, and those of po/LINGUAS. */
#include "languages.h"

#include <string.h>

#include "ttt/core/text.h"

enum { SYSTEM_OPTION, ENGLISH_OPTION, FIRST_TRANSLATION };

/* po/embed_catalogues.py writes these. */
extern const TttLanguage TRANSLATIONS[];
extern const int TRANSLATION_COUNT;

// TRANSLATORS: not your word for English, but your own language's name, such as "Deutsch".
static const TttLanguage ENGLISH = {.code = "en", .name = N_("English")};

int languages_count(void) {
    return FIRST_TRANSLATION + TRANSLATION_COUNT;
}

const TttLanguage *languages_at(int option) {
    if (option >= FIRST_TRANSLATION) {
        return &TRANSLATIONS[option - FIRST_TRANSLATION];
    }
    return option == ENGLISH_OPTION ? &ENGLISH : NULL;
}

int languages_find(const char *code) {
    int option = languages_count() - 1;
    while (option > SYSTEM_OPTION && strcmp(languages_at(option)->code, code) != 0) {
        option--;
    }
    return option;
}
