/* What the play screen has to say and to offer, as cards. */
#include "screens/play_cards.h"

#include "board/presets.h"
#include "screens/play_actions.h"
#include "ttt/coach/nudge.h"
#include "ttt/core/game.h"

/** The games for somebody who has solved the classic one. They follow the first button. */
static const TttGameKind SUGGESTED[] = {TTT_GAME_VANISHING, TTT_GAME_ULTIMATE};

/** Starts the suggested game on a button. */
static void choose_game(TttUi *ui, int button) {
    play_other_game(ui, SUGGESTED[button - 1]);
}

/** Returns the label of the button that does what a typed yes does. */
static const char *again_label(const TttSituation *now) {
    if (now->exercise.kind != TTT_NO_EXERCISE) {
        return now->exercise.kind == TTT_EXERCISE_PUZZLE ? _("Next puzzle") : _("Try again");
    }
    if (now->offer.has_next_level) {
        // TRANSLATORS: a button: another game against the same level.
        return _("Rematch");
    }
    if (now->series.first_to == 0) {
        return _("Play again");
    }
    return ttt_series_winner(now->series) != TTT_EMPTY ? _("New match") : _("Next game");
}

/** Adds the buttons that start the next game. The first is the one that Enter presses. */
static void add_sequels(const TttSituation *now, Card *card) {
    // TRANSLATORS: buttons that start a game against that level.
    static const char *const levels[TTT_LEVEL_COUNT] = {
        N_("Play Easy"), N_("Play Medium"), N_("Play Hard"), N_("Play Expert"), N_("Play Best")};
    const TttOffer *offer = &now->offer;
    if (offer->has_next_level) {
        card_add(card, (Button){.label = _(levels[offer->next_level]), .style = BUTTON_PRIMARY},
                 play_offered_level);
    }
    // To accept is the same yes, in the same place. The button stays down while the yes waits.
    const bool is_waiting = ttt_proposal_is_open(now->proposal) && !now->is_asked;
    const ButtonStyle style = offer->has_next_level ? BUTTON_PLAIN : BUTTON_PRIMARY;
    const Button again = {.name = "again",
                          .label = now->is_asked ? _("Accept") : again_label(now),
                          .style = is_waiting ? BUTTON_ON : style};
    if (ttt_situation_allows(now, TTT_DO_AGAIN) || is_waiting || now->room.is_sending) {
        card_add(card, again, play_again);
    }
    card->choose = choose_game;
    for (int index = 0; index < TTT_COUNT(SUGGESTED) && offer->suggests_games; index++) {
        card_add(card, (Button){.label = ttt_game_label(SUGGESTED[index])}, NULL);
    }
    card_end_row(card);
}

/** Returns the button that leaves a game or an exercise. */
static Button leave_button(const TttUi *ui) {
    return (Button){.label = app_has_exercise(ui) ? _("Back") : _("New game")};
}

/** Opens the result of a day's puzzle again. */
static void show_solved(TttUi *ui) {
    app_ask(ui, SCREEN_SOLVED);
}

/** Returns the question after a game, with the ladder's offer or the match's news. */
static Card sequel_card(const TttUi *ui) {
    const TttSituation *now = &ui->situation;
    const char *news = ttt_series_winner(now->series) == TTT_EMPTY ? now->match_news.text : "";
    Card card = card_of(now->question, ui->gui.theme->text, now->offer.text.text);
    if (now->proposal_news.text[0] != '\0') {
        card.title = now->proposal_news;
        card.is_silent = true;
    }
    if (*news != '\0') {
        ttt_text_join(&card.text, " ", news);
    }
    add_sequels(now, &card);
    if (now->exercise.is_daily) {
        // TRANSLATORS: a button that shows how the day's puzzle was solved.
        card_add(&card, (Button){.label = _("Result")}, show_solved);
    } else if (!app_has_exercise(ui) && ttt_session_game(ui->session)->board.move_count > 0) {
        // TRANSLATORS: a button; the verb.
        card_add(&card, (Button){.label = _("Review")}, play_review);
    }
    card_add(&card, now->is_asked ? (Button){.label = _("Decline")} : leave_button(ui),
             now->is_asked ? play_decline : play_leave);
    return card;
}

Card play_cards_proposal(const TttUi *ui) {
    if (!ui->situation.is_asked || ui->situation.question != NULL) {
        return (Card){0};
    }
    Card card = card_of(ui->situation.proposal_news.text, ui->gui.theme->text, "");
    card.edge = ui->gui.theme->accent;
    card.is_silent = true;
    // Neither is the primary button, which an Enter that was meant for a move would press.
    card_add(&card, (Button){.label = _("Accept"), .style = BUTTON_ON}, play_accept);
    card_add(&card, (Button){.label = _("Decline")}, play_decline);
    return card;
}

