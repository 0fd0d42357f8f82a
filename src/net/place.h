/* Where to host: decided from a seat and a list of interfaces, with no call to the system. */
#pragma once

#include "system/interfaces.h"
#include "ttt/room/endpoint.h"

/** A browser keeps its seat for each address and port, so the port is the same while it can be. */
enum { USUAL_PORT = 7373, USUAL_PORT_COUNT = 4 };

/** One address, and the ports to try there. */
typedef struct {
    TttEndpoint earlier;         /**< Where the seat's old link leads; with TTT_NO_PORT if none. */
    char host[TTT_SERVER_SIZE];  /**< Where to listen. It is empty if there is nowhere. */
    char shown[TTT_SERVER_SIZE]; /**< What a link says for a wildcard; or empty. */
    int ports[1 + USUAL_PORT_COUNT + 1];
    int port_count;
} Place;

/** Decides where a seat's room is hosted. Only a seat's own `listen` can make that public. */
Place ttt_place_for(const TttSeat *seat, const Interfaces *interfaces);
