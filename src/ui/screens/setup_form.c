/* The setup screen's form: who plays, for how long, and Start. */
#include "screens/setup_form.h"

#include "app.h"
#include "kit/controls.h"
#include "kit/draw.h"
#include "kit/field.h"
#include "kit/label.h"
#include "start.h"

enum { ROW_COUNT = 5 };

static const char *const NAME_FIELDS[TTT_PLAYER_COUNT] = {"first name", "second name"};
static const char *const LEVEL_CHOICES[TTT_PLAYER_COUNT] = {"first level", "second level"};
static const char START[] = "start";
static const int MATCH_LENGTHS[] = {0, 2, 3, 5};

static const float ICON_INDENT = 32;
static const float SWAP_WIDTH = 40;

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

const char *setup_form_field(const Lineup *lineup, int row) {
    return row < lineup_people(lineup) ? NAME_FIELDS[row] : START;
}

bool setup_form_is_naming(const TttUi *ui) {
    return gui_has_focus(&ui->gui, NAME_FIELDS[0]) || gui_has_focus(&ui->gui, NAME_FIELDS[1]);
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

void setup_form_start(TttUi *ui) {
    Lineup *lineup = &ui->setup.lineup;
    TttPlayer players[TTT_PLAYER_COUNT] = {0};
    for (int row = 0; row < lineup_people(lineup); row++) {
        if (!accept_name(ui, row)) {
            return;
        }
    }
    lineup_seat(lineup, players);
    ui->preferences.lineup = *lineup;
    app_remember(ui);
    start_game(ui, lineup->rules, players, lineup->first_to);
}

/** Acts on what was done in a name's field. */
static void follow_edit(TttUi *ui, int row, Edit edit) {
    SetupScreen *setup = &ui->setup;
    if (edit == EDIT_CHANGED) {
        check_names_gently(setup);
        setup->has_ticks = false;
    } else if (edit == EDIT_OVERFLOWED) {
        setup->faults[row] = ttt_name_explain_length();
        app_refuse(ui, setup->faults[row].text);
    } else if (edit == EDIT_ACCEPTED && accept_name(ui, row)) {
        if (row == 0 && lineup_people(&setup->lineup) == TTT_PLAYER_COUNT) {
            gui_focus(&ui->gui, NAME_FIELDS[1]);
        } else {
            setup_form_start(ui);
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
    for (int rung = 0; rung < TTT_LEVEL_COUNT; rung++) {
        choice.labels[rung] = ttt_level_label((TttLevel)rung);
        choice.is_ticked[rung] = lineup_people(lineup) == 1 && ui->setup.is_ticked[rung];
    }
    if (ttt_engine_is_unbeatable(lineup->rules)) {
        choice.captions[TTT_BEST] = _("Unbeatable");
    }
    draw_row_mark(ui, cut_left(&rect, PADDING + ICON_INDENT), row);
    int rung = (int)lineup->levels[row];
    choice_show(&ui->gui, rect, &choice, &rung);
    lineup->levels[row] = (int)(TttLevel)rung;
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
    const Button swap = {.name = "swap", .label = "↑↓", .spoken = _("Swap X and O")};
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
            gui_focus(gui, setup_form_field(&setup->lineup, 0));
        }
    }
}

/** Lays out the choice of a match's length. One from the options takes the last place. */
static void show_match(Gui *gui, TttRect rect, int *first_to) {
    enum { COUNT = TTT_COUNT(MATCH_LENGTHS) };
    TttText labels[COUNT] = {0};
    Choice choice = {.name = "match", .title = _("Match"), .count = COUNT};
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

float setup_form_height(const TttUi *ui, float width) {
    const Spacing spacing = spacing_of(&ui->gui);
    float height = (float)ROW_COUNT * (spacing.row + spacing.gap) + 2 * spacing.padding;
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        height += label_height(&ui->gui, ui->setup.faults[row].text,
                               width - 2 * spacing.padding - SWAP_WIDTH - GAP, fault_ink(&ui->gui));
    }
    return height;
}

void setup_form_show(TttUi *ui, TttRect card) {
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
        setup_form_start(ui);
    }
}
