#include "root.h"

#include <assert.h>
#include <stdlib.h>

#include "alphabeta.h"
#include "prover.h"

enum {
    CURVE_STEP = UTTT_LOGIT / 2,
    DEEPEST = UTTT_CELLS,
    FIRST_WINDOW = 35,
    DRAWISH_SCORE = UTTT_LOGIT / 16,
    MOST_VACANCIES_TO_SOLVE = 50,
    LEAST_PROVER_NODES = 200,
    MOST_SHORTENING_NODES = 2 * 1000 * 1000,
};

/**
 * The estimate at every CURVE_STEP. It starts as the logistic curve and then rises faster, because
 * a large lead that a search has confirmed wins more often than the network expects.
 */
static const int16_t CURVE[] = {0, 257, 537, 796, 940, 980, 992, 997, 999};

/** Returns what a score at the root says. It never says "draw", which no score proves. */
static TttVerdict verdict_of(int score) {
    const int size = abs(score);
    if (ttt_score_is_mate(score)) {
        return ttt_verdict_proven(score > 0 ? TTT_WIN : TTT_LOSS, ttt_score_plies(score));
    }
    const int last = sizeof CURVE / sizeof *CURVE - 1;
    const int step = size / CURVE_STEP;
    const int estimate = step >= last ? CURVE[last]
                                      : CURVE[step] + (CURVE[step + 1] - CURVE[step]) *
                                                          (size % CURVE_STEP) / CURVE_STEP;
    return (TttVerdict){.estimate = score < 0 ? -estimate : estimate};
}

