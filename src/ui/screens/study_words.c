/* What is said of the move on the study's board: who made it, its verdict, and why. */
#include "screens/study_words.h"

#include "app.h"
#include "board/evaluation.h"
#include "ttt/coach/commentary.h"

int study_words_ply(const TttUi *ui) {
    return ttt_study_game_ply(ui->study, ttt_study_node(ui->study));
}

const TttReviewedMove *study_words_judged(const TttUi *ui, int ply) {
    const TttReview *review = ui->situation.advice.review;
    return review != NULL && ply > 0 && review->is_judged[ply - 1] ? &review->moves[ply - 1] : NULL;
}

const TttReviewedMove *study_words_verdict(const TttUi *ui) {
    if (ttt_study_is_setting_up(ui->study)) {
        return NULL;
    }
    const TttReviewedMove *judged = study_words_judged(ui, study_words_ply(ui));
    return judged != NULL ? judged : ttt_study_verdict(ui->study);
}

/** Returns the mark held by whoever made the last move. In Swap2 it may not be the move's. */
static TttMark maker_of(const TttUi *ui) {
    const TttBoard *board = ttt_study_board(ui->study);
    const int ply = study_words_ply(ui);
    if (ply <= 0) {
        return ttt_board_mover(board, board->move_count - 1);
    }
    const TttRecord *game = ttt_session_game(ui->session);
    TttBoard before = game->board;
    ttt_board_rewind(&before, ply - 1);
    return ttt_record_maker(game, &before);
}

TttText study_words_heading(const TttUi *ui) {
    const TttBoard *board = ttt_study_board(ui->study);
    if (ttt_study_is_setting_up(ui->study)) {
        return ttt_text("%s", _("Set up a position"));
    }
    if (board->move_count == 0) {
        return ttt_board_is_set_up(board) ? ttt_text(_("%c to move"), ttt_mark_letter(board->turn))
                                          : ttt_text("%s", _("Before the first move"));
    }
    const TttText move =
        ttt_text(_("%s played %s"), ttt_session_names(ui->session).of[maker_of(ui)],
                 ttt_cell_name(board->rules, ttt_board_last_move(board)).text);
    return ttt_text("%d. %s", board->move_count, move.text);
}

TttReason study_words_reason(const TttUi *ui) {
    const TttNames names = ttt_session_names(ui->session);
    const TttReviewedMove *move = study_words_verdict(ui);
    const int ply = study_words_ply(ui);
    if (move == NULL) {
        return (TttReason){0};
    }
    return study_words_judged(ui, ply) != NULL
               ? ttt_review_explain(ui->situation.advice.review, ply - 1, names)
               : ttt_grade_explain(ttt_study_board(ui->study), move, names);
}

/** Fills a card with the verdict on the move on the board. */
static void write_verdict(TttUi *ui, Card *card, const TttReviewedMove *move) {
    const Theme *theme = ui->gui.theme;
    const TttReview *review = ui->situation.advice.review;
    const TttReason reason = study_words_reason(ui);
    const bool is_turning_point = review != NULL && review->turning_point >= 0 &&
                                  study_words_ply(ui) == review->turning_point + 1;
    const TttColor calm = move->grade == TTT_MOVE_SOUND ? theme->good : theme->muted;
    card->title = ttt_text("%s", is_turning_point ? _("The turning point") : ttt_move_label(move));
    card->color = evaluation_is_marked(move) ? theme->danger : calm;
    card->text = reason.sentence;
    card->aside =
        ttt_terms_explain(ttt_study_board(ui->study)->rules, reason.terms, ui->known_terms);
    ui->study_screen.shown_terms = reason.terms;
}

Card study_words_card(TttUi *ui) {
    const TttReview *review = ui->situation.advice.review;
    const TttReviewedMove *move = study_words_verdict(ui);
    const int ply = study_words_ply(ui);
    Card card = {0};
    if (move != NULL) {
        write_verdict(ui, &card, move);
    } else {
        card.text = ttt_text("%s", ttt_study_board(ui->study)->move_count > 0
                                       ? _("Thinking…")
                                       : _("Play moves for either side to try an idea."));
    }
    if (review != NULL && review->done == review->game.move_count &&
        (ply == 0 || ply == review->done)) {
        const TttText summary = ttt_review_summary(review, ttt_session_names(ui->session));
        card.text =
            ttt_text("%s%s%s", card.text.text,
                     card.text.text[0] != '\0' && summary.text[0] != '\0' ? " " : "", summary.text);
    }
    return card;
}

TttText study_words_proof(const TttUi *ui) {
    const TttBoard *board = ttt_study_board(ui->study);
    const TttReviewedMove *move = study_words_verdict(ui);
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
