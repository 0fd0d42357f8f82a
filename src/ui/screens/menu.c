#include "screens/menu.h"

#include "app.h"
#include "exchange.h"
#include "kit/button.h"
#include "kit/page.h"

enum { COLUMNS = 2 };

/** Copies the moves, and returns to the board. */
static void copy_moves(TttUi *ui) {
    app_visit(ui, SCREEN_PLAY);
    exchange_copy_moves(ui);
}

/** The menu, row by row. */
static const struct {
    const char *label;
    void (*act)(TttUi *ui); /**< Instead of a screen. */
    Screen screen;
    bool needs_board;
} ITEMS[] = {
    {N_("New game"), NULL, SCREEN_SETUP, false},
    {N_("Puzzles"), NULL, SCREEN_PUZZLES, false},
    {N_("Past games"), NULL, SCREEN_HISTORY, false},
    {N_("Scores"), NULL, SCREEN_SCORES, false},
    {N_("Open a game"), NULL, SCREEN_OPEN, false},
    {N_("Save the game"), NULL, SCREEN_SAVE, true},
    {N_("Copy the moves"), copy_moves, 0, true},
    {N_("Paste moves"), exchange_paste_moves, 0, true},
    {N_("Review the game"), NULL, SCREEN_REVIEW, true},
    {N_("Settings"), NULL, SCREEN_SETTINGS, false},
    {N_("Help"), NULL, SCREEN_HELP, false},
    {N_("Quit"), app_quit, 0, false},
};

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
        const bool is_pressed =
            button_show(gui, rect_column(row, index % COLUMNS, COLUMNS, GAP), button);
        if (is_pressed && ITEMS[index].act != NULL) {
            ITEMS[index].act(ui);
        } else if (is_pressed) {
            app_ask(ui, ITEMS[index].screen);
        }
    }
    app_back_button(ui, page.corner);
    page_end(gui, &page);
}
