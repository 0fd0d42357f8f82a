/* The state of all the screens, and the way from one to another. */
#include "app.h"

#include <assert.h>
#include <math.h>

#include "kit/controls.h"

void app_observe(TttUi *ui) {
    const uint64_t version = ui->situation.version;
    ui->situation = ttt_session_situation(ui->session);
    ui->store_version += ui->situation.version != version ? 1 : 0;
}

bool app_do(TttUi *ui, TttCommand command, TttText *why) {
    const bool is_done = ttt_session_do(ui->session, command, why);
    app_observe(ui);
    return is_done;
}

bool app_allows(const TttUi *ui, TttCommandKind kind) {
    return ttt_situation_allows(&ui->situation, kind);
}

void app_toggle_pause(TttUi *ui) {
    TttText why = {0};
    const TttCommandKind kind = app_allows(ui, TTT_DO_GO_ON) ? TTT_DO_GO_ON : TTT_DO_PAUSE;
    if (!app_do(ui, (TttCommand){.kind = kind}, &why)) {
        app_warn(ui, why.text);
    }
}

bool app_has_exercise(const TttUi *ui) {
    return ui->situation.exercise.kind != TTT_NO_EXERCISE;
}

bool app_has_todays_puzzle(const TttUi *ui) {
    return ui->situation.exercise.is_daily && ui->situation.exercise.day == ttt_daily_today();
}

bool app_has_form(const TttUi *ui) {
    return ui->study != NULL && ui->study_screen.form != FORM_NONE;
}

bool app_is_reviewing(const TttUi *ui) {
    return app_is_open(ui, SCREEN_LESSONS) || app_is_open(ui, SCREEN_STUDY);
}

bool app_open_study(TttUi *ui) {
    const bool is_game = ui->situation.has_game && !app_has_exercise(ui);
    TttStudy *study = is_game ? ttt_session_open_study(ui->session) : NULL;
    if (study == NULL) {
        const char *refusal = ui->situation.refusals[TTT_DO_REVIEW];
        app_warn(ui, refusal != NULL ? refusal : _("There is no game to review yet."));
        return false;
    }
    ui->study = study;
    ui->study_screen.form = FORM_NONE;
    return true;
}

TttName app_player_name(const TttUi *ui) {
    TttName name = {0};
    TttText why = {0};
    if (ttt_name_parse(ui->setup.names[0].value.text, TTT_COMPUTER_NAME, &name, &why) !=
        TTT_NAME_OK) {
        // TRANSLATORS: the name of a person who has not given theirs.
        ttt_text_copy(name.text, sizeof name.text, _("Player"));
    }
    return name;
}

const char *app_ready_name(int row) {
    // TRANSLATORS: names for players who have typed none. Each must be one word, of letters only.
    return row == 0 ? _("Guest") : _("Friend");
}

Screen app_screen(const TttUi *ui) {
    return ui->visits[ui->depth].screen;
}

/** Returns the depth at which a screen is open; one more than the top's if it is not. */
static int depth_of(const TttUi *ui, Screen screen) {
    int depth = 0;
    while (depth <= ui->depth && ui->visits[depth].screen != screen) {
        depth++;
    }
    return depth;
}

bool app_is_open(const TttUi *ui, Screen screen) {
    return depth_of(ui, screen) <= ui->depth;
}

bool app_has_board(const TttUi *ui) {
    return ui->visits[0].screen == SCREEN_PLAY;
}

bool app_is_inviting(const TttUi *ui) {
    return ui->visits[0].screen == SCREEN_INVITE;
}

bool app_has_room(const TttUi *ui) {
    return ui->situation.room.stage != TTT_NO_ROOM;
}

bool app_plays_in_room(const TttUi *ui) {
    return app_has_room(ui) && !app_has_exercise(ui);
}

Scroll *app_scroll(TttUi *ui) {
    return &ui->visits[ui->depth].scroll;
}

/** Makes the visit at a depth the present one. */
static void arrive(TttUi *ui, int depth) {
    ui->depth = depth;
    ui->has_just_arrived = true;
    ui->gui.input = NULL;
    gui_focus(&ui->gui, ui->visits[depth].focus);
}

void app_show(TttUi *ui, Screen screen) {
    ui->visits[0] = (Visit){.screen = screen};
    arrive(ui, 0);
}

void app_visit(TttUi *ui, Screen screen) {
    ui->visits[ui->depth].focus = ui->gui.focus.name;
    const int depth = depth_of(ui, screen);
    if (depth > ui->depth) {
        ui->visits[depth] = (Visit){.screen = screen};
    }
    arrive(ui, depth);
}

