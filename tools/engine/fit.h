/* Fits the network to samples by gradient descent, and writes the result as C. */
#pragma once

#include "model.h"

/** Sets a model to the weights that the engine has now for a game. */
void fit_start_from_engine(Model *model, TttRules rules);

/** Replaces a model's weights by small random ones. */
void fit_randomise(Model *model, TttRandom *random);

/** Goes through the samples so many times, reporting the loss on stderr. False without memory. */
bool fit_model(Model *model, Samples *samples, int rounds, TttRandom *random);

/** Writes the model as the source of weights.c or renju_weights.c. */
void fit_write(const Model *model, FILE *file);
