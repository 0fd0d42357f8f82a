#include "model.h"

#include <math.h>
#include <string.h>

/** How much the choice of move counts, beside the value. */
static const float MOVE_WEIGHT = 0.12F;
static const float TINY = 1e-7F;

/** The samples of one step. */
typedef struct {
    const Sample *samples;
    int count;
} Batch;

/** What the network works out for one sample, and the gradients that flow back through it. */
typedef struct {
    FeatureLayer layer;
    float neurons[TTT_NEURONS];
    float neuron_gradients[TTT_NEURONS];
    FeatureGradients back;
} Pass;

/** Returns the dot product of two vectors. */
TTT_KERNEL float dot(const float *first, const float *second, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
        sum += first[i] * second[i];
    }
    return sum;
}

/** Runs the network as far as its neurons and the policy's weights. */
TTT_KERNEL void forward(const ModelParts *model, const Sample *sample, Pass *pass) {
    features_forward(&pass->layer, sample);
    memcpy(pass->neurons, model->neuron_biases, sizeof pass->neurons);
    for (int i = 0; i < TTT_INPUTS; i++) {
        add_scaled(pass->neurons, model->neurons[i], pass->layer.inputs[i], TTT_NEURONS);
    }
    float *policy_weights = pass->back.policy_weights;
    memcpy(policy_weights, model->policy_biases, sizeof model->policy_biases);
    for (int i = 0; i < TTT_NEURONS; i++) {
        pass->neurons[i] = fmaxf(pass->neurons[i], 0);
        add_scaled(policy_weights, model->policy_weights[i], pass->neurons[i], TTT_INPUTS);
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
        chances[i] = dot(pass->back.policy_weights, pass->layer.move_inputs[i], TTT_INPUTS) +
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
    memset(pass->back.moves, 0, sizeof pass->back.moves);
    if (sample->best < 0) {
        return 0;
    }
    float chances[SELFPLAY_CELLS] = {0};
    float weight_gradients[TTT_INPUTS] = {0};
    rate_moves(model, sample, pass, chances);
    for (int i = 0; i < sample->move_count; i++) {
        const float error = MOVE_WEIGHT * (chances[i] - (float)(i == sample->best));
        pass->back.moves[i] = error;
        add_scaled(weight_gradients, pass->layer.move_inputs[i], error, TTT_INPUTS);
        gradient->nearness[0][sample->cells[i].nearness[0]] += error;
        gradient->nearness[1][sample->cells[i].nearness[1]] += error;
    }
    add_scaled(gradient->policy_biases, weight_gradients, 1, TTT_INPUTS);
    for (int i = 0; i < TTT_NEURONS; i++) {
        add_scaled(gradient->policy_weights[i], weight_gradients, pass->neurons[i], TTT_INPUTS);
        pass->neuron_gradients[i] += dot(model->policy_weights[i], weight_gradients, TTT_INPUTS);
    }
    return -logf(chances[sample->best] + TINY);
}

/** Passes the neurons' gradients back to their weights, and on to the features. */
TTT_KERNEL void backward(const ModelParts *model, const Sample *sample, Pass *pass,
                         ModelParts *gradient) {
    for (int i = 0; i < TTT_NEURONS; i++) {
        pass->neuron_gradients[i] = pass->neurons[i] > 0 ? pass->neuron_gradients[i] : 0;
    }
    add_scaled(gradient->neuron_biases, pass->neuron_gradients, 1, TTT_NEURONS);
    for (int i = 0; i < TTT_INPUTS; i++) {
        add_scaled(gradient->neurons[i], pass->neuron_gradients, pass->layer.inputs[i],
                   TTT_NEURONS);
        pass->back.inputs[i] = dot(model->neurons[i], pass->neuron_gradients, TTT_NEURONS);
    }
    features_backward(&pass->layer, sample, &pass->back);
}

/** Does the work of model_backpropagate, for the samples in which one side is to move. */
TTT_KERNEL double backpropagate(const Model *model, const SampleBoard *board, Batch batch, int side,
                                ModelParts *gradient) {
    const int other = model->side_count - 1 - side;
    const ModelParts *parts = &model->sides[side];
    Pass pass = {0};
    double loss = 0;
    features_begin(&pass.layer, board, &parts->features, &model->sides[other].features);
    for (int i = 0; i < batch.count; i++) {
        const Sample *sample = &batch.samples[i];
        if ((int)sample->mover % model->side_count == side) {
            forward(parts, sample, &pass);
            loss += value_loss(parts, sample, &pass, &gradient[side]);
            loss += MOVE_WEIGHT * policy_loss(parts, sample, &pass, &gradient[side]);
            backward(parts, sample, &pass, &gradient[side]);
        }
    }
    features_finish(&pass.layer, &gradient[side].features, &gradient[other].features);
    return loss;
}

/** Runs `backpropagate`, compiled for AVX2. */
TTT_AVX2 static double backpropagate_avx2(const Model *model, const SampleBoard *board, Batch batch,
                                          int side, ModelParts *gradient) {
    return backpropagate(model, board, batch, side, gradient);
}

double model_backpropagate(const Model *model, const SampleBoard *board, const Sample *samples,
                           int count, ModelParts *gradient) {
    const Batch batch = {samples, count};
    double loss = 0;
    for (int side = 0; side < model->side_count; side++) {
        loss += ttt_has_avx2() ? backpropagate_avx2(model, board, batch, side, gradient)
                               : backpropagate(model, board, batch, side, gradient);
    }
    return loss;
}
