#include "model_features.h"

#include <math.h>
#include <string.h>

static const float SUM_SCALE = 1.0F / (float)TTT_SUM_DIVISOR;

/** Adds two vectors of features, and makes the negative ones 0. */
TTT_KERNEL void rectify_sum(float *restrict to, const float *first, const float *second) {
    TTT_VECTORISED for (int i = 0; i < TTT_FEATURES; i++) {
        to[i] = fmaxf(first[i] + second[i], 0);
    }
}

/** Adds a multiple of what some features have gained over those of the empty board. */
TTT_KERNEL void add_gain(float *restrict to, const float *features, const float *blank,
                         float scale) {
    TTT_VECTORISED for (int i = 0; i < TTT_FEATURES; i++) {
        to[i] += scale * (features[i] - blank[i]);
    }
}

/** Adds the gradients of those features that are above 0. */
TTT_KERNEL void add_active(float *restrict to, const float *gradients, const float *features) {
    float passed[TTT_FEATURES] = {0};
    TTT_VECTORISED for (int i = 0; i < TTT_FEATURES; i++) {
        const float gradient = gradients[i];
        passed[i] = features[i] > 0 ? gradient : 0;
    }
    add_scaled(to, passed, 1, TTT_FEATURES);
}

/** Works out a cell's features. */
TTT_KERNEL void forward_cell(const FeatureTable *table, TttCellPatterns patterns,
                             CellFeatures *restrict cell) {
    static const float none[TTT_FEATURES] = {0};
    float own[TTT_FEATURES] = {0};
    float shared[TTT_FEATURES] = {0};
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        const TttPatternPair pair = ttt_cell_patterns_pair(patterns, i);
        add_scaled(own, table->pairs[pair][TTT_TO_CELL], 1, TTT_FEATURES);
        add_scaled(shared, table->pairs[pair][TTT_TO_ALL_TRACKS], 1, TTT_FEATURES);
    }
    rectify_sum(cell->own, own, none);
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        rectify_sum(cell->shares[i], shared,
                    table->pairs[ttt_cell_patterns_pair(patterns, i)][TTT_TO_OWN_TRACK]);
    }
}

/** The gradients of a CellFeatures. */
typedef struct {
    const float *own;
    const float *shares[TTT_DIRECTION_COUNT];
} CellGradients;

/** Passes the gradients of a cell's features back to its four pairs. */
TTT_KERNEL void backward_cell(FeatureTable *gradient, TttCellPatterns patterns,
                              const CellFeatures *cell, CellGradients back) {
    float own[TTT_FEATURES] = {0};
    float shared[TTT_FEATURES] = {0};
    add_active(own, back.own, cell->own);
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        add_active(shared, back.shares[i], cell->shares[i]);
        add_active(gradient->pairs[ttt_cell_patterns_pair(patterns, i)][TTT_TO_OWN_TRACK],
                   back.shares[i], cell->shares[i]);
    }
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        const TttPatternPair pair = ttt_cell_patterns_pair(patterns, i);
        add_scaled(gradient->pairs[pair][TTT_TO_CELL], own, 1, TTT_FEATURES);
        add_scaled(gradient->pairs[pair][TTT_TO_ALL_TRACKS], shared, 1, TTT_FEATURES);
    }
}

/** Works out the features of one of a move's tracks, as the policy sees them. */
TTT_KERNEL void view_track(const FeatureLayer *layer, SampleCell move, int direction,
                           float *restrict view) {
    rectify_sum(
        view, layer->tracks[layer->board->indices[move.cell].track[direction]],
        layer->table.pairs[ttt_cell_patterns_pair(move.patterns, direction)][TTT_TO_POLICY]);
}

