/* The result of a day's puzzle: the winning position, the run of days, and what can follow. */
#include "screens/solved.h"

#include <math.h>

#include "board/board_view.h"
#include "board/celebration.h"
#include "import_export.h"
#include "kit/controls.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"
#include "screens/list_layout.h"
#include "screens/offer.h"
#include "screens/play_actions.h"

/** The winning move has this long to be seen on the board. */
enum { DELAY_MS = 1100 };

static const char WEEK[] = "week";
static const char SHARE[] = "share";
static const float TYPE_TITLE = 34;
static const float TYPE_ROOMY_TITLE = 48;
static const float CUP_SHARE = 1.5F; /**< Of the title's size. */
static const float WEEKDAY_HEIGHT = 20;
static const float DISC = 34;
static const float LEAST_PICTURE = 56;
static const float WIDEST = 880;
static const float TALLEST = 560;
static const float WIDEST_COLUMN = 440;
static const float TALLEST_COLUMN = 820;

/** Tells whether a day's puzzle is on the board, and solved. */
static bool is_solved(const TttUi *ui) {
    return ui->situation.exercise.is_daily && ui->situation.is_triumph;
}

void solved_watch(TttUi *ui) {
    SolvedScreen *solved = &ui->solved;
    if (solved->seen_version != ui->situation.version) {
        solved->seen_version = ui->situation.version;
        solved->is_due = is_solved(ui);
        solved->due_ms = ui->gui.now_ms + DELAY_MS;
    }
    if (app_screen(ui) == SCREEN_SOLVED && !is_solved(ui)) {
        app_back(ui);
    } else if (solved->is_due && ui->gui.now_ms < solved->due_ms) {
        gui_update_at(&ui->gui, solved->due_ms);
    } else if (solved->is_due && app_screen(ui) == SCREEN_PLAY) {
        app_ask(ui, SCREEN_SOLVED);
    }
}

/** Opens the screen over the board. Only the first time after a solving move is there a shower. */
static void enter(TttUi *ui) {
    SolvedScreen *solved = &ui->solved;
    solved->showered_at_ms = ui->gui.now_ms - (solved->is_due ? 0 : CELEBRATION_SHOWER_MS);
    solved->is_due = false;
    app_visit(ui, SCREEN_SOLVED);
    gui_focus(&ui->gui, SHARE);
}

/** Says what the board would, for the title. */
static TttText status(const TttUi *ui) {
    return PLAY_VIEW.status(ui);
}

/** Shares the result's lines. */
static void share(TttUi *ui) {
    export_share(ui, ui->solved.card.facts.share.text);
}

/** Takes the answer to the board's question, typed into the board's own entry, and shortcuts. */
static void take_keys(TttUi *ui) {
    Gui *gui = &ui->gui;
    Editor *entry = &ui->play.input.entry;
    const TttText typed = entry->value;
    const bool is_typing = !editor_is_empty(entry);
    if (editor_take_typing(entry, gui) != EDIT_NOTHING) {
        ui->play.refusal.text[0] = '\0';
    } else if (is_typing && gui_take_key(gui, TTT_KEY_ENTER)) {
        editor_set(entry, "");
        play_answer(ui, typed.text);
    } else if (is_typing && gui_take_key(gui, TTT_KEY_ESCAPE)) {
        editor_set(entry, "");
    } else if (gui_take_shortcut(gui, 'z')) {
        play_undo(ui);
    } else if (gui_take_shortcut(gui, 'c')) {
        share(ui);
    }
}

/** Returns centred ink for a sentence. */
static Ink sentence_ink(const Gui *gui, TttColor color) {
    return ink_aligned(ink_plain(gui_is_phone(gui) ? TYPE_CAPTION : TYPE_FIELD - 1, color),
                       ALIGN_CENTRE);
}

