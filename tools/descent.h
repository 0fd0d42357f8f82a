/* Fits any model's weights to samples by mini-batch gradient descent, with the Adam method. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "ttt/core/random.h"

/** Adds the gradient of some samples' loss to `gradient`, and returns the sum of their losses. */
typedef double DescentGradient(void *context, const void *samples, int count, float *gradient);

/** A model, and how to fit it. */
typedef struct {
    float *weights;
    const float *bounds; /**< How large each weight may become, either way. */
    int weight_count;
    DescentGradient *find_gradient;
    void *context;
    int batch;        /**< The samples in one step. */
    float first_rate; /**< The learning rate, which falls evenly to 0. */
    float decay;      /**< How hard each step pulls a weight towards 0. */
} Descent;

/** An array of samples, which is shuffled in place. */
typedef struct {
    void *items;
    size_t size; /**< Of one sample. */
    int count;
} DescentSamples;

/** Returns a small random weight, from -`spread` to `spread`. */
float descent_random_weight(TttRandom *random, float spread);

/**
 * Goes through the samples so many times. The last ones are never fitted, and their loss after
 * each round is reported on stderr. Returns false if memory runs out.
 */
bool descent_fit(const Descent *descent, DescentSamples samples, int rounds, TttRandom *random);
