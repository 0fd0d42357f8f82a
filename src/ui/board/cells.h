/* A board's cells: where they are on the screen, and the parts that every game draws them from. */
#pragma once

#include "kit/gui.h"
#include "ttt/coach/values.h"

/** A board's place. Its lengths are whole pixels, so that every cell looks the same. */
typedef struct {
    TttRules rules;
    TttRect area; /**< The cells, with half a gap around them. */
    float pitch;
    float gap;
    int block;       /**< After so many cells, each way, there is a wider gap. */
    float block_gap; /**< How much wider it is. */
} Grid;

/** A board on the screen. board_view_of makes a plain one; set the other fields as needed. */
typedef struct {
    const TttBoard *board;
    Grid grid;
    int aim;                     /**< The cell that is pointed at, or TTT_NO_CELL. */
    int cursor;                  /**< The cell that the keyboard outlines, or TTT_NO_CELL. */
    const TttReason *reason;     /**< Its lines are lit; or NULL. */
    TttNames names;              /**< For what is said of a cell, like the values. */
    const TttMoveValues *values; /**< Or NULL. */
    int variation_length; /**< So many of the last moves are only imagined, and count from 1. */
    float placing;        /**< How far the last mark has been drawn, from 0 to 1. */
    float ending;         /**< How far the result has been lit up, from 0 to 1. */
    bool shows_preview;   /**< A faint mark stands at `aim`, if that may be played. */
    bool is_touched;      /**< A finger has set `aim`, on cells that are smaller than it is. */
    bool shows_move_numbers;
    bool is_coached;      /**< The coach speaks of it, so it shows what binds either player. */
    bool hides_last_move; /**< It is not marked, because another move is ringed. */
    bool is_defeat;       /**< The computer has won, so its line is not celebrated. */
    bool is_picture;      /**< It is small, and has no coordinates and no words. */
} BoardView;

/** How one mark is to be drawn. */
typedef struct {
    TttMark mark;
    TttColor color;
    TttColor fill; /**< Behind it; transparent unless it is in the line that decided the game. */
    float progress;
} MarkStyle;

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

/** Draws the cells: as tiles, or on a large board as lines with star points. */
void cells_draw_ground(Gui *gui, const BoardView *view);

/** Draws the lines between the cells from `first`, at the top left, to `last`. */
void cells_draw_lines(Gui *gui, const Grid *grid, int first, int last);

/** Returns a mark's style: plain while the game is on, and then lit or faded by the result. */
MarkStyle cells_style(const Gui *gui, const BoardView *view, TttMark mark, bool is_decisive);

/** Draws a mark in its cell. */
void cells_draw_mark(Gui *gui, const BoardView *view, int cell, MarkStyle style);

/** Draws a translucent band along a line. */
void cells_draw_band(Gui *gui, const Grid *grid, TttLine line, TttColor color);

/** Returns the number, from 1, of the latest move on a cell; 0 for a set-up mark. */
int cells_move_number(const TttBoard *board, int cell);

/** Tells whether the view previews a legal move at its aim. */
bool cells_is_previewing(const BoardView *view);
