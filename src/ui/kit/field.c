/* A text field: one line of text, its caret and selection, and what keys and clicks do to it. */
#include "kit/field.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"

/** Half a text, so that the text and what an input method adds to it still fit in one. */
enum { MOST_BYTES = TTT_TEXT_SIZE / 2, MOST_COMPOSED = 64 };

static const float SELECTION_TINT = 0.25F;
static const float CARET_HEIGHT = 24;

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

/** Returns where the selection starts. */
static size_t selection_start(const Editor *editor) {
    return editor->caret < editor->anchor ? editor->caret : editor->anchor;
}

/** Returns where the selection ends. */
static size_t selection_end(const Editor *editor) {
    return editor->caret < editor->anchor ? editor->anchor : editor->caret;
}

/** Returns the end of the letter at `at`, with its combining marks. */
static size_t next_stop(const Editor *editor, size_t at) {
    if (editor->value.text[at] == '\0') {
        return at;
    }
    utf8proc_int32_t previous = 0;
    utf8proc_int32_t next = 0;
    utf8proc_int32_t state = 0;
    size_t stop = at + (size_t)ttt_text_decode(editor->value.text + at, &previous);
    int size = ttt_text_decode(editor->value.text + stop, &next);
    while (next != '\0' && !utf8proc_grapheme_break_stateful(previous, next, &state)) {
        previous = next;
        stop += (size_t)size;
        size = ttt_text_decode(editor->value.text + stop, &next);
    }
    return stop;
}

/** Returns the start of the letter before the caret. */
static size_t previous_stop(const Editor *editor) {
    size_t stop = 0;
    while (next_stop(editor, stop) < editor->caret) {
        stop = next_stop(editor, stop);
    }
    return stop;
}

/** Tells whether the text's first letter is from a script that is written right to left. */
static bool runs_leftwards(const Editor *editor) {
    utf8proc_int32_t first = 0;
    ttt_text_decode(editor->value.text, &first);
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
    const size_t start = selection_start(editor);
    const char *tail = editor->value.text + selection_end(editor);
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
        return erase(editor, next_stop(editor, editor->caret));
    }
    return EDIT_NOTHING;
}

/** Takes a key that moves the caret. With Shift it selects. */
static void take_motion(Editor *editor, Gui *gui) {
    const TttInput *input = gui->input;
    const bool leaves_selection = editor->caret != editor->anchor && !input->has_shift;
    const TttKey back = runs_leftwards(editor) ? TTT_KEY_RIGHT : TTT_KEY_LEFT;
    const TttKey onward = back == TTT_KEY_LEFT ? TTT_KEY_RIGHT : TTT_KEY_LEFT;
    if (gui_take_key(gui, TTT_KEY_HOME) || (input->has_ctrl && gui_take_key(gui, back))) {
        editor->caret = 0;
    } else if (gui_take_key(gui, TTT_KEY_END) || (input->has_ctrl && gui_take_key(gui, onward))) {
        editor->caret = strlen(editor->value.text);
    } else if (gui_take_key(gui, back)) {
        editor->caret = leaves_selection ? selection_start(editor) : previous_stop(editor);
    } else if (gui_take_key(gui, onward)) {
        editor->caret = leaves_selection ? selection_end(editor) : next_stop(editor, editor->caret);
    }
    if (gui->input == NULL && !input->has_shift) {
        editor->anchor = editor->caret;
    }
}

