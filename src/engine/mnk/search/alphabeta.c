/* The steps of a node, numbered in their order: first those before its moves, then their loop. */
#include "alphabeta.h"

#include <assert.h>

#include "parameters.h"
#include "vcf.h"

/** The least depth at which a node without a hash move is reduced. */
enum { IIR_DEPTH = 3 * TTT_PLY };

enum {
    REMEMBERED_TRIES = 16,
    SIXTEENTHS = 16,
    LOG_UNIT = 4, /**< Logarithms are counted in quarters. */
    TOP_BIT = 31,
    PROVING_DEPTH = 4 * TTT_PLY,
    HOPELESS_SCORE = -4000,    /**< Every move that was tried loses, but not all were tried. */
    HOPELESS_MOVES_FACTOR = 3, /**< So many times more moves are tried while all of them lose. */
};

/** Tells whether a node is on the principal variation, where an exact score is wanted. */
static bool is_pv_node(TttSearchArgs args) {
    return args.beta - args.alpha > 1;
}

/** Looks for a VCF that is quick enough to raise alpha. */
static TttMate try_vcf(TttSearchThread *thread, TttSearchArgs args) {
    const TttSearchPosition *pos = &thread->pos;
    if (!ttt_pos_can_make(pos, pos->turn, ttt_vcf_promising_fours(pos))) {
        return (TttMate){.move = TTT_NO_CELL};
    }
    return ttt_vcf_search(thread, TTT_SCORE_WIN - args.alpha - pos->ply - 1);
}

/** Quiescence search: stands pat on the static evaluation, unless a VCF wins. */
static int quiescence(TttSearchThread *thread, TttSearchArgs args) {
    TttEvaluation evaluation = {0};
    ttt_search_evaluate(thread, &evaluation);
    if (evaluation.score >= args.beta) {
        return evaluation.score;
    }
    const TttMate win = try_vcf(thread, args);
    return win.plies > 0 ? ttt_mate_score(thread->pos.ply, win.plies) : evaluation.score;
}

/** Tells whether a stored entry ends the search: a proof, or a bound that is deep enough. */
static bool is_tt_cutoff(TttTableEntry entry, TttSearchArgs args) {
    if ((ttt_entry_wins(entry) && entry.score > args.alpha) ||
        (ttt_entry_loses(entry) && entry.score < args.beta)) {
        return true;
    }
    const TttScoreBound needed = entry.score >= args.beta ? TTT_BOUND_LOWER : TTT_BOUND_UPPER;
    return !is_pv_node(args) && entry.depth >= args.depth && (entry.bound & needed) != 0;
}

/** Returns the static evaluation, or the stored score if its bound makes that the better guide. */
static int refined_eval(const TttNode *node) {
    const int eval = node->evaluation.score;
    const int stored = node->entry.score;
    const TttScoreBound needed = stored > eval ? TTT_BOUND_LOWER : TTT_BOUND_UPPER;
    return !ttt_score_is_mate(stored) && (node->entry.bound & needed) != 0 ? stored : eval;
}

/** Tells whether a node may be pruned by its evaluation: not on the PV, nor in a mate's window. */
static bool is_prunable(TttSearchArgs args) {
    return !is_pv_node(args) && !ttt_score_wins(args.alpha) && !ttt_score_loses(args.beta);
}

/** Returns the lead over beta at which reverse futility pruning applies. */
static int futility_margin(const TttSearchPosition *pos, int depth) {
    const bool is_threatened = ttt_pos_can_make(pos, ttt_pos_opponent(pos), TTT_MAKES_DOUBLE_FOUR);
    return TTT_REVERSE_FUTILITY_MARGIN * depth / TTT_PLY + (is_threatened ? TTT_THREAT_MARGIN : 0);
}

/** Stores the result of a search, unless it was cut short. Returns its score. */
static int store(TttSearchThread *thread, TttSearchArgs args, TttScoredMove best) {
    const int bound = (best.score > args.alpha ? TTT_BOUND_LOWER : 0) |
                      (best.score < args.beta ? TTT_BOUND_UPPER : 0);
    ttt_search_store(thread, thread->pos.key, thread->pos.ply,
                     (TttTableEntry){.score = (int16_t)best.score,
                                     .move = (int16_t)best.move,
                                     .depth = (int16_t)args.depth,
                                     .bound = (uint8_t)bound});
    return best.score;
}

