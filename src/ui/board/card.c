/* A card beside the board. A narrow one stacks its parts; a wide one puts them side by side. */
#include "board/card.h"

#include <assert.h>
#include <math.h>

#include "app.h"
#include "board/presets.h"
#include "kit/draw.h"
#include "kit/label.h"

static const float LEAST_WIDE_CARD = 400;
static const float TALL_PICTURE = 124;
static const float SMALLEST_TALL_PICTURE = 90;
static const float WIDE_PICTURE = 84;
static const float BUTTON_HEIGHT = 38;
static const float WIDE_BUTTON_WIDTH = 100;
static const float TYPE_CARD = 14.5F;

/** Where a card's parts go. */
typedef struct {
    TttRect picture;
    TttRect buttons;
    TttRect words;
    int columns;
} Parts;

Card card_of(const char *title, TttColor color, const char *text) {
    return (Card){.title = ttt_text("%s", title), .text = ttt_text("%s", text), .color = color};
}

Card card_of_notice(const TttUi *ui) {
    const TttColor edge = ui->notice.is_trouble ? ui->gui.theme->danger : ui->gui.theme->good;
    return (Card){.text = ui->notice.message, .edge = edge, .is_silent = true};
}

void card_add(Card *card, Button button, void (*act)(TttUi *ui)) {
    assert(card->button_count < CARD_MOST_BUTTONS);
    card->acts[card->button_count] = act;
    card->buttons[card->button_count++] = button;
}

bool card_is_empty(const Card *card) {
    return card->title.text[0] == '\0' && card->text.text[0] == '\0';
}

/** Returns how many rows a card's buttons take. */
static int rows_of(const Card *card, int columns) {
    return (card->button_count + columns - 1) / columns;
}

/** Returns the ink of a card's title. */
static Ink title_ink(const Card *card) {
    return ink_bold(TYPE_BODY + 1, card->color);
}

/** Returns the height of a card's title and text. */
static float words_height(const Gui *gui, const Card *card, float width) {
    const float aside =
        label_height(gui, card->aside.text, width, ink_plain(TYPE_SMALL, gui->theme->muted));
    return label_height(gui, card->title.text, width, title_ink(card)) + STROKE +
           (aside > 0 ? aside + SMALL_GAP : 0) +
           label_height(gui, card->text.text, width, ink_plain(TYPE_CARD, gui->theme->text));
}

/** Divides a wide card. Its picture, and a lone button, stand beside the words. */
static Parts divide_wide(const Card *card, TttRect room) {
    Parts parts = {.columns = CARD_MOST_BUTTONS};
    if (card->button_count == 1) {
        parts.buttons = rect_around(rect_centre(cut_right(&room, WIDE_BUTTON_WIDTH)),
                                    WIDE_BUTTON_WIDTH, BUTTON_HEIGHT);
        cut_right(&room, GAP);
    } else if (card->button_count > 0) {
        parts.buttons = cut_bottom(&room, BUTTON_HEIGHT);
        cut_bottom(&room, GAP);
    }
    if (card->rules != NULL) {
        parts.picture = cut_left(&room, WIDE_PICTURE);
        cut_left(&room, PADDING);
    }
    parts.words = room;
    return parts;
}

/** Divides a narrow card. With a picture, the buttons stand beside that, to leave it its size. */
static Parts divide_narrow(const Gui *gui, const Card *card, TttRect room) {
    Parts parts = {.columns = 2};
    if (card->rules != NULL) {
        const float spare = room.height - words_height(gui, card, room.width) - GAP;
        TttRect row = cut_bottom(
            &room, clamp(spare, fminf(SMALLEST_TALL_PICTURE, room.height / 3), TALL_PICTURE));
        cut_bottom(&room, GAP);
        parts.picture = cut_left(&row, row.height);
        cut_left(&row, RADIUS);
        parts.buttons = cut_bottom(&row, BUTTON_HEIGHT);
    } else if (card->button_count > 0) {
        const float rows = (float)rows_of(card, parts.columns);
        cut_bottom(&room, SMALL_GAP);
        parts.buttons = cut_bottom(&room, rows * (BUTTON_HEIGHT + GAP) - GAP);
        cut_bottom(&room, GAP);
    }
    parts.words = room;
    return parts;
}

/** Divides a card's inside. */
static Parts divide(const Gui *gui, const Card *card, TttRect rect) {
    return rect.width >= LEAST_WIDE_CARD
               ? divide_wide(card, rect_inset(rect, PADDING, GAP))
               : divide_narrow(gui, card, rect_inset(rect, PADDING, RADIUS));
}

float card_height(const Gui *gui, const Card *card, float width) {
    if (card_is_empty(card)) {
        return 0;
    }
    const Parts parts = divide(gui, card, (TttRect){0, 0, width, GUI_ENDLESS});
    const float words = words_height(gui, card, parts.words.width);
    const bool is_beside_picture = card->rules != NULL && width >= LEAST_WIDE_CARD;
    return GUI_ENDLESS - parts.words.height + fmaxf(words, is_beside_picture ? WIDE_PICTURE : 0);
}

void card_show_buttons(TttUi *ui, TttRect room, const Card *card, int columns) {
    Gui *gui = &ui->gui;
    const Ink ink = ink_bold(TYPE_OPTION, gui->theme->text);
    float widths[CARD_MOST_BUTTONS] = {0};
    TttRect places[CARD_MOST_BUTTONS] = {0};
    for (int index = 0; index < card->button_count; index++) {
        widths[index] = label_whole_width(gui, card->buttons[index].label, ink) + PADDING;
    }
    for (int first = 0; first < card->button_count; first += columns) {
        rect_divide(rect_row(room, first / columns, rows_of(card, columns), GAP), GAP,
                    &widths[first], ttt_clamp(card->button_count - first, 1, columns),
                    &places[first]);
    }
    for (int index = 0; index < card->button_count; index++) {
        const bool is_pressed = button_show(gui, places[index], card->buttons[index]);
        if (is_pressed && card->choose != NULL) {
            card->choose(ui, index);
        } else if (is_pressed) {
            card->acts[index](ui);
        }
    }
}

void card_flow_words(Gui *gui, TttRect *column, const Card *card) {
    label_flow(gui, column, card->title.text, title_ink(card));
    cut_top(column, STROKE);
    label_flow(gui, column, card->text.text, ink_plain(TYPE_CARD, gui->theme->text));
    if (card->aside.text[0] != '\0' && column->height >= TYPE_FIELD) {
        cut_top(column, SMALL_GAP);
        label_flow(gui, column, card->aside.text, ink_plain(TYPE_SMALL, gui->theme->muted));
    }
    if (!card->is_silent) {
        gui_announce(gui, card->title.text);
        gui_announce(gui, card->text.text);
        gui_announce(gui, card->aside.text);
    }
}

void card_flow(TttUi *ui, TttRect *column, const Card *card) {
    Gui *gui = &ui->gui;
    if (card_is_empty(card)) {
        return;
    }
    const TttRect rect = cut_top(column, card_height(gui, card, column->width));
    Parts parts = divide(gui, card, rect);
    cut_top(column, GAP);
    draw_surface(gui, rect, RADIUS + STROKE, gui->theme->card);
    draw_frame(gui, rect, RADIUS + STROKE, STROKE, card->edge);
    if (card->rules != NULL) {
        preset_draw_picture(gui, parts.picture, *card->rules);
    }
    card_flow_words(gui, &parts.words, card);
    card_show_buttons(ui, parts.buttons, card, parts.columns);
}
