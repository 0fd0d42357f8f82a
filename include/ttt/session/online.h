/*
 * Playing on two devices. After one of these calls, the game is played through the session's
 * commands as any other is, and its situation has a `room`. To put another game on the board is to
 * leave. A stored, unfinished game leads back into its room when it is loaded.
 */
#pragma once

#include "ttt/room/invitation.h"
#include "ttt/session/session.h"

/** Where a new room is to be. */
typedef struct {
    TttServer server;   /**< Empty to host it on this device. */
    const char *listen; /**< Then where: "ADDRESS:PORT", or NULL for a private address. */
} TttVenue;

/** Makes a room, and takes its first seat under a valid name; or says why not. */
bool ttt_session_invite(TttSession *session, TttConditions conditions, const char *name,
                        const TttVenue *venue, TttText *why);

/**
 * Goes back to the seat that this device holds there under a valid name, takes the free seat, or
 * else watches; or says why not.
 */
bool ttt_session_join(TttSession *session, const TttInvitation *invitation, const char *name,
                      TttText *why);

/**
 * Returns the name under which this device plays in a room, so that nobody need be asked for one;
 * or an empty name. An inviter who is still waiting has none, since the friend may be at this
 * device.
 */
TttName ttt_online_own_name(TttStore *store, const TttInvitation *invitation);

/** Returns the host that a stored game would connect to if it were loaded; or an empty text. */
TttText ttt_online_host_of(TttStore *store, const TttRecord *game);
