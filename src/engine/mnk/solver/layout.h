/* How a board's cells map to the solver's spots. */
#pragma once

#include "../symmetry.h"
#include "duel.h"

/** The cell at each spot, and where the board's mirrors take each spot. */
typedef struct {
    int16_t cell_at[TTT_SPOTS];
    uint8_t mirrored[TTT_MIRROR_COUNT][TTT_SPOTS];
} TttLayout;

/**
 * Poses the question whether `attacker` wins within `moves` of their own. Returns false if too
 * many cells or lines still matter.
 */
bool ttt_layout_pose(TttLayout *layout, const TttBoard *board, TttMark attacker, int moves,
                     TttDuel *duel);

/** Returns the mirrors among `symmetries` that leave a spot where it is. */
unsigned ttt_layout_fixing(const TttLayout *layout, unsigned symmetries, int spot);

/** Returns the spots to which the mirrors in `symmetries` take a spot. */
TttCells ttt_layout_images(const TttLayout *layout, unsigned symmetries, int spot);
