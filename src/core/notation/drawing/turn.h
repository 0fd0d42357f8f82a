/* The side to move, as the words around a drawn board state it. */
#pragma once

#include "symbol.h"

/** A phrase such as "O to move" in a line. */
typedef struct {
    const TttToken *side; /**< NULL if the line has no such phrase. */
    int start;            /**< The place of its first token. */
} TttStatedTurn;

/** Finds the first such phrase in a line. A mark that is alone in its line is one too. */
TttStatedTurn ttt_turn_find(const TttTokenLine *line);
