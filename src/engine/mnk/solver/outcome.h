/* The answer to a duel. */
#pragma once

#include "cells.h"
#include "ttt/engine/engine.h"

/**
 * A defence comes with its zone. It would hold even if the attacker owned every empty cell outside
 * the zone, and so it refutes all of the attacker's moves out there at once.
 */
typedef struct {
    TttAnswer answer;
    int moves; /**< With a yes: the attacker needs no more moves than this. */
    int spot;  /**< If the answer suits the side to move: how. TTT_NO_SPOT if any move will do. */
    TttCells zone;
} TttOutcome;

/** Returns the outcome of a search that was cut short. */
static inline TttOutcome ttt_outcome_undecided(void) {
    return (TttOutcome){.answer = TTT_UNDECIDED, .spot = TTT_NO_SPOT};
}

/** Returns a win for the attacker. */
static inline TttOutcome ttt_outcome_won(int moves, int spot) {
    return (TttOutcome){.answer = TTT_YES, .moves = moves, .spot = spot};
}

/** Returns a defence. */
static inline TttOutcome ttt_outcome_held(TttCells zone, int spot) {
    return (TttOutcome){.answer = TTT_NO, .spot = spot, .zone = zone};
}
