/* The play screen's panel while a better move is looked for: in a lesson, or in practice. */
#include "screens/play_lesson.h"

#include "board/board_view.h"
#include "board/lesson_panel.h"
#include "screens/play_actions.h"
#include "screens/play_cards.h"
#include "screens/play_panel.h"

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

/** Returns the way on, which is open whether or not the position is solved. */
static LessonAction onward_of(const TttUi *ui) {
    const char *next = lesson_pages_next_label(&ui->lessons);
    if (is_practice(ui) && app_allows(ui, TTT_DO_AGAIN)) {
        return (LessonAction){{.label = _("Next")}, play_again};
    }
    return !is_practice(ui) && next != NULL ? (LessonAction){{.label = next}, turn_on}
                                            : (LessonAction){{.label = _("Done")}, play_leave};
}

/** Adds the buttons for the state that the exercise is in. */
static void add_buttons(const TttUi *ui, LessonPanel *panel) {
    LessonAction *actions = panel->actions;
    const bool is_answered = is_solved(ui) || play_revealed_hint(ui) != NULL;
    actions[LESSON_BACK] = (LessonAction){{.label = _("Back")}, play_leave};
    actions[LESSON_ONWARD] = onward_of(ui);
    panel->keeps_step_row = !is_solved(ui);
    if (play_is_touched(ui)) {
        actions[LESSON_STEP] = (LessonAction){{.label = _("Play here")}, play_touched};
    } else if (!is_solved(ui) && app_allows(ui, TTT_DO_UNDO) &&
               ui->situation.exercise.state != TTT_EXERCISE_CHECKING) {
        actions[LESSON_STEP] = (LessonAction){{.label = _("Try again")}, try_again};
    }
    if (app_allows(ui, TTT_DO_HINT) && ui->situation.advice.hint_progress == TTT_NOT_ASKED) {
        actions[LESSON_TOOL] = (LessonAction){{.label = _("Hint")}, play_ask_hint};
    }
    if (!is_answered) {
        actions[LESSON_ANSWER] = (LessonAction){{.label = _("Show the answer")}, show_answer};
    }
    if (actions[LESSON_STEP].act != NULL || is_answered) {
        Button *primary =
            &actions[actions[LESSON_STEP].act != NULL ? LESSON_STEP : LESSON_ONWARD].button;
        primary->name = LESSON_ONWARD_CONTROL;
        primary->style = BUTTON_PRIMARY;
    }
}

bool play_lesson_press(TttUi *ui) {
    LessonPanel panel = {0};
    add_buttons(ui, &panel);
    return lesson_panel_press_primary(ui, &panel);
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

/** Says who is to move, or what was played. */
static TttText subtitle_of(const TttUi *ui) {
    return app_allows(ui, TTT_DO_PLAY) ? play_panel_heading(ui) : ui->situation.last_move;
}

TttText play_lesson_status(const TttUi *ui) {
    return ttt_text("%s. %s", heading_of(ui).text, subtitle_of(ui).text);
}

/** Returns the most pressing thing to say: a refusal, a hint, the answer, the verdict or the task.
 */
static Card words_of(const TttUi *ui) {
    const TttRules rules = ttt_session_game(ui->session)->board.rules;
    const TttHint *hint = play_revealed_hint(ui);
    const TttReason *reason = hint != NULL ? &hint->reason : ui->situation.exercise.reason;
    const Card message = play_cards_message(ui);
    if (!card_is_empty(&message)) {
        return message;
    }
    Card card = play_cards_advice(ui, TTT_NO_CELL);
    card.button_count = 0;
    if (hint != NULL) {
        card.title = ttt_text(_("Better: %s"), ttt_cell_name(rules, hint->cell).text);
    }
    if (reason != NULL) {
        card.aside = ttt_terms_explain(rules, reason->terms, 0);
    }
    return card;
}

/** Returns what the panel holds. */
static LessonPanel panel_of(const TttUi *ui) {
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const TttMark learner =
        app_allows(ui, TTT_DO_PLAY) ? board->turn : ttt_board_mover(board, board->move_count - 1);
    LessonPanel panel = {.heading = heading_of(ui),
                         .subtitle = subtitle_of(ui),
                         .name = ttt_session_names(ui->session).of[learner],
                         .words = words_of(ui)};
    add_buttons(ui, &panel);
    return panel;
}

BoardLayout play_lesson_layout(const TttUi *ui) {
    const TttRules rules = ttt_session_game(ui->session)->board.rules;
    const LessonPanel panel = panel_of(ui);
    const int least = is_practice(ui) ? 0 : ui->lessons.stretch;
    return lesson_panel_layout(&ui->gui, rules,
                               lesson_panel_stretch(&ui->gui, rules, &panel, least));
}

void play_lesson_show(TttUi *ui, const BoardLayout *layout, int aim) {
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const TttText remark = board_view_remark(board, aim, ttt_session_names(ui->session));
    LessonPanel panel = panel_of(ui);
    if (layout->is_roomy && app_allows(ui, TTT_DO_PLAY) && remark.text[0] != '\0') {
        panel.subtitle = remark;
        panel.name = NULL;
    }
    lesson_panel_show(ui, layout, &panel, &ui->play.input, &ui->play.words);
}
