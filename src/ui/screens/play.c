#include "screens/play.h"

#include "app.h"
#include "board/board_view.h"
#include "board/scoreboard.h"
#include "board/values_view.h"
#include "screens/play_actions.h"
#include "screens/play_input.h"
#include "screens/play_panel.h"

enum {
    MARK_MS = 170,
    STRIKE_MS = 380,
    REPLY_PAUSE_MS = 260,
    WATCHED_PAUSE_MS = 550,
    LONG_AGO_MS = -STRIKE_MS,
};

void play_open(TttUi *ui) {
    const TttRules rules = ttt_session_game(ui->session)->board.rules;
    ui->play = (PlayScreen){.cursor = ttt_rules_cell_at(rules, rules.width / 2, rules.height / 2),
                            .shows_values = ui->play.shows_values,
                            .moved_at_ms = LONG_AGO_MS,
                            .turn_began_ms = ui->gui.now_ms};
    app_show(ui, SCREEN_PLAY);
    gui_focus(&ui->gui, PLAY_BOARD);
}

void play_advance(TttUi *ui) {
    if (!ttt_session_has_computers_move(ui->session)) {
        return;
    }
    const TttPlayer *players = ttt_session_game(ui->session)->players;
    const bool is_watched = players[TTT_X].is_computer && players[TTT_O].is_computer;
    const int64_t due_ms =
        ui->play.turn_began_ms + (is_watched ? WATCHED_PAUSE_MS : REPLY_PAUSE_MS);
    if (ui->gui.now_ms < due_ms) {
        gui_update_at(&ui->gui, due_ms);
    } else if (ttt_session_play_computers_move(ui->session)) {
        play_celebrate(ui);
    }
}

/** Says what a puzzle asks for; empty in any other game. */
static TttText puzzle_heading(const TttUi *ui) {
    const TttExercise *exercise = ttt_session_exercise(ui->session);
    if (ttt_session_mode(ui->session) != TTT_MODE_PUZZLE) {
        return (TttText){0};
    }
    return ttt_text(ngettext("Win in %d", "Win in %d", exercise->win_in), exercise->win_in);
}

/** Tells whether the board is only waiting for a puzzle. */
static bool lacks_puzzle(const TttUi *ui) {
    const TttExercise *exercise = ttt_session_exercise(ui->session);
    return exercise != NULL && (exercise->state == TTT_EXERCISE_PREPARING ||
                                exercise->state == TTT_EXERCISE_UNAVAILABLE);
}

TttText play_status(const TttUi *ui) {
    if (lacks_puzzle(ui)) {
        return ttt_session_exercise(ui->session)->comment;
    }
    const TttText last = ttt_session_last_move(ui->session);
    const TttText standing = ttt_session_standing(ui->session);
    return last.text[0] != '\0' ? ttt_text("%s. %s", last.text, standing.text) : standing;
}

/** Draws what the pointer, the cursor or the entry is aiming at. */
static void draw_aim(TttUi *ui, const Grid *grid, const TttBoard *board, int cell) {
    Gui *gui = &ui->gui;
    const bool is_keyed = ui->play.shows_cursor || !editor_is_empty(&ui->play.entry);
    if (ttt_board_can_play(board, cell) && !ttt_session_is_computers_turn(ui->session) &&
        !lacks_puzzle(ui)) {
        board_view_preview(gui, grid, cell, board->turn);
        gui->frame.pointer = is_keyed ? gui->frame.pointer : TTT_POINTER_HAND;
    }
    if (cell != TTT_NO_CELL && is_keyed && gui_has_focus(gui, PLAY_BOARD)) {
        board_view_outline(gui, grid, cell, gui->theme->text);
    }
}

/** Draws the board with all that lies on it. */
static void draw_board(TttUi *ui, const Grid *grid) {
    Gui *gui = &ui->gui;
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const TttHint *hint = ttt_session_hint(ui->session);
    const TttMoveValues *values = ttt_session_values(ui->session);
    const int active = play_input_active_cell(ui, grid);
    board_view_cells(gui, grid, board);
    board_view_coordinates(gui, grid, active);
    if (hint != NULL) {
        board_view_reason(gui, grid, &hint->reason);
        board_view_outline(gui, grid, hint->cell, gui->theme->good);
    }
    if (hint != NULL && values == NULL && hint->cell != active) {
        board_view_preview(gui, grid, hint->cell, board->turn);
    }
    board_view_free_numbers(gui, grid, board);
    draw_aim(ui, grid, board, active);
    if (values != NULL) {
        values_view_draw(gui, grid, board, values);
    }
    board_view_marks(gui, grid, board, gui_animate(gui, ui->play.moved_at_ms, MARK_MS));
    if (ttt_board_winner(board) != TTT_EMPTY) {
        board_view_strike(gui, grid, board, gui_animate(gui, ui->play.moved_at_ms, STRIKE_MS));
    }
}

void play_show(TttUi *ui) {
    Gui *gui = &ui->gui;
    Arena arena = arena_lay_out(gui, ttt_session_game(ui->session)->board.rules);
    play_input_take(ui, &arena.grid);
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    if (gui->is_drawing) {
        const TttText task = puzzle_heading(ui);
        const bool shows_task = task.text[0] != '\0' && board->status == TTT_PLAYING;
        arena_draw_heading(gui, &arena,
                           shows_task ? task.text : ttt_session_standing(ui->session).text);
        draw_board(ui, &arena.grid);
        scoreboard_draw(gui, &arena, ui->session);
    }
    play_panel_note(ui, &arena);
    move_list_show(gui, arena.info, &ui->play.moves, board, board->move_count, NULL);
    play_panel_bar(ui, arena.bar);
    play_panel_buttons(ui, &arena);
}
