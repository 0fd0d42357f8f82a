/* Reviewed moves that seeded games seldom reach, with their findings spelt out. */
#pragma once

#include "motifs/topic.h"
#include "ttt/core/board.h"
#include "ttt/engine/verdict.h"

/** A game's last move, and what was found of it. */
typedef struct {
    TttTopic topic;
    TttRules rules;
    const char *moves;
    TttValue before;
    TttValue after;
    const char *better; /**< The better move, if there is one, and the main line after it. */
    const char *reply;  /**< The reply, and the main line after it. */
} RareMove;

/** Moves of which their topic must be said. Each table ends with a row that has no moves. */
extern const RareMove RARE_MOVES[];

/** Moves of which their topic looks true, and is not. Their findings may be made up. */
extern const RareMove DECEPTIVE_MOVES[];