/** Takes a new best move and its score. */
static void adopt(UtttRoot *root, UtttMove move, int score) {
    uttt_ranking_promote(&root->moves, move);
    root->score = score;
    root->verdict = verdict_of(score);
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

UtttRoot uttt_root_start(UtttThread *thread, const UtttPosition *position, const bool *allowed,
                         TttRandom *random, TttBudget *budget) {
    UtttRoot root = {.position = *position, .depth = 1};
    UtttRanking legal = {0};
    uttt_thread_rank(thread, uttt_thread_begin(thread, position, budget), UTTT_NO_MOVE, &legal);
    uttt_thread_end(thread);
    for (int i = 0; i < legal.count; i++) {
        if (allowed == NULL || allowed[uttt_move_cell(legal.of[i].move)]) {
            add_root_move(&root.moves, legal.of[i], random);
        }
    }
    assert(root.moves.count > 0);
    adopt(&root, root.moves.of[0].move, root.moves.of[0].score);
    return root;
}

/** Returns the score of a root move that is searched with a window. */
static int search_move(UtttThread *thread, UtttMove move, int depth, int alpha, int beta) {
    UtttFrame *child = uttt_thread_play(thread, thread->frames, move);
    return -uttt_alphabeta(thread, child, depth - 1, -beta, -alpha);
}

/** Returns a move's exact score, with an aspiration window around a guess that widens on need. */
static int aspire(UtttThread *thread, UtttMove move, int depth, int guess) {
    int score = guess;
    bool is_exact = false;
    for (int width = FIRST_WINDOW; !is_exact && !thread->is_stopped; width *= 3) {
        const bool is_open = width > UTTT_HIGHEST_GUESS || ttt_score_is_mate(score);
        const int alpha = is_open ? -TTT_SCORE_INFINITE : score - width;
        const int beta = is_open ? TTT_SCORE_INFINITE : score + width;
        score = search_move(thread, move, depth, alpha, beta);
        is_exact = alpha < score && score < beta;
    }
    return score;
}

/** Tells whether null-window searches, a reduced one first, find that a move beats `score`. */
static bool beats(UtttThread *thread, UtttMove move, int depth, int score) {
    return (depth <= 2 || search_move(thread, move, depth - 1, score, score + 1) > score) &&
           search_move(thread, move, depth, score, score + 1) > score && !thread->is_stopped;
}

/** Searches one ply deeper than before. If it is stopped, it keeps a better move that it found. */
static void deepen(UtttThread *thread, UtttRoot *root) {
    const UtttRanking moves = root->moves;
    const int depth = root->depth + 1;
    UtttMove best_move = moves.of[0].move;
    int best = aspire(thread, best_move, depth, root->score);
    // Any win will do, since the prover then looks for the shortest.
    for (int i = 1; i < moves.count && !ttt_score_wins(best) && !thread->is_stopped; i++) {
        const UtttMove move = moves.of[i].move;
        if (beats(thread, move, depth, best)) {
            uttt_ranking_promote(&root->moves, move);
            const int score = aspire(thread, move, depth, best);
            if (score > best) {
                best = score;
                best_move = move;
            }
        }
    }
    if (!thread->is_stopped) {
        adopt(root, best_move, best);
        root->depth = depth;
    }
}

/** Asks the prover about the root. Takes over a win that it finds. Returns whether it found one. */
static bool finds_win(UtttThread *thread, UtttRoot *root, int attacker, int plies) {
    const UtttProof proof = uttt_prove(thread, thread->frames, &root->moves, attacker, plies);
    const bool is_attacking = attacker == root->position.mover;
    if (thread->is_stopped) {
        return false;
    }
    if (proof.plies != UTTT_NO_WIN) {
        adopt(root, proof.move, ttt_mate_score(0, is_attacking ? proof.plies : -proof.plies));
    } else if (!is_attacking) {
        uttt_ranking_promote(&root->moves, proof.move);
    }
    return proof.plies != UTTT_NO_WIN;
}

/** Tries to prove a win, a loss or a draw. */
static void solve(UtttThread *thread, UtttRoot *root) {
    const int mover = root->position.mover;
    if (!finds_win(thread, root, mover, UTTT_CELLS) &&
        !finds_win(thread, root, !mover, UTTT_CELLS) && !thread->is_stopped) {
        root->score = 0;
        root->verdict = ttt_verdict_proven(TTT_DRAW, 0);
        root->is_final = true;
    }
}

/** Returns the side that is proven to win. */
static int winner_of(const UtttRoot *root) {
    return root->position.mover ^ (root->verdict.value == TTT_LOSS);
}

/** Looks for ever shorter wins for the side that is proven to win, until there is none. */
static void shorten(UtttThread *thread, UtttRoot *root) {
    bool is_shorter = true;
    while (is_shorter && root->verdict.plies > 2) {
        is_shorter = finds_win(thread, root, winner_of(root), root->verdict.plies - 2);
    }
    root->is_final = !thread->is_stopped;
}

/** One kind of work on a root. */
typedef void Task(UtttThread *thread, UtttRoot *root);

/** Does a task with at most so many nodes of a budget, and returns how many it took. */
static uint64_t run(Task *task, UtttThread *thread, UtttRoot *root, TttBudget *budget,
                    uint64_t nodes) {
    TttBudget share = ttt_budget_share(budget, TTT_PERCENT, nodes);
    uttt_thread_begin(thread, &root->position, &share);
    task(thread, root);
    uttt_thread_end(thread);
    root->nodes += share.nodes;
    return share.nodes;
}

/** Does one of the prover's tasks with at most so many of its nodes. */
static void run_prover(Task *task, UtttThread *thread, UtttRoot *root, UtttAllowance *allowance,
                       uint64_t nodes) {
    const uint64_t most = ttt_fewer_nodes(nodes, allowance->prover_nodes);
    allowance->prover_nodes -= run(task, thread, root, allowance->budget, most);
}

/** Takes the next step on a position whose value is not known. */
static void step_unproven(UtttThread *thread, UtttRoot *root, UtttAllowance *allowance) {
    const int vacancies = uttt_position_vacancies(&root->position);
    const int limit = allowance->depth > 0 ? allowance->depth : DEEPEST;
    const bool may_solve = limit >= vacancies && vacancies <= MOST_VACANCIES_TO_SOLVE;
    if (root->depth >= limit || root->depth >= DEEPEST || allowance->search_nodes == 0 ||
        !ttt_budget_remains(allowance->budget)) {
        if (may_solve) {
            run_prover(solve, thread, root, allowance, UINT64_MAX);
        }
        root->is_final |= root->verdict.value == TTT_UNKNOWN;
        return;
    }
    const uint64_t nodes = run(deepen, thread, root, allowance->budget, allowance->search_nodes);
    allowance->search_nodes -= nodes;
    const bool looks_drawn = abs(root->score) <= DRAWISH_SCORE && 2 * root->depth >= vacancies;
    if (may_solve && root->verdict.value == TTT_UNKNOWN &&
        (looks_drawn || root->depth >= vacancies)) {
        run_prover(solve, thread, root, allowance, nodes / 2 + LEAST_PROVER_NODES);
    }
}

void uttt_root_step(UtttThread *thread, UtttRoot *root, UtttAllowance *allowance) {
    assert(!root->is_final);
    if (root->verdict.value == TTT_UNKNOWN) {
        step_unproven(thread, root, allowance);
        return;
    }
    run_prover(shorten, thread, root, allowance, root->nodes + LEAST_PROVER_NODES);
    root->is_final |= root->nodes >= MOST_SHORTENING_NODES || allowance->prover_nodes == 0 ||
                      !ttt_budget_remains(allowance->budget);
}

/** Finds the best move of a won or lost position, whose verdict is known already. */
static void follow_proof(UtttThread *thread, UtttRoot *root) {
    uttt_thread_rank(thread, thread->frames, UTTT_NO_MOVE, &root->moves);
    if (finds_win(thread, root, winner_of(root), root->verdict.plies)) {
        shorten(thread, root);
    }
}

/** Returns the move that the table has for a position, or else the one that wins at once. */
static UtttMove remembered_move(const UtttThread *thread, const UtttPosition *position) {
    if (!uttt_wins_at_once(position)) {
        return (UtttMove)ttt_shared_table_probe(thread->table, uttt_position_key(position), 0).move;
    }
    const int board = __builtin_ctz(uttt_winning_boards(position, position->mover) &
                                    uttt_playable_boards(position));
    return uttt_move(board,
                     __builtin_ctz(uttt_capturing_squares(position, position->mover, board)));
}

TttJudgement uttt_root_judgement(UtttThread *thread, const UtttRoot *root, TttBudget *budget) {
    UtttRoot next = *root;
    UtttMove move = root->moves.of[0].move;
    bool follows_proof = ttt_score_is_mate(root->score);
    const int vacancies = uttt_position_vacancies(&root->position);
    TttJudgement judgement = {.best = uttt_move_cell(move),
                              .verdict = root->verdict,
                              .depth = root->depth < vacancies ? root->depth : vacancies};
    while (judgement.variation_length < TTT_MAX_VARIATION && !uttt_is_over(&next.position) &&
           uttt_position_allows(&next.position, move)) {
        judgement.variation[judgement.variation_length++] = (int16_t)uttt_move_cell(move);
        uttt_position_play(&next.position, move);
        follows_proof = follows_proof && next.verdict.plies > 1;
        if (follows_proof) {
            next.verdict = ttt_verdict_after(next.verdict);
            run(follow_proof, thread, &next, budget, root->nodes + LEAST_PROVER_NODES);
            follows_proof = !thread->is_stopped;
        }
        move = follows_proof ? next.moves.of[0].move : remembered_move(thread, &next.position);
    }
    return judgement;
}
