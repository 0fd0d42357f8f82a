/* A child by posix_spawn, which unlike fork is safe among threads. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): it shows pipe2 and environ.
#include "child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ttt/core/system.h"
#include "ttt/core/thread.h"

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

enum { READ_END, WRITE_END };
enum { NO_FILE = -1, NO_PROCESS = 0 };

struct Child {
    int input;
    int output;
    TttMutex mutex; /**< It guards the id, which once it is waited for may be another's. */
    pid_t id;
};

const char *ttt_child_extension(void) {
    return "";
}

/** Opens a pipe that no child inherits unasked. */
static bool open_pipe(int ends[2]) {
#ifdef __APPLE__
    return pipe(ends) == 0 && fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) == 0;
#else
    return pipe2(ends, O_CLOEXEC) == 0;
#endif
}

/** Closes a file, if it is open. */
static void close_file(int *file) {
    if (*file != NO_FILE) {
        close(*file);
        *file = NO_FILE;
    }
}

/** Starts a program in a process group of its own, to which a terminal sends no signal. */
static pid_t spawn_apart(const char *const *arguments, const posix_spawn_file_actions_t *actions) {
    posix_spawnattr_t attributes = {0};
    if (posix_spawnattr_init(&attributes) != 0) {
        return NO_PROCESS;
    }
    // posix_spawn changes no argument, but its prototype is older than `const`.
    char *const *list = NULL;
    memcpy(&list, &arguments, sizeof list);
    pid_t id = NO_PROCESS;
    const bool is_started =
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP) == 0 &&
        posix_spawn(&id, arguments[0], actions, &attributes, list, environ) == 0;
    posix_spawnattr_destroy(&attributes);
    return is_started ? id : NO_PROCESS;
}

/** Starts a program with the given standard streams. */
static pid_t spawn(const char *const *arguments, int input, int output, bool mixes_errors) {
    posix_spawn_file_actions_t actions = {0};
    if (posix_spawn_file_actions_init(&actions) != 0) {
        return NO_PROCESS;
    }
    const bool is_ready =
        posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO) == 0 &&
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO) == 0 &&
        (!mixes_errors || posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO) == 0);
    const pid_t id = is_ready ? spawn_apart(arguments, &actions) : NO_PROCESS;
    posix_spawn_file_actions_destroy(&actions);
    return id;
}

Child *ttt_child_start(const char *const *arguments, bool mixes_errors) {
    Child *child = calloc(1, sizeof *child);
    if (child == NULL) {
        return NULL;
    }
    ttt_mutex_init(&child->mutex);
    ttt_system_survive_failed_writes();
    int input[2] = {NO_FILE, NO_FILE};
    int output[2] = {NO_FILE, NO_FILE};
    if (open_pipe(input) && open_pipe(output) &&
        fcntl(input[WRITE_END], F_SETFL, O_NONBLOCK) == 0) {
        child->id = spawn(arguments, input[READ_END], output[WRITE_END], mixes_errors);
    }
    close_file(&input[READ_END]);
    close_file(&output[WRITE_END]);
    child->input = input[WRITE_END];
    child->output = output[READ_END];
    if (child->id == NO_PROCESS) {
        ttt_child_free(child);
        return NULL;
    }
    return child;
}

bool ttt_child_write(Child *child, const void *bytes, size_t size) {
    return write(child->input, bytes, size) == (ssize_t)size;
}

bool ttt_child_read(void *child, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t count = read(((Child *)child)->output, (char *)bytes + done, size - done);
        if (count == 0 || (count < 0 && errno != EINTR)) {
            return false;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

void ttt_child_end_input(Child *child) {
    close_file(&child->input);
}

void ttt_child_kill(Child *child) {
    ttt_mutex_lock(&child->mutex);
    if (child->id != NO_PROCESS) {
        kill(child->id, SIGKILL);
    }
    ttt_mutex_unlock(&child->mutex);
}

int ttt_child_wait(Child *child) {
    // The first wait leaves the id taken, so that a kill meanwhile cannot hit a stranger.
    siginfo_t ending = {0};
    int result = 0;
    do {
        result = waitid(P_PID, (id_t)child->id, &ending, WEXITED | WNOWAIT);
    } while (result != 0 && errno == EINTR);
    ttt_mutex_lock(&child->mutex);
    (void)waitpid(child->id, NULL, WNOHANG);
    child->id = NO_PROCESS;
    ttt_mutex_unlock(&child->mutex);
    return result == 0 && ending.si_code == CLD_EXITED ? ending.si_status : -1;
}

void ttt_child_free(Child *child) {
    if (child != NULL) {
        close_file(&child->input);
        close_file(&child->output);
        ttt_mutex_destroy(&child->mutex);
    }
    free(child);
}
