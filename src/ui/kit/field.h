/* A text field: an editor on the screen. */
#pragma once

#include "kit/editor.h"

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
