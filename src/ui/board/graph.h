/* Who stood better, move by move. */
#pragma once

#include "kit/gui.h"
#include "ttt/coach/review.h"

/** Lays the graph out, with a line at `step` moves. The pointer can drag `step`. */
void graph_show(Gui *gui, TttRect card, const TttReview *review, int *step);
