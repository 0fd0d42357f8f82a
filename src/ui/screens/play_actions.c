/* What a person can do on the play screen, whether by key, by click or by typing. */
#include "screens/play_actions.h"

#include "app.h"
#include "ttt/core/cell.h"

bool play_is_over(const TttUi *ui) {
    return ui->situation.ending.status != TTT_PLAYING;
}

bool play_is_held(const TttUi *ui) {
    return app_allows(ui, TTT_DO_GO_ON) && app_allows(ui, TTT_DO_STEP);
}

TttMark play_celebrated(const TttUi *ui) {
    const TttMark loser = ttt_ending_loser(ui->situation.ending);
    return loser == TTT_EMPTY || ui->situation.is_defeat ? TTT_EMPTY : ttt_mark_other(loser);
}

const char *play_headline(const TttUi *ui) {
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

bool play_command(TttUi *ui, TttCommandKind kind, int argument) {
    TttText why = {0};
    const bool is_done = app_do(ui, (TttCommand){kind, argument}, &why);
    refuse(ui, why.text, kind == TTT_DO_PLAY ? argument : TTT_NO_CELL);
    return is_done;
}

/** Acts on a typed answer to the question. Only here does a no end the program. */
static void answer(TttUi *ui, TttReply reply) {
    if (reply == TTT_REPLY_UNCLEAR) {
        // TRANSLATORS: y and n work in every language.
        refuse(ui, _("Type y for yes, or n for no."), TTT_NO_CELL);
    } else if (reply == TTT_REPLY_YES) {
        play_again(ui);
    } else {
        (app_has_exercise(ui) ? play_leave : app_quit)(ui);
    }
}

void play_submit(TttUi *ui) {
    const TttText entry = ui->play.input.entry.value;
    editor_set(&ui->play.input.entry, "");
    if (ui->situation.question != NULL) {
        answer(ui, ttt_reply_parse(entry.text));
    } else if (entry.text[0] == '\0' && play_is_held(ui)) {
        play_step(ui);
    } else {
        TttText why = {0};
        int cell = TTT_NO_CELL;
        ttt_cell_parse(&ttt_session_game(ui->session)->board, entry.text, &cell);
        ttt_session_enter(ui->session, entry.text, &why);
        app_observe(ui);
        refuse(ui, why.text, cell);
    }
}

void play_again(TttUi *ui) {
    if (play_command(ui, TTT_DO_AGAIN, 0)) {
        app_ask(ui, SCREEN_PLAY);
    }
}

void play_leave(TttUi *ui) {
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

void play_next_level(TttUi *ui) {
    const TttLevel level = ui->situation.offer.next_level;
    if (play_command(ui, TTT_DO_NEXT_LEVEL, 0)) {
        ui->setup.lineup.levels[1] = (int)level;
        ui->preferences.lineup.levels[1] = (int)level;
        app_remember(ui);
        app_ask(ui, SCREEN_PLAY);
    }
}

void play_undo(TttUi *ui) {
    play_command(ui, TTT_DO_UNDO, 0);
}

void play_redo(TttUi *ui) {
    play_command(ui, TTT_DO_REDO, 0);
}

void play_hint(TttUi *ui) {
    play_command(ui, TTT_DO_HINT, 0);
}

void play_toggle_values(TttUi *ui) {
    play_command(ui, ui->situation.advice.shows_values ? TTT_DO_HIDE_VALUES : TTT_DO_SHOW_VALUES,
                 0);
}

void play_toggle_pause(TttUi *ui) {
    play_command(ui, app_allows(ui, TTT_DO_GO_ON) ? TTT_DO_GO_ON : TTT_DO_PAUSE, 0);
}

void play_step(TttUi *ui) {
    play_command(ui, TTT_DO_STEP, 0);
}

void play_review(TttUi *ui) {
    app_ask(ui, SCREEN_REVIEW);
}

void play_show_win(TttUi *ui) {
    const TttHint *hint = ui->situation.advice.hint;
    if (hint != NULL) {
        ui->play.win = shown_win_of(&ttt_session_game(ui->session)->board, &hint->line);
        gui_focus(&ui->gui, BOARD_CONTROL);
    }
}
