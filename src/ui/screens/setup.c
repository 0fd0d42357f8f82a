/* The setup screen: the games, the form (setup_form.c), today's puzzle and the unfinished game. */
#include "screens/setup.h"

#include <math.h>

#include "board/board_view.h"
#include "board/presets.h"
#include "exchange.h"
#include "kit/controls.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/page.h"
#include "phrases.h"
#include "screens/game_cards.h"
#include "screens/setup_form.h"
#include "start.h"

static const float LEAST_WIDTH_FOR_COLUMN = 740;
static const float COLUMN_SHARE = 0.31F;
static const float OFFER_HEIGHT = 116;
static const float TALL_OFFER_HEIGHT = 134;
static const float LEAST_PICTURED_OFFER = 190;
static const float BADGE_SHARE = 0.36F;

/** A card that leads to a board that is already set up. */
typedef struct {
    const char *title;
    TttText details;
    Button button;
} Offer;

void setup_prepare(TttUi *ui, const TttLaunch *launch) {
    SetupScreen *setup = &ui->setup;
    Lineup *lineup = &setup->lineup;
    setup->is_prepared = true;
    *lineup = ui->preferences.lineup;
    lineup_take_options(lineup, launch);
    // TRANSLATORS: names for players who have typed none. Each must be one word, of letters only.
    const char *const ready_names[TTT_PLAYER_COUNT] = {_("Guest"), _("Friend")};
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        const TttPlayer *given = &launch->players[lineup_mark(lineup, row)];
        const bool is_named = !ttt_player_has_level(given) && given->name.text[0] != '\0';
        const char *name = is_named ? given->name.text : lineup->names[row].text;
        editor_set(&setup->names[row], *name != '\0' ? name : ready_names[row]);
        if (is_named && row == 0 && lineup_people(lineup) == TTT_PLAYER_COUNT) {
            setup->first_focus = setup_form_field(lineup, 1);
        }
    }
}

void setup_open(TttUi *ui) {
    SetupScreen *setup = &ui->setup;
    if (app_has_board(ui)) {
        app_visit(ui, SCREEN_PLAY);
        app_visit(ui, SCREEN_SETUP);
    } else {
        app_show(ui, SCREEN_SETUP);
    }
    setup->store_version = 0;
    gui_focus(&ui->gui, setup->first_focus != NULL && !ui->situation.has_game
                            ? setup->first_focus
                            : setup_form_field(&setup->lineup, 0));
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        editor_select_all(&setup->names[row]);
    }
}

/** Reads the database again, if what the screen shows of it is out of date. */
static void follow_store(TttUi *ui) {
    SetupScreen *setup = &ui->setup;
    if (!setup->is_prepared) {
        setup_prepare(ui, &(TttLaunch){0});
    }
    if (setup->store_version != ui->store_version) {
        // Over a game, "Back" already leads to it.
        setup->can_resume = ttt_series_find_resumable(ui->store, &setup->unfinished) &&
                            !(ui->situation.has_game && setup->unfinished.id != 0 &&
                              setup->unfinished.id == ttt_session_game(ui->session)->id);
        setup->daily = ttt_daily_card(ui->store, ttt_daily_today());
        setup->store_version = ui->store_version;
        setup->has_ticks = false;
    }
    if (ui->gui.is_drawing &&
        (!setup->has_ticks || !ttt_rules_equal(setup->ticked_rules, setup->lineup.rules))) {
        setup->has_ticks = true;
        setup->ticked_rules = setup->lineup.rules;
        for (int rung = 0; rung < TTT_LEVEL_COUNT; rung++) {
            setup->is_ticked[rung] = ttt_ladder_is_ticked(ui->store, start_player_name(ui).text,
                                                          setup->lineup.rules, (TttLevel)rung);
        }
    }
}

/** Lays an offer out, and finds the place for its picture. Returns whether it was taken. */
static bool show_offer(Gui *gui, TttRect card, const Offer *offer, TttRect *picture) {
    const bool is_tall = card.height >= LEAST_PICTURED_OFFER;
    draw_surface(gui, card, CARD_RADIUS, gui->theme->card);
    TttRect room = rect_inset(card, PADDING, card.height > OFFER_HEIGHT ? PADDING : RADIUS);
    const TttRect button = cut_bottom(&room, SMALL_CONTROL_HEIGHT + SMALL_GAP);
    cut_bottom(&room, GAP - STROKE);
    if (!is_tall) {
        *picture = cut_right(&room, room.height);
        cut_right(&room, GAP);
    }
    label_draw(gui, cut_top(&room, MARGIN), offer->title,
               ink_bold(TYPE_BODY + 1, gui->theme->text));
    label_flow(gui, &room, offer->details.text, ink_plain(TYPE_SMALL, gui->theme->muted));
    if (is_tall) {
        *picture = rect_inset(room, 0, SMALL_GAP);
    }
    const TttText spoken =
        ttt_text("%s. %s. %s", offer->title, offer->details.text, offer->button.label);
    Button shown = offer->button;
    shown.spoken = spoken.text;
    return button_show(gui, button, shown);
}

/** Lays out today's puzzle. Its picture is an empty board, so that nothing is searched before
 * Solve. */
