/*
 * The desktop's network. Two programs beside the game do the work: `tictactoe-connect` holds the
 * WebSocket, and `tictactoe-server` hosts. Each starts when it is first needed, and ends with its
 * standard input, and so with the game.
 */
#pragma once

#include "ttt/room/network.h"

/** Makes a network, which has no thread or process yet; or NULL. One thread makes all its calls. */
TttNetwork *ttt_net_create(void);

/** Lets what was sent go out, ends both programs, and frees the network. NULL is allowed. */
void ttt_net_destroy(TttNetwork *network);
