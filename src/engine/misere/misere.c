/* Misère, for the generic search. Here a player's threat is a cell that they must avoid. */
#include "../generic/alphabeta.h"
#include "../generic/generic.h"

enum {
    SAFE_CELL_WORTH = 24,
    /** A cell that the opponent must avoid stays in reserve, so it is played late. */
    RESERVE_PENALTY = 60,
    MOST_SOLVABLE_CELLS = 25,
    MOST_PERFECT_CELLS = 16,
    THREE_HALF_ESTIMATE = 140, /**< With a line of three, for every hundred cells. */
    LONG_HALF_ESTIMATE = 18,   /**< With a longer line, on any board. */
    LONG_HEAD_START = 12,
};

/**
 * Tells whether a player might be forced into a line, by the potential of Erdős and Selfridge.
 *
 * A player who always takes the cell that adds least danger gets at least as much taken off by the
 * reply, so their danger never reaches that of a whole line. The last move of all has no reply,
 * and can double it.
 */
static bool can_be_forced(const TttGenericPosition *position, TttMark mark) {
    const bool moves_last = (position->empty_count % 2 == 1) == (mark == position->turn);
    return position->of[mark].danger * (moves_last ? 2 : 1) >= (int64_t)1 << position->rules.line;
}

/** Returns what is plain: whoever has no safe cell loses at once, and nobody else does. */
static TttScoreRange range(const TttGenericPosition *position) {
    const int empty = position->empty_count;
    if (position->of[position->turn].threat_count == empty) {
        return (TttScoreRange){-empty, -empty};
    }
    const bool can_win = empty > 1 && can_be_forced(position, ttt_generic_opponent(position));
    const bool can_lose = empty > 2 && can_be_forced(position, position->turn);
    return (TttScoreRange){can_lose ? 2 - empty : 0, can_win ? empty - 1 : 0};
}

/** Lists the empty cells, favouring those that add least to the mover's own lines. */
static void list_moves(const TttGenericPosition *position, TttRankedMoves *moves) {
    const TttMark opponent = ttt_generic_opponent(position);
    moves->count = 0;
    for (int cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell] == TTT_EMPTY) {
            int priority = TTT_BLUNDER;
            if (position->of[position->turn].threats[cell] == 0) {
                priority = -2 * ttt_generic_gain(position, cell, position->turn) -
                           ttt_generic_gain(position, cell, opponent) -
                           (position->of[opponent].threats[cell] != 0 ? RESERVE_PENALTY : 0);
            }
            moves->of[moves->count++] = (TttRankedMove){(int16_t)cell, (int16_t)priority};
        }
    }
}

/** Prefers to have more safe cells than the opponent, and fewer lines in the making. */
static int evaluate(const TttGenericPosition *position) {
    const TttStretchSums *mover = &position->of[position->turn];
    const TttStretchSums *opponent = &position->of[ttt_generic_opponent(position)];
    return SAFE_CELL_WORTH * (opponent->threat_count - mover->threat_count) + opponent->potential -
           mover->potential;
}

/**
 * Returns the curve. On a board that is narrow for its line, play goes on to the last cells, and
 * whoever moves last is worse off. On a wider one it is whoever has moved first.
 */
static TttEstimateCurve curve(const TttGenericPosition *position) {
    const TttRules rules = position->rules;
    const bool fills_up = rules.width < 2 * rules.line || rules.height < 2 * rules.line;
    const bool moves_last = position->empty_count % 2 == 1;
    const bool moved_first = (position->cell_count - position->empty_count) % 2 == 0;
    const int sign = (fills_up ? moves_last : moved_first) ? -1 : 1;
    if (rules.line > TTT_MIN_LINE) {
        return (TttEstimateCurve){LONG_HALF_ESTIMATE, sign * LONG_HEAD_START};
    }
    const int half = position->cell_count * THREE_HALF_ESTIMATE / TTT_PERCENT;
    return (TttEstimateCurve){half, sign * half / 2};
}

/** Tells whether few enough cells are empty for a proof to be likely. */
static bool is_solvable(const TttGeneric *search) {
    return search->position.empty_count <= MOST_SOLVABLE_CELLS;
}

static const TttGenericGame GAME = {
    .line_wins = false,
    .range = range,
    .list_moves = list_moves,
    .evaluate = evaluate,
    .curve = curve,
    .is_solvable = is_solvable,
    .solve = ttt_alphabeta_solve,
};

/** Makes the state. */
static void *create(size_t memory) {
    return ttt_generic_create(&GAME, sizeof(TttGeneric), memory);
}

/** Tells whether the board is always solved in time, and drawn. With three, only 3×3 is drawn. */
static bool is_unbeatable(TttRules rules) {
    return ttt_rules_cell_count(rules) <= MOST_PERFECT_CELLS &&
           (rules.line > TTT_MIN_LINE || ttt_rules_longest_line(rules) == TTT_MIN_SIDE);
}

const TttMethod TTT_MISERE_METHOD = {
    .create = create,
    .destroy = ttt_generic_destroy,
    .search = ttt_generic_search,
    .judge_moves = ttt_generic_judge_moves,
    .wins_within = ttt_generic_wins_within,
    .is_unbeatable = is_unbeatable,
};
