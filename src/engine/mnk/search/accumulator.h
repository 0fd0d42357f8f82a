/* The network's inputs, which a move changes only near itself.
 *
 * Each cell turns its patterns into a few features. It also gives a share to the features of its
 * four tracks, which therefore show where good cells are in line with each other. A feature that
 * would be negative counts as 0. The inputs are the sums of both kinds over the board. */
#pragma once

#include "position.h"
#include "weights.h"

/** What one pair of patterns adds to each TttPatternTarget: X's features, then O's. */
typedef struct {
    int16_t to[TTT_TARGET_COUNT][TTT_FEATURES];
} TttPairWeights;

/** The weights from which the features come. */
typedef struct {
    _Alignas(TTT_CACHE_LINE) TttPairWeights pairs[UINT8_MAX + 1];
    int16_t track_biases[TTT_FEATURES];
} TttFeatureWeights;

/** The features of one position, less those of an empty board. */
typedef struct {
    int16_t tracks[TTT_MAX_TRACKS][TTT_FEATURES]; /**< Negative ones are kept, to be added to. */
    int32_t inputs[TTT_INPUTS];
} TttFeatureSums;

/** The features at each ply. */
typedef struct {
    TttFeatureSums of[TTT_MAX_PLY + 1];
    int known_ply; /**< Deeper plies are updated only when they are evaluated. */
} TttAccumulator;

/** The weights of a cell's four pairs of patterns. */
typedef struct {
    const TttPairWeights *of[TTT_DIRECTION_COUNT];
} TttCellWeights;

/** Sums the features of a position that has just been loaded. */
void ttt_accumulator_load(TttAccumulator *accumulator, const TttFeatureWeights *weights,
                          const TttSearchPosition *pos);

/** Brings the accumulator up to the present ply, and returns that ply's sums. */
const TttFeatureSums *ttt_accumulator_update(TttAccumulator *accumulator,
                                             const TttFeatureWeights *weights,
                                             const TttSearchPosition *pos);

/** Returns a feature, or 0 if it is negative. */
TTT_KERNEL int16_t ttt_rectify(int feature) {
    return (int16_t)((int16_t)feature > 0 ? feature : 0);
}

/** Looks up the weights of a cell's patterns. */
TTT_KERNEL TttCellWeights ttt_cell_weights(const TttFeatureWeights *weights,
                                           TttCellPatterns patterns) {
    return (TttCellWeights){{&weights->pairs[ttt_cell_patterns_pair(patterns, TTT_ACROSS)],
                             &weights->pairs[ttt_cell_patterns_pair(patterns, TTT_DOWN)],
                             &weights->pairs[ttt_cell_patterns_pair(patterns, TTT_FALLING)],
                             &weights->pairs[ttt_cell_patterns_pair(patterns, TTT_RISING)]}};
}

/** Returns what a cell's four pairs add to one feature of a target. */
TTT_KERNEL int ttt_cell_sum(TttCellWeights cell, TttPatternTarget target, int feature) {
    return cell.of[0]->to[target][feature] + cell.of[1]->to[target][feature] +
           cell.of[2]->to[target][feature] + cell.of[3]->to[target][feature];
}
