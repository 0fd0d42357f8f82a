/* The setup screen: the games, the form of who plays, today's puzzle and the unfinished game. */
#include "screens/setup.h"

#include <math.h>

#include "app.h"
#include "board/board_view.h"
#include "board/presets.h"
#include "board/scoreboard.h"
#include "import_export.h"
#include "kit/controls.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/page.h"
#include "screens/game_choice.h"

enum { ROW_COUNT = 5 };

static const char *const NAME_FIELDS[TTT_PLAYER_COUNT] = {"first name", "second name"};
static const char *const LEVEL_CHOICES[TTT_PLAYER_COUNT] = {"first level", "second level"};
static const char START[] = "start";
static const int MATCH_LENGTHS[] = {0, 2, 3, 5};

static const float ICON_INDENT = 32;
static const float ICON_SIZE = 20;
static const float SWAP_WIDTH = 40;
static const float LEAST_WIDTH_FOR_COLUMN = 740;
static const float COLUMN_SHARE = 0.31F;
static const float OFFER_HEIGHT = 116;
static const float TALL_OFFER_HEIGHT = 134;
static const float LEAST_PICTURED_OFFER = 190;
static const float BADGE_SHARE = 0.36F;

/** The form's sizes, which are tighter in a low window. */
typedef struct {
    float row;
    float gap;
    float padding;
} Spacing;

/** Returns the sizes for this window. */
static Spacing spacing_of(const Gui *gui) {
    return gui_is_short(gui) ? (Spacing){40, GAP - STROKE, RADIUS}
                             : (Spacing){HEADING_HEIGHT, PADDING + SMALL_GAP, MARGIN};
}

/** Returns the name of a row's text field; Start's, if the computer sits there. */
static const char *control_of(const Lineup *lineup, int row) {
    return row < lineup_people(lineup) ? NAME_FIELDS[row] : START;
}

/** Checks a row's name. The second is held against the first, so that a clash shows only once. */
static TttNameFault check_name(SetupScreen *setup, int row) {
    Lineup *lineup = &setup->lineup;
    TttName rival = {0};
    TttText ignored = {0};
    if (lineup_people(lineup) == 1) {
        rival = ttt_player_computer(TTT_BEST).name;
    } else if (row == 1) {
        ttt_name_parse(setup->names[0].value.text, "", &rival, &ignored);
    }
    return ttt_name_parse(setup->names[row].value.text, rival.text, &lineup->names[row],
                          &setup->faults[row]);
}

/** Checks the names as they are typed. One that is still empty is no fault yet. */
static void check_names_gently(SetupScreen *setup) {
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        if (row >= lineup_people(&setup->lineup) || check_name(setup, row) == TTT_NAME_EMPTY) {
            setup->faults[row].text[0] = '\0';
        }
    }
}

/** Accepts a row's name, or refuses it and gives its field the focus. */
static bool accept_name(TttUi *ui, int row) {
    if (check_name(&ui->setup, row) == TTT_NAME_OK) {
        return true;
    }
    gui_focus(&ui->gui, NAME_FIELDS[row]);
    app_refuse(ui, ui->setup.faults[row].text);
    return false;
}

/** Starts the game, if the names are good. */
static void start_game(TttUi *ui) {
    Lineup *lineup = &ui->setup.lineup;
    TttPlayer players[TTT_PLAYER_COUNT] = {0};
    for (int row = 0; row < TTT_PLAYER_COUNT && row < lineup_people(lineup); row++) {
        if (!accept_name(ui, row)) {
            return;
        }
    }
    lineup_seat(lineup, players);
    ui->preferences.lineup = *lineup;
    app_remember(ui);
    ttt_session_start(ui->session, lineup->rules, players, lineup->first_to);
    app_ask_board(ui, SCREEN_PLAY);
}

/** Acts on what was done in a name's field. */
static void follow_edit(TttUi *ui, int row, Edit edit) {
    SetupScreen *setup = &ui->setup;
    if (edit == EDIT_CHANGED) {
        check_names_gently(setup);
        setup->ticked_rules = (TttRules){0};
    } else if (edit == EDIT_OVERFLOWED) {
        setup->faults[row] = ttt_name_explain_length();
        app_refuse(ui, setup->faults[row].text);
    } else if (edit == EDIT_ACCEPTED && accept_name(ui, row)) {
        if (row == 0 && lineup_people(&setup->lineup) == TTT_PLAYER_COUNT) {
            gui_focus(&ui->gui, NAME_FIELDS[1]);
        } else {
            start_game(ui);
        }
    }
}

