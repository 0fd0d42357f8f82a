/* The exact solver for Four in a row: its recursion, and the order in which it tries moves. */
#include "solver.h"

#include "zugzwang.h"

enum {
    /** Later positions seldom meet their mirror images, so those are not looked for. */
    MOST_MIRRORED_DISCS = 12,
    /** With fewer empty cells, a child is searched faster than it is looked up. */
    LEAST_CELLS_TO_PEEK = 10,
};

/** A position in which the mover cannot win at once, and has a safe move. */
typedef struct {
    TttBitboard position;
    uint64_t key;
} Node;

/** A node's children. */
typedef struct {
    int count;
    int ranks[TTT_MAX_RACK_WIDTH]; /**< Falling. Each is a promise, with an index in its low bits.
                                    */
    Node of[TTT_MAX_RACK_WIDTH];
} Children;

/** One of the two compiled copies of the search. */
typedef int Search(const TttDiscSolver *solver, const Node *node, int target);

/** Returns a position's key in the table. */
TTT_KERNEL uint64_t key_of(const TttRack *rack, const TttBitboard *position) {
    const bool is_early = rack->width * rack->height - position->empty_count <= MOST_MIRRORED_DISCS;
    return ttt_bounds_key(is_early ? ttt_bitboard_least_code(rack, position)
                                   : ttt_bitboard_code(rack, position));
}

/** Guesses how likely a move is to succeed with a small proof, from the position after it. */
TTT_KERNEL int promise_of(const TttRack *rack, const TttBitboard *after, TttDiscs move,
                          TttDiscs replies) {
    const TttDiscs threats = after->other_threats & ~(after->own_threats << 1);
    const TttDiscs own_rows = after->empty_count % 2 == 0 ? rack->upper_rows : ~rack->upper_rows;
    const TttDiscs playable = ttt_bitboard_playable(rack, after);
    return 20 * __builtin_popcountll(threats) +
           20 * __builtin_popcountll(threats & own_rows & ~playable) +
           6 * rack->line_counts[__builtin_ctzll(move)] - 2 * __builtin_popcountll(replies);
}

/**
 * Makes a node's children, in order. If one of them is seen to reach `target` without search, it
 * stops and returns that move's score; otherwise it returns the lowest score there is.
 */
TTT_KERNEL int expand(const TttDiscSolver *solver, const TttBitboard *position, int target,
                      Children *children) {
    const TttRack *rack = solver->rack;
    children->count = 0;
    for (TttDiscs moves = ttt_bitboard_safe_moves(rack, position); moves != 0; moves &= moves - 1) {
        const TttDiscs move = moves & -moves;
        Node *child = &children->of[children->count];
        child->position = ttt_bitboard_after(rack, position, move);
        const TttDiscs replies = ttt_bitboard_safe_moves(rack, &child->position);
        if (replies == 0) {
            return position->empty_count - 2;
        }
        const int sure = -(int)ttt_zugzwang_judge(rack, &child->position);
        if (sure >= 0 && sure >= target) {
            return sure;
        }
        child->key = key_of(rack, &child->position);
        __builtin_prefetch(ttt_bounds_bucket(solver->table, child->key));
        const int rank = promise_of(rack, &child->position, move, replies) * TTT_MAX_RACK_WIDTH +
                         children->count;
        int place = children->count++;
        for (; place > 0 && children->ranks[place - 1] < rank; place--) {
            children->ranks[place] = children->ranks[place - 1];
        }
        children->ranks[place] = rank;
    }
    return -position->empty_count;
}

/** Returns the best bound that a node's moves give, and stops at one that reaches `target`. */
TTT_KERNEL int search_moves(const TttDiscSolver *solver, const TttBitboard *position, int target,
                            Search *search) {
    Children children;
    int best = expand(solver, position, target, &children);
    // Enhanced transposition cutoff: the table may already know a good move.
    const bool peeks = position->empty_count >= LEAST_CELLS_TO_PEEK && children.count > 1;
    for (int i = 0; peeks && i < children.count && best < target; i++) {
        const TttBounds *known = ttt_bounds_find(solver->table, children.of[i].key);
        best = known != NULL && -known->upper >= target ? -known->upper : best;
    }
    for (int i = 0; i < children.count && best < target && !solver->budget->is_spent; i++) {
        const Node *child = &children.of[(unsigned)children.ranks[i] % TTT_MAX_RACK_WIDTH];
        const int score = -search(solver, child, 1 - target);
        best = score > best ? score : best;
    }
    return best;
}

/** Answers as ttt_discs_solve does. */
TTT_KERNEL int search_node(const TttDiscSolver *solver, const Node *node, int target,
                           Search *search) {
    // Nobody wins on their next move, which bounds the score on both sides.
    const int empty = node->position.empty_count;
    TttBounds known = {.key = node->key,
                       .lower = (int16_t)(empty > 3 ? 3 - empty : 0),
                       .upper = (int16_t)(empty > 2 ? empty - 2 : 0)};
    if (known.lower < target && target <= known.upper) {
        const TttBounds *entry = ttt_bounds_find(solver->table, node->key);
        known = entry != NULL ? *entry : known;
    }
    if (known.lower >= target || known.upper < target || !ttt_budget_step(solver->budget)) {
        return known.lower >= target ? known.lower : known.upper;
    }
    const uint64_t start = solver->budget->nodes;
    const int best = search_moves(solver, &node->position, target, search);
    if (!solver->budget->is_spent) {
        *(best >= target ? &known.lower : &known.upper) = (int16_t)best;
        known.depth = (int16_t)(TTT_DISC_BITS - __builtin_clzll(solver->budget->nodes - start + 1));
        ttt_bounds_store(solver->table, known);
    }
    return best;
}

/** Searches on any processor. */
static int search_plain(const TttDiscSolver *solver, const Node *node, int target) {
    return search_node(solver, node, target, search_plain);
}

/** Searches with AVX2. */
TTT_AVX2 static int search_avx2(const TttDiscSolver *solver, const Node *node, int target) {
    return search_node(solver, node, target, search_avx2);
}

int ttt_discs_solve(const TttDiscSolver *solver, const TttBitboard *position, int target) {
    const TttRack *rack = solver->rack;
    const int empty = position->empty_count;
    if (empty == 0 || (position->own_threats & ttt_bitboard_playable(rack, position)) != 0) {
        return empty;
    }
    if (ttt_bitboard_safe_moves(rack, position) == 0) {
        return 1 - empty;
    }
    const Node root = {*position, key_of(rack, position)};
    return (ttt_has_avx2() ? search_avx2 : search_plain)(solver, &root, target);
}
