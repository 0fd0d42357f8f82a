/* The words and buttons around the board of the play screen, in a roomy window and on a phone. */
#include "screens/play_panel.h"

#include <math.h>
#include <string.h>

#include "app.h"
#include "board/board_view.h"
#include "board/presets.h"
#include "board/scoreboard.h"
#include "screens/play_cards.h"

static const float SHORTEST_MOVE_LIST = 96;
/** A card with two lines of words and a button. */
static const float SHORTEST_CARD = 112;
static const float TYPE_RESULT = 40;
static const float TYPE_TIGHT_HEADING = 20;
static const float TIGHT_HEADING_HEIGHT = 28;
static const float PHONE_HEADING_HEIGHT = 44;

/** Tells whether the game on the board has its result. */
static bool has_ended(const TttUi *ui) {
    return ui->situation.ending.status != TTT_PLAYING;
}

TttMark play_panel_celebrated(const TttUi *ui) {
    const TttMark loser = ttt_ending_loser(ui->situation.ending);
    return loser == TTT_EMPTY || ui->situation.is_defeat ? TTT_EMPTY : ttt_mark_other(loser);
}

const char *play_panel_headline(const TttUi *ui) {
    const TttSituation *now = &ui->situation;
    return ttt_series_winner(now->series) != TTT_EMPTY ? now->match_news.text : now->headline.text;
}

TttText play_panel_heading(const TttUi *ui) {
    const TttRecord *game = ttt_session_game(ui->session);
    const char letter[] = {ttt_mark_letter(game->board.turn), '\0'};
    if (!has_ended(ui) && ui->situation.exercise.kind == TTT_EXERCISE_PUZZLE) {
        const int length = ui->situation.exercise.win_in;
        return ttt_text(ngettext("Win in %d", "Win in %d", length), length);
    }
    if (app_plays_in_room(ui) && ui->situation.phase == TTT_PHASE_MOVE) {
        return ttt_text("%s", _("Your move"));
    }
    if (!has_ended(ui) && game->board.rules.opening == TTT_OPENING_FREE &&
        strcmp(game->players[game->board.turn].name.text, letter) == 0) {
        // A player whom a file does not name is called by their mark, and once is enough.
        return ttt_text(_("%c to move"), letter[0]);
    }
    return ttt_text("%s", play_panel_headline(ui));
}

/** Returns the heading's ink: a result is in the winner's colour. */
static Ink heading_ink(const TttUi *ui, float size) {
    const Theme *theme = ui->gui.theme;
    const TttMark winner = play_panel_celebrated(ui);
    // It is large already, and a larger size of text needs the room for the sentences.
    return ink_bold(fmaxf(size / ui->gui.text_scale, TYPE_CAPTION),
                    winner != TTT_EMPTY ? theme->mark_texts[winner] : theme->text);
}

/** Draws the heading. A result is larger, where it has the room. */
static void draw_heading(TttUi *ui, TttRect rect, Align align) {
    const TttText heading = play_panel_heading(ui);
    Ink ink = heading_ink(ui, fminf(TYPE_RESULT, rect.height * 3 / 4));
    if (!has_ended(ui) || label_whole_width(&ui->gui, heading.text, ink) > rect.width) {
        ink = heading_ink(ui, TYPE_HEADING);
    }
    label_draw(&ui->gui, rect, heading.text, ink_aligned(ink, align));
}

/** Names the game, with the ties of the series and those who watch, if there are any. */
static TttText game_name_of(const TttUi *ui) {
    TttText name = preset_name(ttt_session_game(ui->session)->board.rules);
    if (ui->situation.series.ties > 0) {
        ttt_text_join(&name, " · ", scoreboard_ties(ui->situation.series).text);
    }
    const int watchers = app_plays_in_room(ui) ? ui->situation.room.watchers : 0;
    if (watchers > 0) {
        // TRANSLATORS: how many people watch a game.
        const char *format = ngettext("%d watching", "%d watching", watchers);
        ttt_text_join(&name, " · ", ttt_text(format, watchers).text);
    }
    return name;
}

/** Returns the ink of the game's name. */
static Ink name_ink(const Gui *gui, Align align) {
    return ink_aligned(ink_bold(TYPE_CAPTION, gui->theme->muted), align);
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
        tip = ui->gui.pointer.is_finger ? _("Tap a cell") : _("Click a cell, or type its name");
    }
    if (may_move && remark.text[0] != '\0') {
        return remark;
    }
    return tip != NULL ? ttt_text("%s", tip) : ui->situation.last_move;
}

