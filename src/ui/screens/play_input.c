/* The play screen's keys and clicks. */
#include "screens/play_input.h"

#include "app.h"
#include "board/board_view.h"
#include "exchange.h"
#include "screens/play_actions.h"

/** Says what has the focus, with the value of the cursor's cell if that is shown. */
static TttText describe_focus(const TttUi *ui, const TttBoard *board) {
    const BoardInput *input = &ui->play.input;
    const TttMoveValues *values = ui->situation.advice.values;
    const TttText cell = board_input_describe(input, board, ttt_session_names(ui->session));
    if (values == NULL || !input->shows_cursor || !ttt_board_can_play(board, input->cursor)) {
        return cell;
    }
    return ttt_text("%s. %s", cell.text,
                    board_view_describe_value(board, values, input->cursor).text);
}

/** Takes the screen's shortcuts. */
static void take_shortcuts(TttUi *ui) {
    static const struct {
        char letter;
        void (*act)(TttUi *ui);
    } shortcuts[] = {{'z', play_undo},          {'y', play_redo},     {'h', play_hint},
                     {'e', play_toggle_values}, {'r', play_review},   {'p', play_toggle_pause},
                     {'i', play_hint},          {'c', exchange_copy}, {'v', exchange_paste}};
    if (ui->gui.input != NULL && ui->gui.input->has_shift && gui_take_shortcut(&ui->gui, 'z')) {
        play_redo(ui);
    }
    for (int index = 0; index < TTT_COUNT(shortcuts); index++) {
        if (gui_take_shortcut(&ui->gui, shortcuts[index].letter)) {
            shortcuts[index].act(ui);
        }
    }
}

void play_input_take(TttUi *ui, const BoardView *view) {
    Gui *gui = &ui->gui;
    PlayScreen *play = &ui->play;
    const bool is_key = gui->input != NULL && gui->input->kind == TTT_INPUT_KEY;
    shown_win_take_keys(gui, &play->win);
    const BoardEvent event =
        board_input_take(gui, &play->input, view, describe_focus(ui, view->board).text);
    const bool is_asking = ui->situation.question != NULL;
    if (event == BOARD_AIMED) {
        play->refusal.text[0] = '\0';
    } else if (event == BOARD_ENTERED || (event == BOARD_PICKED && is_asking && is_key)) {
        play_submit(ui);
    } else if (event == BOARD_PICKED && play->win.step > 0) {
        // What was clicked is not the game's position, so the click only brings that back.
        play->win.step = 0;
    } else if (event == BOARD_PICKED && !is_asking) {
        play_command(ui, TTT_DO_PLAY, board_view_target(view->board, play->input.cursor));
    }
    take_shortcuts(ui);
    if (gui_take_key(gui, TTT_KEY_ESCAPE)) {
        app_ask(ui, SCREEN_MENU);
    }
}
