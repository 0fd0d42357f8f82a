/* The selective alpha-beta search. alphabeta.c decides whether a position's moves need searching,
 * and branches.c searches them. */
#pragma once

#include "thinker.h"

/** What is asked about a position. */
typedef struct {
    int alpha;
    int beta;
    int depth;        /**< In TTT_PLY. */
    bool expects_cut; /**< Some move will probably reach beta. */
} TttQuery;

/** A position whose moves are to be searched. */
typedef struct {
    TttQuery query;
    TttImpression impression;
    TttFinding known; /**< Its move is tried first. */
} TttNode;

/** Returns the score of the thinker's position. One outside the window is only a bound. */
int ttt_alphabeta_search(TttThinker *thinker, TttQuery query);

/**
 * Searches a node's moves. At the root, each move that raises alpha becomes the thinker's choice.
 * Elsewhere, nobody may have a five to make.
 */
TttChoice ttt_branches_search(TttThinker *thinker, const TttNode *node);
