/* Clocks, processors and signals. */
#include "ttt/core/system.h"

#include <signal.h>
#include <time.h>
#include <unistd.h>

enum { NS_PER_US = 1000, PROCESS_ID_SHIFT = 44 };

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
