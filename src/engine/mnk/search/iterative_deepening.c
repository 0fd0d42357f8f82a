#include "iterative_deepening.h"

#include <assert.h>

#include "alphabeta.h"
#include "move_picker.h"
#include "parameters.h"
#include "vcf.h"

enum {
    MAX_DEPTH = 100,
    FIRST_ASPIRATION_DEPTH = 4,
    FORCED_MOVE_NODES = 4000, /**< Enough to estimate a position whose move is not in doubt. */
    ROOT_VCF_NODES = 2000,
    CLAIMED_VCF_NODES = 20000,
    ROOT_VCF_DIVISOR = 8,    /**< The root's VCF gets at most this part of a node limit. */
    SHORTENING_NODES = 6000, /**< Spent on looking for a quicker win than the first one found. */
};

/** Lets the search go on for at most so many more nodes. */
static void limit_nodes(TttSearchThread *thread, uint64_t nodes) {
    if (thread->nodes + nodes < thread->node_limit) {
        thread->node_limit = thread->nodes + nodes;
    }
}

/** Returns the first legal, allowed cell where a player would make `flag`, or TTT_NO_CELL. */
static int first_allowed(const TttSearchThread *thread, TttMark mark, unsigned flag) {
    int cell = ttt_pos_first_threat(&thread->pos, mark, flag);
    while (cell != TTT_NO_CELL &&
           (!ttt_task_allows(thread->task, cell) || ttt_pos_is_forbidden(&thread->pos, cell))) {
        cell = ttt_pos_next_threat(&thread->pos, mark, flag, cell);
    }
    return cell;
}

/** Returns the allowed move of a set that the policy likes best, or TTT_NO_CELL. */
static int policy_move(TttSearchThread *thread, const TttNode *root, TttCellSet moves) {
    TttMovePicker *picker = ttt_picker_fill(thread, &root->evaluation, &moves);
    return picker->count > 0 ? ttt_picker_next(picker).cell : TTT_NO_CELL;
}

/** Returns the move to play if there is no time to search. */
static int fallback_move(TttSearchThread *thread, const TttNode *root) {
    TttSearchPosition *pos = &thread->pos;
    int move = first_allowed(thread, ttt_pos_opponent(pos), TTT_MAKES_FIVE);
    if (move == TTT_NO_CELL &&
        ttt_pos_can_make(pos, ttt_pos_opponent(pos), TTT_MAKES_DOUBLE_FOUR)) {
        move = policy_move(thread, root, ttt_threats_defences(pos));
    }
    if (move == TTT_NO_CELL) {
        move = policy_move(thread, root, ttt_pos_near_cells(pos));
    }
    return move != TTT_NO_CELL ? move : policy_move(thread, root, ttt_pos_empty_cells(pos));
}

/** Returns the choice before any search: a static or stored win, or else the fallback move. */
static TttScoredMove first_choice(TttSearchThread *thread, const TttNode *root) {
    const TttSearchTask *task = thread->task;
    const int five = first_allowed(thread, thread->pos.turn, TTT_MAKES_FIVE);
    if (five != TTT_NO_CELL) {
        return (TttScoredMove){.move = five, .score = ttt_mate_score(0, TTT_PLIES_BY_FIVE)};
    }
    const TttMate mate = ttt_threats_static_mate(&thread->pos);
    if (mate.plies > 0 && ttt_task_allows(task, mate.move)) {
        return (TttScoredMove){.move = mate.move, .score = ttt_mate_score(0, mate.plies)};
    }
    const TttTableEntry entry = ttt_tt_probe(task->tt, thread->pos.key, 0);
    if (ttt_entry_wins(entry) && entry.move != TTT_NO_CELL && ttt_task_allows(task, entry.move)) {
        return (TttScoredMove){.move = entry.move, .score = entry.score};
    }
    return (TttScoredMove){.move = fallback_move(thread, root), .score = root->evaluation.score};
}

/** Searches the root's moves within a window, the present choice first. */
static int search_root(TttSearchThread *thread, TttNode *root, int alpha, int beta) {
    root->args.alpha = alpha;
    root->args.beta = beta;
    root->entry.move = (int16_t)thread->choice.move;
    return ttt_search_moves(thread, root).score;
}

/** Searches the root in an aspiration window around the last score, which widens on a fail. */
static void aspiration_search(TttSearchThread *thread, TttNode *root) {
    const bool is_early = root->args.depth < FIRST_ASPIRATION_DEPTH * TTT_PLY;
    int below = is_early ? TTT_SCORE_INFINITE : TTT_ASPIRATION_MARGIN;
    int above = below;
    int score = thread->choice.score;
    bool fits = false;
    while (!fits && !thread->must_stop) {
        const bool is_extreme = score > TTT_MAX_EVAL || score < -TTT_MAX_EVAL;
        const int alpha = is_extreme || below > TTT_MAX_EVAL ? -TTT_SCORE_INFINITE : score - below;
        const int beta = is_extreme || above > TTT_MAX_EVAL ? TTT_SCORE_INFINITE : score + above;
        score = search_root(thread, root, alpha, beta);
        below *= score <= alpha ? 3 : 1;
        above *= score >= beta ? 3 : 1;
        fits = (score > alpha && score < beta) || ttt_score_wins(score);
    }
    if (!thread->must_stop) {
        thread->choice.score = score;
    }
}

