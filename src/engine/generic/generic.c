/* The search at the root. It keeps a range of scores for each move, and shares a call's budget
 * between guessing by iterative deepening, proving by null-window questions, and finding the
 * length of what is proven. */
#include "generic.h"

#include <stdlib.h>
#include <string.h>

#include "alphabeta.h"

enum {
    FIRST_ALLOWANCE = 256,
    ALLOWANCE_GROWTH = 4,
    /** The first open move is usually the right one. The next get 1/4 of its nodes, 1/7, 1/10… */
    DIVISOR_STEP = 3,
    WIN_PERCENT = 80,
    LAST_QUESTION_PERCENT = 90,
    SAFETY_PERCENT = 60,
    LOSER_PERCENT = 5,
    FIRST_LOOK_PERCENT = 10,
    FIRST_LOOK_NODES = 3000,
    SHORTENING_PERCENT = 70,
    SHORTENING_NODES = 500000,
    TIE_BREAK_PERCENT = 50,
    TIE_BREAK_NODES = 30000,
    VARIATION_NODES = 300000,
    EACH_MOVE_PERCENT = 90,
    EACH_MOVE_FIRST_ALLOWANCE = 1000,
};

/** One move. Its range and its value are for the side that makes it. */
typedef struct {
    int cell;
    TttScoreRange range;
    int value;     /**< What the last alpha-beta search said, */
    bool is_rated; /**< if one has. */
} RootMove;

/** The moves, the most promising first. */
typedef struct {
    TttGeneric *search;
    int count;
    int deepest; /**< The plies that iterative deepening may reach, */
    int depth;   /**< and those that it has completed. */
    RootMove moves[TTT_MAX_CELLS];
} Root;

/** Returns what is known of the search's position without search, the opening book included. */
static TttScoreRange known_range(TttGeneric *search) {
    if (search->position.empty_count == 0) {
        return (TttScoreRange){0, 0};
    }
    TttScoreRange range = search->game->range(&search->position);
    if (search->uses_book && search->game->look_up != NULL) {
        search->game->look_up(search, &range);
    }
    return range;
}

/** Returns what is known of a move without search. */
static TttScoreRange range_of_move(TttGeneric *search, int cell) {
    TttGenericPosition *position = &search->position;
    if (position->of[position->turn].threats[cell] != 0) {
        const int score = search->game->line_wins ? position->empty_count : -position->empty_count;
        return (TttScoreRange){score, score};
    }
    ttt_generic_play(position, cell);
    const TttScoreRange range = ttt_range_negated(known_range(search));
    ttt_generic_undo(position, cell);
    return range;
}

/** Returns the plies from the root to the end of a game with this score. */
static int plies_of(const Root *root, int score) {
    return root->search->position.empty_count + 1 - abs(score);
}

/** Tells whether a game can end with a score: the last move must be the right player's. */
static bool can_occur(const Root *root, int score) {
    const bool mover_ends = plies_of(root, score) % 2 == 1;
    return score == 0 || mover_ends == ((score > 0) == root->search->game->line_wins);
}

/** Narrows a move's range, and rounds it to scores that can occur. */
static void narrow(const Root *root, RootMove *move, TttScoreRange range) {
    move->range = ttt_range_meet(move->range, range);
    move->range.lower += can_occur(root, move->range.lower) ? 0 : 1;
    move->range.upper -= can_occur(root, move->range.upper) ? 0 : 1;
}

/** Shuffles a list. */
static void shuffle(TttRankedMoves *moves, TttRandom *random) {
    for (int i = moves->count - 1; i > 0; i--) {
        const int other = ttt_random_below(random, i + 1);
        const TttRankedMove move = moves->of[i];
        moves->of[i] = moves->of[other];
        moves->of[other] = move;
    }
}

/** Lists the `allowed` moves, or all if that is NULL. `random` orders equal ones, unless NULL. */
static void list_root(Root *root, const bool *allowed, TttRandom *random) {
    TttGeneric *search = root->search;
    TttRankedMoves moves = {0};
    search->game->list_moves(&search->position, &moves);
    if (random != NULL) {
        shuffle(&moves, random);
    }
    const int upper = known_range(search).upper;
    for (int i = 0; i < moves.count; i++) {
        const TttRankedMove ranked = moves.of[i];
        if (allowed == NULL || allowed[ranked.cell]) {
            RootMove move = {.cell = ranked.cell,
                             .range = {-search->position.empty_count, upper},
                             .value = ranked.priority};
            narrow(root, &move, range_of_move(search, ranked.cell));
            int place = root->count++;
            for (; place > 0 && root->moves[place - 1].value < move.value; place--) {
                root->moves[place] = root->moves[place - 1];
            }
            root->moves[place] = move;
        }
    }
    for (int i = 0; i < root->count; i++) {
        root->moves[i].value = 0;
    }
}

