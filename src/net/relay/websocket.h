/* One WebSocket at a time, by libwebsockets. It reports on standard output. */
#pragma once

#include "../frame.h"

/** One thread makes all its calls but ttt_websocket_wake. */
typedef struct Socket Socket;

/** Starts the library; or returns NULL. */
Socket *ttt_websocket_create(void);

/** Frees a socket. */
void ttt_websocket_destroy(Socket *socket);

/** Tells whether the last one that was opened has ended. Only then may another be. */
bool ttt_websocket_is_idle(const Socket *socket);

/** Carries out an order, and then frees it. Looking a host up blocks. */
void ttt_websocket_obey(Socket *socket, Frame *order);

/** Closes it, once its messages have gone out or FLUSH_MS have passed. */
void ttt_websocket_close(Socket *socket);

/** Sleeps until the socket has something to do or is woken, and does it. */
void ttt_websocket_serve(Socket *socket);

/** Ends that sleep, or else the next. */
void ttt_websocket_wake(Socket *socket);