/** Lays out the cards that fit in a column, the most pressing first, and cuts them off it. */
static void flow_cards(TttUi *ui, TttRect *column, int aim) {
    const Gui *gui = &ui->gui;
    const Card question = play_cards_question(ui);
    const Card advice = play_cards_advice(ui, aim);
    const Card proposal = play_cards_proposal(ui);
    const Card rules = play_cards_rules(ui);
    const Card news = {.text = play_cards_news(ui), .is_silent = true};
    const Card message = play_cards_message(ui);
    // News and a message come last, so that no button moves for them, but are never left out.
    const float needed =
        card_height(gui, &news, column->width) + card_height(gui, &message, column->width);
    card_flow(ui, column, &proposal, &(Scroll){0});
    card_flow(ui, column, &question, &(Scroll){0});
    const float kept = cut_bottom(column, needed > 0 ? needed + GAP : 0).height;
    if (column->height >= fminf(card_height(gui, &advice, column->width), SHORTEST_CARD)) {
        card_flow(ui, column, &advice, &ui->play.words);
    }
    if (column->height >= SHORTEST_CARD) {
        card_flow(ui, column, &rules, &ui->play.rules);
    }
    column->height += kept;
    card_flow(ui, column, &news, &(Scroll){0});
    card_flow(ui, column, &message, &(Scroll){0});
}

/** Lays out a column beside the board. Only a large board has its moves listed. */
static void show_roomy(TttUi *ui, const BoardLayout *layout, int aim) {
    Gui *gui = &ui->gui;
    const TttRecord *game = ttt_session_game(ui->session);
    const Card tools = play_cards_tools(ui);
    const Ink ink = ink_plain(TYPE_CAPTION, gui->theme->muted);
    draw_heading(
        ui, board_layout_subtitle(gui, layout, &ui->play.input, subtitle_of(ui, aim).text, ink),
        ALIGN_LEFT);
    TttRect column = layout->panel;
    const TttRect buttons = card_cut_buttons(gui, &column, &tools);
    label_flow(gui, &column, game_name_of(ui).text, name_ink(gui, ALIGN_LEFT));
    cut_top(&column, SMALL_GAP);
    scoreboard_draw_column(gui, &column, &ui->situation, game);
    flow_cards(ui, &column, aim);
    if (grid_is_ruled(&layout->grid) && game->board.move_count > 0 &&
        column.height >= SHORTEST_MOVE_LIST) {
        move_list_show(gui, column, &ui->play.moves, &game->board);
    }
    card_show_buttons(ui, buttons, &tools);
}

/** Returns the one card for which a phone has room. */
static Card phone_card(const TttUi *ui, int aim) {
    const Card question = play_cards_question(ui);
    const Card advice = play_cards_advice(ui, aim);
    Card rules = play_cards_rules(ui);
    const bool is_task = ui->situation.exercise.state == TTT_EXERCISE_OPEN &&
                         app_has_exercise(ui) &&
                         ui->situation.advice.hint_progress == TTT_NOT_ASKED;
    if (!card_is_empty(&question)) {
        return question;
    }
    if (card_is_empty(&rules) || (!card_is_empty(&advice) && !is_task)) {
        return advice;
    }
    // An exercise cannot be done without the rules, so the two share the card.
    rules.title = advice.title;
    rules.color = advice.color;
    rules.aside = advice.text;
    return rules;
}

/** Draws the heading with any news or the game's name beside it, or else under it, and cuts them
 * off. */
static void flow_tight_heading(TttUi *ui, TttRect *room) {
    Gui *gui = &ui->gui;
    const TttText heading = play_panel_heading(ui);
    const TttText news = play_cards_news(ui);
    const TttText name = news.text[0] != '\0' ? news : game_name_of(ui);
    const Ink ink = heading_ink(ui, TYPE_TIGHT_HEADING);
    const float least =
        label_height(gui, heading.text, room->width - GAP, heading_ink(ui, TYPE_CAPTION));
    TttRect row = rect_inset(cut_top(room, fmaxf(TIGHT_HEADING_HEIGHT, least)), SMALL_GAP, 0);
    board_input_draw_entry(gui, &ui->play.input, &row);
    const float width = label_whole_width(gui, name.text, name_ink(gui, ALIGN_RIGHT)) + GAP;
    if (label_whole_width(gui, heading.text, ink) + width <= row.width) {
        label_draw(gui, cut_right(&row, width), name.text, name_ink(gui, ALIGN_RIGHT));
    } else {
        label_draw(gui, rect_inset(cut_top(room, TYPE_FIELD * gui->text_scale), SMALL_GAP, 0),
                   name.text, name_ink(gui, ALIGN_LEFT));
    }
    label_draw(gui, row, heading.text, ink);
    cut_top(room, STROKE);
}

/** Returns the height of the game's name, the heading and a text under them. */
static float banner_height(const TttUi *ui, const char *text, float width) {
    const Gui *gui = &ui->gui;
    return label_height(gui, game_name_of(ui).text, width, name_ink(gui, ALIGN_CENTRE)) +
           PHONE_HEADING_HEIGHT +
           label_height(gui, text, width, ink_plain(TYPE_CAPTION, gui->theme->text));
}

