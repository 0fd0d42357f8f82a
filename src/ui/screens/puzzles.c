/* The choice of a puzzle: its game and its length. */
#include "screens/puzzles.h"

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

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    PuzzlesScreen *puzzles = &ui->puzzles;
    const Ink ink = ink_plain(TYPE_BODY, gui->theme->text);
    Page page = page_begin_bare(gui, app_scroll(ui), _("Puzzles"));
    game_choice_show_cards(ui, &page.body, &puzzles->rules);
    cut_top(&page.body, MARGIN);
    const int longest = ttt_clamp(ttt_puzzle_longest(puzzles->rules), 0, TTT_PUZZLE_MOST_MOVES);
    const char *text = longest > 0
                           ? _("Find the moves that win by force. The computer defends as well as "
                               "it can, and every move that wins in time is right.")
                           : _("This board has no puzzles. Choose another.");
    label_flow(gui, &page.body, text, ink);
    gui_announce(gui, text);
    cut_top(&page.body, PADDING);
    if (longest > 0) {
        const int length = show_length(gui, &page.body, longest, &puzzles->length);
        cut_top(&page.body, MARGIN);
        if (button_show(gui, cut_top(&page.body, HEADING_HEIGHT),
                        (Button){.name = START, .label = _("Start"), .style = BUTTON_PRIMARY})) {
            ttt_session_start_puzzle(ui->session, puzzles->rules, length, app_player_name(ui).text);
            app_ask_board(ui, SCREEN_PUZZLES);
        }
    }
    page_end(gui, &page);
    app_back_button(ui, page.corner);
}

const ScreenView PUZZLES_VIEW = {.show = show, .enter = enter, .name = N_("Puzzles")};
