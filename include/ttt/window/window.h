/* The game in a window. */
#pragma once

#include "ttt/session/launch.h"

/** Opens the window, and plays until the user quits. Returns the exit status. */
int ttt_window_run(const TttLaunch *launch);
