/* The method for k in a row on m×n cells, from 3×3 to five in a row. It goes by the solver's
 * proof where there is one, and else by the selective search. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "../layout.h"
#include "../static_moves.h"
#include "chance.h"
#include "classic.h"
#include "search/search.h"
#include "solver/blocking.h"
#include "solver/solution.h"
#include "ttt/core/text.h"

enum {
    SOLVER_PERCENT = 60,
    SHORTENING_PERCENT = 70,
    SHORTENING_NODES = 400000,
    FORCED_MOVE_NODES = 30000,
    DRAW_PROOF_NODES = 100000,
    DRAW_PROOF_CELLS = 40,
    /** When the solver has a safe move in hand, the rest is kept for checking the searcher's. */
    CHECKED_SEARCH_PERCENT = 90,
    /** Enough to recall a proof, so that no win is dropped because the system held us up. */
    RECALLING_NODES = 256,
    QUICK_DRAW_NODES = 300,
    PROVER_PERCENT = 80,
    LARGE_BOARD_PROVER_NODES = 2000,
    ENDLESS_SOLVER_NODES = 10 * 1000 * 1000,
    SOLVER_NODES_PER_PLY = 1000,
    SOLVER_MEMORY_DIVISOR = 4, /**< The selective searcher gets the rest. */
};

/** What is kept between calls: the three searches, and the claim of a win. */
typedef struct {
    TTT_WIDE size_t prover_memory;
    TTT_WIDE TttProver *prover; /**< Made when a board first needs it. */
    TTT_WIDE TttSearcher *searcher;
    TttClassic classic;
    TttClaim claim;
} Mnk;

/** Returns the exact solver, or NULL if it cannot play the game or there is no memory for it. */
static TttProver *prover_for(Mnk *mnk, TttRules rules) {
    // The solver takes every empty cell for a legal move, which in renju it is not.
    if (rules.game == TTT_GAME_RENJU) {
        return NULL;
    }
    if (mnk->prover == NULL) {
        mnk->prover = ttt_prover_create(mnk->prover_memory);
    }
    return mnk->prover;
}

/** Returns the solver's share of the budget, which is finite even if the call has no limits. */
static TttBudget solver_share(TttCall *call, int percent, uint64_t most_nodes) {
    const uint64_t depth = (uint64_t)call->limits->depth;
    const uint64_t cap = depth > 0 ? depth * SOLVER_NODES_PER_PLY : ENDLESS_SOLVER_NODES;
    const bool is_capped = (depth > 0 || ttt_budget_is_endless(&call->budget)) && cap < most_nodes;
    return ttt_budget_share(&call->budget, percent, is_capped ? cap : most_nodes);
}

/**
 * Runs the selective search on the `allowed` cells, or on all if that is NULL. Without time or
 * memory for it, it returns a judgement whose best move is TTT_NO_CELL.
 */
static TttJudgement search_among(Mnk *mnk, const TttCall *call, const bool *allowed,
                                 TttBudget *budget) {
    // A search of only some moves is analysis: it owes no win, and is not held to one later.
    TttClaim *claim = allowed == NULL ? &mnk->claim : NULL;
    if (!ttt_budget_remains(budget)) {
        return (TttJudgement){.best = TTT_NO_CELL};
    }
    TttJudgement judgement =
        ttt_searcher_judge(mnk->searcher, call->board, call->limits, allowed, claim, budget);
    judgement.verdict = ttt_chance_calibrate(call->board, judgement.verdict);
    return judgement;
}

/** Returns the solver's share of the call, which is enough for recalling even if time is over. */
static TttBudget recalling_share(TttCall *call, uint64_t most_nodes) {
    TttBudget share = solver_share(call, SOLVER_PERCENT, most_nodes);
    share.untimed_nodes = RECALLING_NODES;
    return share;
}

/** Returns the win that the solver owes. Under a node limit it has forgotten the proof. */
static TttSolution recall(Mnk *mnk, TttCall *call, TttProver *prover, uint64_t most_nodes) {
    const int plies = ttt_claim_plies(&mnk->claim, call->board);
    if (plies == 0 || !mnk->claim.is_by_solver || call->limits->nodes > 0) {
        return (TttSolution){.cell = TTT_NO_CELL};
    }
    TttBudget share = recalling_share(call, most_nodes);
    return ttt_solution_recall(prover, call->board, plies, &share);
}

