/* Depth first. A move is left out only where it is proven no better than one that is tried. */
#include "prover.h"

#include <stdlib.h>

#include "blocking.h"

enum { MOVES_TO_WIN_BY_FORK = 2 };

/** One player's threats. */
typedef struct {
    TttBitboard wins;    /**< The moves that complete a winning set. */
    TttBitboard checks;  /**< The moves that threaten to. */
    TttBitboard doubles; /**< The moves that threaten to in two places. */
    TttBitboard parries; /**< The other player's moves that leave no fork; all, if there is none. */
} ThreatCells;

/** Returns the wins that a player would threaten after a move. */
static TttBitboard wins_after(const TttWinningSets *sets, TttBitboard move) {
    TttBitboard wins = 0;
    for (int i = 0; i < sets->count; i++) {
        const TttWinningSet *set = &sets->of[i];
        wins |= set->size == 2 && (set->need & move) != 0 ? set->need : 0;
    }
    return wins & ~move;
}

/** Finds a player's threats. */
static ThreatCells find_threats(const TttWinningSets *sets) {
    ThreatCells threats = {.parries = TTT_ALL_CELLS};
    TttBitboard shared = 0;
    for (int i = 0; i < sets->count; i++) {
        const TttWinningSet *set = &sets->of[i];
        if (set->size == 1) {
            threats.wins |= set->need;
        } else if (set->size == 2) {
            shared |= threats.checks & set->need;
            threats.checks |= set->need;
        }
    }
    for (TttBitboard left = shared; left != 0; left = ttt_bits_rest(left)) {
        const TttBitboard move = ttt_bits_of(ttt_bits_first(left));
        const TttBitboard wins = wins_after(sets, move);
        if (ttt_bits_rest(wins) != 0) {
            const bool has_two_prongs = ttt_bits_rest(ttt_bits_rest(wins)) == 0;
            threats.doubles |= move;
            threats.parries &= move | (has_two_prongs ? wins : 0);
        }
    }
    return threats;
}

static TttNodeProof prove(TttProver *prover, TttSolverPosition *pos);

/** Solves the position that follows a move. */
static TttNodeProof prove_after(TttProver *prover, TttSolverPosition *pos, int bit) {
    TttSolverPosition *next = pos + 1;
    ttt_solver_pos_play(pos, bit, next);
    next->symmetries = ttt_encoding_fixing(&prover->encoding, pos->symmetries, bit);
    TttNodeProof proof = prove(prover, next);
    // The zone takes no account of winning sets that were dropped as spoiled or out of reach.
    if (pos->can_spoil || pos->moves_left != TTT_ANY_LENGTH) {
        proof.zone = TTT_ALL_CELLS;
    }
    return proof;
}

/** Returns the moves that are not dominated. Where a mark can hurt its owner, none is. */
static TttBitboard distinct_moves(const TttSolverPosition *pos, const TttCellStats *stats) {
    return pos->can_spoil ? pos->empty : ttt_cell_stats_undominated(stats);
}

/** Tries the attacker's moves until one wins, or the defences found refute them all. */
static TttNodeProof attack(TttProver *prover, TttSolverPosition *pos, const TttCellStats *stats,
                           TttBitboard sensible) {
    const TttBitboard distinct = distinct_moves(pos, stats);
    TttBitboard moves = distinct & sensible;
    TttBitboard unrefuted = stats->live;
    // A defence that leans on its own threats, or on symmetry, is upset by any extra mark.
    TttBitboard zone = sensible == TTT_ALL_CELLS && pos->symmetries == 0 ? 0 : TTT_ALL_CELLS;
    while (moves != 0) {
        const int bit = ttt_cell_stats_heaviest(stats, moves);
        const TttNodeProof reply = prove_after(prover, pos, bit);
        if (reply.answer != TTT_NO) {
            return reply.answer == TTT_YES ? ttt_node_won(reply.moves + 1, bit) : reply;
        }
        zone |= reply.zone;
        unrefuted &= reply.zone & ~ttt_bits_of(bit);
        moves &= reply.zone & ~ttt_bits_of(bit);
        moves &= ~ttt_encoding_images(&prover->encoding, pos->symmetries, bit);
    }
    return ttt_node_held(zone | ttt_cell_stats_dominators(stats, unrefuted, distinct), TTT_NO_BIT);
}

/** Tries the defender's moves until one holds. */
static TttNodeProof defend(TttProver *prover, TttSolverPosition *pos, TttCellStats *stats,
                           TttBitboard sensible) {
    TttBitboard moves = distinct_moves(pos, stats) & sensible;
    if (ttt_solver_pos_is_relaxed(pos) && pos->moves_left == TTT_ANY_LENGTH) {
        const TttNodeProof proof = ttt_blocking_in_one(prover, pos, stats, moves);
        if (proof.answer == TTT_NO) {
            return proof;
        }
    }
    int longest = MOVES_TO_WIN_BY_FORK;
    while (moves != 0) {
        const int bit = ttt_cell_stats_heaviest(stats, moves);
        const TttNodeProof reply = prove_after(prover, pos, bit);
        if (reply.answer != TTT_YES) {
            return reply.answer == TTT_NO ? ttt_node_held(reply.zone | ttt_bits_of(bit), bit)
                                          : reply;
        }
        longest = reply.moves > longest ? reply.moves : longest;
        moves &= ~ttt_bits_of(bit) & ~ttt_encoding_images(&prover->encoding, pos->symmetries, bit);
    }
    return ttt_node_won(longest, TTT_NO_BIT);
}

