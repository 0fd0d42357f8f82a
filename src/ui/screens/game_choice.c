/* The choice of a game: its cards, and the More screen of other rules. */
#include "screens/game_choice.h"

#include <math.h>

#include "app.h"
#include "board/presets.h"
#include "kit/controls.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"
#include "kit/page.h"
#include "ttt/core/game.h"

enum { CARD_COUNT = 6, NO_CARD = -1, DOTS = 3, NUMBER_COUNT = 3 };

static const char CARDS[] = "game";
static const float LEAST_CAPTIONED_HEIGHT = 140;
static const float LEAST_CAPTIONED_WIDTH = 130;
static const float TALLEST_CARD = 168;
static const float LOW_CARD = 116;
static const float PHONE_CARD = 92;
static const float LEAST_PICTURED_HEIGHT = 64;
static const float LEAST_ONE_ROW_WIDTH = 600;

static const float RULES_AREA = 48000;
static const float ROW_HEIGHT = 70;

/** A row of cards, or on a phone two: so many presets from `first` on, and More if a place is left.
 */
typedef struct {
    TttRect area;
    int columns;
    int first;
    int count;
} Cards;

/** Draws the three dots of More. */
static void draw_dots(Gui *gui, TttRect room) {
    const TttRect strip = rect_around(rect_centre(room), room.width / 2, room.height);
    for (int dot = 0; dot < DOTS; dot++) {
        draw_dot(gui, rect_centre(rect_column(strip, dot, DOTS, 0)), room.width / 10,
                 gui->theme->muted);
    }
}

/** Names rules on a card. A board of one's own goes by its size. */
static TttText title_of(TttRules rules) {
    return preset_find(rules) < PRESET_COUNT ? ttt_text("%s", preset_title(rules))
                                             : ttt_text("%d×%d", rules.width, rules.height);
}

/** Draws a card: that of some rules, or that of More for NULL. A low one has only its title. */
static void draw_card(Gui *gui, TttRect card, const TttRules *rules, bool is_chosen) {
    const Theme *theme = gui->theme;
    const bool is_pictured = card.height >= LEAST_PICTURED_HEIGHT;
    const bool is_captioned =
        card.height >= LEAST_CAPTIONED_HEIGHT && card.width >= LEAST_CAPTIONED_WIDTH;
    const TttText title = rules != NULL ? title_of(*rules) : ttt_text("%s", _("More"));
    draw_surface(gui, card, PADDING, theme->card);
    if (is_chosen) {
        draw_frame(gui, card, PADDING, STROKE + HAIRLINE, theme->accent);
    }
    if (gui_is_over(gui, card)) {
        gui->frame.pointer = TTT_POINTER_HAND;
        draw_frame(gui, card, PADDING, STROKE, is_chosen ? theme->accent : theme->rule);
    }
    TttRect room = rect_inset(card, SMALL_GAP, is_captioned ? GAP : SMALL_GAP);
    if (is_captioned) {
        const TttText caption =
            rules != NULL ? preset_caption(*rules) : ttt_text("%s", _("boards and rules"));
        label_draw(gui, cut_bottom(&room, CAPTION_HEIGHT), caption.text,
                   ink_aligned(ink_plain(TYPE_SMALL, theme->muted), ALIGN_CENTRE));
    }
    label_draw(gui, cut_bottom(&room, is_pictured ? MARGIN : room.height), title.text,
               ink_aligned(ink_bold(TYPE_CAPTION, theme->text), ALIGN_CENTRE));
    room = rect_inset(room, GAP, STROKE);
    if (is_pictured && rules != NULL) {
        preset_draw_picture(gui, room, *rules);
    } else if (is_pictured) {
        draw_dots(gui, room);
    }
}

/** Returns a card's place. */
static TttRect card_at(const Cards *cards, int card) {
    const float gap = cards->columns == CARD_COUNT ? RADIUS : GAP - STROKE;
    const TttRect row =
        rect_row(cards->area, card / cards->columns, CARD_COUNT / cards->columns, gap);
    return rect_column(row, card % cards->columns, cards->columns, gap);
}

