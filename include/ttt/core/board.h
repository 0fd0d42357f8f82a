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
    uint8_t cells[TTT_MAX_CELLS];  /**< A TttMark each, in reading order. */
    int16_t moves[TTT_MAX_CELLS];  /**< The cells played, oldest first. */
    uint8_t movers[TTT_MAX_CELLS]; /**< The TttMark that made each move. */
    uint8_t setup[TTT_MAX_CELLS];  /**< The board's own record of the marks before move 1. */
    int setup_count;               /**< How many marks stood on the board before move 1. */
    int vanished_count;            /**< How many marks have left the board again. */
    bool is_forfeit;               /**< The last move was a forbidden one, and lost the game. */
} TttBoard;

/** Some cells of a board. */
typedef struct {
    int count;
    int16_t cells[TTT_MAX_CELLS];
} TttCellList;

/** Returns the other player's mark. */
TttMark ttt_mark_other(TttMark mark);

/** Returns 'X', 'O', or a space. */
char ttt_mark_letter(TttMark mark);

/** Returns the status of a game that `winner` has won; a tie for TTT_EMPTY. */
TttStatus ttt_status_won_by(TttMark winner);

/** Returns "playing", "x_won", "o_won" or "tie". JSON and the database rely on these tags. */
const char *ttt_status_tag(TttStatus status);

/** Empties the board, with X to move. The rules must be valid. */
void ttt_board_init(TttBoard *board, TttRules rules);

/** Tells whether the game is on, and its rules let the side to move play this cell. */
bool ttt_board_can_play(const TttBoard *board, int cell);

/** Returns the cells that may be played, in reading order. */
TttCellList ttt_board_legal_moves(const TttBoard *board);

/** Plays the next move. Returns false, and changes nothing, if it is not legal. */
bool ttt_board_play(TttBoard *board, int cell);

/** Plays a recorded move: as ttt_board_play, but a forbidden move is made, and loses the game. */
bool ttt_board_replay(TttBoard *board, int cell);

/** Plays a move for `mark` whoever's turn it is, for positions that come without an order. */
bool ttt_board_place(TttBoard *board, int cell, TttMark mark);

/** Takes the last move back. Returns false if there is none. */
bool ttt_board_undo(TttBoard *board);

/** Takes moves back until only `move_count` are left. */
void ttt_board_rewind(TttBoard *board, int move_count);

/** Returns the last cell played, or TTT_NO_CELL. */
int ttt_board_last_move(const TttBoard *board);

/** Returns the mark that made a move, counted from 0; for `move_count`, the side to move. */
TttMark ttt_board_mover(const TttBoard *board, int index);

/** Returns the most moves that the game can still last. */
int ttt_board_moves_left(const TttBoard *board);

/** Returns a hash of the rules and of all that decides how the game can go on. */
uint64_t ttt_board_hash(const TttBoard *board);

/** Returns how many cells are empty. */
int ttt_board_free_count(const TttBoard *board);

/** Returns the winner's mark, or TTT_EMPTY. */
TttMark ttt_board_winner(const TttBoard *board);

/** Returns the cell some steps along a direction (back, if negative), or TTT_NO_CELL. */
int ttt_board_step(const TttBoard *board, int cell, TttDirection direction, int steps);

/**
 * Returns the line, of the kind that ends this game, that `mark` has or would have with a mark on
 * `cell`, whether or not the cell may be played now. In Ultimate it joins three boards' centres.
 */
TttLine ttt_board_line_through(const TttBoard *board, int cell, TttMark mark);

/** Tells whether `mark`, if it were to move, could play this cell and would win by it. */
bool ttt_board_wins_at(const TttBoard *board, int cell, TttMark mark);

/** Returns the line that decided the game, if one did. In Misère it is the loser's. */
TttLine ttt_board_winning_line(const TttBoard *board);

/** Tells whether a cell is one of a line's. */
bool ttt_board_line_holds(const TttBoard *board, TttLine line, int cell);
