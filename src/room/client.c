/*
 * Every message is answered with the whole state, and the server takes an act only for the version
 * that it names. So whatever may have been lost is simply said again.
 */
#include "ttt/room/client.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

#include "ttt/core/number.h"
#include "ttt/core/system.h"
#include "ttt/room/invitation.h"

enum {
    REPEAT_MS = 2000,     /**< What is not answered by then is said again. */
    PATIENCE_MS = 7000,   /**< A socket that has not answered by then is dropped. */
    FIRST_RETRY_MS = 125, /**< The wait before the next socket doubles with each failure. */
    MOST_DOUBLINGS = 4,
    NEWCOMERS_TRIES = 4,
};

/** What each refusal means to a player, and whether it holds however often one asks. */
static const struct {
    const char *sentence;
    bool is_final;
} REFUSALS[TTT_REFUSAL_COUNT] = {
    [TTT_REFUSAL_PROTOCOL] = {N_("The server has another version of the game. Update whichever is "
                                 "older."),
                              true},
    [TTT_REFUSAL_MALFORMED] = {N_("The server did not understand what was sent."), true},
    [TTT_REFUSAL_TOO_LARGE] = {N_("The server did not understand what was sent."), true},
    [TTT_REFUSAL_TOO_FAST] = {N_("The server has had too many messages from here. Wait a moment."),
                              false},
    [TTT_REFUSAL_NO_ROOM] =
        {N_("The server has no such game. It has expired, or was withdrawn. Ask for a new "
            "invitation."),
         true},
    [TTT_REFUSAL_CONNECTIONS] = {N_("The server has too many connections. Try again later."),
                                 false},
    [TTT_REFUSAL_ROOMS] = {N_("The server has too many games from this address. Try again later."),
                           true},
    [TTT_REFUSAL_FULL] = {N_("The server takes no more games."), true},
    [TTT_REFUSAL_STORAGE] = {N_("The server cannot store the game just now."), false},
    [TTT_REFUSAL_OTHER_ROOM] = {N_("Your friend has another game open. This one waits in their "
                                   "Past games, unless it was withdrawn."),
                                false},
};

void ttt_client_start(TttClient *client, const TttNetwork *network, const TttSeat *seat,
                      const TttConditions *conditions, bool is_patient) {
    *client = (TttClient){
        .network = network,
        .invitation = seat->invitation,
        .hello = {seat->invitation.room, seat->secret, seat->name, .creates = conditions != NULL},
        .is_patient = is_patient,
        .due_ms = seat->is_host ? TTT_NEVER : INT64_MIN,
        .doubt_ms = TTT_NEVER,
    };
    if (conditions != NULL) {
        client->hello.conditions = *conditions;
    }
}

/** Closes any socket, and says when to open the next. */
static void rest(TttClient *client, int64_t until_ms) {
    client->network->disconnect(client->network->context);
    client->phase = TTT_CLIENT_RESTING;
    client->due_ms = until_ms;
    client->doubt_ms = TTT_NEVER;
}

void ttt_client_redirect(TttClient *client, const TttServer *server) {
    client->invitation.server = *server;
    if (client->phase != TTT_CLIENT_FAILED) {
        rest(client, INT64_MIN);
    }
}

void ttt_client_fail(TttClient *client, const char *why) {
    client->trouble = ttt_text("%s", why);
    rest(client, TTT_NEVER);
    client->phase = TTT_CLIENT_FAILED;
    client->is_acting = false;
}

/** Follows a socket's end, for a cause that may be empty. Only a newcomer gives up. */
static void lose_socket(TttClient *client, const char *cause, int64_t now_ms) {
    const int doublings = client->failures < MOST_DOUBLINGS ? client->failures : MOST_DOUBLINGS;
    client->failures = doublings + 1;
    if (client->is_patient || (*cause == '\0' && client->failures < NEWCOMERS_TRIES)) {
        client->trouble = ttt_text("%s", cause);
        rest(client, now_ms + (FIRST_RETRY_MS << doublings));
    } else if (*cause != '\0') {
        ttt_client_fail(client, cause);
    } else {
        const TttText why = ttt_text(_("No game answers at %s. Check that it is still open there, "
                                       "and that this device is on a network that reaches it."),
                                     ttt_server_host(&client->invitation.server).text);
        ttt_client_fail(client, why.text);
    }
}

