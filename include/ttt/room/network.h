/*
 * What a session needs in order to play on two devices: one WebSocket, and perhaps a server of its
 * own. The desktop, the page and the tests each bring one. No call blocks, and one that has not
 * been asked to connect or to host has opened nothing and loaded nothing.
 */
#pragma once

#include "ttt/record/seat.h"

/** What can happen. */
typedef enum {
    TTT_NET_OPENED,      /**< The socket is open. */
    TTT_NET_MESSAGE,     /**< A whole message has come. One past TTT_MOST_REPLY_BYTES closes it. */
    TTT_NET_CLOSED,      /**< It could not be opened, or is open no longer. */
    TTT_NET_CHANGED,     /**< The device has woken, or has found or lost a network. */
    TTT_NET_HOSTING,     /**< The server listens. This comes again if it had to be restarted. */
    TTT_NET_HOST_FAILED, /**< It does not, and will not. */
} TttNetEventKind;

/** One thing that has happened. */
typedef struct {
    TttNetEventKind kind;
    /**
     * A message; the server's address, once it listens; or a sentence that says why something has
     * failed. That is empty for a socket that was merely lost or not answered, and is otherwise a
     * cause that trying again will hardly mend, such as a certificate. It lasts until the next
     * call.
     */
    const char *text;
    size_t size;   /**< Of a message. */
    bool has_page; /**< The server that listens has the page for browsers. */
} TttNetEvent;

/** The calls. Each is given `context`. */
typedef struct {
    void *context;
    /** Says whom to call, from any thread, when `poll` has something. NULL is nobody any more. */
    void (*watch)(void *context, void (*wake)(void *wake_context), void *wake_context);
    /** Opens a socket to a "ws" or "wss" address, in place of any other. */
    void (*connect)(void *context, const char *address);
    /** Sends a message on the open socket. */
    void (*send)(void *context, const char *message);
    /** Closes it, once what was sent has gone out. No more events come from it. */
    void (*disconnect)(void *context);
    /** Takes the next event. Returns false if there is none. */
    bool (*poll)(void *context, TttNetEvent *event);
    /**
     * Starts a server for the seat's room alone, where its `listen` says or else on a private
     * address. A seat that names a server has been hosted there before, and is again if it can be.
     * This and the next are NULL where nothing can be hosted.
     */
    void (*host)(void *context, const TttSeat *seat);
    /** Ends that server, once what it was sending has gone out. */
    void (*stop_hosting)(void *context);
} TttNetwork;
