/* Frames, and queues of them. */
#include "frame.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/room/wire.h"

/** Makes a frame whose bytes are zeroes; or NULL. */
static Frame *allocate(FrameHeader header) {
    Frame *frame = calloc(1, sizeof *frame + header.size + 1);
    if (frame != NULL) {
        frame->header = header;
    }
    return frame;
}

Frame *ttt_frame_create(FrameHeader header, const char *bytes) {
    Frame *frame = allocate(header);
    if (frame != NULL) {
        memcpy(frame->bytes, bytes, header.size);
    }
    return frame;
}

Frame *ttt_frame_read(FrameSource *fill, void *source) {
    FrameHeader header = {0};
    if (!fill(source, &header, sizeof header) || header.size > TTT_MOST_REPLY_BYTES) {
        return NULL;
    }
    Frame *frame = allocate(header);
    if (frame != NULL && !fill(source, frame->bytes, header.size)) {
        free(frame);
        return NULL;
    }
    return frame;
}

void ttt_frame_push(FrameQueue *queue, Frame *frame) {
    frame->next = NULL;
    *(queue->first != NULL ? &queue->last->next : &queue->first) = frame;
    queue->last = frame;
    queue->count++;
}

Frame *ttt_frame_pop(FrameQueue *queue) {
    Frame *frame = queue->first;
    if (frame != NULL) {
        queue->first = frame->next;
        queue->count--;
    }
    return frame;
}

void ttt_frame_clear(FrameQueue *queue) {
    while (queue->first != NULL) {
        free(ttt_frame_pop(queue));
    }
}