/** Draws More. A game that was chosen there shares its place, so that both can be seen. */
static void draw_more(Gui *gui, TttRect place, const TttRules *chosen) {
    if (chosen != NULL) {
        draw_card(gui, cut_top(&place, place.height - CONTROL_HEIGHT - SMALL_GAP), chosen, true);
        cut_top(&place, SMALL_GAP);
    }
    draw_card(gui, place, NULL, false);
}

/** Lays the cards out as a control. Returns the one that was clicked or stepped to, or NO_CARD. */
static int take_choice(Gui *gui, const Cards *cards, TttRules rules, int chosen) {
    // TRANSLATORS: read aloud; a game's name, then a few words about it.
    const TttText spoken =
        ttt_text(_("Game: %s, %s"), preset_title(rules), preset_caption(rules).text);
    const Control control = gui_control(gui, CARDS, cards->area, spoken.text);
    draw_focus_ring(gui, control, cards->area, PADDING);
    for (int card = 0; card < CARD_COUNT; card++) {
        if (control.was_clicked && gui_is_over(gui, card_at(cards, card))) {
            return card;
        }
    }
    const int step = control.is_focused ? gui_take_step(gui, TTT_KEY_LEFT, TTT_KEY_RIGHT) : 0;
    return step != 0 ? ttt_clamp(chosen + step, 0, CARD_COUNT - 1) : NO_CARD;
}

/** Cuts the room for the cards off the top of a page's body. */
static Cards cut_cards(const Gui *gui, TttRect *body, int first, int count) {
    const bool is_one_row = body->width >= LEAST_ONE_ROW_WIDTH;
    const float tallest = gui_is_short(gui) ? LOW_CARD : TALLEST_CARD;
    const float height = is_one_row ? fminf(body->width / (float)CARD_COUNT + MARGIN, tallest)
                                    : 2 * PHONE_CARD + GAP - STROKE;
    return (Cards){cut_top(body, height), is_one_row ? CARD_COUNT : CARD_COUNT / 2, first, count};
}

/** Outlines a card: an option for some rules, or More for NULL. */
static void outline_card(Gui *gui, const Cards *cards, int card, const TttRules *rules,
                         bool is_chosen) {
    const TttText caption = rules != NULL ? preset_caption(*rules) : (TttText){0};
    outline_add(gui, (Node){TTT_ROLE_OPTION, card_at(cards, card), CARDS, card,
                            rules != NULL ? preset_title(*rules) : _("More"), caption.text,
                            .is_chosen = is_chosen});
}

/** Lays cards out. Picking a preset sets `rules`. Returns whether More was picked. */
static bool show_cards(Gui *gui, Cards cards, TttRules *rules) {
    const int more = cards.count < CARD_COUNT ? cards.count : NO_CARD;
    const int found = preset_find(*rules) - cards.first;
    const int chosen = found >= 0 && found < cards.count ? found : more;
    outline_add(gui, (Node){TTT_ROLE_CHOICE, cards.area, CARDS, .name = _("Game")});
    for (int card = 0; card < cards.count; card++) {
        const TttRules shown = preset_rules(cards.first + card);
        outline_card(gui, &cards, card, &shown, card == chosen);
        draw_card(gui, card_at(&cards, card), &shown, card == chosen);
    }
    if (more != NO_CARD) {
        draw_more(gui, card_at(&cards, more), chosen == more ? rules : NULL);
        outline_card(gui, &cards, more, NULL, chosen == more);
    }
    outline_close(gui);
    const int picked = take_choice(gui, &cards, *rules, chosen);
    if (picked != NO_CARD && picked != more) {
        *rules = preset_rules(cards.first + picked);
    }
    return picked == cards.count;
}

void game_choice_show_cards(TttUi *ui, TttRect *body, TttRules *rules) {
    if (show_cards(&ui->gui, cut_cards(&ui->gui, body, 0, PRESET_FEATURED), rules)) {
        ui->rules_in_question = rules;
        app_ask(ui, SCREEN_MORE);
    }
}

