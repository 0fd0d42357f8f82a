/* Iterative deepening at the root. */
#include "deepening.h"

#include "alphabeta.h"

/** Tells whether a move may be chosen: it keeps what is sure, or loses no sooner than it must. */
static bool is_in_question(TttScoreRange move, TttScoreRange best) {
    if (best.lower >= 0 || best.lower == best.upper) {
        return move.lower == best.lower;
    }
    return best.upper < 0 ? move.upper == best.upper : move.upper >= 0;
}

/** Searches one move. Returns whether the search was completed, and found more than `alpha`. */
static bool search_move(TttRoot *root, TttRootMove *move, int depth, int alpha, TttBudget *budget) {
    TttGeneric *search = root->search;
    const int empty = search->position.empty_count;
    int value = ttt_alphabeta_value(move->range.lower);
    if (move->range.lower != move->range.upper) {
        ttt_windows_play(&search->position, move->cell);
        value = -ttt_alphabeta_search(search, depth - 1, -TTT_BEYOND_VALUES, -alpha, budget);
        ttt_windows_undo(&search->position, move->cell);
    }
    if (budget->is_spent) {
        return false;
    }
    const int score = ttt_alphabeta_score(value);
    const bool is_exact = depth >= empty;
    ttt_root_narrow(root, move,
                    (TttScoreRange){value > alpha && (is_exact || score > 0) ? score : -empty,
                                    is_exact || score < 0 ? score : empty});
    if (value > alpha) {
        move->value = value;
        move->is_rated = true;
    }
    return value > alpha;
}

void ttt_deepening_respect_proofs(TttRoot *root) {
    const TttScoreRange best = ttt_root_range(root);
    int index = 0;
    while (!is_in_question(root->moves[index].range, best)) {
        index++;
    }
    ttt_root_promote(root, index);
}

/** Runs one iteration over the moves in question. Returns how many there were. */
static int choose_at(TttRoot *root, int depth, TttBudget *budget) {
    const TttScoreRange best = ttt_root_range(root);
    int alpha = -TTT_BEYOND_VALUES;
    int count = 0;
    for (int i = 0; i < root->count && !budget->is_spent; i++) {
        const bool is_candidate = is_in_question(root->moves[i].range, best);
        if (is_candidate && search_move(root, &root->moves[i], depth, alpha, budget)) {
            alpha = root->moves[i].value;
            ttt_root_promote(root, i);
        }
        count += is_candidate ? 1 : 0;
    }
    return count;
}

/** Returns a depth limit, cut down to what there is to search. */
static int deepest(const TttRoot *root, int depth) {
    const int empty = root->search->position.empty_count;
    const int most = empty < TTT_DEEPEST ? empty : TTT_DEEPEST;
    return depth < most ? depth : most;
}

void ttt_deepening_choose(TttRoot *root, int depth, TttBudget *budget) {
    ttt_deepening_respect_proofs(root);
    bool is_open = true;
    for (int plies = 1; plies <= deepest(root, depth) && is_open && !budget->is_spent; plies++) {
        const int count = choose_at(root, plies, budget);
        root->depth = !budget->is_spent && plies > root->depth ? plies : root->depth;
        ttt_deepening_respect_proofs(root);
        const TttScoreRange best = ttt_root_range(root);
        // Once the result is known, only a choice between equally good moves is worth more depth.
        is_open = !ttt_range_is_decided(best) ||
                  (count > 1 && best.lower <= 0 && ttt_alphabeta_score(root->moves[0].value) == 0);
    }
}

void ttt_deepening_rate(TttRoot *root, int depth, TttBudget *budget) {
    for (int plies = 1; plies <= deepest(root, depth) && !budget->is_spent; plies++) {
        for (int i = 0; i < root->count && !budget->is_spent; i++) {
            if (!ttt_range_is_decided(root->moves[i].range)) {
                search_move(root, &root->moves[i], plies, -TTT_BEYOND_VALUES, budget);
            }
        }
    }
}
