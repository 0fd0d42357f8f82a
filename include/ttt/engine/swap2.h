/* The computer's part in the Swap2 opening. */
#pragma once

#include "ttt/core/swap2.h"
#include "ttt/engine/engine.h"

/** Within this estimate a position counts as level: neither side is worth taking. */
enum { TTT_SWAP2_LEVEL_ESTIMATE = 100 };

/** What the computer does at one step: first the decision, if there is one, and then the marks. */
typedef struct {
    TttSwap2Choice choice; /**< TTT_SWAP2_UNDECIDED at a step that only places marks. */
    int cell_count;
    int cells[TTT_SWAP2_FIRST_MARKS]; /**< Moves, to be played in this order. */
} TttSwap2Action;

/**
 * Does all that is left of the present step, within the limits as a whole and at full strength.
 * The seed varies the openings. Once the opening is over it does nothing.
 */
TttSwap2Action ttt_engine_swap2(TttEngine *engine, const TttBoard *board, TttSwap2 decisions,
                                const TttLimits *limits);

/** Returns what to decide at a step that chooses, given the estimate for O, who is to move. */
TttSwap2Choice ttt_engine_swap2_choice(TttSwap2Step step, int for_o);
