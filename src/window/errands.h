/*
 * A thread for slow calls that nobody waits for, such as to a sound or speech server. It starts
 * with its first errand, and sleeps without a timer when it has none.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "ttt/core/text.h"

/** One thing to do. */
typedef struct {
    int number;
    bool is_urgent; /**< It replaces the errands that still wait. */
    TttText text;
} TttErrand;

/** Who does the errands. Both functions are called on the thread, with state that starts zeroed. */
typedef struct {
    size_t state_size;
    /** Does an errand. Returns how many quiet milliseconds should lead to `rest`; 0 for never. */
    int (*run)(void *state, const TttErrand *errand);
    /** Lets go of whatever `run` took. It is also called at the end. */
    void (*rest)(void *state);
} TttRunner;

/** A runner, its thread and its waiting errands. */
typedef struct TttErrands TttErrands;

/** Makes an empty queue; or NULL, which the other functions accept. */
TttErrands *ttt_errands_create(const TttRunner *runner);

/** Adds an errand without waiting. If too many wait already, the oldest is dropped. */
void ttt_errands_post(TttErrands *errands, const TttErrand *errand);

/** Drops the waiting errands, and ends the thread. Returns false if it is stuck, and was left. */
bool ttt_errands_destroy(TttErrands *errands);
