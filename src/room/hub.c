/* The connections: who may have one, how fast it may speak, and what each message is passed to. */
#include "ttt/room/hub.h"

#include <stdlib.h>

#include "lobby.h"
#include "ttt/core/system.h"
#include "ttt/room/invitation.h"

enum {
    ADDRESS_SIZE = 64,
    PULSE_MS = 1000, /**< While a clock runs the hub wakes this often, to know that it is up. */
    STALL_MS = 4000, /**< So a gap this long was downtime. */
};

/** The connections from one address, or from all. */
typedef struct {
    int connections;
    int watchers;
} Tally;

/** An address that has a connection. */
typedef struct {
    char address[ADDRESS_SIZE];
    Tally tally;
    TttEntry entry;
} Origin;

struct TttPeer {
    TttMember member; /**< It comes first, so that a member leads back to its peer. */
    TttToken secret;
    Origin *origin;
    int64_t credit;   /**< A token bucket, in thousandths of a message. */
    int64_t heard_ms; /**< When that was last filled. */
    TttTimer timer;   /**< When the peer is dropped for its silence. */
};

struct TttHub {
    TttHubWorld world;
    TttHubLimits limits;
    TttLobby lobby;
    TttTable origins;
    TttTimers peers;
    Tally tally;
    int64_t awake_ms; /**< When the hub was last called. */
};

TttHubLimits ttt_hub_default_limits(void) {
    return (TttHubLimits){
        .messages_per_second = 50,
        .message_burst = 2000,
        .connections_per_address = 256,
        .connections_per_room = 64,
        .connections = 20000,
        .rooms_per_address = 200,
        .rooms = 50000,
    };
}

/** Notes the time. If the process has been stopped or its machine asleep, no clock pays for it. */
static void wake(TttHub *hub, int64_t now_ms) {
    if (ttt_timers_next_ms(&hub->lobby.timers) != TTT_NEVER && now_ms - hub->awake_ms > STALL_MS) {
        ttt_lobby_pause(&hub->lobby, hub->awake_ms, now_ms);
    }
    hub->awake_ms = now_ms;
}

// Coming and going

/** Counts one more connection from an address. Returns NULL without memory. */
static Origin *hold_origin(TttHub *hub, const char *address) {
    Origin fresh = {0};
    ttt_text_copy(fresh.address, sizeof fresh.address, address);
    Origin *origin = ttt_table_find(&hub->origins, fresh.address);
    if (origin == NULL) {
        origin = malloc(sizeof *origin);
        if (origin == NULL) {
            return NULL;
        }
        *origin = fresh;
        origin->entry = (TttEntry){.key = origin->address, .owner = origin};
        ttt_table_add(&hub->origins, &origin->entry);
    }
    origin->tally.connections++;
    hub->tally.connections++;
    return origin;
}

/** Counts one less. */
static void release_origin(TttHub *hub, Origin *origin) {
    hub->tally.connections--;
    origin->tally.connections--;
    if (origin->tally.connections == 0) {
        ttt_table_remove(&hub->origins, &origin->entry);
        free(origin);
    }
}

/** Counts a peer that has a room in, or with -1 out, if it is a watcher. */
static void count_watcher(TttHub *hub, const TttPeer *peer, int change) {
    if (peer->member.role == TTT_WATCHER) {
        hub->tally.watchers += change;
        peer->origin->tally.watchers += change;
    }
}

/** Takes a peer out of its room, and frees it. */
static void remove_peer(TttHub *hub, TttPeer *peer, int64_t now_ms) {
    TttResident *resident = peer->member.resident;
    if (resident != NULL) {
        count_watcher(hub, peer, -1);
        ttt_resident_dismiss(resident, &peer->member, now_ms);
        ttt_lobby_settle(&hub->lobby, resident);
    }
    release_origin(hub, peer->origin);
    ttt_timers_remove(&hub->peers, &peer->timer);
    free(peer);
}

/** Frees a peer, and closes its socket. */
static void drop(TttHub *hub, TttPeer *peer, int64_t now_ms) {
    void *socket = peer->member.socket;
    remove_peer(hub, peer, now_ms);
    hub->world.close(hub->world.context, socket);
}

