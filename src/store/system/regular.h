/* Tells a file on a disk from a pipe or a device, which a look at its start would use up. */
#pragma once

#include <stdbool.h>

/** Tells whether a path leads to a regular file, without opening it. */
bool ttt_is_regular_file(const char *path);
