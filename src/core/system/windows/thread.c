/* Threads, mutexes and conditions, by those of Windows. A TttThread is a thread's handle. */
#include "ttt/core/thread.h"

#include <process.h>
#include <stdlib.h>
#include <windows.h>

/** What a new thread is to call. The thread frees it. */
typedef struct {
    TttThreadBody *body;
    void *context;
} Call;

/** Runs a thread's body. */
static unsigned WINAPI run(void *argument) {
    const Call call = *(Call *)argument;
    free(argument);
    call.body(call.context);
    return 0;
}

TttThread *ttt_thread_start(TttThreadBody *body, void *context, size_t stack_size) {
    Call *call = malloc(sizeof *call);
    if (call == NULL) {
        return NULL;
    }
    *call = (Call){.body = body, .context = context};
    // Without the flag, the whole stack would count as memory in use.
    const uintptr_t thread = _beginthreadex(NULL, (unsigned)stack_size, run, call,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread == 0) {
        free(call);
    }
    return (TttThread *)thread; // NOLINT(performance-no-int-to-ptr): it is a handle.
}

void ttt_thread_join(TttThread *thread) {
    if (thread != NULL) {
        WaitForSingleObject(thread, INFINITE);
        CloseHandle(thread);
    }
}

void ttt_thread_detach(TttThread *thread) {
    CloseHandle(thread);
}

void ttt_mutex_init(TttMutex *mutex) {
    InitializeSRWLock((SRWLOCK *)mutex);
}

void ttt_mutex_destroy(TttMutex *mutex) {
    (void)mutex;
}

void ttt_mutex_lock(TttMutex *mutex) {
    AcquireSRWLockExclusive((SRWLOCK *)mutex);
}

void ttt_mutex_unlock(TttMutex *mutex) {
    ReleaseSRWLockExclusive((SRWLOCK *)mutex);
}

void ttt_condition_init(TttCondition *condition) {
    InitializeConditionVariable((CONDITION_VARIABLE *)condition);
}

void ttt_condition_destroy(TttCondition *condition) {
    (void)condition;
}

void ttt_condition_wait(TttCondition *condition, TttMutex *mutex) {
    SleepConditionVariableSRW((CONDITION_VARIABLE *)condition, (SRWLOCK *)mutex, INFINITE, 0);
}

bool ttt_condition_wait_ms(TttCondition *condition, TttMutex *mutex, int ms) {
    return SleepConditionVariableSRW((CONDITION_VARIABLE *)condition, (SRWLOCK *)mutex, (DWORD)ms,
                                     0);
}

void ttt_condition_broadcast(TttCondition *condition) {
    WakeAllConditionVariable((CONDITION_VARIABLE *)condition);
}
