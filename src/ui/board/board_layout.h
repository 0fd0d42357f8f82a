/* The layout that playing and analysing share: a board with a panel beside it, or under it. */
#pragma once

#include "board/board_input.h"
#include "kit/label.h"

/** The parts of the screen. They depend on the window and the rules, and on nothing that is said.
 */
typedef struct {
    bool is_roomy;    /**< The panel is a tall column beside the board. Else it is a phone's. */
    TttRect top;      /**< On a phone, a strip: over the board, or over the panel beside it. */
    TttRect heading;  /**< If it is roomy: over the board, or over the panel. */
    TttRect subtitle; /**< Beside that, or under it. */
    Grid grid;
    TttRect panel;
} BoardLayout;

/** A panel under the board that is this wide needs fewer rows. */
static const float BOARD_LAYOUT_BROAD_PANEL = 440;

/** What a screen needs of its panel, at the least. */
typedef struct {
    float width;          /**< Beside the board. */
    float sideways_width; /**< The same, in a low window; or 0 for the usual. */
    float height;         /**< Under the board. */
    float broad_height;   /**< The same, for a broad panel in a low window. */
} PanelNeeds;

/** Lays the window out so that the board is as large as it can be. */
BoardLayout board_layout(const Gui *gui, TttRules rules, PanelNeeds needs);

/** Draws the subtitle, with the typed entry at its end. Returns the room left for the heading. */
TttRect board_layout_subtitle(Gui *gui, const BoardLayout *layout, BoardInput *input,
                              const char *text, Ink ink);
