/* A text field: an editor on the screen. */
#include "kit/field.h"

#include <math.h>
#include <string.h>

#include "kit/draw.h"
#include "kit/label.h"

static const float SELECTION_TINT = 0.25F;
static const float CARET_HEIGHT = 24;

/** Returns the ink of a field's text. */
static Ink text_ink(const Gui *gui) {
    return ink_plain(TYPE_FIELD, gui->theme->text);
}

/** Returns how far from the text's left edge the place after `length` bytes is. */
static float offset_of(const Gui *gui, const Editor *editor, const char *text, size_t length) {
    const float width = label_width(gui, text, length, text_ink(gui));
    return editor_runs_leftwards(editor)
               ? label_width(gui, text, strlen(text), text_ink(gui)) - width
               : width;
}

/** Returns the place between two letters that is nearest to an offset. */
static size_t stop_nearest(const Gui *gui, const Editor *editor, float offset) {
    const char *text = editor->value.text;
    size_t stop = 0;
    size_t next = editor_next_stop(editor, stop);
    while (next != stop && fabsf(offset_of(gui, editor, text, next) - offset) <=
                               fabsf(offset_of(gui, editor, text, stop) - offset)) {
        stop = next;
        next = editor_next_stop(editor, stop);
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
    draw_box(gui, rect, RADIUS, theme->background);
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
    draw_well(gui, rect, field, control.is_focused);
    if (editor_is_empty(editor) && editor->composing.text[0] == '\0') {
        label_draw(gui, rect_inset(room, SMALL_GAP, GAP), field.prompt,
                   ink_plain(TYPE_BODY, gui->theme->muted));
    }
    field_draw_text(gui, room, editor, control.is_focused);
    return control.is_focused ? editor_take_input(editor, gui) : EDIT_NOTHING;
}
