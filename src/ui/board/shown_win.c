/* "Show me": a proven win as numbered moves on the board. */
#include "board/shown_win.h"

#include "app.h"
#include "board/board_view.h"

enum { BACK_BUTTON, FORWARD_BUTTON, DEFENCE_BUTTON };

ShownWin shown_win_of(const TttBoard *start, const TttProvenLine *line) {
    return (ShownWin){.start = *start, .line = *line, .step = line->length};
}

/** Returns a board after some more moves. */
static TttBoard played_on(const TttBoard *start, const int16_t *moves, int count) {
    TttBoard board = *start;
    for (int index = 0; index < count; index++) {
        ttt_board_replay(&board, moves[index]);
    }
    return board;
}

void shown_win_draw_moves(Gui *gui, Grid grid, const TttBoard *start, const int16_t *moves,
                          int count) {
    const TttBoard board = played_on(start, moves, count);
    const TttLine line = ttt_board_winning_line(&board);
    const TttReason won = {.line_count = 1, .lines = {{line, ttt_board_winner(&board)}}};
    BoardView view = board_view_of(&board, grid);
    view.variation_length = board.move_count - start->move_count;
    view.ending = 0;
    view.reason = line.length > 0 ? &won : NULL;
    board_view_draw(gui, &view);
}

/** Steps some moves on, or back, but always leaves the first on the board. */
static void step_by(ShownWin *win, int moves) {
    win->step = ttt_clamp(win->step + moves, 1, win->line.length);
}

void shown_win_take_keys(Gui *gui, ShownWin *win) {
    if (win->step > 0) {
        step_by(win, gui_take_step(gui, TTT_KEY_LEFT, TTT_KEY_RIGHT));
        win->step = gui_take_key(gui, TTT_KEY_ESCAPE) ? 0 : win->step;
    }
}

/** Lets the person hold the losing side from the position that is shown, and try a defence. */
static void try_defence(TttUi *ui, const ShownWin *win) {
    // With the whole win on the board there is nothing left to defend, so it starts over.
    const int step = win->step < win->line.length ? win->step : 1;
    const bool is_defenders_turn = (step % 2 == 1) == (win->line.verdict.value == TTT_WIN);
    const TttBoard board =
        played_on(&win->start, win->line.moves, is_defenders_turn ? step : step - 1);
    ttt_session_try_defence(ui->session, &board, board.turn);
    app_ask_board(ui, app_screen(ui));
}

/** Acts on one of the card's buttons. */
static void press(TttUi *ui, int button) {
    ShownWin *win = app_screen(ui) == SCREEN_STUDY ? &ui->study_screen.win : &ui->play.win;
    if (button == BACK_BUTTON || button == FORWARD_BUTTON) {
        step_by(win, button == BACK_BUTTON ? -1 : 1);
    } else if (button == DEFENCE_BUTTON && !app_has_exercise(ui)) {
        try_defence(ui, win);
    } else {
        win->step = 0;
    }
}

Card shown_win_card(const TttUi *ui, const ShownWin *win) {
    const TttBoard before = played_on(&win->start, win->line.moves, win->step - 1);
    const TttCellName cell = ttt_cell_name(before.rules, win->line.moves[win->step - 1]);
    Card card = card_of(_("How the win goes"), ui->gui.theme->good, "");
    // TRANSLATORS: "Move 3 of 7: Ada plays J8."
    card.text = ttt_text(_("Move %d of %d: %s plays %s."), win->step, win->line.length,
                         ttt_session_names(ui->session).of[before.turn], cell.text);
    card.choose = press;
    card_add(&card, (Button){.label = "←", .spoken = _("Previous move"), .is_gone = win->step == 1},
             NULL);
    card_add(
        &card,
        (Button){.label = "→", .spoken = _("Next move"), .is_gone = win->step == win->line.length},
        NULL);
    // An exercise, such as a puzzle, is not left for a defence.
    if (!app_has_exercise(ui)) {
        card_add(&card, (Button){.label = _("Try a defence")}, NULL);
    }
    // TRANSLATORS: a button; the verb.
    card_add(&card, (Button){.label = _("Close")}, NULL);
    return card;
}
