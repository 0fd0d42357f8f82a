/* A session's seat in a room: its client, any server that it hosts, and what it stores of them. */
#pragma once

#include "ttt/room/client.h"
#include "ttt/store/store.h"

/** A session's side of a game on two devices. */
typedef struct {
    const TttNetwork *network; /**< Or NULL. */
    bool is_on;
    TttSeat seat;
    bool is_seat_stored;
    bool lacks_page;     /**< The server that is hosted here has no page for browsers. */
    int taken_version;   /**< Of the room, when its game was last taken. */
    bool was_guest_here; /**< Then too. */
    TttClient client;
} TttRemote;

/** Finds the seat that a stored game leads back to. Returns false if it is a game for this device.
 */
bool ttt_remote_find_seat(TttStore *store, const TttRecord *game, TttSeat *seat);

/** Returns what to show of a seat's game until the server speaks. `conditions` may be NULL. */
TttRecord ttt_remote_last_seen(TttStore *store, const TttSeat *seat,
                               const TttConditions *conditions);

/** Stores a seat, and starts to reach its room. With `conditions` that is a new one. */
void ttt_remote_open(TttRemote *remote, TttStore *store, const TttSeat *seat,
                     const TttConditions *conditions);

/** Leaves the room, if it is in one. The seat stays this device's. */
void ttt_remote_close(TttRemote *remote);

/** Takes in what the network has, and does what is due. Returns when to be called next. */
int64_t ttt_remote_advance(TttRemote *remote, TttStore *store, int64_t now_ms);

/**
 * Takes the server's game, as the successor of the one that is `shown`, if the room has changed. A
 * new game has another lineage.
 */
bool ttt_remote_take_game(TttRemote *remote, const TttRecord *shown, TttRecord *game);

/** Stores that game and the seat, unless this device only watches. */
void ttt_remote_store(TttRemote *remote, TttStore *store, TttRecord *game);