/** Proves what can be proven in the solver's share of the call. */
static TttSolution solve(Mnk *mnk, TttCall *call, TttProver *prover, uint64_t most_nodes) {
    TttSolution solution = recall(mnk, call, prover, most_nodes);
    TttBudget share = recalling_share(call, most_nodes);
    if (!solution.was_claimed) {
        solution = ttt_solution_find(prover, call->board, &share);
    }
    share = solver_share(call, SHORTENING_PERCENT, ttt_fewer_nodes(most_nodes, SHORTENING_NODES));
    ttt_solution_shorten(&solution, prover, call->board, &share);
    return solution;
}

/** Runs the selective search, even if the time is over: it may owe a win that it claimed before. */
static TttJudgement search_share(Mnk *mnk, TttCall *call, int percent, uint64_t most_nodes) {
    TttBudget share = ttt_budget_share(&call->budget, percent, most_nodes);
    share.untimed_nodes = 1;
    return search_among(mnk, call, NULL, &share);
}

/** Runs the selective search, but does not let it throw away a draw that the solver holds. */
static TttJudgement search_safely(Mnk *mnk, TttCall *call, const TttSolution *solution,
                                  uint64_t most_nodes) {
    const bool is_checked = solution->cannot_lose && solution->cell != TTT_NO_CELL;
    TttJudgement judgement =
        search_share(mnk, call, is_checked ? CHECKED_SEARCH_PERCENT : TTT_PERCENT, most_nodes);
    if (is_checked && judgement.verdict.value != TTT_WIN &&
        (judgement.best == TTT_NO_CELL ||
         !ttt_solution_is_safe(mnk->prover, call->board, judgement.best, &call->budget))) {
        ttt_judgement_overrule(&judgement, solution->cell);
    }
    return judgement;
}

/**
 * Plays a win that may not be the shortest. The searcher may know a shorter one, and may have
 * claimed it on an earlier move. Else the next call may find a longer one than this, so the only
 * claim that is sure to be kept is to win before the board is full.
 */
static TttJudgement play_long_win(Mnk *mnk, TttCall *call, const TttSolution *solution,
                                  uint64_t most_nodes) {
    TttJudgement judgement =
        search_share(mnk, call, TTT_PERCENT, ttt_fewer_nodes(most_nodes, SHORTENING_NODES));
    if (judgement.verdict.value != TTT_WIN) {
        const int empty = ttt_board_free_count(call->board);
        judgement.verdict = ttt_verdict_proven(TTT_WIN, empty % 2 == 1 ? empty : empty - 1);
        ttt_judgement_overrule(&judgement, solution->cell);
    }
    return judgement;
}

/** Tells whether the mate search proves that the mover cannot win, and that a move cannot lose. */
static bool is_drawn_after(Mnk *mnk, TttCall *call, int cell, uint64_t most_nodes) {
    const TttBoard *board = call->board;
    const int plies = ttt_board_free_count(board);
    TttBoard next = *board;
    TttBudget share =
        solver_share(call, TTT_PERCENT, ttt_fewer_nodes(most_nodes, DRAW_PROOF_NODES));
    return plies <= DRAW_PROOF_CELLS && ttt_board_play(&next, cell) &&
           ttt_searcher_wins_within(mnk->searcher, board, board->turn, plies, &share) == TTT_NO &&
           (next.status != TTT_PLAYING ||
            ttt_searcher_wins_within(mnk->searcher, &next, next.turn, plies, &share) == TTT_NO);
}

/** Judges a position without the solver. Late in the game, the mate search may prove a draw. */
static TttJudgement search_alone(Mnk *mnk, TttCall *call, TttEffort effort) {
    TttJudgement judgement = search_share(mnk, call, TTT_PERCENT, effort.search_nodes);
    if (judgement.verdict.value == TTT_UNKNOWN &&
        is_drawn_after(mnk, call, judgement.best, effort.solver_nodes)) {
        judgement.verdict = ttt_verdict_proven(TTT_DRAW, 0);
    }
    return judgement;
}

