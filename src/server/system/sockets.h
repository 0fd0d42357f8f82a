/* The few things about sockets that libwebsockets leaves to the system. */
#pragma once

#include "ttt/server/options.h"

/** A socket, as any system names one. */
typedef intptr_t TttSocket;

/** What the limits take for one client: an IPv4 address, or the first 64 bits of an IPv6 one. */
typedef struct {
    char text[TTT_LISTEN_SIZE];
} TttOrigin;

/** Why an endpoint cannot be listened on. */
typedef enum {
    TTT_BIND_UNEXPLAINED,
    TTT_BIND_IN_USE,
    TTT_BIND_FOREIGN, /**< The machine has no such address. */
    TTT_BIND_FORBIDDEN,
} TttBindFault;

/** Tells whether an endpoint's address is one of its family, in digits. */
bool ttt_sockets_is_address(const TttSocketAddress *endpoint);

/** Finds the origin of an address in digits. Leaves it alone, and returns false, if it is none. */
bool ttt_sockets_parse_origin(const char *address, TttOrigin *origin);

/** Returns the origin of a socket's other end; an empty one if that has gone. */
TttOrigin ttt_sockets_origin(TttSocket socket);

/** Tells whether the system lets this program list its interfaces. A sandbox may not. */
bool ttt_sockets_can_list_interfaces(void);

/** Binds a socket to an endpoint for a moment, to learn why that has failed. */
TttBindFault ttt_sockets_diagnose(const TttSocketAddress *endpoint);

/** Sends a short text to a socket that is about to be closed. */
void ttt_sockets_send_last(TttSocket socket, const char *text);

/** Limits what the system holds for a socket whose other end does not read. */
void ttt_sockets_limit_backlog(TttSocket socket, int bytes);