/** Returns the range of the best move. */
static TttScoreRange best_range(const Root *root) {
    TttScoreRange best = root->moves[0].range;
    for (int i = 1; i < root->count; i++) {
        const TttScoreRange range = root->moves[i].range;
        best.lower = range.lower > best.lower ? range.lower : best.lower;
        best.upper = range.upper > best.upper ? range.upper : best.upper;
    }
    return best;
}

/** Makes a move the first, and keeps the order of the rest. */
static void promote(Root *root, int index) {
    const RootMove move = root->moves[index];
    memmove(&root->moves[1], &root->moves[0], index * sizeof move);
    root->moves[0] = move;
}

/** Tells whether a range says which of win, draw and loss it is. */
static bool is_decided(TttScoreRange range) {
    return range.lower > 0 || range.upper < 0 || range.lower == range.upper;
}

/** Returns an alpha-beta value's estimate: a logistic curve, nearly, but in integers. */
static int estimate_of(TttEstimateCurve curve, int value) {
    const int64_t lead = value + curve.head_start;
    const int64_t half = curve.half_estimate;
    const int64_t weight = lead * (llabs(lead) + half);
    return (int)(TTT_CERTAIN * weight / (llabs(weight) + 2 * half * half));
}

/** Returns the verdict for a range, or for an alpha-beta value if the range leaves it open. */
static TttVerdict verdict_of(const Root *root, TttScoreRange range, int value) {
    if (range.lower > 0) {
        return ttt_verdict_proven(TTT_WIN, plies_of(root, range.lower));
    }
    if (range.upper < 0) {
        return ttt_verdict_proven(TTT_LOSS, plies_of(root, range.upper));
    }
    if (range.lower == range.upper) {
        return ttt_verdict_proven(TTT_DRAW, 0);
    }
    const int estimate = estimate_of(root->search->game->curve(&root->search->position), value);
    const bool is_ruled_out = estimate < 0 ? range.lower == 0 : range.upper == 0;
    return (TttVerdict){.estimate = is_ruled_out ? 0 : estimate};
}

/** Tells whether a move may be chosen: it keeps what is sure, or loses no sooner than it must. */
static bool is_in_question(TttScoreRange move, TttScoreRange best) {
    if (best.lower >= 0 || best.lower == best.upper) {
        return move.lower == best.lower;
    }
    return best.upper < 0 ? move.upper == best.upper : move.upper >= 0;
}

/** Searches one move. Returns whether the search was completed, and found more than `alpha`. */
static bool search_move(Root *root, RootMove *move, int depth, int alpha, TttBudget *budget) {
    TttGeneric *search = root->search;
    const int empty = search->position.empty_count;
    int value = ttt_alphabeta_value(move->range.lower);
    if (move->range.lower != move->range.upper) {
        ttt_generic_play(&search->position, move->cell);
        value = -ttt_alphabeta_search(search, depth - 1, -TTT_BEYOND_VALUES, -alpha, budget);
        ttt_generic_undo(&search->position, move->cell);
    }
    if (budget->is_spent) {
        return false;
    }
    const int score = ttt_alphabeta_score(value);
    const bool is_exact = depth >= empty;
    narrow(root, move,
           (TttScoreRange){value > alpha && (is_exact || score > 0) ? score : -empty,
                           is_exact || score < 0 ? score : empty});
    if (value > alpha) {
        move->value = value;
        move->is_rated = true;
    }
    return value > alpha;
}

/** Puts a move first that is as good as any by the proofs, and otherwise keeps the order. */
static void respect_proofs(Root *root) {
    const TttScoreRange best = best_range(root);
    int index = 0;
    while (!is_in_question(root->moves[index].range, best)) {
        index++;
    }
    promote(root, index);
}

