#include "position.h"

/** Tells whether `lesser` is always complete by the time that `greater` is. */
static bool implies(const TttWinningSet *greater, const TttWinningSet *lesser) {
    return ttt_bits_within(lesser->need, greater->need) &&
           ttt_bits_within(lesser->spoil, greater->spoil);
}

/** Tells whether one of `count` winning sets makes another redundant. */
static bool is_redundant(const TttWinningSet *set, const TttWinningSet *others, int count) {
    for (int i = 0; i < count; i++) {
        if (implies(set, &others[i])) {
            return true;
        }
    }
    return false;
}

/** Returns the size of the largest winning set that a player can complete while it still counts. */
static int reach_of(const TttSolverPosition *pos, TttSolverSide side) {
    const bool attacker_is_first = side == TTT_DEFENDER && pos->turn == TTT_ATTACKER;
    return pos->moves_left - (attacker_is_first ? 1 : 0);
}

/** Tells whether any winning set of either player can be spoiled. */
static bool can_spoil(const TttSolverPosition *pos) {
    TttBitboard spoil = 0;
    for (TttSolverSide side = TTT_ATTACKER; side <= TTT_DEFENDER; side++) {
        for (int i = 0; i < pos->sets[side].count; i++) {
            spoil |= pos->sets[side].of[i].spoil;
        }
    }
    return spoil != 0;
}

/** Keeps the winning sets within reach that no other makes redundant. */
static void drop_redundant(TttWinningSets *sets, int reach) {
    int kept = 0;
    for (int i = 0; i < sets->count; i++) {
        const TttWinningSet *set = &sets->of[i];
        if (set->size <= reach && !is_redundant(set, sets->of, kept) &&
            !is_redundant(set, set + 1, sets->count - i - 1)) {
            sets->of[kept++] = *set;
        }
    }
    sets->count = kept;
}

void ttt_solver_pos_reduce(TttSolverPosition *pos) {
    for (TttSolverSide side = TTT_ATTACKER; side <= TTT_DEFENDER; side++) {
        drop_redundant(&pos->sets[side], reach_of(pos, side));
    }
    pos->can_spoil = can_spoil(pos);
}

/** Copies the mover's winning sets. Only one that the move shortens can make another redundant. */
static void advance(const TttWinningSets *sets, TttBitboard move, int reach, TttWinningSets *next) {
    int count = 0;
    TttBitboard touched = 0;
    for (int i = 0; i < sets->count; i++) {
        const TttWinningSet *set = &sets->of[i];
        if ((set->need & move) != 0 && set->size - 1 <= reach) {
            next->of[count++] = (TttWinningSet){set->need & ~move, set->spoil, set->size - 1};
            touched |= set->need;
        }
    }
    const int shortened = count;
    for (int i = 0; i < sets->count; i++) {
        const TttWinningSet *set = &sets->of[i];
        if (((set->need | set->spoil) & move) == 0 && set->size <= reach &&
            ((set->need & touched) == 0 || !is_redundant(set, next->of, shortened))) {
            next->of[count++] = *set;
        }
    }
    next->count = count;
}

/** Copies the opponent's winning sets, but for those that the move blocks. */
static void block(const TttWinningSets *sets, TttBitboard move, int reach, TttWinningSets *next) {
    int count = 0;
    for (int i = 0; i < sets->count; i++) {
        const TttWinningSet *set = &sets->of[i];
        next->of[count] = (TttWinningSet){set->need, set->spoil & ~move, set->size};
        count += (set->need & move) == 0 && set->size <= reach;
    }
    next->count = count;
}

void ttt_solver_pos_play(const TttSolverPosition *pos, int bit, TttSolverPosition *next) {
    assert(bit >= 0 && bit < TTT_BITS);
    const TttBitboard move = ttt_bits_of(bit);
    const TttSolverSide mover = pos->turn;
    const TttSolverSide opponent = ttt_solver_side_other(mover);
    const bool is_counted = mover == TTT_ATTACKER && pos->moves_left != TTT_ANY_LENGTH;
    next->turn = opponent;
    next->moves_left = pos->moves_left - (is_counted ? 1 : 0);
    next->empty = pos->empty & ~move;
    next->symmetries = 0;
    advance(&pos->sets[mover], move, reach_of(next, mover), &next->sets[mover]);
    block(&pos->sets[opponent], move, reach_of(next, opponent), &next->sets[opponent]);
    next->can_spoil = pos->can_spoil && can_spoil(next);
}

void ttt_solver_pos_relax(const TttSolverPosition *pos, TttSolverPosition *relaxed) {
    const TttWinningSets *sets = &pos->sets[TTT_ATTACKER];
    relaxed->turn = pos->turn;
    relaxed->moves_left = pos->moves_left;
    relaxed->empty = pos->empty;
    relaxed->can_spoil = false;
    relaxed->symmetries = pos->symmetries;
    relaxed->sets[TTT_DEFENDER].count = 0;
    relaxed->sets[TTT_ATTACKER].count = sets->count;
    for (int i = 0; i < sets->count; i++) {
        relaxed->sets[TTT_ATTACKER].of[i] =
            (TttWinningSet){.need = sets->of[i].need, .size = sets->of[i].size};
    }
}

/** Mixes a number's bits. Different salts give unrelated results. */
static uint64_t mix_bits(uint64_t bits, int salt) {
    static const uint64_t odd = 0x9E3779B97F4A7C15;
    enum { HALF = 32 };
    bits = (bits + odd * (uint64_t)(salt + 1)) * odd;
    bits = (bits ^ bits >> HALF) * odd;
    bits = (bits ^ bits >> HALF) * odd;
    return bits ^ bits >> HALF;
}

uint64_t ttt_solver_pos_key(const TttSolverPosition *pos) {
    // Cells outside every winning set matter only as ways to pass, which nobody wants unless marks
    // hurt.
    uint64_t key = mix_bits(pos->can_spoil ? pos->empty : 0, 2 + (int)pos->turn);
    for (TttSolverSide side = TTT_ATTACKER; side <= TTT_DEFENDER; side++) {
        const TttWinningSets *sets = &pos->sets[side];
        for (int i = 0; i < sets->count; i++) {
            const uint64_t hash = mix_bits(sets->of[i].need, (int)side);
            key += pos->can_spoil ? mix_bits(hash ^ sets->of[i].spoil, 0) : hash;
        }
    }
    return key;
}
