/* Four in a row, for the generic search: its moves and its evaluation on a board of any size,
 * and the bit-set solver and the book where they apply. */
#include "../generic/alphabeta.h"
#include "../generic/generic.h"
#include "book.h"
#include "solver.h"

enum { TURN_WORTH = 12, THREAT_WORTH = 10, TIMELY_THREAT_WORTH = 60, STACKED_THREAT_WORTH = 120 };

/** A curve's `half_estimate` for every hundred cells: with a line of up to four, five, or more. */
enum { FOUR_HALF_ESTIMATE = 125, FIVE_HALF_ESTIMATE = 60, LONG_HALF_ESTIMATE = 170 };

enum {
    /** With more empty cells a second is better spent on guessing than on the bit-set solver, */
    MOST_SOLVABLE_BITS = 44,
    /** or on the generic one. */
    MOST_SOLVABLE_CELLS = 28,
    /** Such boards are solved in a small part of the default time, whatever the line. */
    MOST_PERFECT_CELLS = 28,
};

/** Returns the lowest empty cell of a column, or a negative number if it is full. */
static int landing(const TttGenericPosition *position, int x) {
    return (position->rules.height - 1 - position->column_counts[x]) * position->rules.width + x;
}

/** Tells whether a cell, which is negative above the board, is a player's threat. */
static bool is_threat(const TttGenericPosition *position, TttMark mark, int cell) {
    return cell >= 0 && position->of[mark].threats[cell] != 0;
}

/** Returns how many of a player's threats can be played now. */
static int count_playable_threats(const TttGenericPosition *position, TttMark mark) {
    int count = 0;
    for (int x = 0; x < position->rules.width && position->of[mark].threat_count > 0; x++) {
        count += is_threat(position, mark, landing(position, x)) ? 1 : 0;
    }
    return count;
}

/** Tells whether a move keeps the opponent, who has some playable threats, from winning next. */
static bool is_safe(const TttGenericPosition *position, int cell, int playable_threats) {
    const TttMark opponent = ttt_generic_opponent(position);
    return cell >= 0 && playable_threats == (is_threat(position, opponent, cell) ? 1 : 0) &&
           !is_threat(position, opponent, cell - position->rules.width);
}

/** Returns what is plain: a win at once, a loss that cannot be stopped, or neither. */
static TttScoreRange plain_range(const TttGenericPosition *position) {
    const int empty = position->empty_count;
    if (count_playable_threats(position, position->turn) > 0) {
        return (TttScoreRange){empty, empty};
    }
    const int threats = count_playable_threats(position, ttt_generic_opponent(position));
    for (int x = 0; x < position->rules.width; x++) {
        if (is_safe(position, landing(position, x), threats)) {
            const bool can_win = empty > 2 && position->of[position->turn].danger > 0;
            const bool can_lose =
                empty > 3 && position->of[ttt_generic_opponent(position)].danger > 0;
            return (TttScoreRange){can_lose ? 3 - empty : 0, can_win ? empty - 2 : 0};
        }
    }
    return (TttScoreRange){1 - empty, 1 - empty};
}

/** Lists the lowest empty cell of each column. */
static void list_moves(const TttGenericPosition *position, TttRankedMoves *moves) {
    const TttMark opponent = ttt_generic_opponent(position);
    const int threats = count_playable_threats(position, opponent);
    moves->count = 0;
    for (int x = 0; x < position->rules.width; x++) {
        const int cell = landing(position, x);
        int priority = TTT_BLUNDER;
        if (is_safe(position, cell, threats)) {
            priority = ttt_generic_gain(position, cell, position->turn) +
                       ttt_generic_gain(position, cell, opponent);
        }
        if (cell >= 0) {
            moves->of[moves->count++] = (TttRankedMove){(int16_t)cell, (int16_t)priority};
        }
    }
}

/**
 * Returns the worth of a player's threats in one column. When the board fills up, whoever moves
 * last gets the top row and every second row below it, so only threats in one's own rows win.
 */
