/* Focus, pointer, speech and passes: what all the widgets share. */
#include "kit/gui.h"

#include <math.h>
#include <string.h>

#include "ttt/core/hash.h"

/** The window in which a layout unit is one pixel. */
static const float DESIGN_LONG_SIDE = 960;
static const float DESIGN_SHORT_SIDE = 720;
/** Layouts get tighter down to this width and height together: a phone's, or a square of 480. */
static const float LEAST_HALF_PERIMETER = 960;
static const float NARROW_WIDTH = 560;
static const float LOW_HEIGHT = 520;

/** Up and Down go to the next row; how far aside a control is only decides within a row. */
static const float SIDEWAYS_WEIGHT = 0.05F;

enum { FRAME_MS = 16 };

/** Tells whether two controls' names are the same. No name is like no other. */
static bool is_same(const char *first, const char *second) {
    return first != NULL && second != NULL && strcmp(first, second) == 0;
}

void gui_fit(Gui *gui, TttViewport viewport) {
    const float width = (float)viewport.width;
    const float height = (float)viewport.height;
    const float shorter = fmaxf(fminf(width, height), 1);
    const float natural =
        fminf(fmaxf(width, height) / DESIGN_LONG_SIDE, shorter / DESIGN_SHORT_SIDE);
    // Only a window that is smaller than any phone has its text scaled down.
    const float most =
        fminf(shorter / (float)TTT_MIN_WINDOW_SIDE, (width + height) / LEAST_HALF_PERIMETER);
    gui->scale = fmaxf(natural, fminf(fmaxf(viewport.density, 1), most));
    gui->window = (TttRect){0, 0, width / gui->scale, height / gui->scale};
}

bool gui_is_short(const Gui *gui) {
    return gui->window.height < DESIGN_SHORT_SIDE - GAP;
}

bool gui_is_narrow(const Gui *gui) {
    return gui->window.width < NARROW_WIDTH;
}

bool gui_is_low(const Gui *gui) {
    return gui->window.height < LOW_HEIGHT;
}

bool gui_is_phone(const Gui *gui) {
    return gui_is_narrow(gui) || gui_is_low(gui);
}

bool gui_is_sideways(const Gui *gui) {
    return gui_is_low(gui) && !gui_is_narrow(gui);
}

void gui_announce(Gui *gui, const char *text) {
    char *news = gui->news.text;
    const size_t length = strlen(news);
    if (!gui->is_drawing || *text == '\0') {
        return;
    }
    if (length > 0) {
        ttt_text_append(news, sizeof gui->news.text,
                        strchr(".?!", news[length - 1]) != NULL ? " " : ". ");
    }
    ttt_text_append(news, sizeof gui->news.text, text);
}

/** Says something aloud, if speech is on. */
static void speak(Gui *gui, const char *text) {
    if (gui->speech.is_on && *text != '\0') {
        gui->host.speak(gui->host.context, text, gui->speech.may_interrupt);
        gui->speech.may_interrupt = false;
    }
}

void gui_say(Gui *gui, const char *text) {
    if (gui->host.browser != NULL && *text != '\0') {
        gui->host.browser->announce(gui->host.context, text);
    }
    speak(gui, text);
}

/** Says a text in some way, unless it is what `said` already holds. */
static void say_if_new(Gui *gui, TttText *said, const char *text,
                       void (*say)(Gui *, const char *)) {
    if (strcmp(said->text, text) != 0) {
        *said = ttt_text("%s", text);
        say(gui, text);
    }
}

void gui_narrate(Gui *gui, const char *status) {
    say_if_new(gui, &gui->speech.status, status, gui_say);
    say_if_new(gui, &gui->speech.tip, gui->tip.text, gui_say);
    say_if_new(gui, &gui->speech.news, gui->news.text, gui_say);
    // A screen reader follows the focus by itself.
    say_if_new(gui, &gui->speech.focus, gui->focus.spoken.text, speak);
    gui->speech.may_interrupt = false;
}

