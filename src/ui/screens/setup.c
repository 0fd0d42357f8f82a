/* The setup screen: the games, the form of who plays, today's puzzle and the unfinished game. */
#include "screens/setup.h"

#include <math.h>
#include <string.h>

#include "board/board_view.h"
#include "board/presets.h"
#include "board/scoreboard.h"
#include "import_export.h"
#include "kit/draw.h"
#include "kit/page.h"
#include "screens/game_choice.h"
#include "screens/offer.h"
#include "screens/setup_form.h"

static const float LEAST_WIDTH_FOR_COLUMN = 740;
static const float COLUMN_SHARE = 0.33F;

void setup_prepare(TttUi *ui, const TttLaunch *launch) {
    SetupScreen *setup = &ui->setup;
    Lineup *lineup = &setup->lineup;
    *setup = (SetupScreen){.lineup = ui->preferences.lineup,
                           .has_chosen_level = launch->has_level && !ttt_launch_is_settled(launch)};
    lineup_take_options(lineup, launch);
    setup->own_control = lineup->control;
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        const TttPlayer *given = &launch->players[lineup_mark(lineup, row)];
        const bool is_named = !ttt_player_has_level(given) && given->name.text[0] != '\0';
        const char *known =
            row == 0 && launch->name.text[0] != '\0' ? launch->name.text : lineup->names[row].text;
        const char *name = is_named ? given->name.text : known;
        editor_set(&setup->names[row], *name != '\0' ? name : app_ready_name(row));
        if (is_named && row == 0 && lineup_people(lineup) == TTT_PLAYER_COUNT) {
            setup->first_focus = setup_form_control(lineup, 1);
        }
    }
    if (!ttt_launch_is_settled(launch) &&
        strcmp(setup->names[0].value.text, lineup->names[0].text) != 0) {
        setup_form_follow_name(ui);
    }
}

/** Opens the screen: over the game if there is one. */
static void enter(TttUi *ui) {
    SetupScreen *setup = &ui->setup;
    if (app_has_board(ui) || app_is_inviting(ui)) {
        app_visit(ui, ui->visits[0].screen);
        app_visit(ui, SCREEN_SETUP);
    } else {
        app_show(ui, SCREEN_SETUP);
    }
    setup->store_version = 0;
    gui_focus(&ui->gui, setup->first_focus != NULL && !ui->situation.has_game
                            ? setup->first_focus
                            : setup_form_control(&setup->lineup, 0));
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        editor_select_all(&setup->names[row]);
    }
}

/** Reads the database again, if what the screen shows of it is out of date. */
static void follow_store(TttUi *ui) {
    SetupScreen *setup = &ui->setup;
    if (setup->store_version != ui->store_version) {
        // Over a game, "Back" already leads to it.
        setup->can_resume = ttt_launch_find_resumable(ui->store, &setup->unfinished) &&
                            !(ui->visits[0].screen != SCREEN_SETUP && ui->situation.has_game &&
                              setup->unfinished.id != 0 &&
                              setup->unfinished.id == ttt_session_game(ui->session)->id);
        setup->is_remote = online_is_in_room(ui, &setup->unfinished);
        setup->people_count =
            ttt_store_list_people(ui->store, setup->people, TTT_COUNT(setup->people));
        setup->store_version = ui->store_version;
        setup->ticked_rules = (TttRules){0};
    }
    if (ui->gui.is_drawing && !ttt_rules_equal(setup->ticked_rules, setup->lineup.rules)) {
        setup->ticked_rules = setup->lineup.rules;
        for (int level = 0; level < TTT_LEVEL_COUNT; level++) {
            setup->is_ticked[level] = ttt_ladder_is_ticked(ui->store, app_player_name(ui).text,
                                                           setup->lineup.rules, (TttLevel)level);
        }
    }
}

/** Returns the offer to go on with the unfinished game, with its series' score if it has one. */
static Offer resume_offer(const SetupScreen *setup) {
    const TttRecord *game = &setup->unfinished;
    const TttSeries series = ttt_series_after(game);
    const TttMark first = ttt_series_mark(series, 0);
    const TttMark second = ttt_series_mark(series, 1);
    const TttText score =
        ttt_text("%s %d, %s %d", ttt_player_name(&game->players[first]), series.wins[first],
                 ttt_player_name(&game->players[second]), series.wins[second]);
    const bool has_score = series.wins[first] + series.wins[second] > 0;
    TttText details = ttt_text("%s · %s", has_score ? score.text : scoreboard_pairing(game).text,
                               preset_title(game->board.rules));
    if (setup->is_remote) {
        ttt_text_join(&details, " · ", _("On two devices"));
    }
    return (Offer){_("Go on playing"), details, _("Resume")};
}

