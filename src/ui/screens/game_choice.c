/* The choice of a game: a row of cards, the More screen of other rules, and a list's filter. */
#include "screens/game_choice.h"

#include <math.h>

#include "app.h"
#include "board/presets.h"
#include "kit/controls.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/page.h"
#include "ttt/core/game.h"

enum { CARD_COUNT = 6, NO_CARD = -1, DOTS = 3, NUMBER_COUNT = 3 };

static const float LEAST_CAPTIONED_HEIGHT = 140;
static const float TALLEST_CARD = 168;
static const float TYPE_CARD_CAPTION = 12.5F;

static const float RULES_HEIGHT = 92;
static const float ROW_HEIGHT = 70;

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
    return rect_column(row, card, CARD_COUNT,
                       row.height >= LEAST_CAPTIONED_HEIGHT ? RADIUS : GAP - STROKE);
}

/** Lays the row out as a control. Returns the card that was clicked or stepped to, or NO_CARD. */
static int take_choice(Gui *gui, TttRect row, TttRules rules, int chosen) {
    // TRANSLATORS: read aloud; a game's name, then a few words about it.
    const TttText spoken =
        ttt_text(_("Game: %s, %s"), preset_title(rules), preset_caption(rules).text);
    const Control control = gui_control(gui, "game", row, spoken.text);
    draw_focus_ring(gui, control, row, PADDING);
    for (int card = 0; card < CARD_COUNT; card++) {
        if (control.was_clicked && gui_is_over(gui, card_at(row, card))) {
            return card;
        }
    }
    const int step = control.is_focused ? gui_take_step(gui, TTT_KEY_LEFT, TTT_KEY_RIGHT) : 0;
    return step != 0 ? ttt_clamp(chosen + step, 0, CARD_COUNT - 1) : NO_CARD;
}

/**
 * Lays out a row of cards at the top of a page's body: `count` presets from `first` on, and then
 * More, if a place is left. Picking a preset sets `rules`. Returns whether More was picked.
 */
static bool show_cards(Gui *gui, TttRect *body, int first, int count, TttRules *rules) {
    const float tallest = gui_is_short(gui) ? LEAST_CAPTIONED_HEIGHT - MARGIN : TALLEST_CARD;
    const TttRect row = cut_top(body, fminf(body->width / (float)CARD_COUNT + MARGIN, tallest));
    const int more = count < CARD_COUNT ? count : NO_CARD;
    const int found = preset_find(*rules) - first;
    const int chosen = found >= 0 && found < count ? found : more;
    for (int card = 0; card < count; card++) {
        const TttRules shown = preset_rules(first + card);
        draw_card(gui, card_at(row, card), &shown, card == chosen);
    }
    if (more != NO_CARD) {
        draw_card(gui, card_at(row, more), chosen == more ? rules : NULL, chosen == more);
    }
    const int picked = take_choice(gui, row, *rules, chosen);
    if (picked != NO_CARD && picked != more) {
        *rules = preset_rules(first + picked);
    }
    return picked == count;
}

void game_choice_show_cards(TttUi *ui, TttRect *body, TttRules *rules) {
    if (show_cards(&ui->gui, body, 0, PRESET_FEATURED, rules)) {
        ui->rules_in_question = rules;
        app_ask(ui, SCREEN_MORE);
    }
}

bool game_choice_show_filter(Gui *gui, TttRect rect, int *game) {
    // TRANSLATORS: all games, as opposed to one of them.
    Choice choice = {.title = _("Game"), .labels = {_("All")}, .count = 1};
    for (int kind = 0; kind < TTT_GAME_COUNT; kind++) {
        choice.labels[choice.count++] = ttt_game_label((TttGameKind)kind);
    }
    int chosen = *game - TTT_ALL_GAMES;
    const bool has_changed = choice_show(gui, rect, &choice, &chosen);
    *game = chosen + TTT_ALL_GAMES;
    return has_changed;
}

/** Lays out the choice among the games that can have any board. */
static void show_game(Gui *gui, TttRect rect, TttRules *rules) {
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
    if (choice_show(gui, rect, &choice, &chosen)) {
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
        page_switch(gui, rect_column(row, 0, NUMBER_COUNT, GAP), _("Exact length"), &rules->exact);
    }
    if (allows_swap2) {
        page_switch(gui, rect_column(row, allows_exact ? 1 : 0, NUMBER_COUNT, GAP), "Swap2",
                    &has_swap2);
    }
    rules->opening = has_swap2 ? TTT_OPENING_SWAP2 : TTT_OPENING_FREE;
}

/** Lays out the More screen, which changes the rules of the screen that asked for it. */
static void show_more(TttUi *ui) {
    Gui *gui = &ui->gui;
    TttRules *rules = ui->rules_in_question;
    Page page = page_begin_bare(gui, app_scroll(ui), _("More games"));
    show_cards(gui, &page.body, PRESET_FEATURED, PRESET_COUNT - PRESET_FEATURED, rules);
    cut_top(&page.body, GAP);
    gui->news = ttt_describe_rules(*rules);
    label_draw(gui, cut_top(&page.body, RULES_HEIGHT), gui->news.text,
               ink_plain(TYPE_OPTION, gui->theme->text));
    // The form keeps its height whatever is chosen, so that nothing moves under the pointer.
    TttRect form = cut_top(&page.body, 3 * ROW_HEIGHT + 2 * PADDING);
    draw_surface(gui, form, CARD_RADIUS, gui->theme->card);
    form = rect_inset(form, PADDING, RADIUS);
    page_caption(gui, &form, _("Your own board"));
    show_game(gui, cut_top(&form, CONTROL_HEIGHT), rules);
    if (ttt_game_is_resizable(rules->game)) {
        show_numbers(gui, cut_top(&form, ROW_HEIGHT), rules);
    }
    show_switches(gui, cut_top(&form, ROW_HEIGHT), rules);

    if (button_show(gui, page.corner, (Button){.label = _("Done"), .style = BUTTON_PRIMARY}) ||
        gui_take_key(gui, TTT_KEY_ENTER)) {
        app_back(ui);
    }
    page_end(gui, &page);
}

const ScreenView MORE_VIEW = {.show = show_more, .name = N_("More games")};
