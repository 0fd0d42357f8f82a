#include "pairing.h"

#include <limits.h>

/** Returns disjoint pairs of twins. */
static TttCells find_twins(const TttSurvey *survey) {
    TttCells twins = 0;
    for (TttCells left = survey->live; left != 0; left = ttt_cells_rest(left)) {
        const int spot = ttt_cells_first(left);
        const TttCells self = ttt_cells_of(spot);
        TttCells others = survey->company[spot] & ttt_cells_rest(left);
        while (others != 0 && (survey->company[spot] & twins) == 0) {
            const int other = ttt_cells_first(others);
            twins |= (survey->company[other] & self) != 0 ? self | ttt_cells_of(other) : 0;
            others = ttt_cells_rest(others);
        }
    }
    return twins;
}

TttCells ttt_pairing_drop_twins(TttDuel *duel, TttSurvey *survey) {
    TttGoals *goals = &duel->goals[TTT_ATTACKER];
    TttCells paired = 0;
    TttCells twins = 0;
    do {
        ttt_survey_take(survey, duel);
        twins = find_twins(survey);
        paired |= twins;
        int kept = 0;
        for (int i = 0; i < goals->count; i++) {
            goals->of[kept] = goals->of[i];
            kept += (goals->of[i].need & twins) == 0;
        }
        goals->count = kept;
    } while (twins != 0);
    return paired;
}

/** A pairing in the making. Sets of goals are bit sets too. */
typedef struct {
    uint64_t open;               /**< The goals that hold no pair yet. */
    uint64_t through[TTT_SPOTS]; /**< The goals through each cell. */
    int spare[TTT_SPOTS];        /**< How many unpaired cells each goal has. */
    TttCells paired;
} Pairing;

/** Returns the open goal with the fewest cells to spare. */
static int tightest_goal(const Pairing *pairing) {
    int tightest = ttt_cells_first(pairing->open);
    for (uint64_t left = pairing->open; left != 0; left = ttt_cells_rest(left)) {
        const int goal = ttt_cells_first(left);
        tightest = pairing->spare[goal] < pairing->spare[tightest] ? goal : tightest;
    }
    return tightest;
}

/** Sums up how badly some goals would miss a cell. */
static int strain(const Pairing *pairing, uint64_t goals) {
    enum { LAST_PAIR = 1 << 12 };
    int total = 0;
    for (uint64_t left = goals & pairing->open; left != 0; left = ttt_cells_rest(left)) {
        total += LAST_PAIR >> pairing->spare[ttt_cells_first(left)];
    }
    return total;
}

/** Returns the two of some cells that serve the most goals at the least cost to the others. */
static TttCells best_pair(const Pairing *pairing, TttCells cells) {
    TttCells best = 0;
    int least = INT_MAX;
    for (TttCells firsts = cells; firsts != 0; firsts = ttt_cells_rest(firsts)) {
        const int first = ttt_cells_first(firsts);
        for (TttCells left = ttt_cells_rest(firsts); left != 0; left = ttt_cells_rest(left)) {
            const int second = ttt_cells_first(left);
            const int cost = strain(pairing, pairing->through[first] ^ pairing->through[second]) -
                             strain(pairing, pairing->through[first] & pairing->through[second]);
            if (cost < least) {
                least = cost;
                best = ttt_cells_of(first) | ttt_cells_of(second);
            }
        }
    }
    return best;
}

/** Adds a pair. */
static void add_pair(Pairing *pairing, TttCells pair) {
    const uint64_t first = pairing->through[ttt_cells_first(pair)];
    const uint64_t second = pairing->through[ttt_cells_first(ttt_cells_rest(pair))];
    pairing->paired |= pair;
    pairing->open &= ~(first & second);
    for (uint64_t left = (first ^ second) & pairing->open; left != 0; left = ttt_cells_rest(left)) {
        pairing->spare[ttt_cells_first(left)]--;
    }
}

TttCells ttt_pairing_find(const TttGoals *goals) {
    if (goals->count > TTT_SPOTS) {
        return 0;
    }
    Pairing pairing = {0};
    for (int i = 0; i < goals->count; i++) {
        pairing.open |= ttt_cells_of(i);
        pairing.spare[i] = goals->of[i].size;
        for (TttCells left = goals->of[i].need; left != 0; left = ttt_cells_rest(left)) {
            pairing.through[ttt_cells_first(left)] |= ttt_cells_of(i);
        }
    }
    while (pairing.open != 0) {
        const int goal = tightest_goal(&pairing);
        if (pairing.spare[goal] < 2) {
            return 0;
        }
        add_pair(&pairing, best_pair(&pairing, goals->of[goal].need & ~pairing.paired));
    }
    return pairing.paired;
}
