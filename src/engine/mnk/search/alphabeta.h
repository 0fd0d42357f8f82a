/* Principal variation search. */
#pragma once

#include "search_thread.h"

/** The window and the depth to which a node is searched. */
typedef struct {
    int alpha;
    int beta;
    int depth;        /**< In TTT_PLY. */
    bool is_cut_node; /**< A beta cutoff is expected. */
} TttSearchArgs;

/** A position whose moves are to be searched. */
typedef struct {
    TttSearchArgs args;
    TttEvaluation evaluation;
    TttTableEntry entry; /**< From the transposition table. Its move is tried first. */
} TttNode;

/**
 * Searches a node's moves. At the root, each move that raises alpha becomes the thread's choice.
 * Elsewhere, nobody may have a five to make.
 */
TttScoredMove ttt_search_moves(TttSearchThread *thread, const TttNode *node);
