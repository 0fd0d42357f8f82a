#include "task_queue.h"

#include <SDL.h>
#include <stdlib.h>

#include "ttt/core/thread.h"

enum { MOST_WAITING = 8, PATIENCE_MS = 1500, STACK_SIZE = 2 * 1024 * 1024 };

/** What the thread should do next. */
typedef enum { STEP_RUN, STEP_REST, STEP_STOP } Step;

struct TttTaskQueue {
    const TttTaskRunner *runner;
    void *state;
    TttThread *thread;
    TttMutex lock; /**< Guards all below. */
    TttCondition changed;
    TttQueuedTask waiting[MOST_WAITING];
    int first;
    int count;
    bool should_stop;
    bool has_stopped;
};

TttTaskQueue *ttt_task_queue_create(const TttTaskRunner *runner) {
    TttTaskQueue *queue = calloc(1, sizeof *queue);
    void *state = calloc(1, runner->state_size);
    if (queue == NULL || state == NULL) {
        free(state);
        free(queue);
        return NULL;
    }
    queue->runner = runner;
    queue->state = state;
    ttt_mutex_init(&queue->lock);
    ttt_condition_init(&queue->changed);
    return queue;
}

/** Removes the oldest task. The lock must be held. */
static void drop_first(TttTaskQueue *queue) {
    queue->first = (queue->first + 1) % MOST_WAITING;
    queue->count--;
}

/** Sleeps until there is a task to take, the quiet spell is over, or it is time to stop. */
static Step await_step(TttTaskQueue *queue, int quiet_ms, TttQueuedTask *task) {
    ttt_mutex_lock(&queue->lock);
    bool has_time = true;
    while (queue->count == 0 && !queue->should_stop && has_time) {
        if (quiet_ms > 0) {
            has_time = ttt_condition_wait_ms(&queue->changed, &queue->lock, quiet_ms);
        } else {
            ttt_condition_wait(&queue->changed, &queue->lock);
        }
    }
    Step step = queue->should_stop ? STEP_STOP : STEP_REST;
    if (step != STEP_STOP && queue->count > 0) {
        *task = queue->waiting[queue->first];
        drop_first(queue);
        step = STEP_RUN;
    }
    ttt_mutex_unlock(&queue->lock);
    return step;
}

/** The thread. */
static void run_tasks(void *context) {
    TttTaskQueue *queue = context;
    TttQueuedTask task = {0};
    int quiet_ms = 0;
    Step step = STEP_REST;
    while (step != STEP_STOP) {
        step = await_step(queue, quiet_ms, &task);
        if (step == STEP_RUN) {
            quiet_ms = queue->runner->run(queue->state, &task);
        } else {
            queue->runner->rest(queue->state);
            quiet_ms = 0;
        }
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
    queue->waiting[(queue->first + queue->count++) % MOST_WAITING] = *task;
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
    free(queue->state);
    free(queue);
    return true;
}
