/* The study's screen: its board and keys, and the panel around them. */
#include "screens/study.h"

#include "app.h"
#include "board/board_layout.h"
#include "board/board_view.h"
#include "board/card.h"
#include "board/evaluation.h"
#include "import_export.h"
#include "kit/label.h"
#include "screens/study_forms.h"
#include "screens/study_words.h"
#include "ttt/core/cell.h"

enum { STEP_COUNT = 4 };

static const float LEAST_PANEL_WIDTH = 310;
static const float STACKED_PANEL_HEIGHT = 256;
static const float BROAD_PANEL_HEIGHT = 204;
static const float GRAPH_HEIGHT = 48;
static const float SIDE_BUTTON_WIDTH = 92;
static const float SUBTITLE_HEIGHT = 24;
static const float SHORTEST_MOVE_LIST = 60;
static const float MOVES_SHARE = 0.36F;
static const float TYPE_MOVE_HEADING = 23;

/** Notices that another node is on the board, and clears what belonged to the last. */
static void follow_node(TttUi *ui) {
    StudyScreen *screen = &ui->study_screen;
    // Saving finishes a set-up, and that may be the position which was on the board already.
    if (screen->form == FORM_SET_UP && !ttt_study_is_setting_up(ui->study)) {
        screen->form = FORM_NONE;
    }
    if (screen->node == ttt_study_node(ui->study)) {
        return;
    }
    // What flashed by before the jump to the turning point was not read.
    ui->known_terms |= screen->awaits_turning_point ? 0 : screen->shown_terms;
    screen->shown_terms = 0;
    screen->node = ttt_study_node(ui->study);
    screen->awaits_turning_point = false;
    screen->win.step = 0;
    screen->words.offset = 0;
    screen->form = FORM_NONE;
    screen->input.cursor = board_view_follow(ttt_study_board(ui->study), screen->input.cursor);
}

/** Goes to the position after so many of the game's moves. */
static void go_to_ply(TttUi *ui, int ply) {
    const int node = ttt_study_game_node(ui->study, ply);
    if (node != ttt_study_node(ui->study)) {
        ttt_study_go_to(ui->study, node);
    }
}

/** Goes to the game's next mistake (`way` 1), or the one before (-1), if there is one. */
static void go_to_mistake(TttUi *ui, int way) {
    const int last = ttt_session_game(ui->session)->board.move_count;
    const int from = ttt_clamp(ttt_study_board(ui->study)->move_count, 0, last + 1);
    for (int ply = from + way; ply > 0 && ply <= last; ply += way) {
        const TttReviewedMove *move = study_words_judged(ui, ply);
        if (move != NULL && evaluation_is_marked(move)) {
            go_to_ply(ui, ply);
            return;
        }
    }
}

/** Plays a cell for the side to move, or says why not. */
static void play_cell(TttUi *ui, int cell) {
    TttText why = {0};
    if (ttt_study_play(ui->study, cell, &why)) {
        app_sound(ui, TTT_SOUND_MOVE);
    } else {
        app_warn(ui, why.text);
    }
}

/** Lets the person play the game's move on the board again, against the computer. */
static void retry(TttUi *ui) {
    if (app_do(ui, (TttCommand){TTT_DO_RETRY, study_words_ply(ui) - 1}, NULL)) {
        app_ask_board(ui, SCREEN_STUDY);
    }
}

/** Tells whether there is a proven win to show: one that the move missed, or that follows it. */
static bool has_win(const TttUi *ui) {
    const TttReviewedMove *move = study_words_verdict(ui);
    return move != NULL && (move->missed.length > 0 || move->variation.length > 0);
}

/** Shows that win. */
static void show_win(TttUi *ui) {
    StudyScreen *screen = &ui->study_screen;
    const TttReviewedMove *move = study_words_verdict(ui);
    TttBoard board = *ttt_study_board(ui->study);
    screen->awaits_turning_point = false;
    if (move->missed.length > 0) {
        ttt_board_undo(&board);
    }
    screen->win = shown_win_of(&board, move->missed.length > 0 ? &move->missed : &move->variation);
    gui_focus(&ui->gui, BOARD_CONTROL);
}

