/* Play at full strength: by proof where there is one, and else by the selective search. */
#pragma once

#include "call.h"

/** The most positions that each search may take, within the call's limits. */
typedef struct {
    uint64_t solver_nodes;
    uint64_t searcher_nodes;
} TttEffort;

/** Chooses the best move that can be found, and judges the position. */
TttJudgement ttt_best_judge(TttCall *call, TttEffort effort);
