/* The search for one reply, on a thread of its own, so that YXSTOP and END are still heard. */
#pragma once

#include <stdio.h>

#include "ttt/core/thread.h"
#include "ttt/engine/swap2.h"

/** An engine and its search. Set `output`, and leave the rest zero. */
typedef struct {
    FILE *output;
    TttEngine *engine;
    size_t memory;
    TttBoard board;
    TttLimits limits;
    TttSwap2Action reply; /**< An ordinary move is one cell and no choice. */
    int64_t start_ms;
    int spent_ms;
    TttThread *thread;
    atomic_bool must_stop;
    atomic_bool has_answered;
} TttReplyThread;

/**
 * Starts a search, which prints its reply when it has one: a step of Swap2 if the board has that
 * opening, and otherwise a move. Returns false if the system refuses.
 */
bool ttt_reply_thread_start(TttReplyThread *search, const TttBoard *board, TttLimits limits,
                            size_t memory);

/** Makes a search answer as soon as it has run for `least_ms`. */
void ttt_reply_thread_hurry(TttReplyThread *search, int least_ms);

/** Waits until the search has answered. Returns false if there was none. */
bool ttt_reply_thread_finish(TttReplyThread *search);

/** Waits for any search, and frees the engine. */
void ttt_reply_thread_destroy(TttReplyThread *search);
