/* The menu: everything that has no button beside the board, in groups. */
#include <math.h>

#include "app.h"
#include "import_export.h"
#include "kit/controls.h"
#include "kit/label.h"
#include "kit/page.h"

enum { MOST_ITEMS = 6, COLUMNS = 2 };

static const float ITEM_HEIGHT = 37;
static const float MENU_WIDTH = 680;

/** One line of the menu. It either acts, or asks for a screen. */
typedef struct {
    const char *label;
    const char *keys;
    void (*act)(TttUi *ui);
    bool (*is_possible)(const TttUi *ui); /**< NULL if it always is. */
    Screen screen;
} Item;

/** Lines under a heading. */
typedef struct {
    const char *title;
    Item items[MOST_ITEMS];
} Group;

/** Copies the game, and returns to the board. */
static void copy_game(TttUi *ui) {
    app_return(ui);
    export_clipboard(ui);
}

/** Tells whether there is a game on the board to give up. */
static bool can_resign(const TttUi *ui) {
    return app_allows(ui, TTT_DO_RESIGN);
}

/** Gives the game up, and returns to the board. Undo takes it back, so nothing is asked. */
static void resign(TttUi *ui) {
    app_do(ui, (TttCommand){.kind = TTT_DO_RESIGN}, NULL);
    app_visit(ui, SCREEN_PLAY);
}

/** Opens the study of an empty board of the game that is chosen. */
static void study_empty_board(TttUi *ui) {
    TttRecord record = {
        .players = {ttt_player_stranger("", TTT_X), ttt_player_stranger("", TTT_O)}};
    TttRules rules =
        app_has_board(ui) ? ttt_session_game(ui->session)->board.rules : ui->setup.lineup.rules;
    rules.opening = TTT_OPENING_FREE;
    ttt_board_init(&record.board, rules);
    ttt_session_load(ui->session, &record, NULL);
    app_ask_board(ui, SCREEN_PLAY);
    app_ask(ui, SCREEN_STUDY);
}

/** Starts today's puzzle. */
static void solve_daily(TttUi *ui) {
    ttt_session_start_daily(ui->session, ttt_daily_today(), app_player_name(ui).text);
    app_ask_board(ui, SCREEN_PLAY);
}

/** The groups, in reading order. */
static const Group GROUPS[] = {
    {N_("Start something"),
     {{N_("New game"), "Ctrl+N", .screen = SCREEN_SETUP},
      {N_("Today’s puzzle"), .act = solve_daily},
      {N_("Puzzles"), .screen = SCREEN_PUZZLES},
      {N_("Analysis board"), .act = study_empty_board},
      {N_("Open a game"), "Ctrl+O", .screen = SCREEN_OPEN},
      {N_("Paste a game"), "Ctrl+V", .act = import_clipboard}}},
    {N_("This game"),
     {{N_("Review and analyse"), "Ctrl+R", .is_possible = app_has_board, .screen = SCREEN_STUDY},
      {N_("Save the game"), "Ctrl+S", .is_possible = app_has_board, .screen = SCREEN_SAVE},
      {N_("Copy the game"), "Ctrl+C", .act = copy_game, .is_possible = app_has_board},
      {N_("Resign"), .act = resign, .is_possible = can_resign}}},
    {N_("Look back"),
     {{N_("Past games"), .screen = SCREEN_PAST_GAMES}, {N_("Scores"), .screen = SCREEN_SCORES}}},
    {"Tic-Tac-Toe",
     {{N_("Settings"), .screen = SCREEN_SETTINGS},
      {N_("Help"), "F1", .screen = SCREEN_HELP},
      {N_("Quit"), "Ctrl+Q", .act = app_quit}}},
};

/** Lays one line out, and does what it says if it is pressed. */
static void show_item(TttUi *ui, TttRect rect, const Item *item) {
    const TttText keys = label_keys(item->keys != NULL ? item->keys : "");
    const Button button = {.label = _(item->label),
                           .keys = keys.text,
                           .style = BUTTON_LINE,
                           .is_disabled = item->is_possible != NULL && !item->is_possible(ui)};
    if (!button_show(&ui->gui, rect, button)) {
        return;
    }
    if (item->act != NULL) {
        item->act(ui);
    } else {
        app_ask(ui, item->screen);
    }
}

/** Lays a group out at the top of a column. Returns the height that it takes. */
static float show_group(TttUi *ui, TttRect column, const Group *group) {
    const float top = column.y;
    page_section(&ui->gui, &column, _(group->title));
    for (int index = 0; index < MOST_ITEMS && group->items[index].label != NULL; index++) {
        show_item(ui, rect_inset(cut_top(&column, ITEM_HEIGHT), -GAP, 0), &group->items[index]);
    }
    return column.y - top;
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    Page page = page_begin(gui, app_scroll(ui), _("Menu"), MENU_WIDTH);
    for (int first = 0; first < TTT_COUNT(GROUPS); first += COLUMNS) {
        float height = 0;
        cut_top(&page.body, first > 0 ? PADDING : 0);
        for (int side = 0; side < COLUMNS; side++) {
            const TttRect column = rect_column(page.body, side, COLUMNS, MARGIN + GAP);
            height = fmaxf(height, show_group(ui, column, &GROUPS[first + side]));
        }
        cut_top(&page.body, height);
    }
    app_back_button(ui, page.corner);
    page_end(gui, &page);
}

const ScreenView MENU_VIEW = {.show = show, .name = N_("Menu")};
