/* How selective the search is. Depths are in TTT_PLY, and scores in TTT_SCORE_UNIT. */
#pragma once

enum { TTT_PLY = 32 };

enum {
    TTT_DEFENCE_COST = 19,       /**< The depth spent on answering an open three. */
    TTT_REPLY_COST = 25,         /**< The depth spent on answering a threatened run of fours. */
    TTT_SURPRISE_COST = 6,       /**< More for each TTT_APPEAL_UNIT that a move trails the best. */
    TTT_STAND_MARGIN = 58,       /**< For each ply, the lead over beta that ends the search. */
    TTT_THREAT_MARGIN = 110,     /**< What is added to that when facing an open three. */
    TTT_RESIGN_BASE = 32,        /**< The shortfall from alpha that ends the search... */
    TTT_RESIGN_MARGIN = 130,     /**< ...and what is added for each ply. */
    TTT_BASE_MOVES = 3,          /**< The moves tried at the last ply... */
    TTT_MOVES_PER_PLY = 26,      /**< ...and for each further ply, in sixteenths. */
    TTT_LATENESS_REDUCTION = 9,  /**< For each unit of log2(move number) * log2(depth) / 2. */
    TTT_SURPRISE_REDUCTION = 19, /**< Like TTT_SURPRISE_COST, but given back if the move is good. */
    TTT_CUT_REDUCTION = 32,      /**< Where some move is expected to refute. */
    TTT_PRINCIPAL_RELIEF = 20,   /**< Less reduction on the principal variation. */
    TTT_FORCING_RELIEF = 10,     /**< Less reduction for an open three. */
    TTT_PRUNING_DEPTH = 46,      /**< A move reduced this far below the leaves is skipped. */
    TTT_UNKNOWN_REDUCTION = 12,  /**< Where the cache has no move to suggest. */
    TTT_KILLER_APPEAL = 270,     /**< For the move that refuted a sibling. */
    TTT_HISTORY_APPEAL = 380,    /**< For a move with a perfect history. */
    TTT_ASPIRATION_MARGIN = 32,  /**< Half the first window around the last score. */
};
