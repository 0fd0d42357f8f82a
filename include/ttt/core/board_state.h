/* A board as plain data, and all that can be read from it without knowing its game. */
#pragma once

#include <stdint.h>

#include "ttt/core/mark.h"
#include "ttt/core/rules.h"

/** The ways that a line can run. */
typedef enum { TTT_ACROSS, TTT_DOWN, TTT_FALLING, TTT_RISING } TttDirection;

enum { TTT_DIRECTION_COUNT = TTT_RISING + 1 };

/** A straight run of cells. A length of 0 is no line. */
typedef struct {
    int first;
    int last;
    int length;
    TttDirection direction;
} TttLine;

/** A position with its history. It is a plain value: read its fields, and copy it freely. */
typedef struct {
    TttRules rules;
    int setup_count;              /**< How many marks stood on the board before move 1. */
    uint8_t setup[TTT_MAX_CELLS]; /**< The cells as they were then. */
    int move_count;
    int16_t moves[TTT_MAX_CELLS];  /**< The cells played, oldest first. */
    uint8_t movers[TTT_MAX_CELLS]; /**< The TttMark that made each move. */
    int vanished_count;            /**< How many marks have left the board again. */
    uint8_t cells[TTT_MAX_CELLS];  /**< A TttMark each, in reading order. */
    TttMark turn;
    TttStatus status;
    bool is_forfeit; /**< The last move was a forbidden one, and lost the game. */
} TttBoard;

/** Returns the last cell played, or TTT_NO_CELL. */
int ttt_board_last_move(const TttBoard *board);

/** Returns the mark that made a move, counted from 0; for `move_count`, the side to move. */
TttMark ttt_board_mover(const TttBoard *board, int index);

/** Returns how many cells are empty. */
int ttt_board_free_count(const TttBoard *board);

/** Returns the winner's mark, or TTT_EMPTY. */
TttMark ttt_board_winner(const TttBoard *board);

/** Tells whether a game started otherwise than empty with X to move. */
bool ttt_board_is_set_up(const TttBoard *board);

/** Returns the cell some steps along a direction (back, if negative), or TTT_NO_CELL. */
int ttt_board_step(const TttBoard *board, int cell, TttDirection direction, int steps);

/** Returns the line from some steps behind a cell to some steps ahead of it. */
TttLine ttt_board_span(const TttBoard *board, int cell, TttDirection direction, int behind,
                       int ahead);

/** Returns the unbroken run that `mark` has, or would have, through `cell` in one direction. */
TttLine ttt_grid_run(const TttBoard *board, int cell, TttMark mark, TttDirection direction);

/** Returns the first such run, in any direction, that is a line under `rules`. */
TttLine ttt_board_straight_line(const TttBoard *board, TttRules rules, int cell, TttMark mark);

/** Tells whether a cell is one of a line's. */
bool ttt_board_line_holds(const TttBoard *board, TttLine line, int cell);
