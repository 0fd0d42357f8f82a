#include "model.h"

#include <math.h>
#include <string.h>

#include "../../src/engine/simd.h"
#include "../descent.h"
#include "ttt/core/system.h"

enum { BATCH = 1024, WEIGHT_COUNT = UTTT_ROWS * UTTT_KERNELS, LANES = 64, CACHE_LINE = 64 };

static const float FIRST_RATE = 0.003F;
static const float DECAY = 0.01F;
static const float FIRST_SPREAD = 0.08F;
static const float LARGEST_WEIGHT = (UTTT_OUTPUT_UNIT - 1.0F) / UTTT_OUTPUT_UNIT;

/** The weights, and room to work on them with each kernel written out in all its symmetries. */
typedef struct {
    float rows[UTTT_ROWS][UTTT_NEURONS];
    float gradient[UTTT_ROWS][UTTT_NEURONS];
    float weights[UTTT_ROWS][UTTT_KERNELS];
    float bounds[UTTT_ROWS][UTTT_KERNELS];
    int images[UTTT_ROWS][TTT_MIRROR_COUNT];
} Model;

/** Returns the fixed-point number that stands for 1 in a row. */
static float unit_of(int row) {
    return row < UTTT_FIRST_OUTPUT_ROW ? UTTT_INPUT_UNIT : UTTT_OUTPUT_UNIT;
}

void model_randomise(UtttWeights *weights, TttRandom *random) {
    for (int row = 0; row < UTTT_ROWS; row++) {
        const bool is_bias = row >= UTTT_FIRST_BIAS_ROW && row < UTTT_FIRST_OUTPUT_ROW;
        for (int i = 0; i < UTTT_KERNELS; i++) {
            // A positive bias starts most neurons in the range where they have a gradient.
            const float weight = is_bias ? 0.25F : descent_random_weight(random, FIRST_SPREAD);
            weights->rows[row][i] = (int16_t)lrintf(weight * unit_of(row));
        }
    }
}

/** Sums some rows, in strips that fit into the processor's registers. */
TTT_KERNEL void sum_rows(const Model *model, const int16_t *rows, int count, float *sums) {
    for (int first = 0; first < UTTT_NEURONS; first += LANES) {
        float strip[LANES] = {0};
        for (int j = 0; j < count; j++) {
            const float *row = &model->rows[rows[j]][first];
#pragma GCC unroll 64
            for (int i = 0; i < LANES; i++) {
                strip[i] += row[i];
            }
        }
        memcpy(&sums[first], strip, sizeof strip);
    }
}

/** Adds some numbers to as many others. */
TTT_KERNEL void add(float *restrict sums, const float *restrict terms, int count) {
    for (int i = 0; i < count; i++) {
        sums[i] += terms[i];
    }
}

/** Adds a row for each bit to a list, and returns its new length. */
static int add_rows(int16_t *rows, int count, int first_row, uint64_t bits) {
    for (; bits != 0; bits &= bits - 1) {
        rows[count++] = (int16_t)(first_row + __builtin_ctzll(bits));
    }
    return count;
}

/** Lists the rows of the inputs that are on for the mover, and returns how many there are. */
static int active_rows(const UtttPosition *position, int16_t rows[UTTT_ROWS]) {
    int count = 0;
    for (int side = 0; side < 2; side++) {
        for (int board = 0; board < UTTT_NINE; board++) {
            count = add_rows(rows, count, uttt_first_square_row(position->mover, side, board),
                             uttt_square_inputs(position, side, board));
        }
        count = add_rows(rows, count, uttt_first_standing_row(position->mover, side),
                         uttt_standing_inputs(position, side));
    }
    return count;
}

