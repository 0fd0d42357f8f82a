#include "pairing.h"

#include <limits.h>

/** Returns disjoint pairs of twins: cells that dominate each other. */
static TttBitboard find_twins(const TttCellStats *stats) {
    TttBitboard twins = 0;
    for (TttBitboard left = stats->live; left != 0; left = ttt_bits_rest(left)) {
        const int bit = ttt_bits_first(left);
        const TttBitboard self = ttt_bits_of(bit);
        TttBitboard others = stats->dominators[bit] & ttt_bits_rest(left);
        while (others != 0 && (stats->dominators[bit] & twins) == 0) {
            const int other = ttt_bits_first(others);
            twins |= (stats->dominators[other] & self) != 0 ? self | ttt_bits_of(other) : 0;
            others = ttt_bits_rest(others);
        }
    }
    return twins;
}

TttBitboard ttt_pairing_drop_twins(TttSolverPosition *pos, TttCellStats *stats) {
    TttWinningSets *sets = &pos->sets[TTT_ATTACKER];
    TttBitboard paired = 0;
    TttBitboard twins = 0;
    do {
        ttt_cell_stats_collect(stats, pos);
        twins = find_twins(stats);
        paired |= twins;
        int kept = 0;
        for (int i = 0; i < sets->count; i++) {
            sets->of[kept] = sets->of[i];
            kept += (sets->of[i].need & twins) == 0;
        }
        sets->count = kept;
    } while (twins != 0);
    return paired;
}

/** A pairing in the making. A bit stands for a winning set, as it does for a cell. */
typedef struct {
    uint64_t open;              /**< The winning sets that hold no pair yet. */
    uint64_t through[TTT_BITS]; /**< The winning sets through each cell. */
    int spare[TTT_BITS];        /**< How many unpaired cells each winning set has. */
    TttBitboard paired;
} Pairing;

/** Returns the open winning set with the fewest cells to spare. */
static int tightest_set(const Pairing *pairing) {
    int tightest = ttt_bits_first(pairing->open);
    for (uint64_t left = pairing->open; left != 0; left = ttt_bits_rest(left)) {
        const int set = ttt_bits_first(left);
        tightest = pairing->spare[set] < pairing->spare[tightest] ? set : tightest;
    }
    return tightest;
}

/** Returns the cost to some winning sets of losing a cell: higher when they have few to spare. */
static int pairing_cost(const Pairing *pairing, uint64_t sets) {
    enum { LAST_PAIR = 1 << 12 };
    int total = 0;
    for (uint64_t left = sets & pairing->open; left != 0; left = ttt_bits_rest(left)) {
        total += LAST_PAIR >> pairing->spare[ttt_bits_first(left)];
    }
    return total;
}

/** Returns the two of some cells that serve the most winning sets at the least cost to others. */
static TttBitboard best_pair(const Pairing *pairing, TttBitboard cells) {
    TttBitboard best = 0;
    int least = INT_MAX;
    for (TttBitboard firsts = cells; firsts != 0; firsts = ttt_bits_rest(firsts)) {
        const int first = ttt_bits_first(firsts);
        for (TttBitboard left = ttt_bits_rest(firsts); left != 0; left = ttt_bits_rest(left)) {
            const int second = ttt_bits_first(left);
            const int cost =
                pairing_cost(pairing, pairing->through[first] ^ pairing->through[second]) -
                pairing_cost(pairing, pairing->through[first] & pairing->through[second]);
            if (cost < least) {
                least = cost;
                best = ttt_bits_of(first) | ttt_bits_of(second);
            }
        }
    }
    return best;
}

/** Adds a pair. */
static void add_pair(Pairing *pairing, TttBitboard pair) {
    const uint64_t first = pairing->through[ttt_bits_first(pair)];
    const uint64_t second = pairing->through[ttt_bits_first(ttt_bits_rest(pair))];
    pairing->paired |= pair;
    pairing->open &= ~(first & second);
    for (uint64_t left = (first ^ second) & pairing->open; left != 0; left = ttt_bits_rest(left)) {
        pairing->spare[ttt_bits_first(left)]--;
    }
}

TttBitboard ttt_pairing_find(const TttWinningSets *sets) {
    if (sets->count > TTT_BITS) {
        return 0;
    }
    Pairing pairing = {0};
    for (int i = 0; i < sets->count; i++) {
        pairing.open |= ttt_bits_of(i);
        pairing.spare[i] = sets->of[i].size;
        for (TttBitboard left = sets->of[i].need; left != 0; left = ttt_bits_rest(left)) {
            pairing.through[ttt_bits_first(left)] |= ttt_bits_of(i);
        }
    }
    while (pairing.open != 0) {
        const int set = tightest_set(&pairing);
        if (pairing.spare[set] < 2) {
            return 0;
        }
        add_pair(&pairing, best_pair(&pairing, sets->of[set].need & ~pairing.paired));
    }
    return pairing.paired;
}