/** Makes the side line on the board the main line. */
static void promote(TttUi *ui) {
    if (ttt_study_promote(ui->study, &(TttText){0})) {
        gui_say(&ui->gui, _("This is now the main line."));
    }
}

/** Deletes the side line, or says why not. */
static void delete_line(TttUi *ui) {
    TttText why = {0};
    if (!ttt_study_delete(ui->study, &why)) {
        app_warn(ui, why.text);
    }
}

/** Deletes the side line from the move on the board, after asking if more than that move goes. */
static void ask_to_delete(TttUi *ui) {
    const TttTree *tree = ttt_study_tree(ui->study);
    const int node = ttt_study_node(ui->study);
    const bool is_more = ttt_tree_first_child(tree, node) != TTT_NO_NODE ||
                         *ttt_tree_comment(tree, node) != '\0' || ttt_tree_is_set_up(tree, node);
    if (is_more && study_words_ply(ui) < 0 && node != TTT_ROOT_NODE) {
        confirm_ask(ui, _("Delete this side line from here on, with its comments?"), _("Delete"),
                    delete_line);
    } else {
        delete_line(ui);
    }
}

/** Switches the engine on or off. */
static void toggle_engine(TttUi *ui) {
    ui->study_screen.wants_engine = !ui->study_screen.wants_engine;
    ui->study_screen.tab = TAB_MOVES;
}

/** Adds the buttons that belong to the move on the board. */
static void add_buttons(const TttUi *ui, Card *card) {
    const TttReviewedMove *move = study_words_verdict(ui);
    const int ply = study_words_ply(ui);
    if (ttt_session_suggests_retry(ui->session, ply - 1)) {
        const bool is_mistake = move != NULL && evaluation_is_marked(move);
        card_add(
            card,
            (Button){.label = _("Try again"), .style = is_mistake ? BUTTON_PRIMARY : BUTTON_PLAIN},
            retry);
    }
    if (has_win(ui)) {
        card_add(card, (Button){.label = _("Show me")}, show_win);
    }
    if (!ttt_tree_is_on_main_line(ttt_study_tree(ui->study), ttt_study_node(ui->study))) {
        // TRANSLATORS: a button that makes a side line the main line.
        card_add(card, (Button){.label = _("Promote")}, promote);
    }
    if (ply < 0 && ttt_study_node(ui->study) != TTT_ROOT_NODE) {
        card_add(card, (Button){.label = _("Delete"), .style = BUTTON_DANGER}, ask_to_delete);
    }
}

/** Returns what there is to say, with its buttons. */
static Card card_for(TttUi *ui) {
    if (ui->study_screen.win.step > 0) {
        return shown_win_card(ui, &ui->study_screen.win);
    }
    Card card = study_words_card(ui);
    add_buttons(ui, &card);
    return card;
}

/** Lays out the comment and the coach's words, or a notice in their place, over their buttons. */
static void show_words(TttUi *ui, TttRect room) {
    StudyScreen *screen = &ui->study_screen;
    const Card notice = card_of_notice(ui);
    Card words = card_for(ui);
    words.quote =
        screen->win.step == 0 ? ttt_tree_comment(ttt_study_tree(ui->study), screen->node) : NULL;
    const TttRect buttons = card_cut_buttons(&ui->gui, &room, &words);
    card_show_words(&ui->gui, room, card_is_empty(&notice) ? &words : &notice, &screen->words);
    card_show_buttons(ui, buttons, &words);
}

