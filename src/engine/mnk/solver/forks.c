#include "forks.h"

/** Returns the wins that a player would threaten after a move. */
static TttCells wins_after(const TttGoals *goals, TttCells move) {
    TttCells wins = 0;
    for (int i = 0; i < goals->count; i++) {
        const TttGoal *goal = &goals->of[i];
        wins |= goal->size == 2 && (goal->need & move) != 0 ? goal->need : 0;
    }
    return wins & ~move;
}

TttForks ttt_forks_find(const TttGoals *goals) {
    TttForks threats = {.parries = TTT_ALL_CELLS};
    TttCells shared = 0;
    for (int i = 0; i < goals->count; i++) {
        const TttGoal *goal = &goals->of[i];
        if (goal->size == 1) {
            threats.wins |= goal->need;
        } else if (goal->size == 2) {
            shared |= threats.checks & goal->need;
            threats.checks |= goal->need;
        }
    }
    for (TttCells left = shared; left != 0; left = ttt_cells_rest(left)) {
        const TttCells move = ttt_cells_of(ttt_cells_first(left));
        const TttCells wins = wins_after(goals, move);
        if (ttt_cells_rest(wins) != 0) {
            const bool has_two_prongs = ttt_cells_rest(ttt_cells_rest(wins)) == 0;
            threats.doubles |= move;
            threats.parries &= move | (has_two_prongs ? wins : 0);
        }
    }
    return threats;
}