/** Searches a quiet position. Moves that are not `sensible` lose to a fork. */
static TttNodeProof search(TttProver *prover, TttSolverPosition *pos, TttCellStats *stats,
                           TttBitboard sensible) {
    if (pos->turn == TTT_DEFENDER) {
        return defend(prover, pos, stats, sensible);
    }
    // Most draws hold in the Maker–Breaker relaxation, which is far quicker to prove.
    TttNodeProof blocked = ttt_node_undecided();
    if (pos->moves_left == TTT_ANY_LENGTH && ttt_solver_pos_is_relaxed(pos)) {
        blocked = ttt_blocking_at_once(pos, stats);
    } else if (pos->moves_left == TTT_ANY_LENGTH) {
        ttt_solver_pos_relax(pos, pos + 1);
        blocked = prove(prover, pos + 1);
    }
    return blocked.answer == TTT_NO ? blocked : attack(prover, pos, stats, sensible);
}

/** Solves a quiet position by its stored proof, or else searches it and stores the proof. */
static TttNodeProof prove_quiet(TttProver *prover, TttSolverPosition *pos, TttBitboard sensible) {
    TttCellStats stats = {0};
    const bool is_relaxed = ttt_solver_pos_is_relaxed(pos);
    const TttBitboard paired = is_relaxed ? ttt_blocking_drop_twins(pos, &stats) : 0;
    if (pos->sets[TTT_ATTACKER].count == 0) {
        return ttt_node_held(paired, TTT_NO_BIT);
    }
    const uint64_t key = ttt_solver_pos_key(pos);
    TttNodeProof proof = ttt_solver_table_probe(&prover->tt, key, pos->moves_left);
    if (proof.answer == TTT_UNDECIDED) {
        const uint64_t nodes_before = prover->budget->nodes;
        if (!is_relaxed) {
            ttt_cell_stats_collect(&stats, pos);
        }
        proof = search(prover, pos, &stats, sensible);
        if (proof.answer != TTT_UNDECIDED) {
            ttt_solver_table_store(&prover->tt, key, pos->moves_left, proof,
                                   prover->budget->nodes - nodes_before);
        }
    }
    proof.zone |= paired;
    return proof;
}

/** Solves a position in which the side to move has to block. */
static TttNodeProof prove_forced(TttProver *prover, TttSolverPosition *pos, int bit) {
    TttNodeProof proof = prove_after(prover, pos, bit);
    proof.bit = bit;
    proof.moves += pos->turn == TTT_ATTACKER ? 1 : 0;
    proof.zone |= pos->turn == TTT_ATTACKER ? TTT_ALL_CELLS : ttt_bits_of(bit);
    return proof;
}

/** Returns the proof when a player completes a line in some moves. */
static TttNodeProof completed_by(TttSolverSide side, int moves, int bit) {
    return side == TTT_ATTACKER ? ttt_node_won(moves, bit) : ttt_node_held(TTT_ALL_CELLS, bit);
}

/** Solves a position. It may use the positions that follow it on the stack. */
static TttNodeProof prove(TttProver *prover, TttSolverPosition *pos) {
    assert(pos < prover->stack + TTT_BITS + 2);
    // Step 1: the attacker has no line left, or the budget is spent.
    if (pos->sets[TTT_ATTACKER].count == 0) {
        return ttt_node_held(0, TTT_NO_BIT);
    }
    if (!ttt_budget_step(prover->budget)) {
        return ttt_node_undecided();
    }
    // Step 2: wins in one, double threats and forced blocks.
    const ThreatCells own = find_threats(&pos->sets[pos->turn]);
    if (own.wins != 0) {
        return completed_by(pos->turn, 1, ttt_bits_first(own.wins));
    }
    const TttSolverSide opponent = ttt_solver_side_other(pos->turn);
    const ThreatCells other = find_threats(&pos->sets[opponent]);
    if (ttt_bits_rest(other.wins) != 0) {
        return completed_by(opponent, 1, TTT_NO_BIT);
    }
    if (other.wins != 0) {
        return prove_forced(prover, pos, ttt_bits_first(other.wins));
    }
    if (own.doubles != 0) {
        return completed_by(pos->turn, MOVES_TO_WIN_BY_FORK, ttt_bits_first(own.doubles));
    }
    // Step 3: pairing, the transposition table, the relaxation, and the move loop.
    return prove_quiet(prover, pos, other.parries | own.checks);
}

TttProver *ttt_prover_create(size_t memory) {
    const size_t spare = memory > sizeof(TttProver) ? memory - sizeof(TttProver) : 0;
    const size_t capacity = spare / sizeof(TttSolverBucket);
    TttProver *prover = capacity >= TTT_FIRST_BUCKETS ? malloc(memory) : NULL;
    if (prover != NULL) {
        prover->tt = (TttSolverTable){.buckets = prover->buckets, .capacity = capacity};
        ttt_solver_table_clear(&prover->tt);
    }
    return prover;
}

TttNodeProof ttt_prover_answer(TttProver *prover, TttBudget *budget) {
    prover->budget = budget;
    return prove(prover, prover->stack);
}

TttProof ttt_prover_ask(TttProver *prover, const TttBoard *board, TttMark attacker, int moves,
                        TttBudget *budget) {
    assert(board->status == TTT_PLAYING);
    TttProof proof = {.answer = TTT_UNDECIDED, .cell = TTT_NO_CELL};
    if (!ttt_budget_remains(budget)) {
        return proof;
    }
    if (ttt_encoding_encode(&prover->encoding, board, attacker, moves, prover->stack)) {
        const TttNodeProof root = ttt_prover_answer(prover, budget);
        proof.answer = root.answer;
        proof.moves = root.moves;
        proof.cell = root.bit == TTT_NO_BIT ? TTT_NO_CELL : prover->encoding.cell_at[root.bit];
    } else if (ttt_blocking_stops(board, attacker, &proof.cell)) {
        proof.answer = TTT_NO;
    } else {
        proof.is_too_large = true;
    }
    return proof;
}
