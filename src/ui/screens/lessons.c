/* The screen on which a review opens: its few lessons, one at a time. */
#include <string.h>

#include "app.h"
#include "board/board_view.h"
#include "board/lesson_panel.h"
#include "import_export.h"
#include "ttt/coach/commentary.h"

static const char EVERY_MOVE[] = "every move";
static const char NEXT[] = "next";

/** Returns the shown page if it is about a move; else NULL. */
static const TttLesson *shown_lesson(const TttUi *ui) {
    const TttLesson *page = lesson_pages_at(&ui->lessons, 0);
    return page != NULL && page->index != LESSON_NO_MOVE ? page : NULL;
}

/** Tells whether the shown page has a better move, and hides it. */
static bool is_unanswered(const TttUi *ui) {
    const TttLesson *lesson = shown_lesson(ui);
    return lesson != NULL && !lesson->is_praise && !ui->lessons.is_answered[lesson->index];
}

/** Tells whether it shows it. */
static bool is_answered(const TttUi *ui) {
    const TttLesson *lesson = shown_lesson(ui);
    return lesson != NULL && !lesson->is_praise && ui->lessons.is_answered[lesson->index];
}

/** Tells whether the review was stopped before its end. */
static bool is_stopped(const TttUi *ui) {
    return ttt_describe_stop(&ui->situation.advice).text[0] != '\0';
}

/** Puts the focus on the primary button, or without one on the way to every move. */
static void focus_onward(TttUi *ui) {
    gui_focus(&ui->gui, ui->lessons.all.count > 0 ? LESSON_ONWARD_CONTROL : EVERY_MOVE);
}

/** Turns to the next page. */
static void turn_on(TttUi *ui) {
    lesson_pages_turn(ui, 1);
    focus_onward(ui);
}

/** Turns to the page before. */
static void turn_back(TttUi *ui) {
    lesson_pages_turn(ui, -1);
    focus_onward(ui);
}

/** Sets the lesson's position as an exercise, or says why not. */
static void start_exercise(TttUi *ui) {
    TttText why = {0};
    ui->lessons.shows_terms = false;
    if (app_do(ui, (TttCommand){TTT_DO_LESSON, ui->lessons.index}, &why)) {
        app_ask_board(ui, SCREEN_LESSONS);
    } else {
        app_warn(ui, why.text);
    }
}

/** Shows the better move, or hides it again. */
static void toggle_answer(TttUi *ui) {
    ui->lessons.is_answered[ui->lessons.index] = is_unanswered(ui);
    ui->lessons.shows_terms = false;
    ui->lessons.words = (Scroll){0};
    focus_onward(ui);
}

/** Stops the review. The lessons are then those of the moves that it has judged. */
static void stop(TttUi *ui) {
    app_do(ui, (TttCommand){.kind = TTT_DO_STOP_REVIEW}, NULL);
}

/** Starts a stopped review afresh, so that it comes out as always, and then shows its first page.
 */
static void review_again(TttUi *ui) {
    ui->lessons.all.count = 0;
    ui->lessons.index = LESSON_NO_MOVE;
    app_do(ui, (TttCommand){.kind = TTT_DO_REVIEW}, NULL);
}

/** Asks for the study, which opens at the lesson's move. */
static void ask_study(TttUi *ui) {
    app_ask(ui, SCREEN_STUDY);
}

/** Asks for what to practise. */
static void ask_practice(TttUi *ui) {
    app_ask(ui, SCREEN_PRACTICE);
}

