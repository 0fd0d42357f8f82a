#include "network.h"

#include <stdlib.h>
#include <string.h>

#include "../../simd.h"

/** Returns the weight's number for a feature that is kept X's first, when `mover` is to move. */
static int feature_for(TttMark mover, int feature) {
    return (feature + (int)mover * TTT_PLAYER_FEATURES) % TTT_FEATURES;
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
    for (int i = 0; i < TTT_FEATURES; i++) {
        const int feature = feature_for(mover, i);
        network->policy_biases[mover][i] = weights->policy_biases[feature];
        for (int j = 0; j < TTT_NEURONS; j++) {
            network->neurons[mover][i][j] =
                real(weights->neurons[feature][j]) / (float)(TTT_FEATURE_UNIT * TTT_SUM_DIVISOR);
            network->policy_weights[mover][j][i] = weights->policy_weights[j][feature];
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
    const TttWeights *weights[] = {ttt_network_weights(rules, TTT_X),
                                   ttt_network_weights(rules, TTT_O)};
    for (int of_x = 0; of_x < TTT_PATTERN_COUNT; of_x++) {
        for (int of_o = 0; of_o < TTT_PATTERN_COUNT; of_o++) {
            int16_t *row = network->pairs[of_x | of_o << TTT_PATTERN_BITS];
            const size_t size = TTT_PLAYER_FEATURES * sizeof *row;
            memcpy(row, weights[TTT_X]->patterns[of_x][of_o], size);
            memcpy(row + TTT_PLAYER_FEATURES, weights[TTT_O]->patterns[of_o][of_x], size);
        }
    }
    for (TttMark mover = TTT_X; mover <= TTT_O; mover++) {
        init_mover(network, weights[mover], mover);
        for (int i = 0; i < TTT_RECENT_MOVES; i++) {
            init_nearness(network, weights[mover], mover, i);
        }
    }
}

/** Works out a cell's features: the sum over its four lines, or 0 if that is negative. */
TTT_KERNEL void find_features(const TttNetwork *network, TttCellPatterns patterns,
                              int16_t *restrict features) {
    const int16_t *across = network->pairs[ttt_cell_patterns_pair(patterns, TTT_ACROSS)];
    const int16_t *down = network->pairs[ttt_cell_patterns_pair(patterns, TTT_DOWN)];
    const int16_t *falling = network->pairs[ttt_cell_patterns_pair(patterns, TTT_FALLING)];
    const int16_t *rising = network->pairs[ttt_cell_patterns_pair(patterns, TTT_RISING)];
    for (int i = 0; i < TTT_FEATURES; i++) {
        const int16_t sum = (int16_t)(across[i] + down[i] + falling[i] + rising[i]);
        features[i] = (int16_t)(sum > 0 ? sum : 0);
    }
}

/** Adds to `change` what a cell's features gain when its patterns change. */
TTT_KERNEL void add_change(const TttNetwork *network, TttCellPatterns before, TttCellPatterns after,
                           int16_t *restrict change) {
    int16_t lost[TTT_FEATURES] = {0};
    int16_t gained[TTT_FEATURES] = {0};
    find_features(network, before, lost);
    find_features(network, after, gained);
    for (int i = 0; i < TTT_FEATURES; i++) {
        change[i] = (int16_t)(change[i] + gained[i] - lost[i]);
    }
}

void ttt_network_load(const TttNetwork *network, const TttSearchPosition *pos,
                      TttAccumulator *accumulator) {
    accumulator->known_ply = 0;
    memset(accumulator->of[0], 0, sizeof accumulator->of[0]);
    for (int cell = 0; cell < pos->tables->cell_count; cell++) {
        int16_t change[TTT_FEATURES] = {0};
        add_change(network, ttt_pos_blank_patterns(pos, cell), pos->states[0].patterns[cell],
                   change);
        for (int i = 0; i < TTT_FEATURES; i++) {
            accumulator->of[0][i] += change[i];
        }
    }
}

/** Brings the accumulator up to the present ply. */
TTT_KERNEL void update_accumulator(const TttNetwork *network, const TttSearchPosition *pos,
                                   TttAccumulator *accumulator) {
    for (int ply = accumulator->known_ply + 1; ply <= pos->ply; ply++) {
        const TttPlyState *state = &pos->states[ply];
        int16_t change[TTT_FEATURES] = {0};
        for (int i = 0; i < state->change_count; i++) {
            const int cell = state->changes[i];
            add_change(network, state[-1].patterns[cell], state->patterns[cell], change);
        }
        for (int i = 0; i < TTT_FEATURES; i++) {
            accumulator->of[ply][i] = accumulator->of[ply - 1][i] + change[i];
        }
    }
    accumulator->known_ply = pos->ply;
}

/** Does the work of ttt_network_evaluate. */
TTT_KERNEL void evaluate(const TttNetwork *network, const TttSearchPosition *pos,
                         TttAccumulator *accumulator, TttEvaluation *restrict evaluation) {
    update_accumulator(network, pos, accumulator);
    float neurons[TTT_NEURONS] = {0};
    memcpy(neurons, network->neuron_biases[pos->turn], sizeof neurons);
    for (int i = 0; i < TTT_FEATURES; i++) {
        const float sum = (float)accumulator->of[pos->ply][i];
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
                                   TttAccumulator *accumulator, TttEvaluation *evaluation) {
    evaluate(network, pos, accumulator, evaluation);
}

void ttt_network_evaluate(const TttNetwork *network, const TttSearchPosition *pos,
                          TttAccumulator *accumulator, TttEvaluation *evaluation) {
    if (ttt_has_avx2()) {
        evaluate_avx2(network, pos, accumulator, evaluation);
    } else {
        evaluate(network, pos, accumulator, evaluation);
    }
}

/** Works out how much each feature recommends a move here, in TTT_WEIGHT_UNIT. */
TTT_KERNEL void find_policy_weights(const TttNetwork *network, TttMark mover,
                                    const TttEvaluation *evaluation,
                                    int16_t *restrict policy_weights) {
    float sums[TTT_FEATURES] = {0};
    memcpy(sums, network->policy_biases[mover], sizeof sums);
    for (int i = 0; i < TTT_NEURONS; i++) {
        for (int j = 0; j < TTT_FEATURES; j++) {
            sums[j] += evaluation->neurons[i] * network->policy_weights[mover][i][j];
        }
    }
    for (int i = 0; i < TTT_FEATURES; i++) {
        const int most = INT16_MAX / 2;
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

/** Does the work of ttt_network_policy. */
TTT_KERNEL void find_policy(const TttNetwork *network, const TttSearchPosition *pos,
                            const TttEvaluation *evaluation, const TttCellList *moves,
                            int *restrict policies) {
    const TttPlyState *state = ttt_pos_state(pos);
    int16_t policy_weights[TTT_FEATURES] = {0};
    find_policy_weights(network, pos->turn, evaluation, policy_weights);
    for (int i = 0; i < moves->count; i++) {
        int16_t features[TTT_FEATURES] = {0};
        find_features(network, state->patterns[moves->cells[i]], features);
        int policy = 0;
        for (int j = 0; j < TTT_FEATURES; j++) {
            policy += features[j] * policy_weights[j];
        }
        policies[i] = policy / (TTT_FEATURE_UNIT * TTT_WEIGHT_UNIT / TTT_POLICY_UNIT);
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
