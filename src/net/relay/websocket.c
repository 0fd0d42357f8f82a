/* A connection that is given up is forgotten at once, and the library may close it at leisure. */
#include "websocket.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../system/tls.h"
#include "target.h"
#include "ttt/core/system.h"
#include "ttt/room/wire.h"

/** A server that leaves more messages than this unread is as good as gone. */
enum { MOST_UNSENT = 64 };
enum { MOST_FILES = 64 };

struct Socket {
    lws_sorted_usec_list_t deadline; /**< Of its closing. It comes first, to lead to the rest. */
    struct lws_context *library;
    struct lws_vhost *plain;
    struct lws_vhost *secure; /**< It is made for the first "wss", since the roots cost much. */
    void *roots;
    struct lws *connection;
    uint32_t number; /**< The game's; 0 while it is idle. */
    Target target;
    bool is_open;
    bool is_closing;
    FrameQueue unsent;
    size_t size; /**< Of the message so far. */
    char message[TTT_MOST_REPLY_BYTES];
};

/** Writes a report. If the game is gone, this program's input has ended too. */
static void report(const Socket *socket, FrameKind kind, int detail, size_t size) {
    const FrameHeader header = {(int32_t)kind, socket->number, detail, (uint32_t)size};
    (void)fwrite(&header, sizeof header, 1, stdout);
    (void)fwrite(socket->message, 1, size, stdout);
    (void)fflush(stdout);
}

/** Reports the socket's end, and forgets its connection. */
static void end(Socket *socket, int cause) {
    if (!ttt_websocket_is_idle(socket)) {
        report(socket, FRAME_CLOSED, cause, 0);
    }
    lws_sul_cancel(&socket->deadline);
    ttt_frame_clear(&socket->unsent);
    socket->connection = NULL;
    socket->number = 0;
    socket->size = 0;
    socket->is_open = socket->is_closing = false;
    // The library would sleep on after a timer, while the next order waits.
    ttt_websocket_wake(socket);
}

