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
    const char *topic; /**< Read before the label, if that does not say what it acts on; or NULL. */
    const char *keys;  /**< The shortcut, written at the right of a BUTTON_LINE. */
    ButtonStyle style;
    bool is_gone; /**< It cannot be used now, so its place stays empty. */
} Button;

/** Returns the width that a button's label needs. */
float button_width(const Gui *gui, const char *label);

/** Lays a button out. Returns whether it was pressed. */
bool button_show(Gui *gui, TttRect rect, Button button);

/** Lays out a whole number between two limits. Its title names it, and is only spoken. */
void stepper_show(Gui *gui, TttRect rect, const char *title, int least, int most, int *value);

enum { CHOICE_MOST_OPTIONS = 8, CHOICE_NONE = -1 };

/** A choice. */
typedef struct {
    const char *name;  /**< NULL to name it after its title. */
    const char *title; /**< Only spoken. */
    const char *labels[CHOICE_MOST_OPTIONS];
    int count;
    bool is_loose; /**< Each option has a face of its own, and the chosen one only an outline. */
} Choice;

/** Returns the height that a choice needs at a width: one row, or more if its labels are long. */
float choice_height(const Gui *gui, const Choice *choice, float width);

/** Lays a choice out in the rows that fit. `chosen` may be CHOICE_NONE. Says whether it changed. */
bool choice_show(Gui *gui, TttRect rect, const Choice *choice, int *chosen);

/** Lays a choice out at the top of a column, and cuts off what it takes. */
bool choice_flow(Gui *gui, TttRect *column, const Choice *choice, int *chosen);

/** Takes the keys that change a focused choice among so many options. Returns the new one. */
int choice_take_keys(Gui *gui, Control control, int chosen, int count);

/** Returns what is read aloud for a choice, with a `detail` of the chosen option that may be "". */
TttText choice_describe(const Choice *choice, int chosen, const char *detail);

/** Lays out the choice between Off and On. Its title is only spoken. Says whether it changed. */
bool switch_show(Gui *gui, TttRect rect, const char *title, bool *is_on);