/** Sends the act that is under way, or else a hello. */
static void speak(TttClient *client, int64_t now_ms) {
    const TttClientMessage message = {
        .is_hello = !client->is_acting || client->phase != TTT_CLIENT_CONNECTED,
        .hello = client->hello,
        .act = client->act,
    };
    char *text = ttt_wire_write_request(&message);
    if (text != NULL) {
        client->network->send(client->network->context, text);
    }
    free(text);
    client->due_ms = now_ms + REPEAT_MS;
    client->doubt_ms = client->doubt_ms != TTT_NEVER ? client->doubt_ms : now_ms + PATIENCE_MS;
}

/** Tells whether the act under way is still wanted, now that the room has changed without it. */
static bool is_still_wanted(const TttClient *client, const TttRoom *room) {
    const TttRoom *before = &client->state.room;
    const TttAct act = client->act;
    const TttRole role = client->state.role;
    if (room->round != before->round || act.kind == TTT_ACT_ACCEPT ||
        ttt_room_refusal(room, role, act.kind, act.argument) != NULL) {
        return false;
    }
    if (act.kind == TTT_ACT_DECLINE) {
        return before->proposal.kind != TTT_PROPOSE_UNDO &&
               before->proposal.kind != TTT_PROPOSE_TIE;
    }
    if (act.kind == TTT_ACT_PROPOSE) {
        // One change, which has left it allowed, was the other player's.
        return room->version == before->version + 1;
    }
    return act.kind == TTT_ACT_RESIGN || ttt_record_has_same_course(&room->game, &before->game);
}

/** Takes a state that is no older than the one at hand. */
static void take_state(TttClient *client, const TttServerMessage *state, int64_t now_ms) {
    const TttRoom *before = &client->state.room;
    const bool is_back = client->phase != TTT_CLIENT_CONNECTED;
    const bool has_changed = state->room.version != before->version;
    if (!client->has_state || state->room.round != before->round ||
        ttt_room_is_full(&state->room) != ttt_room_is_full(before) ||
        !ttt_record_has_same_course(&state->room.game, &before->game)) {
        client->turn_seen_ms = now_ms;
    }
    client->is_acting =
        client->is_acting && (!has_changed || is_still_wanted(client, &state->room));
    client->act.version = state->room.version;
    client->state = *state;
    client->connected_ms = now_ms;
    client->has_state = client->is_patient = true;
    client->hello.creates = false;
    client->phase = TTT_CLIENT_CONNECTED;
    client->trouble.text[0] = '\0';
    // An act that the server cannot store is tried again ever more slowly.
    client->failures = client->is_acting ? client->failures : 0;
    // Only what is sent shows the server that this device is here.
    const bool is_answer = client->doubt_ms != TTT_NEVER && !client->is_acting;
    client->due_ms = is_answer ? now_ms + TTT_HEARTBEAT_MS : client->due_ms;
    client->doubt_ms = TTT_NEVER;
    if (client->is_acting && (is_back || has_changed)) {
        speak(client, now_ms);
    }
}

/** Tells whether a state can be of the room at hand: a role and the conditions never change. */
static bool is_same_room(const TttClient *client, const TttServerMessage *state) {
    const TttConditions known = ttt_record_conditions(&client->state.room.game);
    const TttConditions told = ttt_record_conditions(&state->room.game);
    return !client->has_state ||
           (state->role == client->state.role && ttt_rules_equal(told.rules, known.rules) &&
            told.first_to == known.first_to && told.control.base_ms == known.control.base_ms &&
            told.control.increment_ms == known.control.increment_ms);
}

