/* Pairing strategies: the defender answers one cell of a pair with the other. */
#pragma once

#include "cell_stats.h"

/**
 * Pairs off cells that are in just the same winning sets, and drops those sets, which
 * changes no answer when the defender can only block. Returns the cells paired, and leaves `stats`
 * up to date.
 */
TttBitboard ttt_pairing_drop_twins(TttSolverPosition *pos, TttCellStats *stats);

/** Looks for separate pairs such that each winning set holds one. Returns their cells, or none. */
TttBitboard ttt_pairing_find(const TttWinningSets *sets);
