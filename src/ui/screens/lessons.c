/* The screen on which a review opens: its few lessons, one at a time. */
#include <string.h>

#include "app.h"
#include "board/board_view.h"
#include "board/lesson_panel.h"
#include "import_export.h"
#include "ttt/coach/commentary.h"

static const char EVERY_MOVE[] = "every move";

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
    const TttAdvice *advice = &ui->situation.advice;
    return advice->review_progress == TTT_READY &&
           advice->review->done < advice->review->game.move_count;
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
    if (app_do(ui, (TttCommand){TTT_DO_LESSON, ui->lessons.index}, &why)) {
        app_ask_board(ui, SCREEN_LESSONS);
    } else {
        app_warn(ui, why.text);
    }
}

/** Shows the better move, or hides it again. */
static void toggle_answer(TttUi *ui) {
    ui->lessons.is_answered[ui->lessons.index] = is_unanswered(ui);
    ui->lessons.words = (Scroll){0};
    focus_onward(ui);
}

/** Stops the review. The lessons are then those of the moves that it has judged. */
static void stop(TttUi *ui) {
    app_do(ui, (TttCommand){.kind = TTT_DO_STOP_REVIEW}, NULL);
}

/** Goes on with a stopped review, and then starts from its first lesson. */
static void resume(TttUi *ui) {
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

/** Adds the button that leads on from a page: to the next, or from the last to what comes then. */
static void add_onward(const TttUi *ui, Card *row, Button button) {
    const char *next = lesson_pages_next_label(&ui->lessons);
    if (next != NULL) {
        button.label = next;
        card_add(row, button, turn_on);
    } else {
        button.label = is_stopped(ui) ? _("Resume") : _("What to practise");
        card_add(row, button, is_stopped(ui) ? resume : ask_practice);
    }
}

/** Adds a page's buttons. */
static void add_buttons(const TttUi *ui, LessonPanel *panel) {
    Button primary = {.name = LESSON_ONWARD_CONTROL, .style = BUTTON_PRIMARY};
    // TRANSLATORS: a button that opens the list of a game's moves, with the coach's word on each.
    card_add(&panel->ways, (Button){.name = EVERY_MOVE, .label = _("Every move")}, ask_study);
    if (ui->lessons.all.count == 0) {
        card_add(&panel->ways, (Button){.label = _("Stop")}, stop);
    } else if (is_unanswered(ui)) {
        // TRANSLATORS: a button. It shares a phone's row with "Show the answer", so keep both
        // short.
        primary.label = _("Find a better move");
        card_add(&panel->steps, primary, start_exercise);
        card_add(&panel->steps, (Button){.label = _("Show the answer")}, toggle_answer);
        add_onward(ui, &panel->ways, (Button){.name = "next"});
    } else {
        add_onward(ui, &panel->steps, primary);
    }
    if (is_answered(ui)) {
        card_add(&panel->steps, (Button){.label = _("Hide the answer")}, toggle_answer);
    }
    panel->previous = lesson_pages_at(&ui->lessons, -1) != NULL ? turn_back : NULL;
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
    // TRANSLATORS: under a lesson's heading: whose lesson it is, and the number of their move.
    return ttt_text(_("%s, move %d"), names.of[lesson->player], lesson->index + 1);
}

/** Returns a card with a reason, and under it what the reason's new terms mean. */
static Card card_with(TttUi *ui, const char *title, TttColor color, const TttReason *reason) {
    const TttRules rules = ui->situation.advice.review->game.rules;
    Card card = card_of(title, color, reason->sentence.text);
    card.aside = ttt_terms_explain(rules, reason->terms, ui->known_terms);
    ui->lessons.shown_terms |= reason->terms;
    return card;
}

/** Writes a lesson into the panel. A term that its story explains is not explained again. */
static void write_lesson(TttUi *ui, LessonPanel *panel, const TttLessonText *told) {
    const Theme *theme = ui->gui.theme;
    const TttLesson *lesson = shown_lesson(ui);
    const TttReview *review = ui->situation.advice.review;
    const TttColor color = lesson->is_praise ? theme->good : theme->danger;
    panel->words = card_with(ui, told->title.text, color, &told->story);
    panel->words.advice = told->advice;
    if (is_answered(ui)) {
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
        panel->words = card_of(_("No lessons so far"), theme->text, count.text);
    } else {
        const TttText summary = ttt_review_summary(review, ttt_session_names(ui->session));
        // TRANSLATORS: a kind heading for a game in which the coach has no move to find fault with.
        panel->words = card_of(_("Nothing to put right"), theme->good, summary.text);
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
        card_press_primary(ui, &panel->steps);
    } else if (is_unanswered(ui) && gui_target(gui, "position", grid->area).was_clicked) {
        start_exercise(ui);
    }
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    const TttReview *review = ui->situation.advice.review;
    const TttLesson *lesson = shown_lesson(ui);
    const BoardLayout layout = board_layout(gui, review->game.rules, LESSON_PANEL_NEEDS);
    LessonPanel panel = {.heading = lesson_pages_heading(&ui->lessons),
                         .subtitle = subtitle_of(ui),
                         .back = app_back};
    TttLessonText told = {0};
    if (lesson != NULL) {
        told = ttt_review_teach(review, lesson->index, ttt_session_names(ui->session));
        write_lesson(ui, &panel, &told);
    } else {
        write_summary(ui, &panel);
    }
    add_buttons(ui, &panel);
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
    return ttt_text(_("Review: %s"), page.text);
}

const ScreenView LESSONS_VIEW = {
    .show = show, .enter = enter, .status = status, .advance = advance};
