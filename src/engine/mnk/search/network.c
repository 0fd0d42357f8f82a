#include "network.h"

#include <stdlib.h>
#include <string.h>

#include "../../simd.h"

/** Keeps a policy score within an int, whatever the features are. */
enum { LARGEST_POLICY_WEIGHT = INT16_MAX / 3 };

/** Returns the weight's number for an input that is kept X's first, when `mover` is to move. */
static int input_for(TttMark mover, int input) {
    return input ^ (int)mover * TTT_PLAYER_FEATURES;
}

/** Turns a weight from fixed point. */
static float real(int16_t weight) {
    return (float)weight / (float)TTT_WEIGHT_UNIT;
}

/** Lays out the weights that depend on who is to move. */
static void init_mover(TttNetwork *network, const TttWeights *weights, TttMark mover) {
    for (int i = 0; i < TTT_NEURONS; i++) {
        network->neuron_biases[mover][i] = real(weights->neuron_biases[i]);
        network->value[mover][i] = real(weights->value[i]) * (float)TTT_SCORE_UNIT;
    }
    for (int i = 0; i < TTT_INPUTS; i++) {
        const int input = input_for(mover, i);
        network->policy_biases[mover][i] = weights->policy_biases[input];
        for (int j = 0; j < TTT_NEURONS; j++) {
            network->neurons[mover][i][j] =
                real(weights->neurons[input][j]) / (float)(TTT_FEATURE_UNIT * TTT_SUM_DIVISOR);
            network->policy_weights[mover][j][i] = weights->policy_weights[j][input];
        }
    }
}

/** Lays out the weights of one player's features. */
static void init_features(TttFeatureWeights *features, const TttWeights *weights, TttMark mark) {
    const size_t first = (size_t)mark * TTT_PLAYER_FEATURES;
    const size_t size = sizeof weights->track_biases;
    memcpy(&features->track_biases[first], weights->track_biases, size);
    for (int own = 0; own < TTT_PATTERN_COUNT; own++) {
        for (int other = 0; other < TTT_PATTERN_COUNT; other++) {
            TttPairWeights *pair =
                &features->pairs[mark == TTT_X ? own | other << TTT_PATTERN_BITS
                                               : other | own << TTT_PATTERN_BITS];
            for (size_t target = 0; target < TTT_TARGET_COUNT; target++) {
                memcpy(&pair->to[target][first],
                       &weights->patterns[own][other][target * TTT_PLAYER_FEATURES], size);
            }
        }
    }
}

int ttt_network_nearness_index(int columns_apart, int rows_apart) {
    const int across = abs(columns_apart) < TTT_DISTANCES ? abs(columns_apart) : TTT_DISTANCES - 1;
    const int down = abs(rows_apart) < TTT_DISTANCES ? abs(rows_apart) : TTT_DISTANCES - 1;
    return across < down ? across * TTT_DISTANCES + down : down * TTT_DISTANCES + across;
}

/** Lays out what the distance from one recent move adds to a cell's policy score. */
static void init_nearness(TttNetwork *network, const TttWeights *weights, TttMark mover,
                          int recent) {
    for (int y = 1 - TTT_MAX_SIDE; y < TTT_MAX_SIDE; y++) {
        for (int x = 1 - TTT_MAX_SIDE; x < TTT_MAX_SIDE; x++) {
            const int index = ttt_network_nearness_index(x, y);
            const int weight =
                weights->nearness[recent][index / TTT_DISTANCES][index % TTT_DISTANCES];
            network->nearness[mover][recent][TTT_NO_OFFSET + y * TTT_OFFSET_STRIDE + x] =
                (int16_t)(weight * TTT_POLICY_UNIT / TTT_WEIGHT_UNIT);
        }
    }
}

const TttWeights *ttt_network_weights(TttRules rules, TttMark mark) {
    return rules.game == TTT_GAME_RENJU ? &TTT_RENJU_WEIGHTS[mark] : TTT_WEIGHTS;
}

void ttt_network_init(TttNetwork *network, TttRules rules) {
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        const TttWeights *weights = ttt_network_weights(rules, mark);
        init_features(&network->features, weights, mark);
        init_mover(network, weights, mark);
        for (int i = 0; i < TTT_RECENT_MOVES; i++) {
            init_nearness(network, weights, mark, i);
        }
    }
}

/** Works out the neurons and the score of an evaluation that has its sums. */
TTT_KERNEL void evaluate(const TttNetwork *network, const TttSearchPosition *pos,
                         TttEvaluation *restrict evaluation) {
    float neurons[TTT_NEURONS] = {0};
    memcpy(neurons, network->neuron_biases[pos->turn], sizeof neurons);
    for (int i = 0; i < TTT_INPUTS; i++) {
        const float sum = (float)evaluation->sums->inputs[i];
        for (int j = 0; j < TTT_NEURONS; j++) {
            neurons[j] += sum * network->neurons[pos->turn][i][j];
        }
    }
    int score = 0;
    for (int i = 0; i < TTT_NEURONS; i++) {
        evaluation->neurons[i] = neurons[i] > 0 ? neurons[i] : 0;
    }
    for (int i = 0; i < TTT_NEURONS; i++) {
        score += (int)(evaluation->neurons[i] * network->value[pos->turn][i]);
    }
    score = score < TTT_MAX_EVAL ? score : TTT_MAX_EVAL;
    evaluation->score = score > -TTT_MAX_EVAL ? score : -TTT_MAX_EVAL;
}

