/* "Show me": a proven win as numbered moves on the board, to be stepped through. */
#pragma once

#include "board/cells.h"
#include "board/note.h"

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

/** Returns the card that goes with it. */
Note shown_win_note(const Gui *gui, const ShownWin *win, TttNames names, bool may_defend);

/** Acts on one of that card's buttons. Returns true if the person asks to try a defence. */
bool shown_win_press(ShownWin *win, int button, bool may_defend);

/** Returns the position in which to try another defence. The defender is to move. */
TttBoard shown_win_defence(const ShownWin *win);
