#include "task_queue.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/thread.h"

enum { MOST_WAITING = 8, PATIENCE_MS = 1500, STACK_SIZE = 2 * 1024 * 1024 };

struct TttTaskQueue {
    const TttTaskRunner *runner;
    TttThread *thread;
    TttMutex lock; /**< Guards the tasks, and every change of the two flags. */
    TttCondition changed;
    TttQueuedTask waiting[MOST_WAITING];
    int count;
    atomic_bool should_stop;
    bool has_stopped;
    max_align_t state[]; /**< The runner's. */
};

TttTaskQueue *ttt_task_queue_create(const TttTaskRunner *runner) {
    TttTaskQueue *queue = calloc(1, sizeof *queue + runner->state_size);
    if (queue == NULL) {
        return NULL;
    }
    queue->runner = runner;
    ttt_mutex_init(&queue->lock);
    ttt_condition_init(&queue->changed);
    return queue;
}

/** Removes the oldest task. The lock must be held. */
static void drop_first(TttTaskQueue *queue) {
    queue->count--;
    memmove(queue->waiting, queue->waiting + 1, (size_t)queue->count * sizeof *queue->waiting);
}

/** Sleeps until it can take a task. Returns false if the quiet spell or the queue ends first. */
static bool await_task(TttTaskQueue *queue, int quiet_ms, TttQueuedTask *task) {
    ttt_mutex_lock(&queue->lock);
    bool has_time = true;
    while (queue->count == 0 && !queue->should_stop && has_time) {
        if (quiet_ms > 0) {
            has_time = ttt_condition_wait_ms(&queue->changed, &queue->lock, quiet_ms);
        } else {
            ttt_condition_wait(&queue->changed, &queue->lock);
        }
    }
    const bool has_task = queue->count > 0 && !queue->should_stop;
    if (has_task) {
        *task = queue->waiting[0];
        drop_first(queue);
    }
    ttt_mutex_unlock(&queue->lock);
    return has_task;
}

/** The thread. */
static void run_tasks(void *context) {
    TttTaskQueue *queue = context;
    TttQueuedTask task = {0};
    while (!queue->should_stop) {
        int quiet_ms = 0;
        while (await_task(queue, quiet_ms, &task)) {
            quiet_ms = queue->runner->run(queue->state, &task);
        }
        queue->runner->rest(queue->state);
    }
    SDL_TLSCleanup();
    ttt_mutex_lock(&queue->lock);
    queue->has_stopped = true;
    ttt_condition_broadcast(&queue->changed);
    ttt_mutex_unlock(&queue->lock);
}

void ttt_task_queue_post(TttTaskQueue *queue, const TttQueuedTask *task) {
    if (queue == NULL) {
        return;
    }
    ttt_mutex_lock(&queue->lock);
    if (task->is_urgent) {
        queue->count = 0;
    } else if (queue->count == MOST_WAITING) {
        drop_first(queue);
    }
    queue->waiting[queue->count++] = *task;
    ttt_condition_broadcast(&queue->changed);
    ttt_mutex_unlock(&queue->lock);
    if (queue->thread == NULL) {
        queue->thread = ttt_thread_start(run_tasks, queue, STACK_SIZE);
    }
}

bool ttt_task_queue_destroy(TttTaskQueue *queue) {
    if (queue == NULL) {
        return true;
    }
    ttt_mutex_lock(&queue->lock);
    queue->should_stop = true;
    ttt_condition_broadcast(&queue->changed);
    bool has_time = true;
    while (queue->thread != NULL && !queue->has_stopped && has_time) {
        has_time = ttt_condition_wait_ms(&queue->changed, &queue->lock, PATIENCE_MS);
    }
    ttt_mutex_unlock(&queue->lock);
    if (!has_time) {
        // A server that hangs must not keep the program from ending.
        ttt_thread_detach(queue->thread);
        return false;
    }
    ttt_thread_join(queue->thread);
    ttt_condition_destroy(&queue->changed);
    ttt_mutex_destroy(&queue->lock);
    free(queue);
    return true;
}