/** Judges a position in which the side to move cannot win at once. */
static TttJudgement deliberate(Mnk *mnk, TttCall *call, TttEffort effort) {
    TttProver *prover = prover_for(mnk, call->board->rules);
    if (prover == NULL) {
        return search_alone(mnk, call, effort);
    }
    const TttSolution solution = solve(mnk, call, prover, effort.solver_nodes);
    if (solution.verdict.value == TTT_UNKNOWN) {
        return search_safely(mnk, call, &solution, effort.search_nodes);
    }
    if (solution.verdict.value == TTT_WIN && !solution.was_claimed &&
        !ttt_solution_is_exact(&solution)) {
        return play_long_win(mnk, call, &solution, effort.search_nodes);
    }
    TttBudget share = solver_share(call, TTT_PERCENT, effort.solver_nodes);
    const TttJudgement judgement =
        ttt_solution_choose(mnk->prover, call->board, &solution, &call->random, &share);
    if (judgement.verdict.value == TTT_WIN) {
        ttt_claim_note(&mnk->claim, call->board, &judgement);
        mnk->claim.is_by_solver = true;
    }
    return judgement;
}

/** Chooses the best move that can be found, and judges the position. */
static TttJudgement best_move(Mnk *mnk, TttCall *call, TttEffort effort) {
    const TttBoard *board = call->board;
    const int obvious = ttt_static_moves(board, 1, &call->random).cells[0];
    if (ttt_board_wins_at(board, obvious, board->turn)) {
        TttJudgement judgement = {.verdict = ttt_verdict_proven(TTT_WIN, 1)};
        ttt_judgement_overrule(&judgement, obvious);
        ttt_budget_charge(&call->budget, 1);
        return judgement;
    }
    const TttMark opponent = ttt_mark_other(board->turn);
    const bool is_forced = ttt_board_wins_at(board, obvious, opponent);
    if (is_forced) {
        effort.solver_nodes = ttt_fewer_nodes(effort.solver_nodes, FORCED_MOVE_NODES);
    }
    TttJudgement judgement = deliberate(mnk, call, effort);
    if (judgement.best == TTT_NO_CELL ||
        (is_forced && !ttt_board_wins_at(board, judgement.best, opponent))) {
        ttt_judgement_overrule(&judgement, obvious);
    }
    return judgement;
}

// The value of each move: proofs where they can be had, and estimates for the best of the rest.

enum {
    EACH_MOVE_SOLVER_PERCENT = 85,
    FIRST_NODES = 2000,
    NODES_GROWTH = 4,
    EACH_MOVE_SHORTENING_PERCENT = 50,
    SHORTENING_NODES_PER_MOVE = 20000,
    ESTIMATED_MOVES = 5,
    FIRST_LOOK_PERCENT = 10,
    ENDLESS_SEARCH_NODES = 5 * 1000 * 1000,
    MOVES_OF_A_PLAIN_THREAT = 2,
    SHORTEST_MATE = 3, /**< In plies. Quicker ends are seen on the board. */
    LONGEST_MATE = 5,
};

/** The values in the making. */
typedef struct {
    Mnk *mnk;
    TttCall *call;
    TttMoveValues *values;
    unsigned symmetries;
    TttCellList moves; /**< One of each set of equal moves, the likeliest first. */
    bool is_beyond_proof[TTT_MAX_CELLS];
} Rating;

/** Tells whether a move's value is proven. */
static bool is_proven(const Rating *rating, int cell) {
    return rating->values->of[cell].value != TTT_UNKNOWN;
}

/** Records the worth of a move and of its mirror images, and shows the listener. */
static void rate(Rating *rating, int cell, TttVerdict verdict) {
    for (unsigned mirrors = rating->symmetries | 1U; mirrors != 0; mirrors &= mirrors - 1) {
        const int image =
            ttt_symmetry_image(rating->call->board->rules, __builtin_ctz(mirrors), cell);
        rating->values->of[image] = verdict;
        rating->values->is_rated[image] = true;
    }
    ttt_call_show(rating->call, rating->values);
}

