/* A card beside the board. Its words keep their size, and scroll if they must. */
#include "board/card.h"

#include <assert.h>
#include <math.h>

#include "app.h"
#include "board/presets.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"

static const float PICTURE_SIZE = 112;
static const float ARROW_STEP = 40;
static const float LARGE_PADDING = 16;
static const float TYPE_LARGE_TITLE = 21;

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

void card_end_row(Card *card) {
    if (card->button_count > 0) {
        card->ends_row[card->button_count - 1] = true;
    }
}

bool card_is_empty(const Card *card) {
    return card->title.text[0] == '\0' && card->text.text[0] == '\0';
}

/** Returns the room between two buttons. */
static float button_gap(const Gui *gui) {
    return gui_is_phone(gui) ? GAP - STROKE : GAP;
}

/** Places a card's buttons in rows from the top of a room. Returns the height that they take. */
static float place_buttons(const Gui *gui, TttRect room, const Card *card, TttRect *places) {
    const float gap = button_gap(gui);
    float widths[CARD_MOST_BUTTONS + 1] = {0};
    float used = 0;
    float height = 0;
    int first = 0;
    for (int index = 0; index < card->button_count; index++) {
        widths[index] =
            card->has_slots ? CONTROL_HEIGHT : button_width(gui, card->buttons[index].label);
    }
    for (int index = 0; index < card->button_count; index++) {
        used += widths[index] + gap;
        if (card->ends_row[index] || index == card->button_count - 1 ||
            used + widths[index + 1] > room.width) {
            rect_divide((TttRect){room.x, room.y + height, room.width, CONTROL_HEIGHT}, gap,
                        &widths[first], index + 1 - first, &places[first]);
            height += CONTROL_HEIGHT + gap;
            first = index + 1;
            used = 0;
        }
    }
    return fmaxf(height - gap, 0);
}

TttRect card_cut_buttons(const Gui *gui, TttRect *column, const Card *card) {
    TttRect places[CARD_MOST_BUTTONS] = {0};
    const TttRect room = cut_bottom(column, place_buttons(gui, *column, card, places));
    cut_bottom(column, card->button_count > 0 ? GAP - STROKE : 0);
    return room;
}

/** Does what one of a card's buttons does. */
static void press(TttUi *ui, const Card *card, int button) {
    if (card->acts[button] != NULL) {
        card->acts[button](ui);
    } else {
        card->choose(ui, button);
    }
}

void card_show_buttons(TttUi *ui, TttRect room, const Card *card) {
    TttRect places[CARD_MOST_BUTTONS] = {0};
    place_buttons(&ui->gui, room, card, places);
    for (int index = 0; index < card->button_count; index++) {
        if (button_show(&ui->gui, places[index], card->buttons[index])) {
            press(ui, card, index);
        }
    }
}

bool card_press_primary(TttUi *ui, const Card *card) {
    for (int index = 0; index < card->button_count; index++) {
        if (card->buttons[index].style == BUTTON_PRIMARY) {
            press(ui, card, index);
            return true;
        }
    }
    return false;
}

/** Returns the ink of a card's title. */
static Ink title_ink(const Card *card) {
    return ink_bold(card->is_large ? TYPE_LARGE_TITLE : TYPE_BODY + 1, card->color);
}

/** Returns the ink of its sentences. */
static Ink text_ink(const Card *card, TttColor color) {
    return ink_plain(card->is_large ? TYPE_BODY + 1 : TYPE_CAPTION, color);
}

/** Returns the room over one of its quieter paragraphs. */
static float gap_over(const Card *card, const TttText *paragraph) {
    if (paragraph->text[0] == '\0') {
        return 0;
    }
    return card->is_large ? GAP : SMALL_GAP;
}

/** Returns the height of a card's title and text. */
static float words_height(const Gui *gui, const Card *card, float width) {
    const Ink ink = text_ink(card, gui->theme->text);
    return label_height(gui, card->title.text, width, title_ink(card)) +
           label_height(gui, card->text.text, width, ink) + gap_over(card, &card->advice) +
           label_height(gui, card->advice.text, width, ink) + gap_over(card, &card->aside) +
           label_height(gui, card->aside.text, width, ink);
}

/** Returns the part of a card in which its words and buttons stand. */
static TttRect inside_of(TttRect rect, const Card *card) {
    return card->is_large ? rect_inset(rect, LARGE_PADDING, PADDING)
                          : rect_inset(rect, TIGHT_MARGIN, GAP);
}

