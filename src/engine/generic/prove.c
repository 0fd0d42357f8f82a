/* Proofs at the root. Each question is one null-window search of one move. */
#include "prove.h"

#include "deepening.h"

enum {
    FIRST_ALLOWANCE = 256,
    ALLOWANCE_GROWTH = 4,
    /** The first open move is usually the right one. The next get 1/4 of its nodes, 1/7, 1/10… */
    DIVISOR_STEP = 3,
    WIN_PERCENT = 80,
    LAST_QUESTION_PERCENT = 90,
    SAFETY_PERCENT = 60,
    LOSER_PERCENT = 5,
};

/** Tells whether it is still open whether a score reaches `target`. */
static bool straddles(TttScoreRange range, int target) {
    return range.lower < target && target <= range.upper;
}

/** Asks whether a move reaches `target`. Returns true if only more nodes are needed to tell. */
static bool ask(TttRoot *root, TttRootMove *move, int target, uint64_t nodes, TttBudget *budget) {
    if (!straddles(move->range, target)) {
        return false;
    }
    TttGeneric *search = root->search;
    TttBudget share = ttt_budget_share(budget, TTT_PERCENT, nodes);
    TttScoreRange reply = ttt_range_negated(move->range);
    ttt_windows_play(&search->position, move->cell);
    const bool is_answered = search->game->solve(search, 1 - target, &share, &reply);
    ttt_windows_undo(&search->position, move->cell);
    ttt_root_narrow(root, move, ttt_range_negated(reply));
    return !is_answered && share.is_spent;
}

/** Returns the first move that is proven to reach `target`, or -1. */
static int first_reaching(const TttRoot *root, int target) {
    for (int i = 0; i < root->count; i++) {
        if (root->moves[i].range.lower >= target) {
            return i;
        }
    }
    return -1;
}

int ttt_prove_target(TttRoot *root, int target, TttBudget *budget) {
    // The moves take turns, so that a hard one holds up no easy one. The table keeps their work.
    int found = first_reaching(root, target);
    int open_count = root->count;
    for (uint64_t nodes = FIRST_ALLOWANCE;
         found < 0 && open_count > 0 && ttt_budget_remains(budget); nodes *= ALLOWANCE_GROWTH) {
        open_count = 0;
        for (int i = 0; i < root->count && found < 0; i++) {
            const uint64_t allowance = nodes / (1 + DIVISOR_STEP * open_count);
            open_count += ask(root, &root->moves[i], target, allowance, budget) ? 1 : 0;
            found = root->moves[i].range.lower >= target ? i : -1;
        }
    }
    return found;
}

void ttt_prove_result(TttRoot *root, TttBudget *budget) {
    TttBudget share = ttt_budget_share(budget, WIN_PERCENT, UINT64_MAX);
    if (ttt_prove_target(root, 1, &share) < 0) {
        // Even while a win is not ruled out, it is worth knowing which moves lose.
        const int percent = ttt_root_range(root).upper > 0 ? SAFETY_PERCENT : LAST_QUESTION_PERCENT;
        share = ttt_budget_share(budget, percent, UINT64_MAX);
        ttt_prove_target(root, 0, &share);
    }
}

void ttt_prove_each_result(TttRoot *root, uint64_t nodes, TttBudget *budget) {
    for (int i = 0; i < root->count; i++) {
        ask(root, &root->moves[i], 0, nodes, budget);
        ask(root, &root->moves[i], 1, nodes, budget);
    }
}

void ttt_prove_length(TttRoot *root, bool each_move, TttBudget *budget) {
    // The shortest games come first, because their searches are the smallest.
    for (int score = root->search->position.empty_count; score > 1; score--) {
        for (int i = 0; i < root->count && !budget->is_spent; i++) {
            TttRootMove *move = &root->moves[i];
            const TttScoreRange range = each_move ? move->range : ttt_root_range(root);
            const int target = range.lower > 0 ? score : 1 - score;
            if (ttt_range_is_decided(range) && straddles(range, target)) {
                ask(root, move, target, UINT64_MAX, budget);
                ttt_budget_remains(budget);
            }
        }
    }
}

/** Returns a move that keeps to `score`: the winner's reaches it, and the loser's delays it. */
static TttRootMove next_move(TttGeneric *search, int score, TttBudget *budget) {
    TttRoot root = {0};
    ttt_root_init(&root, search, NULL, NULL);
    for (int i = 0; i < root.count; i++) {
        ttt_root_narrow(&root, &root.moves[i],
                        (TttScoreRange){root.moves[i].range.lower,
                                        score <= 0 ? score : root.moves[i].range.upper});
    }
    // Any of the loser's moves will do, so the search for the slowest must not use up the budget.
    TttBudget share = ttt_budget_share(budget, score < 0 ? LOSER_PERCENT : TTT_PERCENT, UINT64_MAX);
    const int found = ttt_prove_target(&root, score, &share);
    ttt_deepening_respect_proofs(&root);
    return found >= 0 || score < 0 ? root.moves[0] : (TttRootMove){.cell = TTT_NO_CELL};
}

void ttt_prove_variation(const TttRoot *root, TttJudgement *judgement, TttBudget *budget) {
    TttWindows *position = &root->search->position;
    TttRootMove move = root->moves[0];
    int played = 0;
    judgement->variation_length = 0;
    while (move.cell != TTT_NO_CELL) {
        judgement->variation[judgement->variation_length++] = (int16_t)move.cell;
        if (position->of[position->turn].threats[move.cell] != 0 || position->empty_count == 1 ||
            judgement->variation_length == TTT_MAX_VARIATION) {
            move.cell = TTT_NO_CELL;
        } else {
            ttt_windows_play(position, move.cell);
            played++;
            const int score = move.range.lower > 0 ? move.range.lower : move.range.upper;
            move = next_move(root->search, -score, budget);
        }
    }
    while (played > 0) {
        ttt_windows_undo(position, judgement->variation[--played]);
    }
}