/** Draws the cup and the title, the date with the effort, and the remark; and cuts them off. */
static void flow_heading(TttUi *ui, TttRect *column) {
    Gui *gui = &ui->gui;
    const char *title = _("Solved!");
    const char *remark = ui->situation.exercise.remark;
    const float size = gui_is_phone(gui) ? TYPE_TITLE : TYPE_ROOMY_TITLE;
    const Ink ink = ink_bold(size / gui->text_scale, gui->theme->good);
    TttRect row = cut_top(column, size * CUP_SHARE);
    const float width = row.height + TIGHT_MARGIN + label_whole_width(gui, title, ink) + STROKE;
    row = rect_around(rect_centre(row), fminf(width, row.width), row.height);
    celebration_cup(gui, cut_left(&row, row.height),
                    ttt_board_winner(&ttt_session_game(ui->session)->board));
    cut_left(&row, TIGHT_MARGIN);
    label_draw(gui, row, title, ink);
    cut_top(column, GAP);
    const Ink plain = sentence_ink(gui, gui->theme->text);
    const char *summary = ui->solved.card.facts.summary.text;
    label_flow(gui, column, offer_break_parts(gui, summary, column->width, plain).text, plain);
    label_flow(gui, column, remark != NULL ? remark : "", sentence_ink(gui, gui->theme->muted));
    cut_top(column, gui_is_phone(gui) ? GAP : PADDING);
}

/** Says how long the run of days is. */
static const char *run_of(const TttDailyCard *facts) {
    return facts->run > 0 ? facts->running.text : _("Solve today’s puzzle to start a run");
}

/** Returns the ink of that. */
static Ink run_ink(const Gui *gui, const TttDailyCard *facts) {
    const float size = gui_is_phone(gui) ? TYPE_FIELD + STROKE : TYPE_HEADING;
    return ink_aligned(ink_bold(facts->run > 0 ? size : TYPE_BODY, gui->theme->text), ALIGN_CENTRE);
}

/** Draws the week that ends today. */
static void draw_week(Gui *gui, TttRect room, const SolvedScreen *solved) {
    for (int index = 0; index < TTT_WEEK_DAYS; index++) {
        const TttDate date = ttt_daily_date(solved->card.today - (TTT_WEEK_DAYS - 1) + index);
        TttRect place = rect_column(room, index, TTT_WEEK_DAYS, STROKE);
        label_draw(gui, cut_top(&place, WEEKDAY_HEIGHT), date.weekday_short,
                   ink_aligned(ink_plain(TYPE_SMALL, gui->theme->muted), ALIGN_CENTRE));
        daily_draw_day(gui, place, solved->week[index], ttt_text("%d", date.day_of_month).text);
    }
}

/** Returns the room around what a card holds. */
static float padding_of(const Gui *gui) {
    return gui_is_phone(gui) ? TIGHT_MARGIN : MARGIN - SMALL_GAP;
}

/** Draws the notice in a card; without one, the lines that would be shared. */
static void draw_lines(TttUi *ui, TttRect card) {
    Gui *gui = &ui->gui;
    const Notice *notice = &ui->notice;
    const bool has_notice = notice->message.text[0] != '\0';
    draw_surface(gui, card, CARD_RADIUS, gui->theme->card);
    if (has_notice) {
        draw_frame(gui, card, CARD_RADIUS, STROKE,
                   notice->is_trouble ? gui->theme->danger : gui->theme->good);
    }
    label_draw(gui, rect_inset(card, padding_of(gui), GAP),
               has_notice ? notice->message.text : ui->solved.card.facts.share.text,
               ink_plain(TYPE_BODY, gui->theme->text));
}

/** Draws the position that won, if it can be made out. A notice with no other place takes its. */
static void draw_position(TttUi *ui, TttRect room, bool yields) {
    if (yields && ui->notice.message.text[0] != '\0') {
        const float padding = padding_of(&ui->gui);
        const float height =
            label_height(&ui->gui, ui->notice.message.text, room.width - 2 * padding,
                         ink_plain(TYPE_BODY, ui->gui.theme->text)) +
            2 * padding;
        draw_lines(ui, rect_around(rect_centre(room), room.width, fminf(height, room.height)));
    } else if (room.height >= LEAST_PICTURE) {
        board_view_picture(&ui->gui, room, &ttt_session_game(ui->session)->board);
    }
}

