/* The play screen: the board and all that lies on it. play_panel.c has what stands around it. */
#include "screens/play.h"

#include "app.h"
#include "board/board_view.h"
#include "screens/play_actions.h"
#include "screens/play_input.h"
#include "screens/play_panel.h"

enum {
    MARK_MS = 200,
    ENDING_MS = 450,
    CELEBRATION_MS = 1200,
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
    ui->play =
        (PlayScreen){.input = board_input_for(board),
                     .shows_rules = !app_has_exercise(ui) && introduce_game(ui, board->rules.game),
                     .seen_version = ui->situation.version,
                     .seen_moves = board->move_count,
                     .moved_at_ms = LONG_AGO_MS,
                     .ended_at_ms = LONG_AGO_MS};
    app_show(ui, SCREEN_PLAY);
    gui_focus(&ui->gui, BOARD_CONTROL);
}

/** Returns the sound of what has just been done on the board. */
static TttSound sound_of(const TttSituation *situation) {
    const TttStatus status = situation->ending.status;
    if (status == TTT_PLAYING || status == TTT_TIE) {
        return status == TTT_TIE ? TTT_SOUND_TIE : TTT_SOUND_MOVE;
    }
    return situation->is_defeat ? TTT_SOUND_LOSS : TTT_SOUND_WIN;
}

void play_follow(TttUi *ui) {
    PlayScreen *play = &ui->play;
    const TttHint *hint = ui->situation.advice.hint;
    play->shown_terms = hint != NULL ? hint->reason.terms : play->shown_terms;
    if (play->seen_version == ui->situation.version) {
        return;
    }
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const bool has_moved = board->move_count > play->seen_moves;
    const bool is_over = play_is_over(ui);
    play->moved_at_ms = has_moved ? ui->gui.now_ms : play->moved_at_ms;
    play->ended_at_ms = is_over ? ui->gui.now_ms : play->ended_at_ms;
    if (has_moved || is_over) {
        app_sound(ui, sound_of(&ui->situation));
    }
    play->seen_version = ui->situation.version;
    play->seen_moves = board->move_count;
    play->refusal.text[0] = '\0';
    play->win.step = 0;
    ui->known_terms |= play->shown_terms;
    play->input.cursor = board_view_follow(board, play->input.cursor);
    play->input.shows_cursor = play->input.shows_cursor && !is_over;
}

TttText play_status(const TttUi *ui) {
    const TttExercise *exercise = &ui->situation.exercise;
    if (exercise->state == TTT_EXERCISE_PREPARING || exercise->state == TTT_EXERCISE_UNAVAILABLE) {
        return exercise->comment;
    }
    const char *last = ui->situation.last_move.text;
    return ttt_text("%s%s%s", last, *last != '\0' ? ". " : "", play_headline(ui));
}

/** Draws the board, with the hint and the values on it. */
static void draw_board(TttUi *ui, BoardView *view) {
    Gui *gui = &ui->gui;
    const TttHint *hint = ui->situation.advice.hint;
    const TttMoveValues *values = ui->situation.advice.values;
    view->reason = hint != NULL ? &hint->reason : NULL;
    view->placing = gui_animate(gui, ui->play.moved_at_ms, MARK_MS);
    view->ending = gui_animate(gui, ui->play.ended_at_ms, ENDING_MS);
    view->is_defeat = ui->situation.is_defeat;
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
        board_view_draw_values(gui, view, values, ui->situation.advice.traps);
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
    view.shows_preview = ui->play.win.step == 0 && app_allows(ui, TTT_DO_PLAY);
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
    const TttMark winner = play_celebrated(ui);
    if (gui->is_drawing && winner != TTT_EMPTY) {
        board_view_celebrate(gui, &view, winner,
                             gui_animate(gui, ui->play.ended_at_ms, CELEBRATION_MS));
    }
    play_panel_show(ui, &layout, view.aim);
}