/** Lists the moves, or only the `allowed` ones, leaving out mirror images. */
static void list_moves(Rating *rating, const bool *allowed) {
    const TttBoard *board = rating->call->board;
    const TttCellList all = ttt_static_moves(board, TTT_MAX_CELLS, &rating->call->random);
    for (int i = 0; i < all.count; i++) {
        const int cell = all.cells[i];
        if ((allowed == NULL || allowed[cell]) &&
            ttt_symmetry_first_equal(board->rules, rating->symmetries, cell) == cell) {
            rating->moves.cells[rating->moves.count++] = (int16_t)cell;
        }
    }
}

/** Rates the moves that end the game, and those that leave the opponent a line to complete. */
static void rate_endings(Rating *rating) {
    const TttBoard *board = rating->call->board;
    int threat_count = 0;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        threat_count += ttt_board_wins_at(board, cell, ttt_mark_other(board->turn)) ? 1 : 0;
    }
    for (int i = 0; i < rating->moves.count; i++) {
        const int cell = rating->moves.cells[i];
        const int blocked = ttt_board_wins_at(board, cell, ttt_mark_other(board->turn)) ? 1 : 0;
        if (ttt_board_wins_at(board, cell, board->turn)) {
            rate(rating, cell, ttt_verdict_proven(TTT_WIN, 1));
        } else if (threat_count > blocked) {
            rate(rating, cell, ttt_verdict_proven(TTT_LOSS, 2));
        } else if (ttt_board_free_count(board) == 1) {
            rate(rating, cell, ttt_verdict_proven(TTT_DRAW, 0));
        }
    }
}

/** Tells whether the solver has any hope with the moves. On a large, quiet board it has none. */
static bool is_worth_solving(TttProver *prover, const TttBoard *board, TttBudget *budget) {
    TttBoard passed = *board;
    for (passed.turn = TTT_X; passed.turn <= TTT_O; passed.turn++) {
        TttBudget share = ttt_budget_share(budget, TTT_PERCENT, 1);
        if (!ttt_prover_ask(prover, &passed, passed.turn, TTT_ANY_LENGTH, &share).is_too_large ||
            ttt_prover_ask(prover, &passed, passed.turn, MOVES_OF_A_PLAIN_THREAT, budget).answer ==
                TTT_YES) {
            return true;
        }
    }
    return false;
}

/** Tries to prove one move. Returns true if more search might yet do so. */
static bool prove_move(Rating *rating, int cell, TttBudget *budget) {
    const TttBoard next = ttt_board_after(rating->call->board, cell);
    const TttSolution reply = ttt_solution_find(rating->mnk->prover, &next, budget);
    if (reply.verdict.value != TTT_UNKNOWN) {
        rate(rating, cell, ttt_verdict_before(reply.verdict));
    }
    rating->is_beyond_proof[cell] = reply.is_too_large;
    return !is_proven(rating, cell) && !reply.is_too_large;
}

/** Goes round the moves with a growing node limit, so that a hard one holds up no others. */
static void prove_moves(Rating *rating, TttBudget *budget) {
    bool is_any_open = true;
    for (uint64_t nodes = FIRST_NODES; is_any_open && ttt_budget_remains(budget);
         nodes *= NODES_GROWTH) {
        is_any_open = false;
        for (int i = 0; i < rating->moves.count && ttt_budget_remains(budget); i++) {
            const int cell = rating->moves.cells[i];
            if (!is_proven(rating, cell) && !rating->is_beyond_proof[cell]) {
                TttBudget share = ttt_budget_share(budget, TTT_PERCENT, nodes);
                is_any_open = prove_move(rating, cell, &share) || is_any_open;
            }
        }
    }
}

/** Brings the lengths of the proven wins and losses down to the true ones, where that is cheap. */
static void shorten_moves(Rating *rating, TttBudget *budget) {
    for (int i = 0; i < rating->moves.count && ttt_budget_remains(budget); i++) {
        const int cell = rating->moves.cells[i];
        const TttVerdict verdict = rating->values->of[cell];
        if (verdict.plies > 2 * MOVES_OF_A_PLAIN_THREAT) {
            const TttBoard next = ttt_board_after(rating->call->board, cell);
            TttSolution reply = {.verdict = ttt_verdict_after(verdict), .cell = TTT_NO_CELL};
            TttBudget share = ttt_budget_share(budget, TTT_PERCENT, SHORTENING_NODES_PER_MOVE);
            ttt_solution_shorten(&reply, rating->mnk->prover, &next, &share);
            rate(rating, cell, ttt_verdict_before(reply.verdict));
        }
    }
}

