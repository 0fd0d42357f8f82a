#include "alphabeta.h"

/** Reductions, in fractions of a ply, and margins, in units of score. Self-play has set them. */
enum {
    PLY = 12800,
    LATE_REDUCTION = 4500,
    REDUCTION_PER_LATENESS = 5200,
    LATE_REDUCTION_PER_SHORTFALL = 280,
    FIRST_REDUCTION_PER_SHORTFALL = 60,
    REDUCTION_PER_GAP = 85,
    FUTILITY_PER_PLY = 31,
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
} UtttNode;

/** Searches a node one ply above the leaves. That is too cheap to be worth a table entry. */
static int search_frontier(UtttThread *thread, UtttFrame *frame, int beta) {
    UtttMove moves[UTTT_CELLS] = {0};
    const int count = uttt_position_moves(&frame->position, moves);
    int best = -TTT_SCORE_INFINITE;
    for (int i = 0; i < count && best < beta; i++) {
        const int score = -uttt_thread_evaluate(thread, uttt_thread_play(thread, frame, moves[i]));
        best = score > best ? score : best;
    }
    return best;
}

/** Takes a move's score into account. */
static void record(UtttNode *node, UtttMove move, int score) {
    node->best = score > node->best ? score : node->best;
    if (score > node->alpha) {
        node->alpha = score;
        node->best_move = move;
    }
}

/** Searches a move: reduced and with a null window first, and in full only if it proves good. */
static void search_move(UtttThread *thread, UtttNode *node, UtttMove move, int reduction) {
    UtttFrame *child = uttt_thread_play(thread, node->frame, move);
    const int depth = node->depth - 1;
    const int alpha = node->alpha;
    int score = alpha + 1;
    if (reduction > 0) {
        score = -uttt_alphabeta(thread, child, depth - reduction, -alpha - 1, -alpha);
    }
    const bool is_null_window = node->beta == alpha + 1;
    if (score > alpha && (node->searched > 0 || is_null_window)) {
        score = -uttt_alphabeta(thread, child, depth, -alpha - 1, -alpha);
    }
    if (score > alpha && score < node->beta && !is_null_window) {
        score = -uttt_alphabeta(thread, child, depth, -node->beta, -alpha);
    }
    node->searched++;
    record(node, move, score);
}

/** Returns the whole part of a positive number's binary logarithm. */
static int log2_of(int number) {
    return 31 - __builtin_clz((unsigned)number);
}

/**
 * Returns how many plies less a move gets: for coming late, for a static score that falls short of
 * alpha, and for the gap between that and the best static score.
 */
static int reduction_of(const UtttNode *node, int static_score, int top_score) {
    const int shortfall = node->alpha > static_score ? node->alpha - static_score : 0;
    int reduction = shortfall * FIRST_REDUCTION_PER_SHORTFALL;
    if (node->searched > 0) {
        const int lateness = log2_of(node->searched + 1) * log2_of(node->depth);
        reduction = LATE_REDUCTION + lateness * REDUCTION_PER_LATENESS +
                    shortfall * LATE_REDUCTION_PER_SHORTFALL +
                    (top_score - static_score) * REDUCTION_PER_GAP;
    }
    return reduction / PLY < node->depth - 1 ? reduction / PLY : node->depth - 1;
}

/** Searches the moves other than the table's, in the order of their static scores. */
static void search_other_moves(UtttThread *thread, UtttNode *node, UtttMove table_move) {
    UtttRanking ranking = {0};
    uttt_thread_rank(thread, node->frame, table_move, &ranking);
    const int margin = FUTILITY_PER_PLY * (node->depth - 1);
    for (int i = 0; i < ranking.count && node->best < node->beta && !thread->is_stopped; i++) {
        const UtttRankedMove move = ranking.of[i];
        if (ttt_score_is_mate(move.score)) {
            record(node, move.move, move.score);
        } else if (move.score + margin <= node->alpha) {
            // Futility pruning: the search is unlikely to change the score by so much.
            record(node, move.move, move.score + margin);
        } else {
            search_move(thread, node, move.move,
                        reduction_of(node, move.score, ranking.of[0].score));
        }
    }
}

/** Tells whether a table entry makes a node's search needless: a proof does at any depth. */
static bool cuts_off(TttTableEntry entry, const UtttNode *node) {
    const bool is_deep = entry.depth >= node->depth;
    if (entry.score >= node->beta) {
        return ttt_entry_wins(entry) || (is_deep && (entry.bound & TTT_BOUND_LOWER));
    }
    return entry.score <= node->alpha &&
           (ttt_entry_loses(entry) || (is_deep && (entry.bound & TTT_BOUND_UPPER)));
}

/** Searches a node with the help of the transposition table. */
static int search_node(UtttThread *thread, UtttNode *node) {
    UtttFrame *frame = node->frame;
    const uint64_t key = uttt_position_key(&frame->position);
    // The children will need these sums, and working them out now hides the wait for the entry.
    __builtin_prefetch(ttt_shared_table_bucket(thread->table, key));
    uttt_thread_update_sums(thread, frame, !frame->position.mover);
    const TttTableEntry entry = ttt_shared_table_probe(thread->table, key, frame->ply);
    if (cuts_off(entry, node)) {
        return entry.score;
    }
    const int first_alpha = node->alpha;
    const UtttMove table_move = (UtttMove)entry.move;
    node->best_move = table_move;
    if (uttt_position_allows(&frame->position, table_move)) {
        search_move(thread, node, table_move, 0);
    }
    if (node->best < node->beta) {
        search_other_moves(thread, node, table_move);
    }
    const int bound = (node->best > first_alpha ? TTT_BOUND_LOWER : 0) |
                      (node->best < node->beta ? TTT_BOUND_UPPER : 0);
    uttt_thread_store(thread, key,
                      (TttTableEntry){.score = ttt_score_shifted(node->best, frame->ply),
                                      .move = node->best_move,
                                      .depth = (int16_t)node->depth,
                                      .bound = (uint8_t)bound});
    return node->best;
}

int uttt_alphabeta(UtttThread *thread, UtttFrame *frame, int depth, int alpha, int beta) {
    const UtttPosition *position = &frame->position;
    if (thread->is_stopped) {
        return 0;
    }
    if (depth <= 0 || uttt_is_lost(position) || uttt_wins_at_once(position) ||
        !(uttt_has_live_line(position, 0) || uttt_has_live_line(position, 1))) {
        return uttt_thread_evaluate(thread, frame);
    }
    if (depth == 1) {
        return search_frontier(thread, frame, beta);
    }
    UtttNode node = {
        .frame = frame, .depth = depth, .alpha = alpha, .beta = beta, .best = -TTT_SCORE_INFINITE};
    return search_node(thread, &node);
}
