/* The ways into a game on two devices, and what is heard of its room on any screen. */
#include "online.h"

#include <string.h>

#include "app.h"

/** A person needs about so long to see that the board is another. */
enum { REACTION_MS = 800 };

/** Shows the room that has been entered, or says why none has. */
static void arrive(TttUi *ui, bool is_entered, const char *why) {
    if (is_entered) {
        app_ask_board(ui, SCREEN_PLAY);
    } else {
        app_ask(ui, SCREEN_SETUP);
        app_warn(ui, why);
    }
}

/** Finds where to invite: where the launch says, or else the settings. Or says why nowhere. */
static bool find_venue(const TttUi *ui, TttVenue *venue, TttText *why) {
    const char *setting = ui->preferences.server.text;
    *venue = ui->online.venue;
    if (venue->server.text[0] != '\0' || venue->listen != NULL) {
        return true;
    }
    if (app_is_in_browser(ui)) {
        *why =
            ttt_text("%s", _("This site cannot make invitations. Invite from the desktop game, or "
                             "from a page that tictactoe-server serves."));
        return false;
    }
    return *setting == '\0' || ttt_server_parse(setting, &venue->server, why);
}

void online_invite(TttUi *ui, const char *name) {
    TttVenue venue = {0};
    TttText why = {0};
    const bool is_entered =
        find_venue(ui, &venue, &why) &&
        ttt_session_invite(ui->session, lineup_conditions(&ui->setup.lineup), name, &venue, &why);
    ui->online.invites = true;
    arrive(ui, is_entered, why.text);
}

void online_join(TttUi *ui, const TttInvitation *invitation, const char *name) {
    TttText why = {0};
    ui->online.invites = false;
    arrive(ui, ttt_session_join(ui->session, invitation, name, &why), why.text);
}

void online_offer(TttUi *ui, const TttInvitation *invitation) {
    ui->online.offered = *invitation;
    ui->online.invites = false;
    app_ask(ui, SCREEN_JOIN);
}

void online_open(TttUi *ui, const TttInvitation *invitation, const char *name) {
    const TttName own = ttt_online_own_name(ui->store, invitation);
    if (*name != '\0' || own.text[0] != '\0') {
        online_join(ui, invitation, *name != '\0' ? name : own.text);
    } else {
        online_offer(ui, invitation);
    }
}

void online_retry(TttUi *ui) {
    const TttInvitation invitation = *ui->situation.room.invitation;
    const TttName name = ttt_player_person(ui->situation.room.name).name;
    if (ui->online.invites && app_do(ui, (TttCommand){.kind = TTT_DO_UNINVITE}, NULL)) {
        app_show(ui, SCREEN_SETUP);
        online_invite(ui, name.text);
    } else {
        online_join(ui, &invitation, name.text);
    }
}

bool online_is_in_room(const TttUi *ui, const TttRecord *game) {
    return ttt_online_host_of(ui->store, game).text[0] != '\0';
}

/** Says so if another game has taken the place of one in which this device is awaited. */
static void follow_departure(TttUi *ui) {
    Online *seen = &ui->online;
    const TttRoomView *room = &ui->situation.room;
    const TttToken id = app_has_room(ui) ? room->invitation->room : (TttToken){0};
    if (seen->is_awaited && ui->situation.has_game && !ttt_token_equal(&seen->room, &id)) {
        TttText text =
            ttt_text("%s", _("You have left the game on two devices. It waits in Past games."));
        if (seen->is_host && !app_has_room(ui)) {
            ttt_text_join(&text, " ", _("Its link works only while it is open here."));
        } else if (!seen->is_host && seen->has_clock) {
            ttt_text_join(&text, " ", _("Its clock runs on."));
        }
        app_tell(ui, text.text);
    }
    seen->room = id;
    seen->is_host = room->is_host;
    seen->has_clock = ttt_time_control_is_on(ttt_session_own_game(ui->session)->clock.control);
    seen->is_awaited = room->is_awaited;
}

/** Lets the invitation give way to the board once both seats are taken. */
static void follow_stage(TttUi *ui) {
    Online *seen = &ui->online;
    const TttRoomStage stage = ui->situation.room.stage;
    if (stage == TTT_ROOM_INVITING && seen->stage != stage) {
        seen->inviting_since_ms = ui->gui.now_ms;
    }
    if (stage == TTT_ROOM_PLAYING && app_is_inviting(ui)) {
        app_ask_board(ui, SCREEN_PLAY);
    }
    if (stage == TTT_ROOM_PLAYING && seen->stage == TTT_ROOM_INVITING && !ui->notice.is_unspoken) {
        const TttRecord *game = ttt_session_own_game(ui->session);
        const TttMark guest = ttt_player_is_remote(&game->players[TTT_X]) ? TTT_X : TTT_O;
        app_tell(ui, ttt_text(_("%s has joined."), game->players[guest].name.text).text);
        app_sound(ui, TTT_SOUND_CALL);
    }
    seen->stage = stage;
}

/** Tells a player on the clock who is looking elsewhere. The board replaces an exercise's. */
static void follow_call(TttUi *ui) {
    Online *seen = &ui->online;
    const char *call = ui->situation.room.call;
    if (call != NULL && seen->has_exercise && !app_has_exercise(ui)) {
        app_ask_board(ui, SCREEN_PLAY);
        app_tell(ui, call);
        ui->deaf_until_ms = ui->gui.now_ms + REACTION_MS;
    } else if (call != NULL && !seen->is_called && app_screen(ui) != SCREEN_PLAY &&
               ui->request_count == 0) {
        app_tell(ui, call);
    }
    seen->has_exercise = app_has_exercise(ui);
    seen->is_called = call != NULL;
}

/** Says who is back. In a room that answers, only a player who is away has a caption. */
static void follow_presence(TttUi *ui) {
    const TttSituation *now = &ui->situation;
    const bool is_known =
        now->room.stage == TTT_ROOM_PLAYING && now->room.is_connected && !app_has_exercise(ui);
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        const bool is_away = is_known && now->captions[mark] != NULL;
        if (is_known && !is_away && ui->online.is_away[mark]) {
            const char *name = ttt_session_names(ui->session).of[mark];
            gui_say(&ui->gui, ttt_text(_("%s is back."), name).text);
        }
        ui->online.is_away[mark] = is_away;
    }
}

/** Says a text, unless it is what `said` holds. Returns whether it is new. */
static bool say_change(TttUi *ui, TttText *said, const TttText *text) {
    const bool is_new = strcmp(said->text, text->text) != 0;
    if (is_new) {
        *said = *text;
        gui_say(&ui->gui, text->text);
    }
    return is_new;
}

void online_follow(TttUi *ui) {
    const TttSituation *now = &ui->situation;
    follow_departure(ui);
    follow_stage(ui);
    follow_call(ui);
    follow_presence(ui);
    say_change(ui, &ui->online.status, &now->room.status);
    if (say_change(ui, &ui->online.proposal_news, &now->proposal_news) && now->is_asked) {
        ui->play.refusal.text[0] = '\0';
        app_sound(ui, TTT_SOUND_CALL);
        ui->notice =
            app_screen(ui) != SCREEN_PLAY ? (Notice){.message = now->proposal_news} : (Notice){0};
    }
}
