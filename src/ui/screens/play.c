/* The play screen: its board, the input that goes to it, and what is heard and seen of a move. */
#include "screens/play.h"

#include <math.h>
#include <string.h>

#include "board/board_view.h"
#include "board/celebration.h"
#include "board/robot.h"
#include "import_export.h"
#include "kit/draw.h"
#include "screens/play_actions.h"
#include "screens/play_cards.h"
#include "screens/play_clock.h"
#include "screens/play_lesson.h"
#include "screens/play_panel.h"
#include "ttt/coach/nudge.h"
#include "ttt/core/cell.h"

enum { MARK_MS = 200, ENDING_MS = 450, CUP_DELAY_MS = 800, CUP_MS = 350 };
enum { LONG_AGO_MS = -CUP_DELAY_MS - CELEBRATION_SHOWER_MS };

static const float LARGEST_PLAQUE = 440;
static const float PLAQUE_SHARE = 0.8F;
static const float PLAQUE_TYPE_SHARE = 0.09F;

/** Presses the button that stands out, if one does. Returns whether one does. */
static bool press_highlighted(TttUi *ui) {
    if (play_lesson_is_on(ui)) {
        return play_lesson_press(ui);
    }
    const Card question = play_cards_question(ui);
    const Card advice = play_cards_advice(ui, TTT_NO_CELL);
    return card_press_primary(ui, &question) || card_press_primary(ui, &advice);
}

/** Acts on the typed entry, and clears it. */
static void submit(TttUi *ui) {
    const TttText entry = ui->play.input.entry.value;
    const bool is_blank = entry.text[0] == '\0';
    editor_set(&ui->play.input.entry, "");
    if (is_blank ? press_highlighted(ui) : play_negotiate(ui, entry.text)) {
        return;
    }
    if (ui->situation.question != NULL) {
        play_answer(ui, entry.text);
    } else if (is_blank && ui->situation.phase == TTT_PHASE_PAUSED) {
        play_step(ui);
    } else {
        TttText why = {0};
        int cell = TTT_NO_CELL;
        ttt_cell_parse(&ttt_session_game(ui->session)->board, entry.text, &cell);
        ttt_session_enter(ui->session, entry.text, &why);
        play_refuse(ui, why.text, cell);
    }
}

/** Tells whether a triumph's plaque is over the board, or about to be. */
static bool has_cup(const TttUi *ui) {
    return ui->situation.is_triumph && !app_has_exercise(ui) && !ui->play.hides_cup;
}

/** Takes the screen's shortcuts. */
static void take_shortcuts(TttUi *ui) {
    static const struct {
        char letter;
        void (*act)(TttUi *ui);
    } shortcuts[] = {{'z', play_undo},          {'y', play_redo},        {'h', play_ask_hint},
                     {'e', play_toggle_values}, {'r', play_review},      {'i', play_ask_hint},
                     {'c', export_clipboard},   {'v', import_clipboard}, {'k', play_clock_tell}};
    if (ui->gui.input != NULL && ui->gui.input->has_shift && gui_take_shortcut(&ui->gui, 'z')) {
        play_redo(ui);
    }
    for (int index = 0; index < TTT_COUNT(shortcuts); index++) {
        if (gui_take_shortcut(&ui->gui, shortcuts[index].letter)) {
            shortcuts[index].act(ui);
        }
    }
}

/** Takes the input if it is for the board, its typed entry, or one of the screen's shortcuts. */
static void take_input(TttUi *ui, const BoardView *view) {
    Gui *gui = &ui->gui;
    PlayScreen *play = &ui->play;
    const bool is_press = gui->input != NULL && gui->input->kind == TTT_INPUT_POINTER_DOWN;
    const bool is_key = gui->input != NULL && gui->input->kind == TTT_INPUT_KEY;
    shown_win_take_keys(gui, &play->win);
    const BoardEvent event =
        board_input_take(gui, &play->input, view, board_input_describe(&play->input, view).text);
    const bool is_asking = ui->situation.question != NULL;
    if (is_press && event != BOARD_NOTHING && is_asking) {
        play->hides_cup = true;
        play->input.shows_cursor = false;
    } else if (event == BOARD_AIMED) {
        play->refusal.text[0] = '\0';
    } else if (event == BOARD_ENTERED ||
               (event == BOARD_PICKED && is_key && ui->situation.phase != TTT_PHASE_MOVE &&
                ui->situation.phase != TTT_PHASE_THINKING)) {
        submit(ui);
    } else if (event == BOARD_PICKED && play->win.step > 0) {
        // What was clicked is not the game's position, so the click only brings that back.
        play->win.step = 0;
    } else if (event == BOARD_PICKED && !is_asking) {
        play_command(ui, TTT_DO_PLAY, board_view_target(view->board, play->input.cursor));
    }
    take_shortcuts(ui);
    if (has_cup(ui) && gui_take_key(gui, TTT_KEY_ESCAPE)) {
        play->hides_cup = true;
    } else if (gui_take_key(gui, TTT_KEY_ESCAPE)) {
        (play_lesson_is_on(ui) ? play_leave : app_ask_menu)(ui);
    }
}

