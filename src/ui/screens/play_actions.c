#include "screens/play_actions.h"

#include "app.h"
#include "start.h"

/** Shows, speaks and sounds a refusal. */
static void refuse(TttUi *ui, const char *why) {
    editor_set(&ui->play.entry, "");
    ui->play.refusal = ttt_text("%s", why);
    app_refuse(ui, why);
}

/** Clears what belonged to the position before. */
static void begin_turn(TttUi *ui) {
    ui->play.refusal.text[0] = '\0';
    ui->play.turn_began_ms = ui->gui.now_ms;
}

Sequel play_sequel(const TttUi *ui) {
    const bool is_over = ttt_session_game(ui->session)->board.status != TTT_PLAYING;
    const TttExercise *exercise = ttt_session_exercise(ui->session);
    if (exercise == NULL) {
        return (Sequel){is_over ? _("Play again?") : NULL, _("Quit")};
    }
    if (ttt_session_mode(ui->session) == TTT_MODE_RETRY) {
        return (Sequel){is_over ? _("Try once more?") : NULL, _("No")};
    }
    return (Sequel){exercise->state == TTT_EXERCISE_SOLVED ? _("Another puzzle?") : NULL, _("No")};
}

void play_answer(TttUi *ui, bool is_yes) {
    const TttMode mode = ttt_session_mode(ui->session);
    if (!is_yes) {
        (mode == TTT_MODE_GAME ? app_quit : play_leave_exercise)(ui);
    } else if (mode == TTT_MODE_RETRY) {
        start_retry(ui, ui->retried_move);
    } else if (mode == TTT_MODE_PUZZLE) {
        start_puzzle(ui);
    } else {
        ttt_session_play_again(ui->session);
        app_ask(ui, SCREEN_PLAY);
    }
}

void play_celebrate(TttUi *ui) {
    static const TttSound sounds[] = {[TTT_PLAYING] = TTT_SOUND_MOVE,
                                      [TTT_X_WON] = TTT_SOUND_WIN,
                                      [TTT_O_WON] = TTT_SOUND_WIN,
                                      [TTT_TIE] = TTT_SOUND_TIE};
    begin_turn(ui);
    ui->play.moved_at_ms = ui->gui.now_ms;
    app_sound(ui, sounds[ttt_session_game(ui->session)->board.status]);
}

void play_cell(TttUi *ui, int cell) {
    TttText why = {0};
    editor_set(&ui->play.entry, "");
    if (ttt_session_play(ui->session, cell, &why)) {
        play_celebrate(ui);
    } else {
        refuse(ui, why.text);
    }
}

void play_submit(TttUi *ui) {
    const TttText entry = ui->play.entry.value;
    const TttReply reply = ttt_reply_parse(entry.text);
    TttText why = {0};
    editor_set(&ui->play.entry, "");
    if (play_sequel(ui).question == NULL) {
        if (ttt_session_enter(ui->session, entry.text, &why)) {
            play_celebrate(ui);
        } else {
            refuse(ui, why.text);
        }
    } else if (reply == TTT_REPLY_UNCLEAR) {
        // TRANSLATORS: y and n work in every language.
        refuse(ui, _("Type y for yes, or n for no."));
    } else {
        play_answer(ui, reply == TTT_REPLY_YES);
    }
}

void play_undo(TttUi *ui) {
    if (ttt_session_undo(ui->session)) {
        begin_turn(ui);
    } else {
        refuse(ui, _("There is no move to undo."));
    }
}

void play_redo(TttUi *ui) {
    if (ttt_session_redo(ui->session)) {
        play_celebrate(ui);
    } else {
        refuse(ui, _("There is no move to redo."));
    }
}

void play_hint(TttUi *ui) {
    TttText why = {0};
    if (!ttt_session_ask_hint(ui->session, &why)) {
        refuse(ui, why.text);
    }
}

void play_toggle_values(TttUi *ui) {
    ui->play.shows_values = !ui->play.shows_values;
    ttt_session_want_values(ui->session, ui->play.shows_values);
}

void play_leave_exercise(TttUi *ui) {
    const TttMode mode = ttt_session_mode(ui->session);
    ttt_session_leave_exercise(ui->session);
    if (ui->has_game) {
        app_ask(ui, SCREEN_PLAY);
    } else {
        app_show(ui, SCREEN_SETUP);
    }
    app_ask(ui, mode == TTT_MODE_RETRY ? SCREEN_REVIEW : SCREEN_PUZZLES);
}
