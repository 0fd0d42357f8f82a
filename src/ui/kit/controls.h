/* Things to press: buttons, a number with a minus and a plus, and a row of options. */
#pragma once

#include "kit/gui.h"

/** How much a button stands out. A line has no face, as in a menu. */
typedef enum { BUTTON_PLAIN, BUTTON_PRIMARY, BUTTON_ON, BUTTON_DANGER, BUTTON_LINE } ButtonStyle;

/** A button. */
typedef struct {
    const char *name; /**< NULL to name it after its label. */
    const char *label;
    const char *spoken; /**< Read instead of a label that is only a symbol; else NULL. */
    const char *keys;   /**< The shortcut, written at the right of a BUTTON_LINE. */
    ButtonStyle style;
    bool is_disabled;
} Button;

/** Lays a button out. Returns whether it was pressed. */
bool button_show(Gui *gui, TttRect rect, Button button);

/** Lays out a whole number between two limits. Its title names it, and is only spoken. */
void stepper_show(Gui *gui, TttRect rect, const char *title, int least, int most, int *value);

enum { CHOICE_MOST_OPTIONS = 7, CHOICE_NONE = -1 };

/** A choice. */
typedef struct {
    const char *name;  /**< NULL to name it after its title. */
    const char *title; /**< Only spoken. */
    const char *labels[CHOICE_MOST_OPTIONS];
    const char *captions[CHOICE_MOST_OPTIONS]; /**< A second, smaller line; or NULL. */
    int count;
    bool is_ticked[CHOICE_MOST_OPTIONS]; /**< The player has beaten it. */
} Choice;

/** Lays a choice out. `chosen` may start as CHOICE_NONE. Returns whether it changed. */
bool choice_show(Gui *gui, TttRect rect, const Choice *choice, int *chosen);