/** Adds a page's buttons, and makes the one that leads on the primary one. */
static void add_buttons(const TttUi *ui, LessonPanel *panel, bool shows_answer) {
    LessonAction *actions = panel->actions;
    const TttLesson *lesson = shown_lesson(ui);
    const char *next = lesson_pages_next_label(&ui->lessons);
    LessonSlot primary = lesson == NULL && is_stopped(ui) ? LESSON_FINISH : LESSON_ONWARD;
    actions[LESSON_BACK] = (LessonAction){{.label = _("Back")}, app_back};
    // TRANSLATORS: a button that opens the list of a game's moves, with the coach's word on each.
    actions[LESSON_TOOL] =
        (LessonAction){{.name = EVERY_MOVE, .label = _("Every move")}, ask_study};
    if (ui->lessons.all.count == 0) {
        actions[LESSON_STEP] = (LessonAction){{.label = _("Stop")}, stop};
        return;
    }
    actions[LESSON_ONWARD] =
        next != NULL ? (LessonAction){{.name = NEXT, .label = next}, turn_on}
                     : (LessonAction){{.name = NEXT, .label = _("What to practise")}, ask_practice};
    if (lesson_pages_at(&ui->lessons, -1) != NULL) {
        actions[LESSON_PREVIOUS] =
            (LessonAction){{.label = "‹", .spoken = _("Previous lesson")}, turn_back};
    }
    if (shows_answer) {
        actions[LESSON_ANSWER] = (LessonAction){{.label = _("Hide the answer")}, toggle_answer};
    } else if (lesson != NULL && !lesson->is_praise) {
        primary = LESSON_STEP;
        actions[LESSON_STEP] = (LessonAction){{.label = _("Find a better move")}, start_exercise};
        // TRANSLATORS: a button. It has a third of a phone's row, and two lines.
        actions[LESSON_ANSWER] = (LessonAction){{.label = _("Show the answer")}, toggle_answer};
    }
    if (is_stopped(ui)) {
        panel->caveat = ttt_describe_stop(&ui->situation.advice);
        // TRANSLATORS: a small button that starts a stopped review from its beginning.
        actions[LESSON_FINISH] = (LessonAction){{.label = _("Review again")}, review_again};
    }
    actions[primary].button.name = LESSON_ONWARD_CONTROL;
    actions[primary].button.style = BUTTON_PRIMARY;
}

/** Says which move a page is about, and whose it is unless that is the only person's. */
static TttText subtitle_of(const TttUi *ui) {
    const TttLesson *lesson = shown_lesson(ui);
    const TttNames names = ttt_session_names(ui->session);
    if (lesson == NULL) {
        return (TttText){0};
    }
    if (names.is_you[lesson->player]) {
        // TRANSLATORS: under a lesson's heading: the number of a move of the game.
        return ttt_text(_("Move %d"), lesson->index + 1);
    }
    TttText player = ttt_text("%s", names.of[lesson->player]);
    if (strcmp(names.of[TTT_X], names.of[TTT_O]) == 0) {
        player = ttt_text("%s (%c)", player.text, ttt_mark_letter(lesson->player));
    }
    // TRANSLATORS: under a lesson's heading: whose lesson it is, and the number of their move.
    return ttt_text(_("%s, move %d"), player.text, lesson->index + 1);
}

/** Returns a card with a reason, and under it what its terms mean, however often it is shown. */
static Card card_with(const TttUi *ui, const char *title, TttColor color, const TttReason *reason) {
    Card card = card_of(title, color, reason->sentence.text);
    card.aside = ttt_terms_explain(ui->situation.advice.review->game.rules, reason->terms, 0);
    return card;
}

/** Writes a lesson into the panel. A term that its story explains is not explained again. */
static void write_lesson(const TttUi *ui, LessonPanel *panel, const TttLessonText *told,
                         bool shows_answer) {
    const Theme *theme = ui->gui.theme;
    const TttLesson *lesson = shown_lesson(ui);
    const TttReview *review = ui->situation.advice.review;
    const TttColor color = lesson->is_praise ? theme->good : theme->danger;
    panel->name = ttt_session_names(ui->session).of[lesson->player];
    panel->words = card_with(ui, told->title.text, color, &told->story);
    panel->words.advice = told->advice;
    if (shows_answer) {
        const TttCellName cell =
            ttt_cell_name(review->game.rules, review->moves[lesson->index].better);
        // TRANSLATORS: over a lesson's answer; %s is a cell.
        const TttText title = ttt_text(_("Better: %s"), cell.text);
        TttReason answer = told->answer;
        answer.terms &= ~told->story.terms;
        panel->answer = card_with(ui, title.text, theme->good, &answer);
    }
}

