/* Things to press: buttons, a number with a minus and a plus, and a row of options. */
#include "kit/controls.h"

#include "kit/draw.h"
#include "kit/label.h"

static const float HOVER_TINT = 0.12F;
static const float TYPE_OPTION_CAPTION = 11.5F;
static const float LABEL_SHARE = 0.56F;
static const float SMALLEST_TYPE_SHARE = 0.72F;

/** A choice's options as they are drawn. */
typedef struct {
    TttText labels[CHOICE_MOST_OPTIONS];
    TttRect places[CHOICE_MOST_OPTIONS];
    float type_size;
} Options;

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
        draw_surface(gui, rect, RADIUS,
                     button.is_disabled ? theme->control : faces[button.style][0]);
    }
    return button.is_disabled ? theme->disabled : faces[button.style][1];
}

/** Writes a button's label, and a line's shortcut. */
static void draw_words(Gui *gui, TttRect rect, Button button, TttColor color) {
    if (button.style != BUTTON_LINE) {
        label_draw(gui, rect_inset(rect, GAP - STROKE, STROKE), button.label,
                   ink_aligned(ink_bold(TYPE_OPTION, color), ALIGN_CENTRE));
        return;
    }
    TttRect room = rect_inset(rect, GAP, 0);
    const Ink ink = ink_plain(TYPE_SMALL, button.is_disabled ? color : gui->theme->muted);
    label_draw_line(gui, cut_right(&room, label_whole_width(gui, button.keys, ink)), button.keys,
                    ink);
    cut_right(&room, GAP);
    label_draw(gui, room, button.label, ink_plain(TYPE_BODY, color));
}

bool button_show(Gui *gui, TttRect rect, Button button) {
    Control control = {0};
    if (!button.is_disabled) {
        const char *words = button.spoken != NULL ? button.spoken : button.label;
        const char *name = button.name != NULL ? button.name : button.label;
        // TRANSLATORS: read aloud; %s is a button's label.
        control = gui_control(gui, name, rect, ttt_text(_("%s, button"), words).text);
    }
    const TttColor color = draw_face(gui, rect, button);
    if (control.is_hovered) {
        show_hover(gui, rect, RADIUS, color);
    }
    draw_words(gui, rect, button, color);
    draw_focus_ring(gui, control, rect, RADIUS);
    return control.was_clicked || (control.is_focused && (gui_take_key(gui, TTT_KEY_ENTER) ||
                                                          gui_take_key(gui, TTT_KEY_SPACE)));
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

void stepper_show(Gui *gui, TttRect rect, const char *title, int least, int most, int *value) {
    const int before = *value;
    const Control control = gui_control(gui, title, rect, ttt_text("%s: %d", title, before).text);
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

/** Divides a row among the options: equally if their labels allow it, and in one size of type. */
static void measure(const Gui *gui, TttRect row, const Choice *choice, Options *options) {
    float widths[CHOICE_MOST_OPTIONS] = {0};
    float total = 0;

    for (int index = 0; index < choice->count; index++) {
        options->labels[index] =
            ttt_text("%s%s", choice->labels[index], choice->is_ticked[index] ? " ✓" : "");
        const Ink ink = ink_bold(TYPE_OPTION, gui->theme->text);
        widths[index] = label_whole_width(gui, options->labels[index].text, ink) + 2 * GAP;
        total += widths[index];
    }

    options->type_size = TYPE_OPTION * clamp(row.width / total, SMALLEST_TYPE_SHARE, 1);
    rect_divide(row, 0, widths, choice->count, options->places);
}

/** Draws one option. */
static void draw_option(Gui *gui, const Options *options, int index, const char *caption,
                        bool is_chosen) {
    const Theme *theme = gui->theme;
    const TttRect rect = options->places[index];
    const TttColor color = is_chosen ? theme->background : theme->muted;
    if (is_chosen) {
        draw_box(gui, rect, RADIUS - SMALL_GAP + HAIRLINE, theme->text);
    } else if (gui_is_over(gui, rect)) {
        gui->frame.pointer = TTT_POINTER_HAND;
        draw_box(gui, rect, RADIUS - SMALL_GAP + HAIRLINE, theme->hovered);
    }
    TttRect room = rect_inset(rect, STROKE, HAIRLINE);
    if (caption != NULL) {
        label_draw(gui, cut_bottom(&room, room.height * (1 - LABEL_SHARE)), caption,
                   ink_aligned(ink_plain(TYPE_OPTION_CAPTION, color), ALIGN_CENTRE));
    }
    label_draw(gui, room, options->labels[index].text,
               ink_aligned(ink_bold(options->type_size, color), ALIGN_CENTRE));
}

/** Returns what is read aloud for a choice. */
static TttText describe(const Choice *choice, int chosen) {
    if (chosen == CHOICE_NONE) {
        return ttt_text("%s", choice->title);
    }
    const char *caption = choice->captions[chosen] != NULL ? choice->captions[chosen] : "";
    // TRANSLATORS: read aloud for a level against which the player has won.
    const char *detail = choice->is_ticked[chosen] ? _("beaten") : caption;
    // TRANSLATORS: read aloud; a setting, the option chosen, its caption, then "2 of 4".
    return ttt_text(_("%s: %s %s, %d of %d"), choice->title, choice->labels[chosen], detail,
                    chosen + 1, choice->count);
}

bool choice_show(Gui *gui, TttRect rect, const Choice *choice, int *chosen) {
    const int before = *chosen;
    const char *name = choice->name != NULL ? choice->name : choice->title;
    const Control control = gui_control(gui, name, rect, describe(choice, before).text);
    Options options = {0};
    measure(gui, rect_inset(rect, SMALL_GAP, SMALL_GAP), choice, &options);
    draw_surface(gui, rect, RADIUS, gui->theme->control);
    for (int index = 0; index < choice->count; index++) {
        draw_option(gui, &options, index, choice->captions[index], index == before);
        if (control.was_clicked && (index == 0 || gui_pointer(gui).x >= options.places[index].x)) {
            *chosen = index;
        }
    }
    draw_focus_ring(gui, control, rect, RADIUS);
    const int step = control.is_focused ? gui_take_step(gui, TTT_KEY_LEFT, TTT_KEY_RIGHT) : 0;
    if (step != 0) {
        *chosen = ttt_clamp(before + step, 0, choice->count - 1);
    } else if (control.is_focused && gui_take_key(gui, TTT_KEY_SPACE)) {
        *chosen = before + 1 < choice->count ? before + 1 : 0;
    }
    return *chosen != before;
}
