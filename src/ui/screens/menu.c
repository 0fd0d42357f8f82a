/* The menu: everything that has no button beside the board, in groups. */
#include <math.h>

#include "app.h"
#include "import_export.h"
#include "kit/controls.h"
#include "kit/label.h"
#include "kit/page.h"
#include "screens/play_actions.h"

enum { MOST_ITEMS = 10, COLUMNS = 2 };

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

/** Tells whether the board is being played on, and is not under a review. */
static bool is_playing(const TttUi *ui) {
    return app_has_board(ui) && !app_is_reviewing(ui);
}

/** Tells whether a move can be taken back there. */
static bool can_undo(const TttUi *ui) {
    return is_playing(ui) && app_allows(ui, TTT_DO_UNDO);
}

/** Takes a move back, and returns to the board. */
static void undo(TttUi *ui) {
    app_return(ui);
    play_undo(ui);
}

/** Tells whether a move can be put back there. */
static bool can_redo(const TttUi *ui) {
    return is_playing(ui) && app_allows(ui, TTT_DO_REDO);
}

/** Puts a move back, and returns to the board. */
static void redo(TttUi *ui) {
    app_return(ui);
    play_redo(ui);
}

/** Tells whether the values can be shown there. */
static bool has_values(const TttUi *ui) {
    return is_playing(ui) && play_has_values(ui);
}

/** Shows or hides the values, and returns to the board. */
static void toggle_values(TttUi *ui) {
    app_return(ui);
    play_toggle_values(ui);
}

/** Tells whether the board holds a game that may be reviewed, and not an exercise. */
static bool can_review(const TttUi *ui) {
    return app_has_board(ui) && !app_has_exercise(ui) && app_allows(ui, TTT_DO_REVIEW);
}

/** Tells whether there is a game on the board to give up. */
static bool can_resign(const TttUi *ui) {
    return app_allows(ui, TTT_DO_RESIGN);
}

/** Tells whether a tie can be offered at the board. */
static bool can_offer_tie(const TttUi *ui) {
    return is_playing(ui) && app_allows(ui, TTT_DO_TIE);
}

/** Offers one, and returns to the board. */
static void offer_tie(TttUi *ui) {
    app_return(ui);
    play_offer_tie(ui);
}

/** Tells whether the board's game has an invitation that works. */
static bool has_invitation(const TttUi *ui) {
    return app_has_board(ui) && ui->situation.room.stage == TTT_ROOM_PLAYING;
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

/** Tells whether there is a page for a link to lead to, and something for it to carry. */
static bool has_link(const TttUi *ui) {
    return app_is_in_browser(ui) && app_has_board(ui) && !has_invitation(ui);
}

/** Shares a link to what is on the board, and returns to it. */
static void share_link(TttUi *ui) {
    app_return(ui);
    export_share(ui, "");
}

/** Tells whether there is a program to end. */
static bool can_quit(const TttUi *ui) {
    return !app_is_in_browser(ui);
}

/** The groups, in reading order. */
static const Group GROUPS[] = {
    {N_("This game"),
     {{N_("Review and analyse"), "Ctrl+R", .is_possible = can_review, .screen = SCREEN_LESSONS},
      {N_("Every move’s value"), "Ctrl+E", .act = toggle_values, .is_possible = has_values},
      {N_("Undo"), "Ctrl+Z", .act = undo, .is_possible = can_undo},
      {N_("Redo"), "Ctrl+Y", .act = redo, .is_possible = can_redo},
      {N_("Save the game"), "Ctrl+S", .is_possible = app_has_board, .screen = SCREEN_SAVE},
      {N_("Copy the game"), "Ctrl+C", .act = copy_game, .is_possible = app_has_board},
      {N_("Share a link"), .act = share_link, .is_possible = has_link},
      {N_("Show the link"), .is_possible = has_invitation, .screen = SCREEN_INVITE},
      {N_("Offer a tie"), .act = offer_tie, .is_possible = can_offer_tie},
      {N_("Resign"), .act = play_resign, .is_possible = can_resign}}},
    {N_("Start something"),
     {{N_("New game"), "Ctrl+N", .screen = SCREEN_SETUP},
      {N_("Today’s puzzle"), .act = app_start_daily},
      {N_("Puzzles"), .screen = SCREEN_PUZZLES},
      {N_("Analysis board"), .act = study_empty_board},
      {N_("Open a game"), "Ctrl+O", .screen = SCREEN_OPEN},
      {N_("Paste a game"), "Ctrl+V", .screen = SCREEN_PASTE}}},
    {N_("Look back"),
     {{N_("Progress"), .screen = SCREEN_PROGRESS},
      {N_("What to practise"), .screen = SCREEN_PRACTICE},
      {N_("Past games"), .screen = SCREEN_PAST_GAMES},
      {N_("Scores"), .screen = SCREEN_SCORES},
      {N_("Save all games"), .screen = SCREEN_BACKUP}}},
    {"Tic-Tac-Toe",
     {{N_("Settings"), .screen = SCREEN_SETTINGS},
      {N_("Help"), "F1", .screen = SCREEN_HELP},
      {N_("Quit"), "Ctrl+Q", .act = app_quit, .is_possible = can_quit}}},
};

/** Tells whether a line is in the menu now. */
static bool is_offered(const TttUi *ui, const Item *item) {
    return item->label != NULL && (item->is_possible == NULL || item->is_possible(ui));
}

/** Lays one line out, and does what it says if it is pressed. A finger has no use for its keys. */
static void show_item(TttUi *ui, TttRect rect, const Item *item) {
    const bool has_keys = item->keys != NULL && label_are_keys_ours(&ui->gui, item->keys);
    const TttText keys = label_keys(has_keys && !ui->gui.pointer.is_finger ? item->keys : "");
    if (!button_show(&ui->gui, rect,
                     (Button){.label = _(item->label), .keys = keys.text, .style = BUTTON_LINE})) {
        return;
    }
    if (item->act != NULL) {
        item->act(ui);
    } else {
        app_ask(ui, item->screen);
    }
}

/** Lays a group out at the top of a column, unless none of its lines is offered. */
static void flow_group(TttUi *ui, TttRect *column, const Group *group) {
    const float top = column->y;
    for (int index = 0; index < MOST_ITEMS; index++) {
        if (is_offered(ui, &group->items[index])) {
            if (column->y == top) {
                page_section(&ui->gui, column, _(group->title));
            }
            show_item(ui, rect_inset(cut_top(column, CONTROL_HEIGHT), -GAP, 0),
                      &group->items[index]);
        }
    }
    cut_top(column, column->y > top ? GAP : 0);
}

/** Lays the screen out, in two columns unless the window is narrow. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    Page page = page_begin(gui, app_scroll(ui), _("Menu"), MENU_WIDTH);
    const int count = gui_is_narrow(gui) ? 1 : COLUMNS;
    TttRect columns[COLUMNS] = {rect_column(page.body, 0, count, MARGIN + GAP),
                                rect_column(page.body, 1, count, MARGIN + GAP)};
    for (int index = 0; index < TTT_COUNT(GROUPS); index++) {
        // Each group goes under the shorter column.
        flow_group(ui, &columns[count > 1 && columns[1].y < columns[0].y], &GROUPS[index]);
    }
    cut_top(&page.body, fmaxf(columns[0].y, columns[1].y) - page.body.y - GAP);
    page_end(gui, &page);
    app_back_button(ui, page.corner);
}

const ScreenView MENU_VIEW = {.show = show, .name = N_("Menu")};