/** Shows the board as the session now has it; or the invitation, while a room has no game yet. */
static void enter(TttUi *ui) {
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const bool is_early = app_plays_in_room(ui) && ui->situation.room.stage != TTT_ROOM_PLAYING &&
                          board->move_count == 0;
    ui->play = (PlayScreen){.input = board_input_for(board),
                            .seen_version = ui->situation.version,
                            .seen_moves = board->move_count,
                            .moved_at_ms = LONG_AGO_MS,
                            .ended_at_ms = LONG_AGO_MS};
    app_show(ui, is_early ? SCREEN_INVITE : SCREEN_PLAY);
    gui_focus(&ui->gui, BOARD_CONTROL);
}

/** Returns the sound of what has just been done on the board. */
static TttSound sound_of(const TttSituation *situation) {
    const TttStatus status = situation->ending.status;
    if (situation->is_triumph) {
        return TTT_SOUND_TRIUMPH;
    }
    if (status == TTT_PLAYING || status == TTT_TIE) {
        return status == TTT_TIE ? TTT_SOUND_TIE : TTT_SOUND_MOVE;
    }
    return situation->is_defeat ? TTT_SOUND_LOSS : TTT_SOUND_WIN;
}

void play_follow(TttUi *ui) {
    PlayScreen *play = &ui->play;
    const TttHint *hint = play_revealed_hint(ui);
    const TttExercise *exercise = &ui->situation.exercise;
    play->shown_terms = hint != NULL ? hint->reason.terms : play->shown_terms;
    if (exercise->state == TTT_EXERCISE_SOLVED && play_lesson_is_on(ui) &&
        exercise->position == 0) {
        ui->lessons.is_answered[exercise->move_index] = true;
    }
    if (play->seen_version == ui->situation.version) {
        return;
    }
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const bool has_moved = board->move_count > play->seen_moves;
    const bool is_over = ui->situation.ending.status != TTT_PLAYING;
    play->moved_at_ms = has_moved ? ui->gui.now_ms : play->moved_at_ms;
    play->ended_at_ms = is_over ? ui->gui.now_ms : play->ended_at_ms;
    if (has_moved || is_over) {
        app_sound(ui, sound_of(&ui->situation));
    }
    if (is_over) {
        memset(play->is_warned, 0, sizeof play->is_warned);
    }
    play->seen_version = ui->situation.version;
    play->seen_moves = board->move_count;
    play->refusal.text[0] = '\0';
    play->win.step = 0;
    play->hides_cup = false;
    ui->lessons.shows_terms = ui->lessons.shows_terms && !play_lesson_is_on(ui);
    ui->known_terms |= play->shown_terms;
    play->input.cursor = board_view_follow(board, play->input.cursor);
    play->input.shows_cursor = play->input.shows_cursor && !is_over;
}

/** Says where the game stands: "Ada played B2. Bo (O) to move". */
static TttText status(const TttUi *ui) {
    const TttExercise *exercise = &ui->situation.exercise;
    if (exercise->state == TTT_EXERCISE_PREPARING || exercise->state == TTT_EXERCISE_UNAVAILABLE) {
        return exercise->comment;
    }
    if (play_lesson_is_on(ui)) {
        return play_lesson_status(ui);
    }
    const char *last = ui->situation.last_move.text;
    return ttt_text("%s%s%s", last, *last != '\0' ? ". " : "", play_panel_headline(ui));
}

/** Draws the board, with the hint and the values on it. */
static void draw_board(TttUi *ui, BoardView *view) {
    Gui *gui = &ui->gui;
    const TttHint *hint = play_revealed_hint(ui);
    const TttMoveValues *values = view->values;
    view->reason = hint != NULL ? &hint->reason : ui->situation.exercise.reason;
    view->is_coached = hint != NULL || play_lesson_is_on(ui);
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
    if (play_lesson_is_on(ui)) {
        play_lesson_draw_marks(ui, view);
    }
    if (hint != NULL && hint->cell == TTT_NO_CELL) {
        return;
    }
    if (hint != NULL && values != NULL) {
        board_view_outline(gui, &view->grid, hint->cell, gui->theme->good);
    } else if (hint != NULL) {
        board_view_suggest(gui, &view->grid, hint->cell);
    } else if (ui->situation.advice.hint != NULL) {
        const TttCellRange area = ttt_nudge_area(view->board, ui->situation.advice.hint->cell);
        board_view_point_out(gui, &view->grid, area.first, area.last);
    }
}

