/* When a file was last written. */
#pragma once

#include <stdint.h>

/** Returns that time, in seconds since 1970; 0 if there is no such file. */
int64_t ttt_file_changed(const char *path);
