/* What stands around the analysis board. No part moves when another move is shown. */
#include "screens/review_panel.h"

#include <math.h>

#include "board/board_view.h"
#include "board/evaluation.h"
#include "board/move_list.h"
#include "card.h"
#include "kit/draw.h"
#include "screens/review_actions.h"
#include "screens/review_forms.h"
#include "screens/review_words.h"

enum { STEP_COUNT = 4, TOOL_COLUMNS = 3 };

static const float LEAST_PANEL_WIDTH = 310;
static const float STACKED_PANEL_HEIGHT = 180;
static const float TOOL_HEIGHT = 34;
static const float GRAPH_HEIGHT = 48;
static const float SIDE_BUTTON_WIDTH = 84;
static const float STEPS_SHARE = 0.3F;
static const float MOVES_SHARE = 0.36F;
static const float TYPE_MOVE_HEADING = 23;

BoardLayout review_panel_lay_out(const TttUi *ui) {
    return board_layout(&ui->gui, ttt_study_board(ui->review.study)->rules,
                        (PanelNeeds){.width = LEAST_PANEL_WIDTH,
                                     .top = CONTROL_HEIGHT,
                                     .height = STACKED_PANEL_HEIGHT});
}

/** Says who is proven to win from the position on the board, if anybody is. */
static TttText proof_of(const TttUi *ui) {
    const TttBoard *board = ttt_study_board(ui->review.study);
    const TttReviewedMove *move = review_verdict(ui);
    if (move == NULL || board->status != TTT_PLAYING || move->after.value == TTT_UNKNOWN) {
        return (TttText){0};
    }
    if (move->after.value == TTT_DRAW) {
        return ttt_text("%s", _("A tie with best play: proven"));
    }
    const TttMark winner = move->after.value == TTT_WIN ? ttt_mark_other(board->turn) : board->turn;
    const int moves = ttt_verdict_winner_moves(ttt_verdict_after(move->after));
    // TRANSLATORS: X or O, then a number of that player's own moves.
    return ttt_text(
        ngettext("%c wins within %d move: proven", "%c wins within %d moves: proven", moves),
        ttt_mark_letter(winner), moves > 0 ? moves : 1);
}

/** Draws the move that is shown, and with it the review's progress, a remark or a proof. */
static void draw_titles(TttUi *ui, const BoardLayout *layout, int aim) {
    Gui *gui = &ui->gui;
    const TttReview *review = ui->situation.advice.review;
    TttText text = ui->review.form != FORM_NONE
                       ? (TttText){0}
                       : board_view_remark(ttt_study_board(ui->review.study), aim,
                                           ttt_session_names(ui->session));
    Ink ink = ink_plain(TYPE_CAPTION, gui->theme->muted);
    if (text.text[0] == '\0' && review != NULL && review->done < review->game.move_count) {
        const int total = review->game.move_count;
        text = ttt_text(ngettext("Reviewed %d of %d move", "Reviewed %d of %d moves", total),
                        review->done, total);
    } else if (text.text[0] == '\0') {
        text = proof_of(ui);
        ink = ink_bold(TYPE_CAPTION, gui->theme->good);
    }
    const TttRect rect = board_layout_subtitle(gui, layout, &ui->review.input, text.text, ink);
    label_draw(gui, rect, review_heading(ui).text, ink_bold(TYPE_MOVE_HEADING, gui->theme->text));
}

/** Lays out the graph, with the button that stops or resumes the review while it is unfinished. */
static void show_graph(TttUi *ui, TttRect card) {
    Gui *gui = &ui->gui;
    const TttReview *review = ui->situation.advice.review;
    if (review == NULL) {
        return;
    }
    if (review->done < review->game.move_count) {
        const bool is_running = ui->situation.advice.review_progress == TTT_WORKING;
        const Button button = {.name = "stop", .label = is_running ? _("Stop") : _("Resume")};
        TttRect side = cut_right(&card, SIDE_BUTTON_WIDTH);
        if (button_show(gui, cut_top(&side, CONTROL_HEIGHT), button)) {
            app_do(ui, (TttCommand){.kind = is_running ? TTT_DO_STOP_REVIEW : TTT_DO_REVIEW}, NULL);
        }
        cut_right(&card, GAP);
    }
    const int ply = evaluation_show_graph(gui, card, review, review_ply(ui));
    if (ply >= 0 && ui->review.form == FORM_NONE) {
        review_go_to_ply(ui, ply);
    }
}

/** Lays out the four buttons that step along the line. */
static void show_steps(TttUi *ui, TttRect row) {
    const struct {
        Button button;
        TttWalk walk;
    } steps[STEP_COUNT] = {
        {{.name = "first", .label = "|‹", .spoken = _("Empty board")}, TTT_WALK_START},
        {{.name = "previous", .label = "‹", .spoken = _("Previous move")}, TTT_WALK_BACK},
        {{.name = "next", .label = "›", .spoken = _("Next move")}, TTT_WALK_FORWARD},
        {{.name = "last", .label = "›|", .spoken = _("Last move")}, TTT_WALK_END}};
    for (int index = 0; index < STEP_COUNT; index++) {
        if (button_show(&ui->gui, rect_column(row, index, STEP_COUNT, GAP), steps[index].button)) {
            ttt_study_walk(ui->review.study, steps[index].walk);
        }
    }
}

