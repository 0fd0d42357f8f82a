/* The server's command line. */
#pragma once

#include <stdio.h>

#include "ttt/core/system.h"
#include "ttt/room/hub.h"

/** What the program is to do. */
typedef enum { TTT_SERVER_SERVE, TTT_SERVER_HELP, TTT_SERVER_VERSION } TttServerTask;

/** An address of this machine, and a port there. */
typedef struct {
    char address[TTT_LISTEN_SIZE]; /**< In digits, without brackets. */
    bool is_ipv6;
    int port; /**< 0 is any free one. */
} TttSocketAddress;

/** All that a command line says. */
typedef struct {
    TttServerTask task;
    TttSocketAddress endpoint;
    const char *data; /**< A folder; NULL for the default. */
    const char *page; /**< The same. */
    bool is_hosted;   /**< A game has started the server, for one room. */
    bool trusts_proxy;
    int requests_per_address; /**< Connections that are not WebSockets, or not yet. */
    TttHubLimits limits;
} TttServerOptions;

/** Reads the command line, which must outlast the options; or says why it is wrong. */
bool ttt_server_options_parse(int count, char *const *arguments, TttServerOptions *options,
                              TttText *why);

/** Prints the help. */
void ttt_server_options_print_help(FILE *stream);
