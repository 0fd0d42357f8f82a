/* The languages that the window can be set to: the system's, English, and those of po/LINGUAS. */
#pragma once

#include "ttt/ui/ui.h"

/** An option of the setting. */
typedef struct {
    const char *code; /**< Empty for the system's language. */
    const char *name; /**< Its own, which is never translated; NULL for the system's. */
} Language;

enum { LANGUAGE_COUNT = 6 };

extern const Language LANGUAGES[LANGUAGE_COUNT];

/** Returns the option that has a code. An unknown one stands for the system's. */
int languages_find(const char *code);

/** Has all text translated into the language of the setting. */
void languages_apply(const TttUi *ui);
