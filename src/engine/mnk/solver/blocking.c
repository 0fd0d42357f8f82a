#include "blocking.h"

#include "pairing.h"

enum {
    MOVES_LOOKED_AT = 16,
    /** Above this potential the greedy pairing fails too often to be worth its time. */
    PAIRABLE_POTENTIAL = TTT_FULL_POTENTIAL / 2 * 3,
};

/** Returns the most potential that the attacker can have after one more move. */
static int64_t danger_of(const TttCellStats *stats) {
    return stats->potential + stats->weight[ttt_cell_stats_heaviest(stats, stats->live)];
}

TttNodeProof ttt_blocking_at_once(const TttSolverPosition *pos, const TttCellStats *stats) {
    if (stats->potential < PAIRABLE_POTENTIAL) {
        const TttBitboard paired = ttt_pairing_find(&pos->sets[TTT_ATTACKER]);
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
    const TttBitboard zone = ttt_pairing_drop_twins(next, &stats) | ttt_bits_of(bit);
    if (stats.live == 0) {
        return ttt_node_held(zone, bit);
    }
    *danger = danger_of(&stats);
    TttNodeProof proof =
        ttt_proof_table_probe(&prover->tt, ttt_solver_pos_key(next), TTT_ANY_LENGTH);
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
