#include "screens/setup.h"

#include "app.h"
#include "board/board_view.h"
#include "kit/button.h"
#include "kit/draw.h"
#include "kit/field.h"
#include "kit/label.h"
#include "kit/page.h"
#include "phrases.h"
#include "start.h"

static const char *const NAME_FIELDS[TTT_PLAYER_COUNT] = {"first name", "second name"};
static const char *const LEVEL_CHOICES[TTT_PLAYER_COUNT] = {"first level", "second level"};
static const char *const READY_NAMES[TTT_PLAYER_COUNT] = {"first ready name", "second ready name"};
static const char START[] = "start";
static const float RESUME_HEIGHT = 60;
static const float SIDE_BUTTON_WIDTH = 130;
static const float READY_NAME_WIDTH = 170;
static const float ICON_INDENT = 32;

void setup_prepare(TttUi *ui, const TttLaunch *launch) {
    SetupScreen *setup = &ui->setup;
    Lineup *lineup = &setup->lineup;
    setup->is_prepared = true;
    *lineup = ui->preferences.lineup;
    lineup_take_options(lineup, launch);
    // A game that the options start by themselves is what "New game" offers again.
    const bool is_settled = ttt_launch_is_settled(launch);
    setup->picker =
        board_picker_for(is_settled || launch->has_rules ? launch->rules : lineup->rules);
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        const TttPlayer *given = &launch->players[lineup_mark(lineup, row)];
        const bool is_named = !given->is_computer && given->name.text[0] != '\0';
        editor_set(&setup->names[row], is_named ? given->name.text : lineup->names[row].text);
        if (is_settled || launch->has_level) {
            lineup->levels[row] = (int)launch->limits.level;
        }
        if (is_named && row == 0 && lineup_people(lineup) == TTT_PLAYER_COUNT) {
            setup->first_focus = NAME_FIELDS[1];
        }
    }
}

void setup_advance(TttUi *ui) {
    SetupScreen *setup = &ui->setup;
    if (!setup->is_prepared) {
        setup_prepare(ui, &(TttLaunch){0});
    }
    if (!setup->is_current) {
        setup->can_resume = ttt_store_latest_unfinished(ui->store, &setup->unfinished);
        setup->is_current = true;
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
    setup->is_current = false;
    const char *first = lineup_people(&setup->lineup) > 0 ? NAME_FIELDS[0] : START;
    gui_focus(&ui->gui, setup->first_focus != NULL && !ui->has_game ? setup->first_focus : first);
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        editor_select_all(&setup->names[row]);
    }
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
static void start(TttUi *ui) {
    Lineup *lineup = &ui->setup.lineup;
    TttPlayer players[TTT_PLAYER_COUNT] = {0};
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        const bool is_person = row < lineup_people(lineup);
        if (is_person && !accept_name(ui, row)) {
            return;
        }
        players[lineup_mark(lineup, row)] =
            is_person ? ttt_player_person(lineup->names[row].text)
                      : ttt_player_computer((TttLevel)lineup->levels[row]);
    }
    lineup->rules = ui->setup.picker.rules;
    ui->preferences.lineup = *lineup;
    app_remember(ui);
    start_game(ui, lineup->rules, players);
}

/** Acts on what was done in a name's field. */
static void follow_edit(TttUi *ui, int row, Edit edit) {
    SetupScreen *setup = &ui->setup;
    if (edit == EDIT_CHANGED) {
        check_names_gently(setup);
    } else if (edit == EDIT_OVERFLOWED) {
        setup->faults[row] = ttt_name_explain_length();
        app_refuse(ui, setup->faults[row].text);
    } else if (edit == EDIT_ACCEPTED && accept_name(ui, row)) {
        if (row == 0 && lineup_people(&setup->lineup) == TTT_PLAYER_COUNT) {
            gui_focus(&ui->gui, NAME_FIELDS[1]);
        } else {
            start(ui);
        }
    }
}