static void show_daily(TttUi *ui, TttRect card) {
    Gui *gui = &ui->gui;
    const TttDailyCard *daily = &ui->setup.daily;
    const TttText task = ttt_text(ngettext("Win in %d", "Win in %d", daily->win_in), daily->win_in);
    const TttText run =
        ttt_text(ngettext("%d day running", "%d days running", daily->run), daily->run);
    const Offer offer = {
        _("Today’s puzzle"),
        ttt_text("%s · %s%s%s", preset_title(daily->rules), task.text, daily->run > 0 ? " · " : "",
                 daily->run > 0 ? run.text : ""),
        {.name = "daily", .label = daily->is_solved ? _("Solve it again") : _("Solve")}};
    TttRect picture = {0};
    if (show_offer(gui, card, &offer, &picture)) {
        start_daily(ui, ttt_daily_today(), SCREEN_SETUP);
    }
    const float badge = fmaxf(fminf(picture.width, picture.height) * BADGE_SHARE, MARGIN);
    TttBoard empty = {0};
    ttt_board_init(&empty, daily->rules);
    board_view_picture(gui, picture, &empty);
    draw_dot(gui, rect_centre(picture), badge + GAP, gui->theme->card);
    draw_dot(gui, rect_centre(picture), badge,
             daily->is_solved ? gui->theme->good : gui->theme->accent);
    label_draw_line(gui, picture, daily->is_solved ? "✓" : "?",
                    ink_aligned(ink_bold(badge * 3 / 5 / gui->text_scale, gui->theme->on_accent),
                                ALIGN_CENTRE));
}

/** Lays out the offer to go on with the unfinished game, with its series' score if it has one. */
static void show_resume(TttUi *ui, TttRect card) {
    const TttRecord *game = &ui->setup.unfinished;
    const TttSeries series = ttt_series_after(game);
    const TttMark first = ttt_series_mark(series, 0);
    const TttMark second = ttt_series_mark(series, 1);
    const TttText score =
        ttt_text("%s %d, %s %d", game->players[first].name.text, series.wins[first],
                 game->players[second].name.text, series.wins[second]);
    const bool has_score = series.wins[first] + series.wins[second] > 0;
    const Offer offer = {_("Go on playing"),
                         ttt_text("%s · %s", has_score ? score.text : phrase_pairing(game).text,
                                  preset_title(game->board.rules)),
                         {.name = "resume", .label = _("Resume")}};
    TttRect picture = {0};
    if (show_offer(&ui->gui, card, &offer, &picture)) {
        start_record(ui, game);
    }
    board_view_picture(&ui->gui, picture, &game->board);
}

/** Lays the form and the offers out: side by side, or in a narrow window one under the other. */
static void show_choices(TttUi *ui, TttRect *body, float gap) {
    const bool can_resume = ui->setup.can_resume;
    const bool has_column = body->width >= LEAST_WIDTH_FOR_COLUMN;
    const float beside = has_column ? body->width * COLUMN_SHARE : 0;
    TttRect form = cut_top(body, setup_form_height(ui, body->width - beside - gap));
    TttRect daily = cut_right(&form, beside);
    TttRect resume = {0};
    if (has_column) {
        cut_right(&form, gap);
        resume = cut_bottom(&daily, can_resume ? fminf(TALL_OFFER_HEIGHT, daily.height / 2) : 0);
        cut_bottom(&daily, can_resume ? gap : 0);
    } else {
        cut_top(body, gap);
        const TttRect row = cut_top(body, OFFER_HEIGHT);
        daily = rect_column(row, 0, can_resume ? 2 : 1, gap);
        resume = rect_column(row, 1, 2, gap);
    }
    setup_form_show(ui, form);
    show_daily(ui, daily);
    if (can_resume) {
        show_resume(ui, resume);
    }
}

/** Lays out the buttons beside the heading. */
static void show_corner(TttUi *ui, TttRect corner) {
    const float pitch = corner.width + GAP;
    TttRect rect = {corner.x - 2 * pitch, corner.y, corner.width, corner.height};
    if (button_plain(&ui->gui, rect, _("Puzzles"))) {
        app_ask(ui, SCREEN_PUZZLES);
    }
    rect.x += pitch;
    if (button_plain(&ui->gui, rect, _("Past games"))) {
        app_ask(ui, SCREEN_HISTORY);
    }
    (app_has_board(ui) ? app_back_button : app_menu_button)(ui, corner);
}

/** Takes Ctrl+V, unless a name's field has the focus and the clipboard holds no position. */
static void take_paste(TttUi *ui) {
    Gui *gui = &ui->gui;
    if (!gui_is_shortcut(gui, 'v')) {
        return;
    }
    if (!setup_form_is_naming(ui) || exchange_can_paste(ui)) {
        gui_take_shortcut(gui, 'v');
        exchange_paste(ui);
    }
}

void setup_show(TttUi *ui) {
    Gui *gui = &ui->gui;
    Lineup *lineup = &ui->setup.lineup;
    const float gap = gui_is_short(gui) ? GAP : PADDING;
    follow_store(ui);
    take_paste(ui);
    Page page = page_begin_bare(gui, app_scroll(ui), _("New game"));
    game_cards_featured(ui, cut_top(&page.body, game_cards_height(gui, page.body.width)),
                        &lineup->rules);
    cut_top(&page.body, gap);
    show_choices(ui, &page.body, gap);
    show_corner(ui, page.corner);
    // A choice has no use for Enter, so it starts the game from there too.
    if (gui_take_key(gui, TTT_KEY_ENTER)) {
        setup_form_start(ui);
    }
    page_end(gui, &page);
}
