/* The work on one root position, a step at a time: iterative deepening, then attempts to solve an
 * endgame, then the search for the shortest win. */
#pragma once

#include "search_thread.h"
#include "ttt/core/random.h"

/** What has been found about a position so far. */
typedef struct {
    UtttPosition position;
    UtttRanking moves; /**< The moves that may be chosen. The first is the best. */
    int score;
    TttVerdict verdict;
    int depth;      /**< That of the last complete iteration. */
    uint64_t nodes; /**< Spent so far. The prover's allowance grows with it. */
    bool is_final;  /**< No further step can add anything. */
} UtttRoot;

/** What the work on a root may still spend. */
typedef struct {
    TttBudget *budget;
    uint64_t search_nodes; /**< The most of the budget that goes to the heuristic search. */
    uint64_t prover_nodes;
    int depth; /**< 0 is no limit. */
} UtttAllowance;

/**
 * Searches a position one ply deep, whatever is left of the budget. `allowed` has a flag for each
 * cell, or is NULL for all. `random` decides between moves that score alike.
 */
UtttRoot uttt_root_start(UtttThread *thread, const UtttPosition *position, const bool *allowed,
                         TttRandom *random, TttBudget *budget);

/** Takes the next step, or makes the root final if the allowance permits none. */
void uttt_root_step(UtttThread *thread, UtttRoot *root, UtttAllowance *allowance);

/** Returns what the work on a root has come to. Following a proof to its end costs nodes. */
TttJudgement uttt_root_judgement(UtttThread *thread, const UtttRoot *root, TttBudget *budget);
