/* Positions in, one line of JSON out for each. */
#pragma once

#include <stdio.h>

#include "ttt/session/launch.h"

/** Judges the launch's game, or else each line of `input`. Returns the exit status. */
int ttt_analysis_run(const TttLaunch *launch, bool all_moves, FILE *input, FILE *output);
