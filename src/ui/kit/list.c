/* A scrolling list of equal rows, one of them selected. Only the visible rows cost anything. */
#include "kit/list.h"

#include "kit/draw.h"
#include "kit/label.h"

/** Takes a key that moves the selection. Returns whether there was one. */
static bool take_motion(Gui *gui, TttRect view, const List *list, ListState *state) {
    const int page = (int)(view.height / list->row_height);
    const struct {
        TttKey key;
        int rows;
    } motions[] = {{TTT_KEY_UP, -1},
                   {TTT_KEY_DOWN, 1},
                   {TTT_KEY_PAGE_UP, -page},
                   {TTT_KEY_PAGE_DOWN, page},
                   {TTT_KEY_HOME, -list->count},
                   {TTT_KEY_END, list->count}};
    for (int index = 0; index < TTT_COUNT(motions); index++) {
        if (gui_take_key(gui, motions[index].key)) {
            state->selected = clamp_int(state->selected + motions[index].rows, 0, list->count - 1);
            const float top = (float)state->selected * list->row_height;
            scroll_reveal(&state->scroll, view, top, top + list->row_height);
            return true;
        }
    }
    return false;
}

/** Takes the keys and clicks that select or activate a row. */
static ListEvent take_input(Gui *gui, TttRect view, const List *list, ListState *state) {
    const TttInput *input = gui->input;
    const Control control = gui_control(gui, list->name, view, "");
    draw_focus_ring(gui, control, view, RADIUS);
    const int row = (int)((gui_pointer(gui).y - view.y + state->scroll.offset) / list->row_height);
    if (control.was_pressed && input->clicks > 1 && row == state->selected) {
        return LIST_ACTIVATED;
    }
    if (control.was_clicked && row < list->count) {
        gui_focus(gui, list->name);
        state->selected = row;
        return LIST_CLICKED;
    }
    if (control.is_focused && gui_take_key(gui, TTT_KEY_ENTER)) {
        return LIST_ACTIVATED;
    }
    return control.is_focused && take_motion(gui, view, list, state) ? LIST_MOVED : LIST_NOTHING;
}

/** Draws the rows that can be seen. */
static void draw_rows(Gui *gui, TttRect view, const List *list, const ListState *state) {
    const int first = (int)(state->scroll.offset / list->row_height);
    const int last = (int)((state->scroll.offset + view.height) / list->row_height);
    const bool has_bar = state->scroll.content_height > view.height;
    for (int index = first; index <= last && index < list->count; index++) {
        const float top = (float)index * list->row_height - state->scroll.offset;
        const TttRect row = {view.x, view.y + top, view.width - (has_bar ? PADDING : 0),
                             list->row_height};
        if (index == state->selected) {
            draw_box(gui, row, RADIUS, gui->theme->background);
            draw_frame(gui, row, RADIUS, STROKE, gui->theme->accent);
        } else if (gui_is_over(gui, row)) {
            draw_box(gui, row, RADIUS, gui->theme->background);
        }
        const TttText spoken =
            list->draw_row(gui, rect_inset(row, PADDING, 0), index, list->context);
        if (index == state->selected && gui_has_focus(gui, list->name)) {
            gui->focus.spoken = spoken;
        }
    }
}

ListEvent list_show(Gui *gui, TttRect view, const List *list, ListState *state) {
    state->selected = clamp_int(state->selected, 0, list->count - 1);
    state->scroll.content_height = (float)list->count * list->row_height;
    if (list->count == 0) {
        label_draw(gui, view, list->empty_text,
                   ink_aligned(ink_plain(TYPE_BODY, gui->theme->muted), ALIGN_CENTRE));
        gui->news = ttt_text("%s", list->empty_text);
        return LIST_NOTHING;
    }
    scroll_begin(gui, &state->scroll, view);
    gui->clip = gui->window;
    const ListEvent event = take_input(gui, view, list, state);
    gui->clip = view;
    if (gui->is_drawing) {
        draw_rows(gui, view, list, state);
    }
    scroll_end(gui, &state->scroll, view);
    return event;
}
