/* A text field, and the line of text that is being edited in it. */
#pragma once

#include "kit/gui.h"

/** A line of valid UTF-8. Zero is an empty one. */
typedef struct {
    TttText value;
    TttText composing; /**< An input method's unfinished text, shown at the caret. */
    size_t caret;
    size_t anchor; /**< The selection's other end. */
    float scroll;
    bool is_touched; /**< It has been clicked or typed in since its text was set. */
} Editor;

/** What an input did to an editor. */
typedef enum { EDIT_NOTHING, EDIT_CHANGED, EDIT_ACCEPTED, EDIT_OVERFLOWED } Edit;

/** Replaces the text, and selects it, so that typing replaces it in turn. */
void editor_set(Editor *editor, const char *text);

/** Selects the whole text. */
void editor_select_all(Editor *editor);

/** Tells whether there is no text. */
bool editor_is_empty(const Editor *editor);

/** Replaces the selection. Unprintable bytes become "?", to be seen and refused. */
Edit editor_insert(Editor *editor, const char *text);

/** Takes the pass's input if it types, composes or deletes text. */
Edit editor_take_typing(Editor *editor, Gui *gui);

/** A field. */
typedef struct {
    const char *name;
    const char *prompt; /**< Shown while it is empty, and spoken. */
    float indent;       /**< Room on the left for an icon. */
    bool is_wrong;
    bool is_replaced; /**< Usually retyped whole, so a click keeps it selected, or selects it. */
} Field;

/** Lays a field out, and lets it take the input while it has the focus. */
Edit field_show(Gui *gui, TttRect rect, Field field, Editor *editor);

/** Draws only an editor's text, scrolled to its caret, and the caret if it is active. */
void field_draw_text(Gui *gui, TttRect rect, Editor *editor, bool is_active);
