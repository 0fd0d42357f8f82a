/* Puts a room into words, and asks it which commands it allows. Nothing changes here. */
#include "room_view.h"

#include "ttt/room/invitation.h"

/** The commands that go to the server. A proposal's argument is here, and any other is its own. */
static const struct {
    TttCommandKind command;
    TttActKind act;
    TttProposalKind proposal;
} ACTS[] = {
    {TTT_DO_PLAY, TTT_ACT_PLAY, TTT_PROPOSE_NOTHING},
    {TTT_DO_CHOOSE, TTT_ACT_CHOOSE, TTT_PROPOSE_NOTHING},
    {TTT_DO_RESIGN, TTT_ACT_RESIGN, TTT_PROPOSE_NOTHING},
    {TTT_DO_UNDO, TTT_ACT_PROPOSE, TTT_PROPOSE_UNDO},
    {TTT_DO_TIE, TTT_ACT_PROPOSE, TTT_PROPOSE_TIE},
    {TTT_DO_AGAIN, TTT_ACT_PROPOSE, TTT_PROPOSE_AGAIN},
    {TTT_DO_ACCEPT, TTT_ACT_ACCEPT, TTT_PROPOSE_NOTHING},
    {TTT_DO_DECLINE, TTT_ACT_DECLINE, TTT_PROPOSE_NOTHING},
};

/** The commands that would let the engine help. */
static const TttCommandKind ASSISTANCE[] = {TTT_DO_HINT,   TTT_DO_SHOW_WIN, TTT_DO_SHOW_VALUES,
                                            TTT_DO_REVIEW, TTT_DO_RETRY,    TTT_DO_LESSON};

/** How far a link works, and what to check when nobody comes. */
static const struct {
    const char *reach;
    const char *advice;
} REACHES[] = {
    [TTT_REACH_DEVICE] = {N_("Works on this device only."),
                          N_("Nobody yet? No other device can open this link.")},
    [TTT_REACH_NETWORK] = {N_("Works on this network, such as your Wi-Fi."),
                           N_("Nobody yet? Put both devices on the same Wi-Fi, and not a guest "
                              "network or a VPN. A firewall must let tictactoe-server through.")},
    [TTT_REACH_WORLD] = {N_("Works wherever its server can be reached."),
                         N_("Nobody yet? Check that your friend has the whole link, and is "
                            "online.")},
};

bool ttt_room_view_act_for(TttCommand command, TttAct *act) {
    for (int index = 0; index < TTT_COUNT(ACTS); index++) {
        if (ACTS[index].command == command.kind) {
            const int first = command.kind == TTT_DO_CHOOSE ? TTT_SWAP2_TAKE_X : 0;
            const bool proposes = ACTS[index].act == TTT_ACT_PROPOSE;
            *act = (TttAct){.kind = ACTS[index].act,
                            .argument =
                                proposes ? (int)ACTS[index].proposal : first + command.argument};
            return true;
        }
    }
    return false;
}

/** Returns how far the way into a room has come. */
static TttRoomStage stage_of(const TttRemote *remote) {
    const TttClient *client = &remote->client;
    if (client->phase == TTT_CLIENT_FAILED) {
        return TTT_ROOM_FAILED;
    }
    if (client->has_state) {
        return ttt_room_is_full(&client->state.room) ? TTT_ROOM_PLAYING : TTT_ROOM_INVITING;
    }
    return remote->seat.has_begun && !remote->seat.has_ended ? TTT_ROOM_PLAYING : TTT_ROOM_OPENING;
}

/** Tells whether the server says that the holder of a mark is not connected. */
static bool is_away(const TttClient *client, TttMark mark) {
    const TttRole role =
        ttt_room_mark(&client->state.room, TTT_INVITER) == mark ? TTT_INVITER : TTT_GUEST;
    return client->phase == TTT_CLIENT_CONNECTED && !client->state.presence.is_here[role];
}

/** Returns the name of a player who is away, or NULL. */
static const char *absent_of(const TttClient *client, TttRoomStage stage, const TttRecord *game) {
    const TttMark mark = is_away(client, TTT_X) ? TTT_X : TTT_O;
    return stage == TTT_ROOM_PLAYING && is_away(client, mark) ? game->players[mark].name.text
                                                              : NULL;
}

/** Says what is being waited for, apart from a move; or returns an empty text. */
static TttText status_of(const TttRemote *remote, TttRoomStage stage, const TttRecord *game) {
    const TttClient *client = &remote->client;
    if (stage == TTT_ROOM_FAILED) {
        return client->trouble;
    }
    // After a no to another game, a host is bound to go.
    const TttProposal proposal = client->state.room.proposal;
    if (client->phase != TTT_CLIENT_CONNECTED && proposal.kind == TTT_PROPOSE_AGAIN &&
        proposal.is_declined) {
        return (TttText){0};
    }
    if (client->phase != TTT_CLIENT_CONNECTED) {
        TttText status =
            ttt_text("%s", stage == TTT_ROOM_OPENING ? _("Connecting…") : _("Reconnecting…"));
        return client->trouble.text[0] != '\0'
                   ? ttt_text("%s %s", status.text, client->trouble.text)
                   : status;
    }
    if (stage == TTT_ROOM_INVITING) {
        return ttt_text("%s", _("Waiting for your friend…"));
    }
    const char *absent = absent_of(client, stage, game);
    // TRANSLATORS: a player on another device, who is not connected just now.
    return absent != NULL ? ttt_text(_("%s is away."), absent) : (TttText){0};
}

