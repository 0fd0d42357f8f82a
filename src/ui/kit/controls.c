/* Things to press: buttons, a number with a minus and a plus, and a row of options. */
#include "kit/controls.h"

#include <math.h>

#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"

static const float HOVER_TINT = 0.12F;

/** Shows a hand over something that can be pressed, and tints it. */
static void show_hover(Gui *gui, TttRect rect, float radius, TttColor ink) {
    gui->frame.pointer = TTT_POINTER_HAND;
    draw_box(gui, rect, radius,
             color_faded(ink, gui->pointer.is_down ? 2 * HOVER_TINT : HOVER_TINT));
}

/** Draws a button's surface, and returns the colour for its label. */
static TttColor draw_face(Gui *gui, TttRect rect, Button button) {
    const Theme *theme = gui->theme;
    const TttColor faces[][2] = {
        [BUTTON_PLAIN] = {theme->control, theme->text},
        [BUTTON_PRIMARY] = {theme->accent, theme->on_accent},
        [BUTTON_ON] = {theme->text, theme->background},
        [BUTTON_DANGER] = {theme->control, theme->danger},
        [BUTTON_LINE] = {{0}, theme->text},
    };
    if (button.style != BUTTON_LINE) {
        draw_surface(gui, rect, RADIUS, faces[button.style][0]);
    }
    return faces[button.style][1];
}

/** Writes a button's label, and a line's shortcut. */
static void draw_words(Gui *gui, TttRect rect, Button button, TttColor color) {
    if (button.style != BUTTON_LINE) {
        label_draw(gui, rect_inset(rect, SMALL_GAP, HAIRLINE), button.label,
                   ink_aligned(ink_bold(TYPE_CAPTION, color), ALIGN_CENTRE));
        return;
    }
    TttRect room = rect_inset(rect, GAP, 0);
    const Ink ink = ink_plain(TYPE_SMALL, gui->theme->muted);
    label_draw_line(gui, cut_right(&room, label_whole_width(gui, button.keys, ink)), button.keys,
                    ink);
    cut_right(&room, GAP);
    label_draw(gui, room, button.label, ink_plain(TYPE_BODY, color));
}

float button_width(const Gui *gui, const char *label) {
    return fmaxf(label_whole_width(gui, label, ink_bold(TYPE_CAPTION, gui->theme->text)) + PADDING,
                 CONTROL_HEIGHT);
}

bool button_show(Gui *gui, TttRect rect, Button button) {
    if (button.is_gone) {
        return false;
    }
    const char *words = button.spoken != NULL ? button.spoken : button.label;
    const char *name = button.name != NULL ? button.name : button.label;
    TttText spoken = ttt_text("%s", button.topic != NULL ? button.topic : "");
    // TRANSLATORS: read aloud; %s is a button's label.
    ttt_text_join(&spoken, ". ", ttt_text(_("%s, button"), words).text);
    const Control control = gui_control(gui, name, rect, spoken.text);
    outline_add(gui, (Node){TTT_ROLE_BUTTON, rect, name, .name = words, .detail = button.topic});
    const TttColor color = draw_face(gui, rect, button);
    if (control.is_hovered) {
        show_hover(gui, rect, RADIUS, color);
    }
    draw_words(gui, rect, button, color);
    draw_focus_ring(gui, control, rect, RADIUS);
    return control.was_clicked || (control.is_focused && (gui_take_key(gui, TTT_KEY_ENTER) ||
                                                          gui_take_key(gui, TTT_KEY_SPACE)));
}

/** Draws a stepper's minus or plus, if that step is possible. Says whether the pointer is on it. */
static bool draw_step(Gui *gui, TttRect rect, const char *sign, bool is_possible) {
    const TttColor color = gui->theme->text;
    const bool is_hovered = is_possible && gui_is_over(gui, rect);
    if (is_hovered) {
        show_hover(gui, rect, RADIUS, color);
    }
    label_draw(gui, rect, is_possible ? sign : "",
               ink_aligned(ink_bold(TYPE_FIELD, color), ALIGN_CENTRE));
    return is_hovered;
}

