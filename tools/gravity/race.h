/* A race between the moves of a position, to see which has the smallest proof. */
#pragma once

#include "discs.h"

enum { RACE_LANES = 7 };

/** A race on the usual board, and its result. Files of these are the network's lessons. */
typedef struct {
    TttDiscPosition position;
    int target;
    uint64_t nodes[RACE_LANES]; /**< By column: one more than its proof took, or 0 without one. */
} Race;

/**
 * Runs a race, with a table for each column, until a move has had `most_nodes` or `slack` times
 * the winner's. The mover must not be able to win at once. Returns the winning move, or 0.
 */
TttDiscs race_run(const TttDiscGrid *grid, TttBoundsTable *tables, Race *race, uint64_t most_nodes,
                  uint64_t slack);

/** Returns the safe move in a column, or 0. */
TttDiscs race_move(const TttDiscGrid *grid, const TttDiscPosition *position, int column);
