/* The outline of a screen: each widget says what it is, for a browser to make an element of. */
#pragma once

#include "kit/gui.h"

/** A node, as a widget gives it. */
typedef struct {
    TttNodeRole role;
    TttRect rect;        /**< In layout units. */
    const char *control; /**< The name of the control that it is, or is a part of; or NULL. */
    int part;            /**< Tells the parts of a control apart. */
    const char *name;
    const char *detail; /**< A field's text, or a remark; or NULL. */
    bool is_chosen;     /**< This part has the focus when its control has. */
    bool is_wrong;
    size_t caret;
    size_t anchor;
} Node;

/** Tells whether this pass makes an outline, so that its names are worth putting together. */
bool outline_is_wanted(const Gui *gui);

/** Adds a node. One that holds others takes those that follow, until outline_close. */
void outline_add(Gui *gui, Node node);

/** Adds a text. It is dropped again if it turns out to be a control's own label. */
void outline_text(Gui *gui, TttRect rect, const char *text);

/** Adds a view, which is known by the address of its state. It too holds what follows. */
void outline_view(Gui *gui, const void *state, TttRect rect, float offset, float extent);

/** Tells whether the pass's input is aimed at such a view. */
bool outline_is_target(const Gui *gui, const void *state);

/** Ends the node that was the last to take others. */
void outline_close(Gui *gui);

/** Finishes the outline of a frame: marks the focus, and drops the labels. */
void outline_finish(Gui *gui);
