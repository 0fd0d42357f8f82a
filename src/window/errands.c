#include "errands.h"

#include <SDL.h>
#include <pthread.h>
#include <stdlib.h>

enum { MOST_WAITING = 8, PATIENCE_MS = 1500 };

/** What the thread should do next. */
typedef enum { STEP_RUN, STEP_REST, STEP_STOP } Step;

struct TttErrands {
    const TttRunner *runner;
    void *state;
    pthread_t thread; /**< SDL's would block signals, also for a server that an errand starts. */
    bool has_thread;
    SDL_sem *finished;
    SDL_mutex *lock; /**< Guards all below. */
    SDL_cond *changed;
    TttErrand waiting[MOST_WAITING];
    int first;
    int count;
    bool should_stop;
};

/** Frees a queue that has no thread. */
static void release(TttErrands *errands) {
    SDL_DestroyCond(errands->changed);
    SDL_DestroyMutex(errands->lock);
    SDL_DestroySemaphore(errands->finished);
    free(errands->state);
    free(errands);
}

TttErrands *ttt_errands_create(const TttRunner *runner) {
    TttErrands *errands = calloc(1, sizeof *errands);
    if (errands == NULL) {
        return NULL;
    }
    errands->runner = runner;
    errands->state = calloc(1, runner->state_size);
    errands->finished = SDL_CreateSemaphore(0);
    errands->lock = SDL_CreateMutex();
    errands->changed = SDL_CreateCond();
    if (errands->state == NULL || errands->finished == NULL || errands->lock == NULL ||
        errands->changed == NULL) {
        release(errands);
        return NULL;
    }
    return errands;
}

/** Removes the oldest errand. The lock must be held. */
static void drop_first(TttErrands *errands) {
    errands->first = (errands->first + 1) % MOST_WAITING;
    errands->count--;
}

/** Sleeps until there is an errand to take, the quiet spell is over, or it is time to stop. */
static Step await_step(TttErrands *errands, int quiet_ms, TttErrand *errand) {
    SDL_LockMutex(errands->lock);
    int outcome = 0;
    while (errands->count == 0 && !errands->should_stop && outcome == 0) {
        outcome = quiet_ms > 0
                      ? SDL_CondWaitTimeout(errands->changed, errands->lock, (Uint32)quiet_ms)
                      : SDL_CondWait(errands->changed, errands->lock);
    }
    Step step = errands->should_stop ? STEP_STOP : STEP_REST;
    if (step != STEP_STOP && errands->count > 0) {
        *errand = errands->waiting[errands->first];
        drop_first(errands);
        step = STEP_RUN;
    }
    SDL_UnlockMutex(errands->lock);
    return step;
}

/** The thread. */
static void *run_errands(void *context) {
    TttErrands *errands = context;
    TttErrand errand = {0};
    int quiet_ms = 0;
    Step step = STEP_REST;
    while (step != STEP_STOP) {
        step = await_step(errands, quiet_ms, &errand);
        if (step == STEP_RUN) {
            quiet_ms = errands->runner->run(errands->state, &errand);
        } else {
            errands->runner->rest(errands->state);
            quiet_ms = 0;
        }
    }
    SDL_TLSCleanup();
    SDL_SemPost(errands->finished);
    return NULL;
}

void ttt_errands_post(TttErrands *errands, const TttErrand *errand) {
    if (errands == NULL) {
        return;
    }
    SDL_LockMutex(errands->lock);
    if (errand->is_urgent) {
        errands->count = 0;
    } else if (errands->count == MOST_WAITING) {
        drop_first(errands);
    }
    errands->waiting[(errands->first + errands->count++) % MOST_WAITING] = *errand;
    SDL_CondSignal(errands->changed);
    SDL_UnlockMutex(errands->lock);
    if (!errands->has_thread) {
        errands->has_thread = pthread_create(&errands->thread, NULL, run_errands, errands) == 0;
    }
}

bool ttt_errands_destroy(TttErrands *errands) {
    if (errands == NULL) {
        return true;
    }
    SDL_LockMutex(errands->lock);
    errands->should_stop = true;
    SDL_CondSignal(errands->changed);
    SDL_UnlockMutex(errands->lock);
    if (errands->has_thread && SDL_SemWaitTimeout(errands->finished, PATIENCE_MS) != 0) {
        // A server that hangs must not keep the program from ending.
        pthread_detach(errands->thread);
        return false;
    }
    if (errands->has_thread) {
        pthread_join(errands->thread, NULL);
    }
    release(errands);
    return true;
}
