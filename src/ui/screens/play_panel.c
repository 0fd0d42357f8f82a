/* What stands around the board on the play screen. Nothing here ever covers the board. */
#include "screens/play_panel.h"

#include <math.h>
#include <string.h>

#include "app.h"
#include "board/board_view.h"
#include "board/scoreboard.h"
#include "kit/label.h"
#include "screens/play_actions.h"
#include "screens/play_cards.h"
#include "ttt/core/game.h"

enum { TOOL_ROWS = 3 };

static const float TOOL_HEIGHT = 38;
static const float PLAYERS_HEIGHT = 42;
static const float SHORTEST_MOVE_LIST = 96;
/** A window this much higher than wide has room for a card without shrinking the board. */
static const float TALL_SHAPE = 1.5F;

static const float MENU_WIDTH = 84;
static const float TYPE_RESULT = 40;

/** Returns the one card for which there is room under the board. */
static Card stacked_card(const TttUi *ui) {
    const Card notice = card_of_notice(ui);
    const Card note = play_cards_note(ui, TTT_NO_CELL);
    // Here the rules cost the board some of its size, so the first move puts them away.
    const bool is_outlived = note.note.rules != NULL && ui->play.moved_at_ms >= 0 &&
                             ui->gui.window.height < ui->gui.window.width * TALL_SHAPE;
    return !note_is_empty(&notice.note) || is_outlived ? notice : note;
}

BoardLayout play_panel_lay_out(const TttUi *ui) {
    const Gui *gui = &ui->gui;
    const TttRules rules = ttt_session_game(ui->session)->board.rules;
    PanelNeeds needs = {.top = PLAYERS_HEIGHT, .height = TOOL_HEIGHT};
    const BoardLayout layout = board_layout(gui, rules, needs);
    if (layout.is_wide) {
        return layout;
    }
    const Card card = stacked_card(ui);
    const float height = note_height(gui, &card.note, layout.panel.width);
    needs.extra = height > 0 ? fminf(height, gui->window.height / 3) + GAP : 0;
    return board_layout(gui, rules, needs);
}

/** Draws whose move it is, a puzzle's task, or the result in the winner's colour. */
static void draw_heading(TttUi *ui, TttRect rect) {
    const Theme *theme = ui->gui.theme;
    const TttMark winner = play_celebrated(ui);
    const bool is_over = play_is_over(ui);
    TttText heading = ttt_text("%s", play_headline(ui));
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
    if (play_is_over(ui)) {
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

/** Lays a card out at the top of a column, and cuts off what it takes. */
static void flow_card(TttUi *ui, TttRect *column, const Card *card) {
    if (!note_is_empty(&card->note)) {
        const TttRect rect = cut_top(column, note_height(&ui->gui, &card->note, column->width));
        cut_top(column, GAP);
        card_press(ui, card, note_show(&ui->gui, rect, &card->note));
    }
}

/** Lays out a panel beside the board. Only a large board has its moves listed. */
static void show_wide(TttUi *ui, const BoardLayout *layout, int aim) {
    Gui *gui = &ui->gui;
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const Card question = play_cards_question(ui);
    const Card note = play_cards_note(ui, aim);
    Card message = card_of_notice(ui);
    Card tools = play_cards_tools(ui);
    card_add(&tools, (Button){.label = _("Menu")}, app_ask_menu);
    if (ui->play.refusal.text[0] != '\0' && note_is_empty(&message.note)) {
        message.note.text = ui->play.refusal;
        message.note.edge = gui->theme->danger;
    }
    draw_titles(ui, layout, subtitle_of(ui, aim).text, ink_plain(TYPE_OPTION, gui->theme->muted));
    TttRect column = layout->panel;
    const TttRect buttons = cut_bottom(&column, (float)TOOL_ROWS * (TOOL_HEIGHT + GAP) - GAP);
    cut_bottom(&column, GAP);
    scoreboard_draw_column(gui, &column, &ui->situation, ttt_session_names(ui->session));
    flow_card(ui, &column, &question);
    // A message comes last, so that no button moves for it, but it is never the one left out.
    const float kept = note_height(gui, &message.note, column.width);
    if (kept == 0 || column.height - kept > note_height(gui, &note.note, column.width)) {
        flow_card(ui, &column, &note);
    }
    flow_card(ui, &column, &message);
    if (grid_is_ruled(&layout->grid) && board->move_count > 0 &&
        column.height >= SHORTEST_MOVE_LIST) {
        move_list_show(gui, column, &ui->play.moves, board);
    }
    card_press(ui, &tools, note_show_buttons(gui, buttons, &tools.note, 2));
}

/** Draws the row under the board: the heading, with the question or a refusal if there is one. */
static void draw_stacked_titles(TttUi *ui, const BoardLayout *layout, const Note *question,
                                int aim) {
    Gui *gui = &ui->gui;
    const char *refusal = ui->play.refusal.text;
    if (!note_is_empty(question)) {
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
    Card row = play_cards_question(ui);
    const Card card = stacked_card(ui);
    TttRect top = layout->top;
    const TttRect menu = cut_right(&top, MENU_WIDTH);
    cut_right(&top, GAP);
    scoreboard_draw_row(gui, top, &ui->situation, ttt_session_names(ui->session));
    draw_stacked_titles(ui, layout, &row.note, aim);
    if (note_is_empty(&row.note)) {
        row = play_cards_tools(ui);
    } else if (app_allows(ui, TTT_DO_UNDO)) {
        card_add(&row, (Button){.label = _("Undo")}, play_undo);
    }
    TttRect column = layout->panel;
    const TttRect buttons = cut_bottom(&column, TOOL_HEIGHT);
    cut_bottom(&column, GAP);
    flow_card(ui, &column, &card);
    card_press(ui, &row, note_show_buttons(gui, buttons, &row.note, NOTE_MOST_BUTTONS));
    app_menu_button(ui, menu);
}

void play_panel_show(TttUi *ui, const BoardLayout *layout, int aim) {
    (layout->is_wide ? show_wide : show_stacked)(ui, layout, aim);
}