/** Draws the move that is shown, and with it the review's progress, a remark or a proof. */
static void draw_titles(TttUi *ui, const BoardLayout *layout, int aim) {
    Gui *gui = &ui->gui;
    const TttReview *review = ui->situation.advice.review;
    TttText text =
        ui->study_screen.form != FORM_NONE
            ? (TttText){0}
            : board_view_remark(ttt_study_board(ui->study), aim, ttt_session_names(ui->session));
    Ink ink = ink_plain(TYPE_CAPTION, gui->theme->muted);
    if (text.text[0] == '\0' && review != NULL && review->done < review->game.move_count) {
        const int total = review->game.move_count;
        text = ttt_text(ngettext("Reviewed %d of %d move", "Reviewed %d of %d moves", total),
                        review->done, total);
    } else if (text.text[0] == '\0') {
        text = study_words_proof(ui);
        ink = ink_bold(TYPE_CAPTION, gui->theme->good);
    }
    const TttRect rect =
        board_layout_subtitle(gui, layout, &ui->study_screen.input, text.text, ink);
    label_draw(gui, rect, study_words_heading(ui).text,
               ink_bold(layout->is_roomy ? TYPE_MOVE_HEADING : TYPE_FIELD, gui->theme->text));
}

/** Lays out the graph, with the button that stops an unfinished review, or starts it again. */
static void show_graph(TttUi *ui, TttRect card) {
    Gui *gui = &ui->gui;
    const TttReview *review = ui->situation.advice.review;
    if (review == NULL) {
        return;
    }
    if (review->done < review->game.move_count) {
        const bool is_running = ui->situation.advice.review_progress == TTT_WORKING;
        const Button button = {.name = "stop", .label = is_running ? _("Stop") : _("Review again")};
        TttRect side = cut_right(&card, SIDE_BUTTON_WIDTH);
        if (button_show(gui, cut_top(&side, CONTROL_HEIGHT), button)) {
            app_do(ui, (TttCommand){.kind = is_running ? TTT_DO_STOP_REVIEW : TTT_DO_REVIEW}, NULL);
        }
        cut_right(&card, GAP);
    }
    const int ply = evaluation_show_graph(gui, card, review, study_words_ply(ui));
    if (ply >= 0 && ui->study_screen.form == FORM_NONE) {
        go_to_ply(ui, ply);
    }
}

/** Lays out the buttons that step along the line: all four, or only those for a single move. */
static void show_steps(TttUi *ui, TttRect row, int count) {
    const struct {
        Button button;
        TttWalk walk;
    } steps[STEP_COUNT] = {{{.label = "|‹", .spoken = _("Empty board")}, TTT_WALK_START},
                           {{.label = "‹", .spoken = _("Previous move")}, TTT_WALK_BACK},
                           {{.label = "›", .spoken = _("Next move")}, TTT_WALK_FORWARD},
                           {{.label = "›|", .spoken = _("Last move")}, TTT_WALK_END}};
    const int node = ttt_study_node(ui->study);
    const bool has_next = ttt_tree_first_child(ttt_study_tree(ui->study), node) != TTT_NO_NODE;
    for (int place = 0; place < count; place++) {
        const int index = place + (STEP_COUNT - count) / 2;
        Button button = steps[index].button;
        button.is_gone = index < STEP_COUNT / 2 ? node == TTT_ROOT_NODE : !has_next;
        if (button_show(&ui->gui, rect_column(row, place, count, GAP - STROKE), button)) {
            ttt_study_walk(ui->study, steps[index].walk);
        }
    }
}

/** Returns the tools. */
static Card tools_of(const TttUi *ui) {
    const bool is_over = ttt_study_board(ui->study)->status != TTT_PLAYING;
    const bool is_on = ui->study_screen.wants_engine;
    Card tools = {0};
    // TRANSLATORS: a button that lets the computer keep thinking about the position.
    card_add(&tools,
             (Button){.label = _("Engine"),
                      .spoken = is_on ? _("Stop the engine") : NULL,
                      .style = is_on ? BUTTON_ON : BUTTON_PLAIN},
             toggle_engine);
    card_add(&tools, (Button){.label = _("Comment")}, study_forms_comment);
    // TRANSLATORS: a button; to set a position up on the board.
    card_add(&tools, (Button){.label = _("Set up")}, study_forms_set_up);
    card_end_row(&tools);
    if (!is_over) {
        card_add(&tools, (Button){.label = _("Play on")}, study_forms_ask_level);
    }
    return tools;
}

