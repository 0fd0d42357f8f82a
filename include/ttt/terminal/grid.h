/* The 3×3 board as data: a picture in the characters of code page 437. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/terminal/console.h"

enum {
    TTT_GRID_ROWS = 6,
    TTT_GRID_COLUMNS = 13,
    TTT_GRID_FIRST_MARK_ROW = 1,
    TTT_GRID_MARK_ROW_STEP = 2,
    TTT_GRID_FIRST_MARK_COLUMN = 3,
    TTT_GRID_MARK_COLUMN_STEP = 4,
    TTT_GRID_X = 'X',
    TTT_GRID_O = 'O',
    TTT_GRID_BLANK = ' ',
};

/** A picture of the board. */
typedef struct {
    uint8_t codes[TTT_GRID_ROWS][TTT_GRID_COLUMNS];
} TttGrid;

/** Reads the text of a grid file. On failure `why` names the place and the cause. */
bool ttt_grid_parse(const char *bytes, size_t size, TttGrid *grid, TttText *why);

/** Reads a grid file, or the built-in one for NULL. On failure `why` names the file too. */
bool ttt_grid_read(const char *path, TttGrid *grid, TttText *why);

/** Tells whether a grid can show a game: it is 3×3, and a number names a cell, not a column. */
bool ttt_grid_suits(TttRules rules);

/** Blanks the nine places where the marks go. */
void ttt_grid_clear(TttGrid *grid);

/** Prints a 3×3 board in a grid, with the free cells' numbers while the game is on. */
void ttt_grid_display(const TttGrid *grid, const TttBoard *board, const TttOutput *output);
