/* The review screen: a game, move by move, with what the coach makes of it. */
#include "screens/review.h"

#include "app.h"
#include "board/board_view.h"
#include "board/graph.h"
#include "board/layout.h"
#include "board/note.h"
#include "kit/button.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "start.h"
#include "ttt/core/cell.h"

enum { STEP_BUTTONS = 4 };

static const float BAR_BUTTON_WIDTH = 120;

void review_open(TttUi *ui) {
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    if (ttt_session_mode(ui->session) != TTT_MODE_GAME || board->move_count == 0) {
        app_warn(ui, _("There is no game to review yet."));
        return;
    }
    // A review outlasts a retry, and then opens where it was left.
    if (ttt_session_review(ui->session) == NULL) {
        ui->review = (ReviewScreen){.step = board->move_count, .awaits_turning_point = true};
    }
    ttt_session_ask_review(ui->session);
    app_visit(ui, SCREEN_PLAY);
    app_visit(ui, SCREEN_REVIEW);
}

void review_advance(TttUi *ui) {
    ReviewScreen *screen = &ui->review;
    const TttReview *review = ttt_session_review(ui->session);
    if (review == NULL) {
        app_back(ui);
    } else if (screen->awaits_turning_point && review->done == review->game.move_count) {
        screen->step = review->turning_point >= 0 ? review->turning_point + 1 : screen->step;
        screen->awaits_turning_point = false;
    }
}

/** Returns the move that is shown, if it has been judged; else NULL. */
static const TttReviewedMove *judged_move(const TttReview *review, int step) {
    return step > 0 && review->is_judged[step - 1] ? &review->moves[step - 1] : NULL;
}

/** Says which move is shown: "3. Ada played B2". */
static TttText heading_of(const TttUi *ui) {
    const TttRecord *game = ttt_session_game(ui->session);
    const int step = ui->review.step;
    if (step == 0) {
        return ttt_text("%s", _("Before the first move"));
    }
    const int cell = game->board.moves[step - 1];
    const TttText move = ttt_text(_("%s played %s"),
                                  game->players[ttt_board_mover(&game->board, step - 1)].name.text,
                                  ttt_cell_name(game->board.rules, cell).text);
    return ttt_text("%d. %s", step, move.text);
}

TttText review_status(const TttUi *ui) {
    // TRANSLATORS: the window's title; %s says which move is shown.
    return ttt_text(_("Review: %s"), heading_of(ui).text);
}

/** Draws the board after the move that is shown, with the coach's reason lit up. */
static void draw_board(Gui *gui, const Grid *grid, const TttReview *review, int step,
                       const TttReason *reason) {
    const TttReviewedMove *move = judged_move(review, step);
    TttBoard board = review->game;
    ttt_board_rewind(&board, step);
    BoardView view = board_view_of(&board, *grid);
    view.reason = reason;
    view.shows_move_numbers = true;
    board_view_draw(gui, &view);
    if (move != NULL && move->better != TTT_NO_CELL) {
        board_view_outline(gui, grid, ttt_board_last_move(&board), gui->theme->danger);
        board_view_suggest(gui, grid, move->better);
    }
}

/** Draws the board and the coach's note on the move that is shown. */
static void draw_position(TttUi *ui, BoardLayout *layout, const TttReview *review) {
    Gui *gui = &ui->gui;
    const int step = ui->review.step;
    const TttReviewedMove *move = judged_move(review, step);
    TttReason reason = {0};
    if (move != NULL) {
        reason = ttt_review_explain(review, step - 1, ttt_session_names(ui->session));
        const char *title = step - 1 == review->turning_point ? _("The turning point")
                                                              : ttt_grade_label(move->grade);
        const TttColor calm = move->grade == TTT_MOVE_SOUND ? gui->theme->good : gui->theme->muted;
        const Note note = {.title = ttt_text("%s", title),
                           .text = reason.sentence,
                           .color = ttt_grade_is_mistake(move->grade) ? gui->theme->danger : calm};
        note_show(gui, cut_top(&layout->panel, note_height(gui, &note, layout->panel.width)),
                  &note);
        cut_top(&layout->panel, GAP);
    }
    if (gui->is_drawing) {
        draw_board(gui, &layout->grid, review, step, &reason);
    }
}

/** Lays out the bar: the review's progress while it runs, then its summary. */
static void show_bar(TttUi *ui, TttRect bar, const TttReview *review) {
    Gui *gui = &ui->gui;
    const int total = review->game.move_count;
    draw_surface(gui, bar, RADIUS + STROKE, gui->theme->card);
    if (review->done == total) {
        label_draw(gui, rect_inset(bar, PADDING, SMALL_GAP),
                   ttt_review_summary(review, ttt_session_names(ui->session)).text,
                   ink_plain(TYPE_CAPTION, gui->theme->text));
        return;
    }
    const bool is_running = ttt_session_review_progress(ui->session) == TTT_WORKING;
    TttRect room = rect_inset(bar, GAP, GAP);
    const TttRect button = cut_right(&room, BAR_BUTTON_WIDTH);
    room = rect_inset(room, GAP, 0);
    TttRect track = cut_bottom(&room, GAP - STROKE);
    draw_box(gui, track, SMALL_GAP, gui->theme->rule);
    track.width *= (float)review->done / (float)total;
    draw_box(gui, track, SMALL_GAP, gui->theme->accent);
    const char *format = ngettext("Reviewed %d of %d move", "Reviewed %d of %d moves", total);
    label_draw(gui, room, ttt_text(format, review->done, total).text,
               ink_plain(TYPE_CAPTION, gui->theme->text));
    if (button_show(gui, button,
                    (Button){.name = "stop", .label = is_running ? _("Cancel") : _("Resume")})) {
        (is_running ? ttt_session_cancel_review : ttt_session_ask_review)(ui->session);
    }
}

