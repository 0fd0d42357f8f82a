/*
 * Signals that would end the program. A signal's own handler may do very little, so it writes to a
 * pipe, and a thread that sleeps on the other end calls the program's handler.
 */
#include "ttt/core/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <termios.h>
#include <unistd.h>

#include "ttt/core/text.h"
#include "ttt/core/thread.h"

enum { WATCHER_STACK_SIZE = 256 * 1024 };
enum { READ_END, WRITE_END };

static const int REQUESTS[] = {SIGINT, SIGTERM, SIGHUP};

/** What is known while requests are being caught. */
typedef struct {
    atomic_int caught;
    int pipe[2];
    atomic_int alarm; /**< The pipe's write end, or -1 once that is closed. */
    TttInterruptionHandler *handler;
    void *context;
    TttThread *watcher;
    int input;            /**< A copy of standard input, which a signal replaces. */
    struct termios modes; /**< Its modes at the start, which a line editor can no longer restore. */
} Watch;

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal brings no context.
static Watch watch;

/** Notes a signal, ends standard input and wakes the watcher. */
static void on_signal(int number) {
    const int error = errno;
    // A terminal that closes often sends its SIGHUP twice, and that is no sign of impatience.
    if (atomic_exchange(&watch.caught, number) != 0 && number != SIGHUP) {
        (void)signal(number, SIG_DFL);
        (void)raise(number);
    }
    const int nothing = open("/dev/null", O_RDONLY);
    if (nothing > STDIN_FILENO) {
        dup2(nothing, STDIN_FILENO);
        close(nothing);
    }
    (void)!write(atomic_load(&watch.alarm), "", 1);
    errno = error;
}

/** Sleeps until a signal comes or the pipe is closed. */
static void await_signal(void *unused) {
    (void)unused;
    char byte = 0;
    ssize_t count = 0;
    do {
        count = read(watch.pipe[READ_END], &byte, 1);
    } while (count < 0 && errno == EINTR);
    if (count == 1 && watch.handler != NULL) {
        watch.handler(watch.context);
    }
}

/** Gives the requests a handler. One that is ignored, as under `nohup`, stays so. */
static void handle_requests(void (*handler)(int)) {
    // A read that is waiting starts again, and then finds that standard input has ended.
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    for (int index = 0; index < TTT_COUNT(REQUESTS); index++) {
        struct sigaction before = {0};
        if (sigaction(REQUESTS[index], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(REQUESTS[index], &action, NULL);
        }
    }
}

void ttt_system_catch_interruptions(TttInterruptionHandler *handler, void *context) {
    if (watch.watcher != NULL || pipe(watch.pipe) != 0) {
        return;
    }
    (void)fcntl(watch.pipe[READ_END], F_SETFD, FD_CLOEXEC);
    (void)fcntl(watch.pipe[WRITE_END], F_SETFD, FD_CLOEXEC);
    watch.alarm = watch.pipe[WRITE_END];
    watch.handler = handler;
    watch.context = context;
    watch.watcher = ttt_thread_start(await_signal, NULL, WATCHER_STACK_SIZE);
    if (watch.watcher == NULL) {
        close(watch.pipe[READ_END]);
        close(watch.pipe[WRITE_END]);
        return;
    }
    watch.input = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
    (void)tcgetattr(watch.input, &watch.modes);
    handle_requests(on_signal);
}

bool ttt_system_is_interrupted(void) {
    return atomic_load(&watch.caught) != 0;
}

void ttt_system_release_interruptions(void) {
    if (watch.watcher != NULL) {
        // After one request the rest stay caught, while the program finishes putting work away.
        if (!ttt_system_is_interrupted()) {
            handle_requests(SIG_DFL);
        }
        close(atomic_exchange(&watch.alarm, -1));
        ttt_thread_join(watch.watcher);
        close(watch.pipe[READ_END]);
        watch.watcher = NULL;
        if (ttt_system_is_interrupted() && tcgetpgrp(watch.input) == getpgrp()) {
            (void)tcsetattr(watch.input, TCSANOW, &watch.modes);
        }
        close(watch.input);
    }
}

void ttt_system_obey_interruption(void) {
    ttt_system_release_interruptions();
    if (ttt_system_is_interrupted()) {
        (void)fflush(NULL);
        handle_requests(SIG_DFL);
        (void)raise(atomic_load(&watch.caught));
    }
}

void ttt_system_survive_failed_writes(void) {
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}
