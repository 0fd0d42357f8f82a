/* The seam for games in the engine: how the computer plays each one. */
#pragma once

#include "casual.h"
#include "method.h"

/** How much a level below the best searches. Its other moves it plays casually. */
typedef struct {
    int search_percent; /**< On how many of its moves. */
    TttEffort effort;
} TttDiligence;

/** One game's row. */
typedef struct {
    const TttMethod *method;
    TttCasualPlayer *casual;
    const TttDiligence *levels; /**< By TttLevel. The best level's entry is not used. */
} TttOpponent;

/** Returns the row for a game. */
const TttOpponent *ttt_opponent_for(TttRules rules);
