/*
 * tictactoe-connect: the game's WebSocket, so that the game itself loads no TLS. Orders come on
 * standard input, and reports leave on standard output, as frame.h says. One thread only reads the
 * orders, so it sees their end even while the other is stuck in looking a name up.
 */
#include <stdio.h>
#include <stdlib.h>

#include "../monitor.h"
#include "ttt/core/system.h"
#include "websocket.h"

/** With more orders waiting than this, the socket's thread is stuck for good. */
enum { MOST_ORDERS = 1024 };

/** What the two threads share. */
typedef struct {
    Socket *socket;
    Monitor monitor;
    FrameQueue orders;
    bool has_ended; /**< No more orders will come. */
    bool is_done;   /**< The socket has ended too. */
} Relay;

/** Takes the next order, unless it has to wait for the last socket's end; or returns NULL. */
static Frame *next_order(Relay *relay) {
    ttt_monitor_enter(&relay->monitor);
    const Frame *first = relay->orders.first;
    const bool must_wait =
        first != NULL && first->header.kind == FRAME_OPEN && !ttt_websocket_is_idle(relay->socket);
    Frame *order = must_wait ? NULL : ttt_frame_pop(&relay->orders);
    ttt_monitor_leave(&relay->monitor);
    return order;
}

/** Carries out the orders that can be. Returns whether there will be more to do. */
static bool obey_orders(Relay *relay) {
    for (Frame *order = next_order(relay); order != NULL; order = next_order(relay)) {
        ttt_websocket_obey(relay->socket, order);
    }
    ttt_monitor_enter(&relay->monitor);
    const bool is_last = relay->has_ended && relay->orders.count == 0;
    ttt_monitor_leave(&relay->monitor);
    if (is_last) {
        ttt_websocket_close(relay->socket);
    }
    return !is_last || !ttt_websocket_is_idle(relay->socket);
}

/** Serves the socket until all is done. */
static void serve(void *context) {
    Relay *relay = context;
    while (obey_orders(relay)) {
        ttt_websocket_serve(relay->socket);
    }
    ttt_monitor_set(&relay->monitor, &relay->is_done, true);
}

/** Waits for exactly `size` bytes of a stream. */
static bool fill(void *stream, void *bytes, size_t size) {
    return fread(bytes, 1, size, stream) == size;
}

/** Hands the next order, or the orders' end, to the socket's thread. Returns false at the end. */
static bool hand_over(Relay *relay) {
    Frame *order = ttt_frame_read(fill, stdin);
    ttt_monitor_enter(&relay->monitor);
    if (order != NULL) {
        ttt_frame_push(&relay->orders, order);
    }
    const bool has_ended = order == NULL || relay->orders.count > MOST_ORDERS;
    relay->has_ended = has_ended;
    ttt_monitor_leave(&relay->monitor);
    ttt_websocket_wake(relay->socket);
    return !has_ended;
}

/** Relays until the input ends and what it has ordered is sent, for which it has FLUSH_MS. */
int main(void) {
    ttt_system_prepare_process();
    ttt_system_prepare_streams();
    ttt_system_survive_failed_writes();
    if (ttt_system_is_terminal(stdin)) {
        (void)fputs("tictactoe starts this program itself, to play on two devices.\n", stderr);
        return EXIT_FAILURE;
    }
    Relay relay = {.socket = ttt_websocket_create()};
    ttt_monitor_init(&relay.monitor);
    TttThread *thread =
        relay.socket != NULL ? ttt_thread_start(serve, &relay, NET_STACK_SIZE) : NULL;
    for (bool has_more = thread != NULL; has_more;) {
        has_more = hand_over(&relay);
    }
    if (thread == NULL || !ttt_monitor_await(&relay.monitor, &relay.is_done, FLUSH_MS)) {
        // The libraries must not be cleared away under a thread that is still inside them.
        _Exit(EXIT_FAILURE);
    }
    ttt_thread_join(thread);
    ttt_websocket_destroy(relay.socket);
    ttt_monitor_destroy(&relay.monitor);
    return EXIT_SUCCESS;
}
