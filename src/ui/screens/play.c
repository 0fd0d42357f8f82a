/* The play screen: what a person can do there, the cards that offer it, and their places. */
#include "screens/play.h"

#include <math.h>
#include <string.h>

#include "app.h"
#include "board/board_layout.h"
#include "board/board_view.h"
#include "board/card.h"
#include "board/presets.h"
#include "board/scoreboard.h"
#include "import_export.h"
#include "kit/label.h"
#include "ttt/core/cell.h"
#include "ttt/core/game.h"

enum { MARK_MS = 200, ENDING_MS = 450, CELEBRATION_MS = 1200, LONG_AGO_MS = -CELEBRATION_MS };
enum { TOOL_ROWS = 3 };

/** The games for somebody who has solved the classic one. */
static const TttGameKind SUGGESTED[] = {TTT_GAME_VANISHING, TTT_GAME_ULTIMATE};

static const float TOOL_HEIGHT = 38;
static const float PLAYERS_HEIGHT = 42;
static const float SHORTEST_MOVE_LIST = 96;
static const float MENU_WIDTH = 84;
static const float TYPE_RESULT = 40;
/** A window this much higher than wide has room for a card without shrinking the board. */
static const float TALL_SHAPE = 1.5F;

/** Tells whether the game on the board has its result. */
static bool has_ended(const TttUi *ui) {
    return ui->situation.ending.status != TTT_PLAYING;
}

/** Tells whether the computer is to move, and moves only when it is asked to. */
static bool is_computer_held(const TttUi *ui) {
    return app_allows(ui, TTT_DO_GO_ON) && app_allows(ui, TTT_DO_STEP);
}

/** Returns the winner's mark, unless the win is a defeat for the only person here; or TTT_EMPTY. */
static TttMark celebrated_mark(const TttUi *ui) {
    const TttMark loser = ttt_ending_loser(ui->situation.ending);
    return loser == TTT_EMPTY || ui->situation.is_defeat ? TTT_EMPTY : ttt_mark_other(loser);
}

/** Says where the game stands, or who has won the match. */
static const char *headline_of(const TttUi *ui) {
    const TttSituation *now = &ui->situation;
    return ttt_series_winner(now->series) != TTT_EMPTY ? now->match_news.text : now->headline.text;
}

/** Shows, speaks and sounds a refusal, or for an empty one clears the last. `cell` may be none. */
static void refuse(TttUi *ui, const char *why, int cell) {
    ui->play.refusal = ttt_text("%s", why);
    ui->play.refused_cell = cell;
    if (*why != '\0') {
        app_refuse(ui, why);
    }
}

/** Passes a command on, or shows why it is refused. */
static bool give_command(TttUi *ui, TttCommandKind kind, int argument) {
    TttText why = {0};
    const bool is_done = app_do(ui, (TttCommand){kind, argument}, &why);
    refuse(ui, why.text, kind == TTT_DO_PLAY ? argument : TTT_NO_CELL);
    return is_done;
}

/** Answers yes to the question. */
static void play_again(TttUi *ui) {
    if (give_command(ui, TTT_DO_AGAIN, 0)) {
        app_ask(ui, SCREEN_PLAY);
    }
}

/** Leaves a game for the setup screen, and an exercise for where it was started. */
static void leave(TttUi *ui) {
    if (!app_do(ui, (TttCommand){.kind = TTT_DO_LEAVE}, NULL)) {
        app_ask(ui, SCREEN_SETUP);
        return;
    }
    if (ui->situation.has_game) {
        app_ask(ui, SCREEN_PLAY);
    } else {
        app_show(ui, SCREEN_SETUP);
        app_ask(ui, SCREEN_SETUP);
    }
    if (ui->exercise_origin != SCREEN_PLAY) {
        app_ask(ui, ui->exercise_origin);
    }
}

/** Starts a game against the level that is offered. */
static void play_next_level(TttUi *ui) {
    const TttLevel level = ui->situation.offer.next_level;
    if (give_command(ui, TTT_DO_NEXT_LEVEL, 0)) {
        ui->setup.lineup.levels[1] = (int)level;
        ui->preferences.lineup.levels[1] = (int)level;
        app_remember(ui);
        app_ask(ui, SCREEN_PLAY);
    }
}