/** Withdraws the estimates of the moves that a longer look has passed over. */
static void withdraw(Rating *rating, const bool *passed_over) {
    const TttRules rules = rating->call->board->rules;
    for (int cell = 0; cell < ttt_rules_cell_count(rules); cell++) {
        if (passed_over[ttt_symmetry_first_equal(rules, rating->symmetries, cell)]) {
            rating->values->of[cell] = (TttVerdict){0};
            rating->values->is_rated[cell] = false;
        }
    }
}

/** Has the searcher pick the best unproven move, then the next best, and so on. */
static void estimate_moves(Rating *rating, TttBudget *budget) {
    bool allowed[TTT_MAX_CELLS] = {false};
    int open_count = 0;
    for (int i = 0; i < rating->moves.count; i++) {
        allowed[rating->moves.cells[i]] = !is_proven(rating, rating->moves.cells[i]);
        open_count += allowed[rating->moves.cells[i]] ? 1 : 0;
    }
    bool is_complete = true;
    for (int left = open_count < ESTIMATED_MOVES ? open_count : ESTIMATED_MOVES; left > 0; left--) {
        TttBudget share = ttt_budget_share(budget, TTT_PERCENT / left, UINT64_MAX);
        const TttJudgement judgement = search_among(rating->mnk, rating->call, allowed, &share);
        if (judgement.best != TTT_NO_CELL && allowed[judgement.best]) {
            allowed[judgement.best] = false;
            rate(rating, judgement.best, judgement.verdict);
        } else {
            is_complete = false;
        }
    }
    if (is_complete) {
        withdraw(rating, allowed);
    }
}

/** Takes a quick first look, for the listener's sake, and then replaces it with a longer one. */
static void estimate_twice(Rating *rating) {
    TttBudget *whole = &rating->call->budget;
    TttBudget rest = ttt_budget_share(
        whole, TTT_PERCENT, ttt_budget_is_endless(whole) ? ENDLESS_SEARCH_NODES : UINT64_MAX);
    TttBudget first = ttt_budget_share(&rest, FIRST_LOOK_PERCENT, UINT64_MAX);
    estimate_moves(rating, &first);
    estimate_moves(rating, &rest);
}

/** Asks the mate search whether a player wins within some plies of a move. */
static bool wins_after(Rating *rating, int cell, TttMark attacker, int plies, TttBudget *budget) {
    const TttBoard next = ttt_board_after(rating->call->board, cell);
    TttBudget share = ttt_budget_share(budget, TTT_PERCENT, FIRST_NODES);
    return next.status == TTT_PLAYING &&
           ttt_searcher_wins_within(rating->mnk->searcher, &next, attacker, plies - 1, &share) ==
               TTT_YES;
}

/** Proves the short wins and losses in a game that the solver cannot play. */
static void prove_short_mates(Rating *rating, TttBudget *budget) {
    const TttMark mover = rating->call->board->turn;
    for (int plies = SHORTEST_MATE; plies <= LONGEST_MATE; plies++) {
        const bool is_win = plies % 2 == 1;
        for (int i = 0; i < rating->moves.count && ttt_budget_remains(budget); i++) {
            const int cell = rating->moves.cells[i];
            if (!is_proven(rating, cell) &&
                wins_after(rating, cell, is_win ? mover : ttt_mark_other(mover), plies, budget)) {
                rate(rating, cell, ttt_verdict_proven(is_win ? TTT_WIN : TTT_LOSS, plies));
            }
        }
    }
}

/** Rates the listed moves that can be proven in the solver's share of the call. */
static void rate_by_proof(Rating *rating, int percent, uint64_t most_nodes) {
    rate_endings(rating);
    TttProver *prover = prover_for(rating->mnk, rating->call->board->rules);
    TttBudget share = solver_share(rating->call, percent, most_nodes);
    if (prover == NULL) {
        prove_short_mates(rating, &share);
    } else if (is_worth_solving(prover, rating->call->board, &share)) {
        prove_moves(rating, &share);
        share = solver_share(rating->call, EACH_MOVE_SHORTENING_PERCENT, most_nodes);
        shorten_moves(rating, &share);
    }
}

