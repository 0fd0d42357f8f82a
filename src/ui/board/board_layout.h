/* The layout that playing and analysing share: a board with a panel beside it, or under it. */
#pragma once

#include "board/board_input.h"
#include "kit/label.h"

/** The parts of the screen. */
typedef struct {
    bool is_wide;     /**< The panel is beside the board. */
    TttRect top;      /**< A strip over the board, only if the panel is under it. */
    TttRect heading;  /**< Over the board, at the top of the panel, or between the two. */
    TttRect subtitle; /**< Beside the heading, or under it. */
    Grid grid;
    TttRect panel;
} BoardLayout;

/** What a screen needs of its panel. */
typedef struct {
    float width; /**< Beside the board, the least; or 0. */
    float top;   /**< The rest are heights, for a panel under the board. */
    float height;
    float extra; /**< More for the panel just now. The board gives it up only if it must. */
} PanelNeeds;

/** Lays the window out so that the board is as large as it can be. */
BoardLayout board_layout(const Gui *gui, TttRules rules, PanelNeeds needs);

/** Draws the subtitle, with the typed entry at its end. Returns the room left for the heading. */
TttRect board_layout_subtitle(Gui *gui, const BoardLayout *layout, BoardInput *input,
                              const char *text, Ink ink);
