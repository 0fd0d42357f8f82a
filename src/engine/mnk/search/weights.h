/* The network's weights. The tuner fits them, and writes weights.c. */
#pragma once

#include "pattern.h"

enum {
    TTT_PLAYER_FEATURES = 16, /**< What a cell means to one player. */
    TTT_FEATURES = TTT_PLAYER_COUNT * TTT_PLAYER_FEATURES,
    TTT_NEURONS = 32,
    TTT_DISTANCES = 6, /**< Rows or columns apart: 0 to 4, or more. */
    TTT_RECENT_MOVES = 2,
    TTT_FEATURE_UNIT = 256, /**< The value of `patterns` that stands for 1. */
    TTT_WEIGHT_UNIT = 1024, /**< The same for all other weights. */
    TTT_SUM_DIVISOR = 8,    /**< Brings the features summed over the board to about 1. */
};

/** The weights, in fixed point. Features come the mover's first, and then the other player's. */
typedef struct {
    /** What a line adds to a cell's features, by the player's pattern and the other's. */
    int16_t patterns[TTT_PATTERN_COUNT][TTT_PATTERN_COUNT][TTT_PLAYER_FEATURES];
    int16_t neurons[TTT_FEATURES][TTT_NEURONS];
    int16_t neuron_biases[TTT_NEURONS];
    int16_t value[TTT_NEURONS];
    /** How much each feature of a cell recommends playing it, as each neuron sees it. */
    int16_t policy_weights[TTT_NEURONS][TTT_FEATURES];
    int16_t policy_biases[TTT_FEATURES];
    /** What recommends a cell by the lesser and the greater distance to each recent move. */
    int16_t nearness[TTT_RECENT_MOVES][TTT_DISTANCES][TTT_DISTANCES];
} TttWeights;

/** The weights of every game in which both sides have the same rules. */
extern const TttWeights TTT_WEIGHTS[1];

/** Renju's, for X and for O: `patterns` by the player, and the rest by the mover. */
extern const TttWeights TTT_RENJU_WEIGHTS[TTT_PLAYER_COUNT];
