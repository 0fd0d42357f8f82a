#include "screens/menu.h"

#include "app.h"
#include "exchange.h"
#include "kit/button.h"
#include "kit/page.h"
#include "screens/help.h"
#include "screens/settings.h"

enum { COLUMNS = 2 };

/** Copies the moves, and returns to the board. */
static void copy_moves(TttUi *ui) {
    app_visit(ui, SCREEN_PLAY);
    exchange_copy_moves(ui);
}

/** The menu, row by row. */
static const struct {
    const char *label;
    void (*act)(TttUi *ui);
    bool needs_board;
} ITEMS[] = {
    {N_("New game"), setup_open, false},
    {N_("Puzzles"), puzzles_open, false},
    {N_("Past games"), history_open, false},
    {N_("Scores"), scores_open, false},
    {N_("Open a game"), chooser_open_for_reading, false},
    {N_("Save the game"), chooser_open_for_saving, true},
    {N_("Copy the moves"), copy_moves, true},
    {N_("Paste moves"), exchange_paste_moves, true},
    {N_("Review the game"), review_open, true},
    {N_("Settings"), settings_open, false},
    {N_("Help"), help_open, false},
    {N_("Quit"), app_quit, false},
};

void menu_open(TttUi *ui) {
    app_visit(ui, SCREEN_MENU);
}

void menu_show(TttUi *ui) {
    Gui *gui = &ui->gui;
    Page page = page_begin(gui, app_scroll(ui), _("Menu"), FORM_WIDTH);
    TttRect row = {0};
    for (int index = 0; index < TTT_COUNT(ITEMS); index++) {
        if (index % COLUMNS == 0) {
            cut_top(&page.body, index > 0 ? GAP : SMALL_GAP);
            row = cut_top(&page.body, FIELD_HEIGHT);
        }
        const Button button = {.name = ITEMS[index].label,
                               .label = _(ITEMS[index].label),
                               .is_disabled = ITEMS[index].needs_board && !app_has_board(ui)};
        if (button_show(gui, rect_column(row, index % COLUMNS, COLUMNS, GAP), button)) {
            ITEMS[index].act(ui);
        }
    }
    app_back_button(ui, page.corner);
    page_end(gui, &page);
}
