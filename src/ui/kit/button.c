#include "kit/button.h"

#include "kit/draw.h"
#include "kit/label.h"

static const float TYPE_OPTION = 15;
static const float TYPE_OPTION_CAPTION = 12;
static const float HOVER_TINT = 0.12F;
static const float OPTION_LABEL_SHARE = 0.56F;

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
        [BUTTON_LINK] = {{0}, theme->accent},
    };
    if (button.style != BUTTON_LINK) {
        draw_surface(gui, rect, RADIUS,
                     button.is_disabled ? theme->control : faces[button.style][0]);
    }
    return button.is_disabled ? theme->disabled : faces[button.style][1];
}

bool button_show(Gui *gui, TttRect rect, Button button) {
    Control control = {0};
    if (!button.is_disabled) {
        const char *words = button.spoken != NULL ? button.spoken : button.label;
        // TRANSLATORS: read aloud; %s is a button's label.
        control = gui_control(gui, button.name, rect, ttt_text(_("%s, button"), words).text);
    }
    const TttColor color = draw_face(gui, rect, button);
    if (control.is_hovered) {
        show_hover(gui, rect, RADIUS, color);
    }
    const float size = button.style == BUTTON_LINK ? TYPE_CAPTION : TYPE_OPTION;
    label_draw(gui, rect_inset(rect, GAP - STROKE, SMALL_GAP), button.label,
               ink_aligned(ink_bold(size, color), ALIGN_CENTRE));
    draw_focus_ring(gui, control, rect, RADIUS);
    return control.was_clicked || (control.is_focused && (gui_take_key(gui, TTT_KEY_ENTER) ||
                                                          gui_take_key(gui, TTT_KEY_SPACE)));
}

bool button_plain(Gui *gui, TttRect rect, const char *label) {
    return button_show(gui, rect, (Button){.name = label, .label = label});
}

/** Takes Left or Right, and returns which: -1, 1, or 0 for neither. */
static int take_sideways(Gui *gui) {
    if (gui_take_key(gui, TTT_KEY_LEFT)) {
        return -1;
    }
    return gui_take_key(gui, TTT_KEY_RIGHT) ? 1 : 0;
}

/** Draws one of a choice's options. */
static void draw_option(Gui *gui, TttRect rect, const Choice *choice, int index, bool is_chosen) {
    const Theme *theme = gui->theme;
    const TttColor color = is_chosen ? theme->background : theme->muted;
    if (is_chosen) {
        draw_box(gui, rect, RADIUS - SMALL_GAP + HAIRLINE, theme->text);
    } else if (gui_is_over(gui, rect)) {
        gui->frame.pointer = TTT_POINTER_HAND;
        draw_box(gui, rect, RADIUS - SMALL_GAP + HAIRLINE, theme->hovered);
    }
    TttRect room = rect_inset(rect, SMALL_GAP, STROKE);
    if (choice->captions[index] != NULL) {
        label_draw(gui, cut_bottom(&room, room.height * (1 - OPTION_LABEL_SHARE)),
                   choice->captions[index],
                   ink_aligned(ink_plain(TYPE_OPTION_CAPTION, color), ALIGN_CENTRE));
    }
    label_draw(gui, room, choice->labels[index],
               ink_aligned(ink_bold(TYPE_OPTION, color), ALIGN_CENTRE));
}

bool button_choice(Gui *gui, TttRect rect, const Choice *choice, int *chosen) {
    const int before = *chosen;
    const char *caption = choice->captions[before] != NULL ? choice->captions[before] : "";
    // TRANSLATORS: read aloud; a setting, the option chosen, its caption, then "2 of 4".
    const TttText spoken = ttt_text(_("%s: %s %s, %d of %d"), choice->title, choice->labels[before],
                                    caption, before + 1, choice->count);
    const Control control = gui_control(gui, choice->name, rect, spoken.text);
    draw_surface(gui, rect, RADIUS, gui->theme->control);
    const TttRect inner = rect_inset(rect, SMALL_GAP, SMALL_GAP);
    for (int index = 0; index < choice->count; index++) {
        draw_option(gui, rect_column(inner, index, choice->count, 0), choice, index,
                    index == before);
        if (control.was_clicked && gui_is_over(gui, rect_column(rect, index, choice->count, 0))) {
            *chosen = index;
        }
    }
    draw_focus_ring(gui, control, rect, RADIUS);
    if (control.is_focused) {
        *chosen = gui_take_key(gui, TTT_KEY_SPACE)
                      ? (before + 1) % choice->count
                      : clamp_int(*chosen + take_sideways(gui), 0, choice->count - 1);
    }
    return *chosen != before;
}

bool button_switch(Gui *gui, TttRect rect, const char *title, bool *is_on) {
    const Choice choice = {
        .name = title, .title = title, .count = 2, .labels = {_("Off"), _("On")}};
    int chosen = *is_on ? 1 : 0;
    const bool has_changed = button_choice(gui, rect, &choice, &chosen);
    *is_on = chosen == 1;
    return has_changed;
}

/** Draws a stepper's minus or plus. Returns whether the pointer is on it. */
static bool draw_step(Gui *gui, TttRect rect, const char *sign, bool is_possible) {
    const TttColor color = is_possible ? gui->theme->text : gui->theme->disabled;
    const bool is_hovered = is_possible && gui_is_over(gui, rect);
    if (is_hovered) {
        show_hover(gui, rect, RADIUS, color);
    }
    label_draw(gui, rect, sign, ink_aligned(ink_bold(TYPE_FIELD, color), ALIGN_CENTRE));
    return is_hovered;
}

bool button_stepper(Gui *gui, TttRect rect, Stepper stepper, int *value) {
    const int before = *value;
    const Control control =
        gui_control(gui, stepper.name, rect, ttt_text("%s: %d", stepper.title, before).text);
    draw_surface(gui, rect, RADIUS, gui->theme->control);
    const bool is_on_minus =
        draw_step(gui, rect_column(rect, 0, 3, 0), "−", before > stepper.least);
    const bool is_on_plus = draw_step(gui, rect_column(rect, 2, 3, 0), "+", before < stepper.most);
    label_draw(gui, rect_column(rect, 1, 3, 0), ttt_text("%d", before).text,
               ink_aligned(ink_bold(TYPE_BODY, gui->theme->text), ALIGN_CENTRE));
    draw_focus_ring(gui, control, rect, RADIUS);
    int step = control.is_focused ? take_sideways(gui) : 0;
    if (control.was_clicked) {
        step = (int)is_on_plus - (int)is_on_minus;
    }
    *value = clamp_int(before + step, stepper.least, stepper.most);
    return *value != before;
}