/** Takes a move back, or shows why not. */
static void undo(TttUi *ui) {
    give_command(ui, TTT_DO_UNDO, 0);
}

/** Puts a move back, or shows why not. */
static void redo(TttUi *ui) {
    give_command(ui, TTT_DO_REDO, 0);
}

/** Asks for a hint, or shows why not. */
static void ask_hint(TttUi *ui) {
    give_command(ui, TTT_DO_HINT, 0);
}

/** Switches every move's value on or off. That answers no refusal, so the last one stays. */
static void toggle_values(TttUi *ui) {
    const bool is_on = ui->situation.advice.shows_values;
    TttText why = {0};
    if (!app_do(ui, (TttCommand){.kind = is_on ? TTT_DO_HIDE_VALUES : TTT_DO_SHOW_VALUES}, &why)) {
        refuse(ui, why.text, TTT_NO_CELL);
    }
}

/** Pauses the computer, and lets it make one move. */
static void step_computer(TttUi *ui) {
    give_command(ui, TTT_DO_STEP, 0);
}

/** Asks for the study, which reviews the game. */
static void ask_study(TttUi *ui) {
    app_ask(ui, SCREEN_STUDY);
}

/** Shows the whole of the win that the hint has proven. */
static void show_win(TttUi *ui) {
    const TttProvenLine *line = &ui->situation.advice.hint->line;
    ui->play.win = shown_win_of(&ttt_session_game(ui->session)->board, line);
    gui_focus(&ui->gui, BOARD_CONTROL);
}

/** Returns the question after a game, with the match's news or the offer of the next level. */
static Card sequel_card(const TttUi *ui) {
    const TttSituation *now = &ui->situation;
    const bool offers_level = app_allows(ui, TTT_DO_NEXT_LEVEL);
    const char *news = ttt_series_winner(now->series) == TTT_EMPTY ? now->match_news.text : "";
    Card card =
        card_of(now->question, ui->gui.theme->text, offers_level ? now->offer.text.text : news);
    card_add(&card, (Button){.label = _("Yes"), .style = BUTTON_PRIMARY}, play_again);
    card_add(&card, (Button){.label = _("No")}, leave);
    if (offers_level) {
        card_add(&card, (Button){.label = _("Next level"), .style = BUTTON_ON}, play_next_level);
    }
    if (!app_has_exercise(ui) && ttt_session_game(ui->session)->board.move_count > 0) {
        // TRANSLATORS: a button; the verb.
        card_add(&card, (Button){.label = _("Review")}, ask_study);
    }
    return card;
}

/** Returns the question that waits for an answer, such as "Play again?"; or an empty card. */
static Card question_card(const TttUi *ui) {
    if (ui->situation.question != NULL) {
        return sequel_card(ui);
    }
    if (!is_computer_held(ui) || ui->situation.is_watched) {
        return (Card){0};
    }
    Card card = card_of(_("The computer is waiting"), ui->gui.theme->text, "");
    card_add(&card, (Button){.label = _("Let it move"), .style = BUTTON_PRIMARY}, app_toggle_pause);
    return card;
}

/** Makes one of the opening's choices. */
static void choose_side(TttUi *ui, int choice) {
    give_command(ui, TTT_DO_CHOOSE, choice);
    gui_focus(&ui->gui, BOARD_CONTROL);
}

/** Returns the step that Swap2 has reached. */
static Card opening_card(const TttUi *ui) {
    const TttSituation *now = &ui->situation;
    Card card = card_of("Swap2", ui->gui.theme->accent, now->instruction.text);
    card.choose = choose_side;
    for (int choice = 0; choice < now->choice_count; choice++) {
        card_add(&card, (Button){.label = now->choices[choice], .style = BUTTON_PRIMARY}, NULL);
    }
    return card;
}