/** Lays out the engine's lines, if it is on, and the moves in what room that leaves. */
static const TttJudgement *show_lists(TttUi *ui, TttRect room) {
    StudyScreen *screen = &ui->study_screen;
    LineChoice choice = {.played = TTT_NO_CELL};
    if (screen->wants_engine) {
        const bool has_both = room.height >= ENGINE_LINES_HEIGHT + GAP + SHORTEST_MOVE_LIST;
        choice = evaluation_show_lines(
            &ui->gui, cut_top(&room, has_both ? ENGINE_LINES_HEIGHT : room.height), ui->study);
        cut_top(&room, GAP);
    }
    const int node = room.height >= CONTROL_HEIGHT
                         ? move_list_show_tree(&ui->gui, room, &screen->moves, ui->study,
                                               ui->situation.advice.review)
                         : TTT_NO_NODE;
    if (choice.played != TTT_NO_CELL) {
        play_cell(ui, choice.played);
    } else if (node != TTT_NO_NODE) {
        ttt_study_go_to(ui->study, node);
    }
    return choice.previewed;
}

/** Lays out a column beside the board, with everything in it at once. */
static const TttJudgement *show_roomy(TttUi *ui, TttRect column) {
    const bool wants_engine = ui->study_screen.wants_engine;
    Card tools = tools_of(ui);
    card_add(&tools, (Button){.label = _("Back")}, app_back);
    card_add(&tools, (Button){.label = _("Menu")}, app_ask_menu);
    const TttRect buttons = card_cut_buttons(&ui->gui, &column, &tools);
    const TttRect steps = cut_bottom(&column, CONTROL_HEIGHT);
    cut_bottom(&column, GAP);
    // The engine's lines take the graph's room, unless the button that stops the review is there.
    const bool has_graph = ui->situation.advice.review != NULL &&
                           (!wants_engine || ui->situation.advice.review_progress != TTT_READY);
    const TttRect graph =
        cut_top(&column, has_graph ? GRAPH_HEIGHT + (wants_engine ? 0 : MARGIN) : 0);
    cut_top(&column, has_graph ? GAP : 0);
    const float engine = wants_engine ? ENGINE_LINES_HEIGHT + GAP : 0;
    const float moves = (column.height - engine) * MOVES_SHARE;
    const TttRect lists =
        cut_bottom(&column, moves >= SHORTEST_MOVE_LIST ? engine + moves : engine - GAP);
    cut_bottom(&column, GAP);
    show_words(ui, column);
    const TttJudgement *line = show_lists(ui, lists);
    show_steps(ui, steps, STEP_COUNT);
    card_show_buttons(ui, buttons, &tools);
    if (has_graph) {
        show_graph(ui, graph);
    }
    return line;
}

/** Lays out what a phone's chosen tab holds. A notice is shown whichever that is. */
static const TttJudgement *show_tab(TttUi *ui, TttRect room) {
    const StudyScreen *screen = &ui->study_screen;
    if (screen->tab == TAB_COACH || (ui->gui.is_drawing && ui->notice.message.text[0] != '\0')) {
        show_words(ui, room);
        return NULL;
    }
    if (screen->tab == TAB_TOOLS) {
        Card tools = tools_of(ui);
        card_add(&tools, (Button){.label = _("Menu")}, app_ask_menu);
        const TttRect buttons = card_cut_buttons(&ui->gui, &room, &tools);
        card_show_buttons(ui, buttons, &tools);
        return NULL;
    }
    if (ui->situation.advice.review != NULL && !screen->wants_engine) {
        show_graph(ui, cut_top(&room, GRAPH_HEIGHT));
        cut_top(&room, GAP - STROKE);
    }
    return show_lists(ui, room);
}

