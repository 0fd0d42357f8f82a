/*
 * A message waits in its channel's queue until the socket can be written. That is in the loop's
 * next pass, and one commit between the two covers all that the pass has changed.
 */
#include "channel.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_QUEUED_BYTES = 8 * TTT_MOST_REPLY_BYTES, /**< A reader that is further behind is lost. */
    BACKLOG_BYTES = 4 * TTT_MOST_REPLY_BYTES,     /**< The system holds this much more for it. */
    CLOSING_SECONDS = 5,                          /**< A refusal is given so long to leave. */
    GATHERED_BYTES = TTT_MOST_REQUEST_BYTES + 1,  /**< So much shows that a message is too large. */
};

/** A message on its way out. */
typedef struct Outgoing {
    struct Outgoing *next;
    int64_t saves; /**< So many must be committed before it leaves. */
    size_t size;
    unsigned char bytes[]; /**< It comes after LWS_PRE bytes, where the library puts a header. */
} Outgoing;

struct TttChannel {
    TttChannels *channels;
    struct lws *wsi;
    TttVisitor visitor;
    TttPeer *peer;   /**< NULL before the hub has it, and after. */
    Outgoing *first; /**< Of the queue; or NULL. */
    Outgoing *last;
    size_t queued_bytes;
    char *gathered; /**< The parts of a message so far; or NULL. */
    size_t gathered_size;
    bool is_closing; /**< Nothing more is queued, and the socket closes after the rest. */
};

// The queue

/** Frees the first message of a queue that has one. */
static void dequeue(TttChannel *channel) {
    Outgoing *message = channel->first;
    channel->first = message->next;
    channel->queued_bytes -= message->size;
    channel->channels->queued--;
    free(message);
}

/** Frees all that is queued. */
static void discard_queue(TttChannel *channel) {
    while (channel->first != NULL) {
        dequeue(channel);
    }
}

/** Queues nothing more, and has the socket closed after the rest. */
static void wind_down(TttChannel *channel) {
    if (!channel->is_closing) {
        channel->is_closing = true;
        lws_set_timeout(channel->wsi, PENDING_TIMEOUT_USER_OK, CLOSING_SECONDS);
        lws_callback_on_writable(channel->wsi);
    }
}

/** Adds a message to the queue. Without memory the socket closes, and its client comes back. */
static void enqueue(TttChannel *channel, const char *text) {
    const size_t size = text != NULL ? strlen(text) : 0;
    Outgoing *message = text != NULL ? malloc(sizeof *message + LWS_PRE + size + 1) : NULL;
    if (message == NULL) {
        wind_down(channel);
        return;
    }
    *message = (Outgoing){.saves = channel->channels->archive->saves, .size = size};
    memcpy(message->bytes + LWS_PRE, text, size + 1);
    Outgoing **end = channel->first != NULL ? &channel->last->next : &channel->first;
    *end = message;
    channel->last = message;
    channel->queued_bytes += size;
    channel->channels->queued++;
    lws_callback_on_writable(channel->wsi);
}

/** Writes the first message, once what it tells of is committed. Returns false if it cannot. */
static bool write_first(TttChannel *channel) {
    TttArchive *archive = channel->channels->archive;
    Outgoing *message = channel->first;
    const bool is_written =
        (message->saves <= archive->committed || ttt_archive_commit(archive)) &&
        lws_write(channel->wsi, message->bytes + LWS_PRE, message->size, LWS_WRITE_TEXT) >= 0;
    dequeue(channel);
    return is_written;
}