TttText play_cards_news(const TttUi *ui) {
    const TttSituation *now = &ui->situation;
    const bool has_status = now->room.stage != TTT_ROOM_FAILED && app_plays_in_room(ui);
    TttText news = has_status ? now->room.status : (TttText){0};
    if (has_status && now->is_watched) {
        ttt_text_join(&news, " ", _("You are watching this game."));
    }
    if (now->proposal_news.text[0] != '\0' && !now->is_asked && now->question == NULL) {
        ttt_text_join(&news, " ", now->proposal_news.text);
    }
    return news;
}

Card play_cards_question(const TttUi *ui) {
    if (ui->situation.question != NULL) {
        return sequel_card(ui);
    }
    if (ui->situation.phase != TTT_PHASE_PAUSED || !app_allows(ui, TTT_DO_GO_ON) ||
        ui->situation.is_watched) {
        return (Card){0};
    }
    Card card = card_of(_("The computer is waiting"), ui->gui.theme->text, "");
    card_add(&card, (Button){.label = _("Let it move"), .style = BUTTON_PRIMARY}, app_toggle_pause);
    return card;
}

/** Makes one of the opening's choices. */
static void choose_side(TttUi *ui, int choice) {
    play_command(ui, TTT_DO_CHOOSE, choice);
    gui_focus(&ui->gui, BOARD_CONTROL);
}

/** Returns a card with the opening's choices, if one is due. The hinted one stands out. */
static Card with_choices(const TttUi *ui, Card card) {
    const TttSituation *now = &ui->situation;
    const TttHint *hint = now->advice.hint;
    card.choose = choose_side;
    for (int choice = 0; choice < now->choice_count; choice++) {
        const bool is_hinted = hint != NULL && (int)hint->choice == TTT_SWAP2_TAKE_X + choice;
        const ButtonStyle other = hint != NULL ? BUTTON_PLAIN : BUTTON_ON;
        card_add(
            &card,
            (Button){.label = now->choices[choice], .style = is_hinted ? BUTTON_PRIMARY : other},
            NULL);
    }
    return card;
}

/** Returns the computer's choice in Swap2, and the step that the opening has reached. */
static Card opening_card(const TttUi *ui) {
    const TttSituation *now = &ui->situation;
    Card card = card_of("Swap2", ui->gui.theme->accent, now->opening_news.text);
    if (now->instruction.text[0] != '\0') {
        ttt_text_join(&card.text, " ", now->instruction.text);
    }
    return with_choices(ui, card);
}

/** Shows the whole of the win that the hint has proven. */
static void show_win(TttUi *ui) {
    const TttProvenLine *line = &ui->situation.advice.hint->line;
    ui->play.win = shown_win_of(&ttt_session_game(ui->session)->board, line);
    gui_focus(&ui->gui, BOARD_CONTROL);
}

/** Returns the first step of a hint. */
static Card nudge_card(const TttUi *ui, const TttHint *hint) {
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    Card card = card_of(_("Hint"), ui->gui.theme->good, ttt_nudge_say(board, hint).text);
    card_add(&card, (Button){.label = _("Show the move")}, play_ask_hint);
    return card;
}

/** Returns the hint, with the way to see its win if it has one of several moves. */
static Card hint_card(const TttUi *ui, const TttHint *hint) {
    const TttRules rules = ttt_session_game(ui->session)->board.rules;
    const TttText move =
        hint->cell != TTT_NO_CELL
            ? ttt_text("%s", ttt_cell_name(rules, hint->cell).text)
            : ttt_text("%s", ui->situation.choices[hint->choice - TTT_SWAP2_TAKE_X]);
    Card card = card_of(ttt_text(_("Hint: %s"), move.text).text, ui->gui.theme->good,
                        hint->reason.sentence.text);
    card.aside = ttt_terms_explain(rules, hint->reason.terms, ui->known_terms);
    if (hint->line.length > 1 && hint->cell != TTT_NO_CELL) {
        card_add(&card, (Button){.label = _("Show me")}, show_win);
    }
    return with_choices(ui, card);
}

