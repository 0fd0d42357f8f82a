/* Threads, mutexes and conditions, the same on every operating system. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** A stack that holds any of the searches. Only the part that is used costs memory. */
enum { TTT_SEARCH_STACK_SIZE = 8 * 1024 * 1024 };

/** A running thread. */
typedef struct TttThread TttThread;

/** What a thread does. It ends when this returns. */
typedef void TttThreadBody(void *context);

/** Room for the system's own mutex. It must stay in one place while it is in use. */
typedef struct {
    uint64_t opaque[8];
} TttMutex;

/** Room for the system's own condition variable. It must stay in one place too. */
typedef struct {
    uint64_t opaque[8];
} TttCondition;

/** Starts a thread with a stack of `stack_size` bytes. Returns NULL if the system grants none. */
TttThread *ttt_thread_start(TttThreadBody *body, void *context, size_t stack_size);

/** Waits for a thread to end, and frees it. NULL is allowed. */
void ttt_thread_join(TttThread *thread);

/** Frees a thread's handle, and lets the thread run on to its end. */
void ttt_thread_detach(TttThread *thread);

/** Tells whether another thread has asked this one to stop, by a flag that may be NULL. */
bool ttt_thread_is_stopped(const atomic_bool *stop);

/** Makes a mutex ready, unlocked. */
void ttt_mutex_init(TttMutex *mutex);

/** Releases what an unlocked mutex holds. */
void ttt_mutex_destroy(TttMutex *mutex);

/** Locks a mutex that this thread does not hold. */
void ttt_mutex_lock(TttMutex *mutex);

/** Unlocks a mutex that this thread holds. */
void ttt_mutex_unlock(TttMutex *mutex);

/** Makes a condition ready. */
void ttt_condition_init(TttCondition *condition);

/** Releases what a condition holds. No thread may be waiting on it. */
void ttt_condition_destroy(TttCondition *condition);

/** Sleeps, with the mutex unlocked meanwhile, until a broadcast. It may also wake for no reason. */
void ttt_condition_wait(TttCondition *condition, TttMutex *mutex);

/** Does the same for at most `ms`. Returns false if the time ran out. */
bool ttt_condition_wait_ms(TttCondition *condition, TttMutex *mutex, int ms);

/** Wakes every thread that waits on a condition. */
void ttt_condition_broadcast(TttCondition *condition);
