/* The search for one reply, on a thread of its own, so that YXSTOP and END are still heard. */
#pragma once

#include <stdio.h>

#include "ttt/core/thread.h"
#include "ttt/engine/swap2.h"

/** What a manager has asked for. */
typedef enum {
    TTT_RESPONSE_MOVE,
    TTT_RESPONSE_SWAP2,       /**< A step of Swap2, in which whoever takes O also moves. */
    TTT_RESPONSE_YIXIN_SWAP2, /**< The step alone, told in Yixin-Board's messages. */
} TttResponseKind;

/** A question and its answer. Set `output`, and leave the rest zero. */
typedef struct {
    FILE *output;
    TttEngine *engine;
    size_t memory;
    TttResponseKind kind;
    TttBoard board;
    TttLimits limits;
    TttSwap2Action action; /**< An ordinary move is one cell and no choice. */
    int64_t start_ms;
    int spent_ms;
    TttThread *thread;
    atomic_bool must_stop;
    atomic_bool has_answered;
} TttResponse;

/** Starts to find a reply, which is printed when it is found. Returns false without the memory. */
bool ttt_response_start(TttResponse *response, TttResponseKind kind, const TttBoard *board,
                        TttLimits limits, size_t memory);

/** Makes a search answer as soon as it has run for `least_ms`. */
void ttt_response_hurry(TttResponse *response, int least_ms);

/** Waits until the reply is printed. Returns false if none was being waited for. */
bool ttt_response_await(TttResponse *response);

/** Waits likewise, and frees the engine. */
void ttt_response_destroy(TttResponse *response);
