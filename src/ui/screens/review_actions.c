/* Where the analysis board stands in the game, and what a person can do there. */
#include "screens/review_actions.h"

#include "board/board_view.h"
#include "start.h"
#include "ttt/core/cell.h"
#include "ttt/core/setup.h"

int review_ply(const TttUi *ui) {
    return ttt_study_game_ply(ui->review.study, ttt_study_node(ui->review.study));
}

/** Returns the review's verdict on the game's move that leads to a ply, or NULL. */
static const TttReviewedMove *judged_move(const TttUi *ui, int ply) {
    const TttReview *review = ui->situation.advice.review;
    return review != NULL && ply > 0 && review->is_judged[ply - 1] ? &review->moves[ply - 1] : NULL;
}

const TttReviewedMove *review_verdict(const TttUi *ui) {
    if (ttt_study_is_setting_up(ui->review.study)) {
        return NULL;
    }
    const TttReviewedMove *judged = judged_move(ui, review_ply(ui));
    return judged != NULL ? judged : ttt_study_verdict(ui->review.study);
}

TttText review_heading(const TttUi *ui) {
    const TttBoard *board = ttt_study_board(ui->review.study);
    if (ttt_study_is_setting_up(ui->review.study)) {
        return ttt_text("%s", _("Set up a position"));
    }
    if (board->move_count == 0) {
        return ttt_board_is_set_up(board) ? ttt_text(_("%c to move"), ttt_mark_letter(board->turn))
                                          : ttt_text("%s", _("Before the first move"));
    }
    const TttMark mover = ttt_board_mover(board, board->move_count - 1);
    const TttText move = ttt_text(_("%s played %s"), ttt_session_names(ui->session).of[mover],
                                  ttt_cell_name(board->rules, ttt_board_last_move(board)).text);
    return ttt_text("%d. %s", board->move_count, move.text);
}

void review_follow(TttUi *ui) {
    ReviewScreen *screen = &ui->review;
    if (screen->node == ttt_study_node(screen->study)) {
        return;
    }
    // What flashed by before the jump to the turning point was not read.
    ui->known_terms |= screen->awaits_turning_point ? 0 : screen->shown_terms;
    screen->shown_terms = 0;
    screen->node = ttt_study_node(screen->study);
    screen->awaits_turning_point = false;
    screen->awaits_win = false;
    screen->win.step = 0;
    screen->words.offset = 0;
    screen->form = FORM_NONE;
    screen->input.cursor = board_view_follow(ttt_study_board(screen->study), screen->input.cursor);
}

void review_go_to_ply(TttUi *ui, int ply) {
    const int node = ttt_study_game_node(ui->review.study, ply);
    if (node != ttt_study_node(ui->review.study)) {
        ttt_study_go_to(ui->review.study, node);
    }
}

void review_go_to_mistake(TttUi *ui, int way) {
    const int last = ttt_session_game(ui->session)->board.move_count;
    const int from = clamp_int(ttt_study_board(ui->review.study)->move_count, 0, last + 1);
    for (int ply = from + way; ply > 0 && ply <= last; ply += way) {
        const TttReviewedMove *move = judged_move(ui, ply);
        if (move != NULL && ttt_grade_is_mistake(move->grade)) {
            review_go_to_ply(ui, ply);
            return;
        }
    }
}

void review_play(TttUi *ui, int cell) {
    TttText why = {0};
    if (ttt_study_play(ui->review.study, cell, &why)) {
        app_sound(ui, TTT_SOUND_MOVE);
    } else {
        app_warn(ui, why.text);
    }
}

void review_retry(TttUi *ui) {
    start_retry(ui, review_ply(ui) - 1);
}

/** Tells whether a move let a proven win go. */
static bool misses_win(const TttReviewedMove *move) {
    return move->before.value == TTT_WIN && move->after.value != TTT_WIN;
}

bool review_has_win(const TttUi *ui) {
    const TttReviewedMove *move = review_verdict(ui);
    return move != NULL && (misses_win(move) || move->variation.length > 0);
}

void review_show_win(TttUi *ui) {
    ReviewScreen *screen = &ui->review;
    const TttReviewedMove *move = review_verdict(ui);
    TttBoard board = *ttt_study_board(screen->study);
    screen->awaits_turning_point = false;
    screen->awaits_win = misses_win(move);
    if (screen->awaits_win) {
        ttt_board_undo(&board);
        ttt_session_ask_win(ui->session, &board);
        screen->win = (ShownWin){.start = board};
    } else {
        screen->win = shown_win_of(&board, &move->variation);
    }
    gui_focus(&ui->gui, BOARD_CONTROL);
}

void review_promote(TttUi *ui) {
    if (ttt_study_promote(ui->review.study)) {
        gui_say(&ui->gui, _("This is now the main line."));
    }
}

/** Deletes the side line, or says why not. */
static void delete_line(TttUi *ui) {
    TttText why = {0};
    if (!ttt_study_delete(ui->review.study, &why)) {
        app_warn(ui, why.text);
    }
}

void review_delete(TttUi *ui) {
    const TttTree *tree = ttt_study_tree(ui->review.study);
    const int node = ttt_study_node(ui->review.study);
    const bool is_more = ttt_tree_first_child(tree, node) != TTT_NO_NODE ||
                         *ttt_tree_comment(tree, node) != '\0' || ttt_tree_is_set_up(tree, node);
    if (is_more && review_ply(ui) < 0 && node != TTT_ROOT_NODE) {
        app_confirm(ui, _("Delete this side line from here on, with its comments?"), _("Delete"),
                    delete_line);
    } else {
        delete_line(ui);
    }
}

void review_toggle_engine(TttUi *ui) {
    ui->review.wants_engine = !ui->review.wants_engine;
}
