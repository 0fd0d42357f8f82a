#include "duel.h"

/** Tells whether `lesser` is always complete by the time that `greater` is. */
static bool implies(const TttGoal *greater, const TttGoal *lesser) {
    return ttt_cells_within(lesser->need, greater->need) &&
           ttt_cells_within(lesser->spoil, greater->spoil);
}

/** Tells whether one of `count` goals makes another needless. */
static bool is_needless(const TttGoal *goal, const TttGoal *others, int count) {
    for (int i = 0; i < count; i++) {
        if (implies(goal, &others[i])) {
            return true;
        }
    }
    return false;
}

/** Returns the size of the largest goal that a player can complete while it still counts. */
static int reach_of(const TttDuel *duel, TttRole role) {
    const bool attacker_is_first = role == TTT_DEFENDER && duel->turn == TTT_ATTACKER;
    return duel->moves_left - (attacker_is_first ? 1 : 0);
}

/** Tells whether any goal of either player can be spoiled. */
static bool can_spoil(const TttDuel *duel) {
    TttCells spoil = 0;
    for (TttRole role = TTT_ATTACKER; role <= TTT_DEFENDER; role++) {
        for (int i = 0; i < duel->goals[role].count; i++) {
            spoil |= duel->goals[role].of[i].spoil;
        }
    }
    return spoil != 0;
}

/** Keeps the goals within reach that no other makes needless. */
static void tidy_goals(TttGoals *goals, int reach) {
    int kept = 0;
    for (int i = 0; i < goals->count; i++) {
        const TttGoal *goal = &goals->of[i];
        if (goal->size <= reach && !is_needless(goal, goals->of, kept) &&
            !is_needless(goal, goal + 1, goals->count - i - 1)) {
            goals->of[kept++] = *goal;
        }
    }
    goals->count = kept;
}

void ttt_duel_tidy(TttDuel *duel) {
    for (TttRole role = TTT_ATTACKER; role <= TTT_DEFENDER; role++) {
        tidy_goals(&duel->goals[role], reach_of(duel, role));
    }
    duel->can_spoil = can_spoil(duel);
}

/** Copies the mover's goals. Only those that the move shortens can make another needless. */
static void advance(const TttGoals *goals, TttCells move, int reach, TttGoals *next) {
    int count = 0;
    TttCells touched = 0;
    for (int i = 0; i < goals->count; i++) {
        const TttGoal *goal = &goals->of[i];
        if ((goal->need & move) != 0 && goal->size - 1 <= reach) {
            next->of[count++] = (TttGoal){goal->need & ~move, goal->spoil, goal->size - 1};
            touched |= goal->need;
        }
    }
    const int shortened = count;
    for (int i = 0; i < goals->count; i++) {
        const TttGoal *goal = &goals->of[i];
        if (((goal->need | goal->spoil) & move) == 0 && goal->size <= reach &&
            ((goal->need & touched) == 0 || !is_needless(goal, next->of, shortened))) {
            next->of[count++] = *goal;
        }
    }
    next->count = count;
}

/** Copies the waiting player's goals, but for those that the move blocks. */
static void block(const TttGoals *goals, TttCells move, int reach, TttGoals *next) {
    int count = 0;
    for (int i = 0; i < goals->count; i++) {
        const TttGoal *goal = &goals->of[i];
        next->of[count] = (TttGoal){goal->need, goal->spoil & ~move, goal->size};
        count += (goal->need & move) == 0 && goal->size <= reach;
    }
    next->count = count;
}

void ttt_duel_play(const TttDuel *duel, int spot, TttDuel *next) {
    const TttCells move = ttt_cells_of(spot);
    const TttRole mover = duel->turn;
    const TttRole waiter = ttt_role_other(mover);
    const bool is_counted = mover == TTT_ATTACKER && duel->moves_left != TTT_ANY_LENGTH;
    next->turn = waiter;
    next->moves_left = duel->moves_left - (is_counted ? 1 : 0);
    next->empty = duel->empty & ~move;
    next->symmetries = 0;
    advance(&duel->goals[mover], move, reach_of(next, mover), &next->goals[mover]);
    block(&duel->goals[waiter], move, reach_of(next, waiter), &next->goals[waiter]);
    next->can_spoil = duel->can_spoil && can_spoil(next);
}

void ttt_duel_relax(const TttDuel *duel, TttDuel *relaxed) {
    const TttGoals *goals = &duel->goals[TTT_ATTACKER];
    relaxed->turn = duel->turn;
    relaxed->moves_left = duel->moves_left;
    relaxed->empty = duel->empty;
    relaxed->can_spoil = false;
    relaxed->symmetries = duel->symmetries;
    relaxed->goals[TTT_DEFENDER].count = 0;
    relaxed->goals[TTT_ATTACKER].count = goals->count;
    for (int i = 0; i < goals->count; i++) {
        relaxed->goals[TTT_ATTACKER].of[i] =
            (TttGoal){.need = goals->of[i].need, .size = goals->of[i].size};
    }
}

/** Scatters a number's bits. Different salts give unrelated results. */
static uint64_t scatter(uint64_t bits, int salt) {
    static const uint64_t odd = 0x9E3779B97F4A7C15;
    enum { HALF = 32 };
    bits = (bits + odd * (uint64_t)(salt + 1)) * odd;
    bits = (bits ^ bits >> HALF) * odd;
    bits = (bits ^ bits >> HALF) * odd;
    return bits ^ bits >> HALF;
}

uint64_t ttt_duel_key(const TttDuel *duel) {
    // Cells outside every goal matter only as ways to pass, which nobody wants unless marks hurt.
    uint64_t key = scatter(duel->can_spoil ? duel->empty : 0, 2 + (int)duel->turn);
    for (TttRole role = TTT_ATTACKER; role <= TTT_DEFENDER; role++) {
        const TttGoals *goals = &duel->goals[role];
        for (int i = 0; i < goals->count; i++) {
            const uint64_t hash = scatter(goals->of[i].need, (int)role);
            key += duel->can_spoil ? scatter(hash ^ goals->of[i].spoil, 0) : hash;
        }
    }
    return key;
}