/** Starts a suggested game between the same players. */
static void choose_game(TttUi *ui, int choice) {
    ui->setup.lineup.rules = ttt_game_rules(SUGGESTED[choice]);
    ttt_session_restart(ui->session, ui->setup.lineup.rules);
    app_ask_board(ui, SCREEN_PLAY);
}

/** Returns the suggestion of other games, after a few ties with a level that cannot lose. */
static Card suggestion_card(const TttUi *ui) {
    Card card =
        card_of(_("Try another game"), ui->gui.theme->accent, ui->situation.offer.text.text);
    card.choose = choose_game;
    for (int index = 0; index < TTT_COUNT(SUGGESTED); index++) {
        card_add(&card, (Button){.label = ttt_game_label(SUGGESTED[index])}, NULL);
    }
    return card;
}

/** Returns the hint, with the way to see its win if it has one of several moves. */
static Card hint_card(const TttUi *ui, const TttHint *hint) {
    const TttRules rules = ttt_session_game(ui->session)->board.rules;
    const TttCellName cell = ttt_cell_name(rules, hint->cell);
    Card card = card_of(ttt_text(_("Hint: %s"), cell.text).text, ui->gui.theme->good,
                        hint->reason.sentence.text);
    card.aside = ttt_terms_explain(rules, hint->reason.terms, ui->known_terms);
    if (hint->line.length > 1) {
        card_add(&card, (Button){.label = _("Show me")}, show_win);
    }
    return card;
}

/** Returns how a retry, a defence or a puzzle is going. */
static Card exercise_card(const TttUi *ui, const TttExercise *exercise) {
    static const char *const titles[] = {[TTT_EXERCISE_RETRY] = N_("Another try"),
                                         [TTT_EXERCISE_PUZZLE] = N_("Puzzle"),
                                         [TTT_EXERCISE_DEFENCE] = N_("Try a defence")};
    const Theme *theme = ui->gui.theme;
    const char *comment = exercise->comment.text;
    if (exercise->state == TTT_EXERCISE_RIGHT || exercise->state == TTT_EXERCISE_SOLVED) {
        return card_of(exercise->state == TTT_EXERCISE_RIGHT ? _("Good move") : _("Solved"),
                       theme->good, comment);
    }
    if (exercise->state == TTT_EXERCISE_WRONG) {
        Card card = card_of(_("Not this one"), theme->danger, comment);
        card_add(&card, (Button){.label = _("Try again"), .style = BUTTON_PRIMARY}, undo);
        return card;
    }
    return card_of(exercise->is_daily ? _("Today’s puzzle") : _(titles[exercise->kind]),
                   theme->accent, comment);
}

/** Returns what the move that is aimed at is worth, or else the key to the values. */
static Card values_card(const TttUi *ui, int aim) {
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const TttMoveValues *values = ui->situation.advice.values;
    if (values == NULL || !ttt_board_can_play(board, aim)) {
        return card_of(
            _("Every move’s value"), ui->gui.theme->accent,
            _("↑ wins and ↓ loses within that many moves, and = ties: all proven. A question mark "
              "is only a guess."));
    }
    const TttReason reason = ttt_values_explain(board, aim, values, ui->situation.advice.traps,
                                                ttt_session_names(ui->session));
    return card_of(ttt_cell_name(board->rules, aim).text, ui->gui.theme->accent,
                   reason.sentence.text);
}

/** Puts the rules away. */
static void dismiss_rules(TttUi *ui) {
    ui->play.shows_rules = false;
    gui_focus(&ui->gui, BOARD_CONTROL);
}

/** Returns the game's rules, with their picture. */
static Card rules_card(const TttUi *ui) {
    const TttRules *rules = &ttt_session_game(ui->session)->board.rules;
    Card card = card_of(preset_title(*rules), ui->gui.theme->text, ttt_describe_rules(*rules).text);
    card.rules = rules;
    // TRANSLATORS: a button that puts the rules away.
    card_add(&card, (Button){.label = _("Got it")}, dismiss_rules);
    return card;
}