/** Works out the features of a sample's cells and tracks, and the cells' half of the inputs. */
TTT_KERNEL void forward_cells(FeatureLayer *layer, const Sample *sample) {
    for (int track = 0; track < layer->board->track_count; track++) {
        memcpy(layer->tracks[track], layer->table.track_biases, sizeof *layer->tracks);
    }
    for (int i = 0; i < sample->cell_count; i++) {
        const int cell = sample->cells[i].cell;
        forward_cell(&layer->table, sample->cells[i].patterns, &layer->cells[i]);
        const CellFeatures *blank = &layer->table.blanks[cell];
        add_gain(layer->inputs, layer->cells[i].own, blank->own, SUM_SCALE);
        for (int j = 0; j < TTT_DIRECTION_COUNT; j++) {
            add_gain(layer->tracks[layer->board->indices[cell].track[j]], layer->cells[i].shares[j],
                     blank->shares[j], 1);
        }
    }
}

/** Does the work of features_forward. */
TTT_KERNEL void forward(FeatureLayer *layer, const Sample *sample) {
    memset(layer->inputs, 0, sizeof layer->inputs);
    forward_cells(layer, sample);
    for (int track = 0; track < layer->board->track_count; track++) {
        TTT_VECTORISED for (int i = 0; i < TTT_FEATURES; i++) {
            layer->inputs[TTT_FEATURES + i] += SUM_SCALE * (fmaxf(layer->tracks[track][i], 0) -
                                                            fmaxf(layer->table.track_biases[i], 0));
        }
    }
    for (int i = 0; i < sample->move_count; i++) {
        float inputs[TTT_INPUTS] = {0};
        memcpy(inputs, layer->cells[i].own, sizeof layer->cells[i].own);
        for (int j = 0; j < TTT_DIRECTION_COUNT; j++) {
            float view[TTT_FEATURES] = {0};
            view_track(layer, sample->cells[i], j, view);
            add_scaled(inputs + TTT_FEATURES, view, SUM_SCALE, TTT_FEATURES);
        }
        memcpy(layer->move_inputs[i], inputs, sizeof inputs);
    }
}

/** Runs `forward`, compiled for AVX2. */
TTT_AVX2 static void forward_avx2(FeatureLayer *layer, const Sample *sample) {
    forward(layer, sample);
}

void features_forward(FeatureLayer *layer, const Sample *sample) {
    if (ttt_has_avx2()) {
        forward_avx2(layer, sample);
    } else {
        forward(layer, sample);
    }
}

/** Works out the gradients of the tracks, and adds to those of the weights that only they use. */
TTT_KERNEL void backward_tracks(FeatureLayer *layer, const Sample *sample,
                                const FeatureGradients *back, float (*tracks)[TTT_FEATURES]) {
    for (int i = 0; i < sample->move_count; i++) {
        const SampleCell move = sample->cells[i];
        float of_view[TTT_FEATURES] = {0};
        add_scaled(of_view, back->policy_weights + TTT_FEATURES, back->moves[i] * SUM_SCALE,
                   TTT_FEATURES);
        for (int j = 0; j < TTT_DIRECTION_COUNT; j++) {
            float view[TTT_FEATURES] = {0};
            view_track(layer, move, j, view);
            add_active(tracks[layer->board->indices[move.cell].track[j]], of_view, view);
            add_active(
                layer->gradient.pairs[ttt_cell_patterns_pair(move.patterns, j)][TTT_TO_POLICY],
                of_view, view);
        }
    }
    float of_track[TTT_FEATURES] = {0};
    float of_blanks[TTT_FEATURES] = {0};
    add_scaled(of_track, back->inputs + TTT_FEATURES, SUM_SCALE, TTT_FEATURES);
    add_scaled(of_blanks, of_track, (float)-layer->board->track_count, TTT_FEATURES);
    add_active(layer->gradient.track_biases, of_blanks, layer->table.track_biases);
    for (int track = 0; track < layer->board->track_count; track++) {
        add_active(tracks[track], of_track, layer->tracks[track]);
        add_scaled(layer->gradient.track_biases, tracks[track], 1, TTT_FEATURES);
    }
}

