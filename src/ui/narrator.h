/* Reads the screens aloud: whatever has changed of the status, tip, news and the focus. */
#pragma once

#include "kit/gui.h"

/** What was said last. */
typedef struct {
    bool is_on;
    bool may_interrupt; /**< The person has just acted, so whatever is being said is out of date. */
    TttText status;
    TttText tip;
    TttText news;
    TttText focus;
} Narrator;

/** Says something, if speech is on. */
void narrator_say(Narrator *narrator, const Gui *gui, const char *text);

/** Says what has changed since the last frame. */
void narrator_follow(Narrator *narrator, const Gui *gui, const char *status);
