/* What the tools for Four in a row share. */
#pragma once

#include "gravity/solver.h"
#include "ttt/core/random.h"

/** The usual board: 7×6, with four. */
extern const TttRules USUAL_RULES;

/** Returns a grid's empty position. */
TttDiscPosition discs_start(const TttDiscGrid *grid);

/** Returns a random member of a set that is not empty. */
TttDiscs discs_random(TttDiscs set, TttRandom *random);

/** Returns a table of at most so many mebibytes. Without memory it ends the program. */
TttBoundsTable discs_table(size_t mebibytes);

/** Returns a position's value for the side to move, however long that takes. */
TttValue discs_value(const TttDiscGrid *grid, TttBoundsTable *table,
                     const TttDiscPosition *position);

/** Asks whether the move that led to `after` reaches `target`. Adds its nodes to `spent`. */
TttAnswer discs_try(const TttDiscGrid *grid, TttBoundsTable *table, const TttDiscPosition *after,
                    int target, uint64_t nodes, uint64_t *spent);