/** Draws those three in the middle of a room, where the heading keeps its place if it can. */
static void draw_banner(TttUi *ui, TttRect room, const char *text, TttColor color) {
    Gui *gui = &ui->gui;
    const float usual = banner_height(ui, "-\n-", room.width);
    cut_top(&room, (room.height - fmaxf(banner_height(ui, text, room.width), usual)) / 2);
    label_flow(gui, &room, game_name_of(ui).text, name_ink(gui, ALIGN_CENTRE));
    TttRect row = cut_top(&room, PHONE_HEADING_HEIGHT);
    board_input_draw_entry(gui, &ui->play.input, &row);
    draw_heading(ui, row, ALIGN_CENTRE);
    label_flow(gui, &room, text, ink_aligned(ink_plain(TYPE_CAPTION, color), ALIGN_CENTRE));
}

/** Says a question in a line or two: how the game ended unless the board shows it, and what next.
 */
static TttText question_line(const TttUi *ui, const Card *question) {
    const bool is_declared = has_ended(ui) && ui->situation.ending.cause != TTT_CAUSE_BOARD;
    const char *lead =
        app_has_exercise(ui) ? ui->situation.exercise.comment.text : question->text.text;
    TttText text = is_declared ? ttt_text("%s.", ui->situation.last_move.text) : (TttText){0};
    if (*lead != '\0') {
        ttt_text_join(&text, "\n", lead);
    }
    const TttText news = play_cards_news(ui);
    ttt_text_join(&text, "\n", question->title.text);
    if (news.text[0] != '\0') {
        ttt_text_join(&text, " ", news.text);
    }
    return text;
}

/** Lays out a phone's card, without its buttons. After a game the news comes before the question.
 */
static void show_words(TttUi *ui, TttRect room, Card card) {
    const char *news = ui->situation.proposal_news.text;
    if (ui->situation.question != NULL) {
        card.aside = ttt_text("%s", *news != '\0' ? news : ui->situation.question);
        card.title = (TttText){0};
    }
    card.button_count = 0;
    const float height = fmaxf(card_height(&ui->gui, &card, room.width), CONTROL_HEIGHT);
    card_show_words(&ui->gui, cut_top(&room, height), &card, &ui->play.words);
}

/** Lays out a proposal where a phone has no other button, so that no stray tap can answer it. */
static void show_proposal(TttUi *ui, TttRect room, const Card *proposal, const Card *message) {
    const Gui *gui = &ui->gui;
    const float height = card_height(gui, proposal, room.width);
    if (room.height >=
        height + card_height(gui, message, room.width) + TIGHT_HEADING_HEIGHT + PADDING) {
        flow_tight_heading(ui, &room);
    }
    card_flow(ui, &room, proposal, &(Scroll){0});
    if (room.height >= card_height(gui, message, room.width)) {
        card_flow(ui, &room, message, &(Scroll){0});
    }
}

/** Lays out the players in the strip, and in the panel one card or the heading, and the buttons. */
static void show_phone(TttUi *ui, const BoardLayout *layout, int aim) {
    Gui *gui = &ui->gui;
    const Card card = phone_card(ui, aim);
    const Card message = play_cards_message(ui);
    const Card proposal = play_cards_proposal(ui);
    const TttText news = play_cards_news(ui);
    Card tools = play_cards_phone_tools(ui, &card);
    const bool is_asking = ui->situation.question != NULL;
    if (layout->panel.width >= BOARD_LAYOUT_BROAD_PANEL) {
        memset(tools.ends_row, 0, sizeof tools.ends_row);
    }
    const bool has_news = news.text[0] != '\0';
    const TttText subtitle = has_news ? news : subtitle_of(ui, aim);
    const TttText line = is_asking ? question_line(ui, &card) : subtitle;
    TttRect room = layout->panel;
    const TttRect buttons = card_cut_buttons(gui, &room, &tools);
    scoreboard_draw_row(gui, layout->top, &ui->situation, ttt_session_game(ui->session));
    const bool is_plain = card_is_empty(&card) ||
                          (is_asking && banner_height(ui, line.text, room.width) <= room.height);
    if (!card_is_empty(&proposal)) {
        show_proposal(ui, room, &proposal, &message);
    } else if (is_plain && card_is_empty(&message)) {
        draw_banner(ui, room, line.text,
                    is_asking || has_news ? gui->theme->text : gui->theme->muted);
        gui_announce(gui, card.is_silent ? "" : card.text.text);
        gui_announce(gui, card.is_silent ? "" : card.title.text);
    } else {
        flow_tight_heading(ui, &room);
        show_words(ui, room, card_is_empty(&message) ? card : message);
    }
    card_show_buttons(ui, buttons, &tools);
}

void play_panel_show(TttUi *ui, const BoardLayout *layout, int aim) {
    (layout->is_roomy ? show_roomy : show_phone)(ui, layout, aim);
}
