/*
 * One device's side of a room: it connects, says hello, sends one act at a time until that has had
 * its effect, and starts over whenever the line fails. The time is passed in.
 */
#pragma once

#include "ttt/room/network.h"
#include "ttt/room/wire.h"

/** Where a client's socket stands. */
typedef enum {
    TTT_CLIENT_RESTING,    /**< It has none, and will open one. */
    TTT_CLIENT_CONNECTING, /**< It is being opened. */
    TTT_CLIENT_GREETING,   /**< It is open, and the server has not answered on it yet. */
    TTT_CLIENT_CONNECTED,
    TTT_CLIENT_FAILED, /**< The client has given up. */
} TttClientPhase;

/** A client. Read its fields, and change it through the functions. */
typedef struct {
    const TttNetwork *network;
    TttInvitation invitation;
    TttHello hello;
    TttClientPhase phase;
    TttText trouble;    /**< Why it has failed, or what keeps it from reconnecting; or empty. */
    TttRefusal refusal; /**< The one that made it fail, if one did. */
    bool is_patient;    /**< It has been in this room, and so never gives up on the line. */
    int failures;       /**< In a row. */
    int64_t due_ms;     /**< When to open a socket, or to say something on it. */
    int64_t doubt_ms;   /**< When to drop a socket that owes an answer; or TTT_NEVER. */

    bool has_state;
    TttServerMessage state; /**< The newest that the server has sent. */
    int64_t turn_seen_ms;   /**< When the game was first seen as it stands. */
    int64_t connected_ms;   /**< When the socket was last known to work. */
    bool is_acting;         /**< `act` has not had its effect yet. */
    TttAct act;
    int64_t acted_ms;
} TttClient;

/** Starts a client, which connects when time first advances. `conditions` make the room; or NULL.
 */
void ttt_client_start(TttClient *client, const TttNetwork *network, const TttSeat *seat,
                      const TttConditions *conditions, bool is_patient);

/** Connects at once to a server that has just started, at an address that may be new. */
void ttt_client_redirect(TttClient *client, const TttServer *server);

/** Gives up, and closes the socket. */
void ttt_client_fail(TttClient *client, const char *why);

/** Takes an event of the socket's. */
void ttt_client_take(TttClient *client, const TttNetEvent *event, int64_t now_ms);

/** Does what is due. Returns when to be called next, or TTT_NEVER. */
int64_t ttt_client_advance(TttClient *client, int64_t now_ms);

/** Sends an act, now or once there is a socket. The room must allow it, and no other be under way.
 */
void ttt_client_act(TttClient *client, TttActKind kind, int argument, int64_t now_ms);

/** Returns a player's time as this device should show it: an act under way has stopped its own.
 * Without a socket it stands as it was, since the server may be down. */
int ttt_client_left_ms(const TttClient *client, TttMark mark, int64_t now_ms);
