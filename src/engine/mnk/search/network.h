/* A very small neural network, which guesses who is ahead and which moves are worth a look.
 *
 * Each empty cell turns its shapes into a few features. Their sums over the board, kept up move by
 * move, feed one layer of neurons. The neurons give the value, and say which features make a good
 * move in this position. */
#pragma once

#include "threats.h"
#include "weights.h"

enum {
    TTT_SCORE_UNIT = 200,  /**< A lead that multiplies the odds of winning by e. */
    TTT_APPEAL_UNIT = 256, /**< The appeal that makes a move e times as likely to be best. */
    TTT_MAX_GUESS = 3000,
};

/** The weights, laid out for speed. All threads share them. */
typedef struct {
    _Alignas(TTT_THREAT_BLOCK) int16_t pairs[UINT8_MAX + 1][TTT_FEATURES]; /**< X's, then O's. */
    float neurons[TTT_PLAYER_COUNT][TTT_FEATURES][TTT_NEURONS];            /**< By the mover. */
    float neuron_biases[TTT_NEURONS];
    float value[TTT_NEURONS];
    float tastes[TTT_PLAYER_COUNT][TTT_NEURONS][TTT_FEATURES];
    float taste_biases[TTT_PLAYER_COUNT][TTT_FEATURES];
    /** By the rows apart, and by the columns from the move to the cell, plus TTT_MAX_SIDE. */
    int16_t nearness[TTT_RECENT_MOVES][TTT_MAX_SIDE][2 * TTT_MAX_SIDE];
} TttNetwork;

/** The features of each layer of a field, summed over the board, less those of an empty board. */
typedef struct {
    int known_ply; /**< Deeper layers are summed only when their value is asked for. */
    int32_t of[TTT_MAX_PLY + 1][TTT_FEATURES];
} TttSums;

/** What the neurons make of one position. */
typedef struct {
    float neurons[TTT_NEURONS];
    int score; /**< For the mover, within TTT_MAX_GUESS. */
} TttImpression;

/** Lays out the fitted weights. */
void ttt_network_init(TttNetwork *network);

/** Sums the features of a field that has just been loaded. */
void ttt_network_load(const TttNetwork *network, const TttField *field, TttSums *sums);

/** Judges the field's position. */
void ttt_network_judge(const TttNetwork *network, const TttField *field, TttSums *sums,
                       TttImpression *impression);

/** Fills `appeals` with how likely each listed move is to be the best, as a logarithm. */
void ttt_network_rate(const TttNetwork *network, const TttField *field,
                      const TttImpression *impression, const TttCellList *moves, int *appeals);

/** Returns where a cell's distances from a move are found in one table of `nearness` weights. */
int ttt_network_nearness_index(int columns_apart, int rows_apart);
