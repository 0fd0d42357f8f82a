/* Proven verdicts, and how they pass from a position to the move that led to it. */
#pragma once

#include "ttt/engine/engine.h"

/** Returns a proven verdict. `plies` matters only with a win or a loss. */
TttVerdict ttt_verdict_proven(TttValue value, int plies);

/** Returns the worth of a move, given the verdict for the opponent on the position after it. */
TttVerdict ttt_verdict_before(TttVerdict reply);

/** Returns the verdict for the opponent after a move that wins or loses, but not at once. */
TttVerdict ttt_verdict_after(TttVerdict move);
