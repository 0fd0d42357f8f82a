/* The analysis board's card of words. A notice, or a win that is being shown, takes its place. */
#include "screens/review_words.h"

#include <string.h>

#include "card.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "screens/review_actions.h"
#include "start.h"

/** A comment is laid out in pieces that a label can hold, and only so far. */
enum { PIECE_SIZE = 480, MOST_COMMENT_SIZE = 16384 };

static const char CONTROL[] = "words";
static const float BUTTON_HEIGHT = 30;
static const float ARROW_STEP = 40;

TttReason review_words_reason(const TttUi *ui) {
    const TttReviewedMove *move = review_verdict(ui);
    return move != NULL ? ttt_review_explain_last_move(ttt_study_board(ui->review.study), move,
                                                       ttt_session_names(ui->session))
                        : (TttReason){0};
}

bool review_words_have_focus(const TttUi *ui) {
    return gui_has_focus(&ui->gui, CONTROL);
}

/** Adds sentences to a note's text. */
static void add_sentences(Note *note, const char *sentences) {
    const bool needs_space = note->text.text[0] != '\0' && *sentences != '\0';
    note->text = ttt_text("%s%s%s", note->text.text, needs_space ? " " : "", sentences);
}

/** Fills a note with the verdict on the move on the board. */
static void write_verdict(TttUi *ui, Note *note, const TttReviewedMove *move) {
    const Theme *theme = ui->gui.theme;
    const TttReview *review = ui->situation.advice.review;
    const TttReason reason = review_words_reason(ui);
    const bool is_turning_point =
        review != NULL && review->turning_point >= 0 && review_ply(ui) == review->turning_point + 1;
    const TttColor calm = move->grade == TTT_MOVE_SOUND ? theme->good : theme->muted;
    note->title =
        ttt_text("%s", is_turning_point ? _("The turning point") : ttt_grade_label(move->grade));
    note->color = ttt_grade_is_mistake(move->grade) ? theme->danger : calm;
    note->text = reason.sentence;
    note->aside =
        ttt_terms_explain(ttt_study_board(ui->review.study)->rules, reason.terms, ui->known_terms);
    ui->review.shown_terms = reason.terms;
}

/** Adds the buttons that belong to the move on the board. */
static void add_buttons(const TttUi *ui, Card *card) {
    const TttStudy *study = ui->review.study;
    const TttReviewedMove *move = review_verdict(ui);
    const int ply = review_ply(ui);
    if (ply > 0) {
        const bool is_mistake = move != NULL && ttt_grade_is_mistake(move->grade);
        card_add(
            card,
            (Button){.label = _("Try again"), .style = is_mistake ? BUTTON_PRIMARY : BUTTON_PLAIN},
            review_retry);
    }
    if (review_has_win(ui)) {
        card_add(card, (Button){.label = _("Show me")}, review_show_win);
    }
    if (!ttt_tree_is_on_main_line(ttt_study_tree(study), ttt_study_node(study))) {
        // TRANSLATORS: a button that makes a side line the main line.
        card_add(card, (Button){.label = _("Promote")}, review_promote);
    }
    if (ply < 0 && ttt_study_node(study) != TTT_ROOT_NODE) {
        card_add(card, (Button){.label = _("Delete"), .style = BUTTON_DANGER}, review_delete);
    }
}

/** Acts on a button of the win that is being shown. */
static void press_shown_win(TttUi *ui, int button) {
    if (shown_win_press(&ui->review.win, button, true)) {
        const TttBoard board = shown_win_defence(&ui->review.win);
        start_defence(ui, &board, SCREEN_REVIEW);
    }
}

/** Returns what there is to say. The game's summary stands at its two ends. */
static Card card_for(TttUi *ui) {
    const TttNames names = ttt_session_names(ui->session);
    if (ui->review.win.step > 0) {
        return (Card){shown_win_note(&ui->gui, &ui->review.win, names, true),
                      .choose = press_shown_win};
    }
    const TttReview *review = ui->situation.advice.review;
    const TttReviewedMove *move = review_verdict(ui);
    const int ply = review_ply(ui);
    Card card = {0};
    if (move != NULL) {
        write_verdict(ui, &card.note, move);
    } else if (ttt_study_board(ui->review.study)->move_count > 0) {
        add_sentences(&card.note, _("Thinking…"));
    } else {
        add_sentences(&card.note, _("Play moves for either side to try an idea."));
    }
    if (review != NULL && review->done == review->game.move_count &&
        (ply == 0 || ply == review->done)) {
        add_sentences(&card.note, ttt_review_summary(review, names).text);
    }
    add_buttons(ui, &card);
    return card;
}

