/* What a quiet move prevents and prepares, found by null-move searches. */
#pragma once

#include "ttt/engine/engine.h"

/** The percentage of a position's limits that this takes. */
enum { TTT_PURPOSE_PERCENT = 12 };

/** What a search found that a player would do with a move for free. */
typedef struct {
    bool is_known;
    bool wins; /**< It is proven that the move would force a win. */
    int cell;
} TttNullMoveResult;

/** What a quiet move is for. */
typedef struct {
    TttNullMoveResult prevents; /**< The opponent's, had the move not been played. */
    TttNullMoveResult prepares; /**< The player's own, after the move. */
} TttPurpose;

/** Searches for a legal move's purpose. Only a quiet move in a game of long lines has one. */
TttPurpose ttt_purpose_find(TttEngine *engine, const TttBoard *board, int cell,
                            const TttLimits *limits);
