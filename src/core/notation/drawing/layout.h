/* Where the cells are in a drawing's rows. */
#pragma once

#include "rows.h"

/** A token for each cell. */
typedef struct {
    int width;
    int height;
    bool counts_upwards; /**< The rows are labelled from the bottom. */
    TttToken cells[TTT_MAX_CELLS];
} TttTokenGrid;

/** Splits rows into cells, or says why not. A single row is folded into a board. */
bool ttt_layout_read(const TttRows *rows, TttTokenGrid *grid, TttText *why);
