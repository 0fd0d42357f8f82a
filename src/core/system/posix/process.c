/* Clocks, processors and memory. */
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): it shows madvise.
#include "ttt/core/system.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { NS_PER_US = 1000, HUGE_PAGE_SIZE = 2 * 1024 * 1024 };

void ttt_system_prepare_process(void) {
    // The defaults are fit here.
}

int64_t ttt_system_now_us(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * TTT_MS_PER_SECOND * TTT_US_PER_MS + now.tv_nsec / NS_PER_US;
}

int64_t ttt_system_now_ms(void) {
    return ttt_system_now_us() / TTT_US_PER_MS;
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

bool ttt_system_local_time(int64_t seconds, struct tm *local) {
    const time_t moment = (time_t)seconds;
    tzset();
    return localtime_r(&moment, local) != NULL;
}

void *ttt_system_aligned_alloc(size_t alignment, size_t size) {
    void *memory = NULL;
    const size_t allowed = alignment > sizeof memory ? alignment : sizeof memory;
    if (posix_memalign(&memory, allowed, size) != 0) {
        return NULL;
    }
#ifdef MADV_HUGEPAGE
    if (alignment >= HUGE_PAGE_SIZE) {
        (void)madvise(memory, size, MADV_HUGEPAGE);
    }
#endif
    return memory;
}

void ttt_system_aligned_free(void *memory) {
    free(memory);
}

bool ttt_memory_stream_open(TttMemoryStream *stream) {
    *stream = (TttMemoryStream){0};
    stream->file = open_memstream(&stream->bytes, &stream->size);
    return stream->file != NULL;
}

bool ttt_memory_stream_close(TttMemoryStream *stream) {
    const bool has_failed = ferror(stream->file) != 0;
    const bool is_whole = fclose(stream->file) == 0 && !has_failed;
    stream->file = NULL;
    if (!is_whole) {
        free(stream->bytes);
        *stream = (TttMemoryStream){0};
    }
    return is_whole;
}
