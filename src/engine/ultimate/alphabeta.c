#include "alphabeta.h"

/** Reductions are in fractions of a ply, and margins in the units of a score. */
enum {
    PLY = 128,
    REDUCTION_BASE = 30,
    REDUCTION_FOR_LATENESS = 40,
    FUTILITY_BASE = 20,
    FUTILITY_PER_PLY = 50,
};

/** A node whose moves are being searched. */
typedef struct {
    UtttFrame *frame;
    int depth;
    int alpha;
    int beta;
    int best;
    UtttMove best_move;
    int searched; /**< How many moves so far. */
} Node;

/** Returns a score with its win or loss counted from so many plies further down the tree. */
static int shift_score(int score, int plies) {
    if (!uttt_score_is_proven(score)) {
        return score;
    }
    return score > 0 ? score + plies : score - plies;
}

/** Searches a node one ply above the leaves. That is too cheap to be worth a table entry. */
static int search_frontier(UtttWorker *worker, UtttFrame *frame, int beta) {
    UtttMove moves[UTTT_CELLS] = {0};
    const int count = uttt_position_moves(&frame->position, moves);
    int best = -UTTT_INFINITY;
    for (int i = 0; i < count && best < beta; i++) {
        const int score = -uttt_worker_evaluate(worker, uttt_worker_play(worker, frame, moves[i]));
        best = score > best ? score : best;
    }
    return best;
}

/** Takes a move's score into account. */
static void record(Node *node, UtttMove move, int score) {
    node->best = score > node->best ? score : node->best;
    if (score > node->alpha) {
        node->alpha = score;
        node->best_move = move;
    }
}

/** Searches a move: reduced and with a null window first, and in full only if it proves good. */
static void search_move(UtttWorker *worker, Node *node, UtttMove move, int reduction) {
    UtttFrame *child = uttt_worker_play(worker, node->frame, move);
    const int depth = node->depth - 1;
    const int alpha = node->alpha;
    int score = alpha + 1;
    if (reduction > 0) {
        score = -uttt_alphabeta(worker, child, depth - reduction, -alpha - 1, -alpha);
    }
    const bool is_null_window = node->beta == alpha + 1;
    if (score > alpha && (node->searched > 0 || is_null_window)) {
        score = -uttt_alphabeta(worker, child, depth, -alpha - 1, -alpha);
    }
    if (score > alpha && score < node->beta && !is_null_window) {
        score = -uttt_alphabeta(worker, child, depth, -node->beta, -alpha);
    }
    node->searched++;
    record(node, move, score);
}

/** Returns how many plies less a move gets, for being late and for looking worse than alpha. */
static int reduction_of(const Node *node, int static_score) {
    if (node->searched == 0) {
        return 0;
    }
    const int shortfall = node->alpha - static_score;
    const int lateness = (31 - __builtin_clz((unsigned)node->searched + 1)) *
                         (31 - __builtin_clz((unsigned)node->depth));
    const int reduction =
        (lateness * REDUCTION_FOR_LATENESS + (shortfall > 0 ? shortfall : 0) + REDUCTION_BASE) /
        PLY;
    return reduction < node->depth - 2 ? reduction : node->depth - 2;
}

/** Searches the moves other than the table's, in the order of their static scores. */
static void search_other_moves(UtttWorker *worker, Node *node, UtttMove table_move) {
    UtttRanking ranking = {0};
    uttt_worker_rank(worker, node->frame, table_move, &ranking);
    const int margin = FUTILITY_BASE + FUTILITY_PER_PLY * (node->depth - 1);
    for (int i = 0; i < ranking.count && node->best < node->beta && !worker->is_stopped; i++) {
        const UtttRankedMove move = ranking.of[i];
        if (uttt_score_is_proven(move.score)) {
            record(node, move.move, move.score);
        } else if (move.score + margin <= node->alpha) {
            // Futility pruning: the search is unlikely to change the score by so much.
            record(node, move.move, move.score + margin);
        } else {
            search_move(worker, node, move.move, reduction_of(node, move.score));
        }
    }
}

/** Tells whether a table entry, whose score is given, makes a node's search needless. */
static bool cuts_off(UtttEntry entry, int score, const Node *node) {
    const bool is_enough = (entry.bound & UTTT_AT_LEAST) && score >= node->beta;
    const bool falls_short = (entry.bound & UTTT_AT_MOST) && score <= node->alpha;
    const bool is_proof =
        (is_enough && score >= UTTT_LEAST_WIN) || (falls_short && score <= -UTTT_LEAST_WIN);
    return is_proof || ((is_enough || falls_short) && entry.depth >= node->depth);
}

/** Searches a node with the help of the transposition table. */
static int search_node(UtttWorker *worker, Node *node) {
    UtttFrame *frame = node->frame;
    const uint64_t key = uttt_position_key(&frame->position);
    // The children will need these sums, and working them out now hides the wait for the entry.
    uttt_table_prefetch(worker->table, key);
    uttt_worker_update_sums(worker, frame, !frame->position.mover);
    const UtttEntry entry = uttt_table_probe(worker->table, key);
    const int stored = shift_score(entry.score, -frame->ply);
    if (cuts_off(entry, stored, node)) {
        return stored;
    }
    const int first_alpha = node->alpha;
    node->best_move = entry.move;
    if (uttt_position_allows(&frame->position, entry.move)) {
        search_move(worker, node, entry.move, 0);
    }
    if (node->best < node->beta) {
        search_other_moves(worker, node, entry.move);
    }
    if (!worker->is_stopped) {
        const int bound = (node->best > first_alpha ? UTTT_AT_LEAST : 0) |
                          (node->best < node->beta ? UTTT_AT_MOST : 0);
        uttt_table_store(worker->table, key,
                         (UtttEntry){.score = (int16_t)shift_score(node->best, frame->ply),
                                     .depth = (uint8_t)node->depth,
                                     .bound = (uint8_t)bound,
                                     .move = node->best_move});
    }
    return node->best;
}

int uttt_alphabeta(UtttWorker *worker, UtttFrame *frame, int depth, int alpha, int beta) {
    const UtttPosition *position = &frame->position;
    if (worker->is_stopped) {
        return 0;
    }
    if (depth <= 0 || uttt_is_lost(position) || uttt_wins_at_once(position) ||
        !(uttt_has_live_line(position, 0) || uttt_has_live_line(position, 1))) {
        return uttt_worker_evaluate(worker, frame);
    }
    if (depth == 1) {
        return search_frontier(worker, frame, beta);
    }
    Node node = {
        .frame = frame, .depth = depth, .alpha = alpha, .beta = beta, .best = -UTTT_INFINITY};
    return search_node(worker, &node);
}
