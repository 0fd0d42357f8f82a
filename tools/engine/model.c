#include "model.h"

#include <math.h>
#include <string.h>

#include "selfplay.h"
#include "vector.h"

/** How much the choice of move counts, beside the value. */
static const float MOVE_WEIGHT = 0.12F;
static const float TINY = 1e-7F;

/** The features that each pair of shapes adds to a cell, or their gradients. */
typedef struct {
    float of[UINT8_MAX + 1][TTT_FEATURES];
} Pairs;

/** What the network works out for one lesson, and the gradients that flow back through it. */
typedef struct {
    float features[SELFPLAY_CELLS][TTT_FEATURES];
    float blanks[SELFPLAY_CELLS][TTT_FEATURES];
    float sums[TTT_FEATURES];
    float neurons[TTT_NEURONS];
    float tastes[TTT_FEATURES];
    float appeal_slopes[SELFPLAY_CELLS];
    float neuron_slopes[TTT_NEURONS];
    float sum_slopes[TTT_FEATURES];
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
TTT_KERNEL void find_features(const Pairs *pairs, TttCellShapes shapes, float *restrict features) {
    for (int i = 0; i < TTT_FEATURES; i++) {
        float sum = 0;
        for (int j = 0; j < TTT_DIRECTION_COUNT; j++) {
            sum += pairs->of[ttt_cell_shapes_pair(shapes, j)][i];
        }
        features[i] = sum > 0 ? sum : 0;
    }
}

/** Passes the slopes of a cell's features back to its four pairs. */
TTT_KERNEL void blame_pairs(Pairs *slopes, TttCellShapes shapes, const float *features,
                            const float *feature_slopes, float sign) {
    float passed[TTT_FEATURES] = {0};
    for (int i = 0; i < TTT_FEATURES; i++) {
        passed[i] = feature_slopes[i] * (features[i] > 0 ? sign : 0);
    }
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        add_scaled(slopes->of[ttt_cell_shapes_pair(shapes, i)], passed, 1, TTT_FEATURES);
    }
}

/** Runs the network as far as its neurons. */
TTT_KERNEL void run(const ModelParts *model, const Pairs *pairs, const Lesson *lesson, Pass *pass) {
    float sums[TTT_FEATURES] = {0};
    for (int i = 0; i < lesson->cell_count; i++) {
        find_features(pairs, lesson->cells[i].shapes, pass->features[i]);
        find_features(pairs, lesson->cells[i].blank_shapes, pass->blanks[i]);
        add_scaled(sums, pass->features[i], 1.0F / TTT_SUM_DIVISOR, TTT_FEATURES);
        add_scaled(sums, pass->blanks[i], -1.0F / TTT_SUM_DIVISOR, TTT_FEATURES);
    }
    memcpy(pass->sums, sums, sizeof sums);
    memcpy(pass->neurons, model->neuron_biases, sizeof pass->neurons);
    for (int i = 0; i < TTT_FEATURES; i++) {
        add_scaled(pass->neurons, model->neurons[i], sums[i], TTT_NEURONS);
    }
    memcpy(pass->tastes, model->taste_biases, sizeof pass->tastes);
    for (int i = 0; i < TTT_NEURONS; i++) {
        pass->neurons[i] = fmaxf(pass->neurons[i], 0);
        add_scaled(pass->tastes, model->tastes[i], pass->neurons[i], TTT_FEATURES);
    }
}

/** Returns the loss of the value, and starts the neurons' slopes. */
TTT_KERNEL float study_value(const ModelParts *model, const Lesson *lesson, Pass *pass,
                             ModelParts *gradient) {
    const float chance = 1 / (1 + expf(-dot(model->value, pass->neurons, TTT_NEURONS)));
    const float slope = chance - lesson->chance;
    add_scaled(gradient->value, pass->neurons, slope, TTT_NEURONS);
    for (int i = 0; i < TTT_NEURONS; i++) {
        pass->neuron_slopes[i] = slope * model->value[i];
    }
    return -lesson->chance * logf(chance + TINY) - (1 - lesson->chance) * logf(1 - chance + TINY);
}

/** Fills `chances` with how likely the network finds each move to be the best. */
TTT_KERNEL void rate_moves(const ModelParts *model, const Lesson *lesson, const Pass *pass,
                           float *chances) {
    float highest = -1 / TINY;
    for (int i = 0; i < lesson->move_count; i++) {
        const uint8_t *nearness = lesson->cells[i].nearness;
        chances[i] = dot(pass->tastes, pass->features[i], TTT_FEATURES) +
                     model->nearness[0][nearness[0]] + model->nearness[1][nearness[1]];
        highest = fmaxf(highest, chances[i]);
    }
    float total = 0;
    for (int i = 0; i < lesson->move_count; i++) {
        chances[i] = expf(chances[i] - highest);
        total += chances[i];
    }
    for (int i = 0; i < lesson->move_count; i++) {
        chances[i] /= total;
    }
}

