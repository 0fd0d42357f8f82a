/* A full inbox stops its reader, and so the pipe, and so the socket: a flood costs no memory. */
#include "inbox.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_EVENTS = 64 };

void ttt_inbox_init(Inbox *inbox) {
    ttt_monitor_init(&inbox->monitor);
}

void ttt_inbox_destroy(Inbox *inbox) {
    ttt_frame_clear(&inbox->socket_events);
    ttt_frame_clear(&inbox->host_events);
    free(inbox->taken);
    ttt_monitor_destroy(&inbox->monitor);
}

/** Calls the watcher, if there is one and an event waits. */
static void announce(const Inbox *inbox) {
    if (inbox->wake != NULL && inbox->socket_events.count + inbox->host_events.count > 0) {
        inbox->wake(inbox->wake_context);
    }
}

void ttt_inbox_watch(Inbox *inbox, void (*wake)(void *context), void *context) {
    ttt_monitor_enter(&inbox->monitor);
    inbox->wake = wake;
    inbox->wake_context = context;
    announce(inbox);
    ttt_monitor_leave(&inbox->monitor);
}

void ttt_inbox_expect(Inbox *inbox, uint32_t socket) {
    ttt_monitor_enter(&inbox->monitor);
    inbox->socket = socket;
    ttt_frame_clear(&inbox->socket_events);
    ttt_monitor_leave(&inbox->monitor);
}

/** Copies an event into a queue. Without memory it is lost, as on a bad line. */
static void keep(Inbox *inbox, FrameQueue *queue, TttNetEvent event) {
    const size_t size = event.kind == TTT_NET_MESSAGE ? event.size : strlen(event.text);
    const FrameHeader header = {
        .kind = (int32_t)event.kind, .detail = event.has_page, .size = (uint32_t)size};
    Frame *frame = ttt_frame_create(header, event.text);
    if (frame != NULL) {
        ttt_frame_push(queue, frame);
        announce(inbox);
    }
}

void ttt_inbox_add(Inbox *inbox, uint32_t socket, TttNetEvent event) {
    ttt_monitor_enter(&inbox->monitor);
    while (event.kind == TTT_NET_MESSAGE && socket == inbox->socket &&
           inbox->socket_events.count >= MOST_EVENTS) {
        ttt_condition_wait(&inbox->monitor.change, &inbox->monitor.mutex);
    }
    if (socket == inbox->socket && socket != NO_SOCKET) {
        keep(inbox, &inbox->socket_events, event);
        inbox->socket = event.kind == TTT_NET_CLOSED ? NO_SOCKET : socket;
    }
    ttt_monitor_leave(&inbox->monitor);
}

void ttt_inbox_add_hosting(Inbox *inbox, TttNetEvent event) {
    ttt_monitor_enter(&inbox->monitor);
    ttt_frame_clear(&inbox->host_events);
    keep(inbox, &inbox->host_events, event);
    ttt_monitor_leave(&inbox->monitor);
}

void ttt_inbox_drop_hosting(Inbox *inbox) {
    ttt_monitor_enter(&inbox->monitor);
    ttt_frame_clear(&inbox->host_events);
    ttt_monitor_leave(&inbox->monitor);
}

bool ttt_inbox_take(Inbox *inbox, TttNetEvent *event) {
    ttt_monitor_enter(&inbox->monitor);
    FrameQueue *queue = inbox->host_events.count > 0 ? &inbox->host_events : &inbox->socket_events;
    Frame *frame = inbox->streak < MOST_EVENTS ? ttt_frame_pop(queue) : NULL;
    free(inbox->taken);
    inbox->taken = frame;
    inbox->streak = frame != NULL ? inbox->streak + 1 : 0;
    if (frame != NULL) {
        *event = (TttNetEvent){(TttNetEventKind)frame->header.kind, frame->bytes,
                               frame->header.size, frame->header.detail != 0};
    } else {
        announce(inbox);
    }
    ttt_monitor_leave(&inbox->monitor);
    return frame != NULL;
}
