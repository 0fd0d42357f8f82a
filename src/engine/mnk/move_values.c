#include "move_values.h"

#include <assert.h>
#include <string.h>

#include "../static_moves.h"
#include "solver/solution.h"
#include "symmetry.h"

enum {
    SOLVER_PERCENT = 85,
    FIRST_NODES = 2000,
    NODES_GROWTH = 4,
    SHORTENING_PERCENT = 50,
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
    TttMnk *mnk;
    TttCall *call;
    const TttValuesReport *report;
    unsigned symmetries;
    TttCellList moves; /**< One of each set of equal moves, the likeliest first. */
    bool is_beyond_proof[TTT_MAX_CELLS];
} Rating;

/** Tells whether a move's value is proven. */
static bool is_proven(const Rating *rating, int cell) {
    return rating->report->values->of[cell].value != TTT_UNKNOWN;
}

/** Records the worth of a move and of its mirror images, and shows the listener. */
static void rate(Rating *rating, int cell, TttVerdict verdict) {
    for (unsigned mirrors = rating->symmetries | 1U; mirrors != 0; mirrors &= mirrors - 1) {
        const int image =
            ttt_symmetry_image(rating->call->board->rules, __builtin_ctz(mirrors), cell);
        rating->report->values->of[image] = verdict;
        rating->report->values->is_rated[image] = true;
    }
    rating->report->values->nodes = rating->call->budget.nodes;
    if (rating->report->listen != NULL) {
        rating->report->listen(rating->report->context, rating->report->values);
    }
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
    TttBoard next = *rating->call->board;
    ttt_board_play(&next, cell);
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
        const TttVerdict verdict = rating->report->values->of[cell];
        if (verdict.plies > 2 * MOVES_OF_A_PLAIN_THREAT) {
            TttBoard next = *rating->call->board;
            ttt_board_play(&next, cell);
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
            rating->report->values->of[cell] = (TttVerdict){0};
            rating->report->values->is_rated[cell] = false;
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
        const TttJudgement judgement = ttt_mnk_search(rating->mnk, rating->call, allowed, &share);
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
    TttBoard next = *rating->call->board;
    ttt_board_play(&next, cell);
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
    TttProver *prover = ttt_mnk_prover(rating->mnk, rating->call->board->rules);
    TttBudget share = ttt_mnk_solver_share(rating->call, percent, most_nodes);
    if (prover == NULL) {
        prove_short_mates(rating, &share);
    } else if (is_worth_solving(prover, rating->call->board, &share)) {
        prove_moves(rating, &share);
        share = ttt_mnk_solver_share(rating->call, SHORTENING_PERCENT, most_nodes);
        shorten_moves(rating, &share);
    }
}

void ttt_mnk_move_values(TttMnk *mnk, TttCall *call, const TttValuesReport *report) {
    Rating rating = {
        .mnk = mnk, .call = call, .report = report, .symmetries = ttt_symmetries_of(call->board)};
    list_moves(&rating, NULL);
    rate_by_proof(&rating, SOLVER_PERCENT, UINT64_MAX);
    estimate_twice(&rating);
}

/** Returns the listed move with the best proven value, or TTT_NO_CELL. Flags the unproven ones. */
static int best_proven(const Rating *rating, bool *unproven) {
    const TttVerdict *of = rating->report->values->of;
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

TttJudgement ttt_mnk_best_of(TttMnk *mnk, TttCall *call, const bool *allowed, TttEffort effort) {
    TttMoveValues values = {0};
    const TttValuesReport report = {.values = &values};
    Rating rating = {.mnk = mnk, .call = call, .report = &report};
    list_moves(&rating, allowed);
    assert(rating.moves.count > 0);
    rate_by_proof(&rating, SOLVER_PERCENT / 2, effort.solver_nodes);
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
    judgement = ttt_mnk_search(mnk, call, unproven, &share);
    if (proven != TTT_NO_CELL) {
        return better_of(judgement, proven, values.of[proven]);
    }
    if (judgement.best == TTT_NO_CELL) {
        ttt_judgement_overrule(&judgement, rating.moves.cells[0]);
    }
    return judgement;
}
