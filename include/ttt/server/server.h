/* The server: a hub, with sockets on one side of it and a database on the other. */
#pragma once

#include "ttt/server/options.h"

/** How a server has ended. These are its exit statuses. */
typedef enum {
    TTT_SERVER_DONE = 0,
    TTT_SERVER_FAILED = 1,
    TTT_SERVER_MISUSED = 2,
    TTT_SERVER_CANNOT_LISTEN = 3,
} TttServerStatus;

/** Says where it listens, and serves until it is told to end; or says why it has failed. */
TttServerStatus ttt_server_run(const TttServerOptions *options, TttText *why);