/** Returns the ink of the reason for which a name is refused. */
static Ink fault_ink(const Gui *gui) {
    return ink_plain(TYPE_CAPTION, gui->theme->danger);
}

/** Draws a row's mark at its left end. */
static void draw_row_mark(TttUi *ui, TttRect rect, int row) {
    draw_mark(&ui->gui, (Point){rect.x + PADDING + ICON_SIZE / 2, rect_centre(rect).y}, ICON_SIZE,
              lineup_mark(&ui->setup.lineup, row));
}

/** Lays out a person's row: a name's field, with its fault under it. */
static void show_person(TttUi *ui, TttRect rect, TttRect *rest, int row) {
    Gui *gui = &ui->gui;
    SetupScreen *setup = &ui->setup;
    const Field field = {.name = NAME_FIELDS[row],
                         .prompt = row == 0 ? _("Your name") : _("Your friend’s name"),
                         .indent = ICON_INDENT,
                         .is_wrong = setup->faults[row].text[0] != '\0',
                         .is_replaced = true};
    const Edit edit = field_show(gui, rect, field, &setup->names[row]);
    draw_row_mark(ui, rect, row);
    label_flow(gui, rest, setup->faults[row].text, fault_ink(gui));
    follow_edit(ui, row, edit);
}

/** Lays out a computer's row: the ladder, with a tick on each level that the person has beaten. */
static void show_computer(TttUi *ui, TttRect rect, int row) {
    Lineup *lineup = &ui->setup.lineup;
    Choice choice = {
        .name = LEVEL_CHOICES[row], .title = _("The computer’s level"), .count = TTT_LEVEL_COUNT};
    for (int level = 0; level < TTT_LEVEL_COUNT; level++) {
        choice.labels[level] = ttt_level_label((TttLevel)level);
        choice.is_ticked[level] = lineup_people(lineup) == 1 && ui->setup.is_ticked[level];
    }
    if (ttt_engine_is_unbeatable(lineup->rules)) {
        choice.captions[TTT_BEST] = _("Unbeatable");
    }
    draw_row_mark(ui, cut_left(&rect, PADDING + ICON_INDENT), row);
    choice_show(&ui->gui, rect, &choice, &lineup->levels[row]);
}

/** Lays out the two players, and beside them the button that swaps their marks. */
static void show_players(TttUi *ui, TttRect *room, Spacing spacing) {
    Lineup *lineup = &ui->setup.lineup;
    TttRect rows = *room;
    TttRect side = cut_right(&rows, SWAP_WIDTH);
    cut_right(&rows, GAP);
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        cut_top(&rows, row > 0 ? spacing.gap / 2 + STROKE : 0);
        const TttRect rect = cut_top(&rows, spacing.row);
        if (row < lineup_people(lineup)) {
            show_person(ui, rect, &rows, row);
        } else {
            show_computer(ui, rect, row);
        }
    }
    side.height = rows.y - room->y;
    cut_top(room, side.height + spacing.gap);
    const Button swap = {.label = "↑↓", .spoken = _("Swap X and O")};
    if (button_show(&ui->gui, rect_around(rect_centre(side), SWAP_WIDTH, spacing.row), swap)) {
        lineup->first_mark = (int)lineup_mark(lineup, 1);
        gui_say(&ui->gui, lineup->first_mark == TTT_X ? _("You are X.") : _("You are O."));
    }
}

/** Lays out the choice between a friend, the computer, and watching. */
static void show_opponent(TttUi *ui, TttRect rect) {
    Gui *gui = &ui->gui;
    SetupScreen *setup = &ui->setup;
    const Choice choice = {.name = "opponent",
                           .title = _("Opponent"),
                           .count = OPPONENT_COUNT,
                           .labels = {_("A friend"), _("The computer"), _("Two computers")}};
    if (choice_show(gui, rect, &choice, &setup->lineup.opponent)) {
        check_names_gently(setup);
        if (!gui_has_focus(gui, choice.name)) {
            gui_focus(gui, control_of(&setup->lineup, 0));
        }
    }
}

