/* Open-ended analysis: a position's best few lines, searched ever more deeply. */
#pragma once

#include "ttt/engine/engine.h"

enum { TTT_ANALYSIS_LINES = 3 };

/** What has been found so far. */
typedef struct {
    int line_count;
    TttJudgement lines[TTT_ANALYSIS_LINES]; /**< Best first; each verdict is that of its move. */
    int depth;                              /**< In plies. */
    uint64_t nodes;
    bool is_final; /**< Every line is proven, so the search has ended by itself. */
} TttAnalysis;

/** Is shown the analysis after each round, on the calling thread. */
typedef void TttAnalysisListener(void *context, const TttAnalysis *analysis);

/**
 * Analyses the `allowed` cells, or all for NULL, at full strength, until it is stopped, a limit is
 * reached, or every line is proven. `listen` may be NULL.
 */
TttAnalysis ttt_engine_analyze(TttEngine *engine, const TttBoard *board, const bool *allowed,
                               const TttLimits *limits, TttAnalysisListener *listen, void *context);
