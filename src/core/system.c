#include "ttt/core/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "ttt/core/text.h"

enum { NS_PER_US = 1000, PROCESS_ID_SHIFT = 44 };
enum { ANYONE_MAY_EDIT = 0666, PERMISSION_BITS = 0777 };
enum { SIGNAL_CHECK_MS = 50 };

/** The signals by which a person or a shell ends or suspends a program. */
static const int INTERRUPTIONS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP};

/** Reads a clock in microseconds. */
static int64_t read_clock(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * TTT_MS_PER_SECOND * TTT_US_PER_MS + now.tv_nsec / NS_PER_US;
}

int64_t ttt_system_now_us(void) {
    return read_clock(CLOCK_MONOTONIC);
}

int64_t ttt_system_now_ms(void) {
    return ttt_system_now_us() / TTT_US_PER_MS;
}

uint64_t ttt_system_fresh_seed(void) {
    return (uint64_t)read_clock(CLOCK_REALTIME) ^ ((uint64_t)getpid() << PROCESS_ID_SHIFT);
}

int ttt_system_processor_count(void) {
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

/** Writes two strings one after the other. Returns false if they do not fit. */
static bool join(TttPath *path, const char *first, const char *second) {
    return snprintf(path->text, sizeof path->text, "%s%s", first, second) < TTT_PATH_SIZE;
}

TttPathKind ttt_system_path_kind(const char *path) {
    struct stat status = {0};
    if (stat(path, &status) != 0) {
        return TTT_PATH_MISSING;
    }
    return S_ISDIR(status.st_mode) ? TTT_PATH_FOLDER : TTT_PATH_FILE;
}

bool ttt_system_resolve_path(const char *path, TttPath *resolved) {
    char *absolute = realpath(path, NULL);
    const bool is_found = absolute != NULL && join(resolved, absolute, "");
    free(absolute);
    return is_found;
}

/** Finds a folder below the one that a variable names. A relative path does not count. */
static bool folder_from(const char *variable, const char *below, TttPath *folder) {
    const char *value = getenv(variable);
    return value != NULL && value[0] == '/' && join(folder, value, below);
}

bool ttt_system_home_folder(TttPath *folder) {
    return folder_from("HOME", "", folder);
}

bool ttt_system_data_folder(TttPath *folder) {
    return folder_from("XDG_DATA_HOME", "", folder) || folder_from("HOME", "/.local/share", folder);
}

int ttt_system_make_folders(const char *path) {
    TttPath part = {0};
    if (!join(&part, path, "/")) {
        return ENAMETOOLONG;
    }
    for (char *slash = strchr(part.text + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (ttt_system_path_kind(part.text) != TTT_PATH_FOLDER && mkdir(part.text, S_IRWXU) != 0 &&
            errno != EEXIST) {
            return errno;
        }
        *slash = '/';
    }
    return ttt_system_path_kind(path) == TTT_PATH_FOLDER ? 0 : ENOTDIR;
}

int ttt_system_list_folder(const char *path, TttFolderVisitor *visit, void *context) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return errno;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        struct stat status = {0};
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            fstatat(dirfd(folder), entry->d_name, &status, 0) == 0) {
            visit(context, entry->d_name,
                  S_ISDIR(status.st_mode) ? TTT_PATH_FOLDER : TTT_PATH_FILE);
        }
    }
    closedir(folder);
    return 0;
}

/** Writes bytes through to the disk, and closes the file. Returns 0 or an errno value. */
static int write_and_close(int file, const char *bytes, size_t size) {
    int error = 0;
    for (size_t done = 0; done < size && error == 0;) {
        const ssize_t written = write(file, bytes + done, size - done);
        error = written < 0 && errno != EINTR ? errno : 0;
        done += written > 0 ? (size_t)written : 0;
    }
    if (error == 0 && fsync(file) != 0 && errno != EINVAL) {
        error = errno;
    }
    return close(file) != 0 && error == 0 ? errno : error;
}

/** Writes a draft beside `target` and renames it over it. `old` is the target's status, or NULL. */
static int replace_through_draft(const char *target, const struct stat *old, const char *bytes,
                                 size_t size) {
    TttPath draft = {0};
    if (snprintf(draft.text, sizeof draft.text, "%s.%llx", target,
                 (unsigned long long)ttt_system_fresh_seed()) >= TTT_PATH_SIZE) {
        return ENAMETOOLONG;
    }
    const int file = open(draft.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ANYONE_MAY_EDIT);
    if (file < 0) {
        return errno;
    }
    if (old != NULL) {
        (void)fchmod(file, old->st_mode & PERMISSION_BITS);
    }
    int error = write_and_close(file, bytes, size);
    if (error == 0 && rename(draft.text, target) != 0) {
        error = errno;
    }
    if (error != 0) {
        unlink(draft.text);
    }
    return error;
}

