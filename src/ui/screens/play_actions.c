/* What a person can do on the play screen, whether by key, by click or by typing. */
#include "screens/play_actions.h"

#include "app.h"
#include "board/board_view.h"
#include "phrases.h"
#include "start.h"
#include "ttt/core/cell.h"
#include "ttt/session/ladder.h"
#include "ttt/session/match.h"

bool play_is_watched(const TttUi *ui) {
    const TttPlayer *players = ttt_session_game(ui->session)->players;
    return ttt_player_has_level(&players[TTT_X]) && ttt_player_has_level(&players[TTT_O]);
}

TttMark play_winner(const TttUi *ui) {
    return phrase_winner(ttt_session_game(ui->session));
}

bool play_is_defeat(const TttUi *ui) {
    const TttMark winner = play_winner(ui);
    return winner != TTT_EMPTY &&
           ttt_player_has_level(&ttt_session_game(ui->session)->players[winner]) &&
           !play_is_watched(ui);
}

TttText play_result(const TttUi *ui) {
    const bool is_match_over = ttt_session_mode(ui->session) == TTT_MODE_GAME &&
                               ttt_session_match(ui->session).winner != TTT_NO_SEAT;
    return is_match_over ? ttt_session_match_news(ui->session) : ttt_session_standing(ui->session);
}

const char *play_question(const TttUi *ui) {
    const TttMode mode = ttt_session_mode(ui->session);
    if (mode == TTT_MODE_PUZZLE) {
        const bool is_solved = ttt_session_exercise(ui->session)->state == TTT_EXERCISE_SOLVED;
        return is_solved ? _("Another puzzle?") : NULL;
    }
    if (ttt_session_status(ui->session) == TTT_PLAYING) {
        return NULL;
    }
    return mode == TTT_MODE_GAME ? _("Play again?") : _("Try once more?");
}

/** Returns the sound of the move that has just been made. */
static TttSound sound_of(const TttUi *ui, TttStatus status) {
    if (status == TTT_PLAYING || status == TTT_TIE) {
        return status == TTT_TIE ? TTT_SOUND_TIE : TTT_SOUND_MOVE;
    }
    return play_is_defeat(ui) ? TTT_SOUND_LOSS : TTT_SOUND_WIN;
}

void play_follow(TttUi *ui) {
    PlayScreen *play = &ui->play;
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    const TttStatus status = ttt_session_status(ui->session);
    if (board->move_count == play->seen_moves && status == play->seen_status) {
        return;
    }
    const bool has_moved = board->move_count > play->seen_moves;
    play->moved_at_ms = has_moved ? ui->gui.now_ms : play->moved_at_ms;
    play->ended_at_ms = status != TTT_PLAYING ? ui->gui.now_ms : play->ended_at_ms;
    if (has_moved || status != TTT_PLAYING) {
        app_sound(ui, sound_of(ui, status));
    }
    play->seen_moves = board->move_count;
    play->seen_status = status;
    play->turn_began_ms = ui->gui.now_ms;
    play->refusal.text[0] = '\0';
    play->win.step = 0;
    ui->known_terms |= play->shown_terms;
    play->input.cursor = board_view_follow(board, play->input.cursor);
    play->input.shows_cursor = play->input.shows_cursor && status == TTT_PLAYING;
}

/** Follows what was done, or shows, speaks and sounds why it was not. `cell` may be none. */
static void conclude(TttUi *ui, bool is_done, const char *why, int cell) {
    if (is_done) {
        ui->play.refusal.text[0] = '\0';
        play_follow(ui);
        return;
    }
    ui->play.refusal = ttt_text("%s", why);
    ui->play.refused_cell = cell;
    app_refuse(ui, why);
}

void play_cell(TttUi *ui, int cell) {
    TttText why = {0};
    conclude(ui, ttt_session_play(ui->session, cell, &why), why.text, cell);
}

