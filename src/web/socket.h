/* The page's network: one WebSocket of the browser's. A page can host nothing. */
#pragma once

#include "ttt/room/network.h"

/** Makes the network, which lasts as long as its tab; or NULL. */
const TttNetwork *ttt_page_network_create(void);