/** Lays out the choice among the games that can have any board. */
static void show_game(Gui *gui, TttRect *body, TttRules *rules) {
    Choice choice = {.title = _("Your own board")};
    TttGameKind kinds[TTT_GAME_COUNT] = {0};
    int chosen = CHOICE_NONE;
    for (int game = 0; game < TTT_GAME_COUNT; game++) {
        if (ttt_game_is_resizable((TttGameKind)game)) {
            chosen = game == (int)rules->game ? choice.count : chosen;
            kinds[choice.count] = (TttGameKind)game;
            choice.labels[choice.count++] = ttt_game_label((TttGameKind)game);
        }
    }
    if (page_choice(gui, body, choice, &chosen)) {
        *rules = ttt_game_rules(kinds[chosen]);
    }
}

/** Lays out one of the board's numbers, under its title. */
static void show_number(Gui *gui, TttRect column, const char *title, int most, int *value) {
    page_caption(gui, &column, title);
    stepper_show(gui, column, title, TTT_MIN_SIDE, most, value);
}

/** Lays out the board's width, height and line. */
static void show_numbers(Gui *gui, TttRect row, TttRules *rules) {
    show_number(gui, rect_column(row, 0, NUMBER_COUNT, GAP), _("Width"), TTT_MAX_SIDE,
                &rules->width);
    show_number(gui, rect_column(row, 1, NUMBER_COUNT, GAP), _("Height"), TTT_MAX_SIDE,
                &rules->height);
    // TRANSLATORS: a heading over the number of marks in a row that win.
    show_number(gui, rect_column(row, 2, NUMBER_COUNT, GAP), _("In a row"),
                ttt_rules_longest_line(*rules), &rules->line);
}

/** Lays out the switches for the exact rule and for Swap2, where the game can have them. */
static void show_switches(Gui *gui, TttRect row, TttRules *rules) {
    TttRules with_swap2 = *rules;
    with_swap2.opening = TTT_OPENING_SWAP2;
    const bool allows_exact = ttt_game_allows_exact(rules->game);
    const bool allows_swap2 = ttt_rules_are_valid(with_swap2);
    bool has_swap2 = allows_swap2 && rules->opening == TTT_OPENING_SWAP2;

    if (allows_exact) {
        // TRANSLATORS: a heading over a switch: when it is on, a longer run does not win.
        page_switch(gui, rect_column(row, 0, 2, GAP), _("Exact length"), &rules->exact);
    }
    if (allows_swap2) {
        page_switch(gui, rect_column(row, allows_exact ? 1 : 0, 2, GAP), "Swap2", &has_swap2);
    }
    rules->opening = has_swap2 ? TTT_OPENING_SWAP2 : TTT_OPENING_FREE;
}

/** Lays out the form for a board of one's own, in a card at the top of a page's body. */
static void show_own_board(Gui *gui, TttRect *body, TttRules *rules) {
    const TttRect card = cut_top(body, 3 * ROW_HEIGHT + 3 * GAP + PADDING);
    TttRect form = rect_inset(card, TIGHT_MARGIN, GAP);
    draw_surface(gui, card, CARD_RADIUS, gui->theme->card);
    show_game(gui, &form, rules);
    if (ttt_game_is_resizable(rules->game)) {
        show_numbers(gui, cut_top(&form, ROW_HEIGHT), rules);
    }
    show_switches(gui, cut_top(&form, ROW_HEIGHT), rules);
}

/** Lays out the More screen, which changes the rules of the screen that asked for it. */
static void show_more(TttUi *ui) {
    Gui *gui = &ui->gui;
    TttRules *rules = ui->rules_in_question;
    Page page = page_begin_bare(gui, app_scroll(ui), _("More games"));
    show_cards(gui, cut_cards(gui, &page.body, PRESET_FEATURED, PRESET_COUNT - PRESET_FEATURED),
               rules);
    cut_top(&page.body, GAP);
    gui->news = ttt_describe_rules(*rules);
    const Ink ink = ink_plain(TYPE_CAPTION, gui->theme->text);
    // The rules keep some room whatever they say, so that the form seldom moves under the pointer.
    const float height = fmaxf(label_height(gui, gui->news.text, page.body.width, ink),
                               RULES_AREA / page.body.width);
    label_draw(gui, cut_top(&page.body, height), gui->news.text, ink);
    cut_top(&page.body, GAP);
    show_own_board(gui, &page.body, rules);
    page_end(gui, &page);
    app_done_button(ui, page.corner);
}

const ScreenView MORE_VIEW = {.show = show_more, .name = N_("More games")};
