/* Threads, mutexes and conditions, by POSIX threads. */
#include "ttt/core/thread.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>

#include "ttt/core/system.h"

enum { NS_PER_MS = 1000 * 1000, NS_PER_SECOND = NS_PER_MS * TTT_MS_PER_SECOND };

static_assert(sizeof(pthread_mutex_t) <= sizeof(TttMutex), "TttMutex is too small");
static_assert(sizeof(pthread_cond_t) <= sizeof(TttCondition), "TttCondition is too small");

struct TttThread {
    pthread_t id;
};

/** What a new thread is to call. The thread frees it, since its handle may be gone by then. */
typedef struct {
    TttThreadBody *body;
    void *context;
} Call;

/** Runs a thread's body. */
static void *run(void *argument) {
    const Call call = *(Call *)argument;
    free(argument);
    call.body(call.context);
    return NULL;
}

TttThread *ttt_thread_start(TttThreadBody *body, void *context, size_t stack_size) {
    TttThread *thread = malloc(sizeof *thread);
    Call *call = malloc(sizeof *call);
    pthread_attr_t attributes = {0};
    bool is_started = false;
    if (thread != NULL && call != NULL && pthread_attr_init(&attributes) == 0) {
        *call = (Call){.body = body, .context = context};
        // A size that the system refuses as too small leaves its own, larger one.
        (void)pthread_attr_setstacksize(&attributes, stack_size);
        is_started = pthread_create(&thread->id, &attributes, run, call) == 0;
        pthread_attr_destroy(&attributes);
    }
    if (!is_started) {
        free(call);
        free(thread);
        return NULL;
    }
    return thread;
}

void ttt_thread_join(TttThread *thread) {
    if (thread != NULL) {
        pthread_join(thread->id, NULL);
        free(thread);
    }
}

void ttt_thread_detach(TttThread *thread) {
    pthread_detach(thread->id);
    free(thread);
}

void ttt_mutex_init(TttMutex *mutex) {
    pthread_mutex_init((pthread_mutex_t *)mutex, NULL);
}

void ttt_mutex_destroy(TttMutex *mutex) {
    pthread_mutex_destroy((pthread_mutex_t *)mutex);
}

void ttt_mutex_lock(TttMutex *mutex) {
    pthread_mutex_lock((pthread_mutex_t *)mutex);
}

void ttt_mutex_unlock(TttMutex *mutex) {
    pthread_mutex_unlock((pthread_mutex_t *)mutex);
}

void ttt_condition_init(TttCondition *condition) {
    pthread_cond_init((pthread_cond_t *)condition, NULL);
}

void ttt_condition_destroy(TttCondition *condition) {
    pthread_cond_destroy((pthread_cond_t *)condition);
}

void ttt_condition_wait(TttCondition *condition, TttMutex *mutex) {
    pthread_cond_wait((pthread_cond_t *)condition, (pthread_mutex_t *)mutex);
}

bool ttt_condition_wait_ms(TttCondition *condition, TttMutex *mutex, int ms) {
    struct timespec end = {0};
    clock_gettime(CLOCK_REALTIME, &end);
    const int64_t ns = end.tv_nsec + (int64_t)ms * NS_PER_MS;
    end.tv_sec += (time_t)(ns / NS_PER_SECOND);
    end.tv_nsec = (long)(ns % NS_PER_SECOND);
    return pthread_cond_timedwait((pthread_cond_t *)condition, (pthread_mutex_t *)mutex, &end) == 0;
}

void ttt_condition_broadcast(TttCondition *condition) {
    pthread_cond_broadcast((pthread_cond_t *)condition);
}