/** Tells whether the choice is a win, and as quick as any that was claimed. */
static bool meets_claim(const TttSearchThread *thread) {
    const int claimed = thread->task->claimed_plies;
    const int score = thread->choice.score;
    return ttt_score_wins(score) && (claimed == 0 || ttt_score_plies(score) <= claimed);
}

/** Runs a full VCF at the root. An owed win gets more nodes, since VCF lines are not stored. */
static void try_root_vcf(TttSearchThread *thread) {
    const int claimed = thread->task->claimed_plies;
    if (meets_claim(thread) || ttt_threats_static_mate(&thread->pos).plies != 0) {
        return;
    }
    const uint64_t wanted = claimed > 0 ? CLAIMED_VCF_NODES : ROOT_VCF_NODES;
    const uint64_t share = thread->node_limit / (claimed > 0 ? 2 : ROOT_VCF_DIVISOR);
    const TttMate win = ttt_vcf_search_all(thread, claimed > 0 ? claimed : TTT_MAX_PLY,
                                           wanted < share ? wanted : share);
    if (win.plies > 0 && ttt_task_allows(thread->task, win.move)) {
        thread->choice = (TttScoredMove){.move = win.move, .score = ttt_mate_score(0, win.plies)};
    }
}

/** Tells whether a deeper search could change nothing. */
static bool is_decided(const TttSearchThread *thread) {
    const int score = thread->choice.score;
    return ttt_score_loses(score) || score >= ttt_mate_score(0, TTT_PLIES_BY_DOUBLE_FOUR);
}

void ttt_iterative_deepening(TttSearchThread *thread) {
    const TttSearchTask *task = thread->task;
    const TttSearchPosition *pos = &thread->pos;
    assert(pos->ply == 0);
    TttNode root = {0};
    ttt_search_evaluate(thread, &root.evaluation);
    thread->choice = first_choice(thread, &root);
    try_root_vcf(thread);
    if (ttt_pos_can_make(pos, ttt_pos_opponent(pos), TTT_MAKES_FIVE) && task->claimed_plies == 0) {
        limit_nodes(thread, FORCED_MOVE_NODES);
    }
    const int asked = task->limits.depth;
    const int max_depth = asked > 0 && asked < MAX_DEPTH ? asked : MAX_DEPTH;
    for (int depth = 1; depth <= max_depth && !thread->must_stop && !is_decided(thread); depth++) {
        // Lazy SMP: helpers search to depths in between, so that their trees differ.
        root.args.depth = depth * TTT_PLY + thread->number * (TTT_PLY / 2 + 1) % (2 * TTT_PLY);
        if (meets_claim(thread)) {
            thread->untimed_nodes = 0;
            limit_nodes(thread, SHORTENING_NODES);
        }
        if (ttt_score_wins(thread->choice.score)) {
            search_root(thread, &root, thread->choice.score, thread->choice.score + 1);
        } else {
            aspiration_search(thread, &root);
        }
        thread->choice.depth = thread->must_stop ? thread->choice.depth : root.args.depth;
    }
}

/** Returns the move that the search expects in the thread's position, or TTT_NO_CELL. */
static int expected_move(TttSearchThread *thread) {
    const TttSearchPosition *pos = &thread->pos;
    const int forced = ttt_threats_static_mate(pos).move;
    if (forced != TTT_NO_CELL && ttt_pos_is_forbidden(pos, forced)) {
        // X may not block, and any other move loses as well as the next.
        const TttCellSet nearby = ttt_pos_near_cells(pos);
        TttNode node = {0};
        ttt_search_evaluate(thread, &node.evaluation);
        return policy_move(thread, &node, nearby);
    }
    return forced != TTT_NO_CELL ? forced : ttt_tt_probe(thread->task->tt, pos->key, pos->ply).move;
}

void ttt_extract_pv(TttSearchThread *thread, TttJudgement *judgement) {
    TttBoard board = *thread->task->board;
    const int plies = judgement->verdict.plies;
    const int most = plies > 0 && plies < TTT_MAX_VARIATION ? plies : TTT_MAX_VARIATION;
    int move = judgement->best;
    while (judgement->variation_length < most && ttt_board_play(&board, move)) {
        judgement->variation[judgement->variation_length++] = (int16_t)move;
        ttt_pos_make_move(&thread->pos, move);
        move = expected_move(thread);
    }
}
