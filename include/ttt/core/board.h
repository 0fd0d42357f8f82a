/* The one board model: its marks, its history, and who has won. */
#pragma once

#include <stdint.h>

#include "ttt/core/rules.h"

/** What a cell holds. X and O also index arrays of two players. */
typedef enum { TTT_X, TTT_O, TTT_EMPTY } TttMark;

/** Where a game stands. */
typedef enum { TTT_PLAYING, TTT_X_WON, TTT_O_WON, TTT_TIE } TttStatus;

enum { TTT_PLAYER_COUNT = 2, TTT_DIRECTION_COUNT = 4 };

/** The ways that a line can run. */
typedef enum { TTT_ACROSS, TTT_DOWN, TTT_FALLING, TTT_RISING } TttDirection;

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
    TttStatus status;
    TttMark turn;
    int move_count;
    uint8_t cells[TTT_MAX_CELLS]; /**< A TttMark each, in reading order. */
    int16_t moves[TTT_MAX_CELLS]; /**< The cells played, oldest first. */
} TttBoard;

/** Returns the other player's mark. */
TttMark ttt_mark_other(TttMark mark);

/** Returns 'X', 'O', or a space. */
char ttt_mark_letter(TttMark mark);

/** Returns "playing", "x_won", "o_won" or "tie". JSON and the database rely on these tags. */
const char *ttt_status_tag(TttStatus status);

/** Empties the board, with X to move. The rules must be valid. */
void ttt_board_init(TttBoard *board, TttRules rules);

/** Tells whether the game is on, and the cell is on the board and empty. */
bool ttt_board_can_play(const TttBoard *board, int cell);

/** Plays the next move. Returns false, and changes nothing, if it is not legal. */
bool ttt_board_play(TttBoard *board, int cell);

/** Plays a move for `mark` whoever's turn it is, for positions that come without an order. */
bool ttt_board_place(TttBoard *board, int cell, TttMark mark);

/** Takes the last move back. Returns false on an empty board. */
bool ttt_board_undo(TttBoard *board);

/** Takes moves back until only `move_count` are left. */
void ttt_board_rewind(TttBoard *board, int move_count);

/** Returns the last cell played, or TTT_NO_CELL. */
int ttt_board_last_move(const TttBoard *board);

/** Returns how many cells are empty. */
int ttt_board_free_count(const TttBoard *board);

/** Returns the winner's mark, or TTT_EMPTY. */
TttMark ttt_board_winner(const TttBoard *board);

/** Returns the cell some steps along a direction (back, if negative), or TTT_NO_CELL. */
int ttt_board_step(const TttBoard *board, int cell, TttDirection direction, int steps);

/** Returns the winning line that `mark` has, or would have, with a mark on `cell`. */
TttLine ttt_board_line_through(const TttBoard *board, int cell, TttMark mark);

/** Tells whether the cell is empty, and `mark` would win there. */
bool ttt_board_wins_at(const TttBoard *board, int cell, TttMark mark);

/** Returns the line that won the game, if one did. */
TttLine ttt_board_winning_line(const TttBoard *board);

/** Tells whether a cell is one of a line's. */
bool ttt_board_line_holds(const TttBoard *board, TttLine line, int cell);
