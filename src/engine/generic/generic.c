/* Shares a call's budget between guessing, proving, and finding the length of what is proven. */
#include "generic.h"

#include <stdlib.h>

#include "alphabeta.h"
#include "deepening.h"
#include "prove.h"

enum {
    FIRST_LOOK_PERCENT = 10,
    FIRST_LOOK_NODES = 3000,
    SHORTENING_PERCENT = 70,
    SHORTENING_NODES = 500000,
    TIE_BREAK_PERCENT = 50,
    TIE_BREAK_NODES = 30000,
    VARIATION_NODES = 300000,
    EACH_MOVE_PERCENT = 90,
    FIRST_ALLOWANCE = 1000,
    ALLOWANCE_GROWTH = 4,
};

TttGeneric *ttt_generic_create(const TttGenericGame *game, size_t size, size_t memory) {
    TttGeneric *search = calloc(1, size);
    if (search == NULL || !ttt_bounds_init(&search->table, memory > size ? memory - size : 0)) {
        free(search);
        return NULL;
    }
    search->game = game;
    return search;
}

void ttt_generic_destroy(void *state) {
    TttGeneric *search = state;
    ttt_bounds_free(&search->table);
    free(search);
}

/** Sets up a call's position. A call that counts nodes or plies must not gain from earlier ones. */
static void begin(TttGeneric *search, const TttCall *call, bool is_capped) {
    const TttLimits *limits = call->limits;
    if (is_capped || limits->nodes > 0 || limits->depth > 0 ||
        !ttt_rules_equal(search->position.rules, call->board->rules) ||
        ttt_bounds_are_crowded(&search->table)) {
        ttt_bounds_clear(&search->table);
    }
    ttt_windows_init(&search->position, call->board);
    search->uses_book = !is_capped && limits->depth == 0;
}

/** Returns the plies that a call may look ahead. */
static int depth_limit(const TttCall *call) {
    return call->limits->depth > 0 ? call->limits->depth : TTT_MAX_CELLS;
}

/** Tells whether a call may look to the end of the game. */
static bool may_solve(const TttGeneric *search, const TttCall *call) {
    return depth_limit(call) >= search->position.empty_count;
}

/** Returns a share of what is left of an effort's nodes, or of the call if that has less. */
static TttBudget share_of(TttBudget *effort, int percent, uint64_t most_nodes) {
    TttBudget *whole = effort->whole;
    TttBudget share = ttt_budget_share(whole, percent, most_nodes);
    const uint64_t left = effort->most_nodes - effort->nodes;
    share.most_nodes = share.most_nodes < left ? share.most_nodes : left;
    share.whole = effort;
    ttt_budget_remains(&share);
    return share;
}

/** Adds to a variation the moves that the alpha-beta search expects. */
static void follow_guesses(const TttRoot *root, TttJudgement *judgement) {
    TttWindows *position = &root->search->position;
    int played = 0;
    for (int cell = judgement->best; cell != TTT_NO_CELL && played < root->depth &&
                                     position->of[position->turn].threats[cell] == 0;
         cell = ttt_alphabeta_best_move(root->search)) {
        judgement->variation[played++] = (int16_t)cell;
        judgement->variation_length = played;
        ttt_windows_play(position, cell);
    }
    while (played > 0) {
        ttt_windows_undo(position, judgement->variation[--played]);
    }
}

/** Returns the judgement on a root whose best move is first. */
static TttJudgement conclude(const TttRoot *root, bool follows_proof, TttBudget *budget) {
    const TttRootMove *best = &root->moves[0];
    const TttScoreRange range = ttt_root_range(root);
    TttJudgement judgement = {.verdict = ttt_root_verdict(root, range, best->value),
                              .depth = root->depth};
    ttt_judgement_overrule(&judgement, best->cell);
    if (follows_proof && ttt_range_is_decided(range)) {
        const int plies = judgement.verdict.plies;
        judgement.depth = plies > 0 ? plies : root->search->position.empty_count;
        ttt_prove_variation(root, &judgement, budget);
    } else {
        follow_guesses(root, &judgement);
    }
    return judgement;
}

