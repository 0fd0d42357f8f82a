/* Between our UTF-8 paths and errno values, and the UTF-16 paths and error codes of Windows. */
#pragma once

#include <windows.h>

#include "ttt/core/system.h"

/** A path as Windows takes it. */
typedef struct {
    wchar_t text[TTT_PATH_SIZE];
} TttWidePath;

/** Converts a path. One that is too long becomes empty, which names nothing. */
TttWidePath ttt_wide_from_path(const char *path);

/** Converts a path back. Returns false if it is empty or too long. */
bool ttt_wide_to_path(const wchar_t *wide, TttPath *path);

/** Returns the errno value that is nearest to the thread's last error. */
int ttt_wide_errno(void);
