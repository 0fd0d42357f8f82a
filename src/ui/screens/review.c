/* The analysis board: its life, its board and its keys. review_panel.c has what stands around it.
 */
#include "screens/review.h"

#include "app.h"
#include "board/board_view.h"
#include "exchange.h"
#include "screens/review_actions.h"
#include "screens/review_forms.h"
#include "screens/review_panel.h"
#include "screens/review_words.h"
#include "ttt/core/cell.h"

void review_open(TttUi *ui) {
    ReviewScreen *screen = &ui->review;
    const bool is_game = ui->situation.has_game && !app_has_exercise(ui);
    TttStudy *study = is_game ? ttt_session_open_study(ui->session) : NULL;
    if (study == NULL) {
        app_warn(ui, _("There is no game to review yet."));
        return;
    }
    // After a retry or a defence the screen opens where it was left.
    const bool is_return = ui->exercise_origin == SCREEN_REVIEW;
    const int end = ttt_study_node(study);
    ui->exercise_origin = SCREEN_PLAY;
    *screen = (ReviewScreen){.study = study,
                             .node = is_return ? screen->node : end,
                             .version = ui->situation.version,
                             .awaits_turning_point = !is_return,
                             .wants_engine = is_return && screen->wants_engine,
                             .input = board_input_for(ttt_study_board(study)),
                             .rung = (int)ui->setup.lineup.levels[1]};
    if (screen->node != end) {
        ttt_study_go_to(study, screen->node);
    }
    if (ttt_session_game(ui->session)->board.move_count > 0) {
        app_do(ui, (TttCommand){.kind = TTT_DO_REVIEW}, NULL);
    }
    app_visit(ui, SCREEN_PLAY);
    app_visit(ui, SCREEN_REVIEW);
    gui_focus(&ui->gui, BOARD_CONTROL);
}

void review_advance(TttUi *ui) {
    ReviewScreen *screen = &ui->review;
    const TttAdvice *advice = &ui->situation.advice;
    const TttReview *review = advice->review;
    screen->awaits_turning_point &= screen->version == ui->situation.version;
    if (screen->awaits_turning_point && review != NULL && review->done == review->game.move_count) {
        if (review->turning_point >= 0) {
            review_go_to_ply(ui, review->turning_point + 1);
        }
        review_follow(ui);
        screen->awaits_turning_point = false;
    }
    if (screen->awaits_win && advice->win != NULL) {
        screen->win = shown_win_of(&screen->win.start, advice->win);
        screen->awaits_win = false;
    } else if (screen->awaits_win && advice->win_progress == TTT_NOT_ASKED) {
        // A move in the game has withdrawn the question.
        ttt_session_ask_win(ui->session, &screen->win.start);
    }
}

void review_watch(TttUi *ui) {
    ReviewScreen *screen = &ui->review;
    if (screen->study != NULL && !app_is_open(ui, SCREEN_REVIEW)) {
        ttt_session_close_study(ui->session);
        screen->study = NULL;
    } else if (screen->study != NULL) {
        ttt_study_want_analysis(screen->study, screen->wants_engine && ui->viewport.is_visible &&
                                                   app_screen(ui) == SCREEN_REVIEW);
    }
}

TttText review_status(const TttUi *ui) {
    // TRANSLATORS: the window's title; %s says which move is shown, of the game or of a side line.
    return ttt_text(review_ply(ui) >= 0 ? _("Review: %s") : _("Analysis: %s"),
                    review_heading(ui).text);
}

/** Takes the keys that walk the tree. The arrows do so unless they are moving the cursor. */
static void take_walking(TttUi *ui) {
    static const struct {
        TttKey key;
        TttWalk walk;
    } walks[] = {{TTT_KEY_LEFT, TTT_WALK_BACK},        {TTT_KEY_RIGHT, TTT_WALK_FORWARD},
                 {TTT_KEY_UP, TTT_WALK_PREVIOUS_LINE}, {TTT_KEY_DOWN, TTT_WALK_NEXT_LINE},
                 {TTT_KEY_HOME, TTT_WALK_START},       {TTT_KEY_END, TTT_WALK_END}};
    Gui *gui = &ui->gui;
    for (int index = 0; index < TTT_COUNT(walks) && !ui->review.input.shows_cursor; index++) {
        if (gui_take_key(gui, walks[index].key)) {
            ttt_study_walk(ui->review.study, walks[index].walk);
        }
    }
    if (gui_take_shortcut(gui, 'z')) {
        ttt_study_walk(ui->review.study, TTT_WALK_BACK);
    } else if (gui_take_shortcut(gui, 'y')) {
        ttt_study_walk(ui->review.study, TTT_WALK_FORWARD);
    } else if (gui_take_key(gui, TTT_KEY_PAGE_UP)) {
        review_go_to_mistake(ui, -1);
    } else if (gui_take_key(gui, TTT_KEY_PAGE_DOWN)) {
        review_go_to_mistake(ui, 1);
    }
}

