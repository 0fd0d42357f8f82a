/* A card beside the board. A narrow one stacks its parts; a wide one puts them side by side. */
#include "board/note.h"

#include <math.h>

#include "board/presets.h"
#include "kit/draw.h"
#include "kit/label.h"

static const float LEAST_WIDE_NOTE = 400;
static const float TALL_PICTURE = 132;
static const float SMALLEST_TALL_PICTURE = 64;
static const float WIDE_PICTURE = 84;
static const float BUTTON_HEIGHT = 38;
static const float WIDE_BUTTON_WIDTH = 100;
static const float TYPE_NOTE = 14.5F;

/** A height that no note uses up. */
static const float UNLIMITED = 10000;

/** Where a note's parts go. */
typedef struct {
    TttRect picture;
    TttRect buttons;
    TttRect words;
    int columns;
} Parts;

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
    return label_height(gui, note->title.text, width, title_ink(note)) + STROKE +
           label_height(gui, note->text.text, width, ink_plain(TYPE_NOTE, gui->theme->text));
}

/** Divides a card's inside. A lone button in a wide card stands beside the words. */
static Parts divide(const Gui *gui, const Note *note, TttRect card) {
    const bool is_wide = card.width >= LEAST_WIDE_NOTE;
    TttRect room = rect_inset(card, PADDING, is_wide ? GAP : RADIUS);
    Parts parts = {.columns = is_wide ? NOTE_MOST_BUTTONS : 2};
    if (is_wide && note->button_count == 1) {
        parts.buttons = rect_around(rect_centre(cut_right(&room, WIDE_BUTTON_WIDTH)),
                                    WIDE_BUTTON_WIDTH, BUTTON_HEIGHT);
        cut_right(&room, GAP);
    } else if (note->button_count > 0) {
        const float rows = (float)rows_of(note, parts.columns);
        cut_bottom(&room, is_wide ? 0 : SMALL_GAP);
        parts.buttons = cut_bottom(&room, rows * (BUTTON_HEIGHT + GAP) - GAP);
        cut_bottom(&room, GAP);
    }
    if (note->rules != NULL && is_wide) {
        parts.picture = cut_left(&room, WIDE_PICTURE);
        cut_left(&room, PADDING);
    } else if (note->rules != NULL) {
        const float spare = room.height - words_height(gui, note, room.width);
        parts.picture = rect_inset(
            cut_top(&room, clamp(spare, SMALLEST_TALL_PICTURE, TALL_PICTURE)), 0, SMALL_GAP);
    }
    parts.words = room;
    return parts;
}

float note_height(const Gui *gui, const Note *note, float width) {
    if (note_is_empty(note)) {
        return 0;
    }
    const Parts parts = divide(gui, note, (TttRect){0, 0, width, UNLIMITED});
    const float words = words_height(gui, note, parts.words.width);
    const bool is_beside_picture = note->rules != NULL && width >= LEAST_WIDE_NOTE;
    return UNLIMITED - parts.words.height + fmaxf(words, is_beside_picture ? WIDE_PICTURE : 0);
}

int note_show_buttons(Gui *gui, TttRect room, const Note *note, int columns) {
    const int rows = rows_of(note, columns);
    int pressed = NOTE_NOT_PRESSED;
    for (int index = 0; index < note->button_count; index++) {
        const int row = index / columns;
        const int in_row = clamp_int(note->button_count - row * columns, 1, columns);
        const TttRect rect =
            rect_column(rect_row(room, row, rows, GAP), index % columns, in_row, GAP);
        pressed = button_show(gui, rect, note->buttons[index]) ? index : pressed;
    }
    return pressed;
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
    label_flow(gui, &parts.words, note->title.text, title_ink(note));
    cut_top(&parts.words, STROKE);
    label_flow(gui, &parts.words, note->text.text, ink_plain(TYPE_NOTE, gui->theme->text));
    if (!note->is_silent) {
        gui_announce(gui, note->title.text);
        gui_announce(gui, note->text.text);
    }
    return note_show_buttons(gui, parts.buttons, note, parts.columns);
}
