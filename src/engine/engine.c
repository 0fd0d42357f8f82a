#include "ttt/engine/engine.h"

#include <stdlib.h>

#include "classic.h"
#include "verdict.h"

struct TttEngine {
    TttClassic classic;
};

TttEngine *ttt_engine_create(size_t memory) {
    (void)memory;
    return calloc(1, sizeof(TttEngine));
}

void ttt_engine_destroy(TttEngine *engine) {
    free(engine);
}

/** Rates a cell by the wins that it makes or stops, and then by its neighbours. */
static int rate(const TttBoard *board, int cell) {
    int rating = ttt_board_wins_at(board, cell, board->turn) * 2 * TTT_CERTAIN +
                 ttt_board_wins_at(board, cell, ttt_mark_other(board->turn)) * TTT_CERTAIN;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        for (int steps = -2; steps <= 2; steps++) {
            const int near = ttt_board_step(board, cell, direction, steps);
            rating += near == TTT_NO_CELL ? 0 : 1 + (board->cells[near] != TTT_EMPTY);
        }
    }
    return rating;
}

TttJudgement ttt_engine_judge(TttEngine *engine, const TttBoard *board, const TttLimits *limits) {
    TttRandom random = {limits->seed + (uint64_t)board->move_count};
    if (ttt_rules_is_classic(board->rules)) {
        return ttt_classic_judge(&engine->classic, board, &random);
    }
    TttJudgement judgement = {.best = TTT_NO_CELL, .variation_length = 1, .nodes = 1};
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_can_play(board, cell) &&
            (judgement.best == TTT_NO_CELL || rate(board, cell) > rate(board, judgement.best))) {
            judgement.best = cell;
        }
    }
    judgement.variation[0] = (int16_t)judgement.best;
    if (ttt_board_wins_at(board, judgement.best, board->turn)) {
        judgement.verdict = ttt_verdict_proven(TTT_WIN, 1);
    }
    return judgement;
}

void ttt_engine_judge_moves(TttEngine *engine, const TttBoard *board, const TttLimits *limits,
                            TttMoveValues *values, TttValuesListener *listen, void *context) {
    (void)limits;
    *values = (TttMoveValues){0};
    for (int cell = 0; cell < TTT_CLASSIC_CELLS; cell++) {
        if (ttt_rules_is_classic(board->rules) && ttt_board_can_play(board, cell)) {
            values->of[cell] = ttt_classic_judge_move(&engine->classic, board, cell);
            values->is_rated[cell] = true;
        }
    }
    if (listen != NULL) {
        listen(context, values);
    }
}

TttAnswer ttt_engine_wins_within(TttEngine *engine, const TttBoard *board, TttMark attacker,
                                 int plies, const TttLimits *limits) {
    const TttVerdict verdict = ttt_engine_judge(engine, board, limits).verdict;
    if (verdict.value == TTT_UNKNOWN) {
        return TTT_UNDECIDED;
    }
    const TttValue wanted = attacker == board->turn ? TTT_WIN : TTT_LOSS;
    return verdict.value == wanted && verdict.plies <= plies ? TTT_YES : TTT_NO;
}

bool ttt_engine_is_unbeatable(TttRules rules) {
    return ttt_rules_is_classic(rules);
}
