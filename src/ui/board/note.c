/* A card beside the board. A narrow one stacks its parts; a wide one puts them side by side. */
#include "board/note.h"

#include <assert.h>
#include <math.h>

#include "board/presets.h"
#include "kit/draw.h"
#include "kit/label.h"

static const float LEAST_WIDE_NOTE = 400;
static const float TALL_PICTURE = 124;

static const float SMALLEST_TALL_PICTURE = 90;
static const float WIDE_PICTURE = 84;
static const float BUTTON_HEIGHT = 38;
static const float WIDE_BUTTON_WIDTH = 100;
static const float TYPE_NOTE = 14.5F;

/** Where a note's parts go. */
typedef struct {
    TttRect picture;
    TttRect buttons;
    TttRect words;
    int columns;
} Parts;

void note_add(Note *note, Button button) {
    assert(note->button_count < NOTE_MOST_BUTTONS);
    button.name = button.name != NULL ? button.name : button.label;
    note->buttons[note->button_count++] = button;
}

bool note_is_empty(const Note *note) {
    return note->title.text[0] == '\0' && note->text.text[0] == '\0';
}

/** Returns how many rows a note's buttons take. */
static int rows_of(const Note *note, int columns) {
    return (note->button_count + columns - 1) / columns;
}

/** Returns the ink of a note's title. */
static Ink title_ink(const Note *note) {
    return ink_bold(TYPE_BODY + 1, note->color);
}

/** Returns the height of a note's title and text. */
static float words_height(const Gui *gui, const Note *note, float width) {
    const float aside =
        label_height(gui, note->aside.text, width, ink_plain(TYPE_SMALL, gui->theme->muted));
    return label_height(gui, note->title.text, width, title_ink(note)) + STROKE +
           (aside > 0 ? aside + SMALL_GAP : 0) +
           label_height(gui, note->text.text, width, ink_plain(TYPE_NOTE, gui->theme->text));
}

/** Divides a wide card. Its picture, and a lone button, stand beside the words. */
static Parts divide_wide(const Note *note, TttRect room) {
    Parts parts = {.columns = NOTE_MOST_BUTTONS};
    if (note->button_count == 1) {
        parts.buttons = rect_around(rect_centre(cut_right(&room, WIDE_BUTTON_WIDTH)),
                                    WIDE_BUTTON_WIDTH, BUTTON_HEIGHT);
        cut_right(&room, GAP);
    } else if (note->button_count > 0) {
        parts.buttons = cut_bottom(&room, BUTTON_HEIGHT);
        cut_bottom(&room, GAP);
    }
    if (note->rules != NULL) {
        parts.picture = cut_left(&room, WIDE_PICTURE);
        cut_left(&room, PADDING);
    }
    parts.words = room;
    return parts;
}

/** Divides a narrow card. With a picture, the buttons stand beside that, to leave it its size. */
static Parts divide_narrow(const Gui *gui, const Note *note, TttRect room) {
    Parts parts = {.columns = 2};
    if (note->rules != NULL) {
        const float spare = room.height - words_height(gui, note, room.width) - GAP;
        TttRect row = cut_bottom(
            &room, clamp(spare, fminf(SMALLEST_TALL_PICTURE, room.height / 3), TALL_PICTURE));
        cut_bottom(&room, GAP);
        parts.picture = cut_left(&row, row.height);
        cut_left(&row, RADIUS);
        parts.buttons = cut_bottom(&row, BUTTON_HEIGHT);
    } else if (note->button_count > 0) {
        const float rows = (float)rows_of(note, parts.columns);
        cut_bottom(&room, SMALL_GAP);
        parts.buttons = cut_bottom(&room, rows * (BUTTON_HEIGHT + GAP) - GAP);
        cut_bottom(&room, GAP);
    }
    parts.words = room;
    return parts;
}

/** Divides a card's inside. */
static Parts divide(const Gui *gui, const Note *note, TttRect card) {
    return card.width >= LEAST_WIDE_NOTE
               ? divide_wide(note, rect_inset(card, PADDING, GAP))
               : divide_narrow(gui, note, rect_inset(card, PADDING, RADIUS));
}

float note_height(const Gui *gui, const Note *note, float width) {
    if (note_is_empty(note)) {
        return 0;
    }
    const Parts parts = divide(gui, note, (TttRect){0, 0, width, GUI_ENDLESS});
    const float words = words_height(gui, note, parts.words.width);
    const bool is_beside_picture = note->rules != NULL && width >= LEAST_WIDE_NOTE;
    return GUI_ENDLESS - parts.words.height + fmaxf(words, is_beside_picture ? WIDE_PICTURE : 0);
}

int note_show_buttons(Gui *gui, TttRect room, const Note *note, int columns) {
    const Ink ink = ink_bold(TYPE_OPTION, gui->theme->text);
    float widths[NOTE_MOST_BUTTONS] = {0};
    TttRect places[NOTE_MOST_BUTTONS] = {0};
    for (int index = 0; index < note->button_count; index++) {
        widths[index] = label_whole_width(gui, note->buttons[index].label, ink) + PADDING;
    }
    for (int first = 0; first < note->button_count; first += columns) {
        rect_divide(rect_row(room, first / columns, rows_of(note, columns), GAP), GAP,
                    &widths[first], clamp_int(note->button_count - first, 1, columns),
                    &places[first]);
    }
    int pressed = NOTE_NOT_PRESSED;
    for (int index = 0; index < note->button_count; index++) {
        pressed = button_show(gui, places[index], note->buttons[index]) ? index : pressed;
    }
    return pressed;
}

void note_flow_words(Gui *gui, TttRect *column, const Note *note) {
    label_flow(gui, column, note->title.text, title_ink(note));
    cut_top(column, STROKE);
    label_flow(gui, column, note->text.text, ink_plain(TYPE_NOTE, gui->theme->text));
    if (note->aside.text[0] != '\0' && column->height >= TYPE_FIELD) {
        cut_top(column, SMALL_GAP);
        label_flow(gui, column, note->aside.text, ink_plain(TYPE_SMALL, gui->theme->muted));
    }
    if (!note->is_silent) {
        gui_announce(gui, note->title.text);
        gui_announce(gui, note->text.text);
        gui_announce(gui, note->aside.text);
    }
}

int note_show(Gui *gui, TttRect card, const Note *note) {
    if (note_is_empty(note)) {
        return NOTE_NOT_PRESSED;
    }
    Parts parts = divide(gui, note, card);
    draw_surface(gui, card, RADIUS + STROKE, gui->theme->card);
    draw_frame(gui, card, RADIUS + STROKE, STROKE, note->edge);
    if (note->rules != NULL) {
        preset_draw_picture(gui, parts.picture, *note->rules);
    }
    note_flow_words(gui, &parts.words, note);
    return note_show_buttons(gui, parts.buttons, note, parts.columns);
}
