/* The choice of a game, as a row of cards with pictures. The row is one control. */
#include "screens/game_cards.h"

#include <math.h>

#include "board/presets.h"
#include "kit/controls.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "ttt/core/game.h"

enum { NO_CARD = -1, MORE_CARD = PRESET_FEATURED, DOTS = 3 };

static const char CONTROL[] = "game";
static const float LEAST_CAPTIONED_HEIGHT = 140;
static const float TALLEST_CARD = 168;
static const float TYPE_CARD_CAPTION = 12.5F;

/** Draws the three dots of More. */
static void draw_dots(Gui *gui, TttRect room) {
    for (int dot = 0; dot < DOTS; dot++) {
        const TttRect strip = rect_around(rect_centre(room), room.width * 2 / 3, room.height);
        draw_dot(gui, rect_centre(rect_column(strip, dot, DOTS, 0)), room.width / 9,
                 gui->theme->muted);
    }
}

/** Draws a card: that of some rules, or that of More for NULL. */
static void draw_card(Gui *gui, TttRect card, const TttRules *rules, bool is_chosen) {
    const Theme *theme = gui->theme;
    const bool is_tall = card.height >= LEAST_CAPTIONED_HEIGHT;
    draw_surface(gui, card, PADDING, theme->card);
    if (is_chosen) {
        draw_frame(gui, card, PADDING, STROKE + HAIRLINE, theme->accent);
    }
    if (gui_is_over(gui, card)) {
        gui->frame.pointer = TTT_POINTER_HAND;
        draw_frame(gui, card, PADDING, STROKE, is_chosen ? theme->accent : theme->rule);
    }
    TttRect room = rect_inset(card, SMALL_GAP + HAIRLINE, is_tall ? GAP : SMALL_GAP);
    if (is_tall) {
        const TttText caption =
            rules != NULL ? preset_caption(*rules) : ttt_text("%s", _("boards and rules"));
        label_draw(gui, cut_bottom(&room, CAPTION_HEIGHT), caption.text,
                   ink_aligned(ink_plain(TYPE_CARD_CAPTION, theme->muted), ALIGN_CENTRE));
    }
    label_draw(
        gui, cut_bottom(&room, is_tall ? MARGIN : SMALL_CONTROL_HEIGHT),
        rules != NULL ? preset_title(*rules) : _("More"),
        ink_aligned(ink_bold(is_tall ? TYPE_OPTION : TYPE_SMALL, theme->text), ALIGN_CENTRE));
    room = rect_inset(room, GAP, SMALL_GAP);
    if (rules != NULL) {
        preset_draw_picture(gui, room, *rules);
    } else {
        draw_dots(gui, room);
    }
}

/** Returns a card's place in the row. */
static TttRect card_at(TttRect row, int card) {
    return rect_column(row, card, GAME_CARD_COUNT,
                       row.height >= LEAST_CAPTIONED_HEIGHT ? RADIUS : GAP - STROKE);
}

/** Lays the row out as a control. Returns the card that was clicked or stepped to, or NO_CARD. */
static int take_choice(Gui *gui, TttRect row, TttRules rules, int chosen) {
    // TRANSLATORS: read aloud; a game's name, then a few words about it.
    const TttText spoken =
        ttt_text(_("Game: %s, %s"), preset_title(rules), preset_caption(rules).text);
    const Control control = gui_control(gui, CONTROL, row, spoken.text);
    draw_focus_ring(gui, control, row, PADDING);
    for (int card = 0; card < GAME_CARD_COUNT; card++) {
        if (control.was_clicked && gui_is_over(gui, card_at(row, card))) {
            return card;
        }
    }
    const int step = control.is_focused ? gui_take_sideways(gui) : 0;
    return step != 0 ? clamp_int(chosen + step, 0, GAME_CARD_COUNT - 1) : NO_CARD;
}

bool game_cards_featured(TttUi *ui, TttRect row, TttRules *rules) {
    Gui *gui = &ui->gui;
    const int chosen = clamp_int(preset_find(*rules), 0, MORE_CARD);
    for (int card = 0; card < MORE_CARD; card++) {
        const TttRules shown = preset_rules(card);
        draw_card(gui, card_at(row, card), &shown, card == chosen);
    }
    draw_card(gui, card_at(row, MORE_CARD), chosen == MORE_CARD ? rules : NULL,
              chosen == MORE_CARD);
    const int picked = take_choice(gui, row, *rules, chosen);
    if (picked == MORE_CARD) {
        ui->rules_in_question = rules;
        app_ask(ui, SCREEN_MORE);
    } else if (picked != NO_CARD) {
        *rules = preset_rules(picked);
    }
    return picked != NO_CARD;
}

bool game_cards_more(Gui *gui, TttRect row, TttRules *rules) {
    const int found = preset_find(*rules);
    const int chosen =
        found >= PRESET_FEATURED && found < PRESET_COUNT ? found - PRESET_FEATURED : NO_CARD;
    for (int card = 0; card < GAME_CARD_COUNT; card++) {
        const TttRules shown = preset_rules(PRESET_FEATURED + card);
        draw_card(gui, card_at(row, card), &shown, card == chosen);
    }
    const int picked = take_choice(gui, row, *rules, chosen);
    if (picked != NO_CARD) {
        *rules = preset_rules(PRESET_FEATURED + picked);
    }
    return picked != NO_CARD;
}

float game_cards_height(const Gui *gui, float width) {
    const float tallest = gui_is_short(gui) ? LEAST_CAPTIONED_HEIGHT - MARGIN : TALLEST_CARD;
    return fminf(width / (float)GAME_CARD_COUNT + MARGIN, tallest);
}

bool game_cards_filter(Gui *gui, TttRect rect, int *game) {
    // TRANSLATORS: all games, as opposed to one of them.
    Choice choice = {.name = CONTROL, .title = _("Game"), .labels = {_("All")}, .count = 1};
    for (int kind = 0; kind < TTT_GAME_COUNT; kind++) {
        choice.labels[choice.count++] = ttt_game_label((TttGameKind)kind);
    }
    int chosen = *game - TTT_ALL_GAMES;
    const bool has_changed = choice_show(gui, rect, &choice, &chosen);
    *game = chosen + TTT_ALL_GAMES;
    return has_changed;
}
