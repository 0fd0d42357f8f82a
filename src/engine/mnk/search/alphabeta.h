/* Principal variation search. alphabeta.c has the steps before a node's moves are searched, and
 * move_loop.c the loop over them. */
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

/** Tells whether a node is on the principal variation, where an exact score is wanted. */
static inline bool ttt_is_pv_node(TttSearchArgs args) {
    return args.beta - args.alpha > 1;
}

/** Returns the score of the thread's position. One outside the window is only a bound. */
int ttt_search_node(TttSearchThread *thread, TttSearchArgs args);

/**
 * Searches a node's moves. At the root, each move that raises alpha becomes the thread's choice.
 * Elsewhere, nobody may have a five to make.
 */
TttScoredMove ttt_search_moves(TttSearchThread *thread, const TttNode *node);
