/* One WebSocket at a time, by libwebsockets. It reports on standard output. */
#pragma once

#include "../frame.h"

/** One thread makes all its calls but ttt_socket_wake. */
typedef struct Socket Socket;

/** Starts the library; or returns NULL. */
Socket *ttt_socket_create(void);

/** Frees a socket. */
void ttt_socket_destroy(Socket *socket);

/** Tells whether the last one that was opened has ended. Only then may another be. */
bool ttt_socket_is_idle(const Socket *socket);

/** Carries out an order, and then frees it. Looking a host up blocks. */
void ttt_socket_obey(Socket *socket, Frame *order);

/** Closes it, once its messages have gone out or FLUSH_MS have passed. */
void ttt_socket_close(Socket *socket);

/** Sleeps until the socket has something to do or is woken, and does it. */
void ttt_socket_serve(Socket *socket);

/** Ends that sleep, or else the next. */
void ttt_socket_wake(Socket *socket);