/** Runs `evaluate`, compiled for AVX2. */
TTT_AVX2 static void evaluate_avx2(const TttNetwork *network, const TttSearchPosition *pos,
                                   TttEvaluation *evaluation) {
    evaluate(network, pos, evaluation);
}

void ttt_network_evaluate(const TttNetwork *network, const TttSearchPosition *pos,
                          TttAccumulator *accumulator, TttEvaluation *evaluation) {
    evaluation->sums = ttt_accumulator_update(accumulator, &network->features, pos);
    if (ttt_has_avx2()) {
        evaluate_avx2(network, pos, evaluation);
    } else {
        evaluate(network, pos, evaluation);
    }
}

/** Works out how much each feature recommends a move here, in TTT_WEIGHT_UNIT. */
TTT_KERNEL void find_policy_weights(const TttNetwork *network, TttMark mover,
                                    const TttEvaluation *evaluation,
                                    int16_t *restrict policy_weights) {
    float sums[TTT_INPUTS] = {0};
    memcpy(sums, network->policy_biases[mover], sizeof sums);
    for (int i = 0; i < TTT_NEURONS; i++) {
        for (int j = 0; j < TTT_INPUTS; j++) {
            sums[j] += evaluation->neurons[i] * network->policy_weights[mover][i][j];
        }
    }
    for (int i = 0; i < TTT_INPUTS; i++) {
        const int most = LARGEST_POLICY_WEIGHT;
        const int weight = (int)sums[i] < most ? (int)sums[i] : most;
        policy_weights[i] = (int16_t)(weight > -most ? weight : -most);
    }
}

/** Adds what the distance from a recent move adds to each move's policy score. */
TTT_KERNEL void add_nearness(const TttNetwork *network, const TttSearchPosition *pos, int recent,
                             int move, const TttCellList *moves, int *restrict policies) {
    if (move == TTT_NO_CELL) {
        return;
    }
    const int16_t *offsets = pos->tables->offsets;
    const int16_t *nearness = &network->nearness[pos->turn][recent][TTT_NO_OFFSET - offsets[move]];
    for (int i = 0; i < moves->count; i++) {
        policies[i] += nearness[offsets[moves->cells[i]]];
    }
}

/** Returns one feature of a cell's track in one direction, as the policy sees it. */
TTT_KERNEL int16_t track_feature(const TttFeatureSums *sums, const uint8_t *tracks,
                                 TttCellWeights cell, int direction, int feature) {
    return ttt_rectify(sums->tracks[tracks[direction]][feature] +
                       cell.of[direction]->to[TTT_TO_POLICY][feature]);
}

/** Returns how much the features of a cell and of its tracks recommend it. */
TTT_KERNEL int score_cell(const TttFeatureSums *sums, const uint8_t *tracks, TttCellWeights cell,
                          const int16_t *policy_weights) {
    int16_t inputs[TTT_INPUTS] = {0};
    TTT_VECTORISED for (int i = 0; i < TTT_FEATURES; i++) {
        const uint16_t of_tracks = (uint16_t)(track_feature(sums, tracks, cell, TTT_ACROSS, i) +
                                              track_feature(sums, tracks, cell, TTT_DOWN, i) +
                                              track_feature(sums, tracks, cell, TTT_FALLING, i) +
                                              track_feature(sums, tracks, cell, TTT_RISING, i));
        inputs[i] = ttt_rectify(ttt_cell_sum(cell, TTT_TO_CELL, i));
        inputs[TTT_FEATURES + i] = (int16_t)(of_tracks / TTT_SUM_DIVISOR);
    }
    int score = 0;
    for (int i = 0; i < TTT_INPUTS; i++) {
        score += inputs[i] * policy_weights[i];
    }
    return score / (TTT_FEATURE_UNIT * TTT_WEIGHT_UNIT / TTT_POLICY_UNIT);
}

/** Does the work of ttt_network_policy. */
TTT_KERNEL void find_policy(const TttNetwork *network, const TttSearchPosition *pos,
                            const TttEvaluation *evaluation, const TttCellList *moves,
                            int *restrict policies) {
    const TttPlyState *state = ttt_pos_state(pos);
    int16_t policy_weights[TTT_INPUTS] = {0};
    find_policy_weights(network, pos->turn, evaluation, policy_weights);
    for (int i = 0; i < moves->count; i++) {
        const int cell = moves->cells[i];
        policies[i] =
            score_cell(evaluation->sums, pos->tables->indices[cell].track,
                       ttt_cell_weights(&network->features, state->patterns[cell]), policy_weights);
    }
    add_nearness(network, pos, 0, state->move, moves, policies);
    add_nearness(network, pos, 1, state->earlier_move, moves, policies);
}

/** Runs `find_policy`, compiled for AVX2. */
TTT_AVX2 static void policy_avx2(const TttNetwork *network, const TttSearchPosition *pos,
                                 const TttEvaluation *evaluation, const TttCellList *moves,
                                 int *policies) {
    find_policy(network, pos, evaluation, moves, policies);
}

void ttt_network_policy(const TttNetwork *network, const TttSearchPosition *pos,
                        const TttEvaluation *evaluation, const TttCellList *moves, int *policies) {
    if (ttt_has_avx2()) {
        policy_avx2(network, pos, evaluation, moves, policies);
    } else {
        find_policy(network, pos, evaluation, moves, policies);
    }
}
