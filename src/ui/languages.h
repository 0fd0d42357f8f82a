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

/** Has text translated as the settings say. Returns false if a browser must fetch that first. */
bool languages_apply(TttUi *ui);

/** Changes to a language that is awaited, if it is at hand, and rewords what is on the screens. */
void languages_follow(TttUi *ui);
