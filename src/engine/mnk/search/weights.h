/* The network's weights. The tuner fits them, and writes weights.c. */
#pragma once

#include "pattern.h"

enum {
    TTT_PLAYER_FEATURES = 8, /**< What a cell, or a track, means to one player. */
    TTT_FEATURES = TTT_PLAYER_COUNT * TTT_PLAYER_FEATURES,
    TTT_INPUTS = 2 * TTT_FEATURES, /**< The features of the cells, and then those of the tracks. */
    TTT_NEURONS = 32,
    TTT_DISTANCES = 6, /**< Rows or columns apart: 0 to 4, or more. */
    TTT_RECENT_MOVES = 2,
    TTT_FEATURE_UNIT = 256, /**< The value of `patterns` and `track_biases` that stands for 1. */
    TTT_WEIGHT_UNIT = 1024, /**< The same for all other weights. */
    TTT_SUM_DIVISOR = 8,    /**< Brings a sum of features to about 1. */
};

/** What the patterns along one of a cell's four tracks add to. */
typedef enum {
    TTT_TO_CELL,       /**< The cell's features. */
    TTT_TO_ALL_TRACKS, /**< The cell's share of each of its tracks' features. */
    TTT_TO_OWN_TRACK,  /**< Its share of that one track's. */
    TTT_TO_POLICY,     /**< That track's features, as the policy sees them from the cell. */
    TTT_TARGET_COUNT,
} TttPatternTarget;

/** The weights, in fixed point. Features come the mover's first, and then the other player's. */
typedef struct {
    /** By the player's pattern and the other's. */
    int16_t patterns[TTT_PATTERN_COUNT][TTT_PATTERN_COUNT][TTT_TARGET_COUNT * TTT_PLAYER_FEATURES];
    int16_t track_biases[TTT_PLAYER_FEATURES];
    int16_t neurons[TTT_INPUTS][TTT_NEURONS];
    int16_t neuron_biases[TTT_NEURONS];
    int16_t value[TTT_NEURONS];
    /** How much each feature of a cell and of its tracks recommends it, as each neuron sees it. */
    int16_t policy_weights[TTT_NEURONS][TTT_INPUTS];
    int16_t policy_biases[TTT_INPUTS];
    /** What recommends a cell by the lesser and the greater distance to each recent move. */
    int16_t nearness[TTT_RECENT_MOVES][TTT_DISTANCES][TTT_DISTANCES];
} TttWeights;

/** The weights of every game in which both sides have the same rules. */
extern const TttWeights TTT_WEIGHTS[1];

/** Renju's, for X and for O: the first two members by the player, and the rest by the mover. */
extern const TttWeights TTT_RENJU_WEIGHTS[TTT_PLAYER_COUNT];
