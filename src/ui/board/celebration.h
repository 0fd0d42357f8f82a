/* What is thrown and handed out after a win: confetti, and for a triumph a cup. */
#pragma once

#include "board/cells.h"

enum { CELEBRATION_BURST_MS = 1200, CELEBRATION_SHOWER_MS = 3200 };

/** Draws small marks that burst from the winning line. At a `progress` of 1 they have all gone. */
void celebration_burst(Gui *gui, const BoardView *view, TttMark winner, float progress);

/** Draws marks that fall through the whole window, in the same way. */
void celebration_shower(Gui *gui, float progress);

/** Draws a golden cup with a mark on it, as large as it goes, in the middle of a room. */
void celebration_cup(Gui *gui, TttRect room, TttMark mark);