/** Lays out the offer of a ready name, for those who have no keyboard or cannot write yet. */
static void show_ready_name(TttUi *ui, TttRect rect, int row) {
    // TRANSLATORS: a name for a player who typed none. It must be one word, of letters only.
    const char *name = row == 0 ? _("Guest") : _("Friend");
    // TRANSLATORS: a button; %s is the name “Guest” or “Friend”.
    const TttText label = ttt_text(_("Play as %s"), name);
    if (button_show(&ui->gui, rect, (Button){.name = READY_NAMES[row], .label = label.text})) {
        editor_set(&ui->setup.names[row], name);
        follow_edit(ui, row, EDIT_ACCEPTED);
    }
}

/** Lays out why a name was refused. */
static void show_fault(TttUi *ui, TttRect *body, int row) {
    Gui *gui = &ui->gui;
    const char *fault = ui->setup.faults[row].text;
    const Ink ink = ink_plain(TYPE_CAPTION, gui->theme->danger);
    cut_top(body, SMALL_GAP);
    if (!editor_is_empty(&ui->setup.names[row])) {
        label_flow(gui, body, fault, ink);
        return;
    }
    TttRect line = cut_top(body, SMALL_CONTROL_HEIGHT * gui->text_scale);
    const TttRect button = cut_right(&line, READY_NAME_WIDTH * gui->text_scale);
    cut_right(&line, GAP);
    label_draw(gui, line, fault, ink);
    show_ready_name(ui, button, row);
}

/** Lays out a person's row: a name's field, with its fault under it. */
static void show_person(TttUi *ui, TttRect *body, int row) {
    Gui *gui = &ui->gui;
    SetupScreen *setup = &ui->setup;
    const TttRect rect = cut_top(body, FIELD_HEIGHT);
    const Field field = {.name = NAME_FIELDS[row],
                         .prompt = row == 0 ? _("Your name") : _("Your friend’s name"),
                         .indent = ICON_INDENT,
                         .is_wrong = setup->faults[row].text[0] != '\0'};
    const Edit edit = field_show(gui, rect, field, &setup->names[row]);
    draw_mark(gui, (Point){rect.x + PADDING + ICON_SIZE / 2, rect_centre(rect).y}, ICON_SIZE,
              lineup_mark(&setup->lineup, row));
    if (field.is_wrong) {
        show_fault(ui, body, row);
    }
    follow_edit(ui, row, edit);
}

/** Lays out a computer's row: its mark and its level. */
static void show_computer(TttUi *ui, TttRect rect, int row) {
    SetupScreen *setup = &ui->setup;
    Choice choice = {
        .name = LEVEL_CHOICES[row], .title = _("The computer’s level"), .count = TTT_LEVEL_COUNT};
    for (int level = 0; level < TTT_LEVEL_COUNT; level++) {
        choice.labels[level] = ttt_level_label((TttLevel)level);
    }
    if (ttt_engine_is_unbeatable(setup->picker.rules)) {
        choice.captions[TTT_BEST] = _("Unbeatable");
    }
    const TttRect icon = cut_left(&rect, PADDING + ICON_INDENT);
    draw_mark(&ui->gui, (Point){icon.x + PADDING + ICON_SIZE / 2, rect_centre(icon).y}, ICON_SIZE,
              lineup_mark(&setup->lineup, row));
    button_choice(&ui->gui, rect, &choice, &setup->lineup.levels[row]);
}

/** Lays out the two players, and the button that swaps their marks. */
static void show_players(TttUi *ui, TttRect *body) {
    Lineup *lineup = &ui->setup.lineup;
    TttRect caption = page_caption(&ui->gui, body, _("Players (X moves first)"));
    cut_top(body, STROKE);
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        if (row < lineup_people(lineup)) {
            show_person(ui, body, row);
        } else {
            show_computer(ui, cut_top(body, FIELD_HEIGHT), row);
        }
        cut_top(body, GAP);
    }
    const Button swap = {.name = "swap", .label = _("Swap X and O"), .style = BUTTON_LINK};
    if (button_show(&ui->gui, cut_right(&caption, SIDE_BUTTON_WIDTH * ui->gui.text_scale), swap)) {
        lineup->first_mark = (int)lineup_mark(lineup, 1);
        narrator_say(&ui->narrator, &ui->gui,
                     lineup->first_mark == TTT_X ? _("You are X.") : _("You are O."));
    }
}

