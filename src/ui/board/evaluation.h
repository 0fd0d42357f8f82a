/* Who stands better: the review's graph over the game, and the engine's best lines from here. */
#pragma once

#include "kit/gui.h"
#include "ttt/session/study.h"

static const float ENGINE_LINES_HEIGHT = 162;

/** What the person is doing with the lines. */
typedef struct {
    const TttJudgement *previewed; /**< The one under the pointer or the focus; or NULL. */
    int played;                    /**< The first cell of one that was pressed, or TTT_NO_CELL. */
} LineChoice;

/** Lays the engine's lines out in a card. Each is a button that plays its first move. */
LineChoice evaluation_show_lines(Gui *gui, TttRect card, const TttStudy *study);

/** Tells whether a move is marked: as a mistake, or for a fault that left the result as it was. */
bool evaluation_is_marked(const TttReviewedMove *move);

/** Lays the graph out, with a line at `ply` (-1 for none). Returns the ply dragged to, or -1. */
int evaluation_show_graph(Gui *gui, TttRect card, const TttReview *review, int ply);
