/* Fits the network to lessons by gradient descent, and writes the result as C. */
#pragma once

#include "lessons.h"

/** Sets a model to small random weights. */
void fit_start_afresh(Model *model, TttRandom *random);

/** Sets a model to the weights that the engine has now. */
void fit_start_from_engine(Model *model);

/** Goes through the lessons so many times, and reports the loss of each round on stderr. */
void fit_model(Model *model, Lessons *lessons, int rounds, TttRandom *random);

/** Writes the model as the source of weights.c. */
void fit_write(const Model *model, FILE *file);
