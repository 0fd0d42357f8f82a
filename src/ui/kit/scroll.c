/* A window on to something taller than itself. */
#include "kit/scroll.h"

#include <math.h>

#include "kit/draw.h"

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

/** Tells whether the pass's input is a finger dragging the view. */
static bool is_dragged(const Gui *gui, TttRect view) {
    const Pointer *pointer = &gui->pointer;
    const Point start = {pointer->pressed_at.x / gui->scale, pointer->pressed_at.y / gui->scale};
    return gui->input != NULL && gui->input->kind == TTT_INPUT_POINTER_MOVE &&
           gui->input->is_touch && pointer->is_down && rect_holds(view, start) &&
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
    }
}

void scroll_begin(Gui *gui, Scroll *scroll, TttRect view) {
    if (travel(scroll, view) > 0 && gui->input != NULL) {
        take_scrolling(gui, scroll, view);
    }
    scroll->offset = clamp(scroll->offset, 0, travel(scroll, view));
    gui->clip = view;
}

void scroll_end(Gui *gui, const Scroll *scroll, TttRect view) {
    gui->clip = gui->window;
    if (travel(scroll, view) < HAIRLINE) {
        return;
    }
    const TttRect track = rect_inset(track_of(view), SMALL_GAP, 0);
    TttRect thumb = track;
    thumb.height = fmaxf(track.height * view.height / scroll->content_height, SHORTEST_THUMB);
    thumb.y += (track.height - thumb.height) * scroll->offset / travel(scroll, view);
    draw_box(gui, thumb, SMALL_GAP, gui->theme->disabled);
}

void scroll_reveal(Scroll *scroll, TttRect view, float top, float bottom) {
    scroll->offset =
        clamp(fminf(fmaxf(scroll->offset, bottom - view.height), top), 0, travel(scroll, view));
}
