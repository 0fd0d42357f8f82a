/* Passes the session's calls to socket.js, and turns its news into events. */
#include "socket.h"

#include <stdlib.h>

#include "host.h"
#include "ttt/room/wire.h"

/** The network, and the text of its last event. */
typedef struct {
    TttNetwork network;
    char message[TTT_MOST_REPLY_BYTES + 1];
} Socket;

static const TttNetEventKind EVENTS[] = {[HOST_NEWS_OPENED] = TTT_NET_OPENED,
                                         [HOST_NEWS_MESSAGE] = TTT_NET_MESSAGE,
                                         [HOST_NEWS_CLOSED] = TTT_NET_CLOSED,
                                         [HOST_NEWS_FORBIDDEN] = TTT_NET_CLOSED,
                                         [HOST_NEWS_CHANGED] = TTT_NET_CHANGED};

/** Needs to call nobody: the page is drawn after any news, and the session polls then. */
static void watch(void *context, void (*wake)(void *wake_context), void *wake_context) {
    (void)context;
    (void)wake;
    (void)wake_context;
}

/** Opens a socket. */
static void open_socket(void *context, const char *address) {
    (void)context;
    host_connect(address, TTT_MOST_REPLY_BYTES);
}

/** Sends a message. */
static void send_message(void *context, const char *message) {
    (void)context;
    host_send(message);
}

/** Closes the socket. */
static void close_socket(void *context) {
    (void)context;
    host_disconnect();
}

/** Takes the next event, if there is one. */
static bool take_event(void *context, TttNetEvent *event) {
    Socket *socket = context;
    const HostNews news = host_poll();
    if (news == HOST_NEWS_NONE) {
        return false;
    }
    const size_t size = host_read_message(socket->message, TTT_MOST_REPLY_BYTES);
    socket->message[size] = '\0';
    *event = (TttNetEvent){.kind = EVENTS[news], .text = socket->message, .size = size};
    if (news == HOST_NEWS_FORBIDDEN) {
        event->text = _("The browser does not let this page reach that game. Open the "
                        "invitation’s link in a tab of its own.");
    }
    return true;
}

const TttNetwork *ttt_page_network_create(void) {
    Socket *socket = calloc(1, sizeof *socket);
    if (socket == NULL) {
        return NULL;
    }
    socket->network = (TttNetwork){.context = socket,
                                   .watch = watch,
                                   .connect = open_socket,
                                   .send = send_message,
                                   .disconnect = close_socket,
                                   .poll = take_event};
    return &socket->network;
}
