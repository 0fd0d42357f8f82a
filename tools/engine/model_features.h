/* The model's first layer: the features of the cells and the tracks, as in network.h. */
#pragma once

#include "samples.h"

/** The weights of one player's features, as in TttWeights. */
typedef struct {
    float patterns[TTT_PATTERN_COUNT][TTT_PATTERN_COUNT][TTT_TARGET_COUNT][TTT_PLAYER_FEATURES];
    float track_biases[TTT_PLAYER_FEATURES];
} PlayerWeights;

/** A cell's features, and its share of those of each of its tracks; or their gradients. */
typedef struct {
    float own[TTT_FEATURES];
    float shares[TTT_DIRECTION_COUNT][TTT_FEATURES];
} CellFeatures;

/** Both players' weights, the mover's first, and what they make of the empty board. */
typedef struct {
    float pairs[UINT8_MAX + 1][TTT_TARGET_COUNT][TTT_FEATURES];
    float track_biases[TTT_FEATURES];
    CellFeatures blanks[SELFPLAY_CELLS];
} FeatureTable;

/** The layer while it works on the samples of one mover. */
typedef struct {
    const SampleBoard *board;
    FeatureTable table;
    FeatureTable gradient;
    /* These belong to the sample at hand. */
    CellFeatures cells[SELFPLAY_CELLS];
    float tracks[TTT_MAX_TRACKS][TTT_FEATURES];
    float inputs[TTT_INPUTS];
    float move_inputs[SELFPLAY_CELLS][TTT_INPUTS]; /**< What the policy scores, for each move. */
} FeatureLayer;

/** What the rest of the model sends back for one sample. */
typedef struct {
    float inputs[TTT_INPUTS];
    float policy_weights[TTT_INPUTS];
    float moves[SELFPLAY_CELLS]; /**< Times the weights, each is that of a move's inputs. */
} FeatureGradients;

/** Lays the weights out, rounded as the engine will round them. The layer must be all zeroes. */
void features_begin(FeatureLayer *layer, const SampleBoard *board, const PlayerWeights *mover,
                    const PlayerWeights *opponent);

/** Works out a sample's inputs. */
void features_forward(FeatureLayer *layer, const Sample *sample);

/** Passes the gradients of the same sample back to the table. */
void features_backward(FeatureLayer *layer, const Sample *sample, const FeatureGradients *back);

/** Adds the table's gradient to those of the weights that it came from. */
void features_finish(FeatureLayer *layer, PlayerWeights *mover, PlayerWeights *opponent);

/** Adds a multiple of one vector to another. */
TTT_KERNEL void add_scaled(float *restrict to, const float *restrict from, float scale, int count) {
    TTT_VECTORISED for (int i = 0; i < count; i++) {
        to[i] += scale * from[i];
    }
}