/** Returns the height that the card of the run needs at a width. */
static float run_height(const TttUi *ui, float width) {
    const Gui *gui = &ui->gui;
    const TttDailyCard *facts = &ui->solved.card.facts;
    const float inner = width - 2 * padding_of(gui);
    return label_height(gui, run_of(facts), inner, run_ink(gui, facts)) + WEEKDAY_HEIGHT + DISC +
           label_height(gui, facts->tomorrow.text, inner, sentence_ink(gui, gui->theme->muted)) +
           3 * padding_of(gui) + GAP;
}

/** Lays out that card: the run, the week and tomorrow's game. A press on it opens the calendar. */
static void show_run(TttUi *ui, TttRect card) {
    Gui *gui = &ui->gui;
    const TttDailyCard *facts = &ui->solved.card.facts;
    const float spare = card.height - run_height(ui, card.width);
    TttRect room = rect_inset(card, padding_of(gui), padding_of(gui) + spare / 4);
    draw_surface(gui, card, CARD_RADIUS, gui->theme->card);
    label_flow(gui, &room, run_of(facts), run_ink(gui, facts));
    cut_top(&room, padding_of(gui) / 2 + spare / 4);
    const TttRect week = cut_top(&room, WEEKDAY_HEIGHT + DISC);
    draw_week(gui, week, &ui->solved);
    cut_top(&room, padding_of(gui) / 2 + GAP + spare / 4);
    label_flow(gui, &room, facts->tomorrow.text, sentence_ink(gui, gui->theme->muted));
    const Control control = gui_target(gui, WEEK, week);
    outline_add(gui, (Node){TTT_ROLE_BUTTON, week, WEEK, .name = run_of(facts)});
    gui->frame.pointer = control.is_hovered ? TTT_POINTER_HAND : gui->frame.pointer;
    if (control.was_clicked) {
        app_ask(ui, SCREEN_CALENDAR);
    }
}

/** Lays two buttons out in a row. Returns the one that was pressed, from 1; or 0. */
static int show_pair(Gui *gui, TttRect row, Button first, Button second) {
    const Button buttons[] = {first, second};
    TttRect places[TTT_COUNT(buttons)] = {0};
    list_layout_place_buttons(gui, row, buttons, TTT_COUNT(buttons), places);
    const bool is_first = button_show(gui, places[0], first);
    return button_show(gui, places[1], second) ? 2 : is_first;
}

/** Cuts the room for the buttons off the bottom of a column, with a gap over it. */
static TttRect cut_buttons(const Gui *gui, TttRect *column) {
    const TttRect room = cut_bottom(column, 2 * CONTROL_HEIGHT + GAP);
    cut_bottom(column, gui_is_phone(gui) ? RADIUS : PADDING);
    return room;
}

/** Lays the buttons out there. */
static void show_buttons(TttUi *ui, TttRect room) {
    const Button sharing = {.name = SHARE, .label = _("Share the result"), .style = BUTTON_PRIMARY};
    const int upper =
        show_pair(&ui->gui, rect_row(room, 0, 2, GAP), sharing, (Button){.label = _("Done")});
    const int lower =
        show_pair(&ui->gui, rect_row(room, 1, 2, GAP), (Button){.label = _("Missed days")},
                  (Button){.label = _("More puzzles")});
    if (upper != 0) {
        (upper == 1 ? share : play_leave)(ui);
    } else if (lower != 0) {
        app_ask(ui, lower == 1 ? SCREEN_CALENDAR : SCREEN_PUZZLES);
    }
}