/** Lays out the choice of a match's length. One from the options takes the last place. */
static void show_match(Gui *gui, TttRect rect, int *first_to) {
    enum { COUNT = TTT_COUNT(MATCH_LENGTHS) };
    TttText labels[COUNT] = {0};
    Choice choice = {.title = _("Match"), .count = COUNT};
    int chosen = 0;
    while (chosen < COUNT - 1 && MATCH_LENGTHS[chosen] != *first_to) {
        chosen++;
    }
    for (int index = 0; index < COUNT; index++) {
        const int length = index == chosen ? *first_to : MATCH_LENGTHS[index];
        // TRANSLATORS: a match, won by the first player with that many wins.
        labels[index] = ttt_text(_("First to %d"), length);
        // TRANSLATORS: no match: the players go on for as long as they like.
        choice.labels[index] = length > 0 ? labels[index].text : _("Open-ended");
    }
    if (choice_show(gui, rect, &choice, &chosen)) {
        *first_to = MATCH_LENGTHS[chosen];
    }
}

/** Returns the height that the form's card needs at a width. */
static float form_height(const TttUi *ui, float width) {
    const Spacing spacing = spacing_of(&ui->gui);
    float height = (float)ROW_COUNT * (spacing.row + spacing.gap) + 2 * spacing.padding;
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        height += label_height(&ui->gui, ui->setup.faults[row].text,
                               width - 2 * spacing.padding - SWAP_WIDTH - GAP, fault_ink(&ui->gui));
    }
    return height;
}

/** Lays the form out in its card. */
static void show_form(TttUi *ui, TttRect card) {
    Gui *gui = &ui->gui;
    const Spacing spacing = spacing_of(gui);
    draw_surface(gui, card, CARD_RADIUS, gui->theme->card);
    TttRect room = rect_inset(card, spacing.padding, spacing.padding);
    show_opponent(ui, cut_top(&room, spacing.row));
    cut_top(&room, spacing.gap);
    show_players(ui, &room, spacing);
    show_match(gui, cut_top(&room, spacing.row), &ui->setup.lineup.first_to);
    const Button start = {.name = START, .label = _("Start"), .style = BUTTON_PRIMARY};
    if (button_show(gui, cut_bottom(&room, spacing.row + SMALL_GAP), start)) {
        start_game(ui);
    }
}

void setup_prepare(TttUi *ui, const TttLaunch *launch) {
    SetupScreen *setup = &ui->setup;
    Lineup *lineup = &setup->lineup;
    *setup = (SetupScreen){.lineup = ui->preferences.lineup};
    lineup_take_options(lineup, launch);
    // TRANSLATORS: names for players who have typed none. Each must be one word, of letters only.
    const char *const ready_names[TTT_PLAYER_COUNT] = {_("Guest"), _("Friend")};
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        const TttPlayer *given = &launch->players[lineup_mark(lineup, row)];
        const bool is_named = !ttt_player_has_level(given) && given->name.text[0] != '\0';
        const char *name = is_named ? given->name.text : lineup->names[row].text;
        editor_set(&setup->names[row], *name != '\0' ? name : ready_names[row]);
        if (is_named && row == 0 && lineup_people(lineup) == TTT_PLAYER_COUNT) {
            setup->first_focus = control_of(lineup, 1);
        }
    }
}

/** Opens the screen: over the game if there is one. */
static void enter(TttUi *ui) {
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
                            : control_of(&setup->lineup, 0));
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        editor_select_all(&setup->names[row]);
    }
}

