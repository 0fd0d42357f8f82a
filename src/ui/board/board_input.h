/* Choosing a cell of any game's board: by pointer, by the arrow keys, or by typing its name. */
#pragma once

#include "board/cells.h"
#include "kit/field.h"

/** The name of the control that is the board and its typed entry together. */
#define BOARD_CONTROL "board and entry"

/** The typed entry and the keyboard's cursor. */
typedef struct {
    Editor entry;
    int cursor;
    bool shows_cursor;
    bool is_touched;    /**< A finger has put the cursor there, and may slide it on. */
    bool is_confirming; /**< It has come down on the cursor, so lifting it there plays. */
} BoardInput;

/** What an input did. */
typedef enum {
    BOARD_NOTHING,
    BOARD_AIMED,   /**< The cursor or the entry changed. */
    BOARD_PICKED,  /**< A cell was chosen: the board_view_target of `cursor`. */
    BOARD_ENTERED, /**< Enter was pressed on the entry, which may be empty. */
} BoardEvent;

/** Returns the state for a board that has just been put up. */
BoardInput board_input_for(const TttBoard *board);

/** Lays the board out as a control. `spoken` is read aloud while it has the focus. */
BoardEvent board_input_take(Gui *gui, BoardInput *input, const BoardView *view, const char *spoken);

/** Returns the cell that a finger has aimed at, and has yet to play; or TTT_NO_CELL. */
int board_input_touched(const BoardInput *input, const TttBoard *board);

/** Sets a view's aim and cursor: from the entry, the keyboard's cursor, or the pointer. */
void board_input_aim(Gui *gui, const BoardInput *input, BoardView *view);

/** Says what has the focus: the entry, the cursor's cell with what is on it, or just the board. */
TttText board_input_describe(const BoardInput *input, const BoardView *view);

/** Draws the entry at the right of a row, and cuts its place off, once something is typed. */
void board_input_draw_entry(Gui *gui, BoardInput *input, TttRect *row);
