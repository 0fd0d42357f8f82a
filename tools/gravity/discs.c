/* Small services for the tools: tables, random moves, and questions to the solver. */
#include "discs.h"

#include <stdio.h>
#include <stdlib.h>

const TttRules USUAL_RULES = {.width = 7, .height = 6, .line = 4, .game = TTT_GAME_GRAVITY};

TttDiscPosition discs_start(const TttDiscGrid *grid) {
    return (TttDiscPosition){.empty_count = grid->width * grid->height};
}

TttDiscs discs_random(TttDiscs set, TttRandom *random) {
    for (int skipped = ttt_random_below(random, __builtin_popcountll(set)); skipped > 0;
         skipped--) {
        set &= set - 1;
    }
    return set & -set;
}

TttBoundsTable discs_table(size_t mebibytes) {
    TttBoundsTable table = {0};
    if (!ttt_bounds_init(&table, mebibytes << 20)) {
        fputs("There is no memory for the table.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return table;
}

TttValue discs_value(const TttDiscGrid *grid, TttBoundsTable *table,
                     const TttDiscPosition *position) {
    TttBudget budget = ttt_budget_start(&(TttLimits){0});
    const TttDiscSolver solver = {grid, table, &budget};
    const int bound = ttt_discs_solve(&solver, position, 1);
    if (bound > 0) {
        return TTT_WIN;
    }
    return bound == 0 && ttt_discs_solve(&solver, position, 0) == 0 ? TTT_DRAW : TTT_LOSS;
}

TttAnswer discs_try(const TttDiscGrid *grid, TttBoundsTable *table, const TttDiscPosition *after,
                    int target, uint64_t nodes, uint64_t *spent) {
    TttBudget budget = ttt_budget_start(&(TttLimits){.nodes = nodes});
    const TttDiscSolver solver = {grid, table, &budget};
    const int score = -ttt_discs_solve(&solver, after, 1 - target);
    *spent += budget.nodes;
    if (budget.is_spent) {
        return TTT_UNDECIDED;
    }
    return score >= target ? TTT_YES : TTT_NO;
}
