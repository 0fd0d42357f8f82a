/* The row of functions by which each game shows its board. board_view.c has the table. */
#pragma once

#include "board/cells.h"

/** How a game's board is drawn and clicked. Only the first two functions are required. */
typedef struct {
    void (*draw_ground)(Gui *gui, const BoardView *view);
    void (*draw_mark)(Gui *gui, const BoardView *view, int cell, MarkStyle style);
    void (*draw_last_move)(Gui *gui, const BoardView *view, int cell);
    void (*draw_ring)(Gui *gui, const Grid *grid, int cell, TttColor color);
    void (*draw_overlay)(Gui *gui, const BoardView *view);
    /** Returns the cell that a click on another one plays. */
    int (*target)(const TttBoard *board, int cell);
    /** Returns where the keyboard's cursor goes after a move. */
    int (*follow)(const TttBoard *board, int cursor);
    /** Returns a few words on how to read the board now; or NULL. */
    const char *(*tip)(const TttBoard *board);
    /** Says what is special about a cell, if anything is. */
    TttText (*remark)(const TttBoard *board, int cell, TttNames names);
    const char *banner; /**< Words that always stand under the cells, untranslated; or NULL. */
    int block;          /**< The side of the small boards that the cells form; or 0. */
    bool numbers_marks; /**< `draw_mark` writes the move's number, which no corner has room for. */
} GameView;

extern const GameView CLASSIC_VIEW;
extern const GameView VANISHING_VIEW;
extern const GameView ULTIMATE_VIEW;
extern const GameView GRAVITY_VIEW;
extern const GameView MISERE_VIEW;
extern const GameView RENJU_VIEW;
