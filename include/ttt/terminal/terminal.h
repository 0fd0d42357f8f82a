/* The game in a terminal. */
#pragma once

#include "ttt/session/launch.h"
#include "ttt/terminal/grid.h"

/** Plays games on standard input and output until the user quits. Returns the exit status. */
int ttt_terminal_run(const TttLaunch *launch, const TttGrid *grid, bool is_plain);
