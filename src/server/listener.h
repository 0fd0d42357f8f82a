/* The port: what libwebsockets is told about it, and where each of its events goes. */
#pragma once

#include "channel.h"
#include "loop.h"
#include "site.h"

/** It must stay in one place while it is open. */
typedef struct {
    TttLoop loop;
    TttChannels channels;
    TttSite site;
    bool trusts_proxy;
    TttSocketAddress endpoint; /**< Once it is open, with the real port. */
} TttListener;

/** Returns "ADDRESS:PORT". */
TttText ttt_listener_address(const TttListener *listener);

/** Listens at its endpoint; or says why not. Either way its loop is to be closed. */
bool ttt_listener_open(TttListener *listener, bool is_small, TttText *why);
