/* The network in floating point, with the gradients that fitting it needs. */
#pragma once

#include "model_features.h"

/** The same numbers as TttWeights, in the same order. */
typedef struct {
    PlayerWeights features;
    float neurons[TTT_INPUTS][TTT_NEURONS];
    float neuron_biases[TTT_NEURONS];
    float value[TTT_NEURONS];
    float policy_weights[TTT_NEURONS][TTT_INPUTS];
    float policy_biases[TTT_INPUTS];
    float nearness[TTT_RECENT_MOVES][TTT_DISTANCES * TTT_DISTANCES];
} ModelParts;

enum {
    MODEL_PART_SIZE = sizeof(ModelParts) / sizeof(float),
    MODEL_FEATURE_WEIGHTS = sizeof(PlayerWeights) / sizeof(float),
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

/** Adds the gradient of some samples' loss to `gradient`, one for each side. Returns that loss. */
double model_backpropagate(const Model *model, const SampleBoard *board, const Sample *samples,
                           int count, ModelParts *gradient);