/** Returns the most pressing thing that the coach or the rules have to say. `aim` may be none. */
static Card advice_card(const TttUi *ui, int aim) {
    const TttHint *hint = ui->situation.advice.hint;
    if (hint != NULL) {
        return ui->play.win.step > 0 ? shown_win_card(ui, &ui->play.win) : hint_card(ui, hint);
    }
    if (ui->situation.advice.hint_progress == TTT_WORKING) {
        return card_of(_("Hint"), ui->gui.theme->good, _("Thinking…"));
    }
    if (app_has_exercise(ui)) {
        return exercise_card(ui, &ui->situation.exercise);
    }
    if (ui->situation.question != NULL) {
        return ui->situation.offer.suggests_games ? suggestion_card(ui) : (Card){0};
    }
    if (ui->situation.instruction.text[0] != '\0') {
        return opening_card(ui);
    }
    if (ui->situation.advice.shows_values && !ui->situation.is_watched) {
        return values_card(ui, aim);
    }
    return ui->play.shows_rules ? rules_card(ui) : (Card){0};
}

/** Adds a button that is lit only while the situation allows a command. */
static void add_tool(const TttUi *ui, Card *card, Button button, TttCommandKind kind,
                     void (*act)(TttUi *ui)) {
    button.is_disabled = !app_allows(ui, kind);
    card_add(card, button, act);
}

/** Returns the buttons that are always there, but for the menu's. */
static Card tools_card(const TttUi *ui) {
    Card card = {0};
    add_tool(ui, &card, (Button){.label = _("Undo")}, TTT_DO_UNDO, undo);
    add_tool(ui, &card, (Button){.label = _("Redo")}, TTT_DO_REDO, redo);
    if (ui->situation.is_watched) {
        const char *label = app_allows(ui, TTT_DO_GO_ON) ? _("Play on") : _("Pause");
        add_tool(ui, &card, (Button){.name = "pause", .label = label}, TTT_DO_PAUSE,
                 app_toggle_pause);
        // TRANSLATORS: a button that lets a paused computer make one move.
        add_tool(ui, &card, (Button){.label = _("One move")}, TTT_DO_STEP, step_computer);
    } else {
        const ButtonStyle style = ui->situation.advice.shows_values ? BUTTON_ON : BUTTON_PLAIN;
        // TRANSLATORS: a button that shows whether each move wins, ties or loses.
        const Button values = {.label = _("Values"), .style = style};
        // It stays lit for a whole game, so that it does not blink at each of the computer's turns.
        card_add(&card, (Button){.label = _("Hint"), .is_disabled = has_ended(ui)}, ask_hint);
        add_tool(ui, &card, values, TTT_DO_SHOW_VALUES, toggle_values);
    }
    card_add(&card, (Button){.label = app_has_exercise(ui) ? _("Back") : _("New game")}, leave);
    return card;
}

/** Acts on a typed answer to the question. Only here does a no end the program. */
static void answer(TttUi *ui, TttReply reply) {
    if (reply == TTT_REPLY_UNCLEAR) {
        // TRANSLATORS: y and n work in every language.
        refuse(ui, _("Type y for yes, or n for no."), TTT_NO_CELL);
    } else if (reply == TTT_REPLY_YES) {
        play_again(ui);
    } else {
        (app_has_exercise(ui) ? leave : app_quit)(ui);
    }
}

/** Acts on the typed entry, and clears it. */
static void submit(TttUi *ui) {
    const TttText entry = ui->play.input.entry.value;
    editor_set(&ui->play.input.entry, "");
    if (ui->situation.question != NULL) {
        answer(ui, ttt_reply_parse(entry.text));
    } else if (entry.text[0] == '\0' && is_computer_held(ui)) {
        step_computer(ui);
    } else {
        TttText why = {0};
        int cell = TTT_NO_CELL;
        ttt_cell_parse(&ttt_session_game(ui->session)->board, entry.text, &cell);
        ttt_session_enter(ui->session, entry.text, &why);
        refuse(ui, why.text, cell);
    }
}