/** Searches a node in which the mover has a choice, and depth is left. */
static int search_interior(TttSearchThread *thread, TttSearchArgs args) {
    const TttSearchPosition *pos = &thread->pos;
    // Step 6: transposition table cutoff.
    TttNode node = {.args = args,
                    .entry = ttt_shared_table_probe(thread->task->tt, pos->key, pos->ply)};
    if (is_tt_cutoff(node.entry, args)) {
        return node.entry.score;
    }
    // Step 7: static evaluation.
    ttt_search_evaluate(thread, &node.evaluation);
    const int eval = refined_eval(&node);
    // Step 8: reverse futility pruning.
    if (is_prunable(args) && eval - futility_margin(pos, args.depth) >= args.beta) {
        return (eval + args.beta) / 2;
    }
    // Step 9: VCF, on the first visit, or when only a quicker win can raise alpha.
    if (node.entry.bound == TTT_BOUND_NONE || ttt_score_wins(args.alpha)) {
        const TttMate win = try_vcf(thread, args);
        if (win.plies > 0) {
            const int score = ttt_mate_score(pos->ply, win.plies);
            return store(thread, args, (TttScoredMove){.move = win.move, .score = score});
        }
    }
    // Step 10: razoring.
    if (is_prunable(args) &&
        eval + TTT_RAZOR_BASE + TTT_RAZOR_MARGIN * args.depth / TTT_PLY <= args.alpha) {
        return eval;
    }
    // Step 11: internal iterative reduction.
    if (node.entry.move == TTT_NO_CELL && args.depth > IIR_DEPTH) {
        node.args.depth -= TTT_IIR_REDUCTION;
    }
    const TttScoredMove best = ttt_search_moves(thread, &node);
    // Step 17: correction history, unless the score is a bound that the evaluation may well meet.
    const int error = best.score - node.evaluation.score;
    if (!thread->budget.is_spent &&
        (error > 0 ? best.score > args.alpha : best.score < args.beta)) {
        ttt_search_correct(thread, error, args.depth);
    }
    return store(thread, args, best);
}

static int search_node(TttSearchThread *thread, TttSearchArgs args);

/** Plays the block that a four forces. It costs no depth. */
static int search_block(TttSearchThread *thread, TttSearchArgs args, int block) {
    const TttSearchArgs reply = {.alpha = -args.beta,
                                 .beta = -args.alpha,
                                 .depth = args.depth,
                                 .is_cut_node = !args.is_cut_node};
    ttt_search_make_move(thread, block);
    const int score = -search_node(thread, reply);
    ttt_search_unmake_move(thread);
    return score;
}

/** Returns the score of the thread's position. One outside the window is only a bound. */
static int search_node(TttSearchThread *thread, TttSearchArgs args) {
    const TttSearchPosition *pos = &thread->pos;
    assert(args.alpha < args.beta);
    // Step 1: wins and losses that the threats on the board decide.
    const TttMate mate = ttt_threats_static_mate(pos);
    if (mate.plies != 0) {
        return ttt_mate_score(pos->ply, mate.plies);
    }
    // Step 2: dead positions, the ply limit, and an aborted search.
    const bool is_alive = ttt_pos_can_make(pos, TTT_X, TTT_MAKES_ANYTHING) ||
                          ttt_pos_can_make(pos, TTT_O, TTT_MAKES_ANYTHING);
    if (!is_alive || pos->ply >= TTT_MAX_PLY || thread->budget.is_spent) {
        return 0;
    }
    // Step 3: mate distance pruning.
    if (ttt_mate_score(pos->ply, TTT_PLIES_BY_DOUBLE_FOUR) <= args.alpha) {
        return args.alpha;
    }
    if (ttt_mate_score(pos->ply, -TTT_PLIES_BY_DOUBLE_FOUR - 1) >= args.beta) {
        return args.beta;
    }
    // Step 4: one-reply extension.
    if (mate.move != TTT_NO_CELL) {
        return search_block(thread, args, mate.move);
    }
    // Step 5: quiescence search at the horizon.
    return args.depth <= 0 ? quiescence(thread, args) : search_interior(thread, args);
}

/** The progress of a search through one node's moves. */
typedef struct {
    TttSearchThread *thread;
    const TttNode *node;
    bool is_root;
    bool is_pv;
    int alpha;
    int move_cost; /**< The depth that a move uses up. */
    TttScoredMove best;
    bool has_pruned; /**< Some move was neither searched nor proven to lose. */
    int tried_count;
    int16_t tried[REMEMBERED_TRIES];
} MoveLoop;

/** Returns about log2 of a positive number, in LOG_UNIT. */
static int rough_log(int number) {
    const int whole = TOP_BIT - __builtin_clz((unsigned)number);
    return whole * LOG_UNIT + (number * LOG_UNIT >> whole) - LOG_UNIT;
}

/** Tells whether no further move needs searching. */
static bool is_finished(const MoveLoop *loop) {
    const int score = loop->best.score;
    const bool has_won = ttt_score_wins(score) && score > loop->node->args.alpha;
    return score >= loop->node->args.beta || has_won || loop->thread->budget.is_spent;
}