/** Shows the board's question with what is being typed, or the refusal of it; and cuts that off. */
static void flow_entry(TttUi *ui, TttRect *column) {
    Gui *gui = &ui->gui;
    const bool is_typing = !editor_is_empty(&ui->play.input.entry);
    if (!is_typing && ui->play.refusal.text[0] == '\0') {
        return;
    }
    TttRect row = cut_bottom(column, CONTROL_HEIGHT);
    board_input_draw_entry(gui, &ui->play.input, &row);
    label_draw(gui, row, is_typing ? ui->situation.question : ui->play.refusal.text,
               is_typing ? ink_aligned(ink_bold(TYPE_BODY, gui->theme->text), ALIGN_RIGHT)
                         : sentence_ink(gui, gui->theme->danger));
    if (is_typing) {
        gui->tip = ttt_text("%s %s", ui->situation.question, ui->play.input.entry.value.text);
    }
}

/** Lays everything out in one column. */
static void show_upright(TttUi *ui, TttRect room) {
    room = rect_around(rect_centre(room), fminf(room.width, WIDEST_COLUMN),
                       fminf(room.height, TALLEST_COLUMN));
    const TttRect buttons = cut_buttons(&ui->gui, &room);
    flow_heading(ui, &room);
    show_run(ui, cut_bottom(&room, run_height(ui, room.width)));
    cut_bottom(&room, RADIUS);
    flow_entry(ui, &room);
    draw_position(ui, room, true);
    show_buttons(ui, buttons);
}

/** Lays the position out beside the rest. A roomy window shows the lines to share too. */
static void show_sideways(TttUi *ui, TttRect room) {
    const bool is_phone = gui_is_phone(&ui->gui);
    const float gap = is_phone ? TIGHT_MARGIN : 2 * MARGIN;
    room = rect_around(rect_centre(room), fminf(room.width, WIDEST), fminf(room.height, TALLEST));
    TttRect left = rect_column(room, 0, 2, gap);
    TttRect right = rect_column(room, 1, 2, gap);
    flow_heading(ui, &left);
    flow_entry(ui, &left);
    draw_position(ui, left, is_phone);
    const TttRect buttons = cut_buttons(&ui->gui, &right);
    if (!is_phone) {
        const float spare = right.height - run_height(ui, right.width) - PADDING;
        draw_lines(ui, cut_bottom(&right, spare * 2 / 3));
        cut_bottom(&right, PADDING);
    }
    show_run(ui, right);
    show_buttons(ui, buttons);
}

/** Has the result read aloud. */
static void announce(TttUi *ui) {
    const TttDailyCard *facts = &ui->solved.card.facts;
    const char *remark = ui->situation.exercise.remark;
    const char *const parts[] = {_("Solved!"), facts->summary.text, remark != NULL ? remark : "",
                                 run_of(facts), facts->tomorrow.text};
    for (int index = 0; index < TTT_COUNT(parts); index++) {
        gui_announce(&ui->gui, parts[index]);
    }
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    SolvedScreen *solved = &ui->solved;
    const TttDay today = daily_today(gui);
    if (daily_card_follow(ui, &solved->card, ui->situation.exercise.day, today)) {
        ttt_daily_states(ui->store, today - (TTT_WEEK_DAYS - 1), TTT_WEEK_DAYS, today,
                         solved->week);
    }
    take_keys(ui);
    if (!is_solved(ui)) {
        return;
    }
    const float margin = gui_is_phone(gui) ? TIGHT_MARGIN : MARGIN;
    const bool is_upright = gui_is_narrow(gui) || gui->window.height > gui->window.width;
    (is_upright ? show_upright : show_sideways)(ui, rect_inset(gui->window, margin, margin));
    announce(ui);
    if (gui->is_drawing) {
        celebration_shower(gui, gui_animate(gui, solved->showered_at_ms, CELEBRATION_SHOWER_MS));
    }
}

const ScreenView SOLVED_VIEW = {
    .show = show, .enter = enter, .status = status, .shows_notices = true};