/** Runs one iteration over the moves in question. Returns how many there were. */
static int choose_at(Root *root, int depth, TttBudget *budget) {
    const TttScoreRange best = best_range(root);
    int alpha = -TTT_BEYOND_VALUES;
    int count = 0;
    for (int i = 0; i < root->count && !budget->is_spent; i++) {
        const bool is_candidate = is_in_question(root->moves[i].range, best);
        if (is_candidate && search_move(root, &root->moves[i], depth, alpha, budget)) {
            alpha = root->moves[i].value;
            promote(root, i);
        }
        count += is_candidate ? 1 : 0;
    }
    return count;
}

/** Searches ever deeper, and puts first the best of the moves that the proofs leave in question. */
static void choose(Root *root, TttBudget *budget) {
    respect_proofs(root);
    bool is_open = true;
    for (int plies = 1; plies <= root->deepest && is_open && !budget->is_spent; plies++) {
        const int count = choose_at(root, plies, budget);
        root->depth = !budget->is_spent && plies > root->depth ? plies : root->depth;
        respect_proofs(root);
        const TttScoreRange best = best_range(root);
        // Once the result is known, only a choice between equally good moves is worth more depth.
        is_open = !is_decided(best) ||
                  (count > 1 && best.lower <= 0 && ttt_alphabeta_score(root->moves[0].value) == 0);
    }
}

/** Searches ever deeper, for a value of each move that is not decided. */
static void rate(Root *root, TttBudget *budget) {
    for (int plies = 1; plies <= root->deepest && !budget->is_spent; plies++) {
        for (int i = 0; i < root->count && !budget->is_spent; i++) {
            if (!is_decided(root->moves[i].range)) {
                search_move(root, &root->moves[i], plies, -TTT_BEYOND_VALUES, budget);
            }
        }
    }
}

/** Tells whether it is still open whether a score reaches `target`. */
static bool straddles(TttScoreRange range, int target) {
    return range.lower < target && target <= range.upper;
}

/** Asks whether a move reaches `target`. Returns true if only more nodes are needed to tell. */
static bool ask(Root *root, RootMove *move, int target, uint64_t nodes, TttBudget *budget) {
    if (!straddles(move->range, target)) {
        return false;
    }
    TttGeneric *search = root->search;
    TttBudget share = ttt_budget_share(budget, TTT_PERCENT, nodes);
    TttScoreRange reply = ttt_range_negated(move->range);
    ttt_generic_play(&search->position, move->cell);
    const bool is_answered = search->game->solve(search, 1 - target, &share, &reply);
    ttt_generic_undo(&search->position, move->cell);
    narrow(root, move, ttt_range_negated(reply));
    return !is_answered && share.is_spent;
}

/** Returns the first move that is proven to reach `target`, or -1. */
static int first_reaching(const Root *root, int target) {
    for (int i = 0; i < root->count; i++) {
        if (root->moves[i].range.lower >= target) {
            return i;
        }
    }
    return -1;
}

