#include "blocking.h"

#include <limits.h>

#include "../../live_lines.h"

enum {
    MOVES_LOOKED_AT = 16,
    /** Above this potential the greedy pairing fails too often to be worth its time. */
    PAIRABLE_POTENTIAL = TTT_FULL_POTENTIAL / 2 * 3,
};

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

TttBitboard ttt_blocking_drop_twins(TttSolverPosition *pos, TttCellStats *stats) {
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

/** Looks for separate pairs such that each winning set holds one. Returns their cells, or none. */
static TttBitboard find_pairing(const TttWinningSets *sets) {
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

/** Returns the most potential that the attacker can have after one more move. */
static int64_t danger_of(const TttCellStats *stats) {
    return stats->potential + stats->weight[ttt_cell_stats_heaviest(stats, stats->live)];
}

TttNodeProof ttt_blocking_at_once(const TttSolverPosition *pos, const TttCellStats *stats) {
    if (stats->potential < PAIRABLE_POTENTIAL) {
        const TttBitboard paired = find_pairing(&pos->sets[TTT_ATTACKER]);
        if (paired != 0) {
            return ttt_node_held(paired, TTT_NO_BIT);
        }
    }
    // Erdős and Selfridge: a defender who always takes the heaviest cell never lets it rise again.
    return danger_of(stats) < TTT_FULL_POTENTIAL ? ttt_node_held(stats->live, TTT_NO_BIT)
                                                 : ttt_node_undecided();
}

/** Judges a defender's move without a search. If it is undecided, says what danger it leaves. */
static TttNodeProof look_at(TttProver *prover, TttSolverPosition *pos, int bit, int64_t *danger) {
    TttSolverPosition *next = pos + 1;
    TttCellStats stats = {0};
    ttt_solver_pos_play(pos, bit, next);
    const TttBitboard zone = ttt_blocking_drop_twins(next, &stats) | ttt_bits_of(bit);
    if (stats.live == 0) {
        return ttt_node_held(zone, bit);
    }
    *danger = danger_of(&stats);
    TttNodeProof proof =
        ttt_solver_table_probe(&prover->tt, ttt_solver_pos_key(next), TTT_ANY_LENGTH);
    if (proof.answer == TTT_UNDECIDED) {
        proof = ttt_blocking_at_once(next, &stats);
    }
    return proof.answer == TTT_NO ? ttt_node_held(zone | proof.zone, bit) : ttt_node_undecided();
}

TttNodeProof ttt_blocking_in_one(TttProver *prover, TttSolverPosition *pos, TttCellStats *stats,
                                 TttBitboard moves) {
    for (int i = 0; i < MOVES_LOOKED_AT && moves != 0 && ttt_budget_step(prover->budget); i++) {
        const int bit = ttt_cell_stats_heaviest(stats, moves);
        int64_t danger = 0;
        const TttNodeProof proof = look_at(prover, pos, bit, &danger);
        if (proof.answer == TTT_NO) {
            return proof;
        }
        stats->weight[bit] = INT64_MAX - danger;
        moves &= ~ttt_bits_of(bit);
    }
    return ttt_node_undecided();
}

/** The potential of one player's live lines: in all, and through each cell. */
typedef struct {
    int64_t total;
    int64_t through[TTT_MAX_CELLS];
} Potential;

/** Adds one live line. */
static void add_line(void *context, const TttLiveLine *line) {
    Potential *potential = context;
    const int64_t share = TTT_FULL_POTENTIAL >> line->missing_count;
    potential->total += share;
    for (int i = 0; i < line->missing_count; i++) {
        potential->through[line->missing[i]] += share;
    }
}

bool ttt_blocking_stops(const TttBoard *board, TttMark attacker, int *block) {
    Potential potential = {0};
    ttt_live_lines_visit(board, attacker, add_line, &potential);
    int heaviest = 0;
    for (int cell = 1; cell < TTT_MAX_CELLS; cell++) {
        heaviest = potential.through[cell] > potential.through[heaviest] ? cell : heaviest;
    }
    if (board->turn == attacker) {
        return potential.total + potential.through[heaviest] < TTT_FULL_POTENTIAL;
    }
    if (potential.total > 0 && potential.total < TTT_FULL_POTENTIAL) {
        *block = heaviest;
    }
    return potential.total < TTT_FULL_POTENTIAL;
}