/** Adds the gradient of one sample's cross-entropy to the model's, and returns that loss. */
TTT_KERNEL float add_sample(Model *model, const Sample *sample) {
    int16_t rows[UTTT_ROWS] = {0};
    const int situation = uttt_situation(&sample->position);
    int count = active_rows(&sample->position, rows);
    rows[count++] = (int16_t)(UTTT_FIRST_BIAS_ROW + situation);
    float sums[UTTT_NEURONS] = {0};
    sum_rows(model, rows, count, sums);

    const float *outputs = model->rows[UTTT_FIRST_OUTPUT_ROW + situation];
    float logit = 0;
    for (int i = 0; i < UTTT_NEURONS; i++) {
        sums[i] = fminf(1, fmaxf(0, sums[i]));
        logit += sums[i] * sums[i] * outputs[i];
    }
    const float odds_against = expf(-logit);
    const float error = 1 / (1 + odds_against) - sample->expected;

    float slopes[UTTT_NEURONS] = {0};
    for (int i = 0; i < UTTT_NEURONS; i++) {
        model->gradient[UTTT_FIRST_OUTPUT_ROW + situation][i] += error * sums[i] * sums[i];
        slopes[i] = 2 * error * outputs[i] * (sums[i] < 1 ? sums[i] : 0);
    }
    for (int j = 0; j < count; j++) {
        add(model->gradient[rows[j]], slopes, UTTT_NEURONS);
    }
    return logf(1 + odds_against) + (1 - sample->expected) * logit;
}

/** Adds some samples' gradient. A kernel's gradient is the sum of those of its eight neurons. */
TTT_KERNEL double add_batch(Model *model, const Sample *samples, int count, float *gradient) {
    for (size_t row = 0; row < UTTT_ROWS; row++) {
        for (size_t i = 0; i < TTT_MIRROR_COUNT; i++) {
            memcpy(&model->rows[row][i * UTTT_KERNELS], model->weights[model->images[row][i]],
                   sizeof *model->weights);
        }
    }
    memset(model->gradient, 0, sizeof model->gradient);
    double loss = 0;
    for (int i = 0; i < count; i++) {
        loss += add_sample(model, &samples[i]);
    }
    for (size_t row = 0; row < UTTT_ROWS; row++) {
        for (size_t i = 0; i < TTT_MIRROR_COUNT; i++) {
            add(&gradient[(size_t)model->images[row][i] * UTTT_KERNELS],
                &model->gradient[row][i * UTTT_KERNELS], UTTT_KERNELS);
        }
    }
    return loss;
}

/** Is the DescentGradient with AVX2. */
TTT_AVX2 static double gradient_avx2(void *model, const void *samples, int count, float *gradient) {
    return add_batch(model, samples, count, gradient);
}

/** Is the DescentGradient for any processor. */
static double gradient_plain(void *model, const void *samples, int count, float *gradient) {
    return add_batch(model, samples, count, gradient);
}

/** Sets a model up from fixed-point weights. */
static void load(Model *model, const UtttWeights *weights) {
    for (int row = 0; row < UTTT_ROWS; row++) {
        for (int i = 0; i < UTTT_KERNELS; i++) {
            model->weights[row][i] = (float)weights->rows[row][i] / unit_of(row);
            model->bounds[row][i] = LARGEST_WEIGHT;
        }
        for (int symmetry = 0; symmetry < TTT_MIRROR_COUNT; symmetry++) {
            model->images[row][symmetry] = uttt_row_image(row, symmetry);
        }
    }
}

bool model_fit(UtttWeights *weights, Samples *samples, int rounds, TttRandom *random) {
    Model *model = ttt_system_aligned_alloc(CACHE_LINE, sizeof *model);
    if (model == NULL) {
        return false;
    }
    load(model, weights);
    const Descent descent = {.weights = (float *)&model->weights,
                             .bounds = (float *)&model->bounds,
                             .weight_count = WEIGHT_COUNT,
                             .find_gradient = ttt_has_avx2() ? gradient_avx2 : gradient_plain,
                             .context = model,
                             .batch = BATCH,
                             .first_rate = FIRST_RATE,
                             .decay = DECAY};
    const DescentSamples all = {samples->items, sizeof *samples->items, samples->count};
    const bool is_fitted = descent_fit(&descent, all, rounds, random);
    for (int row = 0; row < UTTT_ROWS; row++) {
        for (int i = 0; i < UTTT_KERNELS; i++) {
            weights->rows[row][i] = (int16_t)lrintf(model->weights[row][i] * unit_of(row));
        }
    }
    ttt_system_aligned_free(model);
    return is_fitted;
}