/** Puts the selection, if there is one, on the clipboard. */
static void copy_selection(const Editor *editor, const Gui *gui) {
    const size_t start = selection_start(editor);
    const int length = (int)(selection_end(editor) - start);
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

/** Returns the start of the character at a place in the text, or the text's end. */
static size_t character_at(const Editor *editor, int place) {
    size_t start = (size_t)ttt_clamp(place, 0, (int)strlen(editor->value.text));
    while (ttt_text_is_continuation(editor->value.text[start])) {
        start--;
    }
    return start;
}

/** Takes the pass's input if it is any editing key, the clipboard's and Enter included. */
static Edit take_input(Editor *editor, Gui *gui) {
    if (gui->input == NULL) {
        return EDIT_NOTHING;
    }
    if (gui_take_key(gui, TTT_KEY_ENTER)) {
        return EDIT_ACCEPTED;
    }
    const TttInput *selection = gui_take(gui, TTT_INPUT_SELECT);
    if (selection != NULL) {
        editor->caret = character_at(editor, selection->caret);
        editor->anchor = character_at(editor, selection->anchor);
        return EDIT_NOTHING;
    }
    take_motion(editor, gui);
    const Edit edit = take_clipboard_keys(editor, gui);
    return edit != EDIT_NOTHING ? edit : editor_take_typing(editor, gui);
}

/** Returns the ink of a field's text. */
static Ink text_ink(const Gui *gui) {
    return ink_plain(TYPE_FIELD, gui->theme->text);
}

/** Returns how far from the text's left edge the place after `length` bytes is. */
static float offset_of(const Gui *gui, const Editor *editor, const char *text, size_t length) {
    const float width = label_width(gui, text, length, text_ink(gui));
    return runs_leftwards(editor) ? label_width(gui, text, strlen(text), text_ink(gui)) - width
                                  : width;
}

/** Returns the place between two letters that is nearest to an offset. */
static size_t stop_nearest(const Gui *gui, const Editor *editor, float offset) {
    const char *text = editor->value.text;
    size_t stop = 0;
    size_t next = next_stop(editor, stop);
    while (next != stop && fabsf(offset_of(gui, editor, text, next) - offset) <=
                               fabsf(offset_of(gui, editor, text, stop) - offset)) {
        stop = next;
        next = next_stop(editor, stop);
    }
    return stop;
}

/** Returns the strip of a line between two offsets. */
static TttRect span_between(const Gui *gui, TttRect line, float first, float second) {
    const Point centre = {line.x + (first + second) / 2, rect_centre(line).y};
    return rect_around(centre, fabsf(second - first), CARET_HEIGHT * gui->text_scale);
}

void field_draw_text(Gui *gui, TttRect rect, Editor *editor, bool is_active) {
    const char *value = editor->value.text;
    const char *composing = is_active ? editor->composing.text : "";
    const TttText shown =
        ttt_text("%.*s%s%s", (int)editor->caret, value, composing, value + editor->caret);
    const float caret = offset_of(gui, editor, shown.text, editor->caret + strlen(composing));
    const float width = label_width(gui, shown.text, strlen(shown.text), text_ink(gui));
    editor->scroll = clamp(editor->scroll, caret - rect.width, caret);
    editor->scroll = clamp(editor->scroll, 0, width - rect.width);
    const TttRect line = {rect.x - editor->scroll, rect.y, rect.width, rect.height};
    const TttRect outer_clip = gui->clip;
    gui->clip = rect_overlap(outer_clip, rect_inset(rect, -STROKE, 0));
    if (is_active) {
        const size_t other_end = *composing != '\0' ? editor->caret : editor->anchor;
        TttRect span =
            span_between(gui, line, offset_of(gui, editor, shown.text, other_end), caret);
        if (*composing != '\0') {
            draw_box(gui, cut_bottom(&span, STROKE), 0, gui->theme->accent);
        } else {
            draw_box(gui, span, STROKE, color_faded(gui->theme->accent, SELECTION_TINT));
        }
        // The caret does not blink, so that an idle window never has to wake.
        const TttRect bar = span_between(gui, line, caret, caret + draw_snap(gui, STROKE));
        draw_box(gui, bar, 0, gui->theme->text);
        gui->frame.caret = draw_in_pixels(gui, bar);
    }
    label_draw_line(gui, line, shown.text, text_ink(gui));
    gui->clip = outer_clip;
}

/** Lets the pointer set the caret, drag a selection, or select all with a double click. */
static void follow_pointer(Gui *gui, TttRect room, Editor *editor, const TttInput *input) {
    const size_t stop = stop_nearest(gui, editor, gui_pointer(gui).x - room.x + editor->scroll);
    if (input->kind == TTT_INPUT_POINTER_DOWN) {
        editor->anchor = input->clicks > 1 ? 0 : stop;
        editor->caret = input->clicks > 1 ? strlen(editor->value.text) : stop;
    } else if (input->kind == TTT_INPUT_POINTER_MOVE) {
        editor->caret = stop;
    }
}

/** Draws a field's box. */
static void draw_well(Gui *gui, TttRect rect, Field field, bool is_focused) {
    const Theme *theme = gui->theme;
    const TttColor edge = is_focused ? theme->accent : theme->rule;
    draw_box(gui, rect, RADIUS, theme->card);
    draw_frame(gui, rect, RADIUS, is_focused ? STROKE : HAIRLINE,
               field.is_wrong ? theme->danger : edge);
}

Edit field_show(Gui *gui, TttRect rect, Field field, Editor *editor) {
    const TttInput *input = gui->input;
    // TRANSLATORS: read aloud; what a text field is for, then the text in it.
    const TttText spoken = ttt_text(_("%s, text field: %s"), field.prompt, editor->value.text);
    const Control control = gui_control(gui, field.name, rect, spoken.text);
    TttRect room = rect_inset(rect, PADDING, 0);
    cut_left(&room, field.indent);
    if (control.is_hovered) {
        gui->frame.pointer = TTT_POINTER_BEAM;
    }
    if (control.was_pressed && field.is_replaced && (!control.is_focused || !editor->is_touched)) {
        gui_focus(gui, field.name);
        editor_select_all(editor);
        editor->is_touched = true;
        gui->pointer.holder = NULL;
    } else if (control.is_held && input != NULL) {
        gui_focus(gui, field.name);
        follow_pointer(gui, room, editor, input);
    }
    outline_add(gui, (Node){TTT_ROLE_FIELD, rect, field.name, .name = field.prompt,
                            .detail = editor->value.text, .is_wrong = field.is_wrong,
                            .caret = editor->caret, .anchor = editor->anchor});
    draw_well(gui, rect, field, control.is_focused);
    if (editor_is_empty(editor) && editor->composing.text[0] == '\0') {
        label_draw(gui, rect_inset(room, SMALL_GAP, GAP), field.prompt,
                   ink_plain(TYPE_BODY, gui->theme->muted));
    }
    field_draw_text(gui, room, editor, control.is_focused);
    return control.is_focused ? take_input(editor, gui) : EDIT_NOTHING;
}