/** Late-move reduction: returns the depth taken from a late move, or one that the policy doubts. */
static int late_move_reduction(const MoveLoop *loop, TttPick pick) {
    const TttSearchPosition *pos = &loop->thread->pos;
    const TttSearchArgs args = loop->node->args;
    if (loop->tried_count == 0) {
        return 0;
    }
    const int lateness = rough_log(loop->tried_count + 1) * rough_log(args.depth / TTT_PLY + 1);
    const uint8_t threats = ttt_pos_state(pos)->threats[pos->turn][pick.cell];
    const int reduction = TTT_LMR_LATENESS * lateness / (2 * LOG_UNIT * LOG_UNIT) +
                          TTT_LMR_POLICY_GAP * pick.policy_gap / TTT_POLICY_UNIT +
                          (args.is_cut_node ? TTT_LMR_CUT_NODE : 0) -
                          (loop->is_pv ? TTT_LMR_PV_RELIEF : 0) -
                          ((threats & TTT_MAKES_OPEN_THREE) != 0 ? TTT_LMR_THREE_RELIEF : 0);
    return reduction > 0 ? reduction : 0;
}

/** Late-move pruning: tells whether a move, and all that rank below it, can be left out. */
static bool is_pruned(const MoveLoop *loop, int reduction) {
    const int depth = loop->node->args.depth;
    const int most_moves = TTT_LMP_BASE + TTT_LMP_PER_PLY * depth / (SIXTEENTHS * TTT_PLY);
    if (loop->is_root || loop->tried_count == 0) {
        return false;
    }
    if (loop->best.score <= HOPELESS_SCORE) {
        // With depth enough, go on to the last move: only that can prove the loss.
        return depth < PROVING_DEPTH && loop->tried_count >= most_moves * HOPELESS_MOVES_FACTOR;
    }
    return loop->tried_count >= most_moves ||
           depth - loop->move_cost - reduction < -TTT_PRUNING_DEPTH;
}

/** Scores the move just made: reduced, then unreduced in a null window, then in the full one. */
static int pvs_score(const MoveLoop *loop, int depth, int reduction) {
    TttSearchThread *thread = loop->thread;
    const TttSearchArgs args = loop->node->args;
    const int alpha = loop->alpha;
    TttSearchArgs reply = {.alpha = -alpha - 1, .beta = -alpha, .is_cut_node = true};
    int score = alpha + 1;
    if (reduction > 0 && depth > 0) {
        reply.depth = depth - reduction;
        score = -search_node(thread, reply);
    }
    reply.depth = depth;
    if (score > alpha && (!loop->is_pv || loop->tried_count > 0)) {
        reply.is_cut_node = !args.is_cut_node;
        score = -search_node(thread, reply);
    }
    if (score > alpha && loop->is_pv) {
        reply = (TttSearchArgs){.alpha = -args.beta, .beta = -alpha, .depth = depth};
        score = -search_node(thread, reply);
    }
    return score;
}

/** Makes a root move the choice if it raises alpha, or is the first not proven to lose. */
static void update_root_move(const MoveLoop *loop, int cell, int score) {
    TttScoredMove *choice = &loop->thread->choice;
    const bool is_way_out = ttt_score_loses(loop->best.score) && !ttt_score_loses(score) &&
                            !ttt_score_wins(loop->alpha);
    if (score > loop->alpha || is_way_out) {
        choice->move = cell;
        // A loss is not proven until the other moves have been searched too.
        choice->score = ttt_score_loses(score) ? HOPELESS_SCORE : score;
    }
}

/** Searches one move, and keeps it if it is the best so far. */
static void try_move(MoveLoop *loop, TttPick pick, int reduction) {
    TttSearchThread *thread = loop->thread;
    const TttSearchPosition *pos = &thread->pos;
    const int cell = pick.cell;
    const TttSearchArgs args = loop->node->args;
    const bool has_raised_alpha =
        !loop->is_root && loop->alpha > args.alpha && args.depth > 2 * TTT_PLY;
    const int cost = loop->move_cost + (has_raised_alpha ? TTT_RAISED_ALPHA_COST : 0) +
                     TTT_POLICY_GAP_COST * pick.policy_gap / TTT_POLICY_UNIT;
    const int depth = args.depth - cost;
    if (depth > 0) {
        const uint64_t change = pos->tables->zobrist[pos->turn][cell] ^ pos->tables->turn_key;
        __builtin_prefetch(ttt_shared_table_bucket(thread->task->tt, pos->key ^ change));
    }
    ttt_search_make_move(thread, cell);
    const int score = pvs_score(loop, depth, reduction);
    ttt_search_unmake_move(thread);
    if (thread->budget.is_spent) {
        return;
    }
    if (loop->tried_count < REMEMBERED_TRIES) {
        loop->tried[loop->tried_count] = (int16_t)cell;
    }
    loop->tried_count++;
    if (loop->is_root) {
        update_root_move(loop, cell, score);
    }
    loop->best.score = score > loop->best.score ? score : loop->best.score;
    if (score > loop->alpha) {
        loop->alpha = score;
        loop->best.move = cell;
    }
}

