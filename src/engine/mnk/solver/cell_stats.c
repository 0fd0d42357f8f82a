#include "cell_stats.h"

/** Adds one player's winning sets, and returns their potential. */
static int64_t add_sets(TttCellStats *stats, const TttWinningSets *sets, int discount) {
    int64_t total = 0;
    for (int i = 0; i < sets->count; i++) {
        const TttBitboard need = sets->of[i].need;
        const int64_t potential = TTT_FULL_POTENTIAL >> sets->of[i].size;
        total += potential;
        stats->live |= need;
        for (TttBitboard left = need; left != 0; left = ttt_bits_rest(left)) {
            const int bit = ttt_bits_first(left);
            stats->weight[bit] += potential >> discount;
            stats->dominators[bit] &= need;
        }
    }
    return total;
}

void ttt_cell_stats_collect(TttCellStats *stats, const TttSolverPosition *pos) {
    stats->live = 0;
    for (int bit = 0; bit < TTT_BITS; bit++) {
        stats->weight[bit] = 0;
        stats->dominators[bit] = TTT_ALL_CELLS;
    }
    stats->potential = add_sets(stats, &pos->sets[TTT_ATTACKER], 0);
    // An attacker does better to build than to block.
    add_sets(stats, &pos->sets[TTT_DEFENDER], pos->turn == TTT_ATTACKER ? 1 : 0);
}

TttBitboard ttt_cell_stats_undominated(const TttCellStats *stats) {
    TttBitboard kept = stats->live;
    for (TttBitboard left = stats->live; left != 0; left = ttt_bits_rest(left)) {
        const int bit = ttt_bits_first(left);
        // Looking only at cells still kept leaves one of any group of equals.
        if ((stats->dominators[bit] & kept) != ttt_bits_of(bit)) {
            kept &= ~ttt_bits_of(bit);
        }
    }
    return kept;
}

TttBitboard ttt_cell_stats_dominators(const TttCellStats *stats, TttBitboard cells,
                                      TttBitboard undominated) {
    TttBitboard dominators = 0;
    for (TttBitboard left = cells & ~undominated; left != 0; left = ttt_bits_rest(left)) {
        const TttBitboard better = stats->dominators[ttt_bits_first(left)] & undominated;
        dominators |= ttt_bits_of(ttt_bits_first(better));
    }
    return dominators;
}

int ttt_cell_stats_heaviest(const TttCellStats *stats, TttBitboard cells) {
    int heaviest = ttt_bits_first(cells);
    for (TttBitboard left = ttt_bits_rest(cells); left != 0; left = ttt_bits_rest(left)) {
        const int bit = ttt_bits_first(left);
        heaviest = stats->weight[bit] > stats->weight[heaviest] ? bit : heaviest;
    }
    return heaviest;
}
