/* The network's fitted numbers. The tuner in tools/ultimate writes weights.c. */
#pragma once

#include "inputs.h"

enum {
    UTTT_KERNELS = 32,      /**< Each is a neuron, which the network has once in each symmetry. */
    UTTT_INPUT_UNIT = 256,  /**< Stands for 1 in the weight of an input, and in a bias. */
    UTTT_OUTPUT_UNIT = 128, /**< Stands for 1 in an output weight. */
};

/** All weights. Each is less than 1 either way, so that no sum overflows. */
typedef struct {
    int16_t rows[UTTT_ROWS][UTTT_KERNELS];
} UtttWeights;

/** The weights that the engine plays with. */
extern const UtttWeights UTTT_WEIGHTS;