/** Reads the database again, if what the screen shows of it is out of date. */
static void follow_store(TttUi *ui) {
    SetupScreen *setup = &ui->setup;
    if (setup->store_version != ui->store_version) {
        // Over a game, "Back" already leads to it.
        setup->can_resume = ttt_series_find_resumable(ui->store, &setup->unfinished) &&
                            !(ui->situation.has_game && setup->unfinished.id != 0 &&
                              setup->unfinished.id == ttt_session_game(ui->session)->id);
        setup->daily = ttt_daily_card(ui->store, ttt_daily_today());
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

/** Lays out the offer of a board, and places its picture. Returns whether it was taken. */
static bool show_offer(Gui *gui, TttRect card, const char *title, const char *details,
                       const char *label, TttRect *picture) {
    const bool is_tall = card.height >= LEAST_PICTURED_OFFER;
    draw_surface(gui, card, CARD_RADIUS, gui->theme->card);
    TttRect room = rect_inset(card, PADDING, card.height > OFFER_HEIGHT ? PADDING : RADIUS);
    const TttRect button = cut_bottom(&room, SMALL_CONTROL_HEIGHT + SMALL_GAP);
    cut_bottom(&room, GAP - STROKE);
    if (!is_tall) {
        *picture = cut_right(&room, room.height);
        cut_right(&room, GAP);
    }
    label_draw(gui, cut_top(&room, MARGIN), title, ink_bold(TYPE_BODY + 1, gui->theme->text));
    label_flow(gui, &room, details, ink_plain(TYPE_SMALL, gui->theme->muted));
    if (is_tall) {
        *picture = rect_inset(room, 0, SMALL_GAP);
    }
    const TttText spoken = ttt_text("%s. %s. %s", title, details, label);
    return button_show(gui, button, (Button){.name = title, .label = label, .spoken = spoken.text});
}

/** Lays out today's puzzle. Its picture is an empty board, so that nothing is searched yet. */
static void show_daily(TttUi *ui, TttRect card) {
    Gui *gui = &ui->gui;
    const TttDailyCard *daily = &ui->setup.daily;
    const TttText task = ttt_text(ngettext("Win in %d", "Win in %d", daily->win_in), daily->win_in);
    const TttText run =
        ttt_text(ngettext("%d day running", "%d days running", daily->run), daily->run);
    const TttText details = ttt_text("%s · %s%s%s", preset_title(daily->rules), task.text,
                                     daily->run > 0 ? " · " : "", daily->run > 0 ? run.text : "");
    const char *label = daily->is_solved ? _("Solve it again") : _("Solve");
    TttRect picture = {0};
    if (show_offer(gui, card, _("Today’s puzzle"), details.text, label, &picture)) {
        ttt_session_start_daily(ui->session, ttt_daily_today(), app_player_name(ui).text);
        app_ask_board(ui, SCREEN_SETUP);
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
        ttt_text("%s %d, %s %d", ttt_player_name(&game->players[first]), series.wins[first],
                 ttt_player_name(&game->players[second]), series.wins[second]);
    const bool has_score = series.wins[first] + series.wins[second] > 0;
    const TttText details =
        ttt_text("%s · %s", has_score ? score.text : scoreboard_pairing(game).text,
                 preset_title(game->board.rules));
    TttRect picture = {0};
    if (show_offer(&ui->gui, card, _("Go on playing"), details.text, _("Resume"), &picture)) {
        ttt_session_load(ui->session, game, NULL);
        app_ask_board(ui, SCREEN_PLAY);
    }
    board_view_picture(&ui->gui, picture, &game->board);
}

/** Lays the form and the offers out: side by side, or in a narrow window one under the other. */
static void show_choices(TttUi *ui, TttRect *body, float gap) {
    const bool can_resume = ui->setup.can_resume;
    const bool has_column = body->width >= LEAST_WIDTH_FOR_COLUMN;
    const float beside = has_column ? body->width * COLUMN_SHARE : 0;
    TttRect form = cut_top(body, form_height(ui, body->width - beside - gap));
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
    show_form(ui, form);
    show_daily(ui, daily);
    if (can_resume) {
        show_resume(ui, resume);
    }
}

/** Lays out the buttons beside the heading. */
static void show_corner(TttUi *ui, TttRect corner) {
    const float pitch = corner.width + GAP;
    TttRect rect = {corner.x - 2 * pitch, corner.y, corner.width, corner.height};
    if (button_show(&ui->gui, rect, (Button){.label = _("Puzzles")})) {
        app_ask(ui, SCREEN_PUZZLES);
    }
    rect.x += pitch;
    if (button_show(&ui->gui, rect, (Button){.label = _("Past games")})) {
        app_ask(ui, SCREEN_PAST_GAMES);
    }
    (app_has_board(ui) ? app_back_button : app_menu_button)(ui, corner);
}

/** Takes Ctrl+V, unless a name's field has the focus and the clipboard holds no position. */
static void take_paste(TttUi *ui) {
    Gui *gui = &ui->gui;
    const bool is_naming = gui_has_focus(gui, NAME_FIELDS[0]) || gui_has_focus(gui, NAME_FIELDS[1]);
    if (gui_is_shortcut(gui, 'v') && (!is_naming || import_is_on_clipboard(ui))) {
        gui_take_shortcut(gui, 'v');
        import_clipboard(ui);
    }
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    Lineup *lineup = &ui->setup.lineup;
    const float gap = gui_is_short(gui) ? GAP : PADDING;
    follow_store(ui);
    take_paste(ui);
    Page page = page_begin_bare(gui, app_scroll(ui), _("New game"));
    game_choice_show_cards(ui, &page.body, &lineup->rules);
    cut_top(&page.body, gap);
    show_choices(ui, &page.body, gap);
    show_corner(ui, page.corner);
    // A choice has no use for Enter, so it starts the game from there too.
    if (gui_take_key(gui, TTT_KEY_ENTER)) {
        start_game(ui);
    }
    page_end(gui, &page);
}

const ScreenView SETUP_VIEW = {.show = show, .enter = enter, .name = N_("New game")};
