#include "solver.h"

#include "ordering.h"

enum {
    MOST_MIRRORED_DISCS = 10,
    /** With fewer empty cells, a child is searched faster than it is looked up. */
    LEAST_CELLS_TO_PEEK = 10,
    LEAST_CELLS_FOR_NETWORK = 20,
    THREAT_PROMISE = 3,
};

/** A position in which the mover cannot win at once, and has a safe move. */
typedef struct {
    TttDiscPosition position;
    uint64_t key;
} DiscNode;

/** A node's children. */
typedef struct {
    int count;
    /** Highest first. Each is an ordering score, with the child's index in its low bits. */
    int ranks[TTT_MAX_GRID_WIDTH];
    DiscNode of[TTT_MAX_GRID_WIDTH];
} Children;

/** One of the two compiled copies of the search. */
typedef int CompiledSearch(const TttDiscSolver *solver, const DiscNode *node, int target);

/**
 * Returns a position's key in the table. Early on, mirror images share a key. Later, so do
 * positions that differ only in the colour of discs which can no longer be part of a line.
 */
TTT_KERNEL uint64_t key_of(const TttDiscGrid *grid, const TttDiscPosition *position) {
    if (grid->width * grid->height - position->empty_count <= MOST_MIRRORED_DISCS) {
        return ttt_bounds_key(ttt_disc_pos_least_code(grid, position));
    }
    const TttDiscs other = position->own ^ position->filled;
    const TttDiscs own_live = position->own & ttt_discs_lines_within(grid, grid->cells & ~other);
    const TttDiscs other_live = other & ttt_discs_lines_within(grid, grid->cells & ~position->own);
    return ttt_bounds_key(ttt_bounds_key(own_live + position->filled + grid->bottom) ^ other_live);
}

/** Guesses cheaply how good a move is, from the threats after it and the lines through it. */
TTT_KERNEL int quick_promise(const TttDiscGrid *grid, const TttDiscPosition *after, TttDiscs move) {
    const TttDiscs threats = after->other_threats & ~(after->own_threats << 1);
    const TttDiscs own_rows = after->empty_count % 2 == 0 ? grid->upper_rows : ~grid->upper_rows;
    const TttDiscs timely = threats & own_rows & ~ttt_disc_pos_playable(grid, after);
    return THREAT_PROMISE * (ttt_discs_count(threats) + ttt_discs_count(timely)) +
           grid->line_counts[__builtin_ctzll(move)];
}

/** Ranks a node's children. The network is asked where the search below is likely to be large. */
TTT_KERNEL void rank(const TttDiscGrid *grid, const TttDiscPosition *position, int target,
                     Children *children) {
    const bool is_large = position->empty_count >= LEAST_CELLS_FOR_NETWORK && grid->line == 4;
    for (int i = 0; i < children->count; i++) {
        const TttDiscPosition *after = &children->of[i].position;
        const TttDiscs move = after->filled ^ position->filled;
        const int promise = is_large && children->count > 1
                                ? ttt_order_promise(grid, after, move, target > 0)
                                : quick_promise(grid, after, move);
        const int own_rank = promise * TTT_MAX_GRID_WIDTH + i;
        int place = i;
        for (; place > 0 && children->ranks[place - 1] < own_rank; place--) {
            children->ranks[place] = children->ranks[place - 1];
        }
        children->ranks[place] = own_rank;
    }
}

/**
 * Makes a node's children. If one of them is seen to reach `target` without search, it
 * stops and returns that move's score; otherwise it returns the lowest score there is.
 */
TTT_KERNEL int expand(const TttDiscSolver *solver, const TttDiscPosition *position, int target,
                      Children *children) {
    const TttDiscGrid *grid = solver->grid;
    children->count = 0;
    for (TttDiscs moves = ttt_disc_pos_safe_moves(grid, position); moves != 0; moves &= moves - 1) {
        const TttDiscs move = moves & -moves;
        DiscNode *child = &children->of[children->count];
        child->position = ttt_disc_pos_after(grid, position, move);
        if (ttt_disc_pos_safe_moves(grid, &child->position) == 0) {
            return position->empty_count - 2;
        }
        const int sure = -(int)ttt_zugzwang_judge(grid, &child->position);
        if (sure >= 0 && sure >= target) {
            return sure;
        }
        child->key = key_of(grid, &child->position);
        __builtin_prefetch(ttt_bounds_bucket(solver->table, child->key));
        children->count++;
    }
    return -position->empty_count;
}

/** Returns the best bound that a node's moves give, and stops at one that reaches `target`. */
TTT_KERNEL int search_moves(const TttDiscSolver *solver, const TttDiscPosition *position,
                            int target, CompiledSearch *search) {
    Children children;
    int best = expand(solver, position, target, &children);
    // Enhanced transposition cutoff: the table may already know a good move.
    const bool peeks = position->empty_count >= LEAST_CELLS_TO_PEEK && children.count > 1;
    for (int i = 0; peeks && i < children.count && best < target; i++) {
        const TttBounds *known = ttt_bounds_find(solver->table, children.of[i].key);
        best = known != NULL && -known->upper >= target ? -known->upper : best;
    }
    if (best < target) {
        rank(solver->grid, position, target, &children);
    }
    for (int i = 0; i < children.count && best < target && !solver->budget->is_spent; i++) {
        const DiscNode *child = &children.of[(unsigned)children.ranks[i] % TTT_MAX_GRID_WIDTH];
        const int score = -search(solver, child, 1 - target);
        best = score > best ? score : best;
    }
    return best;
}

/** Answers as ttt_discs_solve does. */
TTT_KERNEL int search_node(const TttDiscSolver *solver, const DiscNode *node, int target,
                           CompiledSearch *search) {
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
static int search_plain(const TttDiscSolver *solver, const DiscNode *node, int target) {
    return search_node(solver, node, target, search_plain);
}

/** Searches with AVX2. */
TTT_AVX2 static int search_avx2(const TttDiscSolver *solver, const DiscNode *node, int target) {
    return search_node(solver, node, target, search_avx2);
}

int ttt_discs_solve(const TttDiscSolver *solver, const TttDiscPosition *position, int target) {
    const TttDiscGrid *grid = solver->grid;
    const int empty = position->empty_count;
    if (empty == 0 || (position->own_threats & ttt_disc_pos_playable(grid, position)) != 0) {
        return empty;
    }
    if (ttt_disc_pos_safe_moves(grid, position) == 0) {
        return 1 - empty;
    }
    const DiscNode root = {*position, key_of(grid, position)};
    return (ttt_has_avx2() ? search_avx2 : search_plain)(solver, &root, target);
}