TttJudgement ttt_generic_search(void *state, TttCall *call, const bool *allowed, TttEffort effort) {
    TttGeneric *search = state;
    begin(search, call, effort.solver_nodes != UINT64_MAX);
    TttRoot root = {0};
    ttt_root_init(&root, search, allowed, &call->random);
    TttBudget guessing = ttt_budget_share(&call->budget, TTT_PERCENT, effort.search_nodes);
    TttBudget proving = ttt_budget_share(&call->budget, TTT_PERCENT, effort.solver_nodes);
    const bool is_proving = may_solve(search, call) && effort.solver_nodes > 0;
    // Step 1: a first look orders the moves for the solver.
    if (is_proving && search->game->is_solvable(search)) {
        TttBudget look = share_of(&guessing, FIRST_LOOK_PERCENT, FIRST_LOOK_NODES);
        ttt_deepening_choose(&root, depth_limit(call), &look);
        TttBudget share = share_of(&proving, TTT_PERCENT, UINT64_MAX);
        ttt_prove_result(&root, &share);
    }
    // Step 2: what is not proven is guessed.
    if (!ttt_range_is_decided(ttt_root_range(&root))) {
        TttBudget share = share_of(&guessing, TTT_PERCENT, UINT64_MAX);
        ttt_deepening_choose(&root, depth_limit(call), &share);
    }
    // Step 3: the quickest win, or the slowest loss, and of equal moves the one that looks best.
    if (is_proving) {
        TttBudget share = share_of(&proving, SHORTENING_PERCENT, SHORTENING_NODES);
        ttt_prove_length(&root, false, &share);
    }
    if (ttt_range_is_decided(ttt_root_range(&root))) {
        TttBudget share = share_of(&guessing, TIE_BREAK_PERCENT, TIE_BREAK_NODES);
        ttt_deepening_choose(&root, depth_limit(call), &share);
    }
    ttt_deepening_respect_proofs(&root);
    TttBudget rest = share_of(&proving, TTT_PERCENT, VARIATION_NODES);
    return conclude(&root, is_proving, &rest);
}

/** Writes down the moves' values so far, and shows them. Returns how many are not proven. */
static int publish(const TttRoot *root, const TttCall *call, const TttValuesReport *report) {
    int open_count = 0;
    for (int i = 0; i < root->count; i++) {
        const TttRootMove *move = &root->moves[i];
        const bool is_decided = ttt_range_is_decided(move->range);
        report->values->of[move->cell] = ttt_root_verdict(root, move->range, move->value);
        report->values->is_rated[move->cell] = is_decided || move->is_rated;
        open_count += is_decided ? 0 : 1;
    }
    report->values->nodes = call->budget.nodes;
    if (report->listen != NULL) {
        report->listen(report->context, report->values);
    }
    return open_count;
}

void ttt_generic_judge_moves(void *state, TttCall *call, const TttValuesReport *report) {
    TttGeneric *search = state;
    begin(search, call, false);
    TttRoot root = {0};
    ttt_root_init(&root, search, NULL, NULL);
    TttBudget share = ttt_budget_share(&call->budget, FIRST_LOOK_PERCENT, FIRST_LOOK_NODES);
    ttt_deepening_rate(&root, depth_limit(call), &share);
    int open_count = publish(&root, call, report);
    if (may_solve(search, call) && search->game->is_solvable(search)) {
        share = ttt_budget_share(&call->budget, EACH_MOVE_PERCENT, UINT64_MAX);
        for (uint64_t nodes = FIRST_ALLOWANCE; open_count > 0 && ttt_budget_remains(&share);
             nodes *= ALLOWANCE_GROWTH) {
            ttt_prove_each_result(&root, nodes, &share);
            open_count = publish(&root, call, report);
        }
    }
    if (may_solve(search, call)) {
        share = ttt_budget_share(&call->budget, open_count > 0 ? FIRST_LOOK_PERCENT : TTT_PERCENT,
                                 (uint64_t)SHORTENING_NODES * ALLOWANCE_GROWTH);
        ttt_prove_length(&root, true, &share);
    }
    ttt_deepening_rate(&root, depth_limit(call), &call->budget);
    publish(&root, call, report);
}

/** Asks whether `attacker` wins with at least `score`. */
static TttAnswer wins_with(TttGeneric *search, TttMark attacker, int score, TttBudget *budget) {
    const bool is_mover = attacker == search->position.turn;
    const int target = is_mover ? score : 1 - score;
    TttScoreRange range = ttt_root_known_range(search);
    if (range.lower < target && target <= range.upper &&
        !search->game->solve(search, target, budget, &range)) {
        return TTT_UNDECIDED;
    }
    return (range.lower >= target) == is_mover ? TTT_YES : TTT_NO;
}

TttAnswer ttt_generic_wins_within(void *state, TttCall *call, TttMark attacker, int plies) {
    TttGeneric *search = state;
    begin(search, call, false);
    const int empty = search->position.empty_count;
    const int score = plies < empty ? empty + 1 - plies : 1;
    // A much shorter win is cheap to look for, and a deep search might wander past it.
    TttBudget share = ttt_budget_share(&call->budget, FIRST_LOOK_PERCENT, FIRST_LOOK_NODES);
    for (int quicker = empty; quicker > score && !share.is_spent; quicker--) {
        if (wins_with(search, attacker, quicker, &share) == TTT_YES) {
            return TTT_YES;
        }
    }
    return wins_with(search, attacker, score, &call->budget);
}