/** Returns the length of a comment's next piece: to a line end, or else to a space if it is long.
 */
static size_t piece_length(const char *text) {
    size_t length = strcspn(text, "\r\n");
    if (length <= PIECE_SIZE) {
        return length;
    }
    length = PIECE_SIZE;
    while (length > PIECE_SIZE / 2 && text[length] != ' ') {
        length--;
    }
    while (length > 1 && ttt_text_is_continuation(text[length])) {
        length--;
    }
    return length;
}

/** Draws a comment, which is anybody's text, paragraph by paragraph. */
static void flow_comment(Gui *gui, TttRect *column, const char *comment) {
    const Ink ink = ink_plain(TYPE_CAPTION, gui->theme->text);
    const char *next = comment + strspn(comment, " \t\r\n");
    const float top = column->y;
    cut_left(column, RADIUS);
    while (*next != '\0' && next - comment < MOST_COMMENT_SIZE) {
        const size_t length = piece_length(next);
        const TttText piece = ttt_text_safe(ttt_text("%.*s", (int)length, next).text, PIECE_SIZE);
        label_flow(gui, column, piece.text, ink);
        gui_announce(gui, piece.text);
        next += length + strspn(next + length, " \t\r\n");
    }
    label_flow(gui, column, *next != '\0' ? "…" : "", ink);
    draw_box(gui, (TttRect){column->x - RADIUS, top, STROKE, column->y - top}, 0,
             gui->theme->accent);
    column->x -= RADIUS;
    column->width += RADIUS;
    cut_top(column, column->y > top ? GAP - STROKE : 0);
}

/** Draws the comment and the note in a view that scrolls. */
static void draw_words(TttUi *ui, TttRect view, const Note *note) {
    Gui *gui = &ui->gui;
    ReviewScreen *screen = &ui->review;
    const float top = view.y - screen->words.offset;
    TttRect column = {view.x, top, view.width - PADDING, GUI_ENDLESS};
    if (screen->win.step == 0) {
        flow_comment(gui, &column, ttt_tree_comment(ttt_study_tree(screen->study), screen->node));
    }
    note_flow_words(gui, &column, note);
    if (column.y - top > screen->words.content_height + HAIRLINE ||
        column.y - top < screen->words.content_height - HAIRLINE) {
        screen->words.content_height = column.y - top;
        gui->is_stale = true;
    }
}

void review_words_show(TttUi *ui, TttRect card) {
    Gui *gui = &ui->gui;
    Scroll *scroll = &ui->review.words;
    const Card words = card_for(ui);
    const Note notice = card_of_notice(ui).note;
    draw_surface(gui, card, RADIUS + STROKE, gui->theme->card);
    draw_frame(gui, card, RADIUS + STROKE, STROKE,
               note_is_empty(&notice) ? (TttColor){0} : notice.edge);
    TttRect view = rect_inset(card, 0, GAP);
    cut_left(&view, PADDING - STROKE);
    TttRect buttons =
        cut_bottom(&view, words.note.button_count > 0 ? BUTTON_HEIGHT + SMALL_GAP : 0);
    cut_right(&buttons, PADDING - STROKE);
    cut_top(&buttons, SMALL_GAP);
    if (scroll->content_height > view.height + HAIRLINE) {
        const Control control =
            gui_control(gui, CONTROL, rect_inset(view, PADDING, 0), words.note.title.text);
        draw_focus_ring(gui, control, card, RADIUS);
        scroll->offset += control.is_focused && gui_take_key(gui, TTT_KEY_DOWN) ? ARROW_STEP : 0;
        scroll->offset -= control.is_focused && gui_take_key(gui, TTT_KEY_UP) ? ARROW_STEP : 0;
    }
    scroll_begin(gui, scroll, view);
    if (gui->is_drawing && note_is_empty(&notice)) {
        draw_words(ui, view, &words.note);
    } else {
        label_draw(gui, rect_inset(view, STROKE, 0), notice.text.text,
                   ink_plain(TYPE_CAPTION, gui->theme->text));
    }
    scroll_end(gui, scroll, view);
    card_press(ui, &words, note_show_buttons(gui, buttons, &words.note, NOTE_MOST_BUTTONS));
}
