/* One line of text being edited: its caret, its selection, and what keys do to it. */
#include "kit/editor.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/** Half a text, so that the text and what an input method adds to it still fit in one. */
enum { MOST_BYTES = TTT_TEXT_SIZE / 2, MOST_COMPOSED = 64 };

void editor_set(Editor *editor, const char *text) {
    *editor = (Editor){0};
    editor_insert(editor, text);
    editor_select_all(editor);
    editor->is_touched = false;
}

void editor_select_all(Editor *editor) {
    editor->anchor = 0;
    editor->caret = strlen(editor->value.text);
}

bool editor_is_empty(const Editor *editor) {
    return editor->value.text[0] == '\0';
}

size_t editor_selection_start(const Editor *editor) {
    return editor->caret < editor->anchor ? editor->caret : editor->anchor;
}

size_t editor_selection_end(const Editor *editor) {
    return editor->caret < editor->anchor ? editor->anchor : editor->caret;
}

/** Reads the character at `at`, and returns where it ends. */
static size_t read_character(const Editor *editor, size_t at, utf8proc_int32_t *character) {
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)editor->value.text;
    return at + (size_t)utf8proc_iterate(bytes + at, -1, character);
}

size_t editor_next_stop(const Editor *editor, size_t at) {
    if (editor->value.text[at] == '\0') {
        return at;
    }
    utf8proc_int32_t previous = 0;
    utf8proc_int32_t next = 0;
    utf8proc_int32_t state = 0;
    size_t stop = read_character(editor, at, &previous);
    size_t after = read_character(editor, stop, &next);
    while (next != '\0' && !utf8proc_grapheme_break_stateful(previous, next, &state)) {
        previous = next;
        stop = after;
        after = read_character(editor, stop, &next);
    }
    return stop;
}

/** Returns the start of the letter before the caret. */
static size_t previous_stop(const Editor *editor) {
    size_t stop = 0;
    while (editor_next_stop(editor, stop) < editor->caret) {
        stop = editor_next_stop(editor, stop);
    }
    return stop;
}

bool editor_runs_leftwards(const Editor *editor) {
    utf8proc_int32_t first = 0;
    read_character(editor, 0, &first);
    const int kind = utf8proc_get_property(first)->bidi_class;
    return kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL;
}

/** Returns a text as one printable line: line ends and tabs become spaces. */
static TttText as_one_line(const char *text) {
    TttText line = ttt_text("%s", text);
    for (char *end = strpbrk(line.text, "\t\r\n"); end != NULL; end = strpbrk(end, "\t\r\n")) {
        *end = ' ';
    }
    return ttt_text_safe(line.text, TTT_TEXT_SIZE);
}

Edit editor_insert(Editor *editor, const char *text) {
    const TttText line = as_one_line(text);
    const size_t start = editor_selection_start(editor);
    const char *tail = editor->value.text + editor_selection_end(editor);
    editor->composing.text[0] = '\0';
    if (start + strlen(line.text) + strlen(tail) > MOST_BYTES) {
        return EDIT_OVERFLOWED;
    }
    editor->value = ttt_text("%.*s%s%s", (int)start, editor->value.text, line.text, tail);
    editor->is_touched = true;
    editor->caret = start + strlen(line.text);
    editor->anchor = editor->caret;
    return EDIT_CHANGED;
}

/** Deletes the selection, or without one the text from the caret to `limit`. */
static Edit erase(Editor *editor, size_t limit) {
    if (editor->anchor == editor->caret) {
        editor->anchor = limit;
    }
    return editor_insert(editor, "");
}

Edit editor_take_typing(Editor *editor, Gui *gui) {
    const TttInput *input = gui->input;
    if (gui_take(gui, TTT_INPUT_TEXT) != NULL) {
        return editor_insert(editor, input->text);
    }
    if (gui_take(gui, TTT_INPUT_COMPOSE) != NULL) {
        editor->composing = ttt_text_safe(input->text, MOST_COMPOSED);
    }
    if (gui_take_key(gui, TTT_KEY_BACKSPACE)) {
        return erase(editor, input->has_ctrl ? 0 : previous_stop(editor));
    }
    if (gui_take_key(gui, TTT_KEY_DELETE)) {
        return erase(editor, editor_next_stop(editor, editor->caret));
    }
    return EDIT_NOTHING;
}

/** Takes a key that moves the caret. With Shift it selects. */
static void take_motion(Editor *editor, Gui *gui) {
    const TttInput *input = gui->input;
    const bool leaves_selection = editor->caret != editor->anchor && !input->has_shift;
    const TttKey back = editor_runs_leftwards(editor) ? TTT_KEY_RIGHT : TTT_KEY_LEFT;
    const TttKey onward = back == TTT_KEY_LEFT ? TTT_KEY_RIGHT : TTT_KEY_LEFT;
    if (gui_take_key(gui, TTT_KEY_HOME) || (input->has_ctrl && gui_take_key(gui, back))) {
        editor->caret = 0;
    } else if (gui_take_key(gui, TTT_KEY_END) || (input->has_ctrl && gui_take_key(gui, onward))) {
        editor->caret = strlen(editor->value.text);
    } else if (gui_take_key(gui, back)) {
        editor->caret = leaves_selection ? editor_selection_start(editor) : previous_stop(editor);
    } else if (gui_take_key(gui, onward)) {
        editor->caret = leaves_selection ? editor_selection_end(editor)
                                         : editor_next_stop(editor, editor->caret);
    }
    if (gui->input == NULL && !input->has_shift) {
        editor->anchor = editor->caret;
    }
}

/** Puts the selection, if there is one, on the clipboard. */
static void copy_selection(const Editor *editor, const Gui *gui) {
    const size_t start = editor_selection_start(editor);
    const int length = (int)(editor_selection_end(editor) - start);
    if (length > 0) {
        gui->host.copy(gui->host.context,
                       ttt_text("%.*s", length, editor->value.text + start).text);
    }
}

/** Takes Ctrl+A, Ctrl+C, Ctrl+X or Ctrl+V. */
static Edit take_clipboard_keys(Editor *editor, Gui *gui) {
    Edit edit = EDIT_NOTHING;
    if (gui_take_shortcut(gui, 'a')) {
        editor_select_all(editor);
    } else if (gui_take_shortcut(gui, 'c')) {
        copy_selection(editor, gui);
    } else if (gui_take_shortcut(gui, 'x')) {
        copy_selection(editor, gui);
        edit = editor_insert(editor, "");
    } else if (gui_take_shortcut(gui, 'v')) {
        char *pasted = gui->host.paste(gui->host.context);
        edit = pasted != NULL ? editor_insert(editor, pasted) : EDIT_NOTHING;
        free(pasted);
    }
    return edit;
}

Edit editor_take_input(Editor *editor, Gui *gui) {
    if (gui->input == NULL) {
        return EDIT_NOTHING;
    }
    if (gui_take_key(gui, TTT_KEY_ENTER)) {
        return EDIT_ACCEPTED;
    }
    take_motion(editor, gui);
    const Edit edit = take_clipboard_keys(editor, gui);
    return edit != EDIT_NOTHING ? edit : editor_take_typing(editor, gui);
}
