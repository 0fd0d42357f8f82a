/* Every move's value, written on the board. Proofs are tinted; estimates are only outlined. */
#pragma once

#include "board/view.h"
#include "ttt/coach/values.h"

/** Draws what is known of the legal moves. `traps` may be NULL. */
void values_view_draw(Gui *gui, const BoardView *view, const TttMoveValues *values,
                      const TttTraps *traps);

/** Says what is known of one free cell: "Win in 2". Empty if nothing is. */
TttText values_view_describe(const TttBoard *board, const TttMoveValues *values, int cell);

/** Returns the key to the symbols. */
const char *values_view_legend(void);