/** Outlines a stepper: a group named by its title and number, with a button for each step. */
static void outline_stepper(Gui *gui, TttRect rect, const char *title, const char *spoken) {
    // TRANSLATORS: read aloud for a minus button; %s is what it changes, such as "Width".
    const TttText less = ttt_text(_("%s: one less"), title);
    // TRANSLATORS: read aloud for a plus button; %s is what it changes.
    const TttText more = ttt_text(_("%s: one more"), title);
    outline_add(gui, (Node){TTT_ROLE_GROUP, rect, title, .name = spoken});
    outline_add(gui,
                (Node){TTT_ROLE_BUTTON, rect_column(rect, 0, 3, 0), title, 0, .name = less.text});
    outline_add(gui,
                (Node){TTT_ROLE_BUTTON, rect_column(rect, 2, 3, 0), title, 1, .name = more.text});
    outline_close(gui);
}

void stepper_show(Gui *gui, TttRect rect, const char *title, int least, int most, int *value) {
    const int before = *value;
    const TttText spoken = ttt_text("%s: %d", title, before);
    const Control control = gui_control(gui, title, rect, spoken.text);
    outline_stepper(gui, rect, title, spoken.text);
    draw_surface(gui, rect, RADIUS, gui->theme->control);
    const bool is_on_minus = draw_step(gui, rect_column(rect, 0, 3, 0), "−", before > least);
    const bool is_on_plus = draw_step(gui, rect_column(rect, 2, 3, 0), "+", before < most);
    label_draw(gui, rect_column(rect, 1, 3, 0), ttt_text("%d", before).text,
               ink_aligned(ink_bold(TYPE_BODY, gui->theme->text), ALIGN_CENTRE));
    draw_focus_ring(gui, control, rect, RADIUS);
    int step = control.is_focused ? gui_take_step(gui, TTT_KEY_LEFT, TTT_KEY_RIGHT) : 0;
    if (control.was_clicked) {
        step = (int)is_on_plus - (int)is_on_minus;
    }
    *value = ttt_clamp(before + step, least, most);
}

/** Returns the first of the options in one of a choice's rows. */
static int first_in_row(const Choice *choice, int row, int rows) {
    return (choice->count * row + rows - 1) / rows;
}

/** Places a choice's options in so many rows. Returns whether every label then has its width. */
static bool place_options(const Gui *gui, TttRect rect, const Choice *choice, int rows,
                          TttRect *places) {
    float widths[CHOICE_MOST_OPTIONS] = {0};
    bool fits = true;
    for (int index = 0; index < choice->count; index++) {
        widths[index] = button_width(gui, choice->labels[index]);
    }
    for (int row = 0; row < rows; row++) {
        const int first = first_in_row(choice, row, rows);
        rect_divide(rect_row(rect, row, rows, 0), 0, &widths[first],
                    first_in_row(choice, row + 1, rows) - first, &places[first]);
    }
    for (int index = 0; index < choice->count; index++) {
        fits = fits && places[index].width >= widths[index];
    }
    return fits;
}

float choice_height(const Gui *gui, const Choice *choice, float width) {
    TttRect places[CHOICE_MOST_OPTIONS] = {0};
    int rows = 1;
    while (rows < choice->count &&
           !place_options(gui, (TttRect){.width = width}, choice, rows, places)) {
        rows++;
    }
    return (float)rows * CONTROL_HEIGHT;
}

/** Draws one option of a loose choice. */
static void draw_chip(Gui *gui, TttRect place, const char *label, bool is_chosen) {
    const TttRect rect = rect_inset(place, STROKE, STROKE + HAIRLINE);
    draw_surface(gui, rect, rect.height, is_chosen ? gui->theme->card : gui->theme->control);
    draw_frame(gui, rect, rect.height, STROKE, is_chosen ? gui->theme->accent : (TttColor){0});
    if (gui_is_over(gui, place)) {
        show_hover(gui, rect, rect.height, gui->theme->text);
    }
    label_draw(gui, rect_inset(rect, SMALL_GAP, 0), label,
               ink_aligned(ink_bold(TYPE_CAPTION, gui->theme->text), ALIGN_CENTRE));
}

