/* Each cell's Erdős–Selfridge weight, for move ordering, and which cells dominate it. */
#pragma once

#include "position.h"

/** The potential of a complete winning set. Each missing cell halves it. */
enum { TTT_FULL_POTENTIAL = 1 << 26 };

/** The winning sets through each cell, summed up. */
typedef struct {
    TttBitboard live;                 /**< The cells of any winning set. */
    int64_t potential;                /**< Of all the attacker's winning sets. */
    int64_t weight[TTT_BITS];         /**< The potential of the winning sets through it. */
    TttBitboard dominators[TTT_BITS]; /**< The cells in every winning set through it. */
} TttCellStats;

/** Collects a position's statistics. */
void ttt_cell_stats_collect(TttCellStats *stats, const TttSolverPosition *pos);

/** Returns the live cells, less those that another cell serves at least as well. */
TttBitboard ttt_cell_stats_undominated(const TttCellStats *stats);

/** Returns an undominated cell to stand in for each of some live cells that is dominated. */
TttBitboard ttt_cell_stats_dominators(const TttCellStats *stats, TttBitboard cells,
                                      TttBitboard undominated);

/** Returns the heaviest of some cells, which must not be none. */
int ttt_cell_stats_heaviest(const TttCellStats *stats, TttBitboard cells);
