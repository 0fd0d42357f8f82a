/* Proven verdicts, and how they pass from a position to the move that led to it. */
#pragma once

#include "ttt/engine/engine.h"

/** Returns a proven verdict. `plies` matters only with a win or a loss. */
TttVerdict ttt_verdict_proven(TttValue value, int plies);

/** Returns the worth of a move, given the verdict for the opponent on the position after it. */
TttVerdict ttt_verdict_before(TttVerdict reply);
