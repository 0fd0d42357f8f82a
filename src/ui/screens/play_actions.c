/* What a person can do at the board, by a button, a key or the menu. */
#include "screens/play_actions.h"

#include "ttt/coach/nudge.h"
#include "ttt/core/game.h"
#include "ttt/core/reader.h"

void play_refuse(TttUi *ui, const char *why, int cell) {
    ui->play.refusal = ttt_text("%s", why);
    ui->play.refused_cell = cell;
    if (*why != '\0') {
        app_refuse(ui, why);
    }
}

bool play_command(TttUi *ui, TttCommandKind kind, int argument) {
    TttText why = {0};
    const bool is_done = app_do(ui, (TttCommand){kind, argument}, &why);
    play_refuse(ui, why.text, kind == TTT_DO_PLAY ? argument : TTT_NO_CELL);
    return is_done;
}

void play_again(TttUi *ui) {
    if (play_command(ui, TTT_DO_AGAIN, 0)) {
        app_ask(ui, SCREEN_PLAY);
    }
}

/** Lets whoever is on another device know that the answer to "Play again?" is no. */
static void decline_sequel(TttUi *ui) {
    if (ui->situation.question != NULL) {
        app_do(ui, (TttCommand){.kind = TTT_DO_DECLINE}, NULL);
    }
}

void play_leave(TttUi *ui) {
    if (!app_do(ui, (TttCommand){.kind = TTT_DO_LEAVE}, NULL)) {
        decline_sequel(ui);
        app_ask(ui, SCREEN_SETUP);
        return;
    }
    if (ui->situation.has_game) {
        app_ask(ui, SCREEN_PLAY);
    } else {
        app_show(ui, SCREEN_SETUP);
        app_ask(ui, SCREEN_SETUP);
    }
    if (ui->exercise_origin == SCREEN_STUDY && ui->study_screen.has_lessons) {
        app_ask(ui, SCREEN_LESSONS);
    }
    if (ui->exercise_origin != SCREEN_PLAY) {
        app_ask(ui, ui->exercise_origin);
    }
}

void play_answer(TttUi *ui, const char *entry) {
    const TttReply reply = ttt_reply_parse(entry);
    if (reply == TTT_REPLY_UNCLEAR) {
        // TRANSLATORS: y and n work in every language.
        play_refuse(ui, _("Type y for yes, or n for no."), TTT_NO_CELL);
    } else if (reply == TTT_REPLY_YES) {
        play_again(ui);
    } else {
        decline_sequel(ui);
        (app_has_exercise(ui) ? play_leave : app_quit)(ui);
    }
}

void play_offer_tie(TttUi *ui) {
    play_command(ui, TTT_DO_TIE, 0);
}

void play_accept(TttUi *ui) {
    play_command(ui, TTT_DO_ACCEPT, 0);
}

void play_decline(TttUi *ui) {
    play_command(ui, TTT_DO_DECLINE, 0);
}

/** Gives the game up, and returns to the board. */
static void resign(TttUi *ui) {
    app_visit(ui, SCREEN_PLAY);
    play_command(ui, TTT_DO_RESIGN, 0);
}

void play_resign(TttUi *ui) {
    if (app_has_room(ui)) {
        confirm_ask(ui, _("Give this game up? This cannot be undone."), _("Resign"), resign);
    } else {
        resign(ui);
    }
}

bool play_negotiate(TttUi *ui, const char *entry) {
    static const struct {
        const char *word;
        TttCommandKind kind;
        TttReply reply; /**< What means the same, when somebody here is asked during a game. */
    } words[] = {{"tie", TTT_DO_TIE, TTT_REPLY_UNCLEAR},
                 {"undo", TTT_DO_UNDO, TTT_REPLY_UNCLEAR},
                 {"accept", TTT_DO_ACCEPT, TTT_REPLY_YES},
                 {"decline", TTT_DO_DECLINE, TTT_REPLY_NO}};
    TttText copy = ttt_text("%s", entry);
    const char *typed = ttt_reader_trim(copy.text);
    const TttReply reply = ttt_reply_parse(typed);
    const bool is_answer =
        ui->situation.is_asked && ui->situation.question == NULL && reply != TTT_REPLY_UNCLEAR;
    for (int index = 0; index < TTT_COUNT(words); index++) {
        if (is_answer ? words[index].reply == reply
                      : ttt_text_is_keyword(typed, words[index].word)) {
            play_command(ui, words[index].kind, 0);
            return true;
        }
    }
    return false;
}