/** Returns the step of the next mistake in one direction, or the present one if there is none. */
static int next_mistake(const TttReview *review, int step, int way) {
    for (int next = step + way; next > 0 && next <= review->game.move_count; next += way) {
        const TttReviewedMove *move = judged_move(review, next);
        if (move != NULL && ttt_grade_is_mistake(move->grade)) {
            return next;
        }
    }
    return step;
}

/** Lays out the four buttons that step through the game, and takes the keys that do. */
static void show_steps(Gui *gui, TttRect row, const TttReview *review, int *step) {
    const int last = review->game.move_count;
    const struct {
        Button button;
        TttKey key;
        int step;
    } steps[STEP_BUTTONS] = {
        {{.name = "previous", .label = "‹", .spoken = _("Previous move")}, TTT_KEY_LEFT, *step - 1},
        {{.name = "next", .label = "›", .spoken = _("Next move")}, TTT_KEY_RIGHT, *step + 1},
        {{.name = "last", .label = "›|", .spoken = _("Last move")}, TTT_KEY_END, last},
        {{.name = "first", .label = "|‹", .spoken = _("Empty board")}, TTT_KEY_HOME, 0},
    };
    // "Previous" comes first in the Tab order, and so has the focus, though it stands second.
    for (int index = 0; index < STEP_BUTTONS; index++) {
        const TttRect rect =
            rect_column(row, (index + 1) % STEP_BUTTONS, STEP_BUTTONS, SMALL_GAP + STROKE);
        if (button_show(gui, rect, steps[index].button) || gui_take_key(gui, steps[index].key)) {
            *step = clamp_int(steps[index].step, 0, last);
        }
    }
    if (gui_take_key(gui, TTT_KEY_PAGE_UP)) {
        *step = next_mistake(review, *step, -1);
    } else if (gui_take_key(gui, TTT_KEY_PAGE_DOWN)) {
        *step = next_mistake(review, *step, 1);
    }
}

/** Lays out the buttons that lead away from the review. */
static void show_exits(TttUi *ui, const TttRect *rows, const TttReview *review) {
    Gui *gui = &ui->gui;
    const TttReviewedMove *move = judged_move(review, ui->review.step);
    const bool is_mistake = move != NULL && ttt_grade_is_mistake(move->grade);
    const Button retry = {.name = "retry",
                          .label = _("Try it again from here"),
                          .style = is_mistake ? BUTTON_PRIMARY : BUTTON_PLAIN,
                          .is_disabled = ui->review.step == 0};
    if (button_show(gui, rows[1], retry)) {
        start_retry(ui, ui->review.step - 1);
    }
    app_back_button(ui, rect_column(rows[2], 0, 2, GAP));
    app_menu_button(ui, rect_column(rows[2], 1, 2, GAP));
}

void review_show(TttUi *ui) {
    Gui *gui = &ui->gui;
    ReviewScreen *screen = &ui->review;
    const TttReview *review = ttt_session_review(ui->session);
    if (review == NULL) {
        return;
    }
    const int shown = screen->step;
    BoardLayout layout =
        board_layout(gui, review->game.rules, (StackedNeeds){.top = HEADING_HEIGHT, .panel = 190});
    const TttRect buttons =
        cut_bottom(&layout.panel, (layout.is_wide ? 3.0F : 1.0F) * CONTROL_HEIGHT - GAP);
    TttRect rows[3] = {0};
    for (int index = 0; index < TTT_COUNT(rows); index++) {
        rows[index] =
            (layout.is_wide ? rect_row : rect_column)(buttons, index, TTT_COUNT(rows), GAP);
    }
    cut_bottom(&layout.panel, GAP);
    const TttRect bar = cut_bottom(&layout.panel, HEADING_HEIGHT + GAP);
    cut_bottom(&layout.panel, GAP);
    const TttRect graph = layout.is_wide ? cut_top(&layout.panel, 2 * HEADING_HEIGHT) : layout.top;
    cut_top(&layout.panel, layout.is_wide ? GAP : 0);
    label_draw(gui, layout.heading, heading_of(ui).text, ink_bold(TYPE_HEADING, gui->theme->text));
    draw_position(ui, &layout, review);
    graph_show(gui, graph, review, &screen->step);
    const int clicked =
        move_list_show(gui, layout.panel, &screen->moves, &review->game, shown, review);
    screen->step = clicked > 0 ? clicked : screen->step;
    show_steps(gui, rows[0], review, &screen->step);
    screen->awaits_turning_point = screen->awaits_turning_point && screen->step == shown;
    show_bar(ui, bar, review);
    show_exits(ui, rows, review);
}
