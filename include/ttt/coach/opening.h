/* Hints in Swap2's opening, where a good move is one that leaves the game level. */
#pragma once

#include "ttt/coach/hint.h"

/**
 * Gives a hint for the present step, within the limits as a whole.
 *
 * At a step that places marks it is a cell. The judgement's variation is then the rest of the
 * offer, and its verdict an estimate of the finished offer, for the mark that is placed next.
 * At a step that chooses it is a choice, and the verdict is O's. Once the opening is over it has
 * no cell, no choice and no sentence.
 */
void ttt_coach_opening_hint(TttCoach coach, const TttBoard *board, TttSwap2 decisions,
                            const TttLimits *limits, TttHint *hint);