/** Draws a card's words at the top of a column, has them read aloud, and cuts them off it. */
static void flow_words(Gui *gui, TttRect *column, const Card *card) {
    label_flow_quote(gui, column, card->quote != NULL ? card->quote : "");
    label_flow(gui, column, card->title.text, title_ink(card));
    label_flow(gui, column, card->text.text, text_ink(card, gui->theme->text));
    cut_top(column, gap_over(card, &card->advice));
    label_flow(gui, column, card->advice.text, text_ink(card, gui->theme->muted));
    cut_top(column, gap_over(card, &card->aside));
    label_flow(gui, column, card->aside.text, text_ink(card, gui->theme->muted));
    if (!card->is_silent) {
        gui_announce(gui, card->title.text);
        gui_announce(gui, card->text.text);
        gui_announce(gui, card->advice.text);
        gui_announce(gui, card->aside.text);
    }
}

/** Lays a card's words out in a room inside it. If they need more, the keyboard can reach them. */
static void scroll_words(Gui *gui, TttRect room, const Card *card, Scroll *scroll) {
    const TttRect view = {room.x, room.y, room.width + TIGHT_MARGIN, room.height};
    if (scroll->content_height > view.height + HAIRLINE) {
        const Control control =
            gui_control(gui, CARD_WORDS_CONTROL, rect_inset(room, 0, -GAP), card->title.text);
        const char *name = card->title.text[0] != '\0' ? card->title.text : card->text.text;
        outline_add(gui, (Node){TTT_ROLE_GROUP, room, CARD_WORDS_CONTROL,
                                .name = *name != '\0' ? name : _("Comment"),
                                .detail = name != card->text.text ? card->text.text : NULL});
        outline_close(gui);
        draw_focus_ring(gui, control, rect_inset(room, -SMALL_GAP, 0), SMALL_GAP);
        scroll->offset += control.is_focused
                              ? ARROW_STEP * (float)gui_take_step(gui, TTT_KEY_UP, TTT_KEY_DOWN)
                              : 0;
    }
    scroll_begin(gui, scroll, view);
    if (gui->is_drawing) {
        const float top = room.y - scroll->offset;
        TttRect column = {room.x, top, room.width, GUI_ENDLESS};
        flow_words(gui, &column, card);
        const float height = column.y - top;
        gui->is_stale =
            gui->is_stale || (fmaxf(height, scroll->content_height) > view.height + HAIRLINE &&
                              fabsf(height - scroll->content_height) > HAIRLINE);
        scroll->content_height = height;
    }
    scroll_end(gui, scroll, view);
}

/** Draws a card's surface. */
static void draw_ground(Gui *gui, TttRect rect, const Card *card) {
    draw_surface(gui, rect, RADIUS + STROKE, gui->theme->card);
    draw_frame(gui, rect, RADIUS + STROKE, STROKE, card->edge);
}

void card_show_words(Gui *gui, TttRect rect, const Card *card, Scroll *scroll) {
    draw_ground(gui, rect, card);
    scroll_words(gui, inside_of(rect, card), card, scroll);
}

float card_height(const Gui *gui, const Card *card, float width) {
    if (card_is_empty(card)) {
        return 0;
    }
    TttRect room = inside_of((TttRect){0, 0, width, GUI_ENDLESS}, card);
    cut_bottom(&room, card->button_count > 0 ? SMALL_GAP : 0);
    card_cut_buttons(gui, &room, card);
    return GUI_ENDLESS - room.height + words_height(gui, card, room.width);
}

void card_flow(TttUi *ui, TttRect *column, const Card *card, Scroll *scroll) {
    Gui *gui = &ui->gui;
    if (card_is_empty(card)) {
        return;
    }
    const float height = card_height(gui, card, column->width);
    const bool has_picture = card->rules != NULL && height + PICTURE_SIZE <= column->height;
    const TttRect rect = cut_top(column, height + (has_picture ? PICTURE_SIZE : 0));
    TttRect room = inside_of(rect, card);
    cut_top(column, GAP);
    draw_ground(gui, rect, card);
    cut_bottom(&room, card->button_count > 0 ? SMALL_GAP : 0);
    const TttRect buttons = card_cut_buttons(gui, &room, card);
    if (has_picture) {
        preset_draw_picture(gui, rect_inset(cut_bottom(&room, PICTURE_SIZE), 0, SMALL_GAP),
                            *card->rules);
    }
    scroll_words(gui, room, card, scroll);
    card_show_buttons(ui, buttons, card);
}