/** Lays out a phone's panel: one tab at a time, over the steps and the choice of the tab. */
static const TttJudgement *show_phone(TttUi *ui, TttRect room) {
    StudyScreen *screen = &ui->study_screen;
    // TRANSLATORS: read aloud, for the three tabs under the analysis board on a phone.
    Choice tabs = {.title = _("Show"), .count = TAB_COUNT};
    // TRANSLATORS: a tab with what the coach says. Keep it very short.
    tabs.labels[TAB_COACH] = _("Coach");
    // TRANSLATORS: a tab with the list of moves. Keep it very short.
    tabs.labels[TAB_MOVES] = screen->wants_engine ? _("Engine") : _("Moves");
    tabs.labels[TAB_TOOLS] = _("More");
    TttRect row = cut_bottom(&room, CONTROL_HEIGHT);
    cut_bottom(&room, GAP - STROKE);
    const TttJudgement *line = show_tab(ui, room);
    show_steps(ui, cut_left(&row, 2 * CONTROL_HEIGHT + GAP - STROKE), 2);
    cut_left(&row, GAP - STROKE);
    choice_show(&ui->gui, row, &tabs, &screen->tab);
    return line;
}

/** Lays the panel out, alike for every move. Returns the engine's line pointed at, or NULL. */
static const TttJudgement *show_panel(TttUi *ui, BoardLayout layout, int aim) {
    TttRect back = cut_right(&layout.top, SIDE_BUTTON_WIDTH);
    if (!layout.is_roomy) {
        layout.heading = rect_inset(layout.top, SMALL_GAP, 0);
        layout.subtitle = rect_inset(cut_top(&layout.panel, SUBTITLE_HEIGHT), SMALL_GAP, 0);
    }
    draw_titles(ui, &layout, aim);
    if (ui->study_screen.form != FORM_NONE) {
        study_forms_show(ui, layout.panel);
        return NULL;
    }
    if (layout.is_roomy) {
        return show_roomy(ui, layout.panel);
    }
    const TttJudgement *line = show_phone(ui, layout.panel);
    app_back_button(ui, cut_top(&back, CONTROL_HEIGHT));
    return line;
}

/** Opens the screen: over the lessons at the shown one's move, or else over the board. */
static void enter(TttUi *ui) {
    StudyScreen *screen = &ui->study_screen;
    const bool has_lessons = app_is_open(ui, SCREEN_LESSONS);
    const TttLesson *page = has_lessons ? lesson_pages_at(&ui->lessons, 0) : NULL;
    const bool has_move = page != NULL && page->index != LESSON_NO_MOVE;
    if (!app_open_study(ui)) {
        return;
    }
    // After a retry, a defence or a page's reload the screen opens where it was left.
    const bool is_return = ui->exercise_origin == SCREEN_STUDY &&
                           screen->node < ttt_tree_size(ttt_study_tree(ui->study));
    const int end = ttt_study_node(ui->study);
    const int start = has_move ? ttt_study_game_node(ui->study, page->index + 1) : end;
    *screen = (StudyScreen){.node = is_return ? screen->node : start,
                            .version = ui->situation.version,
                            .has_lessons = has_lessons,
                            .awaits_turning_point = !is_return && page == NULL,
                            .wants_engine = is_return && screen->wants_engine,
                            .level = ui->setup.lineup.levels[1]};
    if (screen->node != end) {
        ttt_study_go_to(ui->study, screen->node);
    }
    screen->input = board_input_for(ttt_study_board(ui->study));
    if (!has_lessons && ttt_session_game(ui->session)->board.move_count > 0) {
        app_do(ui, (TttCommand){.kind = TTT_DO_REVIEW}, NULL);
    }
    app_visit(ui, has_lessons ? SCREEN_LESSONS : SCREEN_PLAY);
    app_visit(ui, SCREEN_STUDY);
    gui_focus(&ui->gui, BOARD_CONTROL);
}

/** Goes to the turning point, once that is known. */
static void advance(TttUi *ui) {
    StudyScreen *screen = &ui->study_screen;
    const TttReview *review = ui->situation.advice.review;
    screen->awaits_turning_point &= screen->version == ui->situation.version;
    if (screen->awaits_turning_point && review != NULL && review->done == review->game.move_count) {
        if (review->turning_point >= 0) {
            go_to_ply(ui, review->turning_point + 1);
        }
        follow_node(ui);
        screen->awaits_turning_point = false;
    }
}

