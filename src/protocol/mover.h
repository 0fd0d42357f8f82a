/* The search for one move, on a thread of its own, so that YXSTOP and END are still heard. */
#pragma once

#include <pthread.h>
#include <stdio.h>

#include "ttt/engine/engine.h"

/** An engine and its search. Set `output`, and leave the rest zero. */
typedef struct {
    FILE *output;
    TttEngine *engine;
    size_t memory;
    TttBoard board;
    TttLimits limits;
    TttJudgement judgement;
    int64_t start_ms;
    pthread_t thread;
    bool is_started;
    atomic_bool must_stop;
    atomic_bool has_answered;
} TttMover;

/** Starts a search, which prints its move when it has one. Returns false if the system refuses. */
bool ttt_mover_start(TttMover *mover, const TttBoard *board, TttLimits limits, size_t memory);

/** Makes a search answer as soon as it has run for `least_ms`. */
void ttt_mover_hurry(TttMover *mover, int least_ms);

/** Waits until the search has answered. Returns what it found, or NULL if there was none. */
const TttJudgement *ttt_mover_finish(TttMover *mover);

/** Waits for any search, and frees the engine. */
void ttt_mover_destroy(TttMover *mover);
