/* Clocks, processors and memory. */
#include "wide.h"

#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <ntsecapi.h>
#include <stdlib.h>

#include "ttt/core/text.h"

enum { US_PER_SECOND = TTT_US_PER_MS * TTT_MS_PER_SECOND, PROCESS_ID_SHIFT = 44 };

/** Tells whether a variable names the language, as one does in Git's shell. */
static bool is_language_chosen(void) {
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    bool is_chosen = false;
    for (int index = 0; index < TTT_COUNT(VARIABLES); index++) {
        const char *value = getenv(VARIABLES[index]);
        is_chosen = is_chosen || (value != NULL && *value != '\0');
    }
    return is_chosen;
}

void ttt_system_prepare_process(void) {
    // SDL loads parts of Windows by their bare names, which are also sought in the working folder.
    SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_SYSTEM32);
    // Left to itself, gettext follows the regional format.
    char language[LOCALE_NAME_MAX_LENGTH] = {0};
    if (!is_language_chosen() && GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME,
                                                language, sizeof language) != 0) {
        (void)_putenv_s("LANGUAGE", language);
    }
}

void ttt_system_prepare_language(void) {
    // gettext reads LANGUAGE in every locale here.
}

void ttt_system_set_language(const char *language) {
    (void)_putenv_s("LANGUAGE", language);
    // That makes gettext forget the translations that it has looked up.
    textdomain(textdomain(NULL));
}

int64_t ttt_system_now_us(void) {
    LARGE_INTEGER ticks = {0};
    LARGE_INTEGER per_second = {0};
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    // In two parts, since the product of the whole would overflow after some days.
    return ticks.QuadPart / per_second.QuadPart * US_PER_SECOND +
           ticks.QuadPart % per_second.QuadPart * US_PER_SECOND / per_second.QuadPart;
}

int64_t ttt_system_now_ms(void) {
    return ttt_system_now_us() / TTT_US_PER_MS;
}

bool ttt_system_local_time(int64_t seconds, struct tm *local) {
    const __time64_t moment = seconds;
    return _localtime64_s(local, &moment) == 0;
}

void ttt_system_sleep_ms(int ms) {
    Sleep((DWORD)ms);
}

uint64_t ttt_system_fresh_seed(void) {
    const uint64_t moment = (uint64_t)time(NULL) * US_PER_SECOND + (uint64_t)ttt_system_now_us();
    return moment ^ ((uint64_t)GetCurrentProcessId() << PROCESS_ID_SHIFT);
}

bool ttt_system_random(void *bytes, size_t size) {
    return RtlGenRandom(bytes, (ULONG)size);
}

int ttt_system_processor_count(void) {
    SYSTEM_INFO machine = {0};
    GetSystemInfo(&machine);
    return machine.dwNumberOfProcessors > 1 ? (int)machine.dwNumberOfProcessors : 1;
}

bool ttt_system_uses_command_key(void) {
    return false;
}

void *ttt_system_aligned_alloc(size_t alignment, size_t size) {
    return _aligned_malloc(size, alignment);
}

void ttt_system_aligned_free(void *memory) {
    _aligned_free(memory);
}

/* The C library has no streams into memory. A temporary file stays in the cache, which is close. */
bool ttt_memory_stream_open(TttMemoryStream *stream) {
    *stream = (TttMemoryStream){0};
    TttWidePath folder = {0};
    TttWidePath path = {0};
    if (GetTempPathW(TTT_PATH_SIZE, folder.text) != 0 &&
        GetTempFileNameW(folder.text, L"ttt", 0, path.text) != 0) {
        const int file = _wopen(path.text, _O_RDWR | _O_BINARY | _O_TEMPORARY | _O_SHORT_LIVED);
        stream->file = file >= 0 ? _fdopen(file, "w+b") : NULL;
    }
    return stream->file != NULL;
}

bool ttt_memory_stream_close(TttMemoryStream *stream) {
    FILE *file = stream->file;
    const long size = fflush(file) == 0 && !ferror(file) ? ftell(file) : -1;
    char *bytes = size >= 0 ? calloc((size_t)size + 1, 1) : NULL;
    rewind(file);
    const bool is_whole = bytes != NULL && fread(bytes, 1, (size_t)size, file) == (size_t)size;
    (void)fclose(file);
    *stream = (TttMemoryStream){0};
    if (!is_whole) {
        free(bytes);
        return false;
    }
    *stream = (TttMemoryStream){.bytes = bytes, .size = (size_t)size};
    return true;
}
