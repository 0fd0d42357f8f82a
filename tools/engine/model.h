/* The network in floating point, with the gradients that fitting it needs. */
#pragma once

#include "network.h"

/** The same numbers as TttWeights, in the same order. */
typedef struct {
    float patterns[TTT_PATTERN_COUNT][TTT_PATTERN_COUNT][TTT_PLAYER_FEATURES];
    float neurons[TTT_FEATURES][TTT_NEURONS];
    float neuron_biases[TTT_NEURONS];
    float value[TTT_NEURONS];
    float policy_weights[TTT_NEURONS][TTT_FEATURES];
    float policy_biases[TTT_FEATURES];
    float nearness[TTT_RECENT_MOVES][TTT_DISTANCES * TTT_DISTANCES];
} ModelParts;

enum {
    MODEL_PART_SIZE = sizeof(ModelParts) / sizeof(float),
    MODEL_PATTERN_WEIGHTS = TTT_PATTERN_COUNT * TTT_PATTERN_COUNT * TTT_PLAYER_FEATURES,
};

/** A game's weights. */
typedef struct {
    TttRules rules;
    int side_count; /**< 2 if X and O have weights of their own, and 1 if they share them. */
    union {
        ModelParts sides[TTT_PLAYER_COUNT];
        float all[TTT_PLAYER_COUNT * MODEL_PART_SIZE];
    };
} Model;

/** One cell of a sample. Its patterns have the mover's in the place of X's. */
typedef struct {
    TttCellPatterns patterns;
    TttCellPatterns blank_patterns;
    uint8_t nearness[TTT_RECENT_MOVES];
} SampleCell;

/** A position, and what the network should say about it. */
typedef struct {
    SampleCell *cells; /**< The moves to choose from, and then all other cells that marks affect. */
    TttMark mover;
    int cell_count;
    int move_count;
    int best;     /**< An index into `cells`, or -1 if no move is to be learnt. */
    float chance; /**< Of the mover's winning. */
} Sample;

/** Adds the gradient of some samples' loss to `gradient`, one for each side. Returns that loss. */
double model_backpropagate(const Model *model, const Sample *samples, int count,
                           ModelParts *gradient);
