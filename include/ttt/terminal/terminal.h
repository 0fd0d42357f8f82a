/* The game in a terminal. */
#pragma once

#include "ttt/session/launch.h"
#include "ttt/terminal/grid_file.h"
#include "ttt/terminal/output.h"

/** Plays games, and stores them, until the user quits. Returns the exit status. */
int ttt_terminal_run(const TttOutput *output, const TttLaunch *launch, const TttGrid *grid);