void study_watch(TttUi *ui) {
    const StudyScreen *screen = &ui->study_screen;
    // In a room, the next game has begun.
    if (app_is_reviewing(ui) && !app_allows(ui, TTT_DO_REVIEW)) {
        app_visit(ui, SCREEN_PLAY);
    }
    if (ui->study != NULL && !app_is_reviewing(ui)) {
        ttt_session_close_study(ui->session);
        ui->study = NULL;
    } else if (ui->study != NULL) {
        ttt_study_want_analysis(ui->study, screen->wants_engine && ui->viewport.is_visible &&
                                               app_screen(ui) == SCREEN_STUDY);
    }
}

/** Says which move is shown. */
static TttText status(const TttUi *ui) {
    // TRANSLATORS: the window's title; %s says which move is shown, of the game or of a side line.
    return ttt_text(study_words_ply(ui) >= 0 ? _("Review: %s") : _("Analysis: %s"),
                    study_words_heading(ui).text);
}

/** Takes the keys that walk the tree. The arrows do so unless they are moving the cursor. */
static void take_walking(TttUi *ui) {
    static const struct {
        TttKey key;
        TttWalk walk;
    } walks[] = {{TTT_KEY_LEFT, TTT_WALK_BACK},        {TTT_KEY_RIGHT, TTT_WALK_FORWARD},
                 {TTT_KEY_UP, TTT_WALK_PREVIOUS_LINE}, {TTT_KEY_DOWN, TTT_WALK_NEXT_LINE},
                 {TTT_KEY_HOME, TTT_WALK_START},       {TTT_KEY_END, TTT_WALK_END}};
    Gui *gui = &ui->gui;
    for (int index = 0; index < TTT_COUNT(walks) && !ui->study_screen.input.shows_cursor; index++) {
        if (gui_take_key(gui, walks[index].key)) {
            ttt_study_walk(ui->study, walks[index].walk);
        }
    }
    if (gui_take_shortcut(gui, 'z')) {
        ttt_study_walk(ui->study, TTT_WALK_BACK);
    } else if (gui_take_shortcut(gui, 'y')) {
        ttt_study_walk(ui->study, TTT_WALK_FORWARD);
    } else if (gui_take_key(gui, TTT_KEY_PAGE_UP)) {
        go_to_mistake(ui, -1);
    } else if (gui_take_key(gui, TTT_KEY_PAGE_DOWN)) {
        go_to_mistake(ui, 1);
    }
}

/** Takes the screen's other keys. */
static void take_shortcuts(TttUi *ui) {
    Gui *gui = &ui->gui;
    BoardInput *input = &ui->study_screen.input;
    const bool is_idle = editor_is_empty(&input->entry) && !input->shows_cursor;
    if (gui_take_shortcut(gui, 'e')) {
        toggle_engine(ui);
    } else if (gui_take_shortcut(gui, 'c')) {
        export_clipboard(ui);
    } else if (gui_take_shortcut(gui, 'v')) {
        import_clipboard(ui);
    } else if (editor_is_empty(&input->entry) && gui_take_key(gui, TTT_KEY_DELETE)) {
        ask_to_delete(ui);
    } else if (is_idle && gui_has_focus(gui, BOARD_CONTROL) && gui_take_key(gui, TTT_KEY_SPACE)) {
        input->shows_cursor = true;
    }
}

/** Acts on a cell that was clicked, or chosen with the cursor. */
static void pick(TttUi *ui, int cell) {
    StudyScreen *screen = &ui->study_screen;
    if (screen->form == FORM_SET_UP) {
        study_forms_paint(ui, cell);
    } else if (screen->win.step > 0) {
        screen->win.step = 0;
    } else {
        play_cell(ui, board_view_target(ttt_study_board(ui->study), cell));
    }
}

