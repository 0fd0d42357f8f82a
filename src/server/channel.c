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
typedef struct {
    lws_dll2_t link;
    int64_t saves; /**< So many must be committed before it leaves. */
    size_t size;
    unsigned char bytes[]; /**< It comes after LWS_PRE bytes, where the library puts a header. */
} Outgoing;

struct TttChannel {
    TttChannels *channels;
    struct lws *wsi;
    TttVisitor visitor;
    TttPeer *peer; /**< NULL before the hub has it, and after. */
    lws_dll2_owner_t queue;
    size_t queued_bytes;
    char *gathered; /**< The parts of a message so far; or NULL. */
    size_t gathered_size;
    bool is_closing; /**< Nothing more is queued, and the socket closes after the rest. */
};

// The queue

/** Returns the first message of a queue that has one. */
static Outgoing *first_of(const TttChannel *channel) {
    return lws_container_of(channel->queue.head, Outgoing, link);
}

/** Frees that message. */
static void dequeue(TttChannel *channel) {
    Outgoing *message = first_of(channel);
    lws_dll2_remove(&message->link);
    channel->queued_bytes -= message->size;
    channel->channels->queued--;
    free(message);
}

/** Frees all that is queued, and queues nothing more. */
static void discard_queue(TttChannel *channel) {
    for (uint32_t left = channel->queue.count; left > 0; left--) {
        dequeue(channel);
    }
    channel->is_closing = true;
}

/** Has a socket closed without another word. Its client will connect again. */
static void abandon(TttChannel *channel) {
    discard_queue(channel);
    lws_set_timeout(channel->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
}

/** Queues a message from the hub. */
static void enqueue(void *context, void *socket, const char *text) {
    TttChannels *channels = context;
    TttChannel *channel = socket;
    if (channel->is_closing) {
        return;
    }
    const size_t size = strlen(text);
    const bool fits = channel->queued_bytes + size <= MOST_QUEUED_BYTES;
    Outgoing *message = fits ? malloc(sizeof *message + LWS_PRE + size + 1) : NULL;
    if (message == NULL) {
        abandon(channel);
        return;
    }
    *message = (Outgoing){.saves = channels->archive->saves, .size = size};
    memcpy(message->bytes + LWS_PRE, text, size + 1);
    lws_dll2_add_tail(&message->link, &channel->queue);
    channel->queued_bytes += size;
    channels->queued++;
    lws_callback_on_writable(channel->wsi);
}

bool ttt_channel_write(TttChannel *channel) {
    TttArchive *archive = channel->channels->archive;
    if (channel->queue.count == 0) {
        if (channel->is_closing) {
            lws_close_reason(channel->wsi, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        }
        return !channel->is_closing;
    }
    Outgoing *message = first_of(channel);
    if ((message->saves > archive->committed && !ttt_archive_commit(archive)) ||
        lws_write(channel->wsi, message->bytes + LWS_PRE, message->size, LWS_WRITE_TEXT) < 0) {
        return false;
    }
    dequeue(channel);
    if (channel->queue.count > 0 || channel->is_closing) {
        lws_callback_on_writable(channel->wsi);
    }
    return true;
}

// The rest of the hub's world

/** Closes a socket that the hub has let go of, after what is queued. */
static void dismiss(void *context, void *socket) {
    TttChannels *channels = context;
    TttChannel *channel = socket;
    channel->peer = NULL;
    ttt_admission_add(&channels->admission, &channel->visitor);
    if (!channel->is_closing) {
        channel->is_closing = true;
        lws_set_timeout(channel->wsi, PENDING_TIMEOUT_USER_OK, CLOSING_SECONDS);
        lws_callback_on_writable(channel->wsi);
    }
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
    return (TttHubWorld){channels, enqueue, dismiss, load_room, save_room, count_rooms};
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
        abandon(channel);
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
        abandon(channel);
    } else if (lws_is_final_fragment(channel->wsi) || channel->gathered_size == GATHERED_BYTES) {
        ttt_hub_receive(hub, channel->peer, channel->gathered, channel->gathered_size,
                        ttt_system_now_ms());
        free(channel->gathered);
        channel->gathered = NULL;
        channel->gathered_size = 0;
    }
}
