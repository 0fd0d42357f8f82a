#include "potential.h"

#include "../prospect.h"
#include "survey.h"

/** The potential of one player's prospects: in all, and through each cell. */
typedef struct {
    int64_t total;
    int64_t through[TTT_MAX_CELLS];
} Potential;

/** Adds one prospect. */
static void add_prospect(void *context, const TttProspect *prospect) {
    Potential *potential = context;
    const int64_t share = TTT_FULL_POTENTIAL >> prospect->missing_count;
    potential->total += share;
    for (int i = 0; i < prospect->missing_count; i++) {
        potential->through[prospect->missing[i]] += share;
    }
}

bool ttt_potential_stops(const TttBoard *board, TttMark attacker, int *block) {
    Potential potential = {0};
    ttt_prospects_visit(board, attacker, add_prospect, &potential);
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
