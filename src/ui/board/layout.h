/* The layout that playing and analysing share: a board with a panel beside it, or under it. */
#pragma once

#include "board/grid.h"

/** The parts of the screen. */
typedef struct {
    bool is_wide;     /**< The panel is beside the board. */
    TttRect top;      /**< A strip over the board, only if the panel is under it. */
    TttRect heading;  /**< Over the board, at the top of the panel, or between the two. */
    TttRect subtitle; /**< Beside the heading, or under it. */
    Grid grid;
    TttRect panel;
} BoardLayout;

/** The heights that a screen needs when its panel is under the board. */
typedef struct {
    float top;
    float panel;
    float extra; /**< More for the panel just now. The board gives it up only if it must. */
} StackedNeeds;

/** Lays the window out so that the board is as large as it can be. */
BoardLayout board_layout(const Gui *gui, TttRules rules, StackedNeeds needs);
