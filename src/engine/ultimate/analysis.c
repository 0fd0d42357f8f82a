#include "analysis.h"

#include <assert.h>
#include <stdlib.h>

#include "alphabeta.h"
#include "prover.h"

enum { STEP = UTTT_LOGIT / 2 };

enum {
    DEEPEST = UTTT_CELLS,
    FIRST_WINDOW = 35,
    DRAWISH_SCORE = UTTT_LOGIT / 16,
    MOST_VACANCIES_TO_SOLVE = 50,
    LEAST_PROVER_NODES = 200,
    MOST_SHORTENING_NODES = 2 * 1000 * 1000,
};

/**
 * The estimate at every STEP. It starts as the logistic curve and then rises faster, because a
 * large lead that a search has confirmed wins more often than the network expects.
 */
static const int16_t CURVE[] = {0, 257, 537, 796, 940, 980, 992, 997, 999};

/** Returns what a score at the root says. It never says "draw", which no score proves. */
static TttVerdict verdict_of(int score) {
    const int size = abs(score);
    if (uttt_score_is_proven(score)) {
        return ttt_verdict_proven(score > 0 ? TTT_WIN : TTT_LOSS, UTTT_WIN - size);
    }
    const int last = sizeof CURVE / sizeof *CURVE - 1;
    const int step = size / STEP;
    const int estimate = step >= last
                             ? CURVE[last]
                             : CURVE[step] + (CURVE[step + 1] - CURVE[step]) * (size % STEP) / STEP;
    return (TttVerdict){.estimate = score < 0 ? -estimate : estimate};
}

/** Takes a new best move and its score. */
static void adopt(UtttAnalysis *analysis, UtttMove move, int score) {
    uttt_ranking_promote(&analysis->moves, move);
    analysis->score = score;
    analysis->verdict = verdict_of(score);
}

/** Adds an allowed move to the root's, at a random place among those with its score. */
static void add_root_move(UtttRanking *moves, UtttRankedMove move, TttRandom *random) {
    int equals = 0;
    while (equals < moves->count && moves->of[moves->count - 1 - equals].score == move.score) {
        equals++;
    }
    const int place = moves->count - ttt_random_below(random, equals + 1);
    moves->of[moves->count++] = moves->of[place];
    moves->of[place] = move;
}

UtttAnalysis uttt_analysis_start(UtttWorker *worker, const UtttPosition *position,
                                 const bool *allowed, TttRandom *random, TttBudget *budget) {
    UtttAnalysis analysis = {.position = *position, .depth = 1};
    UtttRanking legal = {0};
    uttt_worker_rank(worker, uttt_worker_begin(worker, position, budget), UTTT_NO_MOVE, &legal);
    uttt_worker_end(worker);
    for (int i = 0; i < legal.count; i++) {
        if (allowed == NULL || allowed[uttt_move_cell(legal.of[i].move)]) {
            add_root_move(&analysis.moves, legal.of[i], random);
        }
    }
    assert(analysis.moves.count > 0);
    adopt(&analysis, analysis.moves.of[0].move, analysis.moves.of[0].score);
    return analysis;
}

/** Returns the score of a root move that is searched with a window. */
static int search_move(UtttWorker *worker, UtttMove move, int depth, int alpha, int beta) {
    UtttFrame *child = uttt_worker_play(worker, worker->frames, move);
    return -uttt_alphabeta(worker, child, depth - 1, -beta, -alpha);
}

/** Returns a move's exact score, with an aspiration window around a guess that widens on need. */
static int aspire(UtttWorker *worker, UtttMove move, int depth, int guess) {
    int score = guess;
    bool is_exact = false;
    for (int width = FIRST_WINDOW; !is_exact && !worker->is_stopped; width *= 3) {
        const bool is_open = width > UTTT_HIGHEST_GUESS || uttt_score_is_proven(score);
        const int alpha = is_open ? -UTTT_INFINITY : score - width;
        const int beta = is_open ? UTTT_INFINITY : score + width;
        score = search_move(worker, move, depth, alpha, beta);
        is_exact = alpha < score && score < beta;
    }
    return score;
}

