/* Where a board's cells are on the screen. */
#pragma once

#include "kit/gui.h"

/** A board's place. Its lengths are whole pixels, so that every cell looks the same. */
typedef struct {
    TttRules rules;
    TttRect area; /**< The cells, with half a gap around them. */
    float pitch;
    float gap;
    int block;       /**< After so many cells, each way, there is a wider gap. */
    float block_gap; /**< How much wider it is. */
} Grid;

/** Fits a board into the middle of a room, as large as it goes. `block` is 0 for no blocks. */
Grid grid_fit(const Gui *gui, TttRules rules, int block, TttRect room);

/** Returns a cell's rectangle. */
TttRect grid_cell(const Grid *grid, int cell);

/** Returns the rectangle from one cell, at the top left, to another. */
TttRect grid_span(const Grid *grid, int first, int last);

/** Returns the rectangle of all the cells. */
TttRect grid_whole(const Grid *grid);

/** Returns a cell's centre. */
Point grid_centre(const Grid *grid, int cell);

/** Returns the radius of the cells' corners. */
float grid_radius(const Grid *grid);

/** Returns the size of a mark. */
float grid_mark_size(const Grid *grid);

/** Tells whether a cell has room for words. */
bool grid_is_roomy(const Grid *grid);

/** Tells whether the board is large, and so is drawn as lines rather than as tiles. */
bool grid_is_ruled(const Grid *grid);

/** Returns the cell under the pointer, or TTT_NO_CELL. A gap belongs to the nearer cell. */
int grid_cell_under_pointer(const Grid *grid, const Gui *gui);
