/* "Show me": a proven win as numbered moves on the board, to be stepped through. */
#pragma once

#include "board/card.h"
#include "board/cells.h"

/** A win that is being shown. Zero is none. */
typedef struct {
    TttBoard start;
    TttProvenLine line;
    int step; /**< How many of its moves are on the board; 0 while none is being shown. */
} ShownWin;

/** Returns a win with all its moves on the board. */
ShownWin shown_win_of(const TttBoard *start, const TttProvenLine *line);

/** Draws a board with some imagined moves on it, and the line that they win by. */
void shown_win_draw_moves(Gui *gui, Grid grid, const TttBoard *start, const int16_t *moves,
                          int count);

/** Takes the keys that step through the win, and Escape, which puts it away. */
void shown_win_take_keys(Gui *gui, ShownWin *win);

/** Returns the card that goes with it, whose buttons act on the top screen's win. */
Card shown_win_card(const TttUi *ui, const ShownWin *win);