/** Acts on a typed answer to the question. Only here does a no end the program. */
static void answer(TttUi *ui, TttReply reply) {
    if (reply == TTT_REPLY_UNCLEAR) {
        // TRANSLATORS: y and n work in every language.
        conclude(ui, false, _("Type y for yes, or n for no."), TTT_NO_CELL);
    } else if (reply == TTT_REPLY_YES) {
        play_again(ui);
    } else {
        (ttt_session_mode(ui->session) == TTT_MODE_GAME ? app_quit : play_leave)(ui);
    }
}

void play_submit(TttUi *ui) {
    const TttText entry = ui->play.input.entry.value;
    editor_set(&ui->play.input.entry, "");
    if (play_question(ui) != NULL) {
        answer(ui, ttt_reply_parse(entry.text));
    } else if (entry.text[0] == '\0' && ttt_session_is_paused(ui->session) &&
               ttt_session_is_computers_turn(ui->session)) {
        play_step(ui);
    } else {
        TttText why = {0};
        int cell = TTT_NO_CELL;
        ttt_cell_parse(&ttt_session_game(ui->session)->board, entry.text, &cell);
        conclude(ui, ttt_session_enter(ui->session, entry.text, &why), why.text, cell);
    }
}

void play_again(TttUi *ui) {
    const TttMode mode = ttt_session_mode(ui->session);
    if (mode == TTT_MODE_GAME) {
        ttt_session_play_again(ui->session);
    } else if (mode == TTT_MODE_PUZZLE) {
        start_puzzle(ui, ttt_session_game(ui->session)->board.rules,
                     ttt_session_exercise(ui->session)->win_in, ui->exercise_origin);
        return;
    }
    while (mode != TTT_MODE_GAME && ttt_session_can_undo(ui->session)) {
        ttt_session_undo(ui->session);
    }
    app_ask(ui, SCREEN_PLAY);
}

void play_leave(TttUi *ui) {
    if (ttt_session_mode(ui->session) == TTT_MODE_GAME) {
        app_ask(ui, SCREEN_SETUP);
        return;
    }
    ttt_session_leave_exercise(ui->session);
    if (ui->has_game) {
        app_ask(ui, SCREEN_PLAY);
    } else {
        app_show(ui, SCREEN_SETUP);
        app_ask(ui, SCREEN_SETUP);
    }
    if (ui->exercise_origin != SCREEN_PLAY) {
        app_ask(ui, ui->exercise_origin);
    }
}

void play_next_level(TttUi *ui) {
    const TttLevel level = ttt_session_offer(ui->session).next_level;
    if (ttt_session_play_next_level(ui->session)) {
        ui->setup.lineup.levels[1] = (int)level;
        ui->preferences.lineup.levels[1] = (int)level;
        app_remember(ui);
        app_ask(ui, SCREEN_PLAY);
    }
}

void play_undo(TttUi *ui) {
    conclude(ui, ttt_session_undo(ui->session), _("There is no move to undo."), TTT_NO_CELL);
}

void play_redo(TttUi *ui) {
    conclude(ui, ttt_session_redo(ui->session), _("There is no move to redo."), TTT_NO_CELL);
}

void play_hint(TttUi *ui) {
    TttText why = {0};
    conclude(ui, ttt_session_ask_hint(ui->session, &why), why.text, TTT_NO_CELL);
}

void play_toggle_values(TttUi *ui) {
    ui->play.shows_values = !ui->play.shows_values;
    ttt_session_want_values(ui->session, ui->play.shows_values);
}

void play_toggle_pause(TttUi *ui) {
    ttt_session_set_paused(ui->session, !ttt_session_is_paused(ui->session));
    ui->play.refusal.text[0] = '\0';
}

void play_step(TttUi *ui) {
    ttt_session_set_paused(ui->session, true);
    ttt_session_step(ui->session);
}

void play_review(TttUi *ui) {
    app_ask(ui, SCREEN_REVIEW);
}

void play_show_win(TttUi *ui) {
    const TttHint *hint = ttt_session_hint(ui->session);
    if (hint != NULL) {
        ui->play.win = shown_win_of(&ttt_session_game(ui->session)->board, &hint->line);
        gui_focus(&ui->gui, BOARD_CONTROL);
    }
}
