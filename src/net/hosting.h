/* The game's own server, with a thread that starts it, reads its lines and starts it again. */
#pragma once

#include "inbox.h"
#include "system/child.h"

/** The thread's own fields change only while there is none. */
typedef struct {
    Inbox *inbox;
    TttSeat seat;
    TttThread *thread;
    Monitor monitor;
    Child *child; /**< The server, while one runs. */
    bool is_stopping;
    bool is_done; /**< The thread has nothing more to do. */
} Hosting;

/** Makes a hosting of zeroes ready. It starts nothing. */
void ttt_hosting_init(Hosting *hosting, Inbox *inbox);

/** Releases what a hosting holds. It must have been stopped. */
void ttt_hosting_destroy(Hosting *hosting);

/** Hosts a seat's room. Any earlier hosting must have been stopped. */
void ttt_hosting_start(Hosting *hosting, const TttSeat *seat);

/** Ends the server, if there is one, and waits briefly until it has sent all and left its port. */
void ttt_hosting_stop(Hosting *hosting);