/** Says what has the focus, with the value of the cursor's cell if that is shown. */
static TttText describe_focus(const TttUi *ui, const TttBoard *board) {
    const BoardInput *input = &ui->play.input;
    const TttMoveValues *values = ui->situation.advice.values;
    const TttText cell = board_input_describe(input, board, ttt_session_names(ui->session));
    if (values == NULL || !input->shows_cursor || !ttt_board_can_play(board, input->cursor)) {
        return cell;
    }
    return ttt_text("%s. %s", cell.text,
                    board_view_describe_value(board, values, input->cursor).text);
}

/** Takes the screen's shortcuts. */
static void take_shortcuts(TttUi *ui) {
    static const struct {
        char letter;
        void (*act)(TttUi *ui);
    } shortcuts[] = {
        {'z', undo},      {'y', redo},     {'h', ask_hint},         {'e', toggle_values},
        {'r', ask_study}, {'i', ask_hint}, {'c', export_clipboard}, {'v', import_clipboard}};
    if (ui->gui.input != NULL && ui->gui.input->has_shift && gui_take_shortcut(&ui->gui, 'z')) {
        redo(ui);
    }
    for (int index = 0; index < TTT_COUNT(shortcuts); index++) {
        if (gui_take_shortcut(&ui->gui, shortcuts[index].letter)) {
            shortcuts[index].act(ui);
        }
    }
}

/** Takes the input if it is for the board, its typed entry, or one of the screen's shortcuts. */
static void take_input(TttUi *ui, const BoardView *view) {
    Gui *gui = &ui->gui;
    PlayScreen *play = &ui->play;
    const bool is_key = gui->input != NULL && gui->input->kind == TTT_INPUT_KEY;
    shown_win_take_keys(gui, &play->win);
    const BoardEvent event =
        board_input_take(gui, &play->input, view, describe_focus(ui, view->board).text);
    const bool is_asking = ui->situation.question != NULL;
    if (event == BOARD_AIMED) {
        play->refusal.text[0] = '\0';
    } else if (event == BOARD_ENTERED || (event == BOARD_PICKED && is_asking && is_key)) {
        submit(ui);
    } else if (event == BOARD_PICKED && play->win.step > 0) {
        // What was clicked is not the game's position, so the click only brings that back.
        play->win.step = 0;
    } else if (event == BOARD_PICKED && !is_asking) {
        give_command(ui, TTT_DO_PLAY, board_view_target(view->board, play->input.cursor));
    }
    take_shortcuts(ui);
    if (gui_take_key(gui, TTT_KEY_ESCAPE)) {
        app_ask(ui, SCREEN_MENU);
    }
}

/** Returns the one card for which there is room under the board. */
static Card stacked_card(const TttUi *ui) {
    const Card notice = card_of_notice(ui);
    const Card advice = advice_card(ui, TTT_NO_CELL);
    // Here the rules cost the board some of its size, so the first move puts them away.
    const bool is_outlived = advice.rules != NULL && ui->play.moved_at_ms >= 0 &&
                             ui->gui.window.height < ui->gui.window.width * TALL_SHAPE;
    return !card_is_empty(&notice) || is_outlived ? notice : advice;
}

/** Divides the window between the board and what there is to say, which never covers it. */
static BoardLayout lay_out(const TttUi *ui) {
    const Gui *gui = &ui->gui;
    const TttRules rules = ttt_session_game(ui->session)->board.rules;
    PanelNeeds needs = {.top = PLAYERS_HEIGHT, .height = TOOL_HEIGHT};
    const BoardLayout layout = board_layout(gui, rules, needs);
    if (layout.is_wide) {
        return layout;
    }
    const Card card = stacked_card(ui);
    const float height = card_height(gui, &card, layout.panel.width);
    needs.extra = height > 0 ? fminf(height, gui->window.height / 3) + GAP : 0;
    return board_layout(gui, rules, needs);
}

