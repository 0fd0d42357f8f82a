/* What the play screen says and offers beside the board. */
#include "screens/play_cards.h"

#include "app.h"
#include "board/board_view.h"
#include "board/presets.h"
#include "phrases.h"
#include "screens/play_actions.h"
#include "start.h"
#include "ttt/core/cell.h"
#include "ttt/core/game.h"

/** The games for somebody who has solved the classic one. */
static const TttGameKind SUGGESTED[] = {TTT_GAME_VANISHING, TTT_GAME_ULTIMATE};

/** Returns the question after a game, with the match's news or the offer of the next level. */
static Card sequel_card(const TttUi *ui) {
    const TttSituation *now = &ui->situation;
    const bool offers_level = app_allows(ui, TTT_DO_NEXT_LEVEL);
    const char *news = ttt_series_winner(now->series) == TTT_EMPTY ? now->match_news.text : "";
    Card card =
        card_of(now->question, ui->gui.theme->text, offers_level ? now->offer.text.text : news);
    card_add(&card, (Button){.name = "yes", .label = _("Yes"), .style = BUTTON_PRIMARY},
             play_again);
    card_add(&card, (Button){.name = "no", .label = _("No")}, play_leave);
    if (offers_level) {
        card_add(&card, (Button){.label = _("Next level"), .style = BUTTON_ON}, play_next_level);
    }
    if (!app_has_exercise(ui) && ttt_session_game(ui->session)->board.move_count > 0) {
        // TRANSLATORS: a button; the verb.
        card_add(&card, (Button){.label = _("Review")}, play_review);
    }
    return card;
}

Card play_cards_question(const TttUi *ui) {
    if (ui->situation.question != NULL) {
        return sequel_card(ui);
    }
    if (!play_is_held(ui) || ui->situation.is_watched) {
        return (Card){0};
    }
    Card card = card_of(_("The computer is waiting"), ui->gui.theme->text, "");
    card_add(&card, (Button){.label = _("Let it move"), .style = BUTTON_PRIMARY},
             play_toggle_pause);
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
        card_add(&card, (Button){.label = now->choices[choice], .style = BUTTON_PRIMARY}, NULL);
    }
    return card;
}

/** Starts a suggested game between the same players. */
static void choose_game(TttUi *ui, int choice) {

    ui->setup.lineup.rules = ttt_game_rules(SUGGESTED[choice]);
    ttt_session_restart(ui->session, ui->setup.lineup.rules);
    start_board(ui, SCREEN_PLAY);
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

/** Acts on a button of the win that is being shown. A puzzle is not left for a defence. */
static void press_shown_win(TttUi *ui, int button) {
    if (shown_win_press(&ui->play.win, button, !app_has_exercise(ui))) {
        const TttBoard board = shown_win_defence(&ui->play.win);
        start_defence(ui, &board, SCREEN_PLAY);
    }
}

/** Returns the card that steps through a proven win. */
static Card shown_win_card(const TttUi *ui) {
    return (Card){shown_win_note(&ui->gui, &ui->play.win, ttt_session_names(ui->session),
                                 !app_has_exercise(ui)),
                  .choose = press_shown_win};
}

/** Returns the hint, with the way to see its win if it has one of several moves. */
static Card hint_card(const TttUi *ui, const TttHint *hint) {
    const TttRules rules = ttt_session_game(ui->session)->board.rules;
    const TttCellName cell = ttt_cell_name(rules, hint->cell);
    Card card = card_of(ttt_text(_("Hint: %s"), cell.text).text, ui->gui.theme->good,
                        hint->reason.sentence.text);
    card.note.aside = ttt_terms_explain(rules, hint->reason.terms, ui->known_terms);
    if (hint->line.length > 1) {
        card_add(&card, (Button){.label = _("Show me")}, play_show_win);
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
        card_add(&card, (Button){.label = _("Try again"), .style = BUTTON_PRIMARY}, play_undo);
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
    Card card = card_of(preset_title(*rules), ui->gui.theme->text, phrase_rules(*rules).text);
    card.note.rules = rules;
    // TRANSLATORS: a button that puts the rules away.
    card_add(&card, (Button){.label = _("Got it")}, dismiss_rules);
    return card;
}

Card play_cards_note(const TttUi *ui, int aim) {
    const TttHint *hint = ui->situation.advice.hint;
    if (hint != NULL) {
        return ui->play.win.step > 0 ? shown_win_card(ui) : hint_card(ui, hint);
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

Card play_cards_tools(const TttUi *ui) {
    Card card = {0};
    card_add(&card, (Button){.label = _("Undo"), .is_disabled = !app_allows(ui, TTT_DO_UNDO)},
             play_undo);
    card_add(&card, (Button){.label = _("Redo"), .is_disabled = !app_allows(ui, TTT_DO_REDO)},
             play_redo);
    if (ui->situation.is_watched) {
        const char *label = app_allows(ui, TTT_DO_GO_ON) ? _("Play on") : _("Pause");
        card_add(
            &card,
            (Button){.name = "pause", .label = label, .is_disabled = !app_allows(ui, TTT_DO_PAUSE)},
            play_toggle_pause);
        // TRANSLATORS: a button that lets a paused computer make one move.
        card_add(&card,
                 (Button){.label = _("One move"), .is_disabled = !app_allows(ui, TTT_DO_STEP)},
                 play_step);
    } else {
        const ButtonStyle style = ui->situation.advice.shows_values ? BUTTON_ON : BUTTON_PLAIN;
        // It stays lit for a whole game, so that it does not blink at each of the computer's turns.
        card_add(&card, (Button){.label = _("Hint"), .is_disabled = play_is_over(ui)}, play_hint);
        // TRANSLATORS: a button that shows whether each move wins, ties or loses.
        card_add(&card,
                 (Button){.label = _("Values"),
                          .style = style,
                          .is_disabled = !app_allows(ui, TTT_DO_SHOW_VALUES)},
                 play_toggle_values);
    }
    card_add(&card, (Button){.label = app_has_exercise(ui) ? _("Back") : _("New game")},
             play_leave);
    return card;
}
