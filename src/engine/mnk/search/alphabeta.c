/* The steps of a node before its move loop. With move_loop.c, it is the search's own recursion. */
#include "alphabeta.h"

#include <assert.h>

#include "parameters.h"
#include "vcf.h"

/** The least depth at which a node without a hash move is reduced. */
enum { IIR_DEPTH = 3 * TTT_PLY };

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
    return !ttt_is_pv_node(args) && entry.depth >= args.depth && (entry.bound & needed) != 0;
}

/** Returns the static evaluation, or the stored score if its bound makes that the better guide. */
static int refined_eval(const TttNode *node) {
    const int eval = node->evaluation.score;
    const int stored = node->entry.score;
    const TttScoreBound needed = stored > eval ? TTT_BOUND_LOWER : TTT_BOUND_UPPER;
    const bool is_heuristic = !ttt_score_wins(stored) && !ttt_score_loses(stored);
    return is_heuristic && (node->entry.bound & needed) != 0 ? stored : eval;
}

/** Tells whether a node may be pruned by its evaluation: not on the PV, nor in a mate's window. */
static bool is_prunable(TttSearchArgs args) {
    return !ttt_is_pv_node(args) && !ttt_score_wins(args.alpha) && !ttt_score_loses(args.beta);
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
    if (!thread->must_stop) {
        ttt_tt_store(thread->task->tt, thread->pos.key, thread->pos.ply,
                     (TttTableEntry){.score = (int16_t)best.score,
                                     .move = (int16_t)best.move,
                                     .depth = (int16_t)args.depth,
                                     .bound = (uint8_t)bound});
    }
    return best.score;
}

/** Searches a node in which the mover has a choice, and depth is left. */
static int search_interior(TttSearchThread *thread, TttSearchArgs args) {
    const TttSearchPosition *pos = &thread->pos;
    // Step 6: transposition table cutoff.
    TttNode node = {.args = args, .entry = ttt_tt_probe(thread->task->tt, pos->key, pos->ply)};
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
    if (!thread->must_stop && (error > 0 ? best.score > args.alpha : best.score < args.beta)) {
        ttt_search_correct(thread, error, args.depth);
    }
    return store(thread, args, best);
}

/** Plays the block that a four forces. It costs no depth. */
static int search_block(TttSearchThread *thread, TttSearchArgs args, int block) {
    const TttSearchArgs reply = {.alpha = -args.beta,
                                 .beta = -args.alpha,
                                 .depth = args.depth,
                                 .is_cut_node = !args.is_cut_node};
    ttt_search_make_move(thread, block);
    const int score = -ttt_search_node(thread, reply);
    ttt_search_unmake_move(thread);
    return score;
}

int ttt_search_node(TttSearchThread *thread, TttSearchArgs args) {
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
    if (!is_alive || pos->ply >= TTT_MAX_PLY || thread->must_stop) {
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
