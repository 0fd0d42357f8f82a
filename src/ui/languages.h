/* The languages that the window can be set to: English, and those of po/LINGUAS. */
#pragma once

#include "ttt/core/language.h"

/** Counts the options of the setting. The first is the system's language. */
int languages_count(void);

/** Returns an option's language; NULL for the system's. */
const TttLanguage *languages_at(int option);

/** Returns the option that has a code. An empty or unknown one stands for the system's. */
int languages_find(const char *code);
