/* Multi-line analysis: rounds of growing length, each finding the best move and the next best. */
#include "ttt/engine/analysis.h"

#include "ttt/engine/budget.h"

enum {
    FIRST_ROUND_MS = 20,
    LONGEST_ROUND_MS = 60 * 1000,
    FIRST_ROUND_NODES = 2000,
};

/** Returns one search's limits: `scale` times the first round's, in the caller's measure. */
static TttLimits limits_for(const TttBudget *budget, const TttLimits *whole, int scale) {
    TttLimits limits = ttt_budget_limits(budget, whole);
    if (whole->nodes > 0) {
        limits.nodes = ttt_fewer_nodes(limits.nodes, (uint64_t)scale * FIRST_ROUND_NODES);
    } else if (limits.time_ms == 0 || limits.time_ms > scale * FIRST_ROUND_MS) {
        limits.time_ms = scale * FIRST_ROUND_MS;
    }
    return limits;
}

/** Puts a line in its place, after those that are at least as good. */
static void insert_line(TttAnalysis *analysis, const TttJudgement *line) {
    int place = analysis->line_count++;
    while (place > 0 &&
           ttt_verdict_rank(analysis->lines[place - 1].verdict) < ttt_verdict_rank(line->verdict)) {
        analysis->lines[place] = analysis->lines[place - 1];
        place--;
    }
    analysis->lines[place] = *line;
}

/** Holds an unproven line to what is proven of the best of some moves, its own among them. */
static void cap_line(TttJudgement *line, TttVerdict best) {
    if (line->verdict.value == TTT_UNKNOWN && best.value == TTT_LOSS) {
        line->verdict = best;
        line->variation_length = 1;
    } else if (line->verdict.value == TTT_UNKNOWN && best.value == TTT_DRAW) {
        line->verdict.estimate = line->verdict.estimate < 0 ? line->verdict.estimate : 0;
    }
}

/** Finds the best lines `among` some moves, each among those that the earlier ones have left. */
static TttAnalysis run_round(TttEngine *engine, const TttBoard *board, const bool *among,
                             const TttLimits *whole, TttBudget *budget, int scale) {
    const TttCellList legal = ttt_board_legal_moves(board);
    bool allowed[TTT_MAX_CELLS] = {false};
    int count = 0;
    for (int index = 0; index < legal.count; index++) {
        const int cell = legal.cells[index];
        allowed[cell] = among == NULL || among[cell];
        count += allowed[cell] ? 1 : 0;
    }
    TttAnalysis analysis = {0};
    TttVerdict cap = {0};
    const int wanted = count < TTT_ANALYSIS_LINES ? count : TTT_ANALYSIS_LINES;
    for (int rank = 0; rank < wanted && ttt_budget_remains(budget); rank++) {
        const TttLimits limits = limits_for(budget, whole, scale);
        const bool has_all = rank == 0 && count == legal.count;
        TttJudgement line =
            ttt_engine_judge_among(engine, board, has_all ? NULL : allowed, &limits);
        ttt_budget_charge(budget, line.nodes);
        if (line.best != TTT_NO_CELL && allowed[line.best]) {
            allowed[line.best] = false;
            cap_line(&line, cap);
            cap = line.verdict.value != TTT_UNKNOWN ? line.verdict : cap;
            analysis.depth = line.depth > analysis.depth ? line.depth : analysis.depth;
            insert_line(&analysis, &line);
        }
    }
    analysis.nodes = budget->nodes;
    return analysis;
}

/** Tells whether more search could change any line. */
static bool is_open(const TttAnalysis *analysis) {
    for (int index = 0; index < analysis->line_count; index++) {
        if (analysis->lines[index].verdict.value == TTT_UNKNOWN) {
            return true;
        }
    }
    return false;
}

TttAnalysis ttt_engine_analyze(TttEngine *engine, const TttBoard *board, const bool *allowed,
                               const TttLimits *limits, TttAnalysisListener *listen,
                               void *context) {
    TttBudget budget = ttt_budget_start(limits);
    int scale = 1;
    TttAnalysis latest = {0};
    while (board->status == TTT_PLAYING && !latest.is_final && ttt_budget_remains(&budget)) {
        const TttAnalysis round = run_round(engine, board, allowed, limits, &budget, scale);
        // A round that was cut short knows less than the one before it.
        if (ttt_budget_remains(&budget) || latest.line_count == 0) {
            latest = round;
            latest.is_final = !is_open(&round) && ttt_budget_remains(&budget);
            if (listen != NULL) {
                listen(context, &latest);
            }
        }
        scale *= scale * FIRST_ROUND_MS < LONGEST_ROUND_MS ? 2 : 1;
    }
    return latest;
}
