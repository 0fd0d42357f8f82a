/* The parts from which every game's view is drawn: tiles, lines, marks and bands. */
#pragma once

#include "board/view.h"

/** Draws the cells: as tiles, or on a large board as lines with star points. */
void cells_draw_ground(Gui *gui, const BoardView *view);

/** Draws the lines between the cells from `first`, at the top left, to `last`. */
void cells_draw_lines(Gui *gui, const Grid *grid, int first, int last);

/** Returns a mark's style: plain while the game is on, and then lit or faded by the result. */
MarkStyle cells_style(const Gui *gui, const BoardView *view, TttMark mark, bool is_decisive);

/** Draws a mark in its cell. */
void cells_draw_mark(Gui *gui, const BoardView *view, int cell, MarkStyle style);

/** Draws a translucent band along a line. */
void cells_draw_band(Gui *gui, const Grid *grid, TttLine line, TttColor color);

/** Returns the thickness of an outline around a cell. */
float cells_outline(const Grid *grid);

/** Tells whether the view previews a legal move at its aim. */
bool cells_is_previewing(const BoardView *view);
