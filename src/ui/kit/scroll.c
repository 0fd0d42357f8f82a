/* Views that scroll, and lists of equal rows in them. Only the visible rows cost anything. */
#include "kit/scroll.h"

#include <math.h>

#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"

static const float WHEEL_STEP = 48;
static const float DRAG_THRESHOLD = 10;
static const float SHORTEST_THUMB = 24;

/** Returns how far the content can scroll. */
static float travel(const Scroll *scroll, TttRect view) {
    return fmaxf(scroll->content_height - view.height, 0);
}

/** Returns the strip in which the scroll bar runs. */
static TttRect track_of(TttRect view) {
    return rect_inset(cut_right(&view, PADDING - STROKE), 0, SMALL_GAP);
}

/** Tells whether the pass's input is a finger or the mouse dragging the view. */
static bool is_dragged(const Gui *gui, TttRect view) {
    const Pointer *pointer = &gui->pointer;
    const Point start = {pointer->pressed_at.x / gui->scale, pointer->pressed_at.y / gui->scale};
    return gui->input != NULL && gui->input->kind == TTT_INPUT_POINTER_MOVE && pointer->is_down &&
           rect_holds(view, start) &&
           (pointer->holder == NULL || fabsf(gui_pointer(gui).y - start.y) > DRAG_THRESHOLD);
}

/** Takes the inputs that scroll. */
static void take_scrolling(Gui *gui, Scroll *scroll, TttRect view) {
    const TttInput *input = gui->input;
    const TttRect track = track_of(view);
    if (gui->pointer.holder == NULL) {
        scroll->is_bar_held = gui_target(gui, "scroll bar", track).was_pressed;
    }
    scroll->is_bar_held = scroll->is_bar_held && gui->pointer.is_down;
    if (scroll->is_bar_held) {
        const float share = (gui_pointer(gui).y - track.y) / track.height;
        scroll->offset = share * scroll->content_height - view.height / 2;
    } else if (is_dragged(gui, view)) {
        // A drag that began on a button must not press it when the finger lifts.
        gui->pointer.holder = NULL;
        scroll->offset -= gui->pointer.moved_by.y / gui->scale;
    } else if (gui_is_over(gui, view) && gui_take(gui, TTT_INPUT_SCROLL) != NULL) {
        scroll->offset += input->y * WHEEL_STEP;
    } else if (outline_is_target(gui, scroll) && gui_take(gui, TTT_INPUT_SCROLL_TO) != NULL) {
        scroll->offset = input->y / gui->scale;
    }
}

void scroll_begin(Gui *gui, Scroll *scroll, TttRect view) {
    if (travel(scroll, view) > 0 && gui->input != NULL) {
        take_scrolling(gui, scroll, view);
    }
    scroll->offset = clamp(scroll->offset, 0, travel(scroll, view));
    gui->clip = view;
    outline_view(gui, scroll, view, scroll->offset, scroll->content_height);
}

void scroll_end(Gui *gui, const Scroll *scroll, TttRect view) {
    outline_close(gui);
    gui->clip = gui->window;
    if (travel(scroll, view) < HAIRLINE) {
        return;
    }
    const TttRect track = rect_inset(track_of(view), SMALL_GAP, 0);
    TttRect thumb = track;
    thumb.height = fmaxf(track.height * view.height / scroll->content_height, SHORTEST_THUMB);
    thumb.y += (track.height - thumb.height) * scroll->offset / travel(scroll, view);
    draw_box(gui, thumb, SMALL_GAP, gui->theme->quiet);
}

void scroll_reveal(Scroll *scroll, TttRect view, float top, float bottom) {
    scroll->offset =
        clamp(fminf(fmaxf(scroll->offset, bottom - view.height), top), 0, travel(scroll, view));
}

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
            state->selected = ttt_clamp(state->selected + motions[index].rows, 0, list->count - 1);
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
    const TttRect all = {view.x, view.y - state->scroll.offset, view.width,
                         state->scroll.content_height};
    outline_add(gui, (Node){TTT_ROLE_LIST, all, list->name, .name = list->title});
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
        outline_add(gui, (Node){TTT_ROLE_ROW, row, list->name, index, spoken.text,
                                .is_chosen = index == state->selected});
        if (index == state->selected && gui_has_focus(gui, list->name)) {
            gui->focus.spoken = spoken;
        }
    }
    outline_close(gui);
}

ListEvent list_show(Gui *gui, TttRect view, const List *list, ListState *state) {
    state->selected = ttt_clamp(state->selected, 0, list->count - 1);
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