/** Ends a socket whose connection the library still holds. */
static void abandon(Socket *socket, int cause) {
    lws_set_timeout(socket->connection, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    end(socket, cause);
}

/** Returns why a connection could not be opened: a Cause, or the status that it was answered. */
static int cause_of_failure(const Socket *socket, const char *complaint) {
    if (socket->target.is_secure && ttt_tls_has_refused(socket->connection, complaint)) {
        return CAUSE_CERTIFICATE;
    }
    TttText status = {0};
    if (lws_hdr_copy(socket->connection, status.text, TTT_TEXT_SIZE, WSI_TOKEN_HTTP) <= 0) {
        (void)lws_hdr_copy(socket->connection, status.text, TTT_TEXT_SIZE, WSI_TOKEN_HTTP1_0);
    }
    const size_t digits = strspn(status.text, "0123456789");
    return digits == strlen("404") && status.text[0] != '0' ? (int)strtol(status.text, NULL, 10)
                                                            : CAUSE_UNKNOWN;
}

/** Takes a piece of a message. */
static void receive(Socket *socket, const void *piece, size_t size) {
    if (size > sizeof socket->message - socket->size) {
        abandon(socket, CAUSE_TOO_LARGE);
        return;
    }
    if (size > 0) {
        memcpy(socket->message + socket->size, piece, size);
        socket->size += size;
    }
    if (lws_is_final_fragment(socket->connection)) {
        report(socket, FRAME_MESSAGE, 0, socket->size);
        socket->size = 0;
    }
}

/** Sends the next message. Returns false if the connection is to be closed. */
static bool transmit(Socket *socket) {
    Frame *frame = ttt_frame_pop(&socket->unsent);
    if (frame == NULL && socket->is_closing) {
        // With a reason the library awaits the server's answer, which shows that it has read all.
        lws_close_reason(socket->connection, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
    }
    if (frame == NULL) {
        return !socket->is_closing;
    }
    unsigned char buffer[LWS_PRE + TTT_MOST_REPLY_BYTES] = {0};
    const size_t size = frame->header.size;
    memcpy(buffer + LWS_PRE, frame->bytes, size);
    free(frame);
    lws_callback_on_writable(socket->connection);
    return lws_write(socket->connection, buffer + LWS_PRE, size, LWS_WRITE_TEXT) >= 0;
}

/** Tells whether the server's name is to be checked here. The library cuts it at a colon. */
static bool needs_name_check(const Target *target) {
    return target->is_secure && target->is_ipv6;
}

/** Follows an event of the socket's own connection. Returns false to close that. */
static bool follow(Socket *socket, enum lws_callback_reasons reason, void *piece, size_t size) {
    switch (reason) {
    case LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER:
        // The request, which names the room, has not gone out yet.
        if (needs_name_check(&socket->target) &&
            !ttt_tls_is_for(socket->connection, socket->target.name)) {
            end(socket, CAUSE_CERTIFICATE);
        }
        break;
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        socket->is_open = true;
        report(socket, FRAME_OPENED, 0, 0);
        lws_callback_on_writable(socket->connection);
        break;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        receive(socket, piece, size);
        break;
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return transmit(socket);
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        end(socket, cause_of_failure(socket, piece));
        return true;
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY:
        end(socket, CAUSE_UNKNOWN);
        return true;
    default:
        break;
    }
    return !ttt_websocket_is_idle(socket);
}

/** Takes the library's every event. */
static int on_event(struct lws *connection, enum lws_callback_reasons reason, void *user,
                    void *piece, size_t size) {
    (void)user;
    Socket *socket = connection != NULL ? lws_context_user(lws_get_context(connection)) : NULL;
    const bool is_own = socket != NULL && connection == socket->connection;
    return !is_own || follow(socket, reason, piece, size) ? 0 : -1;
}

/** Returns what the library and each of its virtual hosts are made with: no port, and no proxy. */
static struct lws_context_creation_info settings_for(Socket *socket, uint64_t options) {
    static const struct lws_protocols PROTOCOLS[] = {{.name = "game", .callback = on_event}, {0}};
    return (struct lws_context_creation_info){
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = PROTOCOLS,
        .http_proxy_address = "",
        .options = options,
        .gid = -1,
        .uid = -1,
        .user = socket,
        // It would otherwise make a table as large as the limit on open files.
        .fd_limit_per_thread = MOST_FILES,
    };
}

Socket *ttt_websocket_create(void) {
    Socket *socket = calloc(1, sizeof *socket);
    if (socket == NULL) {
        return NULL;
    }
    // Its log could name the room.
    lws_set_log_level(0, NULL);
    const struct lws_context_creation_info settings = settings_for(
        socket, LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT);
    const struct lws_context_creation_info plain = settings_for(socket, 0);
    socket->library = lws_create_context(&settings);
    socket->plain = socket->library != NULL ? lws_create_vhost(socket->library, &plain) : NULL;
    if (socket->plain == NULL) {
        ttt_websocket_destroy(socket);
        return NULL;
    }
    return socket;
}

void ttt_websocket_destroy(Socket *socket) {
    if (socket->library != NULL) {
        lws_context_destroy(socket->library);
    }
    ttt_tls_release(socket->roots);
    free(socket);
}

bool ttt_websocket_is_idle(const Socket *socket) {
    return socket->number == 0;
}

/** Returns the virtual host for the socket's target; or NULL. */
static struct lws_vhost *host_for(Socket *socket) {
    if (socket->target.is_secure && socket->roots == NULL) {
        struct lws_context_creation_info secure =
            settings_for(socket, LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT);
        secure.vhost_name = "secure";
        socket->roots = ttt_tls_trust(&secure);
        socket->secure = socket->roots != NULL ? lws_create_vhost(socket->library, &secure) : NULL;
    }
    return socket->target.is_secure ? socket->secure : socket->plain;
}

/** Begins to open the socket. */
static void begin(Socket *socket, const Frame *order) {
    const Target *target = &socket->target;
    socket->number = order->header.socket;
    const bool is_valid = ttt_target_parse(order->bytes, &socket->target);
    if (is_valid && needs_name_check(target) && !ttt_tls_knows_ipv6()) {
        end(socket, CAUSE_SECURE_IPV6);
        return;
    }
    const struct lws_client_connect_info request = {
        .context = socket->library,
        .vhost = is_valid ? host_for(socket) : NULL,
        .address = target->name,
        .port = target->port,
        .host = target->host.text,
        .path = target->path.text,
        .alpn = "http/1.1",
        .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT |
                          (target->is_secure ? LCCSCF_USE_SSL : 0) |
                          (needs_name_check(target) ? LCCSCF_SKIP_SERVER_CERT_HOSTNAME_CHECK : 0),
        .pwsi = &socket->connection,
    };
    if (request.vhost == NULL || lws_client_connect_via_info(&request) == NULL) {
        end(socket, CAUSE_UNKNOWN);
    } else if (!ttt_websocket_is_idle(socket)) {
        report(socket, FRAME_BEGUN, 0, 0);
    }
}

/** Gives up a socket that has not closed in time. */
static void on_deadline(lws_sorted_usec_list_t *deadline) {
    abandon((Socket *)deadline, CAUSE_UNKNOWN);
}

/** Asks to be told when the socket, if it is open, can send. */
static void ask_to_send(const Socket *socket) {
    if (socket->is_open) {
        lws_callback_on_writable(socket->connection);
    }
}

void ttt_websocket_close(Socket *socket) {
    if (ttt_websocket_is_idle(socket) || socket->is_closing) {
        return;
    }
    if (!socket->is_open && socket->unsent.count == 0) {
        abandon(socket, CAUSE_UNKNOWN);
        return;
    }
    socket->is_closing = true;
    lws_sul_schedule(socket->library, 0, &socket->deadline, on_deadline,
                     (lws_usec_t)FLUSH_MS * TTT_US_PER_MS);
    ask_to_send(socket);
}

void ttt_websocket_obey(Socket *socket, Frame *order) {
    const bool is_current =
        order->header.socket == socket->number && !ttt_websocket_is_idle(socket);
    if (order->header.kind == FRAME_OPEN) {
        begin(socket, order);
    } else if (is_current && order->header.kind == FRAME_CLOSE) {
        ttt_websocket_close(socket);
    } else if (is_current && socket->unsent.count >= MOST_UNSENT) {
        abandon(socket, CAUSE_UNKNOWN);
    } else if (is_current) {
        ttt_frame_push(&socket->unsent, order);
        ask_to_send(socket);
        return;
    }
    free(order);
}

void ttt_websocket_serve(Socket *socket) {
    (void)lws_service(socket->library, 0);
}

void ttt_websocket_wake(Socket *socket) {
    lws_cancel_service(socket->library);
}
