/* Ctrl+C, and a console that closes. Windows reports both on a thread of their own. */
#include "ttt/core/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <windows.h>

/** What is known while requests are being caught. */
typedef struct {
    atomic_bool is_caught;
    SRWLOCK lock; /**< Guards the handler. */
    TttInterruptionHandler *handler;
    void *context;
} Watch;

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a request brings no context.
static Watch watch;

/** Replaces the handler, once a call to it has returned. */
static void set_handler(TttInterruptionHandler *handler, void *context) {
    AcquireSRWLockExclusive(&watch.lock);
    watch.handler = handler;
    watch.context = context;
    ReleaseSRWLockExclusive(&watch.lock);
}

/** Notes a request, tells the program and ends standard input. Returns false to end the program. */
static BOOL WINAPI on_request(DWORD kind) {
    if (atomic_exchange(&watch.is_caught, true)) {
        return FALSE;
    }
    AcquireSRWLockExclusive(&watch.lock);
    if (watch.handler != NULL) {
        watch.handler(watch.context);
    }
    ReleaseSRWLockExclusive(&watch.lock);
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
    _dup2(_open("NUL", _O_RDONLY), _fileno(stdin));
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT) {
        // Windows ends the program when this returns, or after some seconds if it does not.
        Sleep(INFINITE);
    }
    return TRUE;
}

void ttt_system_catch_interruptions(TttInterruptionHandler *handler, void *context) {
    set_handler(handler, context);
    SetConsoleCtrlHandler(on_request, TRUE);
}

bool ttt_system_is_interrupted(void) {
    return atomic_load(&watch.is_caught);
}

void ttt_system_release_interruptions(void) {
    set_handler(NULL, NULL);
    if (!ttt_system_is_interrupted()) {
        SetConsoleCtrlHandler(on_request, FALSE);
    }
}

void ttt_system_obey_interruption(void) {
    ttt_system_release_interruptions();
    if (ttt_system_is_interrupted()) {
        (void)fflush(NULL);
        ExitProcess(STATUS_CONTROL_C_EXIT);
    }
}

void ttt_system_survive_failed_writes(void) {
    // Here a failed write only ever fails.
}
