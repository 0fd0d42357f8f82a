/* Playing on a board, by the rules of its game: legal moves, undo, and the line that decides. */
#pragma once

#include "ttt/core/board_state.h"
#include "ttt/core/game.h"

/** Some cells of a board. */
typedef struct {
    int count;
    int16_t cells[TTT_MAX_CELLS];
} TttCellList;

/** Whether an entry names a cell that can be played, and if not, why. */
typedef enum {
    TTT_CELL_OK,
    TTT_CELL_EMPTY,
    TTT_CELL_NOT_A_CELL,
    TTT_CELL_OFF_BOARD,
    TTT_CELL_TAKEN,
    TTT_CELL_GAME_OVER,
    TTT_CELL_FLOATING,     /**< Four in a row: the cell below it is empty. */
    TTT_CELL_COLUMN_FULL,  /**< Four in a row: nothing more fits in its column. */
    TTT_CELL_WRONG_BOARD,  /**< Ultimate: the last move named another small board. */
    TTT_CELL_CLOSED_BOARD, /**< Ultimate: its small board is won. */
    TTT_CELL_FORBIDDEN,    /**< Renju: X may not make what it would make. */
} TttCellFault;

/** Empties the board, with X to move. The rules must be valid. */
void ttt_board_init(TttBoard *board, TttRules rules);

/** Tells why a cell cannot be played now, or TTT_CELL_OK. */
TttCellFault ttt_cell_check(const TttBoard *board, int cell);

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

/** Returns the board after a legal move. */
TttBoard ttt_board_after(const TttBoard *board, int cell);

/** Returns the board before its last move. */
TttBoard ttt_board_before(const TttBoard *board);

/** Takes moves back until only `move_count` are left. */
void ttt_board_rewind(TttBoard *board, int move_count);

/** Returns the most moves that the game can still last. */
int ttt_board_moves_left(const TttBoard *board);

/** Returns a hash of the rules and of all that decides how the game can go on. */
uint64_t ttt_board_hash(const TttBoard *board);

/**
 * Returns the line, of the kind that ends this game, that `mark` has or would have with a mark on
 * `cell`, whether or not the cell may be played now. In Ultimate it joins three boards' centres.
 */
TttLine ttt_board_line_through(const TttBoard *board, int cell, TttMark mark);

/** Tells whether `mark`, if it were to move, could play this cell and would win by it. */
bool ttt_board_wins_at(const TttBoard *board, int cell, TttMark mark);

/** Looks all over the board for a player's line. */
TttLine ttt_board_find_line(const TttBoard *board, TttMark mark);

/** Returns the line that decided the game, if one did. In Misère it is the loser's. */
TttLine ttt_board_winning_line(const TttBoard *board);
