/* What a desktop tells a program, and a browser tells it otherwise: language, keys and chance. */
#include "ttt/core/system.h"

#include <libintl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

enum { NS_PER_US = 1000, PROCESS_ID_SHIFT = 44 };

void ttt_system_prepare_language(void) {
    // In the C locale gettext does not look at LANGUAGE at all.
    const bool is_plain = strcmp(setlocale(LC_MESSAGES, NULL), "C") == 0;
    if (is_plain) {
        (void)setlocale(LC_MESSAGES, "C.UTF-8");
    }
    // Adding a variable moves the environment under other threads. Changing one does not.
    (void)setenv("LANGUAGE", "", is_plain);
}

void ttt_system_set_language(const char *language) {
    (void)setenv("LANGUAGE", language, true);
    // That makes gettext forget the translations that it has looked up.
    textdomain(textdomain(NULL));
}

bool ttt_system_uses_command_key(void) {
#ifdef __APPLE__
    return true;
#else
    return false;
#endif
}

uint64_t ttt_system_fresh_seed(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const int64_t us =
        (int64_t)now.tv_sec * TTT_MS_PER_SECOND * TTT_US_PER_MS + now.tv_nsec / NS_PER_US;
    return (uint64_t)us ^ ((uint64_t)getpid() << PROCESS_ID_SHIFT);
}

bool ttt_system_random(void *bytes, size_t size) {
    return getentropy(bytes, size) == 0;
}