void app_back(TttUi *ui) {
    if (ui->depth > 0) {
        arrive(ui, ui->depth - 1);
    }
}

void app_return(TttUi *ui) {
    const Screen behind = app_is_open(ui, SCREEN_LESSONS) ? SCREEN_LESSONS : SCREEN_PLAY;
    app_visit(ui, app_is_open(ui, SCREEN_STUDY) ? SCREEN_STUDY : behind);
}

void app_ask(TttUi *ui, Screen screen) {
    assert(ui->request_count < APP_MOST_REQUESTS);
    ui->requests[ui->request_count++] = screen;
    ui->gui.input = NULL;
}

void app_hand_on(TttUi *ui, Screen screen) {
    ui->hands_on = true;
    app_ask(ui, screen);
}

void app_ask_board(TttUi *ui, Screen origin) {
    ui->exercise_origin = origin;
    app_ask(ui, SCREEN_PLAY);
}

void app_start_daily(TttUi *ui) {
    ttt_session_start_daily(ui->session, ttt_daily_today(), app_player_name(ui).text);
    app_ask_board(ui, SCREEN_PLAY);
}

void app_leave_board(TttUi *ui) {
    if (app_has_room(ui)) {
        ttt_session_abandon(ui->session);
    }
    app_do(ui, (TttCommand){.kind = TTT_DO_PAUSE}, NULL);
    app_show(ui, SCREEN_SETUP);
    app_ask(ui, SCREEN_SETUP);
}

bool app_is_in_browser(const TttUi *ui) {
    return ui->gui.host.browser != NULL;
}

void app_ask_menu(TttUi *ui) {
    app_ask(ui, SCREEN_MENU);
}

void app_drop_game(TttUi *ui) {
    const Screen top = app_screen(ui);
    ttt_session_abandon(ui->session);
    app_show(ui, SCREEN_SETUP);
    app_visit(ui, top);
}

void app_report_deletion(TttUi *ui, bool is_deleted) {
    ui->store_version++;
    if (is_deleted) {
        app_tell(ui, _("Deleted."));
    } else {
        app_warn(ui, _("Nothing was deleted, because the database cannot be written."));
    }
}

void app_menu_button(TttUi *ui, TttRect rect) {
    if (button_show(&ui->gui, rect, (Button){.label = _("Menu")})) {
        app_ask(ui, SCREEN_MENU);
    }
}

void app_back_button(TttUi *ui, TttRect rect) {
    // TRANSLATORS: a button that returns to the previous screen.
    if (button_show(&ui->gui, rect, (Button){.label = _("Back")})) {
        app_back(ui);
    }
}

void app_done_button(TttUi *ui, TttRect rect) {
    if (button_show(&ui->gui, rect, (Button){.label = _("Done"), .style = BUTTON_PRIMARY}) ||
        gui_take_key(&ui->gui, TTT_KEY_ENTER)) {
        app_back(ui);
    }
}

void app_tell(TttUi *ui, const char *message) {
    ui->notice = (Notice){.message = ttt_text("%s", message), .is_unspoken = true};
}

void app_warn(TttUi *ui, const char *message) {
    ui->notice = (Notice){.message = ttt_text("%s", message), .is_trouble = true};
    app_refuse(ui, message);
}

void app_refuse(TttUi *ui, const char *why) {
    gui_say(&ui->gui, why);
    app_sound(ui, TTT_SOUND_REFUSAL);
}

void app_sound(const TttUi *ui, TttSound sound) {
    if (ui->preferences.has_sound) {
        ui->gui.host.play(ui->gui.host.context, sound);
    }
}

/** Returns a viewport's size in points. */
static TttWindowSize size_in_points(TttViewport viewport) {
    const float density = viewport.density > 0 ? viewport.density : 1;
    return (TttWindowSize){(int)lroundf((float)viewport.width / density),
                           (int)lroundf((float)viewport.height / density)};
}

void app_remember(TttUi *ui) {
    const TttFrame *frame = &ui->gui.frame;
    const bool is_plain_window = !frame->is_maximized && !frame->is_full_screen &&
                                 !ui->viewport.is_maximized && !ui->viewport.is_full_screen;
    if (ui->remember_at_ms != TTT_NEVER && is_plain_window) {
        ui->preferences.window = size_in_points(ui->viewport);
    }
    preferences_save(ui->store, &ui->preferences, &ui->stored_preferences);
    ui->remember_at_ms = TTT_NEVER;
}

void app_quit(TttUi *ui) {
    if (app_is_in_browser(ui)) {
        app_leave_board(ui);
    } else {
        ui->gui.frame.has_quit = true;
    }
}