/** Rates the moves. The solver proves what it can, and the search estimates five of the others. */
static void rate_moves(Mnk *mnk, TttCall *call, TttMoveValues *values) {
    Rating rating = {
        .mnk = mnk, .call = call, .values = values, .symmetries = ttt_symmetries_of(call->board)};
    list_moves(&rating, NULL);
    rate_by_proof(&rating, EACH_MOVE_SOLVER_PERCENT, UINT64_MAX);
    estimate_twice(&rating);
}

/** Returns the listed move with the best proven value, or TTT_NO_CELL. Flags the unproven ones. */
static int best_proven(const Rating *rating, bool *unproven) {
    const TttVerdict *of = rating->values->of;
    int best = TTT_NO_CELL;
    for (int i = 0; i < rating->moves.count; i++) {
        const int cell = rating->moves.cells[i];
        unproven[cell] = !is_proven(rating, cell);
        if (!unproven[cell] &&
            (best == TTT_NO_CELL || ttt_verdict_rank(of[cell]) > ttt_verdict_rank(of[best]))) {
            best = cell;
        }
    }
    return best;
}

/** Returns the better of a searched move and a proven one. An unproven rival leaves doubt. */
static TttJudgement better_of(TttJudgement searched, int cell, TttVerdict proven) {
    if (searched.best == TTT_NO_CELL ||
        ttt_verdict_rank(proven) > ttt_verdict_rank(searched.verdict)) {
        searched.verdict = searched.verdict.value != TTT_UNKNOWN ? proven : (TttVerdict){0};
        ttt_judgement_overrule(&searched, cell);
    }
    return searched;
}

/** Chooses the best of the `allowed` moves, at least one of which is legal, and judges it. */
static TttJudgement best_of(Mnk *mnk, TttCall *call, const bool *allowed, TttEffort effort) {
    TttMoveValues values = {0};
    Rating rating = {.mnk = mnk, .call = call, .values = &values};
    list_moves(&rating, allowed);
    assert(rating.moves.count > 0);
    rate_by_proof(&rating, EACH_MOVE_SOLVER_PERCENT / 2, effort.solver_nodes);
    bool unproven[TTT_MAX_CELLS] = {false};
    const int proven = best_proven(&rating, unproven);
    TttJudgement judgement = {0};
    if (proven != TTT_NO_CELL &&
        (values.of[proven].value == TTT_WIN || memchr(unproven, true, sizeof unproven) == NULL)) {
        judgement.verdict = values.of[proven];
        ttt_judgement_overrule(&judgement, proven);
        return judgement;
    }
    TttBudget share = ttt_budget_share(&call->budget, TTT_PERCENT, effort.search_nodes);
    judgement = search_among(mnk, call, unproven, &share);
    if (proven != TTT_NO_CELL) {
        return better_of(judgement, proven, values.of[proven]);
    }
    if (judgement.best == TTT_NO_CELL) {
        ttt_judgement_overrule(&judgement, rating.moves.cells[0]);
    }
    return judgement;
}

// The method

/** For each line, the largest drawn board on which the solver settles any position in good time. */
static const TttRules SURE_DRAWS[] = {
    {.width = 3, .height = 3, .line = 3},
    {.width = 5, .height = 5, .line = 4},
    {.width = 6, .height = 6, .line = 5},
};

/** Makes the state. Its pages stay untouched until a search needs them. */
static void *create(size_t memory) {
    const size_t spare = memory > sizeof(Mnk) ? memory - sizeof(Mnk) : 0;
    TttSearcher *searcher = ttt_searcher_create(spare - spare / SOLVER_MEMORY_DIVISOR);
    Mnk *mnk = searcher != NULL ? calloc(1, sizeof *mnk) : NULL;
    if (mnk == NULL) {
        ttt_searcher_destroy(searcher);
        return NULL;
    }
    mnk->prover_memory = spare / SOLVER_MEMORY_DIVISOR;
    mnk->searcher = searcher;
    return mnk;
}

/** Frees the state. */
static void destroy(void *state) {
    Mnk *mnk = state;
    free(mnk->prover);
    ttt_searcher_destroy(mnk->searcher);
    free(mnk);
}

