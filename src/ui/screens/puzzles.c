/* The choice of a puzzle: its game and its length, with the count of those that are solved. */
#include "screens/puzzles.h"

#include <math.h>

#include "app.h"
#include "kit/controls.h"
#include "kit/label.h"
#include "kit/page.h"
#include "screens/game_choice.h"
#include "ttt/coach/puzzle.h"

static const char START[] = "start puzzle";

/** Opens the screen over the present one. */
static void enter(TttUi *ui) {
    if (!ui->puzzles.is_prepared) {
        ui->puzzles =
            (PuzzlesScreen){.is_prepared = true, .length = 1, .rules = ui->setup.lineup.rules};
    }
    app_visit(ui, SCREEN_PUZZLES);
    gui_focus(&ui->gui, START);
}

/** Lays out the lengths that the board can have. Returns the one chosen. */
static int show_length(Gui *gui, TttRect *body, int longest, int *length) {
    TttText labels[TTT_PUZZLE_MOST_MOVES] = {0};
    Choice choice = {.title = _("Moves to win"), .count = longest};
    for (int index = 0; index < longest; index++) {
        labels[index] = ttt_text("%d", index + 1);
        choice.labels[index] = labels[index].text;
    }
    int chosen = ttt_clamp(*length, 0, longest - 1);
    page_caption(gui, body, choice.title);
    if (choice_show(gui, cut_top(body, CONTROL_HEIGHT), &choice, &chosen)) {
        *length = chosen;
    }
    return chosen + 1;
}

/** Says how many puzzles have been solved, after reading the database again if need be. */
static const char *solved_of(TttUi *ui) {
    PuzzlesScreen *puzzles = &ui->puzzles;
    if (puzzles->store_version != ui->store_version ||
        !ttt_rules_equal(puzzles->counted_rules, puzzles->rules)) {
        puzzles->store_version = ui->store_version;
        puzzles->counted_rules = puzzles->rules;
        puzzles->solved = ttt_describe_solved(ui->store, puzzles->rules);
    }
    return puzzles->solved.text;
}

/** Returns the longest puzzle that the chosen board can have; 0 if it has none. */
static int longest_of(const PuzzlesScreen *puzzles) {
    return ttt_clamp(ttt_puzzle_longest(puzzles->rules), 0, TTT_PUZZLE_MOST_MOVES);
}

/** Writes what a puzzle asks and how many are solved at the top of a column, and cuts that off. */
static void flow_words(TttUi *ui, TttRect *column) {
    Gui *gui = &ui->gui;
    const float size = gui_is_phone(gui) ? TYPE_CAPTION : TYPE_BODY;
    const char *text = longest_of(&ui->puzzles) > 0
                           ? _("Find the moves that win by force. The computer defends as well as "
                               "it can, and every move that wins in time is right.")
                           : _("This board has no puzzles. Choose another.");
    label_flow(gui, column, solved_of(ui), ink_bold(size + 1, gui->theme->text));
    cut_top(column, SMALL_GAP);
    label_flow(gui, column, text, ink_plain(size, gui->theme->text));
    gui_announce(gui, text);
    gui->tip = ui->puzzles.solved;
}

/** Lays out the length and Start at the top of a column, and cuts them off. */
static void flow_form(TttUi *ui, TttRect *column) {
    Gui *gui = &ui->gui;
    PuzzlesScreen *puzzles = &ui->puzzles;
    const int longest = longest_of(puzzles);
    if (longest > 0) {
        const int length = show_length(gui, column, longest, &puzzles->length);
        cut_top(column, gui_is_phone(gui) ? GAP : MARGIN);
        if (button_show(gui, cut_top(column, HEADING_HEIGHT),
                        (Button){.name = START, .label = _("Start"), .style = BUTTON_PRIMARY})) {
            ttt_session_start_puzzle(ui->session, puzzles->rules, length, daily_solver(ui).text);
            app_ask_board(ui, SCREEN_PUZZLES);
        }
        cut_top(column, GAP);
    }
}

/** Lays the screen out: in one column, or on a phone on its side with the form beside the words. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    const bool is_sideways = gui_is_sideways(gui);
    Page page = page_begin_bare(gui, app_scroll(ui), _("Puzzles"));
    game_choice_show_cards(ui, &page.body, &ui->puzzles.rules);
    cut_top(&page.body, gui_is_phone(gui) ? GAP : MARGIN);
    TttRect words = rect_column(page.body, 0, is_sideways ? 2 : 1, MARGIN);
    TttRect form = rect_column(page.body, 1, 2, MARGIN);
    cut_top(&words, gui_is_phone(gui) ? SMALL_GAP : 0);
    flow_words(ui, &words);
    cut_top(&words, gui_is_phone(gui) ? GAP : PADDING);
    flow_form(ui, is_sideways ? &form : &words);
    if (button_show(gui, cut_top(&words, CONTROL_HEIGHT), (Button){.label = _("Missed days")})) {
        app_ask(ui, SCREEN_CALENDAR);
    }
    cut_top(&page.body, fmaxf(words.y, form.y) - page.body.y);
    page_end(gui, &page);
    app_back_button(ui, page.corner);
}

const ScreenView PUZZLES_VIEW = {.show = show, .enter = enter, .name = N_("Puzzles")};
