/* One connection, and as a WebSocket its whole messages, in from the client and out to it. */
#pragma once

#include "admission.h"
#include "archive.h"

/** What all channels share. */
typedef struct {
    TttHub *hub; /**< NULL once the server is ending, and takes nothing more in. */
    TttArchive *archive;
    TttAdmission admission;
    int64_t queued; /**< How many messages have still to be written. */
} TttChannels;

/** A connection. It is the hub's socket. */
typedef struct TttChannel TttChannel;

/** Returns the world in which a hub has these channels, and their archive. */
TttHubWorld ttt_channels_world(TttChannels *channels);

/** Makes the channel for a socket that has been accepted; or NULL. */
TttChannel *ttt_channel_create(TttChannels *channels, struct lws *wsi);

/** Frees it, when the socket has closed. NULL is allowed. */
void ttt_channel_destroy(TttChannel *channel);

/** Takes the client's address from the request's last hop in X-Forwarded-For, if it has one. */
void ttt_channel_trust_proxy(TttChannel *channel);

/** Brings a channel that has become a WebSocket to the hub. */
void ttt_channel_open(TttChannel *channel);

/** Takes a part of a message. */
void ttt_channel_receive(TttChannel *channel, const char *part, size_t size);

/** Writes what is queued, as far as the socket takes it. Returns false to close. */
bool ttt_channel_write(TttChannel *channel);

/** Takes a channel from the hub, when its WebSocket has closed. */
void ttt_channel_leave(TttChannel *channel);