void gui_track(Gui *gui, const TttInput *input) {
    Pointer *pointer = &gui->pointer;
    const bool is_press = input->kind == TTT_INPUT_POINTER_DOWN;
    if (is_press || input->kind == TTT_INPUT_POINTER_MOVE || input->kind == TTT_INPUT_POINTER_UP) {
        pointer->moved_by = (Point){input->x - pointer->at.x, input->y - pointer->at.y};
        pointer->at = (Point){input->x, input->y};
        pointer->is_inside = true;
    }
    if (is_press) {
        pointer->pressed_at = pointer->at;
        pointer->is_down = true;
        pointer->is_finger = input->is_touch;
        pointer->holder = NULL;
        gui->focus.is_shown = false;
    }
    pointer->is_down = pointer->is_down && input->kind != TTT_INPUT_POINTER_UP;
    pointer->is_inside = pointer->is_inside && input->kind != TTT_INPUT_POINTER_LEAVE;
    gui->focus.is_shown = gui->focus.is_shown || input->kind == TTT_INPUT_KEY;
}

void gui_begin(Gui *gui, const TttInput *input) {
    gui->input = input;
    gui->is_drawing = input == NULL;
    gui->is_stale = false;
    gui->clip = gui->window;
    gui->focus.count = 0;
    gui->focus.rect = (TttRect){0};
    if (gui->is_drawing) {
        ttt_scene_clear(&gui->frame.scene, gui->theme->background);
        gui->frame.pointer = TTT_POINTER_ARROW;
        gui->outline = (OutlinePlace){0};
        gui->focus.spoken.text[0] = '\0';
        gui->news.text[0] = '\0';
        gui->tip.text[0] = '\0';
    }
}

/** Returns the focused control's place in the Tab order, or -1. */
static int focus_index(const Focus *focus) {
    for (int index = 0; index < focus->count; index++) {
        if (is_same(focus->order[index], focus->name)) {
            return index;
        }
    }
    return -1;
}

/** Returns the nearest control below another (`way` 1) or above it (-1); else that one itself. */
static int vertical_neighbour(const Focus *focus, int from, float way) {
    const Point start = rect_centre(focus->places[from]);
    int nearest = from;
    float least = INFINITY;
    for (int index = 0; index < focus->count; index++) {
        const Point centre = rect_centre(focus->places[index]);
        const float along = (centre.y - start.y) * way;
        const float distance = along + fabsf(centre.x - start.x) * SIDEWAYS_WEIGHT;
        if (along > GAP && distance < least) {
            nearest = index;
            least = distance;
        }
    }
    return nearest;
}

/** Takes a key that moves the focus, and returns the control that it leads to. */
static int take_focus_move(Gui *gui, int from) {
    const int count = gui->focus.count;
    const bool has_shift = gui->input != NULL && gui->input->has_shift;
    if (gui_take_key(gui, TTT_KEY_LEFT) || (has_shift && gui_take_key(gui, TTT_KEY_TAB))) {
        return (from + count - 1) % count;
    }
    if (gui_take_key(gui, TTT_KEY_RIGHT) || gui_take_key(gui, TTT_KEY_TAB)) {
        return (from + 1) % count;
    }
    const int way = gui_take_step(gui, TTT_KEY_UP, TTT_KEY_DOWN);
    return way != 0 ? vertical_neighbour(&gui->focus, from, (float)way) : from;
}

void gui_end(Gui *gui) {
    const Focus *focus = &gui->focus;
    const int index = focus_index(focus);
    const int next = index >= 0 ? take_focus_move(gui, index) : index;
    if (next != index) {
        gui_focus(gui, focus->order[next]);
    } else if (focus->count > 0 && index < 0 && gui->is_drawing) {
        gui_focus(gui, focus->order[0]);
        gui->is_stale = true;
    }
    if (!gui->pointer.is_down) {
        gui->pointer.holder = NULL;
    }
}

