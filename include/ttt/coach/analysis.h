/* The engine's best lines, squared with all that the coach has proven. */
#pragma once

#include "ttt/coach/coach.h"
#include "ttt/engine/analysis.h"

/**
 * Analyses as ttt_engine_analyze does, but starts from the coach's memory and adds to it. Lines
 * that are proven already are shown before any search. A proven move never gets an estimate, a
 * proven win comes first, and the first line loses only if every move does. `listen` may be NULL.
 */
TttAnalysis ttt_coach_analyze(TttCoach coach, const TttBoard *board, const TttLimits *limits,
                              TttAnalysisListener *listen, void *context);
