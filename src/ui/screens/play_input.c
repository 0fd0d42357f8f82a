#include "screens/play_input.h"

#include <string.h>

#include "app.h"
#include "board/values_view.h"
#include "exchange.h"
#include "screens/play_actions.h"
#include "ttt/core/cell.h"

/** A finger's first touch on a cell smaller than this only aims; a second one plays. */
static const float SMALLEST_SURE_TOUCH = 34;

/** Returns the board. */
static const TttBoard *board_of(const TttUi *ui) {
    return &ttt_session_game(ui->session)->board;
}

int play_input_active_cell(const TttUi *ui, const Grid *grid) {
    int cell = TTT_NO_CELL;
    if (!editor_is_empty(&ui->play.entry)) {
        ttt_cell_parse(board_of(ui), ui->play.entry.value.text, &cell);
        return cell;
    }
    return ui->play.shows_cursor ? ui->play.cursor : grid_cell_under_pointer(grid, &ui->gui);
}

/** Says what has the focus: the entry, the cursor's cell with what is on it, or just the board. */
static TttText describe_focus(const TttUi *ui) {
    const PlayScreen *play = &ui->play;
    const TttBoard *board = board_of(ui);
    if (!editor_is_empty(&play->entry)) {
        return play->entry.value;
    }
    if (!play->shows_cursor) {
        return ttt_text("%s", _("Board. Type a cell, or use the arrow keys."));
    }
    const TttCellName name = ttt_cell_name(board->rules, play->cursor);
    const TttMoveValues *values = ttt_session_values(ui->session);
    if (board->cells[play->cursor] != TTT_EMPTY) {
        return ttt_text("%s, %c", name.text, ttt_mark_letter((TttMark)board->cells[play->cursor]));
    }
    const TttText value =
        values != NULL ? values_view_describe(board, values, play->cursor) : (TttText){0};
    // TRANSLATORS: read aloud; %s is a cell.
    return value.text[0] != '\0' ? ttt_text("%s, %s", name.text, value.text)
                                 : ttt_text(_("%s, free"), name.text);
}

/** Takes the screen's shortcuts. */
static void take_shortcuts(TttUi *ui) {
    static const struct {
        char letter;
        void (*act)(TttUi *ui);
    } shortcuts[] = {{'z', play_undo},           {'y', play_redo},
                     {'h', play_hint},           {'e', play_toggle_values},
                     {'c', exchange_copy_moves}, {'v', exchange_paste_moves}};
    if (ui->gui.input->has_shift && gui_take_shortcut(&ui->gui, 'z')) {
        play_redo(ui);
    }
    if (gui_take_shortcut(&ui->gui, 'r')) {
        app_ask(ui, SCREEN_REVIEW);
    }
    for (int index = 0; index < TTT_COUNT(shortcuts); index++) {
        if (gui_take_shortcut(&ui->gui, shortcuts[index].letter)) {
            shortcuts[index].act(ui);
        }
    }
}

/** Takes an arrow key. The first one only shows the cursor. */
static void take_arrows(TttUi *ui) {
    static const struct {
        TttKey key;
        TttDirection direction;
        int steps;
    } arrows[] = {{TTT_KEY_LEFT, TTT_ACROSS, -1},
                  {TTT_KEY_RIGHT, TTT_ACROSS, 1},
                  {TTT_KEY_UP, TTT_DOWN, -1},
                  {TTT_KEY_DOWN, TTT_DOWN, 1}};
    PlayScreen *play = &ui->play;
    for (int index = 0; index < TTT_COUNT(arrows); index++) {
        if (gui_take_key(&ui->gui, arrows[index].key)) {
            const int next = ttt_board_step(board_of(ui), play->cursor, arrows[index].direction,
                                            arrows[index].steps);
            play->cursor = play->shows_cursor && next != TTT_NO_CELL ? next : play->cursor;
            play->shows_cursor = true;
            play->refusal.text[0] = '\0';
            editor_set(&play->entry, "");
        }
    }
}

/** Takes typed text, wherever the focus is. A digit key means its digit on every layout. */
static void take_typing(TttUi *ui) {
    Gui *gui = &ui->gui;
    PlayScreen *play = &ui->play;
    const TttInput *input = gui->input;
    if (input == NULL || (input->kind == TTT_INPUT_TEXT && strcmp(input->text, " ") == 0 &&
                          editor_is_empty(&play->entry))) {
        return;
    }
    const bool is_digit = input->character != '\0' && gui_take(gui, TTT_INPUT_TEXT) != NULL;
    const char digit[] = {input->character, '\0'};
    const Edit edit =
        is_digit ? editor_insert(&play->entry, digit) : editor_take_typing(&play->entry, gui);
    if (edit != EDIT_NOTHING) {
        gui_focus(gui, PLAY_BOARD);
        play->refusal.text[0] = '\0';
        play->shows_cursor = false;
    }
}

/** Takes Enter and Space. */
static void take_confirmation(TttUi *ui) {
    Gui *gui = &ui->gui;
    const PlayScreen *play = &ui->play;
    const bool plays_cursor =
        play->shows_cursor && editor_is_empty(&play->entry) && play_sequel(ui).question == NULL;
    if (plays_cursor && (gui_take_key(gui, TTT_KEY_ENTER) || gui_take_key(gui, TTT_KEY_SPACE))) {
        play_cell(ui, play->cursor);
    } else if (gui_take_key(gui, TTT_KEY_ENTER)) {
        play_submit(ui);
    }
}

/** Acts on a press on a cell. */
static void press_cell(TttUi *ui, const Grid *grid, int cell, bool is_touch) {
    PlayScreen *play = &ui->play;
    const bool only_aims = is_touch && grid->pitch < SMALLEST_SURE_TOUCH &&
                           !(play->shows_cursor && play->cursor == cell);
    gui_focus(&ui->gui, PLAY_BOARD);
    play->cursor = cell;
    play->shows_cursor = only_aims;
    if (!only_aims) {
        play_cell(ui, cell);
    }
}

/** Takes Escape: it clears the entry and the cursor, or with nothing to clear opens the menu. */
static void take_escape(TttUi *ui) {
    PlayScreen *play = &ui->play;
    if (!gui_take_key(&ui->gui, TTT_KEY_ESCAPE)) {
        return;
    }
    if (editor_is_empty(&play->entry) && !play->shows_cursor &&
        gui_has_focus(&ui->gui, PLAY_BOARD)) {
        app_ask(ui, SCREEN_MENU);
        return;
    }
    editor_set(&play->entry, "");
    play->shows_cursor = false;
    gui_focus(&ui->gui, PLAY_BOARD);
}

void play_input_take(TttUi *ui, const Grid *grid) {
    Gui *gui = &ui->gui;
    const TttInput *input = gui->input;
    const Control control = gui_control(gui, PLAY_BOARD, grid->area, describe_focus(ui).text);
    const int cell = grid_cell_under_pointer(grid, gui);
    if (input == NULL) {
        return;
    }
    if (control.was_pressed && cell != TTT_NO_CELL) {
        press_cell(ui, grid, cell, input->is_touch);
        return;
    }
    if (input->kind == TTT_INPUT_POINTER_MOVE && !input->is_touch && cell != TTT_NO_CELL) {
        ui->play.shows_cursor = false;
    }
    if (gui->input != NULL) {
        take_shortcuts(ui);
    }
    take_typing(ui);
    take_escape(ui);
    if (control.is_focused) {
        take_arrows(ui);
        take_confirmation(ui);
    }
}