/** Draws whose move it is, a puzzle's task, or the result in the winner's colour. */
static void draw_heading(TttUi *ui, TttRect rect) {
    const Theme *theme = ui->gui.theme;
    const TttMark winner = celebrated_mark(ui);
    const bool is_over = has_ended(ui);
    TttText heading = ttt_text("%s", headline_of(ui));
    const TttRecord *game = ttt_session_game(ui->session);
    const char letter[] = {ttt_mark_letter(game->board.turn), '\0'};
    if (!is_over && game->board.rules.opening == TTT_OPENING_FREE &&
        strcmp(game->players[game->board.turn].name.text, letter) == 0) {
        // A player whom a file does not name is called by their mark, and once is enough.
        heading = ttt_text(_("%c to move"), letter[0]);
    }
    if (!is_over && ui->situation.exercise.kind == TTT_EXERCISE_PUZZLE) {
        const int length = ui->situation.exercise.win_in;
        heading = ttt_text(ngettext("Win in %d", "Win in %d", length), length);
    }
    Ink ink = ink_bold(TYPE_RESULT, winner != TTT_EMPTY ? theme->mark_texts[winner] : theme->text);
    if (!is_over || rect.height < TYPE_RESULT + SMALL_GAP ||
        label_whole_width(&ui->gui, heading.text, ink) > rect.width) {
        ink.size = TYPE_HEADING;
    }
    label_draw(&ui->gui, rect, heading.text, ink);
}

/** Returns a line on what is aimed at, on how to read the board, or on how to play at all. */
static TttText subtitle_of(TttUi *ui, int aim) {
    const TttRecord *game = ttt_session_game(ui->session);
    if (has_ended(ui)) {
        return ui->situation.last_move;
    }
    const bool may_move = app_allows(ui, TTT_DO_PLAY);
    const TttText remark = board_view_remark(&game->board, aim, ttt_session_names(ui->session));
    const char *tip = may_move ? board_view_tip(&game->board) : NULL;
    if (tip != NULL) {
        ui->gui.tip = ttt_text("%s", tip);
    } else if (may_move && game->board.move_count == 0) {
        tip = _("Click a cell, or type its name");
    }
    if (may_move && remark.text[0] != '\0') {
        return remark;
    }
    if (tip != NULL) {
        return ttt_text("%s", tip);
    }
    const TttRules rules = game->board.rules;
    return ttt_rules_is_classic(rules) ? ui->situation.last_move : ttt_rules_label(rules);
}

/** Draws the heading, and the line that goes with it. */
static void draw_titles(TttUi *ui, const BoardLayout *layout, const char *text, Ink ink) {
    draw_heading(ui, board_layout_subtitle(&ui->gui, layout, &ui->play.input, text, ink));
}

/** Lays out a panel beside the board. Only a large board has its moves listed. */
static void show_wide(TttUi *ui, const BoardLayout *layout, int aim) {
    Gui *gui = &ui->gui;
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const Card question = question_card(ui);
    const Card advice = advice_card(ui, aim);
    Card message = card_of_notice(ui);
    Card tools = tools_card(ui);
    card_add(&tools, (Button){.label = _("Menu")}, app_ask_menu);
    if (ui->play.refusal.text[0] != '\0' && card_is_empty(&message)) {
        message.text = ui->play.refusal;
        message.edge = gui->theme->danger;
    }
    draw_titles(ui, layout, subtitle_of(ui, aim).text, ink_plain(TYPE_OPTION, gui->theme->muted));
    TttRect column = layout->panel;
    const TttRect buttons = cut_bottom(&column, (float)TOOL_ROWS * (TOOL_HEIGHT + GAP) - GAP);
    cut_bottom(&column, GAP);
    scoreboard_draw_column(gui, &column, &ui->situation, ttt_session_names(ui->session));
    card_flow(ui, &column, &question);
    // A message comes last, so that no button moves for it, but it is never the one left out.
    const float kept = card_height(gui, &message, column.width);
    if (kept == 0 || column.height - kept > card_height(gui, &advice, column.width)) {
        card_flow(ui, &column, &advice);
    }
    card_flow(ui, &column, &message);
    if (grid_is_ruled(&layout->grid) && board->move_count > 0 &&
        column.height >= SHORTEST_MOVE_LIST) {
        move_list_show(gui, column, &ui->play.moves, board);
    }
    card_show_buttons(ui, buttons, &tools, 2);
}

