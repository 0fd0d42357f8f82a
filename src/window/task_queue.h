/*
 * A thread for slow calls that nobody waits for, such as to a sound or speech server. It starts
 * with its first task, and sleeps without a timer when it has none.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "ttt/core/text.h"

/** One thing to do. */
typedef struct {
    int number;
    bool is_urgent; /**< It replaces the tasks that still wait. */
    TttText text;
} TttQueuedTask;

/** Who does the tasks. Both functions are called on the thread, with state that starts zeroed. */
typedef struct {
    size_t state_size;
    /** Does a task. Returns how many quiet milliseconds should lead to `rest`; 0 for never. */
    int (*run)(void *state, const TttQueuedTask *task);
    /** Lets go of whatever `run` took. It is also called after the last task. */
    void (*rest)(void *state);
} TttTaskRunner;

/** A runner, its thread and its waiting tasks. */
typedef struct TttTaskQueue TttTaskQueue;

/** Makes an empty queue; or NULL, which the other functions accept. */
TttTaskQueue *ttt_task_queue_create(const TttTaskRunner *runner);

/** Adds a task without waiting. If too many wait already, the oldest is dropped. */
void ttt_task_queue_post(TttTaskQueue *queue, const TttQueuedTask *task);

/** Drops the waiting tasks, and ends the thread. Returns false if it is stuck, and was left. */
bool ttt_task_queue_destroy(TttTaskQueue *queue);