/** Returns how an exercise is going. */
static Card exercise_card(const TttUi *ui, const TttExercise *exercise) {
    const Theme *theme = ui->gui.theme;
    const char *comment = exercise->comment.text;
    if (exercise->state == TTT_EXERCISE_RIGHT || exercise->state == TTT_EXERCISE_SOLVED) {
        return card_of(exercise->state == TTT_EXERCISE_RIGHT ? _("Good move") : _("Solved"),
                       theme->good, comment);
    }
    if (exercise->state == TTT_EXERCISE_WRONG) {
        Card card = card_of(_("Not this one"), theme->danger, comment);
        card_add(&card, (Button){.label = _("Try again"), .style = BUTTON_PRIMARY}, play_undo);
        return card;
    }
    // A lesson has its name in the heading.
    return card_of(exercise->kind == TTT_EXERCISE_LESSON ? _("Your move") : exercise->title.text,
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

Card play_cards_advice(const TttUi *ui, int aim) {
    const TttAdvice *advice = &ui->situation.advice;
    if (play_revealed_hint(ui) != NULL) {
        return ui->play.win.step > 0 ? shown_win_card(ui, &ui->play.win)
                                     : hint_card(ui, advice->hint);
    }
    if (advice->hint != NULL) {
        return nudge_card(ui, advice->hint);
    }
    if (advice->hint_progress == TTT_WORKING) {
        return with_choices(ui, card_of(_("Hint"), ui->gui.theme->good, _("Thinking…")));
    }
    if (app_has_exercise(ui)) {
        return exercise_card(ui, &ui->situation.exercise);
    }
    if (ui->situation.question != NULL) {
        return (Card){0};
    }
    if (ui->situation.instruction.text[0] != '\0' || ui->situation.opening_news.text[0] != '\0') {
        return opening_card(ui);
    }
    return advice->shows_values && !ui->situation.is_watched ? values_card(ui, aim) : (Card){0};
}

/** Puts the rules away, for good. */
static void dismiss_rules(TttUi *ui) {
    preferences_learn(&ui->preferences, ttt_session_game(ui->session)->board.rules);
    app_remember(ui);
    gui_focus(&ui->gui, BOARD_CONTROL);
}

Card play_cards_rules(const TttUi *ui) {
    const TttRules *rules = &ttt_session_game(ui->session)->board.rules;
    if (preferences_know(&ui->preferences, *rules)) {
        return (Card){0};
    }
    Card card = card_of("", ui->gui.theme->text, ttt_describe_rules(*rules).text);
    card.rules = rules;
    // TRANSLATORS: a button that puts the rules away.
    card_add(&card, (Button){.label = _("Got it")}, dismiss_rules);
    return card;
}

Card play_cards_message(const TttUi *ui) {
    Card card = card_of_notice(ui);
    if (card_is_empty(&card)) {
        card.text = ui->play.refusal;
        card.edge = ui->gui.theme->danger;
    }
    if (card_is_empty(&card) && app_plays_in_room(ui) &&
        ui->situation.room.stage == TTT_ROOM_FAILED) {
        card.text = ui->situation.room.status;
    }
    return card;
}

/** A button, and what it does. */
typedef struct {
    Button button;
    void (*act)(TttUi *ui);
} Tool;

/** Adds a tool. One that is gone keeps its place, so that no other slips under the finger. */
static void add_tool(Card *card, Tool tool) {
    card_add(card, tool.button, tool.act);
}

/** Tells whether somebody here is playing a room's game that goes on. */
static bool can_negotiate(const TttUi *ui) {
    const TttSituation *now = &ui->situation;
    return now->room.stage == TTT_ROOM_PLAYING && !now->is_watched && now->phase != TTT_PHASE_OVER;
}

/** Returns a room's first tool. It stays while the server answers, so that it does not blink. */
static Tool first_room_tool(const TttUi *ui) {
    if (app_allows(ui, TTT_DO_REVIEW) && ui->situation.question == NULL) {
        return (Tool){{.label = _("Review")}, play_review};
    }
    return (Tool){{.label = _("Ask to undo"), .is_gone = !can_negotiate(ui)}, play_undo};
}

/** Returns its second. */
static Tool second_room_tool(const TttUi *ui) {
    if (ui->situation.room.stage == TTT_ROOM_FAILED) {
        return (Tool){{.label = _("Try again")}, online_retry};
    }
    return (Tool){{.label = _("Offer a tie"), .is_gone = !can_negotiate(ui)}, play_offer_tie};
}

/** Returns Undo; or for two computers, the button that holds them back. */
static Tool undo_tool(const TttUi *ui) {
    if (app_plays_in_room(ui)) {
        return first_room_tool(ui);
    }
    if (ui->situation.is_watched) {
        const char *label = app_allows(ui, TTT_DO_GO_ON) ? _("Play on") : _("Pause");
        return (Tool){{.name = "pause", .label = label, .is_gone = !app_allows(ui, TTT_DO_PAUSE)},
                      app_toggle_pause};
    }
    return (Tool){{.label = _("Undo"), .is_gone = !app_allows(ui, TTT_DO_UNDO)}, play_undo};
}

/** Returns Hint; or for two computers, the button that steps them. */
static Tool hint_tool(const TttUi *ui) {
    const TttSituation *now = &ui->situation;
    if (app_plays_in_room(ui)) {
        return second_room_tool(ui);
    }
    if (now->is_watched) {
        // TRANSLATORS: a button that lets a paused computer make one move.
        return (Tool){{.label = _("One move"), .is_gone = !app_allows(ui, TTT_DO_STEP)}, play_step};
    }
    // It stays while the computer replies, so that it does not blink at every move.
    const bool is_waiting = now->phase == TTT_PHASE_THINKING && now->instruction.text[0] == '\0';
    const bool is_of_use = (app_allows(ui, TTT_DO_HINT) || is_waiting) && now->advice.hint == NULL;
    return (Tool){{.label = _("Hint"), .is_gone = !is_of_use}, play_ask_hint};
}

/** Returns the button for the values. */
static Tool values_tool(const TttUi *ui) {
    const ButtonStyle style = ui->situation.advice.shows_values ? BUTTON_ON : BUTTON_PLAIN;
    // TRANSLATORS: a button that shows whether each move wins, ties or loses.
    return (Tool){{.label = _("Values"), .style = style, .is_gone = !play_has_values(ui)},
                  play_toggle_values};
}

/** Returns the button that plays the cell that a finger has aimed at. */
static Tool touch_tool(const TttUi *ui) {
    // TRANSLATORS: a button that plays the cell that a finger has chosen.
    const Button button = {
        .label = _("Play here"), .style = BUTTON_PRIMARY, .is_gone = !play_is_touched(ui)};
    return (Tool){button, play_touched};
}

/** Shows the room's invitation again. */
static void show_link(TttUi *ui) {
    app_ask(ui, SCREEN_INVITE);
}

/** Adds a row of two tools, unless both are gone. */
static void add_pair(Card *card, Tool first, Tool second) {
    if (!first.button.is_gone || !second.button.is_gone) {
        add_tool(card, first);
        add_tool(card, second);
        card_end_row(card);
    }
}

Card play_cards_tools(const TttUi *ui) {
    const Tool menu = {{.label = _("Menu")}, app_ask_menu};
    const Tool redo = {{.label = _("Redo"), .is_gone = !app_allows(ui, TTT_DO_REDO)}, play_redo};
    const Tool touch = touch_tool(ui);
    Card card = {0};
    if (ui->situation.question != NULL) {
        add_pair(&card, undo_tool(ui), menu);
        return card;
    }
    if (ui->situation.is_watched) {
        add_pair(&card, undo_tool(ui), hint_tool(ui));
    } else if (app_plays_in_room(ui)) {
        const Tool resign = {{.label = _("Resign"), .is_gone = !can_negotiate(ui)}, play_resign};
        const Tool link = {{.label = _("Show the link"), .is_gone = !can_negotiate(ui)}, show_link};
        add_pair(&card, undo_tool(ui), hint_tool(ui));
        add_pair(&card, resign, touch.button.is_gone ? link : touch);
    } else {
        add_pair(&card, undo_tool(ui), redo);
        add_pair(&card, touch.button.is_gone ? hint_tool(ui) : touch, values_tool(ui));
    }
    add_pair(&card, (Tool){leave_button(ui), play_leave}, menu);
    return card;
}

/** Returns what stands in the middle of a phone's row: whatever leads on from here. */
static Tool onward_tool(const TttUi *ui, const Card *card) {
    const Tool touch = touch_tool(ui);
    if (!touch.button.is_gone) {
        return touch;
    }
    if (card->button_count > 0 && card->rules == NULL) {
        return (Tool){card->buttons[0], card->acts[0]};
    }
    const TttAdvice *advice = &ui->situation.advice;
    return advice->shows_values && advice->hint == NULL && play_has_values(ui) ? values_tool(ui)
                                                                               : hint_tool(ui);
}

Card play_cards_phone_tools(const TttUi *ui, const Card *card) {
    const Tool menu = {{.label = _("Menu")}, app_ask_menu};
    if (card->button_count > 1) {
        // A choice of side, and the steps through a win, fill the row and are soon over.
        Card answers = *card;
        if (ui->situation.question != NULL) {
            add_tool(&answers, menu);
        } else if (ui->situation.choice_count > 0 && app_allows(ui, TTT_DO_HINT)) {
            add_tool(&answers, hint_tool(ui));
        }
        return answers;
    }
    Card tools = {.has_slots = true};
    add_tool(&tools, card->rules != NULL ? (Tool){card->buttons[0], card->acts[0]} : undo_tool(ui));
    add_tool(&tools, onward_tool(ui, card));
    add_tool(&tools, app_has_exercise(ui) ? (Tool){leave_button(ui), play_leave} : menu);
    return tools;
}