/** Draws the row under the board: the heading, with the question or a refusal if there is one. */
static void draw_stacked_titles(TttUi *ui, const BoardLayout *layout, const Card *question,
                                int aim) {
    Gui *gui = &ui->gui;
    const char *refusal = ui->play.refusal.text;
    if (!card_is_empty(question)) {
        const char *lead = *refusal != '\0' ? refusal : question->text.text;
        const TttText text =
            ttt_text("%s%s%s", lead, *lead != '\0' ? "\n" : "", question->title.text);
        draw_titles(ui, layout, text.text, ink_bold(TYPE_BODY, gui->theme->text));
        gui_announce(gui, question->text.text);
        gui_announce(gui, question->title.text);
    } else if (*refusal != '\0') {
        TttRect row = layout->heading;
        row.width = layout->subtitle.x + layout->subtitle.width - row.x;
        label_draw(gui, row, refusal, ink_plain(TYPE_CAPTION, gui->theme->danger));
    } else {
        draw_titles(ui, layout, subtitle_of(ui, aim).text,
                    ink_plain(TYPE_CAPTION, gui->theme->muted));
    }
}

/** Lays out the players over the board, and the rest under it. Answers stand in for the tools. */
static void show_stacked(TttUi *ui, const BoardLayout *layout, int aim) {
    Gui *gui = &ui->gui;
    Card row = question_card(ui);
    const Card card = stacked_card(ui);
    TttRect top = layout->top;
    const TttRect menu = cut_right(&top, MENU_WIDTH);
    cut_right(&top, GAP);
    scoreboard_draw_row(gui, top, &ui->situation, ttt_session_names(ui->session));
    draw_stacked_titles(ui, layout, &row, aim);
    if (card_is_empty(&row)) {
        row = tools_card(ui);
    } else if (app_allows(ui, TTT_DO_UNDO)) {
        card_add(&row, (Button){.label = _("Undo")}, undo);
    }
    TttRect column = layout->panel;
    const TttRect buttons = cut_bottom(&column, TOOL_HEIGHT);
    cut_bottom(&column, GAP);
    card_flow(ui, &column, &card);
    card_show_buttons(ui, buttons, &row, CARD_MOST_BUTTONS);
    app_menu_button(ui, menu);
}

/** Tells whether a game's rules are new to the player, and notes that they no longer are. */
static bool introduce_game(TttUi *ui, TttGameKind game) {
    const int bit = 1 << game;
    if (game == TTT_GAME_CLASSIC || (ui->preferences.known_games & bit) != 0) {
        return false;
    }
    ui->preferences.known_games |= bit;
    app_remember(ui);
    return true;
}

/** Shows the board as the session now has it. */
static void enter(TttUi *ui) {
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    ui->play =
        (PlayScreen){.input = board_input_for(board),
                     .shows_rules = !app_has_exercise(ui) && introduce_game(ui, board->rules.game),
                     .seen_version = ui->situation.version,
                     .seen_moves = board->move_count,
                     .moved_at_ms = LONG_AGO_MS,
                     .ended_at_ms = LONG_AGO_MS};
    app_show(ui, SCREEN_PLAY);
    gui_focus(&ui->gui, BOARD_CONTROL);
}

/** Returns the sound of what has just been done on the board. */
static TttSound sound_of(const TttSituation *situation) {
    const TttStatus status = situation->ending.status;
    if (status == TTT_PLAYING || status == TTT_TIE) {
        return status == TTT_TIE ? TTT_SOUND_TIE : TTT_SOUND_MOVE;
    }
    return situation->is_defeat ? TTT_SOUND_LOSS : TTT_SOUND_WIN;
}

