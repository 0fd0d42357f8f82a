/* Things to press: buttons, a row of choices, and a number with a minus and a plus. */
#pragma once

#include "kit/gui.h"

enum { CHOICE_MOST_OPTIONS = 5 };

/** How much a button stands out. */
typedef enum { BUTTON_PLAIN, BUTTON_PRIMARY, BUTTON_ON, BUTTON_DANGER, BUTTON_LINK } ButtonStyle;

/** A button. */
typedef struct {
    const char *name;
    const char *label;
    const char *spoken; /**< Read instead of a label that is only a symbol; else NULL. */
    ButtonStyle style;
    bool is_disabled;
} Button;

/** A row of options, of which one is chosen. */
typedef struct {
    const char *name;
    const char *title; /**< Only spoken. */
    int count;
    const char *labels[CHOICE_MOST_OPTIONS];
    const char *captions[CHOICE_MOST_OPTIONS]; /**< A second, smaller line; or NULL. */
} Choice;

/** A whole number between two limits. */
typedef struct {
    const char *name;
    const char *title; /**< Only spoken. */
    int least;
    int most;
} Stepper;

/** Lays a button out. Returns whether it was pressed. */
bool button_show(Gui *gui, TttRect rect, Button button);

/** Lays a plain button out, named after its label. Returns whether it was pressed. */
bool button_plain(Gui *gui, TttRect rect, const char *label);

/** Lays a choice out. Returns whether `chosen` changed. */
bool button_choice(Gui *gui, TttRect rect, const Choice *choice, int *chosen);

/** Lays a choice between "Off" and "On" out. Returns whether `is_on` changed. */
bool button_switch(Gui *gui, TttRect rect, const char *title, bool *is_on);

/** Lays a stepper out. Returns whether `value` changed. */
bool button_stepper(Gui *gui, TttRect rect, Stepper stepper, int *value);
