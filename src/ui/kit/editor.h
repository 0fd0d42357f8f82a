/* One line of text being edited: its caret, its selection, and what keys do to it. */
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

/** Returns where the selection starts. */
size_t editor_selection_start(const Editor *editor);

/** Returns where the selection ends. */
size_t editor_selection_end(const Editor *editor);

/** Returns the end of the letter at `at`, with its combining marks. */
size_t editor_next_stop(const Editor *editor, size_t at);

/** Tells whether the text's first letter is from a script that is written right to left. */
bool editor_runs_leftwards(const Editor *editor);

/** Replaces the selection. Unprintable bytes become "?", to be seen and refused. */
Edit editor_insert(Editor *editor, const char *text);

/** Takes the pass's input if it types, composes or deletes text. */
Edit editor_take_typing(Editor *editor, Gui *gui);

/** Takes the pass's input if it is any editing key, the clipboard's and Enter included. */
Edit editor_take_input(Editor *editor, Gui *gui);
