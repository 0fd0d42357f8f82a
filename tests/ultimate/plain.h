/* Ultimate's rules and its solution, written as plainly as possible and sharing no code with the
 * product, to check it against. */
#pragma once

#include "support.h"
#include "ttt/core/random.h"

/** A position on the 9×9 grid. */
typedef struct {
    uint8_t cells[81];
    uint8_t owners[9]; /**< The mark that has won each small board, or TTT_EMPTY. */
    int sent_to;       /**< The board that the last move named, or -1. */
    TttMark turn;
} Plain;

/** The score of a win after so many plies is this, less the plies. A draw is 0. */
enum { PLAIN_WIN = 100 };

/** Returns a board's position. */
Plain plain_of(const TttBoard *board);

/** Returns the mark with three boards in a line, or TTT_EMPTY. */
TttMark plain_winner(const Plain *plain);

/** Tells whether a cell may be played. */
bool plain_allows(const Plain *plain, int cell);

/** Returns the position after a move. */
Plain plain_after(Plain plain, int cell);

/** Returns the mover's score with perfect play, if a game not won within `plies` is a draw. */
int plain_solve(const Plain *plain, int plies);

/** Returns the same for one move. */
int plain_solve_move(const Plain *plain, int cell, int plies);

/** Returns the board after so many random moves, or after fewer if the game ends. */
TttBoard random_game(TttRandom *random, int moves);

/** Returns a random position that is not over, and whose open boards have so few empty cells. */
TttBoard random_endgame(TttRandom *random, int vacancies);
