/* The evaluation: a network with one hidden layer, whose sums are updated move by move (NNUE).
 * It uses only integers, so every machine gets the same scores. */
#pragma once

#include "../symmetry.h"
#include "weights.h"

enum {
    UTTT_NEURONS = TTT_MIRROR_COUNT * UTTT_KERNELS,
    UTTT_LOGIT = 256, /**< A score of this much puts the odds at e to 1. */
};

/** Sixteen numbers that are added at once. Unsigned, so that overflow would be harmless. */
typedef uint16_t UtttVector __attribute__((vector_size(32)));

enum { UTTT_VECTORS = UTTT_NEURONS * sizeof(int16_t) / sizeof(UtttVector) };

/** A number for each neuron: one input's weights, or the sums over all inputs. */
typedef union {
    _Alignas(64) int16_t of[UTTT_NEURONS];
    UtttVector vectors[UTTT_VECTORS];
} UtttRow;

/** The weights, laid out for speed. */
typedef struct {
    UtttRow rows[UTTT_ROWS];
    bool has_avx2;
} UtttNetwork;

/** Returns the row that plays a row's part once the position is turned or mirrored. */
int uttt_row_image(int row, int symmetry);

/** Builds a network from its weights. */
void uttt_network_init(UtttNetwork *network, const UtttWeights *weights);

/** Works a position's sums out from nothing. */
void uttt_network_refresh(const UtttNetwork *network, const UtttPosition *position, int viewer,
                          UtttRow *sums);

/** Two positions that are one move apart. */
typedef struct {
    const UtttPosition *before;
    const UtttPosition *after;
    int board; /**< The one that the move was played in. */
} UtttChange;

/** Works out the sums after a move from those before it. */
void uttt_network_update(const UtttNetwork *network, const UtttChange *change, int viewer,
                         const UtttRow *old_sums, UtttRow *sums);

/** Returns the mover's score, given the sums with the mover as the viewer. */
int uttt_network_score(const UtttNetwork *network, const UtttPosition *position,
                       const UtttRow *sums);
