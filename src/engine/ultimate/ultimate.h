/* The engine's method for Ultimate. */
#pragma once

#include "../method.h"

/** A selective search with a small network, and an exact prover for endgames and puzzles. */
extern const TttMethod TTT_ULTIMATE_METHOD;
