#include "static_moves.h"

#include <math.h>
#include <stdlib.h>

#include "live_lines.h"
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

TttCellList ttt_noisy_moves(const TttBoard *board, TttNoise noise, int most, TttRandom *random) {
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
    return ttt_noisy_moves(board, (TttNoise){.jitter_percent = SLIGHT_JITTER_PERCENT}, most,
                           random);
}