/** Searches a set of moves, most promising first, until the rest are not worth it. */
static void try_moves(MoveLoop *loop, const TttCellSet *moves) {
    const TttNode *node = loop->node;
    TttMovePicker *picker = ttt_picker_fill(loop->thread, &node->evaluation, moves);
    while (picker->count > 0 && !loop->has_pruned && !is_finished(loop)) {
        const TttPick pick = ttt_picker_next(picker);
        if (pick.cell != node->entry.move) {
            const int reduction = late_move_reduction(loop, pick);
            loop->has_pruned = is_pruned(loop, reduction);
            if (!loop->has_pruned) {
                try_move(loop, pick, reduction);
            }
        }
    }
}

/** Searches the moves near the marks; and the others too, if all of those lose. */
static void try_free_moves(MoveLoop *loop) {
    const TttSearchPosition *pos = &loop->thread->pos;
    const TttCellSet nearby = ttt_pos_near_cells(pos);
    try_moves(loop, &nearby);
    if (ttt_score_loses(loop->best.score) && !loop->has_pruned) {
        TttCellSet distant = ttt_pos_empty_cells(pos);
        for (int row = 0; row < TTT_MAX_SIDE; row++) {
            distant.rows[row] &= ~nearby.rows[row];
        }
        try_moves(loop, &distant);
    }
}

/** Returns the plies within which all moves but `replies` lose, or 0 if the mover is free. */
static int find_threat(const MoveLoop *loop, TttCellSet *replies) {
    const TttSearchPosition *pos = &loop->thread->pos;
    if (ttt_pos_can_make(pos, ttt_pos_opponent(pos), TTT_MAKES_FIVE)) {
        *replies = (TttCellSet){0};
        ttt_threats_add(pos, ttt_pos_opponent(pos), TTT_MAKES_FIVE, replies);
        return TTT_PLIES_BY_FIVE + 1;
    }
    if (ttt_pos_can_make(pos, pos->turn, TTT_MAKES_FIVE)) {
        return 0;
    }
    // When looking for a quicker end, a slower threat rules no move out.
    const int plies = TTT_SCORE_WIN + loop->node->args.beta - pos->ply - 1;
    return ttt_vcf_find_threat(loop->thread, plies, replies);
}

/** Returns the depth that a move uses up: less when a threat leaves little choice. */
static int cost_of_move(int threat_plies) {
    if (threat_plies == 0) {
        return TTT_PLY;
    }
    return threat_plies <= TTT_PLIES_BY_DOUBLE_FOUR + 1 ? TTT_DEFENCE_COST : TTT_REPLY_COST;
}

TttScoredMove ttt_search_moves(TttSearchThread *thread, const TttNode *node) {
    const int ply = thread->pos.ply;
    assert(ply == 0 || !ttt_pos_has_five(&thread->pos));
    MoveLoop loop = {.thread = thread,
                     .node = node,
                     .is_root = ply == 0,
                     .is_pv = is_pv_node(node->args),
                     .alpha = node->args.alpha,
                     .best = {.move = node->entry.move, .score = -TTT_SCORE_INFINITE}};
    // Step 12: a threat restricts the replies, and extends them.
    TttCellSet replies = {0};
    const int threat_plies = find_threat(&loop, &replies);
    loop.move_cost = cost_of_move(threat_plies);
    // Step 13: the hash move.
    if (node->entry.move != TTT_NO_CELL) {
        try_move(&loop, (TttPick){.cell = node->entry.move}, 0);
    }
    // Step 14: the other moves, with late-move pruning and reductions.
    if (!is_finished(&loop) && threat_plies == 0) {
        try_free_moves(&loop);
    } else if (!is_finished(&loop)) {
        try_moves(&loop, &replies);
        const int of_the_rest = ttt_mate_score(ply, -threat_plies);
        loop.best.score = of_the_rest > loop.best.score ? of_the_rest : loop.best.score;
    }
    // Step 15: a loss is proven only if no move was pruned.
    if (loop.has_pruned && ttt_score_loses(loop.best.score)) {
        loop.best.score = HOPELESS_SCORE;
    }
    // Step 16: after a cutoff, update the move ordering tables.
    if (loop.alpha >= node->args.beta) {
        const int count = loop.tried_count;
        ttt_picker_update_history(thread, loop.best.move, loop.tried,
                                  count < REMEMBERED_TRIES ? count : REMEMBERED_TRIES,
                                  node->args.depth);
    }
    return loop.best;
}
