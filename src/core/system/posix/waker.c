/* A waker is a pipe, which is polled together with standard input. */
#include "ttt/core/waker.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "ttt/core/system.h"

enum { READ_END, WRITE_END };

struct TttWaker {
    int pipe[2];
    ssize_t size;  /**< Of the input that was read last. */
    ssize_t taken; /**< How much of that has been handed on. */
    unsigned char input[BUFSIZ];
};

TttWaker *ttt_waker_create(void) {
    TttWaker *waker = calloc(1, sizeof *waker);
    if (waker == NULL || pipe(waker->pipe) != 0) {
        free(waker);
        return NULL;
    }
    (void)fcntl(waker->pipe[READ_END], F_SETFD, FD_CLOEXEC);
    (void)fcntl(waker->pipe[WRITE_END], F_SETFD, FD_CLOEXEC);
    // A full pipe has a call waiting already, so no thread need wait to add another.
    (void)fcntl(waker->pipe[WRITE_END], F_SETFL, O_NONBLOCK);
    return waker;
}

void ttt_waker_destroy(TttWaker *waker) {
    if (waker != NULL) {
        close(waker->pipe[READ_END]);
        close(waker->pipe[WRITE_END]);
    }
    free(waker);
}

void ttt_waker_wake(void *waker) {
    (void)!write(((TttWaker *)waker)->pipe[WRITE_END], "", 1);
}

/** Reads input that has come, and returns its first byte; or EOF, or TTT_NO_INPUT. */
static int read_input(TttWaker *waker) {
    // What a person types after the last command is for the shell, so none of it is read ahead.
    waker->size = read(STDIN_FILENO, waker->input, isatty(STDIN_FILENO) ? 1 : sizeof waker->input);
    waker->taken = 0;
    if (waker->size < 0 && (errno == EINTR || errno == EAGAIN)) {
        return TTT_NO_INPUT;
    }
    return waker->size > 0 ? waker->input[waker->taken++] : EOF;
}

int ttt_waker_wait(TttWaker *waker, int64_t until_ms, bool wants_input) {
    if (wants_input && waker->taken < waker->size) {
        return waker->input[waker->taken++];
    }
    const int64_t now_ms = ttt_system_now_ms();
    const int64_t left_ms = until_ms > now_ms ? until_ms - now_ms : 0;
    struct pollfd sources[] = {{.fd = waker->pipe[READ_END], .events = POLLIN},
                               {.fd = STDIN_FILENO, .events = POLLIN}};
    (void)poll(sources, wants_input ? 2 : 1, left_ms < INT_MAX ? (int)left_ms : INT_MAX);
    if (sources[1].revents != 0) {
        return read_input(waker);
    }
    if (sources[0].revents != 0) {
        char calls[BUFSIZ] = "";
        (void)!read(waker->pipe[READ_END], calls, sizeof calls);
    }
    return TTT_NO_INPUT;
}
