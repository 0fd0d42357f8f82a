/* Where a board's cells are on the screen. */
#pragma once

#include "kit/gui.h"

/** A board's place. Its pitch and gap are whole pixels, so that every cell looks the same. */
typedef struct {
    TttRules rules;
    TttRect area; /**< The cells, with half a gap around them. */
    float pitch;
    float gap;
} Grid;

/** Fits a board into the middle of a room, as large as it goes. */
Grid grid_fit(const Gui *gui, TttRules rules, TttRect room);

/** Returns a cell's rectangle. */
TttRect grid_cell(const Grid *grid, int cell);

/** Returns a cell's centre. */
Point grid_centre(const Grid *grid, int cell);

/** Returns the radius of the cells' corners. */
float grid_radius(const Grid *grid);

/** Returns the size of a mark. */
float grid_mark_size(const Grid *grid);

/** Tells whether a cell has room for words. */
bool grid_is_roomy(const Grid *grid);

/** Returns the cell under the pointer, or TTT_NO_CELL. A gap belongs to the nearer cell. */
int grid_cell_under_pointer(const Grid *grid, const Gui *gui);
