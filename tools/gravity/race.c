/* Gives each move of a position twice as many nodes as before, in turn, until one is proven. */
#include "race.h"

enum { FIRST_NODES = 8 };

TttDiscs race_move(const TttDiscGrid *grid, const TttDiscPosition *position, int column) {
    const int bottom = column * (grid->height + 1);
    return ttt_disc_pos_safe_moves(grid, position) & grid->columns[bottom];
}

/** Returns the column with the smallest proof so far, or -1. */
static int leader(const Race *race) {
    int best = -1;
    for (int column = 0; column < RACE_LANES; column++) {
        const uint64_t nodes = race->nodes[column];
        best = nodes > 0 && (best < 0 || nodes < race->nodes[best]) ? column : best;
    }
    return best;
}

TttDiscs race_run(const TttDiscGrid *grid, TttBoundsTable *tables, Race *race, uint64_t most_nodes,
                  uint64_t slack) {
    uint64_t spent[RACE_LANES] = {0};
    bool is_settled[RACE_LANES] = {false};
    int winner = -1;
    for (int column = 0; column < RACE_LANES; column++) {
        ttt_bounds_clear(&tables[column]);
        race->nodes[column] = 0;
    }
    for (uint64_t total = FIRST_NODES;
         total <= most_nodes && (winner < 0 || total <= slack * race->nodes[winner] + FIRST_NODES);
         total *= 2) {
        for (int column = 0; column < RACE_LANES; column++) {
            const TttDiscs move = race_move(grid, &race->position, column);
            if (move != 0 && !is_settled[column]) {
                const TttDiscPosition after = ttt_disc_pos_after(grid, &race->position, move);
                const TttAnswer answer = discs_try(grid, &tables[column], &after, race->target,
                                                   total - spent[column], &spent[column]);
                is_settled[column] = answer != TTT_UNDECIDED;
                race->nodes[column] = answer == TTT_YES ? spent[column] + 1 : 0;
            }
        }
        winner = leader(race);
    }
    return winner < 0 ? 0 : race_move(grid, &race->position, winner);
}
