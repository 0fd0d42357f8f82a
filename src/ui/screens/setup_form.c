/* The setup screen's form: who plays, under which names, and Start; and its Options screen. */
#include "screens/setup_form.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "board/robot.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/page.h"

static const char *const NAME_FIELDS[TTT_PLAYER_COUNT] = {SETUP_FORM_OWN_NAME, "second name"};
static const char *const PEOPLE_CHOICES[TTT_PLAYER_COUNT] = {"first people", "second people"};
static const char *const LEVEL_CHOICES[TTT_PLAYER_COUNT] = {"first level", "second level"};
static const char START[] = "start";
static const int MATCH_LENGTHS[] = {0, 2, 3, 5};
static const char *const CLOCKS[] = {"", "1+0", "3+2", "5+3", "10+5"};

static const float ICON_INDENT = 32;
static const float ICON_SIZE = 20;

/** The form's sizes, which are tighter in a low window. */
typedef struct {
    float row;
    float robots;
    float gap;
} Spacing;

/** Returns the sizes for this window. */
static Spacing spacing_of(const Gui *gui) {
    return gui_is_short(gui) || gui_is_phone(gui) ? (Spacing){CONTROL_HEIGHT, 76, GAP - STROKE}
                                                  : (Spacing){HEADING_HEIGHT, 112, TIGHT_MARGIN};
}

const char *setup_form_control(const Lineup *lineup, int row) {
    return row < lineup_people(lineup) ? NAME_FIELDS[row] : START;
}

bool setup_form_is_naming(const Gui *gui) {
    return gui_has_focus(gui, NAME_FIELDS[0]) || gui_has_focus(gui, NAME_FIELDS[1]);
}

