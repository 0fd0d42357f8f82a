/* A second opinion on the coach: slow and plain, and sharing no logic with the game. */
#pragma once

#include "support.h"
#include "ttt/core/random.h"
#include "ttt/engine/engine.h"

/** The most free cells at which the oracle solves a position outright. */
enum { ORACLE_REACH = 9 };

/** Returns a board with one more mark, whoever's turn it is. Only its cells are kept up. */
TttBoard oracle_with(const TttBoard *board, int cell, TttMark mark);

/** Counts the free cells. */
int oracle_free_cells(const TttBoard *board);

/** Returns a bit for each direction in which `mark` on this cell is part of a winning run. */
unsigned oracle_win_directions(const TttBoard *board, int cell, TttMark mark);

/** Tells whether the cell is free, and `mark` would win there. */
bool oracle_wins_at(const TttBoard *board, int cell, TttMark mark);

/** Counts the cells on which `mark` would win. */
int oracle_threat_count(const TttBoard *board, TttMark mark);

/** Returns the most marks in a line through a cell that `mark` could still fill, or -1. */
int oracle_room(const TttBoard *board, int cell, TttMark mark, TttDirection direction);

/** Tells whether `attacker` can force a win within some plies, when `mover` is to move. */
bool oracle_wins_within(const TttBoard *board, TttMark mover, TttMark attacker, int plies);

/** Returns the value, for the side to move, of playing a cell. */
TttValue oracle_move_value(const TttBoard *board, int cell);

/** Returns an unfinished game of at most `moves` random moves, most of them near the last. */
TttBoard random_position(TttRules rules, int moves, TttRandom *random);

/** Is shown a position. */
typedef void PositionVisitor(void *context, const TttBoard *board);

/** Visits every unfinished 3×3 position once, and returns how many there are. */
int visit_classic_positions(PositionVisitor *visit, void *context);
