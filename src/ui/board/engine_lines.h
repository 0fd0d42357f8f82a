/* The engine's best lines on the analysis board, with its depth and their chances. */
#pragma once

#include "kit/gui.h"
#include "ttt/session/study.h"

static const float ENGINE_LINES_HEIGHT = 104;

/** What the person is doing with the lines. */
typedef struct {
    const TttJudgement *previewed; /**< The one under the pointer or the focus; or NULL. */
    int played;                    /**< The first cell of one that was pressed, or TTT_NO_CELL. */
} LineChoice;

/** Lays the lines out in a card. */
LineChoice engine_lines_show(Gui *gui, TttRect card, const TttStudy *study);