/** Sends a refusal. */
static void refuse(const TttHub *hub, void *socket, TttRefusal refusal) {
    char *text = ttt_wire_write_refusal(refusal);
    if (text != NULL) {
        hub->world.send(hub->world.context, socket, text);
    }
    free(text);
}

/** Makes a peer for a connection that has been counted. Returns NULL past a limit. */
static TttPeer *add_peer(TttHub *hub, void *socket, Origin *origin, int64_t now_ms) {
    const bool has_place = origin->tally.connections <= hub->limits.connections_per_address &&
                           hub->tally.connections <= hub->limits.connections;
    TttPeer *peer = has_place ? malloc(sizeof *peer) : NULL;
    if (peer == NULL) {
        return NULL;
    }
    *peer = (TttPeer){.member = {.socket = socket},
                      .origin = origin,
                      .credit = (int64_t)hub->limits.message_burst * TTT_MS_PER_SECOND,
                      .heard_ms = now_ms,
                      .timer = {.due_ms = now_ms + TTT_HELLO_MS, .owner = peer}};
    if (!ttt_timers_add(&hub->peers, &peer->timer)) {
        free(peer);
        return NULL;
    }
    return peer;
}

TttPeer *ttt_hub_connect(TttHub *hub, void *socket, const char *address, int64_t now_ms) {
    Origin *origin = hold_origin(hub, address);
    TttPeer *peer = origin != NULL ? add_peer(hub, socket, origin, now_ms) : NULL;
    if (peer == NULL) {
        if (origin != NULL) {
            release_origin(hub, origin);
        }
        refuse(hub, socket, TTT_REFUSAL_CONNECTIONS);
        hub->world.close(hub->world.context, socket);
    }
    return peer;
}

void ttt_hub_disconnect(TttHub *hub, TttPeer *peer, int64_t now_ms) {
    wake(hub, now_ms);
    remove_peer(hub, peer, now_ms);
}

// Messages

/** Takes one message from a peer's credit. Returns false if it has none left. */
static bool charge(const TttHubLimits *limits, TttPeer *peer, int64_t now_ms) {
    const int64_t most = (int64_t)limits->message_burst * TTT_MS_PER_SECOND;
    const int64_t credit = peer->credit + (now_ms - peer->heard_ms) * limits->messages_per_second;
    peer->credit = (credit < most ? credit : most) - TTT_MS_PER_SECOND;
    peer->heard_ms = now_ms;
    return peer->credit >= 0;
}

/** Tells whether a room takes one more watcher. Half of all connections are kept for players. */
static bool may_watch(const TttHub *hub, const Origin *origin, const TttResident *resident) {
    const int *counts = resident->counts;
    return counts[TTT_INVITER] + counts[TTT_GUEST] + counts[TTT_WATCHER] <
               hub->limits.connections_per_room &&
           origin->tally.watchers < hub->limits.connections_per_address / 2 &&
           hub->tally.watchers < hub->limits.connections / 2;
}

/** Lets a peer into a room; or returns why not. */
static TttRefusal admit(TttHub *hub, TttPeer *peer, TttResident *resident, const TttHello *hello,
                        int64_t now_ms) {
    const TttRole role = ttt_resident_role(resident, &hello->secret);
    if (ttt_room_is_withdrawn(&resident->room)) {
        return TTT_REFUSAL_NO_ROOM;
    }
    if (role == TTT_WATCHER && !may_watch(hub, peer->origin, resident)) {
        return TTT_REFUSAL_CONNECTIONS;
    }
    if (!ttt_resident_admit(resident, &peer->member, hello, now_ms)) {
        return TTT_REFUSAL_STORAGE;
    }
    peer->secret = hello->secret;
    count_watcher(hub, peer, 1);
    if (role != TTT_WATCHER && resident->counts[role] > TTT_CONNECTIONS_PER_SEAT) {
        // It is most likely a socket that its device has lost.
        TttPeer *oldest = (TttPeer *)ttt_resident_oldest(resident, role);
        refuse(hub, oldest->member.socket, TTT_REFUSAL_CONNECTIONS);
        drop(hub, oldest, now_ms);
    }
    return TTT_REFUSAL_NONE;
}