/** Looks for a move whose score reaches `target`. Returns its index, or -1 if none was found. */
static int prove_target(Root *root, int target, TttBudget *budget) {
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

/** Tries to prove the position a win, a draw or a loss, and leaves some budget if it cannot. */
static void prove_result(Root *root, TttBudget *budget) {
    TttBudget share = ttt_budget_share(budget, WIN_PERCENT, UINT64_MAX);
    if (prove_target(root, 1, &share) < 0) {
        // Even while a win is not ruled out, it is worth knowing which moves lose.
        const int percent = best_range(root).upper > 0 ? SAFETY_PERCENT : LAST_QUESTION_PERCENT;
        share = ttt_budget_share(budget, percent, UINT64_MAX);
        prove_target(root, 0, &share);
    }
}

/** Tries to prove each move a win, a draw or a loss, with at most `nodes` for each question. */
static void prove_each_result(Root *root, uint64_t nodes, TttBudget *budget) {
    for (int i = 0; i < root->count; i++) {
        ask(root, &root->moves[i], 0, nodes, budget);
        ask(root, &root->moves[i], 1, nodes, budget);
    }
}

/** Tries to find the true length of the position's win or loss, or that of each move's. */
static void prove_length(Root *root, bool each_move, TttBudget *budget) {
    // The shortest games come first, because their searches are the smallest.
    for (int score = root->search->position.empty_count; score > 1; score--) {
        for (int i = 0; i < root->count && !budget->is_spent; i++) {
            RootMove *move = &root->moves[i];
            const TttScoreRange range = each_move ? move->range : best_range(root);
            const int target = range.lower > 0 ? score : 1 - score;
            if (is_decided(range) && straddles(range, target)) {
                ask(root, move, target, UINT64_MAX, budget);
                ttt_budget_remains(budget);
            }
        }
    }
}

/** Returns a move that keeps to `score`: the winner's reaches it, and the loser's delays it. */
static RootMove next_move(TttGeneric *search, int score, TttBudget *budget) {
    Root root = {.search = search};
    list_root(&root, NULL, NULL);
    for (int i = 0; i < root.count; i++) {
        narrow(&root, &root.moves[i],
               (TttScoreRange){root.moves[i].range.lower,
                               score <= 0 ? score : root.moves[i].range.upper});
    }
    // Any of the loser's moves will do, so the search for the slowest must not use up the budget.
    TttBudget share = ttt_budget_share(budget, score < 0 ? LOSER_PERCENT : TTT_PERCENT, UINT64_MAX);
    const int found = prove_target(&root, score, &share);
    respect_proofs(&root);
    return found >= 0 || score < 0 ? root.moves[0] : (RootMove){.cell = TTT_NO_CELL};
}

/** Adds to a variation the rest of the proven game, as far as the budget lasts. */
static void prove_variation(const Root *root, TttJudgement *judgement, TttBudget *budget) {
    TttGenericPosition *position = &root->search->position;
    RootMove move = root->moves[0];
    judgement->variation_length = 0;
    while (move.cell != TTT_NO_CELL) {
        judgement->variation[judgement->variation_length++] = (int16_t)move.cell;
        if (position->of[position->turn].threats[move.cell] != 0 || position->empty_count == 1 ||
            judgement->variation_length == TTT_MAX_VARIATION) {
            move.cell = TTT_NO_CELL;
        } else {
            ttt_generic_play(position, move.cell);
            const int score = move.range.lower > 0 ? move.range.lower : move.range.upper;
            move = next_move(root->search, -score, budget);
        }
    }
}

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
    ttt_generic_load(&search->position, call->board);
    search->uses_book = !is_capped && limits->depth == 0;
}

/** Returns the plies that iterative deepening may reach in a call. */
static int deepest(const TttGeneric *search, const TttCall *call) {
    const int empty = search->position.empty_count;
    const int most = empty < TTT_DEEPEST ? empty : TTT_DEEPEST;
    return call->limits->depth > 0 && call->limits->depth < most ? call->limits->depth : most;
}

/** Tells whether a call may look to the end of the game. */
static bool may_solve(const TttGeneric *search, const TttCall *call) {
    return call->limits->depth <= 0 || call->limits->depth >= search->position.empty_count;
}

/** Returns a share of what is left of an effort's nodes, or of the call if that has less. */
static TttBudget share_of(TttBudget *effort, int percent, uint64_t most_nodes) {
    const uint64_t left = effort->most_nodes - effort->nodes;
    TttBudget share = ttt_budget_share(effort->whole, percent, ttt_fewer_nodes(most_nodes, left));
    share.whole = effort;
    ttt_budget_remains(&share);
    return share;
}

/** Adds to a variation the moves that the alpha-beta search expects. */
static void follow_guesses(const Root *root, TttJudgement *judgement) {
    TttGenericPosition *position = &root->search->position;
    int played = 0;
    for (int cell = judgement->best; cell != TTT_NO_CELL && played < root->depth &&
                                     position->of[position->turn].threats[cell] == 0;
         cell = ttt_alphabeta_best_move(root->search)) {
        judgement->variation[played++] = (int16_t)cell;
        judgement->variation_length = played;
        ttt_generic_play(position, cell);
    }
}

/** Returns the judgement on a root whose best move is first. The position moves on along its line.
 */
static TttJudgement conclude(const Root *root, bool follows_proof, TttBudget *budget) {
    const RootMove *best = &root->moves[0];
    const TttScoreRange range = best_range(root);
    TttJudgement judgement = {.verdict = verdict_of(root, range, best->value),
                              .depth = root->depth};
    ttt_judgement_overrule(&judgement, best->cell);
    if (follows_proof && is_decided(range)) {
        const int plies = judgement.verdict.plies;
        judgement.depth = plies > 0 ? plies : root->search->position.empty_count;
        prove_variation(root, &judgement, budget);
    } else {
        follow_guesses(root, &judgement);
    }
    return judgement;
}