/** Acts on the typed entry, and clears it. With nothing typed, Enter shows the cursor. */
static void submit(TttUi *ui) {
    StudyScreen *screen = &ui->study_screen;
    const TttBoard *board = ttt_study_board(ui->study);
    const TttText entry = screen->input.entry.value;
    int cell = TTT_NO_CELL;
    ttt_cell_parse(board, entry.text, &cell);
    editor_set(&screen->input.entry, "");
    if (entry.text[0] == '\0') {
        screen->input.shows_cursor = true;
    } else if (cell == TTT_NO_CELL) {
        app_warn(ui, ttt_cell_explain(board, entry.text).text);
    } else {
        (screen->form == FORM_SET_UP ? study_forms_paint : play_cell)(ui, cell);
    }
}

/** Takes the input if it is for the board, or is one of the screen's keys. */
static void take_input(TttUi *ui, const BoardView *view) {
    Gui *gui = &ui->gui;
    StudyScreen *screen = &ui->study_screen;
    shown_win_take_keys(gui, &screen->win);
    if (screen->form == FORM_NONE && !gui_has_focus(gui, CARD_WORDS_CONTROL)) {
        take_walking(ui);
        take_shortcuts(ui);
    } else if (screen->form != FORM_NONE && gui_take_key(gui, TTT_KEY_ESCAPE)) {
        study_forms_cancel(ui);
    }
    if (screen->form == FORM_COMMENT || screen->form == FORM_LEVEL || ui->request_count > 0) {
        return;
    }
    const TttText spoken =
        screen->input.shows_cursor || !editor_is_empty(&screen->input.entry) ||
                screen->form != FORM_NONE
            ? board_input_describe(&screen->input, view)
            : ttt_text("%s", _("Board. Left and Right step through the moves. To try a move, "
                               "type a cell, or press Space for the cursor."));
    const BoardEvent event = board_input_take(gui, &screen->input, view, spoken.text);
    if (event == BOARD_PICKED) {
        pick(ui, screen->input.cursor);
    } else if (event == BOARD_ENTERED) {
        submit(ui);
    }
}

/** Draws the position, with the coach's lines and the move that would have been better. */
static void draw_position(TttUi *ui, BoardView view) {
    Gui *gui = &ui->gui;
    const TttReviewedMove *move = study_words_verdict(ui);
    const TttReason reason = study_words_reason(ui);
    view.reason = &reason;
    view.shows_move_numbers = true;
    view.is_coached = true;
    board_view_draw(gui, &view);
    if (move != NULL && move->better != TTT_NO_CELL) {
        board_view_ring(gui, &view.grid, ttt_board_last_move(view.board), gui->theme->danger);
        board_view_suggest(gui, &view.grid, move->better);
    }
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    StudyScreen *screen = &ui->study_screen;
    const TttBoard *board = ttt_study_board(ui->study);
    const PanelNeeds needs = {.width = LEAST_PANEL_WIDTH,
                              .height = STACKED_PANEL_HEIGHT,
                              .broad_height = BROAD_PANEL_HEIGHT};
    const BoardLayout layout = board_layout(gui, board->rules, needs);
    BoardView view = board_view_of(board, layout.grid);
    view.names = ttt_session_names(ui->session);
    view.shows_preview = screen->form == FORM_NONE;
    board_input_aim(gui, &screen->input, &view);
    follow_node(ui);
    take_input(ui, &view);
    if (ui->request_count > 0) {
        return;
    }
    follow_node(ui);
    const TttJudgement *line = show_panel(ui, layout, view.aim);
    if (!gui->is_drawing) {
        follow_node(ui);
    } else if (screen->win.step > 0) {
        shown_win_draw_moves(gui, layout.grid, &screen->win.start, screen->win.line.moves,
                             screen->win.step);
    } else if (line != NULL) {
        shown_win_draw_moves(gui, layout.grid, board, line->variation, line->variation_length);
    } else {
        draw_position(ui, view);
    }
    board_view_magnify(gui, view);
}

const ScreenView STUDY_VIEW = {
    .show = show, .enter = enter, .status = status, .advance = advance, .shows_notices = true};
