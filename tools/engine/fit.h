/* Fits the network to samples by gradient descent, and writes the result as C. */
#pragma once

#include "samples.h"

/** Sets a model to small random weights. */
void fit_start_afresh(Model *model, TttRandom *random);

/** Sets a model to the weights that the engine has now. */
void fit_start_from_engine(Model *model);

/** Goes through the samples so many times, and reports the loss of each round on stderr. */
void fit_model(Model *model, Samples *samples, int rounds, TttRandom *random);

/** Writes the model as the source of weights.c. */
void fit_write(const Model *model, FILE *file);
