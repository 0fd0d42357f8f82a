/*
 * The server without its sockets and its database: it seats those who say hello, lets each room
 * decide, has every change stored, and then tells everybody there. It keeps the limits too.
 */
#pragma once

#include "ttt/room/wire.h"

/** The rooms that are in use, and everybody who is connected. One thread uses it. */
typedef struct TttHub TttHub;

/** One connection to it. */
typedef struct TttPeer TttPeer;

/** A room as it is stored. */
typedef struct {
    TttToken id;
    TttToken secrets[TTT_PLAYER_COUNT]; /**< By role. A free seat's is empty. */
    const char *text;                   /**< From ttt_wire_write_room. */
    const char *address; /**< The inviter's, when the room is stored for the first time; or NULL. */
    bool is_over;        /**< Its game has ended, and no other has begun. It is not read back. */
} TttStoredRoom;

/** What has come of looking for a room. */
typedef enum { TTT_ROOM_FOUND, TTT_ROOM_MISSING, TTT_ROOM_UNREADABLE } TttRoomLookup;

/** The world around a hub. Each call is given `context`, and none calls the hub back. */
typedef struct {
    void *context;
    /** Sends a message. It may not leave the machine before all earlier saves are committed. */
    void (*send)(void *context, void *socket, const char *message);
    /** Closes a socket after what was sent to it. The hub has freed its peer already. */
    void (*close)(void *context, void *socket);
    /** Fills in the room that has `room->id`. Its text lasts until the next call. */
    TttRoomLookup (*load)(void *context, TttStoredRoom *room);
    /** Stores a room. Returns false if it could not. */
    bool (*save)(void *context, const TttStoredRoom *room);
    /** Counts the rooms that still count against an address; all rooms for NULL. */
    int (*count_rooms)(void *context, const char *address);
} TttHubWorld;

enum {
    TTT_CONNECTIONS_PER_SEAT = 4, /**< One more takes the place of the oldest. */
    TTT_HELLO_MS = 5000,          /**< A connection that has not said hello by then is dropped. */
};

/** What a hub allows. Watchers get at most half of an address's connections, and half of all. */
typedef struct {
    int messages_per_second; /**< On one connection, on average. */
    int message_burst;
    int connections_per_address;
    int connections_per_room; /**< A seat's holder is let in beyond it. */
    int connections;
    int rooms_per_address;
    int rooms;
    TttToken only_room; /**< The one room that a hosting game serves; or empty. */
} TttHubLimits;

/** Returns the limits that the manual states. */
TttHubLimits ttt_hub_default_limits(void);

/** Makes a hub; or NULL. */
TttHub *ttt_hub_create(const TttHubWorld *world, const TttHubLimits *limits);

/** Frees a hub and its peers. It stores, sends and closes nothing. NULL is allowed. */
void ttt_hub_destroy(TttHub *hub);

/** Stores every running clock as it stands, before the server ends. */
void ttt_hub_save_clocks(TttHub *hub, int64_t now_ms);

/** Takes a socket from an address. Past a limit it is refused and closed, and this is NULL. */
TttPeer *ttt_hub_connect(TttHub *hub, void *socket, const char *address, int64_t now_ms);

/** Takes a message. Of one that is too large, any part past the limit is enough. */
void ttt_hub_receive(TttHub *hub, TttPeer *peer, const char *text, size_t size, int64_t now_ms);

/** Frees a peer whose socket has closed by itself. */
void ttt_hub_disconnect(TttHub *hub, TttPeer *peer, int64_t now_ms);

/**
 * Ends games on time, stores running clocks, and drops the silent. Returns when it is next due. A
 * hub that is not called for seconds after that takes the gap for downtime, and holds the clocks.
 */
int64_t ttt_hub_advance(TttHub *hub, int64_t now_ms);
