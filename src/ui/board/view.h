/* What is to be shown of a board, and the row of functions by which each game shows it. */
#pragma once

#include "board/grid.h"
#include "ttt/coach/hint.h"

/** A board on the screen. board_view_of makes a plain one; set the other fields as needed. */
typedef struct {
    const TttBoard *board;
    Grid grid;
    int aim;                 /**< The cell that is pointed at, or TTT_NO_CELL. */
    int cursor;              /**< The cell that the keyboard outlines, or TTT_NO_CELL. */
    const TttReason *reason; /**< Its lines are lit; or NULL. */
    int variation_length;    /**< So many of the last moves are only imagined, and count from 1. */
    float placing;           /**< How far the last mark has been drawn, from 0 to 1. */
    float ending;            /**< How far the result has been lit up, from 0 to 1. */
    bool shows_preview;      /**< A faint mark stands at `aim`, if that may be played. */
    bool shows_move_numbers;
    bool is_defeat;  /**< The computer has won, so its line is not celebrated. */
    bool is_picture; /**< It is small, and has no coordinates and no words. */
} BoardView;

/** How one mark is to be drawn. */
typedef struct {
    TttMark mark;
    TttColor color;
    TttColor fill; /**< Behind it; transparent unless it is in the line that decided the game. */
    float progress;
} MarkStyle;

/** How a game's board is drawn and clicked. Only the first two functions are required. */
typedef struct {
    void (*draw_ground)(Gui *gui, const BoardView *view);
    void (*draw_mark)(Gui *gui, const BoardView *view, int cell, MarkStyle style);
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
} GameView;

extern const GameView CLASSIC_VIEW;
extern const GameView VANISHING_VIEW;
extern const GameView ULTIMATE_VIEW;
extern const GameView GRAVITY_VIEW;
extern const GameView MISERE_VIEW;
extern const GameView RENJU_VIEW;
