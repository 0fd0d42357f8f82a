/* Whatever goes wrong with the program, it is killed, its socket is closed, and the next starts it.
 */
#include "connector.h"

#include <stdlib.h>
#include <string.h>

#include "companion.h"

enum {
    STUCK_MS = 5000,                /**< It is less than a client waits for a socket. */
    FAREWELL_MS = FLUSH_MS * 3 / 2, /**< The program's own limit, and some for a busy machine. */
};
enum {
    HTTP_FIRST = 100,
    HTTP_REDIRECTIONS = 300,
    HTTP_CLIENT_ERRORS = 400,
    HTTP_TOO_MANY_REQUESTS = 429,
    HTTP_SERVER_ERRORS = 500,
    HTTP_UNAVAILABLE = 503,
};

void ttt_connector_init(Connector *connector, Inbox *inbox) {
    connector->inbox = inbox;
    connector->is_closed = connector->is_gone = true;
    ttt_monitor_init(&connector->monitor);
}

/** Words why a socket has ended. A proxy's server that is down may be back soon, and gets none. */
static const char *explain(int cause) {
    if (cause == CAUSE_CERTIFICATE) {
        return _("The server's certificate is not trusted, has expired or is for another name, so "
                 "nothing was sent to it.");
    }
    if (cause == CAUSE_SECURE_IPV6) {
        return _("This system cannot check a certificate for an IPv6 address. Use the server's "
                 "name.");
    }
    if (cause == CAUSE_TOO_LARGE) {
        return _("The server sent a message that is too large.");
    }
    if (cause == HTTP_TOO_MANY_REQUESTS || cause == HTTP_UNAVAILABLE) {
        return _("The server is too busy. Try again later.");
    }
    if (cause >= HTTP_REDIRECTIONS && cause < HTTP_CLIENT_ERRORS) {
        return _("The server points to another address, which the game does not follow. Check the "
                 "address, and whether it should start with https.");
    }
    return cause >= HTTP_FIRST && cause < HTTP_SERVER_ERRORS
               ? _("Something answers at that address, but it is not this game's server. Check "
                   "the address.")
               : "";
}

/** Tells the game that a socket has ended. */
static void tell_closed(Connector *connector, uint32_t socket, const char *why) {
    ttt_inbox_add(connector->inbox, socket, (TttNetEvent){.kind = TTT_NET_CLOSED, .text = why});
}

/** Takes one of the program's reports. */
static void take_report(Connector *connector, const Frame *report) {
    const FrameHeader header = report->header;
    ttt_monitor_enter(&connector->monitor);
    if (header.socket == connector->socket) {
        connector->asked_ms = TTT_NEVER;
        connector->is_closed = connector->is_closed || header.kind == FRAME_CLOSED;
    }
    ttt_monitor_leave(&connector->monitor);
    if (header.kind == FRAME_CLOSED) {
        tell_closed(connector, header.socket, explain(header.detail));
    } else if (header.kind != FRAME_BEGUN) {
        const TttNetEventKind kind = header.kind == FRAME_OPENED ? TTT_NET_OPENED : TTT_NET_MESSAGE;
        ttt_inbox_add(connector->inbox, header.socket,
                      (TttNetEvent){.kind = kind, .text = report->bytes, .size = header.size});
    }
}

/** Reads the program's reports until it ends. */
static void read_reports(void *context) {
    Connector *connector = context;
    for (Frame *report = ttt_frame_read(ttt_child_read, connector->child); report != NULL;
         report = ttt_frame_read(ttt_child_read, connector->child)) {
        take_report(connector, report);
        free(report);
    }
    ttt_child_kill(connector->child);
    (void)ttt_child_wait(connector->child);
    ttt_monitor_enter(&connector->monitor);
    const uint32_t socket = connector->socket;
    connector->is_closed = connector->is_gone = true;
    ttt_monitor_leave(&connector->monitor);
    tell_closed(connector, socket, "");
}

/** Ends the program at once, if there is one. No socket may be wanted, or the reader might wait. */
static void discard(Connector *connector) {
    if (connector->child != NULL) {
        ttt_child_kill(connector->child);
    }
    ttt_thread_join(connector->reader);
    ttt_child_free(connector->child);
    connector->reader = NULL;
    connector->child = NULL;
    connector->asked_ms = TTT_NEVER;
}

/** Starts the program and its reader, or closes the latest socket with the reason. */
static void start(Connector *connector) {
    const TttPath path = ttt_companion_path("tictactoe-connect");
    connector->child = ttt_child_start((const char *[]){path.text, NULL}, false);
    connector->is_gone = false;
    if (connector->child != NULL) {
        connector->reader = ttt_thread_start(read_reports, connector, NET_STACK_SIZE);
    }
    if (connector->child != NULL && connector->reader == NULL) {
        ttt_child_kill(connector->child);
        (void)ttt_child_wait(connector->child);
    }
    if (connector->reader == NULL) {
        connector->is_closed = connector->is_gone = true;
        tell_closed(connector, connector->socket, ttt_companion_failure(&path).text);
    }
}

/** Gives an order for the latest socket. A program that has left its pipe full is stuck. */
static void order(Connector *connector, FrameKind kind, const char *text) {
    const FrameHeader header = {
        .kind = (int32_t)kind, .socket = connector->socket, .size = (uint32_t)strlen(text)};
    if (connector->is_wanted && connector->child != NULL &&
        !(ttt_child_write(connector->child, &header, sizeof header) &&
          ttt_child_write(connector->child, text, header.size))) {
        ttt_child_kill(connector->child);
    }
}

void ttt_connector_open(Connector *connector, const char *address) {
    ttt_connector_close(connector);
    const int64_t now_ms = ttt_system_now_ms();
    ttt_monitor_enter(&connector->monitor);
    const bool is_lost = connector->is_gone || connector->asked_ms <= now_ms - STUCK_MS;
    if (is_lost) {
        // Its reader needs the monitor in order to end.
        ttt_monitor_leave(&connector->monitor);
        discard(connector);
        ttt_monitor_enter(&connector->monitor);
    }
    connector->socket++;
    connector->is_closed = false;
    connector->asked_ms = connector->asked_ms != TTT_NEVER ? connector->asked_ms : now_ms;
    ttt_inbox_expect(connector->inbox, connector->socket);
    ttt_monitor_leave(&connector->monitor);
    if (is_lost) {
        start(connector);
    }
    connector->is_wanted = true;
    order(connector, FRAME_OPEN, address);
}

void ttt_connector_send(Connector *connector, const char *message) {
    order(connector, FRAME_MESSAGE, message);
}

void ttt_connector_close(Connector *connector) {
    order(connector, FRAME_CLOSE, "");
    connector->is_wanted = false;
    ttt_inbox_expect(connector->inbox, NO_SOCKET);
}

void ttt_connector_flush(Connector *connector) {
    if (!connector->is_wanted) {
        (void)ttt_monitor_await(&connector->monitor, &connector->is_closed, FAREWELL_MS);
    }
}

void ttt_connector_destroy(Connector *connector) {
    ttt_connector_close(connector);
    if (connector->child != NULL) {
        ttt_child_end_input(connector->child);
        (void)ttt_monitor_await(&connector->monitor, &connector->is_gone, FAREWELL_MS);
    }
    discard(connector);
    ttt_monitor_destroy(&connector->monitor);
}