/** Returns the buttons that are always there. */
static Card tools_of(const TttUi *ui) {
    const bool is_over = ttt_study_board(ui->review.study)->status != TTT_PLAYING;
    const bool is_on = ui->review.wants_engine;
    Card tools = {0};
    // TRANSLATORS: a button that lets the computer keep thinking about the position.
    card_add(&tools,
             (Button){.label = _("Engine"),
                      .spoken = is_on ? _("Stop the engine") : NULL,
                      .style = is_on ? BUTTON_ON : BUTTON_PLAIN},
             review_toggle_engine);
    card_add(&tools, (Button){.label = _("Comment")}, review_forms_comment);
    // TRANSLATORS: a button; to set a position up on the board.
    card_add(&tools, (Button){.label = _("Set up")}, review_forms_set_up);
    card_add(&tools, (Button){.label = _("Play on"), .is_disabled = is_over},
             review_forms_ask_level);
    return tools;
}

/** Lays out the engine's lines, if it is on, and the moves in what room that leaves. */
static const TttJudgement *show_lists(TttUi *ui, TttRect room) {
    ReviewScreen *screen = &ui->review;
    LineChoice choice = {.played = TTT_NO_CELL};
    if (screen->wants_engine) {
        const bool has_both = room.height >= ENGINE_LINES_HEIGHT + HEADING_HEIGHT;
        choice = evaluation_show_lines(
            &ui->gui, cut_top(&room, has_both ? ENGINE_LINES_HEIGHT : room.height), screen->study);
        cut_top(&room, GAP);
    }
    const int node = room.height > 0
                         ? move_list_show_tree(&ui->gui, room, &screen->moves, screen->study,
                                               ui->situation.advice.review)
                         : TTT_NO_NODE;
    if (choice.played != TTT_NO_CELL) {
        review_play(ui, choice.played);
    } else if (node != TTT_NO_NODE) {
        ttt_study_go_to(screen->study, node);
    }
    return choice.previewed;
}

/** Lays out a panel beside the board. */
static const TttJudgement *show_wide(TttUi *ui, TttRect column) {
    Card tools = tools_of(ui);
    card_add(&tools, (Button){.label = _("Back")}, app_back);
    card_add(&tools, (Button){.label = _("Menu")}, app_ask_menu);
    const TttRect buttons = cut_bottom(&column, 2 * TOOL_HEIGHT + GAP);
    cut_bottom(&column, GAP);
    const TttRect steps = cut_bottom(&column, TOOL_HEIGHT);
    cut_bottom(&column, GAP);
    const bool has_graph = ui->situation.advice.review != NULL;
    const float graph_height = GRAPH_HEIGHT * (ui->review.wants_engine ? 1.0F : 2.0F);
    const TttRect graph = cut_top(&column, has_graph ? graph_height : 0);
    cut_top(&column, has_graph ? GAP : 0);
    const float engine = ui->review.wants_engine ? ENGINE_LINES_HEIGHT + GAP : 0;
    const TttRect lists = cut_bottom(&column, engine + (column.height - engine) * MOVES_SHARE);
    cut_bottom(&column, GAP);
    review_words_show(ui, column);
    const TttJudgement *line = show_lists(ui, lists);
    show_steps(ui, steps);
    card_press(ui, &tools, note_show_buttons(&ui->gui, buttons, &tools.note, TOOL_COLUMNS));
    show_graph(ui, graph);
    return line;
}

/** Lays out the graph over the board, and the rest under it. */
static const TttJudgement *show_stacked(TttUi *ui, TttRect top, TttRect room) {
    const Card tools = tools_of(ui);
    TttRect buttons = cut_bottom(&room, TOOL_HEIGHT);
    cut_bottom(&room, GAP - STROKE);
    const TttRect lists = cut_right(&room, room.width * MOVES_SHARE);
    cut_right(&room, GAP - STROKE);
    review_words_show(ui, room);
    const TttJudgement *line = show_lists(ui, lists);
    show_steps(ui, cut_left(&buttons, buttons.width * STEPS_SHARE));
    cut_left(&buttons, GAP);
    card_press(ui, &tools, note_show_buttons(&ui->gui, buttons, &tools.note, NOTE_MOST_BUTTONS));
    const TttRect menu = cut_right(&top, SIDE_BUTTON_WIDTH);
    cut_right(&top, GAP);
    app_back_button(ui, cut_right(&top, SIDE_BUTTON_WIDTH));
    cut_right(&top, GAP);
    app_menu_button(ui, menu);
    show_graph(ui, top);
    return line;
}

const TttJudgement *review_panel_show(TttUi *ui, const BoardLayout *layout, int aim) {
    draw_titles(ui, layout, aim);
    if (ui->review.form != FORM_NONE) {
        review_forms_show(ui, layout->panel);
        return NULL;
    }
    return layout->is_wide ? show_wide(ui, layout->panel)
                           : show_stacked(ui, layout->top, layout->panel);
}
