#include "glance.h"

#include <math.h>
#include <stdlib.h>

#include "budget.h"
#include "prospect.h"

enum {
    DOUBLINGS_PER_MARK = 3, /**< A prospect is worth eight that need one more mark. */
    SLIGHT_WHIM_PERCENT = 20,
};

static const double WORTH_OF_WIN = 1e12;
static const double WORTH_OF_BLOCK = 1e6;
static const double BLOCKING_FACTOR = 0.75;
static const double DECAY_PER_HALF_STEP = 0.02;

/** A glance in progress. */
typedef struct {
    const TttBoard *board;
    TttEye eye;
    uint64_t mood; /**< Decides which lines are overlooked this time. */
    double promise[TTT_MAX_CELLS];
} Glance;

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

/** Tells whether the eye passes over a prospect. It misses a whole track, or none of it. */
static bool overlooks(const Glance *glance, const TttProspect *prospect) {
    const TttRules rules = glance->board->rules;
    const int last = ttt_board_last_move(glance->board);
    const int track = track_of(rules, prospect->first, prospect->direction);
    const bool is_fresh =
        last != TTT_NO_CELL && track == track_of(rules, last, prospect->direction);
    const int percent = glance->eye.miss_percent +
                        (prospect->direction >= TTT_FALLING ? glance->eye.diagonal_percent : 0) +
                        (is_fresh ? 0 : glance->eye.stale_percent);
    TttRandom roll = {glance->mood + (uint64_t)track};
    return percent > 0 && ttt_random_below(&roll, TTT_PERCENT) < percent;
}

/** Credits a prospect's empty cells: with `last` if there is only one, else by `factor`. */
static void credit(Glance *glance, const TttProspect *prospect, double factor, double last) {
    const int missing = prospect->missing_count;
    const double worth = missing == 1 ? last : ldexp(factor, -DOUBLINGS_PER_MARK * missing);
    for (int i = 0; i < missing; i++) {
        glance->promise[prospect->missing[i]] += worth;
    }
}

/** Takes in one of the player's own prospects. */
static void see_own(void *context, const TttProspect *prospect) {
    credit(context, prospect, 1.0, WORTH_OF_WIN);
}

/** Takes in one of the opponent's prospects, unless it goes unnoticed. */
static void see_other(void *context, const TttProspect *prospect) {
    if (!overlooks(context, prospect)) {
        credit(context, prospect, BLOCKING_FACTOR, WORTH_OF_BLOCK);
    }
}

/** Returns a factor by which a cell appeals: less towards the edges, and more on a whim. */
static double appeal_of(const Glance *glance, int cell, TttRandom *random) {
    const TttRules rules = glance->board->rules;
    const int half_steps = abs(2 * (cell % rules.width) + 1 - rules.width) +
                           abs(2 * (cell / rules.width) + 1 - rules.height);
    const int whim = ttt_random_below(random, glance->eye.whim_percent + 1);
    return (TTT_PERCENT + whim) / (1.0 + DECAY_PER_HALF_STEP * half_steps);
}

/** Puts a cell in its place in a list, from which the last may then fall. */
static void enlist(TttShortlist *list, int most, const double *promise, int cell) {
    int place = list->count;
    list->count += list->count < most ? 1 : 0;
    while (place > 0 && promise[list->cells[place - 1]] < promise[cell]) {
        list->cells[place] = list->cells[place - 1];
        place--;
    }
    list->cells[place] = (int16_t)cell;
}

TttShortlist ttt_glance(const TttBoard *board, TttEye eye, int most, TttRandom *random) {
    Glance glance = {.board = board, .eye = eye, .mood = ttt_random_next(random)};
    ttt_prospects_visit(board, board->turn, see_own, &glance);
    ttt_prospects_visit(board, ttt_mark_other(board->turn), see_other, &glance);
    TttShortlist list = {0};
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (board->cells[cell] == TTT_EMPTY) {
            glance.promise[cell] *= appeal_of(&glance, cell, random);
            enlist(&list, most, glance.promise, cell);
        }
    }
    return list;
}

TttShortlist ttt_glance_sharply(const TttBoard *board, int most, TttRandom *random) {
    return ttt_glance(board, (TttEye){.whim_percent = SLIGHT_WHIM_PERCENT}, most, random);
}
