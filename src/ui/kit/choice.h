/* A row of options, of which one is chosen. */
#pragma once

#include "kit/gui.h"

enum { CHOICE_MOST_OPTIONS = 7, CHOICE_NONE = -1 };

/** A choice. */
typedef struct {
    const char *name;
    const char *title; /**< Only spoken. */
    const char *labels[CHOICE_MOST_OPTIONS];
    const char *captions[CHOICE_MOST_OPTIONS]; /**< A second, smaller line; or NULL. */
    int count;
    bool is_ticked[CHOICE_MOST_OPTIONS]; /**< The player has beaten it. */
} Choice;

/** Lays a choice out. `chosen` may start as CHOICE_NONE. Returns whether it changed. */
bool choice_show(Gui *gui, TttRect rect, const Choice *choice, int *chosen);

/** Lays a choice between "Off" and "On" out. Returns whether `is_on` changed. */
bool choice_switch(Gui *gui, TttRect rect, const char *title, bool *is_on);
