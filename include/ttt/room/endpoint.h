/* A host and a port. */
#pragma once

#include <stdbool.h>

#include "ttt/record/seat.h"

enum { TTT_ANY_PORT = 0, TTT_NO_PORT = -1 };

/** The host is written as in a link, so an IPv6 address has its brackets. */
typedef struct {
    char host[TTT_SERVER_SIZE];
    int port;
} TttEndpoint;

/** Reads "HOST:PORT". Any other text is all host, with TTT_NO_PORT. */
TttEndpoint ttt_endpoint_parse(const char *text);

/** Returns a server's endpoint, which has no host if the server has none. */
TttEndpoint ttt_endpoint_of(const TttServer *server);

/** Writes what ttt_endpoint_parse reads. */
TttText ttt_endpoint_text(const TttEndpoint *endpoint);

/** Tells whether a host is an IPv6 address. */
bool ttt_endpoint_is_ipv6(const char *host);

/** Tells whether a text has the form "ADDRESS:PORT". Only hosting shows whether it can be used. */
bool ttt_endpoint_is_listen_address(const char *text);
