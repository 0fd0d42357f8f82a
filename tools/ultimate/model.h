/* The network in floating point, with the gradient that fitting it needs. */
#pragma once

#include "selfplay.h"

/** Sets small random weights to start from. */
void model_randomise(UtttWeights *weights, TttRandom *random);

/** Fits weights to samples, in so many rounds. Returns false if memory runs out. */
bool model_fit(UtttWeights *weights, Samples *samples, int rounds, TttRandom *random);