/** Tells whether null-window searches, a reduced one first, find a root move better than `score`.
 */
static bool beats(UtttWorker *worker, UtttMove move, int depth, int score) {
    return (depth <= 2 || search_move(worker, move, depth - 1, score, score + 1) > score) &&
           search_move(worker, move, depth, score, score + 1) > score && !worker->is_stopped;
}

/** Searches one ply deeper than before. If it is stopped, it keeps a better move that it found. */
static void deepen(UtttWorker *worker, UtttAnalysis *analysis) {
    const UtttRanking moves = analysis->moves;
    const int depth = analysis->depth + 1;
    UtttMove best_move = moves.of[0].move;
    int best = aspire(worker, best_move, depth, analysis->score);
    // Any win will do, since the prover then looks for the shortest.
    for (int i = 1; i < moves.count && best < UTTT_LEAST_WIN && !worker->is_stopped; i++) {
        const UtttMove move = moves.of[i].move;
        if (beats(worker, move, depth, best)) {
            uttt_ranking_promote(&analysis->moves, move);
            const int score = aspire(worker, move, depth, best);
            if (score > best) {
                best = score;
                best_move = move;
            }
        }
    }
    if (!worker->is_stopped) {
        adopt(analysis, best_move, best);
        analysis->depth = depth;
    }
}

/** Asks the prover about the root. Takes over a win that it finds. Returns whether it found one. */
static bool finds_win(UtttWorker *worker, UtttAnalysis *analysis, int attacker, int plies) {
    const UtttProof proof = uttt_prove(worker, worker->frames, &analysis->moves, attacker, plies);
    const bool is_attacking = attacker == analysis->position.mover;
    if (worker->is_stopped) {
        return false;
    }
    if (proof.plies != UTTT_NO_WIN) {
        adopt(analysis, proof.move, is_attacking ? UTTT_WIN - proof.plies : proof.plies - UTTT_WIN);
    } else if (!is_attacking) {
        uttt_ranking_promote(&analysis->moves, proof.move);
    }
    return proof.plies != UTTT_NO_WIN;
}

/** Tries to prove a win, a loss or a draw. */
static void solve(UtttWorker *worker, UtttAnalysis *analysis) {
    const int mover = analysis->position.mover;
    if (!finds_win(worker, analysis, mover, UTTT_CELLS) &&
        !finds_win(worker, analysis, !mover, UTTT_CELLS) && !worker->is_stopped) {
        analysis->score = 0;
        analysis->verdict = ttt_verdict_proven(TTT_DRAW, 0);
        analysis->is_final = true;
    }
}

/** Returns the side that is proven to win. */
static int winner_of(const UtttAnalysis *analysis) {
    return analysis->position.mover ^ (analysis->verdict.value == TTT_LOSS);
}

/** Looks for ever shorter wins for the side that is proven to win, until there is none. */
static void shorten(UtttWorker *worker, UtttAnalysis *analysis) {
    bool is_shorter = true;
    while (is_shorter && analysis->verdict.plies > 2) {
        is_shorter = finds_win(worker, analysis, winner_of(analysis), analysis->verdict.plies - 2);
    }
    analysis->is_final = !worker->is_stopped;
}

/** One kind of work on an analysis. */
typedef void Task(UtttWorker *worker, UtttAnalysis *analysis);

/** Does a task with at most so many nodes of a budget, and returns how many it took. */
static uint64_t run(Task *task, UtttWorker *worker, UtttAnalysis *analysis, TttBudget *budget,
                    uint64_t nodes) {
    TttBudget share = ttt_budget_share(budget, TTT_PERCENT, nodes);
    uttt_worker_begin(worker, &analysis->position, &share);
    task(worker, analysis);
    uttt_worker_end(worker);
    analysis->nodes += share.nodes;
    return share.nodes;
}

/** Does one of the prover's tasks with at most so many of its nodes. */
static void run_prover(Task *task, UtttWorker *worker, UtttAnalysis *analysis,
                       UtttAllowance *allowance, uint64_t nodes) {
    const uint64_t most = nodes < allowance->prover_nodes ? nodes : allowance->prover_nodes;
    allowance->prover_nodes -= run(task, worker, analysis, allowance->budget, most);
}