TttJudgement ttt_generic_search(void *state, TttCall *call, const bool *allowed, TttEffort effort) {
    TttGeneric *search = state;
    begin(search, call, effort.solver_nodes != UINT64_MAX);
    Root root = {.search = search, .deepest = deepest(search, call)};
    list_root(&root, allowed, &call->random);
    TttBudget guessing = ttt_budget_share(&call->budget, TTT_PERCENT, effort.search_nodes);
    TttBudget proving = ttt_budget_share(&call->budget, TTT_PERCENT, effort.solver_nodes);
    const bool is_proving = may_solve(search, call) && effort.solver_nodes > 0;
    // Step 1: a first look orders the moves for the solver.
    if (is_proving && search->game->is_solvable(search)) {
        TttBudget look = share_of(&guessing, FIRST_LOOK_PERCENT, FIRST_LOOK_NODES);
        choose(&root, &look);
        TttBudget share = share_of(&proving, TTT_PERCENT, UINT64_MAX);
        prove_result(&root, &share);
    }
    // Step 2: what is not proven is guessed.
    if (!is_decided(best_range(&root))) {
        TttBudget share = share_of(&guessing, TTT_PERCENT, UINT64_MAX);
        choose(&root, &share);
    }
    // Step 3: the quickest win, or the slowest loss, and of equal moves the one that looks best.
    if (is_proving) {
        TttBudget share = share_of(&proving, SHORTENING_PERCENT, SHORTENING_NODES);
        prove_length(&root, false, &share);
    }
    if (is_decided(best_range(&root))) {
        TttBudget share = share_of(&guessing, TIE_BREAK_PERCENT, TIE_BREAK_NODES);
        choose(&root, &share);
    }
    respect_proofs(&root);
    TttBudget rest = share_of(&proving, TTT_PERCENT, VARIATION_NODES);
    return conclude(&root, is_proving, &rest);
}

/** Writes down the moves' values so far, and shows them. Returns how many are not proven. */
static int publish(const Root *root, const TttCall *call, TttMoveValues *values) {
    int open_count = 0;
    for (int i = 0; i < root->count; i++) {
        const RootMove *move = &root->moves[i];
        const bool is_proven = is_decided(move->range);
        values->of[move->cell] = verdict_of(root, move->range, move->value);
        values->is_rated[move->cell] = is_proven || move->is_rated;
        open_count += is_proven ? 0 : 1;
    }
    ttt_call_show(call, values);
    return open_count;
}

void ttt_generic_judge_moves(void *state, TttCall *call, TttMoveValues *values) {
    TttGeneric *search = state;
    begin(search, call, false);
    Root root = {.search = search, .deepest = deepest(search, call)};
    list_root(&root, NULL, NULL);
    TttBudget share = ttt_budget_share(&call->budget, FIRST_LOOK_PERCENT, FIRST_LOOK_NODES);
    rate(&root, &share);
    int open_count = publish(&root, call, values);
    if (may_solve(search, call) && search->game->is_solvable(search)) {
        share = ttt_budget_share(&call->budget, EACH_MOVE_PERCENT, UINT64_MAX);
        for (uint64_t nodes = EACH_MOVE_FIRST_ALLOWANCE;
             open_count > 0 && ttt_budget_remains(&share); nodes *= ALLOWANCE_GROWTH) {
            prove_each_result(&root, nodes, &share);
            open_count = publish(&root, call, values);
        }
    }
    if (may_solve(search, call)) {
        share = ttt_budget_share(&call->budget, open_count > 0 ? FIRST_LOOK_PERCENT : TTT_PERCENT,
                                 (uint64_t)SHORTENING_NODES * ALLOWANCE_GROWTH);
        prove_length(&root, true, &share);
    }
    rate(&root, &call->budget);
    publish(&root, call, values);
}

/** Asks whether `attacker` wins with at least `score`. */
static TttAnswer wins_with(TttGeneric *search, TttMark attacker, int score, TttBudget *budget) {
    const bool is_mover = attacker == search->position.turn;
    const int target = is_mover ? score : 1 - score;
    TttScoreRange range = known_range(search);
    if (straddles(range, target) && !search->game->solve(search, target, budget, &range)) {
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
