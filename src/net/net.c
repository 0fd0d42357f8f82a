/* The calls of a TttNetwork, each handed to the part that does it. */
#include "ttt/net/net.h"

#include <stdlib.h>
#include <string.h>

#include "connector.h"
#include "hosting.h"

/** The calls' context. */
typedef struct {
    TttNetwork network;
    Inbox inbox;
    Connector connector;
    Hosting hosting;
} Net;

/** Says whom to call when there is an event. */
static void watch(void *context, void (*wake)(void *wake_context), void *wake_context) {
    ttt_inbox_watch(&((Net *)context)->inbox, wake, wake_context);
}

/** Opens a socket. */
static void open_socket(void *context, const char *address) {
    ttt_connector_open(&((Net *)context)->connector, address);
}

/** Sends a message. */
static void send_message(void *context, const char *message) {
    ttt_connector_send(&((Net *)context)->connector, message);
}

/** Closes the socket. */
static void close_socket(void *context) {
    ttt_connector_close(&((Net *)context)->connector);
}

/** Takes the next event. */
static bool take_event(void *context, TttNetEvent *event) {
    return ttt_inbox_take(&((Net *)context)->inbox, event);
}

/** Ends the server, once it has had this device's last message. */
static void stop_hosting(void *context) {
    Net *net = context;
    if (net->hosting.thread != NULL) {
        ttt_connector_flush(&net->connector);
    }
    ttt_hosting_stop(&net->hosting);
}

/** Starts a server, in place of any other. */
static void host(void *context, const TttSeat *seat) {
    stop_hosting(context);
    ttt_hosting_start(&((Net *)context)->hosting, seat);
}

TttNetwork *ttt_net_create(void) {
    Net *net = calloc(1, sizeof *net);
    if (net == NULL) {
        return NULL;
    }
    net->network = (TttNetwork){
        .context = net,
        .watch = watch,
        .connect = open_socket,
        .send = send_message,
        .disconnect = close_socket,
        .poll = take_event,
        .host = host,
        .stop_hosting = stop_hosting,
    };
    ttt_inbox_init(&net->inbox);
    ttt_connector_init(&net->connector, &net->inbox);
    ttt_hosting_init(&net->hosting, &net->inbox);
    return &net->network;
}

void ttt_net_destroy(TttNetwork *network) {
    if (network == NULL) {
        return;
    }
    Net *net = network->context;
    watch(net, NULL, NULL);
    close_socket(net);
    stop_hosting(net);
    ttt_hosting_destroy(&net->hosting);
    ttt_connector_destroy(&net->connector);
    ttt_inbox_destroy(&net->inbox);
    free(net);
}
