/* The 3×3 board as data: a picture in the characters of code page 437. */
#pragma once

#include <stdint.h>

#include "ttt/core/text.h"

enum { TTT_GRID_ROWS = 6, TTT_GRID_COLUMNS = 13 };

/** A picture of the board. */
typedef struct {
    uint8_t codes[TTT_GRID_ROWS][TTT_GRID_COLUMNS];
} TttGrid;

/** Reads the text of a grid file. On failure `why` names the place and the cause. */
bool ttt_grid_file_parse(const char *bytes, size_t size, TttGrid *grid, TttText *why);

/** Reads a grid file, or the built-in one for NULL. On failure `why` names the file too. */
bool ttt_grid_file_read(const char *path, TttGrid *grid, TttText *why);
