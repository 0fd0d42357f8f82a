/*
 * A worker thread. Every question, and every withdrawal, starts a new generation. An answer is
 * posted only if its generation is still the current one, so a reply that comes after Undo or New
 * game is dropped.
 */
#include "../worker.h"

#include <stdlib.h>

#include "ttt/core/thread.h"

struct TttWorker {
    // Set once.
    TttEngine *engine;
    TttWake *wake;
    void *wake_context;

    // Used by the owner's thread alone.
    TttThread *thread;
    bool is_busy;

    // Used by the working thread alone.
    uint64_t running_generation;
    TttResult draft;

    // Shared, under the lock. The engine reads `stop` without it.
    TttMutex lock;
    TttCondition changed;
    atomic_bool stop;
    uint64_t generation;
    bool is_closing;
    bool has_job;
    bool has_result;
    bool is_whole;
    TttJob job;
    TttResult result;
};

/** Posts an answer, unless its question has been withdrawn. */
static void post(TttWorker *worker, const TttResult *result, bool is_whole) {
    ttt_mutex_lock(&worker->lock);
    const bool is_wanted = worker->running_generation == worker->generation;
    if (is_wanted) {
        worker->result = *result;
        worker->has_result = true;
        worker->is_whole = is_whole;
    }
    ttt_mutex_unlock(&worker->lock);
    if (is_wanted && worker->wake != NULL) {
        worker->wake(worker->wake_context);
    }
}

/** Posts a part of an answer. */
static void post_part(void *context, const TttResult *result) {
    post(context, result, false);
}

/** Sleeps until there is a question, and answers it. Returns false when the worker is closing. */
static bool answer_next(TttWorker *worker) {
    ttt_mutex_lock(&worker->lock);
    while (!worker->has_job && !worker->is_closing) {
        ttt_condition_wait(&worker->changed, &worker->lock);
    }
    const bool is_open = !worker->is_closing;
    const TttJob job = worker->job;
    worker->has_job = false;
    worker->running_generation = worker->generation;
    atomic_store(&worker->stop, false);
    ttt_mutex_unlock(&worker->lock);
    if (is_open) {
        ttt_job_run(&job, worker->engine, &worker->draft, post_part, worker);
        post(worker, &worker->draft, true);
    }
    return is_open;
}

/** The thread's whole life. */
static void work(void *context) {
    bool is_open = true;
    while (is_open) {
        is_open = answer_next(context);
    }
}

/** Starts a new generation, with a question or with NULL for none. */
static void replace_job(TttWorker *worker, const TttJob *job) {
    ttt_mutex_lock(&worker->lock);
    worker->generation++;
    atomic_store(&worker->stop, true);
    worker->has_result = false;
    worker->is_whole = false;
    worker->has_job = job != NULL;
    if (job != NULL) {
        worker->job = *job;
        worker->job.limits.stop = &worker->stop;
        ttt_condition_broadcast(&worker->changed);
    }
    ttt_mutex_unlock(&worker->lock);
    worker->is_busy = job != NULL;
}

TttWorker *ttt_worker_create(size_t memory, TttWake *wake, void *context) {
    TttWorker *worker = calloc(1, sizeof *worker);
    if (worker == NULL) {
        return NULL;
    }
    ttt_mutex_init(&worker->lock);
    ttt_condition_init(&worker->changed);
    atomic_init(&worker->stop, false);
    worker->wake = wake;
    worker->wake_context = context;
    worker->engine = ttt_engine_create(memory);
    if (worker->engine == NULL) {
        ttt_worker_destroy(worker);
        return NULL;
    }
    return worker;
}

void ttt_worker_destroy(TttWorker *worker) {
    if (worker == NULL) {
        return;
    }
    if (worker->thread != NULL) {
        ttt_worker_cancel(worker);
        ttt_mutex_lock(&worker->lock);
        worker->is_closing = true;
        ttt_condition_broadcast(&worker->changed);
        ttt_mutex_unlock(&worker->lock);
        ttt_thread_join(worker->thread);
    }
    ttt_condition_destroy(&worker->changed);
    ttt_mutex_destroy(&worker->lock);
    ttt_engine_destroy(worker->engine);
    free(worker);
}

void ttt_worker_ask(TttWorker *worker, const TttJob *job) {
    replace_job(worker, job);
    if (worker->thread == NULL) {
        worker->thread = ttt_thread_start(work, worker, TTT_SEARCH_STACK_SIZE);
    }
    // Where the system grants no thread, a pause is better than no answer.
    if (worker->thread == NULL) {
        answer_next(worker);
    }
}

void ttt_worker_cancel(TttWorker *worker) {
    if (worker->is_busy) {
        replace_job(worker, NULL);
    }
}

bool ttt_worker_is_busy(const TttWorker *worker) {
    return worker->is_busy;
}

bool ttt_worker_collect(TttWorker *worker, TttResult *result) {
    ttt_mutex_lock(&worker->lock);
    const bool has_result = worker->has_result;
    if (has_result) {
        *result = worker->result;
        worker->has_result = false;
        worker->is_busy = !worker->is_whole;
    }
    ttt_mutex_unlock(&worker->lock);
    return has_result;
}