void setup_form_follow_name(TttUi *ui) {
    SetupScreen *setup = &ui->setup;
    setup->ticked_rules = (TttRules){0};
    if (!setup->has_chosen_level) {
        setup->lineup.levels[1] = (int)ttt_ladder_level_for(ui->store, app_player_name(ui).text);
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

/** Stores what is chosen, for the next run. */
static void remember(TttUi *ui) {
    ui->preferences.lineup = ui->setup.lineup;
    app_remember(ui);
}

const char *setup_form_take_own_name(TttUi *ui) {
    if (!accept_name(ui, 0)) {
        return NULL;
    }
    remember(ui);
    return ui->setup.lineup.names[0].text;
}

void setup_form_start(TttUi *ui) {
    Lineup *lineup = &ui->setup.lineup;
    TttPlayer players[TTT_PLAYER_COUNT] = {0};
    for (int row = 0; row < TTT_PLAYER_COUNT && row < lineup_people(lineup); row++) {
        if (!accept_name(ui, row)) {
            return;
        }
    }
    lineup_seat(lineup, players);
    ui->setup.has_chosen_level = false;
    remember(ui);
    ttt_session_start(ui->session, lineup_conditions(lineup), players);
    app_ask_board(ui, SCREEN_PLAY);
}

/** Follows what was done in a name's field. Returns whether Enter was pressed on a good name. */
static bool follow_edit(TttUi *ui, int row, Edit edit) {
    SetupScreen *setup = &ui->setup;
    if (edit == EDIT_CHANGED) {
        check_names_gently(setup);
        if (row == 0) {
            setup_form_follow_name(ui);
        }
    } else if (edit == EDIT_OVERFLOWED) {
        setup->faults[row] = ttt_name_explain_length();
        app_refuse(ui, setup->faults[row].text);
    }
    return edit == EDIT_ACCEPTED && accept_name(ui, row);
}

/** Lays out a row's field, with room at its left for an icon. */
static Edit show_field(TttUi *ui, TttRect rect, int row, float indent) {
    const Field field = {.name = NAME_FIELDS[row],
                         .prompt = row == 0 ? _("Your name") : _("Your friend’s name"),
                         .indent = indent,
                         .is_wrong = ui->setup.faults[row].text[0] != '\0',
                         .is_replaced = true};
    return field_show(&ui->gui, rect, field, &ui->setup.names[row]);
}

/** Writes what is wrong with a row's name, and cuts that off. */
static void flow_fault(TttUi *ui, TttRect *column, int row) {
    label_flow(&ui->gui, column, ui->setup.faults[row].text,
               ink_plain(TYPE_CAPTION, ui->gui.theme->danger));
}

bool setup_form_flow_own_name(TttUi *ui, TttRect *column) {
    const Edit edit = show_field(ui, cut_top(column, spacing_of(&ui->gui).row), 0, 0);
    flow_fault(ui, column, 0);
    return follow_edit(ui, 0, edit);
}

/** Draws a row's mark at its left end. */
static void draw_row_mark(TttUi *ui, TttRect rect, int row) {
    draw_mark(&ui->gui, (Point){rect.x + PADDING + ICON_SIZE / 2, rect_centre(rect).y}, ICON_SIZE,
              lineup_mark(&ui->setup.lineup, row));
}

/** Tells whether a row's field holds a name, in any letter case. */
static bool holds_name(const SetupScreen *setup, int row, const char *name) {
    return ttt_name_is_same(setup->names[row].value.text, name);
}

/** Puts a name into a row's field. If the other row has it, the two change places. */
static void pick_name(TttUi *ui, int row, const char *name) {
    SetupScreen *setup = &ui->setup;
    const int other = 1 - row;
    if (holds_name(setup, other, name)) {
        editor_set(&setup->names[other], setup->names[row].value.text);
    }
    editor_set(&setup->names[row], name);
    check_names_gently(setup);
    setup_form_follow_name(ui);
}

/** Orders two labels as a list of people would. */
static int compare_labels(const void *first, const void *second) {
    return strcoll(*(const char *const *)first, *(const char *const *)second);
}

/** Returns the choice among the latest people, as many as leave Start in sight. */
static Choice people_choice(const TttUi *ui, float width) {
    const SetupScreen *setup = &ui->setup;
    const bool is_tight = gui_is_low(&ui->gui) || lineup_people(&setup->lineup) > 1;
    const float tallest = is_tight ? CONTROL_HEIGHT : 2 * CONTROL_HEIGHT;
    // TRANSLATORS: read aloud, for a row of names to choose from.
    Choice choice = {.title = _("Who is playing"), .is_loose = true};
    for (int count = setup->people_count;
         count > 0 && (choice.count == 0 || choice_height(&ui->gui, &choice, width) > tallest);
         count--) {
        for (choice.count = 0; choice.count < count; choice.count++) {
            choice.labels[choice.count] = setup->people[choice.count].text;
        }
        // In this order each name stays in its place from game to game.
        qsort(choice.labels, (size_t)count, sizeof *choice.labels, compare_labels);
    }
    return choice;
}

/** Lays out the people who have played, for a row, unless that is only who is named already. */
static void show_people(TttUi *ui, TttRect *column, int row) {
    const SetupScreen *setup = &ui->setup;
    Choice choice = people_choice(ui, column->width);
    int chosen = CHOICE_NONE;
    if (choice.count == 0 || (choice.count == 1 && holds_name(setup, 0, choice.labels[0]))) {
        return;
    }
    const TttText title =
        ttt_text("%s (%c)", choice.title, ttt_mark_letter(lineup_mark(&setup->lineup, row)));
    choice.title = title.text;
    choice.name = PEOPLE_CHOICES[row];
    for (int index = 0; index < choice.count; index++) {
        chosen = holds_name(setup, row, choice.labels[index]) ? index : chosen;
    }
    cut_top(column, STROKE);
    if (choice_flow(&ui->gui, column, &choice, &chosen)) {
        pick_name(ui, row, choice.labels[chosen]);
    }
}

/** Lays out the button that swaps the players' marks. */
static void show_swap(TttUi *ui, TttRect rect) {
    Lineup *lineup = &ui->setup.lineup;
    if (button_show(&ui->gui, rect, (Button){.label = "X ↔ O", .spoken = _("Swap X and O")})) {
        lineup->first_mark = (int)lineup_mark(lineup, 1);
        gui_say(&ui->gui, lineup->first_mark == TTT_X ? _("You are X.") : _("You are O."));
    }
}

/** Lays out a person: a name's field, with its fault and the known names under it. */
static void show_person(TttUi *ui, TttRect *column, int row) {
    Gui *gui = &ui->gui;
    SetupScreen *setup = &ui->setup;
    const bool is_last = row == lineup_people(&setup->lineup) - 1;
    TttRect rect = cut_top(column, spacing_of(gui).row);
    const TttRect swap = cut_right(&rect, is_last ? button_width(gui, "X ↔ O") + GAP : 0);
    cut_right(&rect, is_last ? GAP - STROKE : 0);
    const Edit edit = show_field(ui, rect, row, ICON_INDENT);
    draw_row_mark(ui, rect, row);
    if (is_last) {
        show_swap(ui, swap);
    }
    flow_fault(ui, column, row);
    show_people(ui, column, row);
    const bool is_entered = follow_edit(ui, row, edit);
    if (is_entered && is_last) {
        setup_form_start(ui);
    } else if (is_entered) {
        gui_focus(gui, NAME_FIELDS[1]);
    }
}

/** Lays out a computer: its robots, with a tick on each that the person has beaten. */
static void show_computer(TttUi *ui, TttRect *column, int row) {
    SetupScreen *setup = &ui->setup;
    Lineup *lineup = &setup->lineup;
    RobotRow robots = {.name = LEVEL_CHOICES[row],
                       .has_unbeatable = ttt_engine_is_unbeatable(lineup->rules)};
    TttRect rect = cut_top(column, spacing_of(&ui->gui).robots);
    for (int level = 0; level < TTT_LEVEL_COUNT; level++) {
        robots.is_ticked[level] = lineup_people(lineup) == 1 && setup->is_ticked[level];
    }
    if (lineup_people(lineup) == 0) {
        robots.letter = ttt_mark_letter(lineup_mark(lineup, row));
        draw_mark(&ui->gui, rect_centre(cut_left(&rect, ICON_SIZE)), TYPE_BODY,
                  lineup_mark(lineup, row));
    }
    if (robot_show_row(&ui->gui, rect, &robots, &lineup->levels[row])) {
        setup->has_chosen_level = true;
    }
}

/** Lays out the choice between the computer and a friend. Two computers are neither. */
static void show_opponent(TttUi *ui, TttRect rect) {
    Gui *gui = &ui->gui;
    SetupScreen *setup = &ui->setup;
    const Choice choice = {.name = "opponent",
                           .title = _("Opponent"),
                           .count = OPPONENT_WATCH,
                           .labels = {_("A friend"), _("The computer")}};
    int chosen = setup->lineup.opponent == OPPONENT_WATCH ? CHOICE_NONE : setup->lineup.opponent;
    if (choice_show(gui, rect, &choice, &chosen)) {
        setup->lineup.opponent = chosen;
        check_names_gently(setup);
        if (!gui_has_focus(gui, choice.name)) {
            gui_focus(gui, setup_form_control(&setup->lineup, 0));
        }
    }
}

/** Returns the Invite button, which two computers have no use for. */
static Button invite_button(const Lineup *lineup) {
    // TRANSLATORS: a button that invites a friend on another device.
    return (Button){.label = _("Invite"), .is_gone = lineup_people(lineup) == 0};
}

/** Cuts the place for a button off the right of a row, with a gap beside it. */
static TttRect cut_button(const Gui *gui, TttRect *row, const char *label) {
    const TttRect place = cut_right(row, fmaxf(button_width(gui, label), row->width / 4) + GAP);
    cut_right(row, GAP - STROKE);
    return place;
}

/** Lays out Options and Start, under a line on whatever is set in the options. */
static void show_buttons(TttUi *ui, TttRect *column) {
    Gui *gui = &ui->gui;
    const Lineup *lineup = &ui->setup.lineup;
    TttText summary = ttt_text("%s", lineup->opponent == OPPONENT_WATCH ? _("Two computers") : "");
    lineup_join_terms(&summary, lineup_conditions(lineup));
    label_flow(gui, column, summary.text,
               ink_aligned(ink_bold(TYPE_CAPTION, gui->theme->muted), ALIGN_CENTRE));
    cut_top(column, summary.text[0] != '\0' ? SMALL_GAP : 0);
    TttRect row = cut_top(column, spacing_of(gui).row + SMALL_GAP);
    const TttRect options = cut_button(gui, &row, _("Options"));
    if (button_show(gui, row,
                    (Button){.name = START, .label = _("Start"), .style = BUTTON_PRIMARY})) {
        setup_form_start(ui);
    }
    if (button_show(gui, options, (Button){.label = _("Options")})) {
        app_ask(ui, SCREEN_OPTIONS);
    }
}

void setup_form_flow(TttUi *ui, TttRect *column) {
    const Spacing spacing = spacing_of(&ui->gui);
    const Button invite = invite_button(&ui->setup.lineup);
    TttRect top = cut_top(column, spacing.row);
    const TttRect beside = invite.is_gone ? (TttRect){0} : cut_button(&ui->gui, &top, invite.label);
    show_opponent(ui, top);
    const int people = lineup_people(&ui->setup.lineup);
    for (int row = people; row < TTT_PLAYER_COUNT; row++) {
        cut_top(column, spacing.gap);
        show_computer(ui, column, row);
    }
    for (int row = 0; row < TTT_PLAYER_COUNT && row < people; row++) {
        cut_top(column, spacing.gap);
        show_person(ui, column, row);
    }
    cut_top(column, spacing.gap);
    show_buttons(ui, column);
    // It acts on all that is chosen, so the keyboard comes to it last.
    const char *name = button_show(&ui->gui, beside, invite) ? setup_form_take_own_name(ui) : NULL;
    if (name != NULL) {
        online_invite(ui, name);
    }
}

/** Lays out the choice of a match's length. One from the command line takes the last place. */
static void show_match(Gui *gui, TttRect *body, int *first_to) {
    enum { COUNT = TTT_COUNT(MATCH_LENGTHS) };
    TttText labels[COUNT] = {0};
    Choice choice = {.title = _("Match"), .count = COUNT};
    int chosen = 0;
    while (chosen < COUNT - 1 && MATCH_LENGTHS[chosen] != *first_to) {
        chosen++;
    }
    for (int index = 0; index < COUNT; index++) {
        labels[index] = lineup_match_label(index == chosen ? *first_to : MATCH_LENGTHS[index]);
        choice.labels[index] = labels[index].text;
    }
    if (page_choice(gui, body, choice, &chosen)) {
        *first_to = MATCH_LENGTHS[chosen];
    }
}

/** Returns the place of a clock among CLOCKS; their number if it is none of them. */
static int find_clock(TttTimeControl control) {
    int index = 0;
    while (ttt_time_control_is_on(control) && index < TTT_COUNT(CLOCKS) &&
           strcmp(CLOCKS[index], ttt_time_control_format(control).text) != 0) {
        index++;
    }
    return index;
}

/** Lays out the choice of a clock, over what it means. One from the command line comes last. */
static void show_clock(Gui *gui, TttRect *body, SetupScreen *setup) {
    TttTimeControl *control = &setup->lineup.control;
    const TttText none = ttt_time_control_label((TttTimeControl){0});
    const TttText own = ttt_time_control_format(setup->own_control);
    Choice choice = {.title = _("Clock"), .labels = {none.text}, .count = 1};
    for (; choice.count < TTT_COUNT(CLOCKS); choice.count++) {
        choice.labels[choice.count] = CLOCKS[choice.count];
    }
    if (find_clock(setup->own_control) == TTT_COUNT(CLOCKS)) {
        choice.labels[choice.count++] = own.text;
    }
    int chosen = find_clock(*control);
    if (page_choice(gui, body, choice, &chosen)) {
        *control = (TttTimeControl){0};
        ttt_time_control_parse(choice.labels[chosen], control, &(TttText){0});
    }
    if (ttt_time_control_is_on(*control)) {
        gui->news = ttt_time_control_label(*control);
        label_flow(gui, body, gui->news.text, ink_plain(TYPE_CAPTION, gui->theme->text));
    }
}

/** Lays out the Options screen: what most games do without. */
static void show_options(TttUi *ui) {
    Gui *gui = &ui->gui;
    Lineup *lineup = &ui->setup.lineup;
    // TRANSLATORS: a heading over the choice between playing and watching two computers.
    const Choice players = {
        .title = _("Players"), .count = 2, .labels = {_("I play"), _("Two computers")}};
    int watches = lineup->opponent == OPPONENT_WATCH ? 1 : 0;
    Page page = page_begin(gui, app_scroll(ui), _("Options"), FORM_WIDTH);
    show_match(gui, &page.body, &lineup->first_to);
    if (page_choice(gui, &page.body, players, &watches)) {
        lineup->opponent = watches == 1 ? OPPONENT_WATCH : OPPONENT_COMPUTER;
        check_names_gently(&ui->setup);
    }
    show_clock(gui, &page.body, &ui->setup);
    page_end(gui, &page);
    app_done_button(ui, page.corner);
}

const ScreenView OPTIONS_VIEW = {.show = show_options, .name = N_("Options")};
