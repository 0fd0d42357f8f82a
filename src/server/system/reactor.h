/* An event loop whose pass costs the same however many sockets are idle, where there is one. */
#pragma once

#include <stdint.h>

struct lws_context_creation_info;

/** The loop. */
typedef struct TttReactor TttReactor;

/** Makes one, and names it in the description of a context. Returns NULL if there is none. */
TttReactor *ttt_reactor_create(struct lws_context_creation_info *info);

/** Frees one, after its context. NULL is allowed. */
void ttt_reactor_destroy(TttReactor *reactor);

/** Waits for at most so long, and serves the sockets that are ready. */
void ttt_reactor_pass(TttReactor *reactor, int64_t wait_ms);
