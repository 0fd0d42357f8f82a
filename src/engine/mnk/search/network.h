/* The evaluation: a very small, efficiently updatable neural network with a value and a policy.
 *
 * Each cell turns its patterns into a few features. It also gives a share to the features of its
 * four tracks, which therefore show where good cells are in line with each other. A feature that
 * would be negative counts as 0. The inputs are the sums of both kinds over the board, and an
 * accumulator keeps them, since a move changes them only near itself.
 *
 * The inputs feed one hidden layer. That layer gives the value, and the weights by which the
 * policy scores the features of each cell and of its tracks in this position. */
#pragma once

#include "threats.h"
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

/** Sums the features of a position that has just been loaded. */
void ttt_accumulator_load(TttAccumulator *accumulator, const TttFeatureWeights *weights,
                          const TttSearchPosition *pos);

enum {
    TTT_SCORE_UNIT = 200,  /**< A lead that multiplies the odds of winning by e. */
    TTT_POLICY_UNIT = 256, /**< The policy score that makes a move e times as likely to be best. */
    TTT_MAX_EVAL = 3000,
    TTT_NO_OFFSET = TTT_MAX_SIDE * TTT_OFFSET_STRIDE,
};

/** The weights, laid out for speed: all but `features` by the mover. All threads share them. */
typedef struct {
    TttFeatureWeights features;
    float neurons[TTT_PLAYER_COUNT][TTT_INPUTS][TTT_NEURONS];
    float neuron_biases[TTT_PLAYER_COUNT][TTT_NEURONS];
    float value[TTT_PLAYER_COUNT][TTT_NEURONS];
    float policy_weights[TTT_PLAYER_COUNT][TTT_NEURONS][TTT_INPUTS];
    float policy_biases[TTT_PLAYER_COUNT][TTT_INPUTS];
    /** By the offset of a cell from a recent move, plus TTT_NO_OFFSET. */
    int16_t nearness[TTT_PLAYER_COUNT][TTT_RECENT_MOVES][2 * TTT_NO_OFFSET];
} TttNetwork;

/** The static evaluation of one position, and what the policy needs of it. */
typedef struct {
    float neurons[TTT_NEURONS];
    const TttFeatureSums *sums;
    int score; /**< For the mover, within TTT_MAX_EVAL. */
} TttEvaluation;

/** Returns a player's weights in a game. */
const TttWeights *ttt_network_weights(TttRules rules, TttMark mark);

/** Lays out a game's weights. */
void ttt_network_init(TttNetwork *network, TttRules rules);

/** Evaluates the position. */
void ttt_network_evaluate(const TttNetwork *network, const TttSearchPosition *pos,
                          TttAccumulator *accumulator, TttEvaluation *evaluation);

/** Fills `policies` with how likely each listed move is to be the best, as a logarithm. */
void ttt_network_policy(const TttNetwork *network, const TttSearchPosition *pos,
                        const TttEvaluation *evaluation, const TttCellList *moves, int *policies);

/** Returns where a cell's distances from a move are found in one table of `nearness` weights. */
int ttt_network_nearness_index(int columns_apart, int rows_apart);
