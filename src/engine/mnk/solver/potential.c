#include "potential.h"

#include "../live_lines.h"
#include "cell_stats.h"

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

bool ttt_potential_stops(const TttBoard *board, TttMark attacker, int *block) {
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