Control gui_target(Gui *gui, const char *name, TttRect rect) {
    Control control = {.is_hovered = gui_is_over(gui, rect)};
    const TttInput *press = control.is_hovered ? gui_take(gui, TTT_INPUT_POINTER_DOWN) : NULL;
    // The second half of a double click is not meant for a control that has just taken the place.
    if (press != NULL && (press->clicks <= 1 || is_same(gui->pointer.last_holder, name))) {
        gui->pointer.holder = name;
        gui->pointer.last_holder = name;
        control.was_pressed = true;
    }
    if (is_same(gui->pointer.holder, name)) {
        control.is_held = gui->pointer.is_down;
        control.was_clicked = control.is_hovered && gui_take(gui, TTT_INPUT_POINTER_UP) != NULL;
    }
    return control;
}

uint32_t gui_control_id(const char *name) {
    return (uint32_t)ttt_hash_text(0, name) | 1U;
}

Control gui_control(Gui *gui, const char *name, TttRect rect, const char *spoken) {
    Focus *focus = &gui->focus;
    if (focus->count < GUI_MOST_CONTROLS) {
        focus->places[focus->count] = rect;
        focus->order[focus->count++] = name;
    }
    if (gui->input != NULL && gui->input->target == gui_control_id(name) &&
        gui_take(gui, TTT_INPUT_FOCUS) != NULL) {
        focus->name = name;
    }
    Control control = gui_target(gui, name, rect);
    control.is_focused = gui_has_focus(gui, name);
    if (control.is_focused) {
        focus->rect = rect;
        ttt_text_copy(focus->spoken.text, sizeof focus->spoken.text, spoken);
    }
    return control;
}

void gui_focus(Gui *gui, const char *name) {
    gui->focus.name = name;
    gui->focus.needs_reveal = true;
}

bool gui_has_focus(const Gui *gui, const char *name) {
    return is_same(gui->focus.name, name);
}

Point gui_pointer(const Gui *gui) {
    return (Point){gui->pointer.at.x / gui->scale, gui->pointer.at.y / gui->scale};
}

bool gui_is_over(const Gui *gui, TttRect rect) {
    return gui->pointer.is_inside && rect_holds(rect_overlap(rect, gui->clip), gui_pointer(gui));
}

const TttInput *gui_take(Gui *gui, TttInputKind kind) {
    const TttInput *input = gui->input;
    if (input == NULL || input->kind != kind) {
        return NULL;
    }
    gui->input = NULL;
    return input;
}

bool gui_take_key(Gui *gui, TttKey key) {
    return gui->input != NULL && gui->input->key == key && gui_take(gui, TTT_INPUT_KEY) != NULL;
}

int gui_take_step(Gui *gui, TttKey back, TttKey onward) {
    if (gui_take_key(gui, back)) {
        return -1;
    }
    return gui_take_key(gui, onward) ? 1 : 0;
}

bool gui_is_shortcut(const Gui *gui, char letter) {
    const TttInput *input = gui->input;
    return input != NULL && input->key == TTT_KEY_LETTER && input->has_ctrl &&
           input->character == letter;
}

bool gui_take_shortcut(Gui *gui, char letter) {
    return gui_is_shortcut(gui, letter) && gui_take_key(gui, TTT_KEY_LETTER);
}

void gui_update_at(Gui *gui, int64_t when_ms) {
    if (when_ms < gui->frame.next_update_ms) {
        gui->frame.next_update_ms = when_ms;
    }
}

float gui_animate(Gui *gui, int64_t start_ms, int duration_ms) {
    // It runs a frame ahead, so that the very first frame already shows something.
    const int64_t elapsed_ms = gui->now_ms - start_ms + FRAME_MS;
    if (gui->is_still || elapsed_ms >= duration_ms) {
        return 1;
    }
    gui_update_at(gui, gui->now_ms + FRAME_MS);
    const float left = 1 - fmaxf((float)elapsed_ms / (float)duration_ms, 0);
    return 1 - left * left;
}
