/* What a stream leads to, and reading one key from a terminal. */
#include "ttt/core/system.h"

#include <fcntl.h>
#include <langinfo.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "ttt/core/text.h"

enum { SIGNAL_CHECK_MS = 50 };

/** The signals by which a person or a shell ends or suspends a program. */
static const int INTERRUPTIONS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP};

void ttt_system_leave_console(void) {
    // Here the shell decides whether a program outlives it.
}

const char *ttt_system_terminal_charset(void) {
    // The variables count too, since a login from afar often names a locale that is not installed.
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *name = NULL;
    for (int index = 0; index < TTT_COUNT(variables) && (name == NULL || *name == '\0'); index++) {
        name = getenv(variables[index]);
    }
    const bool is_utf8 =
        name != NULL && (strstr(name, "UTF-8") != NULL || strstr(name, "utf8") != NULL);
    return is_utf8 ? "UTF-8" : nl_langinfo(CODESET);
}

void ttt_system_prepare_streams(void) {
    // Were standard input closed, the next pipe would take its place, and be waited on for ever.
    if (fcntl(STDIN_FILENO, F_GETFD) < 0) {
        (void)open("/dev/null", O_RDONLY);
    }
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

/** Tells whether an interruption is being held back. */
static bool is_interrupted(void) {
    sigset_t pending = {0};
    sigpending(&pending);
    for (int index = 0; index < TTT_COUNT(INTERRUPTIONS); index++) {
        if (sigismember(&pending, INTERRUPTIONS[index]) == 1) {
            return true;
        }
    }
    return ttt_system_is_interrupted();
}

/** Waits for a key or an interruption. Returns false at the end of the input. */
static bool take_key(FILE *terminal, cc_t end_key) {
    struct pollfd request = {.fd = fileno(terminal), .events = POLLIN};
    while (poll(&request, 1, SIGNAL_CHECK_MS) <= 0) {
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
