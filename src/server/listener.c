/* One callback gets every event of every socket. It returns KEEP or CLOSE. */
#include "listener.h"

#include <string.h>

#include "ttt/room/invitation.h"

enum { KEEP = 0, CLOSE = -1 };

enum {
    REQUEST_SECONDS = 5, /**< A connection must have sent its request by then. */
    STALL_SECONDS = 20,  /**< One that takes no part of a file for so long is closed. */
    PART_BYTES = 512,    /**< Each WebSocket has a buffer of this size. */
    CHUNK_BYTES = 32768, /**< A file is sent in such pieces. */
    HEADER_BYTES = 8192, /**< A request's headers may be so long. */
    WORD_SIZE = 16,
};

/** The hub drops the silent, so the library need not keep a timer to ping each socket. */
static const lws_retry_bo_t NO_PINGS = {0};

/** Returns the listener that a socket belongs to. */
static TttListener *listener_of(struct lws *wsi) {
    return lws_context_user(lws_get_context(wsi));
}

/** Tells whether a header of a request is a word, in any case. */
static bool header_is(struct lws *wsi, enum lws_token_indexes header, const char *word) {
    char value[WORD_SIZE] = "";
    return lws_hdr_copy(wsi, value, sizeof value, header) > 0 && ttt_text_is_keyword(value, word);
}

/** Lets a request become a WebSocket at the one path for that, and nothing else. */
static int confirm_upgrade(struct lws *wsi, TttChannel *channel) {
    if (!header_is(wsi, WSI_TOKEN_UPGRADE, "websocket") ||
        !header_is(wsi, WSI_TOKEN_GET_URI, "/" TTT_SOCKET_NAME)) {
        ttt_site_refuse(wsi);
        return CLOSE;
    }
    if (listener_of(wsi)->trusts_proxy) {
        ttt_channel_trust_proxy(channel);
    }
    return KEEP;
}

/** Takes an event of a socket that has a channel. */
static int on_channel_event(struct lws *wsi, enum lws_callback_reasons reason, const char *bytes,
                            size_t size) {
    TttChannel *channel = lws_get_opaque_user_data(wsi);
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return ttt_site_answer(&listener_of(wsi)->site, wsi, bytes) ? KEEP : CLOSE;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return confirm_upgrade(wsi, channel);
    case LWS_CALLBACK_ESTABLISHED:
        ttt_channel_open(channel);
        return KEEP;
    case LWS_CALLBACK_RECEIVE:
        ttt_channel_receive(channel, bytes, size);
        return KEEP;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return ttt_channel_write(channel) ? KEEP : CLOSE;
    case LWS_CALLBACK_CLOSED:
        ttt_channel_leave(channel);
        return KEEP;
    case LWS_CALLBACK_WSI_DESTROY:
        ttt_channel_destroy(channel);
        lws_set_opaque_user_data(wsi, NULL);
        return KEEP;
    case LWS_CALLBACK_HTTP_FILE_COMPLETION:
    case LWS_CALLBACK_RAW_ADOPT: // A CONNECT request would make it a bare socket, for good.
        return CLOSE;
    default:
        return KEEP;
    }
}

/** Takes any event. */
static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *session, void *data,
                    size_t size) {
    (void)session;
    if (reason == LWS_CALLBACK_FILTER_NETWORK_CONNECTION) {
        TttAdmission *admission = &listener_of(wsi)->channels.admission;
        return ttt_admission_check(admission, (TttSocket)data) ? KEEP : CLOSE;
    }
    if (reason == LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED) {
        lws_set_opaque_user_data(wsi, ttt_channel_create(&listener_of(wsi)->channels, wsi));
        return lws_get_opaque_user_data(wsi) != NULL ? KEEP : CLOSE;
    }
    const bool has_channel = wsi != NULL && lws_get_opaque_user_data(wsi) != NULL;
    return has_channel ? on_channel_event(wsi, reason, data, size) : KEEP;
}

/** A client that names no subprotocol gets the first. */
static const struct lws_protocols PROTOCOLS[] = {
    {.name = "http",
     .callback = on_event,
     .rx_buffer_size = PART_BYTES,
     .tx_packet_size = CHUNK_BYTES},
    {0},
};

TttText ttt_listener_address(const TttListener *listener) {
    const TttSocketAddress *endpoint = &listener->endpoint;
    return ttt_text(endpoint->is_ipv6 ? "[%s]:%d" : "%s:%d", endpoint->address, endpoint->port);
}

/** Says why the endpoint cannot be listened on. */
static TttText explain(const TttListener *listener) {
    const TttText address = ttt_listener_address(listener);
    switch (ttt_sockets_diagnose(&listener->endpoint)) {
    case TTT_BIND_IN_USE:
        return ttt_text(_("Cannot listen on %s: the port is in use."), address.text);
    case TTT_BIND_FOREIGN:
        return ttt_text(_("Cannot listen on %s: this device has no such address."), address.text);
    case TTT_BIND_FORBIDDEN:
        return ttt_text(_("Cannot listen on %s: the system does not allow it."), address.text);
    default:
        return ttt_text(_("Cannot listen on %s."), address.text);
    }
}

bool ttt_listener_open(TttListener *listener, bool is_small, TttText *why) {
    // Left to itself the library would take IPv4 for IPv6, and then listen on every address.
    const uint64_t family = listener->endpoint.is_ipv6 ? LWS_SERVER_OPTION_IPV6_V6ONLY_MODIFY |
                                                             LWS_SERVER_OPTION_IPV6_V6ONLY_VALUE
                                                       : LWS_SERVER_OPTION_DISABLE_IPV6;
    const struct lws_context_creation_info info = {
        .options =
            family | LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND,
        .iface = listener->endpoint.address,
        .port = listener->endpoint.port,
        .protocols = PROTOCOLS,
        .user = listener,
        .uid = -1,
        .gid = -1,
        .timeout_secs = STALL_SECONDS,
        .timeout_secs_ah_idle = REQUEST_SECONDS,
        .pt_serv_buf_size = CHUNK_BYTES,
        .max_http_header_data = HEADER_BYTES,
        .retry_and_idle_policy = &NO_PINGS,
    };
    // The library's log would show what clients ask for, with the ids of their rooms.
    lws_set_log_level(0, NULL);
    // Without the list of interfaces, too, it would listen on every address.
    const bool is_ready =
        ttt_sockets_can_list_interfaces() && ttt_loop_open(&listener->loop, &info, is_small);
    struct lws_vhost *host = is_ready ? lws_create_vhost(listener->loop.context, &info) : NULL;
    if (host == NULL) {
        *why = explain(listener);
        return false;
    }
    listener->endpoint.port = lws_get_vhost_listen_port(host);
    return true;
}
