/* A search among some of the moves, from which the analysis gets its second and third lines. */
#pragma once

#include "ttt/engine/engine.h"

/**
 * Judges the best of the `allowed` cells, or of all for NULL, at full strength. Without memory its
 * move is TTT_NO_CELL.
 */
TttJudgement ttt_engine_judge_among(TttEngine *engine, const TttBoard *board, const bool *allowed,
                                    const TttLimits *limits);
