/* Who stood better, move by move. */
#pragma once

#include "kit/gui.h"
#include "ttt/coach/review.h"

/** Lays the graph out, with a line at `ply` unless that is -1. Returns the ply dragged to, or -1.
 */
int graph_show(Gui *gui, TttRect card, const TttReview *review, int ply);
