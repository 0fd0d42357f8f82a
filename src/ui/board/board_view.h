/* The board, drawn from the model in layers: cells, lit lines, marks, and what points at a cell. */
#pragma once

#include "board/grid.h"
#include "ttt/coach/hint.h"

/** Draws the cells. The one played last has a dot, or if it is small an edge. */
void board_view_cells(Gui *gui, const Grid *grid, const TttBoard *board);

/** Draws the column letters and row numbers, those of `active` in bold. */
void board_view_coordinates(Gui *gui, const Grid *grid, int active);

/** Writes a small number in a cell's corner, or over its mark if the cell is small. */
void board_view_number(Gui *gui, const Grid *grid, int cell, int number, TttMark mark);

/** Numbers the free cells, if they have room for it. */
void board_view_free_numbers(Gui *gui, const Grid *grid, const TttBoard *board);

/** Lights up the lines that a reason speaks of. */
void board_view_reason(Gui *gui, const Grid *grid, const TttReason *reason);

/** Draws the marks, the last one as far as `progress`. */
void board_view_marks(Gui *gui, const Grid *grid, const TttBoard *board, float progress);

/** Strikes through the winning line, if there is one, as far as `progress`. */
void board_view_strike(Gui *gui, const Grid *grid, const TttBoard *board, float progress);

/** Draws a faint mark where one would go. */
void board_view_preview(Gui *gui, const Grid *grid, int cell, TttMark mark);

/** Outlines a cell. */
void board_view_outline(Gui *gui, const Grid *grid, int cell, TttColor color);

/** Draws a whole board too small for any of that. */
void board_view_thumbnail(Gui *gui, TttRect room, const TttBoard *board);
