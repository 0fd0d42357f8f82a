/* Plays Vanishing perfectly, from its tablebase. */
#include "vanishing.h"

#include <stdlib.h>

#include "tablebase.h"

/** A position, and how far ahead it is looked at. */
typedef struct {
    const TttTablebase *table;
    TttQueuePair position;
    int moves_left; /**< Before the game is a tie. */
    int depth;      /**< At most `moves_left`. A later end is not seen. */
} View;

/** Makes the table, unless it would take more than `memory`. */
static void *create(size_t memory) {
    TttTablebase *table = memory >= sizeof *table ? calloc(1, sizeof *table) : NULL;
    if (table != NULL) {
        ttt_tablebase_solve(table);
    }
    return table;
}

/** Returns the view of a call's board, to a depth of which 0 is no limit. It costs one node. */
static View view_of(const TttTablebase *table, TttCall *call, int depth) {
    const int left = ttt_board_moves_left(call->board);
    ttt_budget_step(&call->budget);
    return (View){table, ttt_tablebase_position(table, call->board), left,
                  depth > 0 && depth < left ? depth : left};
}

/** Returns the worth of a legal move. An end that would come after the last move is a draw. */
static TttVerdict judge_move(const View *view, int cell) {
    const int plies = ttt_tablebase_plies(view->table, view->position, cell);
    if (plies > 0 && plies <= view->depth) {
        return ttt_verdict_proven(plies % 2 == 1 ? TTT_WIN : TTT_LOSS, plies);
    }
    return view->depth == view->moves_left ? ttt_verdict_proven(TTT_DRAW, 0) : (TttVerdict){0};
}

/** Returns the best allowed move, drawing lots between equal ones. */
static int choose(const View *view, const bool *allowed, TttRandom *random) {
    int best = TTT_NO_CELL;
    int best_rank = 0;
    int equal_count = 0;
    for (int cell = 0; cell < TTT_VANISHING_CELLS; cell++) {
        if (ttt_tablebase_is_free(view->table, view->position, cell) &&
            (allowed == NULL || allowed[cell])) {
            const int rank = ttt_verdict_rank(judge_move(view, cell));
            if (best == TTT_NO_CELL || rank > best_rank) {
                best_rank = rank;
                equal_count = 0;
            }
            best = rank == best_rank && ttt_random_below(random, ++equal_count) == 0 ? cell : best;
        }
    }
    return best;
}

/** Chooses a move. Only a depth limit weakens it, for a look-up needs no effort. */
static TttJudgement search(void *state, TttCall *call, const bool *allowed, TttEffort effort) {
    (void)effort;
    View view = view_of(state, call, call->limits->depth);
    TttJudgement judgement = {.depth = view.depth};
    ttt_judgement_overrule(&judgement, choose(&view, allowed, &call->random));
    judgement.verdict = judge_move(&view, judgement.best);
    for (int i = 1; i < judgement.verdict.plies; i++) {
        view.position = ttt_tablebase_after(view.table, view.position, judgement.variation[i - 1]);
        judgement.variation[judgement.variation_length++] =
            (int16_t)choose(&view, NULL, &call->random);
    }
    return judgement;
}

/** Rates every legal move. */
static void judge_moves(void *state, TttCall *call, const TttValuesReport *report) {
    const View view = view_of(state, call, call->limits->depth);
    for (int cell = 0; cell < TTT_VANISHING_CELLS; cell++) {
        if (ttt_tablebase_is_free(view.table, view.position, cell)) {
            report->values->of[cell] = judge_move(&view, cell);
            report->values->is_rated[cell] = true;
        }
    }
}

/** Tells whether a player wins in time. */
static TttAnswer wins_within(void *state, TttCall *call, TttMark attacker, int plies) {
    const View view = view_of(state, call, plies);
    const TttValue value = judge_move(&view, choose(&view, NULL, &call->random)).value;
    return value == (attacker == call->board->turn ? TTT_WIN : TTT_LOSS) ? TTT_YES : TTT_NO;
}

/** Says no: X wins by starting on an edge. */
static bool is_unbeatable(TttRules rules) {
    (void)rules;
    return false;
}

const TttMethod TTT_VANISHING_METHOD = {
    .create = create,
    .destroy = free,
    .search = search,
    .judge_moves = judge_moves,
    .wins_within = wins_within,
    .is_unbeatable = is_unbeatable,
};
