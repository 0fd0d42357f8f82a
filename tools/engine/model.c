#include "model.h"

#include <math.h>
#include <string.h>

#include "selfplay.h"

/** How much the choice of move counts, beside the value. */
static const float MOVE_WEIGHT = 0.12F;
static const float TINY = 1e-7F;

/** The features that each pair of patterns adds to a cell, or their gradients. */
typedef struct {
    float of[UINT8_MAX + 1][TTT_FEATURES];
} Pairs;

/** What the network works out for one sample, and the gradients that flow back through it. */
typedef struct {
    float features[SELFPLAY_CELLS][TTT_FEATURES];
    float blanks[SELFPLAY_CELLS][TTT_FEATURES];
    float sums[TTT_FEATURES];
    float neurons[TTT_NEURONS];
    float policy_weights[TTT_FEATURES];
    float policy_gradients[SELFPLAY_CELLS];
    float neuron_gradients[TTT_NEURONS];
    float sum_gradients[TTT_FEATURES];
} Pass;

/** Adds a multiple of one vector to another. */
TTT_KERNEL void add_scaled(float *restrict to, const float *restrict from, float scale, int count) {
    for (int i = 0; i < count; i++) {
        to[i] += scale * from[i];
    }
}

/** Returns the dot product of two vectors. */
TTT_KERNEL float dot(const float *first, const float *second, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
        sum += first[i] * second[i];
    }
    return sum;
}

/** Works out a cell's features. */
TTT_KERNEL void find_features(const Pairs *pairs, TttCellPatterns patterns,
                              float *restrict features) {
    for (int i = 0; i < TTT_FEATURES; i++) {
        float sum = 0;
        for (int j = 0; j < TTT_DIRECTION_COUNT; j++) {
            sum += pairs->of[ttt_cell_patterns_pair(patterns, j)][i];
        }
        features[i] = sum > 0 ? sum : 0;
    }
}

/** Passes the gradients of a cell's features back to its four pairs. */
TTT_KERNEL void backward_pairs(Pairs *pair_gradients, TttCellPatterns patterns,
                               const float *features, const float *feature_gradients, float sign) {
    float passed[TTT_FEATURES] = {0};
    for (int i = 0; i < TTT_FEATURES; i++) {
        passed[i] = feature_gradients[i] * (features[i] > 0 ? sign : 0);
    }
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        add_scaled(pair_gradients->of[ttt_cell_patterns_pair(patterns, i)], passed, 1,
                   TTT_FEATURES);
    }
}

/** Runs the network as far as its neurons. */
TTT_KERNEL void forward(const ModelParts *model, const Pairs *pairs, const Sample *sample,
                        Pass *pass) {
    float sums[TTT_FEATURES] = {0};
    for (int i = 0; i < sample->cell_count; i++) {
        find_features(pairs, sample->cells[i].patterns, pass->features[i]);
        find_features(pairs, sample->cells[i].blank_patterns, pass->blanks[i]);
        add_scaled(sums, pass->features[i], 1.0F / (float)TTT_SUM_DIVISOR, TTT_FEATURES);
        add_scaled(sums, pass->blanks[i], -1.0F / (float)TTT_SUM_DIVISOR, TTT_FEATURES);
    }
    memcpy(pass->sums, sums, sizeof sums);
    memcpy(pass->neurons, model->neuron_biases, sizeof pass->neurons);
    for (int i = 0; i < TTT_FEATURES; i++) {
        add_scaled(pass->neurons, model->neurons[i], sums[i], TTT_NEURONS);
    }
    memcpy(pass->policy_weights, model->policy_biases, sizeof pass->policy_weights);
    for (int i = 0; i < TTT_NEURONS; i++) {
        pass->neurons[i] = fmaxf(pass->neurons[i], 0);
        add_scaled(pass->policy_weights, model->policy_weights[i], pass->neurons[i], TTT_FEATURES);
    }
}

/** Returns the loss of the value, and starts the neurons' gradients. */
TTT_KERNEL float value_loss(const ModelParts *model, const Sample *sample, Pass *pass,
                            ModelParts *gradient) {
    const float chance = 1 / (1 + expf(-dot(model->value, pass->neurons, TTT_NEURONS)));
    const float error = chance - sample->chance;
    add_scaled(gradient->value, pass->neurons, error, TTT_NEURONS);
    for (int i = 0; i < TTT_NEURONS; i++) {
        pass->neuron_gradients[i] = error * model->value[i];
    }
    return -sample->chance * logf(chance + TINY) - (1 - sample->chance) * logf(1 - chance + TINY);
}

/** Fills `chances` with how likely the network finds each move to be the best. */
TTT_KERNEL void rate_moves(const ModelParts *model, const Sample *sample, const Pass *pass,
                           float *chances) {
    float highest = -1 / TINY;
    for (int i = 0; i < sample->move_count; i++) {
        const uint8_t *nearness = sample->cells[i].nearness;
        chances[i] = dot(pass->policy_weights, pass->features[i], TTT_FEATURES) +
                     model->nearness[0][nearness[0]] + model->nearness[1][nearness[1]];
        highest = fmaxf(highest, chances[i]);
    }
    float total = 0;
    for (int i = 0; i < sample->move_count; i++) {
        chances[i] = expf(chances[i] - highest);
        total += chances[i];
    }
    for (int i = 0; i < sample->move_count; i++) {
        chances[i] /= total;
    }
}