/** Takes the screen's other keys. */
static void take_shortcuts(TttUi *ui) {
    Gui *gui = &ui->gui;
    BoardInput *input = &ui->review.input;
    const bool is_idle = editor_is_empty(&input->entry) && !input->shows_cursor;
    if (gui_take_shortcut(gui, 'e')) {
        review_toggle_engine(ui);
    } else if (gui_take_shortcut(gui, 'c')) {
        exchange_copy(ui);
    } else if (gui_take_shortcut(gui, 'v')) {
        exchange_paste(ui);
    } else if (editor_is_empty(&input->entry) && gui_take_key(gui, TTT_KEY_DELETE)) {
        review_delete(ui);
    } else if (is_idle && gui_has_focus(gui, BOARD_CONTROL) && gui_take_key(gui, TTT_KEY_SPACE)) {
        input->shows_cursor = true;
    }
}

/** Acts on a cell that was clicked, or chosen with the cursor. */
static void pick(TttUi *ui, int cell) {
    ReviewScreen *screen = &ui->review;
    if (screen->form == FORM_SET_UP) {
        review_forms_paint(ui, cell);
    } else if (screen->win.step > 0) {
        screen->win.step = 0;
    } else {
        review_play(ui, board_view_target(ttt_study_board(screen->study), cell));
    }
}

/** Acts on the typed entry, and clears it. With nothing typed, Enter shows the cursor. */
static void submit(TttUi *ui) {
    ReviewScreen *screen = &ui->review;
    const TttBoard *board = ttt_study_board(screen->study);
    const TttText entry = screen->input.entry.value;
    int cell = TTT_NO_CELL;
    ttt_cell_parse(board, entry.text, &cell);
    editor_set(&screen->input.entry, "");
    if (entry.text[0] == '\0') {
        screen->input.shows_cursor = true;
    } else if (cell == TTT_NO_CELL) {
        app_warn(ui, ttt_cell_explain(board, entry.text).text);
    } else {
        (screen->form == FORM_SET_UP ? review_forms_paint : review_play)(ui, cell);
    }
}

/** Takes the input if it is for the board, or is one of the screen's keys. */
static void take_input(TttUi *ui, const BoardView *view) {
    Gui *gui = &ui->gui;
    ReviewScreen *screen = &ui->review;
    shown_win_take_keys(gui, &screen->win);
    if (screen->form == FORM_NONE && !review_words_have_focus(ui)) {
        take_walking(ui);
        take_shortcuts(ui);
    } else if (screen->form != FORM_NONE && gui_take_key(gui, TTT_KEY_ESCAPE)) {
        review_forms_cancel(ui);
    }
    if (screen->form == FORM_COMMENT || screen->form == FORM_LEVEL || ui->request_count > 0) {
        return;
    }
    const TttText spoken =
        screen->input.shows_cursor || !editor_is_empty(&screen->input.entry) ||
                screen->form != FORM_NONE
            ? board_input_describe(&screen->input, view->board, ttt_session_names(ui->session))
            : ttt_text("%s", _("Board. Left and Right step through the moves. To try a move, "
                               "type a cell, or press Space for the cursor."));
    const BoardEvent event = board_input_take(gui, &screen->input, view, spoken.text);
    if (event == BOARD_PICKED) {
        pick(ui, screen->input.cursor);
    } else if (event == BOARD_ENTERED) {
        submit(ui);
    }
}

/** Draws the position, with the coach's lines and the move that would have been better. */
static void draw_position(TttUi *ui, BoardView view) {
    Gui *gui = &ui->gui;
    const TttReviewedMove *move = review_verdict(ui);
    const TttReason reason = review_words_reason(ui);
    view.reason = &reason;
    view.shows_move_numbers = true;
    board_view_draw(gui, &view);
    if (move != NULL && move->better != TTT_NO_CELL) {
        board_view_outline(gui, &view.grid, ttt_board_last_move(view.board), gui->theme->danger);
        board_view_suggest(gui, &view.grid, move->better);
    }
}

void review_show(TttUi *ui) {
    Gui *gui = &ui->gui;
    ReviewScreen *screen = &ui->review;
    const TttBoard *board = ttt_study_board(screen->study);
    const BoardLayout layout = review_panel_lay_out(ui);
    BoardView view = board_view_of(board, layout.grid);
    view.shows_preview = screen->form == FORM_NONE;
    board_input_aim(gui, &screen->input, &view);
    take_input(ui, &view);
    if (ui->request_count > 0) {
        return;
    }
    review_follow(ui);
    const TttJudgement *line = review_panel_show(ui, &layout, view.aim);
    if (!gui->is_drawing) {
        review_follow(ui);
    } else if (screen->win.step > 0) {
        shown_win_draw_moves(gui, layout.grid, &screen->win.start, screen->win.line.moves,
                             screen->win.step);
    } else if (line != NULL) {
        shown_win_draw_moves(gui, layout.grid, board, line->variation, line->variation_length);
    } else {
        draw_position(ui, view);
    }
}
