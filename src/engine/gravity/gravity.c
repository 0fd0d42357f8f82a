/* Four in a row: the generic search, with the bit-set solver and the book where they apply. */
#include "gravity.h"

#include "../generic/alphabeta.h"
#include "../generic/generic.h"
#include "book.h"
#include "heuristics.h"
#include "solver.h"

enum {
    /** With more empty cells a second is better spent on guessing than on the bit-set solver, */
    MOST_SOLVABLE_BITS = 44,
    /** or on the generic one. */
    MOST_SOLVABLE_CELLS = 28,
    /** Such boards are solved in a small part of the default time, whatever the line. */
    MOST_PERFECT_CELLS = 28,
};

/** The engine's memory. */
typedef struct {
    TttGeneric generic;
    TttRack rack; /**< Of the last rules that fitted one. */
} Gravity;

/** Returns the search's position as sets of bits, and readies the rack. The rules must fit. */
static TttBitboard bitboard_of(Gravity *gravity) {
    const TttWindows *position = &gravity->generic.position;
    const TttRules rules = position->rules;
    const TttRack *rack = &gravity->rack;
    if (rack->width != rules.width || rack->height != rules.height || rack->line != rules.line) {
        gravity->rack = ttt_rack_for(rules);
    }
    return ttt_bitboard_of(rack, position->cells, position->turn);
}

/** Asks the bit-set solver, or the generic one if the board is too large for it. */
static bool solve(TttGeneric *search, int target, TttBudget *budget, TttScoreRange *range) {
    if (!ttt_rack_fits(search->position.rules)) {
        return ttt_alphabeta_solve(search, target, budget, range);
    }
    Gravity *gravity = (Gravity *)search;
    const TttBitboard position = bitboard_of(gravity);
    const TttDiscSolver solver = {&gravity->rack, &search->table, budget};
    const int bound = ttt_discs_solve(&solver, &position, target);
    if (!budget->is_spent) {
        ttt_range_learn(range, target, bound);
    }
    return !budget->is_spent;
}

/** Tells whether few enough cells are empty for a proof to be likely. */
static bool is_solvable(const TttGeneric *search) {
    return search->position.empty_count <=
           (ttt_rack_fits(search->position.rules) ? MOST_SOLVABLE_BITS : MOST_SOLVABLE_CELLS);
}

/** Narrows a range to what the book says. */
static void look_up(TttGeneric *search, TttScoreRange *range) {
    if (ttt_book_is_for(search->position.rules)) {
        Gravity *gravity = (Gravity *)search;
        const TttBitboard position = bitboard_of(gravity);
        const TttValue value = ttt_book_value(&gravity->rack, &position);
        if (value != TTT_UNKNOWN) {
            ttt_range_learn(range, 1, value == TTT_WIN ? 1 : 0);
            ttt_range_learn(range, 0, value == TTT_LOSS ? -1 : 0);
        }
    }
}

static const TttGenericGame GAME = {
    .line_wins = true,
    .half_estimate = 60,
    .range = ttt_gravity_range,
    .list_moves = ttt_gravity_list_moves,
    .evaluate = ttt_gravity_evaluate,
    .is_solvable = is_solvable,
    .solve = solve,
    .look_up = look_up,
};

/** Makes the state. */
static void *create(size_t memory) {
    return ttt_generic_create(&GAME, sizeof(Gravity), memory);
}

/** Tells whether the board is always solved in time, and drawn. */
static bool is_unbeatable(TttRules rules) {
    const bool is_small = ttt_rules_cell_count(rules) <= MOST_PERFECT_CELLS;
    if (rules.line == 3) {
        return is_small && rules.width == 3;
    }
    if (rules.line == 4 && rules.width == 6) {
        return rules.height == 3 || rules.height == 5; // O wins 6×4 and 6×6.
    }
    return is_small || (rules.line == 4 && rules.width == 5 && rules.height == 6);
}

const TttMethod TTT_GRAVITY_METHOD = {
    .create = create,
    .destroy = ttt_generic_destroy,
    .search = ttt_generic_search,
    .judge_moves = ttt_generic_judge_moves,
    .wins_within = ttt_generic_wins_within,
    .is_unbeatable = is_unbeatable,
};
