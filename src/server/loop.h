/* libwebsockets' context, run one pass at a time on the best event loop that there is. */
#pragma once

#include <libwebsockets.h>
#include <stdbool.h>

#include "system/reactor.h"

/** It must stay in one place while it is open. */
typedef struct {
    struct lws_context *context;
    TttReactor *reactor;          /**< NULL on the library's own loop, which calls poll(). */
    lws_sorted_usec_list_t alarm; /**< It ends a wait on that one. */
    lws_sorted_usec_list_t pulse; /**< It keeps the library's timers going on the other. */
} TttLoop;

/** Makes the context. A small server loads no event library. Returns false without memory. */
bool ttt_loop_open(TttLoop *loop, const struct lws_context_creation_info *info, bool is_small);

/** Closes every socket, and frees the context. It may never have been opened. */
void ttt_loop_close(TttLoop *loop);

/** Waits for at most so long, and serves the sockets that are ready. It may also return early. */
void ttt_loop_pass(TttLoop *loop, int64_t wait_ms);

/** Ends the wait that is under way, or else the next. Any thread may call it. */
void ttt_loop_wake(void *loop);
