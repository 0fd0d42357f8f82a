/* A row of options. They are equally wide if their labels allow it, and share one size of type. */
#include "kit/choice.h"

#include "kit/draw.h"
#include "kit/label.h"

static const float TYPE_OPTION_CAPTION = 11.5F;
static const float LABEL_SHARE = 0.56F;
static const float SMALLEST_TYPE_SHARE = 0.72F;

/** A choice's options as they are drawn. */
typedef struct {
    TttText labels[CHOICE_MOST_OPTIONS];
    TttRect places[CHOICE_MOST_OPTIONS];
    float type_size;
} Options;

/** Divides a row among the options. */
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
    const Control control = gui_control(gui, choice->name, rect, describe(choice, before).text);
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
    const int step = control.is_focused ? gui_take_sideways(gui) : 0;
    if (step != 0) {
        *chosen = clamp_int(before + step, 0, choice->count - 1);
    } else if (control.is_focused && gui_take_key(gui, TTT_KEY_SPACE)) {
        *chosen = before + 1 < choice->count ? before + 1 : 0;
    }
    return *chosen != before;
}

bool choice_switch(Gui *gui, TttRect rect, const char *title, bool *is_on) {
    const Choice choice = {
        .name = title, .title = title, .count = 2, .labels = {_("Off"), _("On")}};
    int chosen = *is_on ? 1 : 0;
    const bool has_changed = choice_show(gui, rect, &choice, &chosen);
    *is_on = chosen == 1;
    return has_changed;
}
