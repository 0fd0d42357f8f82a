/* The programs that are installed beside the game. */
#pragma once

#include "system/child.h"
#include "ttt/core/system.h"
#include "ttt/core/text.h"

/** Returns the path of one. It is empty if the game's own is unknown: no other folder is tried. */
TttPath ttt_companion_path(const char *name);

/** Says that the one at a path could not be started. */
TttText ttt_companion_failure(const TttPath *path);
