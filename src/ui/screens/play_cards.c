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
    const ButtonStyle style = offer->has_next_level ? BUTTON_PLAIN : BUTTON_PRIMARY;
    card_add(card, (Button){.label = again_label(now), .style = style}, play_again);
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
    card_add(&card, leave_button(ui), play_leave);
    return card;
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

/** Returns the step that Swap2 has reached. */
static Card opening_card(const TttUi *ui) {
    const TttSituation *now = &ui->situation;
    Card card = card_of("Swap2", ui->gui.theme->accent, now->instruction.text);
    card.choose = choose_side;
    for (int choice = 0; choice < now->choice_count; choice++) {
        card_add(&card, (Button){.label = now->choices[choice], .style = BUTTON_ON}, NULL);
    }
    return card;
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
    return card_of(exercise->title.text, theme->accent, comment);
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
        return card_of(_("Hint"), ui->gui.theme->good, _("Thinking…"));
    }
    if (app_has_exercise(ui)) {
        return exercise_card(ui, &ui->situation.exercise);
    }
    if (ui->situation.question != NULL) {
        return (Card){0};
    }
    if (ui->situation.instruction.text[0] != '\0') {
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
    return card;
}

/**
 * Adds Undo and Redo. Undo keeps its place, so that one press too many does not hit Redo; and so
 * does Redo where they have a row to themselves.
 */
static void add_history(const TttUi *ui, Card *card, bool has_own_row) {
    const bool can_undo = app_allows(ui, TTT_DO_UNDO);
    const bool can_redo = app_allows(ui, TTT_DO_REDO);
    if (can_undo || can_redo) {
        card_add(card, (Button){.label = _("Undo"), .is_gone = !can_undo}, play_undo);
    }
    if (can_redo || (can_undo && has_own_row)) {
        card_add(card, (Button){.label = _("Redo"), .is_gone = !can_redo}, play_redo);
    }
}

/** Adds the buttons that hold two computers back, or else Hint, while the game is on. */
static void add_help(const TttUi *ui, Card *card, bool keeps_place) {
    const TttSituation *now = &ui->situation;
    if (now->is_watched && app_allows(ui, TTT_DO_PAUSE)) {
        const char *label = app_allows(ui, TTT_DO_GO_ON) ? _("Play on") : _("Pause");
        card_add(card, (Button){.name = "pause", .label = label}, app_toggle_pause);
        // TRANSLATORS: a button that lets a paused computer make one move.
        card_add(card, (Button){.label = _("One move")}, play_step);
    }
    // It stays while the computer replies, so that it does not blink at every move.
    const bool is_waiting = now->phase == TTT_PHASE_THINKING && now->instruction.text[0] == '\0';
    const bool is_spent = play_revealed_hint(ui) != NULL;
    if (!now->is_watched && (keeps_place || !is_spent) &&
        (app_allows(ui, TTT_DO_HINT) || is_waiting)) {
        card_add(card, (Button){.label = _("Hint"), .is_gone = is_spent}, play_ask_hint);
    }
}

/** Adds the button for the values, where they can be had. */
static void add_values(const TttUi *ui, Card *card) {
    const ButtonStyle style = ui->situation.advice.shows_values ? BUTTON_ON : BUTTON_PLAIN;
    if (play_has_values(ui)) {
        // TRANSLATORS: a button that shows whether each move wins, ties or loses.
        card_add(card, (Button){.label = _("Values"), .style = style}, play_toggle_values);
    }
}

/** Plays the cell that a finger has aimed at. */
static void play_touched(TttUi *ui) {
    const int cell = board_input_touched(&ui->play.input, &ttt_session_game(ui->session)->board);
    ui->play.input.shows_cursor = false;
    play_command(ui, TTT_DO_PLAY, cell);
}

/** Adds the button that does so, if there is such a cell. Returns whether there is. */
static bool add_touched(const TttUi *ui, Card *card) {
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const bool is_aimed = app_allows(ui, TTT_DO_PLAY) && ui->play.win.step == 0 &&
                          ttt_board_can_play(board, board_input_touched(&ui->play.input, board));
    if (is_aimed) {
        // TRANSLATORS: a button that plays the cell that a finger has chosen.
        card_add(card, (Button){.label = _("Play here"), .style = BUTTON_PRIMARY}, play_touched);
    }
    return is_aimed;
}

Card play_cards_tools(const TttUi *ui) {
    Card card = {0};
    add_touched(ui, &card);
    card_end_row(&card);
    add_history(ui, &card, ui->situation.question == NULL);
    if (ui->situation.question == NULL) {
        card_end_row(&card);
        add_help(ui, &card, true);
        add_values(ui, &card);
        card_end_row(&card);
        card_add(&card, leave_button(ui), play_leave);
    }
    card_add(&card, (Button){.label = _("Menu")}, app_ask_menu);
    return card;
}

Card play_cards_phone_tools(const TttUi *ui, const Card *card) {
    Card tools = {0};
    if (!add_touched(ui, &tools)) {
        tools = *card;
    }
    const bool has_room = tools.button_count == 0;
    if (has_room) {
        add_history(ui, &tools, false);
    }
    // The rules may stay for a whole game, so they leave the hint its place.
    if (has_room && ui->situation.advice.shows_values && play_has_values(ui)) {
        add_values(ui, &tools);
    } else if (has_room || tools.rules != NULL) {
        add_help(ui, &tools, false);
    }
    // A choice of side, and the steps through a win, fill the row and are soon over.
    if (ui->play.win.step > 0 || ui->situation.phase == TTT_PHASE_CHOICE) {
        return tools;
    }
    if (app_has_exercise(ui) && ui->situation.question == NULL) {
        card_add(&tools, leave_button(ui), play_leave);
    } else {
        card_add(&tools, (Button){.label = _("Menu")}, app_ask_menu);
    }
    return tools;
}