static int worth_in_column(const TttGenericPosition *position, TttMark mark, int x) {
    const int width = position->rules.width;
    const TttMark last =
        position->empty_count % 2 == 1 ? position->turn : ttt_generic_opponent(position);
    const TttMark other = ttt_mark_other(mark);
    int worth = 0;
    for (int cell = landing(position, x) - width; cell >= 0; cell -= width) {
        const bool is_own_row = (cell / width % 2 == 0) == (mark == last);
        if (is_threat(position, mark, cell)) {
            if (is_threat(position, mark, cell - width)) {
                return worth + STACKED_THREAT_WORTH;
            }
            if (is_own_row) {
                return worth + TIMELY_THREAT_WORTH;
            }
            worth += THREAT_WORTH;
        }
        if (!is_own_row && is_threat(position, other, cell)) {
            return worth;
        }
    }
    return worth;
}

/** Returns the worth of a player's open stretches and threats. */
static int worth_of(const TttGenericPosition *position, TttMark mark) {
    int worth = position->of[mark].potential;
    for (int x = 0; x < position->rules.width && position->of[mark].threat_count > 0; x++) {
        worth += worth_in_column(position, mark, x);
    }
    return worth;
}

/** Guesses how well the side to move stands, from open stretches and from the rows of threats. */
static int evaluate(const TttGenericPosition *position) {
    return TURN_WORTH + worth_of(position, position->turn) -
           worth_of(position, ttt_generic_opponent(position));
}

/**
 * Returns the curve. A lead says less on a larger board. With a line of five or more the board
 * tends to fill up, which favours whoever moves last.
 */
static TttEstimateCurve curve(const TttGenericPosition *position) {
    const int line = position->rules.line;
    if (line < TTT_FIVE) {
        return (TttEstimateCurve){position->cell_count * FOUR_HALF_ESTIMATE / TTT_PERCENT, 0};
    }
    const int rate = line == TTT_FIVE ? FIVE_HALF_ESTIMATE : LONG_HALF_ESTIMATE;
    const int half = position->cell_count * rate / TTT_PERCENT;
    return (TttEstimateCurve){half, position->empty_count % 2 == 1 ? half / 2 : -half / 2};
}

/** The engine's memory. */
typedef struct {
    TttGeneric generic;
    TttDiscGrid grid; /**< Of the last rules that fitted one. */
} Gravity;

/** Returns the search's position as sets of bits, and readies the grid. The rules must fit. */
static TttDiscPosition discs_of(Gravity *gravity) {
    const TttGenericPosition *position = &gravity->generic.position;
    const TttRules rules = position->rules;
    const TttDiscGrid *grid = &gravity->grid;
    if (grid->width != rules.width || grid->height != rules.height || grid->line != rules.line) {
        gravity->grid = ttt_disc_grid_for(rules);
    }
    return ttt_disc_pos_of(grid, position->cells, position->turn);
}

/** Asks the bit-set solver, or the generic one if the board is too large for it. */
static bool solve(TttGeneric *search, int target, TttBudget *budget, TttScoreRange *range) {
    if (!ttt_disc_grid_fits(search->position.rules)) {
        return ttt_alphabeta_solve(search, target, budget, range);
    }
    Gravity *gravity = (Gravity *)search;
    const TttDiscPosition position = discs_of(gravity);
    const TttDiscSolver solver = {&gravity->grid, &search->table, budget};
    const int bound = ttt_discs_solve(&solver, &position, target);
    if (!budget->is_spent) {
        ttt_range_learn(range, target, bound);
    }
    return !budget->is_spent;
}

/** Tells whether few enough cells are empty for a proof to be likely. */
static bool is_solvable(const TttGeneric *search) {
    return search->position.empty_count <=
           (ttt_disc_grid_fits(search->position.rules) ? MOST_SOLVABLE_BITS : MOST_SOLVABLE_CELLS);
}

/** Narrows a range to what the book says. */
static void look_up(TttGeneric *search, TttScoreRange *range) {
    if (ttt_book_is_for(search->position.rules)) {
        Gravity *gravity = (Gravity *)search;
        const TttDiscPosition position = discs_of(gravity);
        const TttValue value = ttt_book_value(&gravity->grid, &position);
        if (value != TTT_UNKNOWN) {
            ttt_range_learn(range, 1, value == TTT_WIN ? 1 : 0);
            ttt_range_learn(range, 0, value == TTT_LOSS ? -1 : 0);
        }
    }
}

static const TttGenericGame GAME = {
    .line_wins = true,
    .range = plain_range,
    .list_moves = list_moves,
    .evaluate = evaluate,
    .curve = curve,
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
