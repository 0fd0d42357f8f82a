/* The play screen's panel while a better move is looked for: in a lesson, or in practice. */
#include "screens/play_lesson.h"

#include "board/board_view.h"
#include "board/lesson_panel.h"
#include "screens/play_actions.h"
#include "screens/play_cards.h"

bool play_lesson_is_on(const TttUi *ui) {
    return ui->situation.exercise.kind == TTT_EXERCISE_LESSON;
}

/** Tells whether the position is one of several to practise, and not a review's. */
static bool is_practice(const TttUi *ui) {
    return ui->situation.exercise.position > 0;
}

/** Tells whether the person has found a better move. */
static bool is_solved(const TttUi *ui) {
    return ui->situation.exercise.state == TTT_EXERCISE_SOLVED;
}

/** Shows the answer: on the lesson's page, or in practice as the whole of a hint. */
static void show_answer(TttUi *ui) {
    if (!is_practice(ui)) {
        ui->lessons.is_answered[ui->situation.exercise.move_index] = true;
        play_leave(ui);
        return;
    }
    if (app_allows(ui, TTT_DO_UNDO)) {
        play_undo(ui);
    }
    if (ui->situation.advice.hint_progress == TTT_NOT_ASKED) {
        play_command(ui, TTT_DO_HINT, 0);
    }
    ui->play.revealed_version = ui->situation.version;
    gui_focus(&ui->gui, BOARD_CONTROL);
}

/** Leaves for the page after the lesson's. */
static void turn_on(TttUi *ui) {
    lesson_pages_turn(ui, 1);
    play_leave(ui);
}

/** Takes the wrong move back. */
static void try_again(TttUi *ui) {
    play_undo(ui);
    gui_focus(&ui->gui, BOARD_CONTROL);
}

/** Adds the button that leads on from a solved position. */
static void add_onward(const TttUi *ui, Card *steps, Button button) {
    const char *next = lesson_pages_next_label(&ui->lessons);
    if (is_practice(ui) && app_allows(ui, TTT_DO_AGAIN)) {
        button.label = _("Next");
        card_add(steps, button, play_again);
    } else if (!is_practice(ui) && next != NULL) {
        button.label = next;
        card_add(steps, button, turn_on);
    } else {
        button.label = _("Done");
        card_add(steps, button, play_leave);
    }
}

/** Returns the buttons for the state that the exercise is in. A primary one comes first. */
static Card steps_of(const TttUi *ui) {
    const TttAdvice *advice = &ui->situation.advice;
    Button primary = {.name = LESSON_ONWARD_CONTROL, .style = BUTTON_PRIMARY};
    Card steps = {0};
    if (is_solved(ui)) {
        add_onward(ui, &steps, primary);
        return steps;
    }
    if (play_is_touched(ui)) {
        primary.label = _("Play here");
        card_add(&steps, primary, play_touched);
    } else if (app_allows(ui, TTT_DO_UNDO) &&
               ui->situation.exercise.state != TTT_EXERCISE_CHECKING) {
        primary.label = _("Try again");
        card_add(&steps, primary, try_again);
    } else if (app_allows(ui, TTT_DO_HINT) && advice->hint_progress == TTT_NOT_ASKED) {
        card_add(&steps, (Button){.label = _("Hint")}, play_ask_hint);
    }
    if (play_revealed_hint(ui) == NULL) {
        card_add(&steps, (Button){.label = _("Show the answer")}, show_answer);
    }
    return steps;
}

bool play_lesson_press(TttUi *ui) {
    const Card steps = steps_of(ui);
    return card_press_primary(ui, &steps);
}

void play_lesson_draw_marks(TttUi *ui, const BoardView *view) {
    const TttExercise *exercise = &ui->situation.exercise;
    const Theme *theme = ui->gui.theme;
    const int last = ttt_board_last_move(view->board);
    if (is_solved(ui) || exercise->state == TTT_EXERCISE_WRONG) {
        board_view_ring(&ui->gui, &view->grid, last, is_solved(ui) ? theme->good : theme->danger);
    } else if (app_allows(ui, TTT_DO_PLAY)) {
        board_view_recall(&ui->gui, view, exercise->played);
    }
}

/** Returns the heading: the lesson's, or the position's number. */
static TttText heading_of(const TttUi *ui) {
    const TttExercise *exercise = &ui->situation.exercise;
    // TRANSLATORS: a heading: which of the player's own positions is being practised.
    const char *format = _("Position %d of %d");
    return is_practice(ui) ? ttt_text(format, exercise->position, exercise->position_count)
                           : lesson_pages_heading(&ui->lessons);
}

/** Says which mark is to be played, or what was played. */
static TttText subtitle_of(const TttUi *ui) {
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    return app_allows(ui, TTT_DO_PLAY) ? ttt_text(_("%c to move"), ttt_mark_letter(board->turn))
                                       : ui->situation.last_move;
}

TttText play_lesson_status(const TttUi *ui) {
    return ttt_text("%s. %s", heading_of(ui).text, subtitle_of(ui).text);
}

/** Returns the most pressing thing to say: a refusal, a hint, the verdict or the task. */
static Card words_of(const TttUi *ui, int aim) {
    const TttExercise *exercise = &ui->situation.exercise;
    const Card message = play_cards_message(ui);
    Card card = card_is_empty(&message) ? play_cards_advice(ui, aim) : message;
    card.button_count = 0;
    if (card_is_empty(&message) && exercise->reason != NULL) {
        card.aside = ttt_terms_explain(ttt_session_game(ui->session)->board.rules,
                                       exercise->reason->terms, ui->known_terms);
    }
    return card;
}

void play_lesson_show(TttUi *ui, const BoardLayout *layout, int aim) {
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const TttText remark = board_view_remark(board, aim, ttt_session_names(ui->session));
    const bool has_remark =
        layout->is_roomy && app_allows(ui, TTT_DO_PLAY) && remark.text[0] != '\0';
    const LessonPanel panel = {.heading = heading_of(ui),
                               .subtitle = has_remark ? remark : subtitle_of(ui),
                               .words = words_of(ui, aim),
                               .steps = steps_of(ui),
                               .back = play_leave};
    lesson_panel_show(ui, layout, &panel, &ui->play.input, &ui->play.words);
}
