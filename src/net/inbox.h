/* Where the network's threads leave events for the game's. */
#pragma once

#include "frame.h"
#include "monitor.h"
#include "ttt/room/network.h"

/** The number of no socket. */
enum { NO_SOCKET = 0 };

/** Each event is kept as a frame, whose kind is the event's and whose detail is `has_page`. */
typedef struct {
    Monitor monitor;
    void (*wake)(void *context);
    void *wake_context;
    uint32_t socket; /**< The one whose events are wanted. */
    FrameQueue socket_events;
    FrameQueue host_events;
    Frame *taken; /**< It holds the text of the event that was taken last. */
    int streak;   /**< How many have been taken since the last pause. */
} Inbox;

/** Makes an inbox of zeroes ready. */
void ttt_inbox_init(Inbox *inbox);

/** Releases what an inbox holds. */
void ttt_inbox_destroy(Inbox *inbox);

/** Says whom to call when there is an event. No call to anybody else is under way after this. */
void ttt_inbox_watch(Inbox *inbox, void (*wake)(void *context), void *context);

/** Drops the events of every socket so far, and takes only those of one from now on. */
void ttt_inbox_expect(Inbox *inbox, uint32_t socket);

/** Adds a socket's event, if it is wanted. While the inbox is full, a message waits. */
void ttt_inbox_add(Inbox *inbox, uint32_t socket, TttNetEvent event);

/** Adds an event of the hosted server's, in place of any that has not been taken. */
void ttt_inbox_add_hosting(Inbox *inbox, TttNetEvent event);

/** Drops such an event. */
void ttt_inbox_drop_hosting(Inbox *inbox);

/**
 * Takes the next event, or returns false. After many in a row it returns false once, and calls the
 * watcher again, so that a server that floods cannot keep the game from its other work.
 */
bool ttt_inbox_take(Inbox *inbox, TttNetEvent *event);
