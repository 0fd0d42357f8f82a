/* A host and a port. */
#pragma once

#include <stdbool.h>

#include "ttt/record/seat.h"

enum { ANY_PORT = 0, NO_PORT = -1 };

/** The host is written as in a link, so an IPv6 address has its brackets. */
typedef struct {
    char host[TTT_SERVER_SIZE];
    int port;
} Endpoint;

/** Reads "HOST:PORT". Any other text is all host, with NO_PORT. */
Endpoint ttt_endpoint_parse(const char *text);

/** Returns a server's endpoint, which has no host if the server has none. */
Endpoint ttt_endpoint_of(const TttServer *server);

/** Writes what ttt_endpoint_parse reads. */
TttText ttt_endpoint_text(const Endpoint *endpoint);

/** Tells whether a host is an IPv6 address. */
bool ttt_endpoint_is_ipv6(const char *host);
