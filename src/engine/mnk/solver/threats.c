#include "threats.h"

/** Returns the wins that a player would threaten after a move. */
static TttBitboard wins_after(const TttWinningSets *sets, TttBitboard move) {
    TttBitboard wins = 0;
    for (int i = 0; i < sets->count; i++) {
        const TttWinningSet *set = &sets->of[i];
        wins |= set->size == 2 && (set->need & move) != 0 ? set->need : 0;
    }
    return wins & ~move;
}

TttSolverThreats ttt_solver_threats_find(const TttWinningSets *sets) {
    TttSolverThreats threats = {.parries = TTT_ALL_CELLS};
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
