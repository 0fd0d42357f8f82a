/* The seam for games in the engine: how the computer plays each one. */
#pragma once

#include "method.h"
#include "static_moves.h"

/** How much a level below the best searches. Its other moves it plays casually. */
typedef struct {
    int search_percent; /**< On how many of its moves. */
    TttEffort effort;
} TttStrength;

/** How a move is chosen without a search. Each way takes a win in one, and avoids a loss in one. */
typedef enum {
    TTT_BY_LINES,         /**< The best-looking move: the lines show every win and every block. */
    TTT_BY_LINES_SAFELY,  /**< The best-looking one that is not seen to let the opponent win. */
    TTT_AT_RANDOM_SAFELY, /**< Any such move, however it looks. */
} TttCasualStyle;

/** One game's row. */
typedef struct {
    const TttMethod *method;
    TttCasualStyle casual_style;
    const TttStrength *levels; /**< By TttLevel. The best level's entry is not used. */
    const TttNoise *noise;     /**< By TttLevel: the mistakes of its casual moves. */
} TttOpponent;

/** Returns the row for a game. */
const TttOpponent *ttt_opponent_for(TttRules rules);

/** Returns the row that a level plays by: the game's, except below the best on the classic 3×3. */
const TttOpponent *ttt_opponent_at(TttRules rules, TttLevel level);