/** Does the work of features_backward. */
TTT_KERNEL void backward(FeatureLayer *layer, const Sample *sample, const FeatureGradients *back) {
    float tracks[TTT_MAX_TRACKS][TTT_FEATURES] = {0};
    backward_tracks(layer, sample, back, tracks);
    for (int i = 0; i < sample->cell_count; i++) {
        const SampleCell cell = sample->cells[i];
        CellFeatures *of_blank = &layer->gradient.blanks[cell.cell];
        float own[TTT_FEATURES] = {0};
        add_scaled(own, back->inputs, SUM_SCALE, TTT_FEATURES);
        add_scaled(of_blank->own, own, -1, TTT_FEATURES);
        add_scaled(own, back->policy_weights, back->moves[i], TTT_FEATURES);
        CellGradients of_cell = {.own = own};
        for (int j = 0; j < TTT_DIRECTION_COUNT; j++) {
            of_cell.shares[j] = tracks[layer->board->indices[cell.cell].track[j]];
            add_scaled(of_blank->shares[j], of_cell.shares[j], -1, TTT_FEATURES);
        }
        backward_cell(&layer->gradient, cell.patterns, &layer->cells[i], of_cell);
    }
}

/** Runs `backward`, compiled for AVX2. */
TTT_AVX2 static void backward_avx2(FeatureLayer *layer, const Sample *sample,
                                   const FeatureGradients *back) {
    backward(layer, sample, back);
}

void features_backward(FeatureLayer *layer, const Sample *sample, const FeatureGradients *back) {
    if (ttt_has_avx2()) {
        backward_avx2(layer, sample, back);
    } else {
        backward(layer, sample, back);
    }
}

/** Copies one player's weights, rounded as the engine will round them. */
static void copy_rounded(float *to, const float *weights) {
    for (int i = 0; i < TTT_PLAYER_FEATURES; i++) {
        to[i] = rintf(weights[i] * (float)TTT_FEATURE_UNIT) / (float)TTT_FEATURE_UNIT;
    }
}

void features_begin(FeatureLayer *layer, const SampleBoard *board, const PlayerWeights *mover,
                    const PlayerWeights *opponent) {
    FeatureTable *table = &layer->table;
    layer->board = board;
    copy_rounded(table->track_biases, mover->track_biases);
    copy_rounded(table->track_biases + TTT_PLAYER_FEATURES, opponent->track_biases);
    for (int own = 0; own < TTT_PATTERN_COUNT; own++) {
        for (int other = 0; other < TTT_PATTERN_COUNT; other++) {
            for (int target = 0; target < TTT_TARGET_COUNT; target++) {
                float *row = table->pairs[own | other << TTT_PATTERN_BITS][target];
                copy_rounded(row, mover->patterns[own][other][target]);
                copy_rounded(row + TTT_PLAYER_FEATURES, opponent->patterns[other][own][target]);
            }
        }
    }
    for (int cell = 0; cell < SELFPLAY_CELLS; cell++) {
        forward_cell(table, board->patterns[cell], &table->blanks[cell]);
    }
}

/** Adds the two halves of a gradient to the mover's and the opponent's. */
static void add_halves(float *mover, float *opponent, const float *gradient) {
    add_scaled(mover, gradient, 1, TTT_PLAYER_FEATURES);
    add_scaled(opponent, gradient + TTT_PLAYER_FEATURES, 1, TTT_PLAYER_FEATURES);
}

void features_finish(FeatureLayer *layer, PlayerWeights *mover, PlayerWeights *opponent) {
    FeatureTable *gradient = &layer->gradient;
    for (int cell = 0; cell < SELFPLAY_CELLS; cell++) {
        const CellFeatures *of_blank = &gradient->blanks[cell];
        CellGradients back = {.own = of_blank->own};
        for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
            back.shares[i] = of_blank->shares[i];
        }
        backward_cell(gradient, layer->board->patterns[cell], &layer->table.blanks[cell], back);
    }
    add_halves(mover->track_biases, opponent->track_biases, gradient->track_biases);
    for (int own = 0; own < TTT_PATTERN_COUNT; own++) {
        for (int other = 0; other < TTT_PATTERN_COUNT; other++) {
            for (int target = 0; target < TTT_TARGET_COUNT; target++) {
                add_halves(mover->patterns[own][other][target],
                           opponent->patterns[other][own][target],
                           gradient->pairs[own | other << TTT_PATTERN_BITS][target]);
            }
        }
    }
}
