/* An invitation: where a server is, and which of its rooms. As a link it is "SERVER#join=ROOM". */
#pragma once

#include "ttt/record/seat.h"

/** What stands between a server's address and a room's id in a link. */
#define TTT_JOIN_MARKER "#join="

/** What follows a server's address in that of its WebSocket, before a room's id. */
#define TTT_SOCKET_NAME "socket"
#define TTT_SOCKET_QUERY "?room="

/** From where a host can be reached. */
typedef enum { TTT_REACH_DEVICE, TTT_REACH_NETWORK, TTT_REACH_WORLD } TttReach;

/** Draws a token from the system's random source. Returns false if that has failed. */
bool ttt_token_draw(TttToken *token);

/** Reads a text that is a token and nothing else. Returns false if it is not. */
bool ttt_token_parse(const char *text, TttToken *token);

/** Tells whether two tokens are one, in a time that does not say where they differ. */
bool ttt_token_equal(const TttToken *first, const TttToken *second);

/** Reads the address of a server, or of its page; or says why not. */
bool ttt_server_parse(const char *text, TttServer *server, TttText *why);

/** Returns a server's host, with its port if it names one. */
TttText ttt_server_host(const TttServer *server);

/** Tells how far away a host may be, from its name or address alone. A port may follow it. */
TttReach ttt_reach_of(const char *host);

/** Tells whether a text is meant as an invitation, though it may be a broken one. */
bool ttt_invitation_is_one(const char *text);

/** Reads a link, which may stand among other words; or says why not. */
bool ttt_invitation_parse(const char *text, TttInvitation *invitation, TttText *why);

/** Writes the link. */
TttText ttt_invitation_link(const TttInvitation *invitation);

/** Writes the address of the room's WebSocket: "ws://HOST/PATH/socket?room=ROOM", or with "wss". */
TttText ttt_invitation_socket(const TttInvitation *invitation);
