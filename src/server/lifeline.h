/* A hosted server's standard input: it names the room, and when it ends, so does the server. */
#pragma once

#include "ttt/core/system.h"
#include "ttt/core/thread.h"
#include "ttt/core/waker.h"
#include "ttt/record/seat.h"

/** It must stay in one place while it is watched. One that is all zeros is never cut. */
typedef struct {
    TttWaker *waker;
    TttThread *watcher;
    TttInterruptionHandler *wake;
    void *context; /**< That call's. */
    atomic_bool is_cut;
} TttLifeline;

/** Waits for the first line, which is the room's id; or says what is wrong. */
bool ttt_lifeline_open(TttLifeline *lifeline, TttToken *room, TttText *why);

/** Has `wake` called, on another thread, when the input ends. Returns false without memory. */
bool ttt_lifeline_watch(TttLifeline *lifeline, TttInterruptionHandler *wake, void *context);

/** Tells whether it has ended. */
bool ttt_lifeline_is_cut(const TttLifeline *lifeline);

/** Stops watching, and frees what it holds. */
void ttt_lifeline_close(TttLifeline *lifeline);
