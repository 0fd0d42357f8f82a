/* Wins by an unbroken run of fours, and the replies that the threat of one leaves. */
#pragma once

#include "thinker.h"

/**
 * Looks for the mover's win by fours alone, within `plies`. A win that it returns is proven, but
 * it skips unpromising fours, so finding none proves nothing. Nobody may have a five to make.
 */
TttOutlook ttt_fours_find_win(TttThinker *thinker, int plies);

/** Does the same with every four, for so many nodes. The waiting player may have a five to make. */
TttOutlook ttt_fours_find_win_thoroughly(TttThinker *thinker, int plies, uint64_t nodes);

/**
 * Finds whether the waiting player threatens a win by fours, within `plies` counted from now. If
 * so, sets `replies`, and returns the plies within which every other move is proven to lose.
 * Otherwise returns 0. Nobody may have a five to make.
 */
int ttt_fours_find_threat(TttThinker *thinker, int plies, TttCellSet *replies);