/** Draws one option. */
static void draw_option(Gui *gui, TttRect place, const char *label, bool is_chosen) {
    const Theme *theme = gui->theme;
    const TttRect rect = rect_inset(place, STROKE + HAIRLINE, STROKE + HAIRLINE);
    if (is_chosen) {
        draw_box(gui, rect, RADIUS - STROKE, theme->text);
    } else if (gui_is_over(gui, place)) {
        gui->frame.pointer = TTT_POINTER_HAND;
        draw_box(gui, rect, RADIUS - STROKE, theme->hovered);
    }
    const TttColor color = is_chosen ? theme->background : theme->muted;
    label_draw(gui, rect_inset(rect, STROKE, 0), label,
               ink_aligned(ink_bold(TYPE_CAPTION, color), ALIGN_CENTRE));
}

TttText choice_describe(const Choice *choice, int chosen, const char *detail) {
    if (chosen == CHOICE_NONE) {
        return ttt_text("%s", choice->title);
    }
    // TRANSLATORS: read aloud; a setting, the option chosen, its caption, then "2 of 4".
    return ttt_text(_("%s: %s %s, %d of %d"), choice->title, choice->labels[chosen], detail,
                    chosen + 1, choice->count);
}

int choice_take_keys(Gui *gui, Control control, int chosen, int count) {
    const int step = control.is_focused ? gui_take_step(gui, TTT_KEY_LEFT, TTT_KEY_RIGHT) : 0;
    if (step != 0) {
        return ttt_clamp(chosen + step, 0, count - 1);
    }
    return control.is_focused && gui_take_key(gui, TTT_KEY_SPACE) ? (chosen + 1) % count : chosen;
}

bool choice_show(Gui *gui, TttRect rect, const Choice *choice, int *chosen) {
    const int before = *chosen;
    const char *name = choice->name != NULL ? choice->name : choice->title;
    const Control control = gui_control(gui, name, rect, choice_describe(choice, before, "").text);
    const int rows = (int)((rect.height + HAIRLINE) / CONTROL_HEIGHT);
    TttRect places[CHOICE_MOST_OPTIONS] = {0};
    place_options(gui, rect, choice, ttt_clamp(rows, 1, choice->count), places);
    if (!choice->is_loose) {
        draw_surface(gui, rect, RADIUS, gui->theme->control);
    }
    *chosen = choice_take_keys(gui, control, before, choice->count);
    outline_add(gui, (Node){TTT_ROLE_CHOICE, rect, name, .name = choice->title});
    for (int index = 0; index < choice->count; index++) {
        outline_add(gui, (Node){TTT_ROLE_OPTION, places[index], name, index, choice->labels[index],
                                .is_chosen = index == before});
        (choice->is_loose ? draw_chip : draw_option)(gui, places[index], choice->labels[index],
                                                     index == before);
        if (control.was_clicked && gui_is_over(gui, places[index])) {
            *chosen = index;
        }
    }
    outline_close(gui);
    draw_focus_ring(gui, control, rect, RADIUS);
    return *chosen != before;
}

bool choice_flow(Gui *gui, TttRect *column, const Choice *choice, int *chosen) {
    return choice_show(gui, cut_top(column, choice_height(gui, choice, column->width)), choice,
                       chosen);
}

bool switch_show(Gui *gui, TttRect rect, const char *title, bool *is_on) {
    const Choice choice = {.title = title, .count = 2, .labels = {_("Off"), _("On")}};
    int chosen = *is_on ? 1 : 0;
    const bool has_changed = choice_show(gui, rect, &choice, &chosen);
    *is_on = chosen == 1;
    return has_changed;
}
