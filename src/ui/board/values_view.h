/* Every move's value, written on the board. Proofs are filled badges; estimates are only outlined.
 */
#pragma once

#include "board/grid.h"
#include "ttt/engine/engine.h"

/** Draws what is known of the free cells. */
void values_view_draw(Gui *gui, const Grid *grid, const TttBoard *board,
                      const TttMoveValues *values);

/** Says what is known of one free cell: "Win in 2". Empty if nothing is. */
TttText values_view_describe(const TttBoard *board, const TttMoveValues *values, int cell);

/** Returns the key to the symbols. */
const char *values_view_legend(void);