/** Empties the solver's table if it is crowded, or if a node limit asks for a repeatable answer. */
static void prepare_solver(Mnk *mnk, const TttCall *call) {
    if (mnk->prover != NULL &&
        (call->limits->nodes > 0 || ttt_solver_table_is_crowded(&mnk->prover->tt))) {
        ttt_solver_table_clear(&mnk->prover->tt);
    }
}

/** Chooses a move, and judges the position. */
static TttJudgement search(void *state, TttCall *call, const bool *allowed, TttEffort effort) {
    Mnk *mnk = state;
    if (ttt_rules_is_classic(call->board->rules)) {
        return ttt_classic_judge(&mnk->classic, call, allowed);
    }
    prepare_solver(mnk, call);
    return allowed == NULL ? best_move(mnk, call, effort) : best_of(mnk, call, allowed, effort);
}

/** Rates the moves. */
static void judge_moves(void *state, TttCall *call, TttMoveValues *values) {
    Mnk *mnk = state;
    if (ttt_rules_is_classic(call->board->rules)) {
        ttt_classic_judge_moves(&mnk->classic, call, values);
    } else {
        prepare_solver(mnk, call);
        rate_moves(mnk, call, values);
    }
}

/** Asks the exact solver. A win that cannot be had at all is often the quicker to rule out. */
static TttAnswer prove_win(Mnk *mnk, TttCall *call, TttMark attacker, int plies) {
    const TttBoard *board = call->board;
    TttProver *prover = prover_for(mnk, call->board->rules);
    if (prover == NULL) {
        return TTT_UNDECIDED;
    }
    TttBudget share = solver_share(call, PROVER_PERCENT / 2, QUICK_DRAW_NODES);
    const TttProof ever = ttt_prover_ask(prover, board, attacker, TTT_ANY_LENGTH, &share);
    const int moves = plies / 2 + (board->turn == attacker ? plies % 2 : 0);
    if (ever.answer == TTT_NO || (ever.answer == TTT_YES && ever.moves <= moves)) {
        return ever.answer;
    }
    const int empty = ttt_board_free_count(board);
    const bool is_unbounded = plies >= empty || moves >= TTT_ANY_LENGTH;
    share = solver_share(call, PROVER_PERCENT,
                         ever.is_too_large ? LARGE_BOARD_PROVER_NODES : UINT64_MAX);
    return ttt_prover_ask(prover, board, attacker, is_unbounded ? TTT_ANY_LENGTH : moves, &share)
        .answer;
}

/** Proves or disproves a win within some plies: by the solver, or else by the mate search. */
static TttAnswer wins_within(void *state, TttCall *call, TttMark attacker, int plies) {
    Mnk *mnk = state;
    const TttBoard *board = call->board;
    if (ttt_rules_is_classic(board->rules)) {
        const TttVerdict verdict = ttt_classic_judge(&mnk->classic, call, NULL).verdict;
        const TttValue wanted = attacker == board->turn ? TTT_WIN : TTT_LOSS;
        return verdict.value == wanted && verdict.plies <= plies ? TTT_YES : TTT_NO;
    }
    prepare_solver(mnk, call);
    const TttAnswer answer = prove_win(mnk, call, attacker, plies);
    return answer != TTT_UNDECIDED
               ? answer
               : ttt_searcher_wins_within(mnk->searcher, board, attacker, plies, &call->budget);
}

/** Tells whether the board is a draw that the solver holds from every position. */
static bool is_unbeatable(TttRules rules) {
    for (int i = 0; i < TTT_COUNT(SURE_DRAWS); i++) {
        if (rules.line == SURE_DRAWS[i].line && rules.width <= SURE_DRAWS[i].width &&
            rules.height <= SURE_DRAWS[i].height) {
            return true;
        }
    }
    TttBoard board = {0};
    ttt_board_init(&board, rules);
    int block = TTT_NO_CELL;
    return ttt_blocking_stops(&board, board.turn, &block);
}

const TttMethod TTT_MNK_METHOD = {.create = create,
                                  .destroy = destroy,
                                  .search = search,
                                  .judge_moves = judge_moves,
                                  .wins_within = wins_within,
                                  .is_unbeatable = is_unbeatable};