/** Takes a message. */
static void take_message(TttClient *client, const TttNetEvent *event, int64_t now_ms) {
    TttServerMessage message = {0};
    if (!ttt_wire_read_reply(event->text, event->size, &message, now_ms) ||
        (message.refusal == TTT_REFUSAL_NONE && !is_same_room(client, &message))) {
        lose_socket(client, _("The server sent something that makes no sense."), now_ms);
    } else if (message.refusal == TTT_REFUSAL_NOT_ALLOWED) {
        client->is_acting = false;
    } else if (REFUSALS[message.refusal].is_final) {
        client->refusal = message.refusal;
        ttt_client_fail(client, _(REFUSALS[message.refusal].sentence));
    } else if (message.refusal != TTT_REFUSAL_NONE) {
        lose_socket(client, _(REFUSALS[message.refusal].sentence), now_ms);
    } else if (ttt_room_is_withdrawn(&message.room)) {
        ttt_client_fail(client, _(REFUSALS[TTT_REFUSAL_NO_ROOM].sentence));
    } else if (client->phase != TTT_CLIENT_CONNECTED ||
               message.room.version >= client->state.room.version) {
        take_state(client, &message, now_ms);
    }
}

/** Tries at once a line that may have come back, or have gone without a word. */
static void probe(TttClient *client, int64_t now_ms) {
    if (client->phase == TTT_CLIENT_CONNECTING) {
        rest(client, now_ms);
    } else if (client->phase == TTT_CLIENT_CONNECTED) {
        speak(client, now_ms);
        client->doubt_ms = now_ms + REPEAT_MS;
    } else if (client->due_ms != TTT_NEVER) {
        client->due_ms = now_ms;
    }
}

void ttt_client_take(TttClient *client, const TttNetEvent *event, int64_t now_ms) {
    if (event->kind == TTT_NET_CHANGED) {
        probe(client, now_ms);
    }
    if (client->phase == TTT_CLIENT_RESTING || client->phase == TTT_CLIENT_FAILED) {
        return;
    }
    if (event->kind == TTT_NET_OPENED) {
        client->phase = TTT_CLIENT_GREETING;
        client->doubt_ms = TTT_NEVER;
        speak(client, now_ms);
    } else if (event->kind == TTT_NET_MESSAGE) {
        take_message(client, event, now_ms);
    } else if (event->kind == TTT_NET_CLOSED) {
        lose_socket(client, event->text, now_ms);
    }
}

/** Tells whether this device has slept for so long that the server has dropped its socket. */
static bool has_overslept(const TttClient *client, int64_t now_ms) {
    return client->phase == TTT_CLIENT_CONNECTED && client->due_ms <= now_ms - TTT_SILENCE_MS;
}

int64_t ttt_client_advance(TttClient *client, int64_t now_ms) {
    client->connected_ms = client->phase == TTT_CLIENT_CONNECTED ? now_ms : client->connected_ms;
    if (has_overslept(client, now_ms)) {
        rest(client, now_ms);
    }
    if (client->doubt_ms <= now_ms) {
        // A newcomer has waited as long as for several refusals.
        client->failures += !client->is_patient;
        lose_socket(client, "", now_ms);
    } else if (client->due_ms <= now_ms && client->phase == TTT_CLIENT_RESTING) {
        client->phase = TTT_CLIENT_CONNECTING;
        client->due_ms = TTT_NEVER;
        client->doubt_ms = now_ms + PATIENCE_MS;
        client->network->connect(client->network->context,
                                 ttt_invitation_socket(&client->invitation).text);
    } else if (client->due_ms <= now_ms) {
        speak(client, now_ms);
    }
    return client->due_ms < client->doubt_ms ? client->due_ms : client->doubt_ms;
}

void ttt_client_act(TttClient *client, TttActKind kind, int argument, int64_t now_ms) {
    assert(client->has_state && !client->is_acting);
    client->act = (TttAct){kind, argument, client->state.room.version,
                           ttt_clamp(now_ms - client->turn_seen_ms, 0, INT_MAX)};
    client->is_acting = true;
    client->acted_ms = now_ms;
    if (client->phase == TTT_CLIENT_CONNECTED) {
        speak(client, now_ms);
    }
}

int ttt_client_left_ms(const TttClient *client, TttMark mark, int64_t now_ms) {
    const bool has_moved = client->is_acting && client->phase == TTT_CLIENT_CONNECTED &&
                           (client->act.kind == TTT_ACT_PLAY || client->act.kind == TTT_ACT_CHOOSE);
    const int64_t known_ms = client->phase == TTT_CLIENT_CONNECTED ? now_ms : client->connected_ms;
    return ttt_room_left_ms(&client->state.room, mark, has_moved ? client->acted_ms : known_ms);
}