/** Writes how far the review has come, or else that it has found nothing to teach. */
static void write_summary(const TttUi *ui, LessonPanel *panel) {
    const Theme *theme = ui->gui.theme;
    const TttReview *review = ui->situation.advice.review;
    const int total = review->game.move_count;
    const TttText count = ttt_text(
        ngettext("Reviewed %d of %d move", "Reviewed %d of %d moves", total), review->done, total);
    if (ui->lessons.all.count == 0) {
        panel->words = card_of(_("Looking for lessons"), theme->text, count.text);
        panel->words.is_silent = true;
        panel->done = review->done;
        panel->total = total;
    } else if (is_stopped(ui)) {
        panel->words = card_of(_("No lessons so far"), theme->text, "");
    } else {
        const TttNames names = ttt_session_names(ui->session);
        // TRANSLATORS: kind headings: for a faultless game, and for one with only subtle faults.
        const char *title = ttt_lessons_are_needless(review, names) ? _("Nothing to put right")
                                                                    : _("No slip in plain sight");
        panel->words = card_of(title, theme->good, ttt_review_summary(review, names).text);
    }
}

/** Draws the position after the lesson's move; or with the answer, the one before it. */
static void draw_position(TttUi *ui, Grid grid, const TttLessonText *told) {
    Gui *gui = &ui->gui;
    const TttReview *review = ui->situation.advice.review;
    const TttLesson *lesson = shown_lesson(ui);
    TttBoard board = review->game;
    if (lesson != NULL) {
        ttt_board_rewind(&board, lesson->index + (is_answered(ui) ? 0 : 1));
    }
    BoardView view = board_view_of(&board, grid);
    view.reason = is_answered(ui) ? &told->answer : &told->story;
    view.is_coached = true;
    view.hides_last_move = lesson != NULL;
    board_view_summarise(gui, &view);
    board_view_draw(gui, &view);
    if (lesson != NULL && is_answered(ui)) {
        board_view_recall(gui, &view, review->game.moves[lesson->index]);
        board_view_suggest(gui, &grid, review->moves[lesson->index].better);
    } else if (lesson != NULL) {
        board_view_ring(gui, &grid, review->game.moves[lesson->index],
                        lesson->is_praise ? gui->theme->good : gui->theme->danger);
    }
}

/** Tells whether the input is one with which the study steps through the game or analyses it. */
static bool is_for_study(const Gui *gui) {
    static const TttKey keys[] = {TTT_KEY_LEFT, TTT_KEY_RIGHT, TTT_KEY_UP,      TTT_KEY_DOWN,
                                  TTT_KEY_HOME, TTT_KEY_END,   TTT_KEY_PAGE_UP, TTT_KEY_PAGE_DOWN};
    const TttInput *input = gui->input;
    if (input->kind == TTT_INPUT_TEXT || input->kind == TTT_INPUT_COMPOSE) {
        return input->text[strspn(input->text, " ")] != '\0';
    }
    bool is_found =
        gui_is_shortcut(gui, 'e') || gui_is_shortcut(gui, 'z') || gui_is_shortcut(gui, 'y');
    for (int index = 0; index < TTT_COUNT(keys); index++) {
        is_found = is_found || (input->kind == TTT_INPUT_KEY && input->key == keys[index]);
    }
    return is_found;
}

/** Takes the input that no widget of the panel has taken. */
static void take_input(TttUi *ui, const Grid *grid, const LessonPanel *panel) {
    Gui *gui = &ui->gui;
    if (is_for_study(gui)) {
        app_hand_on(ui, SCREEN_STUDY);
    } else if (gui_take_shortcut(gui, 'c')) {
        export_clipboard(ui);
    } else if (gui_take_shortcut(gui, 'v')) {
        import_clipboard(ui);
    } else if (gui_take_key(gui, TTT_KEY_ENTER)) {
        lesson_panel_press_primary(ui, panel);
    } else if (is_unanswered(ui) && gui_target(gui, "position", grid->area).was_clicked) {
        start_exercise(ui);
    }
}