/** Returns the view of the board, with what the person is aiming at. */
static BoardView aimed_view(TttUi *ui, Grid grid) {
    BoardView view = board_view_of(&ttt_session_game(ui->session)->board, grid);
    view.names = ttt_session_names(ui->session);
    view.values = ui->situation.advice.values;
    view.shows_preview = ui->play.win.step == 0 && app_allows(ui, TTT_DO_PLAY);
    board_input_aim(&ui->gui, &ui->play.input, &view);
    if (ui->play.refusal.text[0] != '\0' && ui->play.refused_cell != TTT_NO_CELL &&
        !ttt_board_can_play(view.board, view.aim)) {
        view.aim = ui->play.refused_cell;
    }
    // The mark is there at once, and faint until the server has taken it.
    if (ui->situation.room.is_sending && ui->situation.room.sent_cell != TTT_NO_CELL &&
        !app_has_exercise(ui)) {
        view.aim = ui->situation.room.sent_cell;
        view.shows_preview = true;
        view.is_touched = false;
    }
    return view;
}

/** Draws what a triumph was: a match's cup and score, or the robot that could not win. */
static void draw_plaque(TttUi *ui, TttRect plaque) {
    Gui *gui = &ui->gui;
    const TttSeries series = ui->situation.series;
    const TttMark winner = ttt_series_winner(series);
    const float size = fmaxf(plaque.width * PLAQUE_TYPE_SHARE, TYPE_CAPTION) / gui->text_scale;
    const Ink ink = ink_aligned(ink_bold(size, gui->theme->text), ALIGN_CENTRE);
    draw_box(gui, plaque, MARGIN, gui->theme->card);
    draw_frame(gui, plaque, MARGIN, STROKE, gui->theme->rule);
    TttRect room = rect_inset(plaque, plaque.width / 16, plaque.width / 12);
    const TttRect words = cut_bottom(&room, room.height * 2 / 5);
    if (winner != TTT_EMPTY) {
        celebration_cup(gui, room, winner);
        const TttText text = ttt_text("%s\n%d : %d", ui->situation.match_news.text,
                                      series.wins[winner], series.wins[ttt_mark_other(winner)]);
        label_draw(gui, words, text.text, ink);
    } else {
        celebration_cup(
            gui, rect_column(room, 0, 2, GAP),
            ttt_player_has_level(&ttt_session_game(ui->session)->players[TTT_X]) ? TTT_O : TTT_X);
        robot_draw(gui, rect_column(room, 1, 2, GAP), TTT_BEST, ROBOT_SURPRISED);
        label_draw(gui, words, _("You held the unbeatable robot to a tie!"), ink);
    }
}

/** Celebrates a win with confetti. A triumph then gets a shower, and a plaque over the board. */
static void celebrate(TttUi *ui, const BoardView *view) {
    Gui *gui = &ui->gui;
    const TttMark winner = play_panel_celebrated(ui);
    const int64_t cup_ms = ui->play.ended_at_ms + (gui->is_still ? 0 : CUP_DELAY_MS);
    if (has_cup(ui) && gui->now_ms < cup_ms) {
        gui_update_at(gui, cup_ms);
    } else if (has_cup(ui)) {
        const TttRect board = rect_square(view->grid.area);
        const float side = fminf(board.width * PLAQUE_SHARE, LARGEST_PLAQUE) *
                           (1 + gui_animate(gui, cup_ms, CUP_MS)) / 2;
        draw_plaque(ui, rect_around(rect_centre(board), side, side));
        celebration_shower(gui, gui_animate(gui, cup_ms, CELEBRATION_SHOWER_MS));
    }
    if (winner != TTT_EMPTY) {
        celebration_burst(gui, view, winner,
                          gui_animate(gui, ui->play.ended_at_ms, CELEBRATION_BURST_MS));
    }
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    const bool is_lesson = play_lesson_is_on(ui);
    const TttRules rules = ttt_session_game(ui->session)->board.rules;
    const BoardLayout layout =
        is_lesson ? play_lesson_layout(ui) : board_layout(gui, rules, PLAY_PANEL_NEEDS);
    BoardView view = aimed_view(ui, layout.grid);
    take_input(ui, &view);
    if (ui->request_count > 0) {
        return;
    }
    if (gui->is_drawing && ui->play.win.step > 0) {
        const ShownWin *win = &ui->play.win;
        shown_win_draw_moves(gui, layout.grid, &win->start, win->line.moves, win->step);
    } else if (gui->is_drawing) {
        draw_board(ui, &view);
        celebrate(ui, &view);
    }
    (is_lesson ? play_lesson_show : play_panel_show)(ui, &layout, view.aim);
    board_view_magnify(gui, view);
}

const ScreenView PLAY_VIEW = {
    .show = show, .enter = enter, .status = status, .shows_notices = true};
