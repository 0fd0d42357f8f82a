/* The celebration of a win: small marks that burst from the winning line, and fall away. */
#pragma once

#include "board/view.h"

/** Draws the burst as far as `progress`, from 0 to 1. At 1 nothing is left of it. */
void confetti_draw(Gui *gui, const BoardView *view, TttMark winner, float progress);
