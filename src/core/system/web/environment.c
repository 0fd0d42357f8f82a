/* What a browser tells a program: language, keys, chance, and that a search is to stop. */
#include "ttt/core/system.h"

#include <locale.h>
#include <string.h>

#include "ttt/core/host.h"
#include "ttt/core/text.h"
#include "ttt/core/thread.h"

enum { HALF_SEED_BITS = 32 };

void ttt_system_set_language(const char *language) {
    // This C library's gettext goes by the locale alone, and takes any name for one.
    (void)setlocale(LC_MESSAGES, language);
    // Without a catalogue it would look for the file again with every sentence.
    if (strcmp(ttt_text_language().code, "en") == 0) {
        (void)setlocale(LC_MESSAGES, "C");
    }
}

bool ttt_system_uses_command_key(void) {
    return host_uses_command_key();
}

uint64_t ttt_system_fresh_seed(void) {
    return (uint64_t)host_random() << HALF_SEED_BITS | host_random();
}

bool ttt_system_random(void *bytes, size_t size) {
    for (size_t index = 0; index < size; index++) {
        ((unsigned char *)bytes)[index] = (unsigned char)host_random();
    }
    return true;
}

bool ttt_thread_is_stopped(const atomic_bool *stop) {
    // No memory is shared, so nobody else could set the flag.
    return stop != NULL && (atomic_load(stop) || host_is_withdrawn());
}
