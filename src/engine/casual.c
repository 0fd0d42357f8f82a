/* Scores moves by the lines that they build or block, with no search. */
#include "casual.h"

#include <math.h>
#include <stdlib.h>

#include "mnk/live_lines.h"
#include "ttt/engine/budget.h"

enum {
    DOUBLINGS_PER_MARK = 3, /**< A live line is worth eight that need one more mark. */
    SLIGHT_JITTER_PERCENT = 20,
    HALVING_DISTANCE = 50, /**< In half steps from the centre, where a cell would count half. */
};

static const double WIN_SCORE = 1e12;
static const double BLOCK_SCORE = 1e6;
static const double BLOCKING_FACTOR = 0.75;

/** The static scores of one position's cells. */
typedef struct {
    const TttBoard *board;
    TttNoise noise;
    uint64_t seed; /**< Decides which lines are overlooked this time. */
    double scores[TTT_MAX_CELLS];
} Scoring;

/** Returns a number that all cells of one row, column or diagonal share. */
static int track_of(TttRules rules, int cell, TttDirection direction) {
    const int column = cell % rules.width;
    const int row = cell / rules.width;
    const int tracks[TTT_DIRECTION_COUNT] = {[TTT_ACROSS] = row,
                                             [TTT_DOWN] = column,
                                             [TTT_FALLING] = column - row + rules.height,
                                             [TTT_RISING] = column + row};
    return tracks[direction] * TTT_DIRECTION_COUNT + (int)direction;
}

/** Tells whether the player overlooks a live line. It misses a whole track, or none of it. */
static bool overlooks(const Scoring *scoring, const TttLiveLine *line) {
    const TttRules rules = scoring->board->rules;
    const int last = ttt_board_last_move(scoring->board);
    const int track = track_of(rules, line->first, line->direction);
    const bool is_fresh = last != TTT_NO_CELL && track == track_of(rules, last, line->direction);
    const int percent = scoring->noise.miss_percent +
                        (line->direction >= TTT_FALLING ? scoring->noise.diagonal_percent : 0) +
                        (is_fresh ? 0 : scoring->noise.stale_percent);
    TttRandom roll = {scoring->seed + (uint64_t)track};
    return percent > 0 && ttt_random_below(&roll, TTT_PERCENT) < percent;
}

/** Credits a live line's empty cells: with `last` if there is only one, else by `factor`. */
static void credit(Scoring *scoring, const TttLiveLine *line, double factor, double last) {
    const int missing = line->missing_count;
    const double worth = missing == 1 ? last : ldexp(factor, -DOUBLINGS_PER_MARK * missing);
    for (int i = 0; i < missing; i++) {
        scoring->scores[line->missing[i]] += worth;
    }
}

/** Scores one of the player's own live lines. */
static void score_own(void *context, const TttLiveLine *line) {
    credit(context, line, 1.0, WIN_SCORE);
}

/** Scores one of the opponent's live lines, unless it goes unnoticed. */
static void score_other(void *context, const TttLiveLine *line) {
    if (!overlooks(context, line)) {
        credit(context, line, BLOCKING_FACTOR, BLOCK_SCORE);
    }
}

/** Returns a factor for a cell's score: less towards the edges, plus random jitter. */
static double weight_of(const Scoring *scoring, int cell, TttRandom *random) {
    const TttRules rules = scoring->board->rules;
    const int half_steps = abs(2 * (cell % rules.width) + 1 - rules.width) +
                           abs(2 * (cell / rules.width) + 1 - rules.height);
    const int jitter = ttt_random_below(random, scoring->noise.jitter_percent + 1);
    // One division rounds alike on every machine, which the daily puzzle relies on.
    return (double)(TTT_PERCENT + jitter) / (HALVING_DISTANCE + half_steps);
}

/** Puts a cell in its place in a list, from which the last may then fall. */
static void insert_sorted(TttCellList *list, int most, const double *scores, int cell) {
    int place = list->count;
    list->count += list->count < most ? 1 : 0;
    while (place > 0 && scores[list->cells[place - 1]] < scores[cell]) {
        list->cells[place] = list->cells[place - 1];
        place--;
    }
    list->cells[place] = (int16_t)cell;
}

TttCellList ttt_casual_moves(const TttBoard *board, TttNoise noise, int most, TttRandom *random) {
    Scoring scoring = {.board = board, .noise = noise, .seed = ttt_random_next(random)};
    ttt_live_lines_visit(board, board->turn, score_own, &scoring);
    ttt_live_lines_visit(board, ttt_mark_other(board->turn), score_other, &scoring);
    TttCellList list = {0};
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_can_play(board, cell)) {
            scoring.scores[cell] *= weight_of(&scoring, cell, random);
            insert_sorted(&list, most, scoring.scores, cell);
        }
    }
    return list;
}

TttCellList ttt_static_moves(const TttBoard *board, int most, TttRandom *random) {
    return ttt_casual_moves(board, (TttNoise){.jitter_percent = SLIGHT_JITTER_PERCENT}, most,
                            random);
}

/** Tells whether the side to move can win at once. */
static bool can_win(const TttBoard *board) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_wins_at(board, cell, board->turn) && ttt_board_can_play(board, cell)) {
            return true;
        }
    }
    return false;
}

/** What a look one move ahead shows of a move, worst first. */
typedef enum { LOSES, ALLOWS_WIN, SAFE, WINS } Safety;

/** Looks at the position after a move. Only the watchful look at the opponent's replies. */
static Safety safety_of(const TttBoard *board, int cell, bool is_watchful) {
    TttBoard next = *board;
    ttt_board_play(&next, cell);
    if (ttt_board_winner(&next) != TTT_EMPTY) {
        return ttt_board_winner(&next) == board->turn ? WINS : LOSES;
    }
    return is_watchful && can_win(&next) ? ALLOWS_WIN : SAFE;
}

/** Returns the first of the safest moves in a list. */
static int safest_of(const TttBoard *board, const int16_t *cells, int count, TttNoise noise,
                     TttRandom *random) {
    const int miss_percent = noise.miss_percent + noise.diagonal_percent + noise.stale_percent;
    const bool is_watchful = ttt_random_below(random, TTT_PERCENT) >= miss_percent;
    const Safety wanted = can_win(board) ? WINS : SAFE;
    int chosen = cells[0];
    Safety safest = LOSES;
    for (int index = 0; index < count && safest < wanted; index++) {
        const Safety safety = safety_of(board, cells[index], is_watchful);
        if (safety > safest) {
            chosen = cells[index];
            safest = safety;
        }
    }
    return chosen;
}

int ttt_casual_by_lines(const TttBoard *board, TttNoise noise, TttRandom *random) {
    return ttt_casual_moves(board, noise, 1, random).cells[0];
}

int ttt_casual_by_lines_safely(const TttBoard *board, TttNoise noise, TttRandom *random) {
    const TttCellList moves = ttt_casual_moves(board, noise, TTT_MAX_CELLS, random);
    return safest_of(board, moves.cells, moves.count, noise, random);
}

int ttt_casual_at_random_safely(const TttBoard *board, TttNoise noise, TttRandom *random) {
    TttCellList moves = ttt_board_legal_moves(board);
    for (int index = moves.count - 1; index > 0; index--) {
        const int other = ttt_random_below(random, index + 1);
        const int16_t cell = moves.cells[index];
        moves.cells[index] = moves.cells[other];
        moves.cells[other] = cell;
    }
    return safest_of(board, moves.cells, moves.count, noise, random);
}