int ttt_system_replace_file(const char *path, const char *bytes, size_t size) {
    struct stat old = {0};
    TttPath target = {0};
    if (stat(path, &old) != 0 || !ttt_system_resolve_path(path, &target)) {
        return replace_through_draft(path, NULL, bytes, size);
    }
    if (S_ISREG(old.st_mode)) {
        return replace_through_draft(target.text, &old, bytes, size);
    }
    // Renaming over a device or a pipe would destroy it.
    const int file = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    return file < 0 ? errno : write_and_close(file, bytes, size);
}

void ttt_system_sleep_ms(int ms) {
    const struct timespec pause = {
        .tv_sec = ms / TTT_MS_PER_SECOND,
        .tv_nsec = (long)(ms % TTT_MS_PER_SECOND) * TTT_US_PER_MS * NS_PER_US,
    };
    nanosleep(&pause, NULL);
}

void ttt_system_survive_failed_writes(void) {
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

bool ttt_system_program_folder(TttPath *folder) {
    if (!ttt_system_resolve_path("/proc/self/exe", folder)) {
        return false;
    }
    *strrchr(folder->text, '/') = '\0';
    return true;
}

bool ttt_system_locale_is_utf8(void) {
    // The variables count too, since a login from afar often names a locale that is not installed.
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *name = NULL;
    for (int index = 0; index < TTT_COUNT(variables) && (name == NULL || *name == '\0'); index++) {
        name = getenv(variables[index]);
    }
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 ||
           (name != NULL && (strstr(name, "UTF-8") != NULL || strstr(name, "utf8") != NULL));
}

bool ttt_system_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) == 1;
}

bool ttt_system_is_pipe(FILE *stream) {
    struct stat status = {0};
    return fstat(fileno(stream), &status) == 0 &&
           (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode));
}

int ttt_system_terminal_width(FILE *stream) {
    struct winsize size = {0};
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool ttt_system_wait_for_input(FILE *terminal, int ms) {
    struct pollfd request = {.fd = fileno(terminal), .events = POLLIN};
    return poll(&request, 1, ms) > 0;
}

/** Tells whether an interruption is being held back. */
static bool is_interrupted(void) {
    sigset_t pending = {0};
    sigpending(&pending);
    for (int index = 0; index < TTT_COUNT(INTERRUPTIONS); index++) {
        if (sigismember(&pending, INTERRUPTIONS[index]) == 1) {
            return true;
        }
    }
    return false;
}

/** Waits for a key or an interruption. Returns false at the end of the input. */
static bool take_key(FILE *terminal, cc_t end_key) {
    while (!ttt_system_wait_for_input(terminal, SIGNAL_CHECK_MS)) {
        if (is_interrupted()) {
            return true;
        }
    }
    cc_t key = 0;
    const bool has_key = read(fileno(terminal), &key, 1) == 1 && key != end_key;
    if (key == '\033' || key > '\177') {
        // An arrow or an accented letter sends more bytes, which must not reach the next prompt.
        tcflush(fileno(terminal), TCIFLUSH);
    }
    return has_key;
}

bool ttt_system_wait_for_key(FILE *terminal, FILE *output, const char *prompt) {
    struct termios before = {0};
    if (tcgetattr(fileno(terminal), &before) != 0) {
        return true;
    }
    sigset_t held = {0};
    sigset_t held_before = {0};
    sigemptyset(&held);
    for (int index = 0; index < TTT_COUNT(INTERRUPTIONS); index++) {
        sigaddset(&held, INTERRUPTIONS[index]);
    }
    struct termios by_key = before;
    by_key.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    by_key.c_cc[VMIN] = 1;
    by_key.c_cc[VTIME] = 0;
    pthread_sigmask(SIG_BLOCK, &held, &held_before);
    tcsetattr(fileno(terminal), TCSANOW, &by_key);
    (void)fprintf(output, "%s\n", prompt);
    (void)fflush(output);
    const bool has_key = take_key(terminal, before.c_cc[VEOF]);
    tcsetattr(fileno(terminal), TCSANOW, &before);
    pthread_sigmask(SIG_SETMASK, &held_before, NULL);
    return has_key;
}
