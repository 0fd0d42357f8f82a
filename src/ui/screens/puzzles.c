#include "screens/puzzles.h"

#include "app.h"
#include "kit/button.h"
#include "kit/label.h"
#include "kit/page.h"
#include "start.h"

static const char START[] = "start puzzle";

void puzzles_open(TttUi *ui) {
    if (!ui->puzzles.is_prepared) {
        ui->puzzles = (PuzzlesScreen){.is_prepared = true, .length = 1, .picker = ui->setup.picker};
    }
    app_visit(ui, SCREEN_PUZZLES);
    gui_focus(&ui->gui, START);
}

/** Lays out the choice of the puzzle's length. */
static void show_length(Gui *gui, TttRect *body, int *length) {
    TttText labels[TTT_PUZZLE_MOST_MOVES] = {0};
    Choice choice = {.name = "length", .title = _("Moves to win"), .count = TTT_PUZZLE_MOST_MOVES};
    for (int index = 0; index < TTT_PUZZLE_MOST_MOVES; index++) {
        labels[index] = ttt_text("%d", index + 1);
        choice.labels[index] = labels[index].text;
    }
    page_caption(gui, body, choice.title);
    button_choice(gui, cut_top(body, CONTROL_HEIGHT), &choice, length);
}

void puzzles_show(TttUi *ui) {
    Gui *gui = &ui->gui;
    Page page = page_begin(gui, app_scroll(ui), _("Puzzles"), FORM_WIDTH);
    label_flow(gui, &page.body,
               _("Find the moves that win by force. The computer defends as well as it can, and "
                 "every move that wins in time is right."),
               ink_plain(TYPE_BODY, gui->theme->text));
    cut_top(&page.body, PADDING);
    show_length(gui, &page.body, &ui->puzzles.length);
    cut_top(&page.body, PADDING);
    board_picker_show(gui, &page.body, &ui->puzzles.picker);
    cut_top(&page.body, MARGIN);
    if (button_show(gui, cut_top(&page.body, CONTROL_HEIGHT + SMALL_GAP),
                    (Button){.name = START, .label = _("Start"), .style = BUTTON_PRIMARY})) {
        start_puzzle(ui);
    }
    app_back_button(ui, page.corner);
    page_end(gui, &page);
}
