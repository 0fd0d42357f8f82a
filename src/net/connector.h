/* The game's end of tictactoe-connect: it gives the orders, and a thread reads the reports. */
#pragma once

#include "inbox.h"
#include "system/child.h"

/** The reader's own fields change only while there is none. */
typedef struct {
    Inbox *inbox;
    Child *child;
    TttThread *reader;
    bool is_wanted; /**< The latest socket has had no order to close. */
    Monitor monitor;
    uint32_t socket;  /**< The latest. */
    bool is_closed;   /**< That one has ended. */
    bool is_gone;     /**< The program has ended, or has never been started. */
    int64_t asked_ms; /**< Since when it has had orders and begun none; or TTT_NEVER. */
} Connector;

/** Makes a connector of zeroes ready. It starts nothing. */
void ttt_connector_init(Connector *connector, Inbox *inbox);

/** Lets what was sent go out, ends the program, and releases what the connector holds. */
void ttt_connector_destroy(Connector *connector);

/** Opens a socket in place of any other. It starts the program if that is gone or stuck. */
void ttt_connector_open(Connector *connector, const char *address);

/** Sends a message on the socket, if there is one. */
void ttt_connector_send(Connector *connector, const char *message);

/** Closes the socket, once what was sent has gone out. */
void ttt_connector_close(Connector *connector);

/** Waits briefly until a socket that is closing has ended, when its server has had everything. */
void ttt_connector_flush(Connector *connector);