/** Takes the next step on a position whose value is not known. */
static void step_unproven(UtttWorker *worker, UtttAnalysis *analysis, UtttAllowance *allowance) {
    const int vacancies = uttt_position_vacancies(&analysis->position);
    const int limit = allowance->depth > 0 ? allowance->depth : DEEPEST;
    const bool may_solve = limit >= vacancies && vacancies <= MOST_VACANCIES_TO_SOLVE;
    if (analysis->depth >= limit || analysis->depth >= DEEPEST || allowance->search_nodes == 0 ||
        !ttt_budget_remains(allowance->budget)) {
        if (may_solve) {
            run_prover(solve, worker, analysis, allowance, UINT64_MAX);
        }
        analysis->is_final |= analysis->verdict.value == TTT_UNKNOWN;
        return;
    }
    const uint64_t nodes =
        run(deepen, worker, analysis, allowance->budget, allowance->search_nodes);
    allowance->search_nodes -= nodes;
    const bool looks_drawn =
        abs(analysis->score) <= DRAWISH_SCORE && 2 * analysis->depth >= vacancies;
    if (may_solve && analysis->verdict.value == TTT_UNKNOWN &&
        (looks_drawn || analysis->depth >= vacancies)) {
        run_prover(solve, worker, analysis, allowance, nodes / 2 + LEAST_PROVER_NODES);
    }
}

UtttAllowance uttt_allowance_of(TttBudget *budget) {
    return (UtttAllowance){
        .budget = budget, .search_nodes = UINT64_MAX, .prover_nodes = UINT64_MAX};
}

void uttt_analysis_step(UtttWorker *worker, UtttAnalysis *analysis, UtttAllowance *allowance) {
    assert(!analysis->is_final);
    if (analysis->verdict.value == TTT_UNKNOWN) {
        step_unproven(worker, analysis, allowance);
        return;
    }
    run_prover(shorten, worker, analysis, allowance, analysis->nodes + LEAST_PROVER_NODES);
    analysis->is_final |= analysis->nodes >= MOST_SHORTENING_NODES ||
                          allowance->prover_nodes == 0 || !ttt_budget_remains(allowance->budget);
}

/** Finds the best move of a won or lost position, whose verdict is known already. */
static void follow_proof(UtttWorker *worker, UtttAnalysis *analysis) {
    uttt_worker_rank(worker, worker->frames, UTTT_NO_MOVE, &analysis->moves);
    if (finds_win(worker, analysis, winner_of(analysis), analysis->verdict.plies)) {
        shorten(worker, analysis);
    }
}

/** Returns the move that the table has for a position, or else the one that wins at once. */
static UtttMove remembered_move(const UtttWorker *worker, const UtttPosition *position) {
    if (!uttt_wins_at_once(position)) {
        return uttt_table_probe(worker->table, uttt_position_key(position)).move;
    }
    const int board = __builtin_ctz(uttt_winning_boards(position, position->mover) &
                                    uttt_playable_boards(position));
    return uttt_move(board,
                     __builtin_ctz(uttt_capturing_squares(position, position->mover, board)));
}

int uttt_analysis_variation(UtttWorker *worker, const UtttAnalysis *analysis, TttBudget *budget,
                            UtttMove line[UTTT_CELLS]) {
    UtttAnalysis next = *analysis;
    UtttMove move = analysis->moves.of[0].move;
    bool follows_proof = uttt_score_is_proven(analysis->score);
    int length = 0;
    while (!uttt_is_over(&next.position) && uttt_position_allows(&next.position, move)) {
        line[length++] = move;
        uttt_position_play(&next.position, move);
        follows_proof = follows_proof && next.verdict.plies > 1;
        if (follows_proof) {
            next.verdict = ttt_verdict_after(next.verdict);
            run(follow_proof, worker, &next, budget, analysis->nodes + LEAST_PROVER_NODES);
            follows_proof = !worker->is_stopped;
        }
        move = follows_proof ? next.moves.of[0].move : remembered_move(worker, &next.position);
    }
    return length;
}