void play_offered_level(TttUi *ui) {
    const TttLevel level = ui->situation.offer.next_level;
    if (play_command(ui, TTT_DO_NEXT_LEVEL, 0)) {
        ui->setup.lineup.levels[1] = (int)level;
        ui->preferences.lineup.levels[1] = (int)level;
        app_remember(ui);
        app_ask(ui, SCREEN_PLAY);
    }
}

void play_other_game(TttUi *ui, TttGameKind kind) {
    const TttRecord game = *ttt_session_game(ui->session);
    ui->setup.lineup.rules = ttt_game_rules(kind);
    ttt_session_start(
        ui->session,
        (TttConditions){ui->setup.lineup.rules, game.series.first_to, game.clock.control},
        game.players);
    app_ask_board(ui, SCREEN_PLAY);
}

void play_undo(TttUi *ui) {
    play_command(ui, TTT_DO_UNDO, 0);
}

void play_redo(TttUi *ui) {
    play_command(ui, TTT_DO_REDO, 0);
}

void play_ask_hint(TttUi *ui) {
    ui->play.refusal.text[0] = '\0';
    if (ui->situation.advice.hint_progress != TTT_NOT_ASKED) {
        ui->play.revealed_version = ui->situation.version;
    } else {
        ui->play.revealed_version = 0;
        play_command(ui, TTT_DO_HINT, 0);
    }
}

const TttHint *play_revealed_hint(const TttUi *ui) {
    const TttHint *hint = ui->situation.advice.hint;
    // A choice of side has no place on the board to look at first.
    if (hint == NULL || hint->cell == TTT_NO_CELL ||
        ui->play.revealed_version == ui->situation.version) {
        return hint;
    }
    // With hardly a move left there is nowhere else to look.
    const TttCellRange area = ttt_nudge_area(&ttt_session_game(ui->session)->board, hint->cell);
    return area.first == area.last ? hint : NULL;
}

bool play_has_values(const TttUi *ui) {
    const TttSituation *now = &ui->situation;
    return app_allows(ui, TTT_DO_SHOW_VALUES) && !now->is_watched && now->phase != TTT_PHASE_OVER &&
           now->phase != TTT_PHASE_NO_GAME;
}

void play_toggle_values(TttUi *ui) {
    const bool is_on = ui->situation.advice.shows_values;
    TttText why = {0};
    // That answers no refusal, so the last one stays.
    if (!app_do(ui, (TttCommand){.kind = is_on ? TTT_DO_HIDE_VALUES : TTT_DO_SHOW_VALUES}, &why)) {
        play_refuse(ui, why.text, TTT_NO_CELL);
    }
}

bool play_is_touched(const TttUi *ui) {
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    return app_allows(ui, TTT_DO_PLAY) && ui->play.win.step == 0 &&
           ttt_board_can_play(board, board_input_touched(&ui->play.input, board));
}

void play_touched(TttUi *ui) {
    const int cell = board_input_touched(&ui->play.input, &ttt_session_game(ui->session)->board);
    ui->play.input.shows_cursor = false;
    play_command(ui, TTT_DO_PLAY, cell);
}

void play_step(TttUi *ui) {
    play_command(ui, TTT_DO_STEP, 0);
}

void play_review(TttUi *ui) {
    if (app_has_exercise(ui) && ui->exercise_origin == SCREEN_LESSONS) {
        play_leave(ui);
    } else {
        app_ask(ui, SCREEN_LESSONS);
    }
}