/** Tells whether the other player needs this device in the room. */
static bool is_awaited(const TttRemote *remote, TttRoomStage stage, const TttRecord *game) {
    const bool owes_result =
        remote->seat.is_host && !remote->seat.has_ended && !ttt_series_can_go_on(game);
    return (stage == TTT_ROOM_INVITING || stage == TTT_ROOM_PLAYING) &&
           ttt_record_person_mark(game, TTT_X) != TTT_EMPTY &&
           (ttt_record_status(game) == TTT_PLAYING || owes_result);
}

/** Tells whether the player here is to act, against a clock. */
static bool is_pressed(TttRoomStage stage, const TttRecord *game) {
    return stage == TTT_ROOM_PLAYING && ttt_record_is_on_clock(game) &&
           !ttt_record_awaits_other(game);
}

TttRoomView ttt_room_view_of(const TttRemote *remote, const TttRecord *game) {
    const TttClient *client = &remote->client;
    const TttInvitation *invitation = &remote->seat.invitation;
    const TttReach reach = ttt_reach_of(ttt_server_host(&invitation->server).text);
    const TttRoomStage stage = stage_of(remote);
    const bool is_moving = client->is_acting && client->act.kind == TTT_ACT_PLAY;
    return (TttRoomView){
        .stage = stage,
        .invitation = invitation,
        .name = remote->seat.name.text,
        .is_host = remote->seat.is_host,
        .is_awaited = is_awaited(remote, stage, game),
        .is_connected = client->phase == TTT_CLIENT_CONNECTED,
        .is_sending = client->is_acting,
        .sent_cell = is_moving ? client->act.argument : TTT_NO_CELL,
        .watchers = client->state.presence.watchers,
        .absent = absent_of(client, stage, game),
        .status = status_of(remote, stage, game),
        .reach = _(REACHES[reach].reach),
        .advice = _(REACHES[reach].advice),
        .caveat = remote->lacks_page ? _("Only the desktop game can join, because this copy has no "
                                         "page for browsers. scripts/package web builds it.")
                                     : NULL,
        .call = is_pressed(stage, game) ? _("It is your turn, and your clock is running.") : NULL,
    };
}

/** Says why a command cannot go to the server; NULL if it can. Its argument is checked later. */
static const char *refuse_act(const TttSituation *situation, const TttClient *client,
                              TttCommandKind kind) {
    const TttServerMessage *state = &client->state;
    TttAct act = {0};
    ttt_room_view_act_for((TttCommand){.kind = kind}, &act);
    if (client->phase == TTT_CLIENT_FAILED) {
        return client->trouble.text;
    }
    if (!client->has_state || client->is_acting) {
        return _("Wait a moment: the server has not answered yet.");
    }
    const bool is_action = kind == TTT_DO_PLAY || kind == TTT_DO_CHOOSE;
    if (is_action && situation->phase != TTT_PHASE_WAITING) {
        return situation->refusals[kind];
    }
    const char *refusal = ttt_room_refusal(&state->room, state->role, act.kind, act.argument);
    return refusal != NULL ? _(refusal) : NULL;
}

/** Corrects which commands are refused. */
static void overlay_refusals(TttSituation *situation, const TttClient *client) {
    for (int index = 0; index < TTT_COUNT(ACTS); index++) {
        const TttCommandKind kind = ACTS[index].command;
        situation->refusals[kind] = refuse_act(situation, client, kind);
    }
    const bool is_on =
        situation->ending.status == TTT_PLAYING && client->refusal != TTT_REFUSAL_NO_ROOM;
    for (int index = 0; is_on && index < TTT_COUNT(ASSISTANCE); index++) {
        situation->refusals[ASSISTANCE[index]] = _(TTT_COACH_IS_QUIET);
    }
}

void ttt_room_view_overlay(TttSituation *situation, const TttRemote *remote, const TttRecord *game,
                           int64_t now_ms) {
    const TttClient *client = &remote->client;
    const TttRoom *room = &client->state.room;
    const TttMark own = ttt_record_person_mark(game, TTT_X);
    overlay_refusals(situation, client);
    if (own != TTT_EMPTY && situation->room.stage == TTT_ROOM_PLAYING &&
        !situation->room.is_connected) {
        situation->captions[own] = _("Reconnecting…");
    }
    if (!client->has_state || client->phase == TTT_CLIENT_FAILED) {
        return;
    }
    situation->proposal = room->proposal;
    situation->clock.running =
        situation->room.is_connected ? ttt_room_running(room, now_ms) : TTT_EMPTY;
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        situation->clock.left_ms[mark] = ttt_client_left_ms(client, mark, now_ms);
        if (is_away(client, mark)) {
            // TRANSLATORS: under the name of a player who is not connected just now.
            situation->captions[mark] = _("Away");
        }
    }
}
