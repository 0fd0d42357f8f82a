/* What the game and tictactoe-connect say to each other. Both run on one machine, in one order of
 * bytes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** How long a socket that is closing may take to send what it still has. */
enum { FLUSH_MS = 1000 };

/** What a frame says of its socket. Every socket that is ordered ends with one FRAME_CLOSED. */
typedef enum {
    FRAME_OPEN,    /**< An order to open it. The bytes are its address. */
    FRAME_CLOSE,   /**< An order to close it, once its messages have gone out. */
    FRAME_MESSAGE, /**< The bytes are a message, in either direction. */
    FRAME_BEGUN,   /**< A report that its host has been looked up, which may have blocked. */
    FRAME_OPENED,  /**< A report that it is open. */
    FRAME_CLOSED,  /**< A report that it has ended. The detail is a Cause, or an HTTP status. */
} FrameKind;

/** Why a socket has ended, where no HTTP status says. */
typedef enum { CAUSE_UNKNOWN, CAUSE_CERTIFICATE, CAUSE_SECURE_IPV6, CAUSE_TOO_LARGE } Cause;

/** The start of a frame in a pipe. */
typedef struct {
    int32_t kind;
    uint32_t socket; /**< The game numbers its sockets from 1. */
    int32_t detail;
    uint32_t size; /**< Of the bytes that follow. */
} FrameHeader;

/** A frame in memory, for its holder to free. */
typedef struct Frame {
    struct Frame *next;
    FrameHeader header;
    char bytes[]; /**< A zero byte follows them. */
} Frame;

/** Frames in the order of their coming. It starts as zeroes. */
typedef struct {
    Frame *first;
    Frame *last;
    int count;
} FrameQueue;

/** Waits for exactly `size` bytes of a source. Returns false if that ends before. */
typedef bool FrameSource(void *source, void *bytes, size_t size);

/** Makes a frame with a copy of some bytes; or NULL. */
Frame *ttt_frame_create(FrameHeader header, const char *bytes);

/** Waits for the next frame. Returns NULL at the end, or if it is larger than any message. */
Frame *ttt_frame_read(FrameSource *fill, void *source);

/** Adds a frame to a queue, which then holds it. */
void ttt_frame_push(FrameQueue *queue, Frame *frame);

/** Takes the oldest frame out of a queue; or returns NULL. */
Frame *ttt_frame_pop(FrameQueue *queue);

/** Frees all the frames of a queue. */
void ttt_frame_clear(FrameQueue *queue);
