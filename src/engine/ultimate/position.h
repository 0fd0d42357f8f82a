/* An Ultimate position as bit boards, for the search. Names here start with UTTT, the game's usual
 * abbreviation.
 *
 * A "board" is one of the nine small boards and a "square" is a place within one. Both are numbered
 * from 0 in reading order, so nine bits can be a set of either. Side 0 is X, and side 1 is O. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    UTTT_NINE = 9,
    UTTT_ALL = (1 << UTTT_NINE) - 1,
    UTTT_CELLS = UTTT_NINE * UTTT_NINE,
    UTTT_ANY_BOARD = UTTT_NINE,
    UTTT_NO_MOVE = UINT8_MAX,
};

/** A board's number in the high four bits, and a square's in the low four. */
typedef uint8_t UtttMove;

/** A position. It is small, so a move makes a copy and is never taken back. */
typedef struct {
    uint16_t marks[2][UTTT_NINE]; /**< Empty in a closed board, where they no longer matter. */
    uint16_t won[2];              /**< The boards that each side has won. */
    uint16_t threatened[2];       /**< Those that it can win with one mark. */
    uint16_t blocked[2];          /**< Those that it has not won, and never can. */
    uint16_t open;                /**< Those that are neither won nor full. */
    uint8_t target;               /**< The board to be played in, or UTTT_ANY_BOARD. */
    uint8_t mover;
} UtttPosition;

/** For each set of marks, the places where one more would lie on a complete line. */
extern const uint16_t UTTT_COMPLETING[UTTT_ALL + 1];

/** For each set of obstacles, the places on the lines that avoid them all. */
extern const uint16_t UTTT_LIVE[UTTT_ALL + 1];

/** Returns the move to a square of a board. */
static inline UtttMove uttt_move(int board, int square) {
    return (UtttMove)(board << 4 | square);
}

/** Returns the board that a move is played in. */
static inline int uttt_move_board(UtttMove move) {
    return move >> 4;
}

/** Returns a move's square, which is also the board that it sends the opponent to. */
static inline int uttt_move_square(UtttMove move) {
    return move & 15;
}

/** Returns the boards that the mover may play in. */
static inline unsigned uttt_playable_boards(const UtttPosition *position) {
    return position->target == UTTT_ANY_BOARD ? position->open : 1U << position->target;
}

/** Returns the empty squares of an open board. */
static inline unsigned uttt_empty_squares(const UtttPosition *position, int board) {
    return UTTT_ALL & ~(position->marks[0][board] | position->marks[1][board]);
}

/** Returns the squares on which a side would win a board. */
static inline unsigned uttt_capturing_squares(const UtttPosition *position, int side, int board) {
    return UTTT_COMPLETING[position->marks[side][board]] & ~position->marks[!side][board];
}

/** Returns the boards in which one mark would win a side the game. */
static inline unsigned uttt_winning_boards(const UtttPosition *position, int side) {
    return UTTT_COMPLETING[position->won[side]] & position->threatened[side];
}

/** Tells whether the mover can win the game with this move. */
static inline bool uttt_wins_at_once(const UtttPosition *position) {
    return (uttt_winning_boards(position, position->mover) & uttt_playable_boards(position)) != 0;
}

/** Tells whether the last move won the game. */
static inline bool uttt_is_lost(const UtttPosition *position) {
    const unsigned won = position->won[!position->mover];
    return (UTTT_COMPLETING[won] & won) != 0;
}

/** Tells whether some line of boards is still free for a side. If not, it cannot win. */
static inline bool uttt_has_live_line(const UtttPosition *position, int side) {
    return UTTT_LIVE[position->blocked[side]] != 0;
}

/** Tells whether the game has ended. */
static inline bool uttt_is_over(const UtttPosition *position) {
    return position->open == 0 || uttt_is_lost(position);
}

/** Returns the empty position, with X to move. */
UtttPosition uttt_position_start(void);

/** Puts a side's marks on some empty squares of an open board, without changing the turn. */
void uttt_position_place(UtttPosition *position, int side, int board, unsigned squares);

/** Plays a legal move. */
void uttt_position_play(UtttPosition *position, UtttMove move);

/** Lists the legal moves, the likeliest first, and returns how many there are. */
int uttt_position_moves(const UtttPosition *position, UtttMove moves[UTTT_CELLS]);

/** Tells whether a move, which may be any number, is legal. */
bool uttt_position_allows(const UtttPosition *position, UtttMove move);

/** Counts the empty squares of the open boards. The game cannot last more plies than that. */
int uttt_position_vacancies(const UtttPosition *position);

/** Returns a number of marks that a side needs at the least to win; UTTT_CELLS if it cannot. */
int uttt_position_marks_needed(const UtttPosition *position, int side);

/** Returns a position's hash. */
uint64_t uttt_position_key(const UtttPosition *position);

/** Returns a move's cell on the whole 9×9 board. */
int uttt_move_cell(UtttMove move);
