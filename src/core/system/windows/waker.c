/*
 * A waker is an event. Windows cannot wait for a pipe, nor for a whole line at a console, so a
 * thread does each read, and the wait is for that thread's end.
 */
#include "ttt/core/waker.h"

#include <limits.h>
#include <stdlib.h>
#include <windows.h>

#include "keys.h"
#include "ttt/core/reader.h"
#include "ttt/core/system.h"

enum { MOST_BYTES_A_UNIT = 3 };

struct TttWaker {
    HANDLE event;
    HANDLE source;
    HANDLE reader; /**< The thread of a read that is under way, which owns the rest; or NULL. */
    DWORD size;    /**< Of the input that was read last; 0 at its end. */
    DWORD taken;   /**< How much of that has been handed on. */
    wchar_t units[TTT_LONGEST_LINE];
    char input[TTT_LONGEST_LINE * MOST_BYTES_A_UNIT];
};

TttWaker *ttt_waker_create(void) {
    TttWaker *waker = calloc(1, sizeof *waker);
    if (waker == NULL) {
        return NULL;
    }
    waker->source = GetStdHandle(STD_INPUT_HANDLE);
    waker->event = CreateEventW(NULL, FALSE, FALSE, NULL);
    if (waker->event == NULL) {
        free(waker);
        return NULL;
    }
    return waker;
}

void ttt_waker_destroy(TttWaker *waker) {
    // A read cannot be called off for certain, so one that is under way keeps its memory.
    if (waker != NULL && waker->reader == NULL) {
        CloseHandle(waker->event);
        free(waker);
    }
}

void ttt_waker_wake(void *waker) {
    SetEvent(((TttWaker *)waker)->event);
}

/** Tells whether standard input is a console. */
static bool is_console(const TttWaker *waker) {
    DWORD mode = 0;
    return GetConsoleMode(waker->source, &mode);
}

/** Reads some input. A console is read as UTF-16, or letters outside ASCII would come as zeroes. */
static DWORD WINAPI read_input(void *context) {
    TttWaker *waker = context;
    DWORD count = 0;
    waker->size = 0;
    waker->taken = 0;
    if (!is_console(waker)) {
        ReadFile(waker->source, waker->input, sizeof waker->input, &waker->size, NULL);
    } else if (ReadConsoleW(waker->source, waker->units, TTT_LONGEST_LINE, &count, NULL) &&
               waker->units[0] != TTT_END_KEY) {
        waker->size = (DWORD)WideCharToMultiByte(CP_UTF8, 0, waker->units, (int)count, waker->input,
                                                 sizeof waker->input, NULL, NULL);
    }
    return 0;
}

/** Drops events up to the next key that starts a line. Returns whether one waits. */
static bool has_key_press(HANDLE console) {
    INPUT_RECORD event = {0};
    DWORD count = 0;
    while (PeekConsoleInputW(console, &event, 1, &count)) {
        if (count == 0 || ttt_key_starts_line(&event)) {
            return count > 0;
        }
        ReadConsoleInputW(console, &event, 1, &count);
    }
    return true; // The console is gone, as a read will find.
}

int ttt_waker_wait(TttWaker *waker, int64_t until_ms, bool wants_input) {
    if (wants_input && waker->reader == NULL && waker->taken < waker->size) {
        return (unsigned char)waker->input[waker->taken++];
    }
    // A console echoes where its read began, so that begins only with the first key.
    if (wants_input && waker->reader == NULL &&
        (!is_console(waker) || has_key_press(waker->source))) {
        waker->reader = CreateThread(NULL, 0, read_input, waker, 0, NULL);
        if (waker->reader == NULL) {
            return EOF;
        }
    }
    const int64_t now_ms = ttt_system_now_ms();
    const int64_t left_ms = until_ms > now_ms ? until_ms - now_ms : 0;
    const HANDLE sources[] = {waker->event, waker->reader != NULL ? waker->reader : waker->source};
    const DWORD ended = WaitForMultipleObjects(wants_input ? 2 : 1, sources, FALSE,
                                               left_ms < INT_MAX ? (DWORD)left_ms : INT_MAX);
    if (ended != WAIT_OBJECT_0 + 1 || waker->reader == NULL) {
        return TTT_NO_INPUT;
    }
    CloseHandle(waker->reader);
    waker->reader = NULL;
    return waker->size > 0 ? (unsigned char)waker->input[waker->taken++] : EOF;
}
