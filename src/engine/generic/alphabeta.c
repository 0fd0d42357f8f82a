#include "alphabeta.h"

#include <stdlib.h>

#include "ttt/core/number.h"

/** One node's place in the search. */
typedef struct {
    int depth;
    int ply;
    int alpha;
    int beta;
} GenericNode;

int ttt_alphabeta_value(int score) {
    const int offset = score > 0 ? TTT_DECIDED : -TTT_DECIDED;
    return score == 0 ? 0 : score + offset;
}

int ttt_alphabeta_score(int value) {
    const int offset = value > 0 ? TTT_DECIDED : -TTT_DECIDED;
    return abs(value) <= TTT_DECIDED ? 0 : value - offset;
}

/** Lists the moves that are no blunders, with the table's move favoured. */
static void list_candidates(const TttGeneric *search, int favourite, TttRankedMoves *moves) {
    search->game->list_moves(&search->position, moves);
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        const TttRankedMove move = moves->of[i];
        moves->of[kept] = (TttRankedMove){
            move.cell, (int16_t)(move.cell == favourite ? INT16_MAX : move.priority)};
        kept += move.priority != TTT_BLUNDER ? 1 : 0;
    }
    moves->count = kept;
}

/** Takes the move with the highest priority out of a list. */
static int take_best(TttRankedMoves *moves) {
    int best = 0;
    for (int i = 1; i < moves->count; i++) {
        best = moves->of[i].priority > moves->of[best].priority ? i : best;
    }
    const int cell = moves->of[best].cell;
    moves->of[best] = moves->of[--moves->count];
    return cell;
}

/** Records a node's result, unless the table knows a deeper one. Proofs add to each other. */
static void remember(TttGeneric *search, GenericNode node, int value, int cell) {
    TttScoreRange range = {value > node.alpha ? value : -TTT_BEYOND_VALUES,
                           value < node.beta ? value : TTT_BEYOND_VALUES};
    const TttBounds *known = ttt_bounds_find(&search->table, search->position.key);
    if (known != NULL && known->depth > node.depth) {
        return;
    }
    if (known != NULL && known->depth == search->position.empty_count) {
        range = ttt_range_meet(range, (TttScoreRange){known->lower, known->upper});
    }
    ttt_bounds_store(&search->table, (TttBounds){.key = search->position.key,
                                                 .lower = (int16_t)range.lower,
                                                 .upper = (int16_t)range.upper,
                                                 .move = (int16_t)cell,
                                                 .depth = (int16_t)node.depth});
}

static int search_node(TttGeneric *search, GenericNode node, TttBudget *budget);

/** Searches a node's moves: the first with the whole window, the rest with a null one at first. */
static int search_moves(TttGeneric *search, GenericNode node, int favourite, TttBudget *budget) {
    TttRankedMoves moves;
    list_candidates(search, favourite, &moves);
    // A forced move is not counted, so that a run of threats is followed to its end.
    const bool is_extended = moves.count == 1 && node.ply + node.depth < TTT_DEEPEST;
    const int depth = is_extended ? node.depth : node.depth - 1;
    int best = -TTT_BEYOND_VALUES;
    int best_cell = TTT_NO_CELL;
    while (moves.count > 0 && best < node.beta && !budget->is_spent) {
        const int cell = take_best(&moves);
        const int alpha = best > node.alpha ? best : node.alpha;
        const int beta = best_cell == TTT_NO_CELL ? node.beta : alpha + 1;
        ttt_generic_play(&search->position, cell);
        int value = -search_node(search, (GenericNode){depth, node.ply + 1, -beta, -alpha}, budget);
        if (value >= beta && value < node.beta) {
            value = -search_node(search, (GenericNode){depth, node.ply + 1, -node.beta, -alpha},
                                 budget);
        }
        ttt_generic_undo(&search->position, cell);
        best_cell = value > best ? cell : best_cell;
        best = value > best ? value : best;
    }
    if (!budget->is_spent) {
        remember(search, node, best, best_cell);
    }
    return best;
}

/** Returns a node's value if it lies in the window, and otherwise a bound on it. */
static int search_node(TttGeneric *search, GenericNode node, TttBudget *budget) {
    const TttGenericPosition *position = &search->position;
    if (!ttt_budget_step(budget) || position->empty_count == 0) {
        return 0;
    }
    // Step 1: what is plain may settle it. This also prunes wins that would come too late.
    const TttScoreRange range = search->game->range(position);
    const int lower = ttt_alphabeta_value(range.lower);
    const int upper = ttt_alphabeta_value(range.upper);
    if (lower == upper || lower >= node.beta || upper <= node.alpha) {
        return upper <= node.alpha ? upper : lower;
    }
    // Step 2: evaluate at the horizon.
    if (node.depth <= 0) {
        const int guess = ttt_clamp(search->game->evaluate(position), -TTT_DECIDED, TTT_DECIDED);
        return ttt_clamp(guess, lower, upper);
    }
    // Step 3: ask the table. A proof holds at any depth.
    node.depth = node.depth < position->empty_count ? node.depth : position->empty_count;
    const TttBounds *known = ttt_bounds_find(&search->table, position->key);
    if (known == NULL) {
        return search_moves(search, node, TTT_NO_CELL, budget);
    }
    const bool is_deep = known->depth >= node.depth;
    if (known->lower >= node.beta && (is_deep || known->lower > TTT_DECIDED)) {
        return known->lower;
    }
    if (known->upper <= node.alpha && (is_deep || known->upper < -TTT_DECIDED)) {
        return known->upper;
    }
    // Step 4: search the moves.
    return search_moves(search, node, known->move, budget);
}

int ttt_alphabeta_search(TttGeneric *search, int depth, int alpha, int beta, TttBudget *budget) {
    return search_node(
        search, (GenericNode){.depth = depth, .ply = 1, .alpha = alpha, .beta = beta}, budget);
}

bool ttt_alphabeta_solve(TttGeneric *search, int target, TttBudget *budget, TttScoreRange *range) {
    // The question is whether one side wins in time, and no line is followed for longer than that.
    const int empty = search->position.empty_count;
    if (empty + 1 - (target > 0 ? target : 1 - target) >= TTT_DEEPEST) {
        return false;
    }
    const int beta = target > 0 ? ttt_alphabeta_value(target) : ttt_alphabeta_value(target - 1) + 1;
    const int value = ttt_alphabeta_search(search, empty, beta - 1, beta, budget);
    if (!budget->is_spent) {
        ttt_range_learn(range, target, ttt_alphabeta_score(value));
    }
    return !budget->is_spent;
}

int ttt_alphabeta_best_move(const TttGeneric *search) {
    const TttBounds *known = ttt_bounds_find(&search->table, search->position.key);
    return known != NULL ? known->move : TTT_NO_CELL;
}