/** Lays that offer out. */
static void show_resume(TttUi *ui, TttRect card) {
    const TttRecord *game = &ui->setup.unfinished;
    const Offer offer = resume_offer(&ui->setup);
    TttRect picture = {0};
    if (offer_show(&ui->gui, card, &offer, &picture)) {
        ttt_session_load(ui->session, game, NULL);
        app_ask_board(ui, SCREEN_PLAY);
    }
    board_view_picture(&ui->gui, picture, &game->board);
}

/** Lays the offers out as strips at the top of a column, and cuts them off. */
static void flow_offers(TttUi *ui, TttRect *column) {
    if (ui->setup.can_resume) {
        const Offer offer = resume_offer(&ui->setup);
        cut_top(column, GAP);
        show_resume(ui, cut_top(column, offer_height(&ui->gui, &offer, column->width)));
    }
    cut_top(column, GAP);
    daily_card_show(ui, cut_top(column, daily_card_height(ui, column->width)));
}

/** Lays the form out in a card at the top of a column, and returns the card. */
static TttRect show_form_card(TttUi *ui, TttRect column) {
    Gui *gui = &ui->gui;
    const float padding = gui_is_short(gui) ? TIGHT_MARGIN : MARGIN - SMALL_GAP;
    const TttRect card = {column.x, column.y, column.width, ui->setup.form_height};
    TttRect room = rect_inset(column, padding, 0);
    draw_surface(gui, card, CARD_RADIUS, gui->theme->card);
    cut_top(&room, padding);
    setup_form_flow(ui, &room);
    ui->setup.form_height = room.y + padding - column.y;
    gui->is_stale = gui->is_stale || fabsf(ui->setup.form_height - card.height) > HAIRLINE / 2;
    return card;
}

/** Lays out a roomy window: the games over the form, with the offers beside that. */
static void show_roomy(TttUi *ui, TttRect *body) {
    const float gap = gui_is_short(&ui->gui) ? GAP : PADDING;
    game_choice_show_cards(ui, body, &ui->setup.lineup.rules);
    cut_top(body, gap);
    TttRect form = *body;
    TttRect offers = cut_right(&form, body->width * COLUMN_SHARE);
    cut_right(&form, gap);
    offers.height = cut_top(body, show_form_card(ui, form).height).height;
    daily_card_show(ui, rect_row(offers, 0, ui->setup.can_resume ? 2 : 1, gap));
    if (ui->setup.can_resume) {
        show_resume(ui, rect_row(offers, 1, 2, gap));
    }
}

/** Lays out a phone: one column, or on its side the games and the offers beside the form. */
static void show_phone(TttUi *ui, TttRect *body) {
    const bool is_sideways = gui_is_sideways(&ui->gui);
    TttRect games = rect_column(*body, 0, is_sideways ? 2 : 1, TIGHT_MARGIN);
    TttRect beside = rect_column(*body, 1, 2, TIGHT_MARGIN);
    game_choice_show_cards(ui, &games, &ui->setup.lineup.rules);
    cut_top(&games, is_sideways ? 0 : GAP);
    setup_form_flow(ui, is_sideways ? &beside : &games);
    flow_offers(ui, &games);
    cut_top(body, fmaxf(games.y, beside.y) - body->y);
}

/** Lays out the buttons beside the heading. Without room, the first two are only in the menu. */
static void show_corner(TttUi *ui, TttRect corner, bool is_roomy) {
    const float pitch = corner.width + GAP;
    TttRect rect = {corner.x - 2 * pitch, corner.y, corner.width, corner.height};
    if (button_show(&ui->gui, rect, (Button){.label = _("Puzzles"), .is_gone = !is_roomy})) {
        app_ask(ui, SCREEN_PUZZLES);
    }
    rect.x += pitch;
    if (button_show(&ui->gui, rect, (Button){.label = _("Past games"), .is_gone = !is_roomy})) {
        app_ask(ui, SCREEN_PAST_GAMES);
    }
    (ui->depth > 0 ? app_back_button : app_menu_button)(ui, corner);
}

/** Takes Ctrl+V, unless a name's field has the focus and the clipboard holds no position. */
static void take_paste(TttUi *ui) {
    Gui *gui = &ui->gui;
    if (gui_is_shortcut(gui, 'v') && (!setup_form_is_naming(gui) || import_is_on_clipboard(ui))) {
        gui_take_shortcut(gui, 'v');
        import_clipboard(ui);
    }
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    follow_store(ui);
    take_paste(ui);
    Page page = page_begin_bare(gui, app_scroll(ui), _("New game"));
    const bool is_roomy = page.body.width >= LEAST_WIDTH_FOR_COLUMN && !gui_is_low(gui);
    (is_roomy ? show_roomy : show_phone)(ui, &page.body);
    page_end(gui, &page);
    show_corner(ui, page.corner, is_roomy);
    // A choice has no use for Enter, so it starts the game from there too.
    if (gui_take_key(gui, TTT_KEY_ENTER)) {
        setup_form_start(ui);
    }
}

const ScreenView SETUP_VIEW = {.show = show, .enter = enter, .name = N_("New game")};
