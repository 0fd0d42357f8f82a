#include "network.h"

#include <stdlib.h>
#include <string.h>

#include "vector.h"

/** Returns the weight's number for a feature that is kept X's first, when `mover` is to move. */
static int feature_for(TttMark mover, int feature) {
    return (feature + (int)mover * TTT_PLAYER_FEATURES) % TTT_FEATURES;
}

/** Turns a weight from fixed point. */
static float real(int16_t weight) {
    return (float)weight / TTT_WEIGHT_UNIT;
}

/** Lays out the weights that depend on who is to move. */
static void init_mover(TttNetwork *network, TttMark mover) {
    for (int i = 0; i < TTT_FEATURES; i++) {
        const int feature = feature_for(mover, i);
        network->taste_biases[mover][i] = TTT_WEIGHTS.taste_biases[feature];
        for (int j = 0; j < TTT_NEURONS; j++) {
            network->neurons[mover][i][j] =
                real(TTT_WEIGHTS.neurons[feature][j]) / (TTT_FEATURE_UNIT * TTT_SUM_DIVISOR);
            network->tastes[mover][j][i] = TTT_WEIGHTS.tastes[j][feature];
        }
    }
}

int ttt_network_nearness_index(int columns_apart, int rows_apart) {
    const int across = abs(columns_apart) < TTT_DISTANCES ? abs(columns_apart) : TTT_DISTANCES - 1;
    const int down = abs(rows_apart) < TTT_DISTANCES ? abs(rows_apart) : TTT_DISTANCES - 1;
    return across < down ? across * TTT_DISTANCES + down : down * TTT_DISTANCES + across;
}

/** Lays out what the distance from one recent move adds to a cell's appeal. */
static void init_nearness(TttNetwork *network, int recent) {
    for (int y = 0; y < TTT_MAX_SIDE; y++) {
        for (int x = 0; x < 2 * TTT_MAX_SIDE; x++) {
            const int index = ttt_network_nearness_index(x - TTT_MAX_SIDE, y);
            const int weight =
                TTT_WEIGHTS.nearness[recent][index / TTT_DISTANCES][index % TTT_DISTANCES];
            network->nearness[recent][y][x] = (int16_t)(weight * TTT_APPEAL_UNIT / TTT_WEIGHT_UNIT);
        }
    }
}

void ttt_network_init(TttNetwork *network) {
    for (int of_x = 0; of_x < TTT_SHAPE_COUNT; of_x++) {
        for (int of_o = 0; of_o < TTT_SHAPE_COUNT; of_o++) {
            int16_t *row = network->pairs[of_x | of_o << TTT_SHAPE_BITS];
            const size_t size = sizeof TTT_WEIGHTS.shapes[0][0];
            memcpy(row, TTT_WEIGHTS.shapes[of_x][of_o], size);
            memcpy(row + TTT_PLAYER_FEATURES, TTT_WEIGHTS.shapes[of_o][of_x], size);
        }
    }
    for (int i = 0; i < TTT_NEURONS; i++) {
        network->neuron_biases[i] = real(TTT_WEIGHTS.neuron_biases[i]);
        network->value[i] = real(TTT_WEIGHTS.value[i]) * TTT_SCORE_UNIT;
    }
    init_mover(network, TTT_X);
    init_mover(network, TTT_O);
    for (int i = 0; i < TTT_RECENT_MOVES; i++) {
        init_nearness(network, i);
    }
}

/** Works out a cell's features: the sum over its four lines, or 0 if that is negative. */
TTT_KERNEL void find_features(const TttNetwork *network, TttCellShapes shapes,
                              int16_t *restrict features) {
    const int16_t *across = network->pairs[ttt_cell_shapes_pair(shapes, TTT_ACROSS)];
    const int16_t *down = network->pairs[ttt_cell_shapes_pair(shapes, TTT_DOWN)];
    const int16_t *falling = network->pairs[ttt_cell_shapes_pair(shapes, TTT_FALLING)];
    const int16_t *rising = network->pairs[ttt_cell_shapes_pair(shapes, TTT_RISING)];
    for (int i = 0; i < TTT_FEATURES; i++) {
        const int16_t sum = (int16_t)(across[i] + down[i] + falling[i] + rising[i]);
        features[i] = (int16_t)(sum > 0 ? sum : 0);
    }
}

/** Adds to `change` what a cell's features gain when its shapes change. */
TTT_KERNEL void add_change(const TttNetwork *network, TttCellShapes before, TttCellShapes after,
                           int16_t *restrict change) {
    int16_t lost[TTT_FEATURES] = {0};
    int16_t gained[TTT_FEATURES] = {0};
    find_features(network, before, lost);
    find_features(network, after, gained);
    for (int i = 0; i < TTT_FEATURES; i++) {
        change[i] = (int16_t)(change[i] + gained[i] - lost[i]);
    }
}

void ttt_network_load(const TttNetwork *network, const TttField *field, TttSums *sums) {
    sums->known_ply = 0;
    memset(sums->of[0], 0, sizeof sums->of[0]);
    for (int cell = 0; cell < field->atlas->cell_count; cell++) {
        int16_t change[TTT_FEATURES] = {0};
        add_change(network, ttt_field_blank_shapes(field, cell), field->layers[0].shapes[cell],
                   change);
        for (int i = 0; i < TTT_FEATURES; i++) {
            sums->of[0][i] += change[i];
        }
    }
}

