/* VCF, victory by continuous fours; and the replies that the threat of one leaves. */
#pragma once

#include "search_thread.h"

/** Returns the TTT_MAKES flag of the fours worth trying. In renju any of O's may hit a foul. */
static inline unsigned ttt_vcf_promising_fours(const TttSearchPosition *pos) {
    const bool has_targets =
        pos->tables->has_fouls && pos->turn == TTT_O && ttt_pos_state(pos)->fouls.count > 0;
    return has_targets ? TTT_MAKES_FOUR : TTT_MAKES_FOUR_AND_MORE;
}

/**
 * Looks for the mover's VCF, within `plies`. A win that it returns is proven, but
 * it skips unpromising fours, so finding none proves nothing. Nobody may have a five to make.
 */
TttMate ttt_vcf_search(TttSearchThread *thread, int plies);

/** Does the same with every four, for so many nodes. The opponent may have a five to make. */
TttMate ttt_vcf_search_all(TttSearchThread *thread, int plies, uint64_t nodes);

/**
 * Finds whether the opponent threatens a VCF, within `plies` counted from now. If
 * so, sets `replies`, and returns the plies within which every other move is proven to lose.
 * Otherwise returns 0. Nobody may have a five to make.
 */
int ttt_vcf_find_threat(TttSearchThread *thread, int plies, TttCellSet *replies);