bool ttt_channel_write(TttChannel *channel) {
    if (channel->first == NULL) {
        if (channel->is_closing) {
            lws_close_reason(channel->wsi, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        }
        return !channel->is_closing;
    }
    bool is_sound = write_first(channel);
    while (is_sound && channel->first != NULL && !lws_send_pipe_choked(channel->wsi)) {
        is_sound = write_first(channel);
    }
    if (channel->first != NULL || channel->is_closing) {
        lws_callback_on_writable(channel->wsi);
    }
    return is_sound;
}

// The hub's world

/** Queues a message from the hub. A reader that is too far behind gets a refusal for them all. */
static void send_message(void *context, void *socket, const char *text) {
    (void)context;
    TttChannel *channel = socket;
    if (channel->is_closing) {
        return;
    }
    if (channel->queued_bytes < MOST_QUEUED_BYTES) {
        enqueue(channel, text);
        return;
    }
    char *refusal = ttt_wire_write_refusal(TTT_REFUSAL_TOO_FAST);
    discard_queue(channel);
    enqueue(channel, refusal);
    wind_down(channel);
    free(refusal);
}

/** Closes a socket that the hub has let go of, after what is queued. */
static void dismiss(void *context, void *socket) {
    TttChannels *channels = context;
    TttChannel *channel = socket;
    channel->peer = NULL;
    ttt_admission_add(&channels->admission, &channel->visitor);
    wind_down(channel);
}

/** Reads a room for the hub. */
static TttRoomLookup load_room(void *context, TttStoredRoom *room) {
    return ttt_archive_load(((TttChannels *)context)->archive, room);
}

/** Stores one. */
static bool save_room(void *context, const TttStoredRoom *room) {
    return ttt_archive_save(((TttChannels *)context)->archive, room);
}

/** Counts them. */
static int count_rooms(void *context, const char *address) {
    return ttt_archive_count(((TttChannels *)context)->archive, address);
}

TttHubWorld ttt_channels_world(TttChannels *channels) {
    return (TttHubWorld){channels, send_message, dismiss, load_room, save_room, count_rooms};
}

// Coming and going

TttChannel *ttt_channel_create(TttChannels *channels, struct lws *wsi) {
    TttChannel *channel = malloc(sizeof *channel);
    if (channel != NULL) {
        const TttOrigin origin = ttt_sockets_origin((TttSocket)lws_get_socket_fd(wsi));
        *channel = (TttChannel){.channels = channels, .wsi = wsi, .visitor.origin = origin};
        ttt_admission_add(&channels->admission, &channel->visitor);
    }
    return channel;
}

void ttt_channel_trust_proxy(TttChannel *channel) {
    char hops[TTT_TEXT_SIZE] = "";
    if (lws_hdr_copy(channel->wsi, hops, sizeof hops, WSI_TOKEN_X_FORWARDED_FOR) > 0) {
        // Only the last is the proxy's own word. The client may have written the others.
        const char *last = hops + strlen(hops);
        while (last > hops && strchr(", ", last[-1]) == NULL) {
            last--;
        }
        ttt_sockets_parse_origin(last, &channel->visitor.origin);
    }
}

void ttt_channel_open(TttChannel *channel) {
    TttChannels *channels = channel->channels;
    if (channels->hub == NULL) {
        wind_down(channel);
        return;
    }
    ttt_sockets_limit_backlog((TttSocket)lws_get_socket_fd(channel->wsi), BACKLOG_BYTES);
    ttt_admission_remove(&channels->admission, &channel->visitor);
    channel->peer =
        ttt_hub_connect(channels->hub, channel, channel->visitor.origin.text, ttt_system_now_ms());
}

void ttt_channel_leave(TttChannel *channel) {
    TttChannels *channels = channel->channels;
    discard_queue(channel);
    channel->is_closing = true;
    if (channel->peer != NULL && channels->hub != NULL) {
        ttt_hub_disconnect(channels->hub, channel->peer, ttt_system_now_ms());
    }
    channel->peer = NULL;
}

void ttt_channel_destroy(TttChannel *channel) {
    if (channel != NULL) {
        ttt_channel_leave(channel);
        ttt_admission_remove(&channel->channels->admission, &channel->visitor);
        free(channel->gathered);
        free(channel);
    }
}

// Receiving

/** Adds a part to a message, as far as there is room. Returns false without memory. */
static bool gather(TttChannel *channel, const char *part, size_t size) {
    const size_t room = GATHERED_BYTES - channel->gathered_size;
    const size_t taken = size < room ? size : room;
    if (channel->gathered == NULL) {
        channel->gathered = malloc(GATHERED_BYTES);
    }
    if (channel->gathered != NULL && taken > 0) {
        memcpy(channel->gathered + channel->gathered_size, part, taken);
        channel->gathered_size += taken;
    }
    return channel->gathered != NULL;
}

void ttt_channel_receive(TttChannel *channel, const char *part, size_t size) {
    TttHub *hub = channel->channels->hub;
    if (hub == NULL || channel->peer == NULL || channel->is_closing) {
        return;
    }
    if (!gather(channel, part, size)) {
        wind_down(channel);
    } else if (lws_is_final_fragment(channel->wsi) || channel->gathered_size == GATHERED_BYTES) {
        ttt_hub_receive(hub, channel->peer, channel->gathered, channel->gathered_size,
                        ttt_system_now_ms());
        free(channel->gathered);
        channel->gathered = NULL;
        channel->gathered_size = 0;
    }
}
