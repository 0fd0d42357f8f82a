/* The boards and rules that have no card on the setup screen, and those that a player makes up. */
#include "screens/more.h"

#include "kit/controls.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/page.h"
#include "phrases.h"
#include "screens/game_cards.h"
#include "ttt/core/game.h"

enum { NUMBER_COUNT = 3 };

static const float RULES_HEIGHT = 92;
static const float ROW_HEIGHT = 70;

/** Lays out the choice among the games that can have any board. */
static void show_game(Gui *gui, TttRect rect, TttRules *rules) {
    Choice choice = {.name = "kind", .title = _("Your own board")};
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
    button_stepper(gui, column,
                   (Stepper){.name = title, .title = title, .least = TTT_MIN_SIDE, .most = most},
                   value);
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

void more_show(TttUi *ui) {
    Gui *gui = &ui->gui;
    TttRules *rules = ui->rules_in_question;
    Page page = page_begin_bare(gui, app_scroll(ui), _("More games"));
    game_cards_more(gui, cut_top(&page.body, game_cards_height(gui, page.body.width)), rules);
    cut_top(&page.body, GAP);
    gui->news = phrase_rules(*rules);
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

    if (button_show(gui, page.corner,
                    (Button){.name = "done", .label = _("Done"), .style = BUTTON_PRIMARY}) ||
        gui_take_key(gui, TTT_KEY_ENTER)) {
        app_back(ui);
    }
    page_end(gui, &page);
}