void play_follow(TttUi *ui) {
    PlayScreen *play = &ui->play;
    const TttHint *hint = ui->situation.advice.hint;
    play->shown_terms = hint != NULL ? hint->reason.terms : play->shown_terms;
    if (play->seen_version == ui->situation.version) {
        return;
    }
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const bool has_moved = board->move_count > play->seen_moves;
    const bool is_over = has_ended(ui);
    play->moved_at_ms = has_moved ? ui->gui.now_ms : play->moved_at_ms;
    play->ended_at_ms = is_over ? ui->gui.now_ms : play->ended_at_ms;
    if (has_moved || is_over) {
        app_sound(ui, sound_of(&ui->situation));
    }
    play->seen_version = ui->situation.version;
    play->seen_moves = board->move_count;
    play->refusal.text[0] = '\0';
    play->win.step = 0;
    ui->known_terms |= play->shown_terms;
    play->input.cursor = board_view_follow(board, play->input.cursor);
    play->input.shows_cursor = play->input.shows_cursor && !is_over;
}

/** Says where the game stands: "Ada played B2. Bo (O) to move". */
static TttText status(const TttUi *ui) {
    const TttExercise *exercise = &ui->situation.exercise;
    if (exercise->state == TTT_EXERCISE_PREPARING || exercise->state == TTT_EXERCISE_UNAVAILABLE) {
        return exercise->comment;
    }
    const char *last = ui->situation.last_move.text;
    return ttt_text("%s%s%s", last, *last != '\0' ? ". " : "", headline_of(ui));
}

/** Draws the board, with the hint and the values on it. */
static void draw_board(TttUi *ui, BoardView *view) {
    Gui *gui = &ui->gui;
    const TttHint *hint = ui->situation.advice.hint;
    const TttMoveValues *values = ui->situation.advice.values;
    view->reason = hint != NULL ? &hint->reason : NULL;
    view->placing = gui_animate(gui, ui->play.moved_at_ms, MARK_MS);
    view->ending = gui_animate(gui, ui->play.ended_at_ms, ENDING_MS);
    view->is_defeat = ui->situation.is_defeat;
    if (values != NULL && grid_is_roomy(&view->grid) && view->cursor == TTT_NO_CELL) {
        // A faint mark would run through the value's words.
        view->cursor = ttt_board_can_play(view->board, view->aim) ? view->aim : TTT_NO_CELL;
    }
    view->shows_preview = view->shows_preview && (values == NULL || !grid_is_roomy(&view->grid));
    board_view_draw(gui, view);
    if (gui->focus.is_shown) {
        board_view_cell_numbers(gui, view);
    }
    if (values != NULL) {
        board_view_draw_values(gui, view, values, ui->situation.advice.traps);
    }
    if (hint != NULL && values != NULL) {
        board_view_outline(gui, &view->grid, hint->cell, gui->theme->good);
    } else if (hint != NULL) {
        board_view_suggest(gui, &view->grid, hint->cell);
    }
}

/** Returns the view of the board, with what the person is aiming at. */
static BoardView aimed_view(TttUi *ui, Grid grid) {
    BoardView view = board_view_of(&ttt_session_game(ui->session)->board, grid);
    view.shows_preview = ui->play.win.step == 0 && app_allows(ui, TTT_DO_PLAY);
    board_input_aim(&ui->gui, &ui->play.input, &view);
    if (ui->play.refusal.text[0] != '\0' && ui->play.refused_cell != TTT_NO_CELL &&
        !ttt_board_can_play(view.board, view.aim)) {
        view.aim = ui->play.refused_cell;
    }
    return view;
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    const BoardLayout layout = lay_out(ui);
    BoardView view = aimed_view(ui, layout.grid);
    take_input(ui, &view);
    if (ui->request_count > 0) {
        return;
    }
    if (gui->is_drawing && ui->play.win.step > 0) {
        const ShownWin *win = &ui->play.win;
        shown_win_draw_moves(gui, layout.grid, &win->start, win->line.moves, win->step);
    } else if (gui->is_drawing) {
        draw_board(ui, &view);
    }
    const TttMark winner = celebrated_mark(ui);
    if (gui->is_drawing && winner != TTT_EMPTY) {
        board_view_celebrate(gui, &view, winner,
                             gui_animate(gui, ui->play.ended_at_ms, CELEBRATION_MS));
    }
    (layout.is_wide ? show_wide : show_stacked)(ui, &layout, view.aim);
}

const ScreenView PLAY_VIEW = {
    .show = show, .enter = enter, .status = status, .shows_notices = true};