/** Returns the shown page's panel, with its answer or without. */
static LessonPanel panel_of(const TttUi *ui, const TttLessonText *told, bool shows_answer) {
    LessonPanel panel = {.heading = lesson_pages_heading(&ui->lessons),
                         .subtitle = subtitle_of(ui)};
    if (shown_lesson(ui) != NULL) {
        write_lesson(ui, &panel, told, shows_answer);
    } else {
        write_summary(ui, &panel);
    }
    add_buttons(ui, &panel, shows_answer);
    return panel;
}

/** Returns the room that the page takes from the board, which is the same with its answer. */
static int stretch_of(const TttUi *ui, const TttLessonText *told) {
    const TttRules rules = ui->situation.advice.review->game.rules;
    LessonPanel panel = panel_of(ui, told, false);
    const int stretch = lesson_panel_stretch(&ui->gui, rules, &panel, 0);
    panel = panel_of(ui, told, is_answered(ui) || is_unanswered(ui));
    return lesson_panel_stretch(&ui->gui, rules, &panel, stretch);
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    const TttReview *review = ui->situation.advice.review;
    const TttLesson *lesson = shown_lesson(ui);
    const TttLessonText told =
        lesson != NULL ? ttt_review_teach(review, lesson->index, ttt_session_names(ui->session))
                       : (TttLessonText){0};
    ui->lessons.stretch = stretch_of(ui, &told);
    ui->lessons.shown_terms |= told.story.terms | (is_answered(ui) ? told.answer.terms : 0);
    const BoardLayout layout = lesson_panel_layout(gui, review->game.rules, ui->lessons.stretch);
    const LessonPanel panel = panel_of(ui, &told, is_answered(ui));
    if (gui->is_drawing) {
        draw_position(ui, layout.grid, &told);
    }
    lesson_panel_show(ui, &layout, &panel, NULL, &ui->lessons.words);
    if (gui->input != NULL) {
        take_input(ui, &layout.grid, &panel);
    }
}

/** Starts to review the game, and opens the screen; or for a game without moves, the study. */
static void enter(TttUi *ui) {
    // After an exercise or a page's reload the screen opens where it was left.
    const bool is_return = ui->exercise_origin == SCREEN_LESSONS ||
                           ui->exercise_origin == SCREEN_STUDY || app_is_open(ui, SCREEN_LESSONS);
    if (ttt_session_game(ui->session)->board.move_count == 0) {
        app_ask(ui, SCREEN_STUDY);
        return;
    }
    // Only while the study is open does the review outlast a move of the computer's.
    if (!app_open_study(ui)) {
        return;
    }
    if (!is_return) {
        ui->lessons = (LessonPages){.index = LESSON_NO_MOVE};
    }
    // A review that was stopped stays so, with the lessons that it has.
    if (ui->lessons.all.count == 0 || ui->situation.advice.review == NULL) {
        app_do(ui, (TttCommand){.kind = TTT_DO_REVIEW}, NULL);
    }
    app_visit(ui, SCREEN_PLAY);
    app_visit(ui, SCREEN_LESSONS);
    focus_onward(ui);
}

/** Moves the focus when the lessons come, and keeps the study on the game, which Ctrl+C copies. */
static void advance(TttUi *ui) {
    const int end = ttt_study_game_node(ui->study, ttt_session_game(ui->session)->board.move_count);
    if (ttt_study_node(ui->study) != end) {
        ttt_study_go_to(ui->study, end);
    }
    if (ui->lessons.had_pages != (ui->lessons.all.count > 0)) {
        ui->lessons.had_pages = ui->lessons.all.count > 0;
        focus_onward(ui);
    }
}

/** Says which page is shown. */
static TttText status(const TttUi *ui) {
    TttText page = ui->lessons.all.count > 0 ? lesson_pages_heading(&ui->lessons)
                                             : ttt_text("%s", _("Looking for lessons"));
    if (shown_lesson(ui) != NULL) {
        ttt_text_join(&page, ". ", subtitle_of(ui).text);
    }
    if (is_stopped(ui)) {
        ttt_text_join(&page, ". ", ttt_describe_stop(&ui->situation.advice).text);
    }
    return ttt_text(_("Review: %s"), page.text);
}

const ScreenView LESSONS_VIEW = {
    .show = show, .enter = enter, .status = status, .advance = advance};
