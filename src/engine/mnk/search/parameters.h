/* The search's tuned parameters. Depths are in TTT_PLY, and scores in TTT_SCORE_UNIT. */
#pragma once

enum { TTT_PLY = 32 };

enum {
    TTT_DEFENCE_COST = 21,            /**< The depth spent on answering an open three. */
    TTT_REPLY_COST = 25,              /**< The depth spent on answering a threatened VCF. */
    TTT_POLICY_GAP_COST = 6,          /**< Depth spent per TTT_POLICY_UNIT behind the best move. */
    TTT_RAISED_ALPHA_COST = 24,       /**< More for the moves after one that has raised alpha. */
    TTT_REVERSE_FUTILITY_MARGIN = 58, /**< The lead over beta, for each ply. */
    TTT_THREAT_MARGIN = 110,          /**< What is added to that when facing an open three. */
    TTT_RAZOR_BASE = 32,              /**< Razoring: the shortfall from alpha... */
    TTT_RAZOR_MARGIN = 130,           /**< ...and what is added for each ply. */
    TTT_LMP_BASE = 3,                 /**< Late-move pruning: the moves tried at the last ply... */
    TTT_LMP_PER_PLY = 33,             /**< ...and for each further ply, in sixteenths. */
    TTT_LMR_LATENESS = 6,       /**< Late-move reduction, per log2(moves) * log2(depth) / 2. */
    TTT_LMR_POLICY_GAP = 19,    /**< For each TTT_POLICY_UNIT that a move trails the best. */
    TTT_LMR_CUT_NODE = 32,      /**< More reduction at an expected cut node. */
    TTT_LMR_PV_RELIEF = 20,     /**< Less reduction on the principal variation. */
    TTT_LMR_THREE_RELIEF = 10,  /**< Less reduction for an open three. */
    TTT_PRUNING_DEPTH = 46,     /**< A move reduced this far below the leaves is skipped. */
    TTT_IIR_REDUCTION = 12,     /**< Internal iterative reduction, without a hash move. */
    TTT_KILLER_BONUS = 270,     /**< For the move that refuted a sibling. */
    TTT_COUNTER_BONUS = 220,    /**< For the move that last refuted the same move. */
    TTT_HISTORY_BONUS = 380,    /**< For a move with a perfect history. */
    TTT_ASPIRATION_MARGIN = 32, /**< Half the first aspiration window. */
};