/** Lays out the choice between a friend, the computer, and watching. */
static void show_opponent(TttUi *ui, TttRect *body) {
    Gui *gui = &ui->gui;
    SetupScreen *setup = &ui->setup;
    const Choice choice = {.name = "opponent",
                           .title = _("Opponent"),
                           .count = OPPONENT_COUNT,
                           .labels = {_("A friend"), _("The computer"), _("Two computers")}};
    page_caption(gui, body, choice.title);
    if (button_choice(gui, cut_top(body, CONTROL_HEIGHT), &choice, &setup->lineup.opponent)) {
        check_names_gently(setup);
        if (!gui_has_focus(gui, choice.name)) {
            gui_focus(gui, lineup_people(&setup->lineup) > 0 ? NAME_FIELDS[0] : START);
        }
    }
}

/** Lays out the offer to go on with the unfinished game. */
static void show_resume(TttUi *ui, TttRect card) {
    Gui *gui = &ui->gui;
    const TttRecord *game = &ui->setup.unfinished;
    const TttText pairing = phrase_pairing(game);
    draw_surface(gui, card, RADIUS, gui->theme->background);
    TttRect room = rect_inset(card, GAP, GAP);
    board_view_thumbnail(gui, cut_left(&room, room.height), &game->board);
    const TttRect button = cut_right(&room, SIDE_BUTTON_WIDTH);
    room = rect_inset(room, GAP + SMALL_GAP, 0);
    label_draw(gui, rect_row(room, 0, 2, 0), _("Unfinished game"),
               ink_bold(TYPE_CAPTION, gui->theme->text));
    label_draw(gui, rect_row(room, 1, 2, 0), pairing.text,
               ink_plain(TYPE_CAPTION, gui->theme->muted));
    const TttText spoken = ttt_text(_("Resume the unfinished game, %s"), pairing.text);
    if (button_show(gui, button,
                    (Button){.name = "resume", .label = _("Resume"), .spoken = spoken.text})) {
        start_record(ui, game);
    }
}

/** Lays out the buttons at the foot of the card. */
static void show_footer(TttUi *ui, TttRect row) {
    Gui *gui = &ui->gui;
    const Button button = {.name = START, .label = _("Start"), .style = BUTTON_PRIMARY};
    const TttRect others = rect_column(row, 0, 2, GAP);
    if (button_show(gui, rect_column(row, 1, 2, GAP), button)) {
        start(ui);
    }
    if (button_plain(gui, rect_column(others, 0, 2, GAP), _("Past games"))) {
        app_ask(ui, SCREEN_HISTORY);
    }
    if (button_plain(gui, rect_column(others, 1, 2, GAP), _("Puzzles"))) {
        app_ask(ui, SCREEN_PUZZLES);
    }
}

void setup_show(TttUi *ui) {
    Gui *gui = &ui->gui;
    Page page = page_begin(gui, app_scroll(ui), _("New game"), FORM_WIDTH);
    // Over a game, "Back" already leads to it.
    if (ui->setup.can_resume && ui->setup.unfinished.id != ttt_session_game(ui->session)->id) {
        show_resume(ui, cut_top(&page.body, RESUME_HEIGHT));
        cut_top(&page.body, GAP);
    }
    show_opponent(ui, &page.body);
    cut_top(&page.body, PADDING);
    show_players(ui, &page.body);
    cut_top(&page.body, SMALL_GAP);
    board_picker_show(gui, &page.body, &ui->setup.picker);
    cut_top(&page.body, MARGIN);
    show_footer(ui, cut_top(&page.body, CONTROL_HEIGHT + SMALL_GAP));
    if (app_has_board(ui)) {
        app_back_button(ui, page.corner);
    } else if (button_plain(gui, page.corner, _("Menu"))) {
        app_ask(ui, SCREEN_MENU);
    }
    page_end(gui, &page);
}