/** Takes a peer's first message; or returns why not. */
static TttRefusal take_first(TttHub *hub, TttPeer *peer, const TttClientMessage *message,
                             int64_t now_ms) {
    TttResident *resident = NULL;
    TttRefusal refusal =
        message->is_hello
            ? ttt_lobby_open(&hub->lobby, &message->hello, peer->origin->address, &resident, now_ms)
            : TTT_REFUSAL_MALFORMED;
    if (refusal == TTT_REFUSAL_NONE) {
        refusal = admit(hub, peer, resident, &message->hello, now_ms);
        ttt_lobby_settle(&hub->lobby, resident);
    }
    return refusal;
}

/** Takes a later one; or returns why not. */
static TttRefusal take_later(TttHub *hub, const TttPeer *peer, const TttClientMessage *message,
                             int64_t now_ms) {
    TttResident *resident = peer->member.resident;
    TttRefusal refusal = TTT_REFUSAL_NONE;
    if (!message->is_hello) {
        refusal = ttt_resident_act(resident, &peer->member, message->act, now_ms);
    } else if (ttt_token_equal(&message->hello.room, &resident->id) &&
               ttt_token_equal(&message->hello.secret, &peer->secret)) {
        ttt_resident_greet(resident, &peer->member, now_ms);
    } else {
        refusal = TTT_REFUSAL_MALFORMED;
    }
    ttt_lobby_settle(&hub->lobby, resident);
    return refusal;
}

void ttt_hub_receive(TttHub *hub, TttPeer *peer, const char *text, size_t size, int64_t now_ms) {
    wake(hub, now_ms);
    TttClientMessage message = {0};
    TttRefusal refusal = charge(&hub->limits, peer, now_ms)
                             ? ttt_wire_read_request(text, size, &message)
                             : TTT_REFUSAL_TOO_FAST;
    if (refusal == TTT_REFUSAL_NONE) {
        refusal = peer->member.resident == NULL ? take_first(hub, peer, &message, now_ms)
                                                : take_later(hub, peer, &message, now_ms);
    }
    if (refusal != TTT_REFUSAL_NONE) {
        refuse(hub, peer->member.socket, refusal);
    }
    if (refusal == TTT_REFUSAL_NONE || refusal == TTT_REFUSAL_NOT_ALLOWED) {
        ttt_timers_move(&hub->peers, &peer->timer, now_ms + TTT_SILENCE_MS);
    } else {
        drop(hub, peer, now_ms);
    }
}

// The hub itself

TttHub *ttt_hub_create(const TttHubWorld *world, const TttHubLimits *limits) {
    TttHub *hub = malloc(sizeof *hub);
    if (hub == NULL) {
        return NULL;
    }
    *hub = (TttHub){.world = *world, .limits = *limits};
    if (!ttt_lobby_init(&hub->lobby, &hub->world, &hub->limits) ||
        !ttt_table_init(&hub->origins, limits->connections)) {
        ttt_hub_destroy(hub);
        return NULL;
    }
    return hub;
}

void ttt_hub_destroy(TttHub *hub) {
    if (hub == NULL) {
        return;
    }
    for (size_t place = 0; place < hub->peers.count; place++) {
        TttPeer *peer = ttt_timers_owner(&hub->peers, place);
        release_origin(hub, peer->origin);
        free(peer);
    }
    ttt_timers_free(&hub->peers);
    ttt_table_free(&hub->origins);
    ttt_lobby_free(&hub->lobby);
    free(hub);
}

void ttt_hub_save_clocks(TttHub *hub, int64_t now_ms) {
    wake(hub, now_ms);
    ttt_lobby_save_clocks(&hub->lobby, now_ms);
}

/** Returns the earlier of two times. */
static int64_t earlier(int64_t first_ms, int64_t second_ms) {
    return first_ms < second_ms ? first_ms : second_ms;
}

int64_t ttt_hub_advance(TttHub *hub, int64_t now_ms) {
    wake(hub, now_ms);
    while (ttt_timers_next_ms(&hub->peers) <= now_ms) {
        drop(hub, ttt_timers_owner(&hub->peers, 0), now_ms);
    }
    ttt_lobby_advance(&hub->lobby, now_ms);
    const int64_t clock_ms = ttt_timers_next_ms(&hub->lobby.timers);
    return earlier(ttt_timers_next_ms(&hub->peers),
                   clock_ms == TTT_NEVER ? TTT_NEVER : earlier(clock_ms, now_ms + PULSE_MS));
}
