/* A WebSocket's address, in the parts that the library asks for. */
#pragma once

#include "ttt/record/seat.h"

/** Where to connect. */
typedef struct {
    bool is_secure;
    bool is_ipv6;
    char name[TTT_SERVER_SIZE]; /**< To look up: an IPv6 address has no brackets here. */
    int port;
    TttText host; /**< For the Host header. */
    TttText path; /**< With its query. */
} Target;

/** Reads a "ws" or "wss" address. Returns false if it is none. */
bool ttt_target_parse(const char *address, Target *target);