/** Returns the loss of the choice of move, and adds to the neurons' gradients. */
TTT_KERNEL float policy_loss(const ModelParts *model, const Sample *sample, Pass *pass,
                             ModelParts *gradient) {
    memset(pass->policy_gradients, 0, sizeof pass->policy_gradients);
    if (sample->best < 0) {
        return 0;
    }
    float chances[SELFPLAY_CELLS] = {0};
    float weight_gradients[TTT_FEATURES] = {0};
    rate_moves(model, sample, pass, chances);
    for (int i = 0; i < sample->move_count; i++) {
        const float error = MOVE_WEIGHT * (chances[i] - (float)(i == sample->best));
        pass->policy_gradients[i] = error;
        add_scaled(weight_gradients, pass->features[i], error, TTT_FEATURES);
        gradient->nearness[0][sample->cells[i].nearness[0]] += error;
        gradient->nearness[1][sample->cells[i].nearness[1]] += error;
    }
    add_scaled(gradient->policy_biases, weight_gradients, 1, TTT_FEATURES);
    for (int i = 0; i < TTT_NEURONS; i++) {
        add_scaled(gradient->policy_weights[i], weight_gradients, pass->neurons[i], TTT_FEATURES);
        pass->neuron_gradients[i] += dot(model->policy_weights[i], weight_gradients, TTT_FEATURES);
    }
    return -logf(chances[sample->best] + TINY);
}

/** Passes the neurons' gradients back to their weights, and on to the pairs. */
TTT_KERNEL void backward(const ModelParts *model, const Sample *sample, Pass *pass,
                         ModelParts *gradient, Pairs *pair_gradients) {
    for (int i = 0; i < TTT_NEURONS; i++) {
        pass->neuron_gradients[i] = pass->neurons[i] > 0 ? pass->neuron_gradients[i] : 0;
    }
    add_scaled(gradient->neuron_biases, pass->neuron_gradients, 1, TTT_NEURONS);
    for (int i = 0; i < TTT_FEATURES; i++) {
        add_scaled(gradient->neurons[i], pass->neuron_gradients, pass->sums[i], TTT_NEURONS);
        pass->sum_gradients[i] =
            dot(model->neurons[i], pass->neuron_gradients, TTT_NEURONS) / (float)TTT_SUM_DIVISOR;
    }
    for (int i = 0; i < sample->cell_count; i++) {
        const SampleCell *cell = &sample->cells[i];
        float gradients[TTT_FEATURES] = {0};
        memcpy(gradients, pass->sum_gradients, sizeof gradients);
        add_scaled(gradients, pass->policy_weights, pass->policy_gradients[i], TTT_FEATURES);
        backward_pairs(pair_gradients, cell->patterns, pass->features[i], gradients, 1);
        backward_pairs(pair_gradients, cell->blank_patterns, pass->blanks[i], pass->sum_gradients,
                       -1);
    }
}

/** Lays out the pairs for one mover, rounded as the engine will round them. */
static void spread_pairs(const ModelParts *mover, const ModelParts *opponent, Pairs *pairs) {
    for (int own = 0; own < TTT_PATTERN_COUNT; own++) {
        for (int other = 0; other < TTT_PATTERN_COUNT; other++) {
            float *pair = pairs->of[own | other << TTT_PATTERN_BITS];
            for (int i = 0; i < TTT_FEATURES; i++) {
                const float weight = i < TTT_PLAYER_FEATURES
                                         ? mover->patterns[own][other][i]
                                         : opponent->patterns[other][own][i - TTT_PLAYER_FEATURES];
                pair[i] = rintf(weight * (float)TTT_FEATURE_UNIT) / (float)TTT_FEATURE_UNIT;
            }
        }
    }
}

/** Adds the pairs' gradients to those of the weights that they came from. */
static void gather_pairs(const Pairs *pair_gradients, ModelParts *mover, ModelParts *opponent) {
    for (int own = 0; own < TTT_PATTERN_COUNT; own++) {
        for (int other = 0; other < TTT_PATTERN_COUNT; other++) {
            const float *pair = pair_gradients->of[own | other << TTT_PATTERN_BITS];
            add_scaled(mover->patterns[own][other], pair, 1, TTT_PLAYER_FEATURES);
            add_scaled(opponent->patterns[other][own], pair + TTT_PLAYER_FEATURES, 1,
                       TTT_PLAYER_FEATURES);
        }
    }
}

/** Does the work of model_backpropagate. */
TTT_KERNEL double backpropagate(const Model *model, const Sample *samples, int count,
                                ModelParts *gradient) {
    Pass pass = {0};
    double loss = 0;
    for (int side = 0; side < model->side_count; side++) {
        const int other = model->side_count - 1 - side;
        const ModelParts *parts = &model->sides[side];
        Pairs pairs = {0};
        Pairs pair_gradients = {0};
        spread_pairs(parts, &model->sides[other], &pairs);
        for (int i = 0; i < count; i++) {
            if ((int)samples[i].mover % model->side_count == side) {
                forward(parts, &pairs, &samples[i], &pass);
                loss += value_loss(parts, &samples[i], &pass, &gradient[side]);
                loss += MOVE_WEIGHT * policy_loss(parts, &samples[i], &pass, &gradient[side]);
                backward(parts, &samples[i], &pass, &gradient[side], &pair_gradients);
            }
        }
        gather_pairs(&pair_gradients, &gradient[side], &gradient[other]);
    }
    return loss;
}

/** Runs `backpropagate`, compiled for AVX2. */
TTT_AVX2 static double backpropagate_avx2(const Model *model, const Sample *samples, int count,
                                          ModelParts *gradient) {
    return backpropagate(model, samples, count, gradient);
}

double model_backpropagate(const Model *model, const Sample *samples, int count,
                           ModelParts *gradient) {
    return ttt_has_avx2() ? backpropagate_avx2(model, samples, count, gradient)
                          : backpropagate(model, samples, count, gradient);
}