/** Returns the loss of the choice of move, and adds to the neurons' slopes. */
TTT_KERNEL float study_moves(const ModelParts *model, const Lesson *lesson, Pass *pass,
                             ModelParts *gradient) {
    memset(pass->appeal_slopes, 0, sizeof pass->appeal_slopes);
    if (lesson->best < 0) {
        return 0;
    }
    float chances[SELFPLAY_CELLS] = {0};
    float taste_slopes[TTT_FEATURES] = {0};
    rate_moves(model, lesson, pass, chances);
    for (int i = 0; i < lesson->move_count; i++) {
        const float slope = MOVE_WEIGHT * (chances[i] - (float)(i == lesson->best));
        pass->appeal_slopes[i] = slope;
        add_scaled(taste_slopes, pass->features[i], slope, TTT_FEATURES);
        gradient->nearness[0][lesson->cells[i].nearness[0]] += slope;
        gradient->nearness[1][lesson->cells[i].nearness[1]] += slope;
    }
    add_scaled(gradient->taste_biases, taste_slopes, 1, TTT_FEATURES);
    for (int i = 0; i < TTT_NEURONS; i++) {
        add_scaled(gradient->tastes[i], taste_slopes, pass->neurons[i], TTT_FEATURES);
        pass->neuron_slopes[i] += dot(model->tastes[i], taste_slopes, TTT_FEATURES);
    }
    return -logf(chances[lesson->best] + TINY);
}

/** Passes the neurons' slopes back to their weights, and on to the pairs. */
TTT_KERNEL void blame(const ModelParts *model, const Lesson *lesson, Pass *pass,
                      ModelParts *gradient, Pairs *pair_slopes) {
    for (int i = 0; i < TTT_NEURONS; i++) {
        pass->neuron_slopes[i] = pass->neurons[i] > 0 ? pass->neuron_slopes[i] : 0;
    }
    add_scaled(gradient->neuron_biases, pass->neuron_slopes, 1, TTT_NEURONS);
    for (int i = 0; i < TTT_FEATURES; i++) {
        add_scaled(gradient->neurons[i], pass->neuron_slopes, pass->sums[i], TTT_NEURONS);
        pass->sum_slopes[i] =
            dot(model->neurons[i], pass->neuron_slopes, TTT_NEURONS) / TTT_SUM_DIVISOR;
    }
    for (int i = 0; i < lesson->cell_count; i++) {
        const LessonCell *cell = &lesson->cells[i];
        float slopes[TTT_FEATURES] = {0};
        memcpy(slopes, pass->sum_slopes, sizeof slopes);
        add_scaled(slopes, pass->tastes, pass->appeal_slopes[i], TTT_FEATURES);
        blame_pairs(pair_slopes, cell->shapes, pass->features[i], slopes, 1);
        blame_pairs(pair_slopes, cell->blank_shapes, pass->blanks[i], pass->sum_slopes, -1);
    }
}

/** Lays out the pairs, rounded as the engine will round them. */
static void spread_pairs(const ModelParts *model, Pairs *pairs) {
    for (int own = 0; own < TTT_SHAPE_COUNT; own++) {
        for (int other = 0; other < TTT_SHAPE_COUNT; other++) {
            for (int i = 0; i < TTT_PLAYER_FEATURES; i++) {
                const float weight =
                    rintf(model->shapes[own][other][i] * TTT_FEATURE_UNIT) / TTT_FEATURE_UNIT;
                pairs->of[own | other << TTT_SHAPE_BITS][i] = weight;
                pairs->of[other | own << TTT_SHAPE_BITS][TTT_PLAYER_FEATURES + i] = weight;
            }
        }
    }
}

/** Adds the pairs' slopes to those of the weights that they came from. */
static void gather_pairs(const Pairs *slopes, ModelParts *gradient) {
    for (int own = 0; own < TTT_SHAPE_COUNT; own++) {
        for (int other = 0; other < TTT_SHAPE_COUNT; other++) {
            float *to = gradient->shapes[own][other];
            add_scaled(to, slopes->of[own | other << TTT_SHAPE_BITS], 1, TTT_PLAYER_FEATURES);
            add_scaled(to, &slopes->of[other | own << TTT_SHAPE_BITS][TTT_PLAYER_FEATURES], 1,
                       TTT_PLAYER_FEATURES);
        }
    }
}

/** Does the work of model_study. */
TTT_KERNEL ModelLoss study(const Model *model, const Lesson *lessons, int count, Model *gradient) {
    Pairs pairs = {0};
    Pairs pair_slopes = {0};
    Pass pass = {0};
    ModelLoss loss = {0};
    spread_pairs(&model->parts, &pairs);
    for (int i = 0; i < count; i++) {
        run(&model->parts, &pairs, &lessons[i], &pass);
        loss.value += study_value(&model->parts, &lessons[i], &pass, &gradient->parts);
        loss.move += study_moves(&model->parts, &lessons[i], &pass, &gradient->parts);
        blame(&model->parts, &lessons[i], &pass, &gradient->parts, &pair_slopes);
    }
    gather_pairs(&pair_slopes, &gradient->parts);
    return loss;
}

/** Is `study` for processors with wide vectors. */
TTT_WIDE static ModelLoss study_wide(const Model *model, const Lesson *lessons, int count,
                                     Model *gradient) {
    return study(model, lessons, count, gradient);
}

ModelLoss model_study(const Model *model, const Lesson *lessons, int count, Model *gradient) {
    return ttt_vectors_are_wide() ? study_wide(model, lessons, count, gradient)
                                  : study(model, lessons, count, gradient);
}
