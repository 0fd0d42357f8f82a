/* Runs of marks on the grid, from which the games' rules and the coach's patterns are built. */
#pragma once

#include "ttt/core/board.h"

/** Returns the unbroken run that `mark` has, or would have, through `cell` in one direction. */
TttLine ttt_grid_run(const TttBoard *board, int cell, TttMark mark, TttDirection direction);

/** Returns the first such run, in any direction, that is a line under `rules`. */
TttLine ttt_grid_line(const TttBoard *board, TttRules rules, int cell, TttMark mark);

/** Returns the line from some steps behind a cell to some steps ahead of it. */
TttLine ttt_grid_span(const TttBoard *board, int cell, TttDirection direction, int behind,
                      int ahead);