/** Brings the sums up to the field's top layer. */
TTT_KERNEL void catch_up(const TttNetwork *network, const TttField *field, TttSums *sums) {
    for (int ply = sums->known_ply + 1; ply <= field->ply; ply++) {
        const TttLayer *layer = &field->layers[ply];
        int16_t change[TTT_FEATURES] = {0};
        for (int i = 0; i < layer->change_count; i++) {
            const int cell = layer->changes[i];
            add_change(network, layer[-1].shapes[cell], layer->shapes[cell], change);
        }
        for (int i = 0; i < TTT_FEATURES; i++) {
            sums->of[ply][i] = sums->of[ply - 1][i] + change[i];
        }
    }
    sums->known_ply = field->ply;
}

/** Does the work of ttt_network_judge. */
TTT_KERNEL void judge(const TttNetwork *network, const TttField *field, TttSums *sums,
                      TttImpression *restrict impression) {
    catch_up(network, field, sums);
    float neurons[TTT_NEURONS] = {0};
    memcpy(neurons, network->neuron_biases, sizeof neurons);
    for (int i = 0; i < TTT_FEATURES; i++) {
        const float sum = (float)sums->of[field->ply][i];
        for (int j = 0; j < TTT_NEURONS; j++) {
            neurons[j] += sum * network->neurons[field->turn][i][j];
        }
    }
    int score = 0;
    for (int i = 0; i < TTT_NEURONS; i++) {
        impression->neurons[i] = neurons[i] > 0 ? neurons[i] : 0;
    }
    for (int i = 0; i < TTT_NEURONS; i++) {
        score += (int)(impression->neurons[i] * network->value[i]);
    }
    score = score < TTT_MAX_GUESS ? score : TTT_MAX_GUESS;
    impression->score = score > -TTT_MAX_GUESS ? score : -TTT_MAX_GUESS;
}

/** Is `judge` for processors with wide vectors. */
TTT_WIDE static void judge_wide(const TttNetwork *network, const TttField *field, TttSums *sums,
                                TttImpression *impression) {
    judge(network, field, sums, impression);
}

void ttt_network_judge(const TttNetwork *network, const TttField *field, TttSums *sums,
                       TttImpression *impression) {
    if (ttt_vectors_are_wide()) {
        judge_wide(network, field, sums, impression);
    } else {
        judge(network, field, sums, impression);
    }
}

/** Works out how much each feature recommends a move here, in TTT_WEIGHT_UNIT. */
TTT_KERNEL void find_tastes(const TttNetwork *network, TttMark mover,
                            const TttImpression *impression, int16_t *restrict tastes) {
    float sums[TTT_FEATURES] = {0};
    memcpy(sums, network->taste_biases[mover], sizeof sums);
    for (int i = 0; i < TTT_NEURONS; i++) {
        for (int j = 0; j < TTT_FEATURES; j++) {
            sums[j] += impression->neurons[i] * network->tastes[mover][i][j];
        }
    }
    for (int i = 0; i < TTT_FEATURES; i++) {
        const int most = INT16_MAX / 2;
        const int taste = (int)sums[i] < most ? (int)sums[i] : most;
        tastes[i] = (int16_t)(taste > -most ? taste : -most);
    }
}

/** Adds what the distance from a recent move adds to each move's appeal. */
TTT_KERNEL void add_nearness(const TttNetwork *network, const TttAtlas *atlas, int recent, int move,
                             const TttCellList *moves, int *restrict appeals) {
    if (move == TTT_NO_CELL) {
        return;
    }
    const int row = ttt_atlas_row(atlas, move);
    const int shift = TTT_MAX_SIDE - ttt_atlas_column(atlas, move);
    for (int i = 0; i < moves->count; i++) {
        const int rows_apart = abs(ttt_atlas_row(atlas, moves->cells[i]) - row);
        const int column = ttt_atlas_column(atlas, moves->cells[i]);
        appeals[i] += network->nearness[recent][rows_apart][column + shift];
    }
}

/** Does the work of ttt_network_rate. */
TTT_KERNEL void rate(const TttNetwork *network, const TttField *field,
                     const TttImpression *impression, const TttCellList *moves,
                     int *restrict appeals) {
    const TttLayer *layer = ttt_field_top(field);
    int16_t tastes[TTT_FEATURES] = {0};
    find_tastes(network, field->turn, impression, tastes);
    for (int i = 0; i < moves->count; i++) {
        int16_t features[TTT_FEATURES] = {0};
        find_features(network, layer->shapes[moves->cells[i]], features);
        int appeal = 0;
        for (int j = 0; j < TTT_FEATURES; j++) {
            appeal += features[j] * tastes[j];
        }
        appeals[i] = appeal / (TTT_FEATURE_UNIT * TTT_WEIGHT_UNIT / TTT_APPEAL_UNIT);
    }
    add_nearness(network, field->atlas, 0, layer->move, moves, appeals);
    add_nearness(network, field->atlas, 1, layer->earlier_move, moves, appeals);
}

/** Is `rate` for processors with wide vectors. */
TTT_WIDE static void rate_wide(const TttNetwork *network, const TttField *field,
                               const TttImpression *impression, const TttCellList *moves,
                               int *appeals) {
    rate(network, field, impression, moves, appeals);
}

void ttt_network_rate(const TttNetwork *network, const TttField *field,
                      const TttImpression *impression, const TttCellList *moves, int *appeals) {
    if (ttt_vectors_are_wide()) {
        rate_wide(network, field, impression, moves, appeals);
    } else {
        rate(network, field, impression, moves, appeals);
    }
}
