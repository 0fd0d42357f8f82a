/* The network's inputs: which facts about a position it sees, and the row of weights for each.
 *
 * The facts are seen from one side, the "viewer", so X and O share all weights. */
#pragma once

#include "position.h"

/** The sets of boards that describe one side's standing on the large board. */
enum {
    UTTT_WON_BOARDS,
    UTTT_THREATENED_BOARDS,
    UTTT_SPOILT_BOARDS,   /**< It cannot win them, though the opponent has not. */
    UTTT_DECISIVE_BOARDS, /**< Winning one would win the game. */
    UTTT_WINNING_BOARDS,  /**< Decisive and threatened. */
    UTTT_USELESS_BOARDS,  /**< Open, but on no line that it can still complete. */
    UTTT_BOARD_SETS,
};

/**
 * The rows, in order. Each of the first two groups has the viewer's rows and then the opponent's.
 * The last two have a row for each "situation": the target board, and whether the mover can win a
 * board at once. Every situation has biases and output weights of its own.
 */
enum {
    UTTT_ROWS_PER_BOARD = 2 * UTTT_NINE,
    UTTT_SQUARE_ROWS_PER_SIDE = UTTT_NINE * UTTT_ROWS_PER_BOARD,
    UTTT_STANDING_ROWS_PER_SIDE = UTTT_BOARD_SETS * UTTT_NINE,
    UTTT_TARGETS = UTTT_NINE + 1,
    UTTT_SITUATIONS = 2 * UTTT_TARGETS,

    UTTT_FIRST_STANDING_ROW = 2 * UTTT_SQUARE_ROWS_PER_SIDE,
    UTTT_FIRST_BIAS_ROW = UTTT_FIRST_STANDING_ROW + 2 * UTTT_STANDING_ROWS_PER_SIDE,
    UTTT_FIRST_OUTPUT_ROW = UTTT_FIRST_BIAS_ROW + UTTT_SITUATIONS,
    UTTT_ROWS = UTTT_FIRST_OUTPUT_ROW + UTTT_SITUATIONS,
};

/** Returns a bit for each of a side's marks in a board, then for each square that would win it. */
static inline uint64_t uttt_square_inputs(const UtttPosition *position, int side, int board) {
    return position->marks[side][board] | uttt_capturing_squares(position, side, board)
                                              << UTTT_NINE;
}

/** Returns the row of the first bit of uttt_square_inputs. */
static inline int uttt_first_square_row(int viewer, int side, int board) {
    return (side != viewer) * UTTT_SQUARE_ROWS_PER_SIDE + board * UTTT_ROWS_PER_BOARD;
}

/** Returns nine bits for each of a side's sets of boards. */
static inline uint64_t uttt_standing_inputs(const UtttPosition *position, int side) {
    const uint64_t won = position->won[side];
    const uint64_t threatened = position->threatened[side];
    const uint64_t blocked = position->blocked[side];
    const uint64_t decisive = UTTT_COMPLETING[won] & ~blocked;
    const uint64_t useless = position->open & ~UTTT_LIVE[blocked];
    return won << UTTT_NINE * UTTT_WON_BOARDS | threatened << UTTT_NINE * UTTT_THREATENED_BOARDS |
           (blocked & ~position->won[!side]) << UTTT_NINE * UTTT_SPOILT_BOARDS |
           decisive << UTTT_NINE * UTTT_DECISIVE_BOARDS |
           (decisive & threatened) << UTTT_NINE * UTTT_WINNING_BOARDS |
           useless << UTTT_NINE * UTTT_USELESS_BOARDS;
}

/** Returns the row of the first bit of uttt_standing_inputs. */
static inline int uttt_first_standing_row(int viewer, int side) {
    return UTTT_FIRST_STANDING_ROW + (side != viewer) * UTTT_STANDING_ROWS_PER_SIDE;
}

/** Returns the number of the mover's situation. */
static inline int uttt_situation(const UtttPosition *position) {
    const unsigned captures =
        position->threatened[position->mover] & uttt_playable_boards(position);
    return (captures != 0) * UTTT_TARGETS + position->target;
}
