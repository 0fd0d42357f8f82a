/* The play screen: the board and all that lies on it. play_panel.c has what stands around it. */
#include "screens/play.h"

#include "app.h"
#include "board/board_view.h"
#include "board/confetti.h"
#include "board/values_view.h"
#include "screens/play_actions.h"
#include "screens/play_input.h"
#include "screens/play_panel.h"

enum {
    MARK_MS = 200,
    ENDING_MS = 450,
    CELEBRATION_MS = 1200,
    REPLY_PAUSE_MS = 260,
    WATCHED_PAUSE_MS = 550,
    LONG_AGO_MS = -CELEBRATION_MS,
};

/** Tells whether a game's rules are new to the player, and notes that they no longer are. */
static bool introduce_game(TttUi *ui, TttGameKind game) {
    const int bit = 1 << game;
    if (game == TTT_GAME_CLASSIC || (ui->preferences.known_games & bit) != 0) {
        return false;
    }
    ui->preferences.known_games |= bit;
    app_remember(ui);
    return true;
}

void play_open(TttUi *ui) {
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const bool is_game = ttt_session_mode(ui->session) == TTT_MODE_GAME;
    ui->play = (PlayScreen){.input = board_input_for(board),
                            .shows_values = ui->play.shows_values,
                            .shows_rules = is_game && introduce_game(ui, board->rules.game),
                            .seen_moves = board->move_count,
                            .seen_status = ttt_session_status(ui->session),
                            .moved_at_ms = LONG_AGO_MS,
                            .ended_at_ms = LONG_AGO_MS,
                            .turn_began_ms = ui->gui.now_ms};
    app_show(ui, SCREEN_PLAY);
    gui_focus(&ui->gui, BOARD_CONTROL);
}

void play_advance(TttUi *ui) {
    const int64_t due_ms =
        ui->play.turn_began_ms + (play_is_watched(ui) ? WATCHED_PAUSE_MS : REPLY_PAUSE_MS);
    if (ttt_session_has_computers_move(ui->session) && ui->gui.now_ms < due_ms) {
        gui_update_at(&ui->gui, due_ms);
    } else if (ttt_session_play_computers_move(ui->session)) {
        ui->play.turn_began_ms = ui->gui.now_ms;
    }
    play_follow(ui);
    const TttHint *hint = ttt_session_hint(ui->session);
    ui->play.shown_terms = hint != NULL ? hint->reason.terms : ui->play.shown_terms;
}

TttText play_status(const TttUi *ui) {
    const TttExercise *exercise = ttt_session_exercise(ui->session);
    if (exercise != NULL && (exercise->state == TTT_EXERCISE_PREPARING ||
                             exercise->state == TTT_EXERCISE_UNAVAILABLE)) {
        return exercise->comment;
    }
    const TttText last = ttt_session_last_move(ui->session);
    const TttText result = play_result(ui);
    return last.text[0] != '\0' ? ttt_text("%s. %s", last.text, result.text) : result;
}

/** Draws the board, with the hint and the values on it. */
static void draw_board(TttUi *ui, BoardView *view) {
    Gui *gui = &ui->gui;
    const TttHint *hint = ttt_session_hint(ui->session);
    const TttMoveValues *values = ttt_session_values(ui->session);
    view->reason = hint != NULL ? &hint->reason : NULL;
    view->placing = gui_animate(gui, ui->play.moved_at_ms, MARK_MS);
    view->ending = gui_animate(gui, ui->play.ended_at_ms, ENDING_MS);
    view->is_defeat = play_is_defeat(ui);
    if (values != NULL && grid_is_roomy(&view->grid) && view->cursor == TTT_NO_CELL) {
        // A faint mark would run through the value's words.
        view->cursor = ttt_board_can_play(view->board, view->aim) ? view->aim : TTT_NO_CELL;
    }
    view->shows_preview = view->shows_preview && (values == NULL || !grid_is_roomy(&view->grid));
    board_view_draw(gui, view);
    if (gui->focus.is_shown) {
        board_view_cell_numbers(gui, view);
    }
    if (values != NULL) {
        values_view_draw(gui, view, values, ttt_session_traps(ui->session));
    }
    if (hint != NULL && values != NULL) {
        board_view_outline(gui, &view->grid, hint->cell, gui->theme->good);
    } else if (hint != NULL) {
        board_view_suggest(gui, &view->grid, hint->cell);
    }
}

/** Returns the view of the board, with what the person is aiming at. */
static BoardView aimed_view(TttUi *ui, Grid grid) {
    BoardView view = board_view_of(&ttt_session_game(ui->session)->board, grid);
    TttText why = {0};
    view.shows_preview = ui->play.win.step == 0 && ttt_session_awaits_move(ui->session, &why);
    board_input_aim(&ui->gui, &ui->play.input, &view);
    if (ui->play.refusal.text[0] != '\0' && ui->play.refused_cell != TTT_NO_CELL &&
        !ttt_board_can_play(view.board, view.aim)) {
        view.aim = ui->play.refused_cell;
    }
    return view;
}

void play_show(TttUi *ui) {
    Gui *gui = &ui->gui;
    const BoardLayout layout = play_panel_lay_out(ui);
    BoardView view = aimed_view(ui, layout.grid);
    play_input_take(ui, &view);
    if (ui->request_count > 0) {
        return;
    }
    if (gui->is_drawing && ui->play.win.step > 0) {
        const ShownWin *win = &ui->play.win;
        shown_win_draw_moves(gui, layout.grid, &win->start, win->line.moves, win->step);
    } else if (gui->is_drawing) {
        draw_board(ui, &view);
    }
    const TttMark winner = play_winner(ui);
    if (gui->is_drawing && winner != TTT_EMPTY && !play_is_defeat(ui)) {
        confetti_draw(gui, &view, winner, gui_animate(gui, ui->play.ended_at_ms, CELEBRATION_MS));
    }
    play_panel_show(ui, &layout, view.aim);
}
