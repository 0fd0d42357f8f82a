/* A second opinion on the coach: slow and plain. It takes the rules from the board, and shares no
 * logic with the coach or the engine. */
#pragma once

#include "support.h"
#include "ttt/core/random.h"
#include "ttt/engine/engine.h"

/** What a mark is part of along one direction. */
typedef enum { NO_RUN, BROKEN_THREE, OPEN_THREE, FOUR, TWO_FOURS, OPEN_FOUR } Run;

/** Returns a board with one more move, whoever's turn it is. An illegal one fails the test. */
TttBoard oracle_with(const TttBoard *board, int cell, TttMark mark);

/** Returns a bit for each direction in which `mark` on this cell is part of a winning run. */
unsigned oracle_win_directions(const TttBoard *board, int cell, TttMark mark);

/** Tells whether `mark` may play the cell, and wins by it. */
bool oracle_wins_at(const TttBoard *board, int cell, TttMark mark);

/** Counts the cells on which `mark` would win. */
int oracle_threat_count(const TttBoard *board, TttMark mark);

/** Returns the most marks in a line through a cell that `mark` could still fill, or -1. */
int oracle_room(const TttBoard *board, int cell, TttMark mark, TttDirection direction);

/** Tells whether `mark` on a free cell has two threats, and leaves the other player none. */
bool oracle_forks(const TttBoard *board, int cell, TttMark mark);

/** Tells whether the next move of `mark` takes its mark off a cell. */
bool oracle_goes_next(const TttBoard *board, int cell, TttMark mark);

/** Counts the cells on which a player would complete no line. */
int oracle_safe_cells(const TttBoard *board, TttMark mark);

/** Tells whether two cells face each other across the board's centre. */
bool oracle_are_opposite(TttRules rules, int first, int second);

/** Returns the number of a cell's small board. */
int oracle_home_of(int cell);

/** Tells whether `mark` would have three in a row on a cell, on its small board alone. */
bool oracle_takes_board(const TttBoard *board, int cell, TttMark mark);

/** Counts the lines through a cell that either player could still fill. */
int oracle_open_lines(const TttBoard *board, int cell);

/** Returns what the mark on a cell is part of. */
Run oracle_run(const TttBoard *board, int cell, TttDirection direction);

/** Tells whether `attacker` can force a win within some plies. It gives up on a large tree. */
TttAnswer oracle_wins_within(const TttBoard *board, TttMark attacker, int plies);

/** Returns the value, for the side to move, of playing a cell. It gives up in the same way. */
TttValue oracle_move_value(const TttBoard *board, int cell);

/** Returns an unfinished game of at most `moves` random moves, close together if they may be. */
TttBoard random_position(TttRules rules, int moves, TttRandom *random);

/** Returns a game on a board of some size. */
TttRules game_on(TttGameKind game, int width, int height, int line);

/** Is shown a position. */
typedef void PositionVisitor(void *context, const TttBoard *board);

/** Visits every unfinished 3×3 position once, and returns how many there are. */
int visit_classic_positions(PositionVisitor *visit, void *context);
