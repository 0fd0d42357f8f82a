/* What the symbols in a board's cells mean: which two are the marks, and which is an empty cell. */
#pragma once

#include "diagram.h"
#include "layout.h"

/**
 * Fills in a diagram's size and marks from a grid. `turn` is the symbol said to be on the move, or
 * NULL. Returns false, and names a symbol in `note`, if no pair of marks accounts for them all.
 */
bool ttt_legend_read(TttTokenGrid *grid, const TttToken *turn, TttDiagram *diagram, TttText *note);
