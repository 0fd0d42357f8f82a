#include "accumulator.h"

#include <string.h>

enum { PATTERNS_BITS = sizeof(TttCellPatterns) * CHAR_BIT };

/** A cell before and after its patterns change. The directions may start at any one. */
typedef struct {
    TttCellWeights before;
    TttCellWeights after;
} Change;

/** Returns a cell's share of one feature of its track in one direction. */
TTT_KERNEL int16_t share_of(TttCellWeights cell, int direction, int feature) {
    return ttt_rectify(ttt_cell_sum(cell, TTT_TO_ALL_TRACKS, feature) +
                       cell.of[direction]->to[TTT_TO_OWN_TRACK][feature]);
}

/** Applies a change to one feature of a track. Returns what the inputs gain by that. */
TTT_KERNEL int change_track(Change change, int direction, int feature, int16_t *track) {
    const int16_t before = track[feature];
    const int16_t after = (int16_t)(before + share_of(change.after, direction, feature) -
                                    share_of(change.before, direction, feature));
    track[feature] = after;
    return ttt_rectify(after) - ttt_rectify(before);
}

/** Applies a change to a cell's four tracks, and adds what the inputs gain to `gains`. */
TTT_KERNEL void apply_change(Change change, int16_t *restrict first, int16_t *restrict second,
                             int16_t *restrict third, int16_t *restrict fourth,
                             int16_t *restrict gains) {
    TTT_VECTORISED for (int i = 0; i < TTT_FEATURES; i++) {
        gains[i] = (int16_t)(gains[i] + ttt_rectify(ttt_cell_sum(change.after, TTT_TO_CELL, i)) -
                             ttt_rectify(ttt_cell_sum(change.before, TTT_TO_CELL, i)));
        gains[TTT_FEATURES + i] =
            (int16_t)(gains[TTT_FEATURES + i] + change_track(change, 0, i, first) +
                      change_track(change, 1, i, second) + change_track(change, 2, i, third) +
                      change_track(change, 3, i, fourth));
    }
}

/** Applies a change of all of a cell's patterns. */
TTT_KERNEL void change_cell(const TttFeatureWeights *weights, const uint8_t *tracks,
                            TttCellPatterns before, TttCellPatterns after, TttFeatureSums *sums,
                            int16_t *gains) {
    apply_change((Change){ttt_cell_weights(weights, before), ttt_cell_weights(weights, after)},
                 sums->tracks[tracks[0]], sums->tracks[tracks[1]], sums->tracks[tracks[2]],
                 sums->tracks[tracks[3]], gains);
}

/** Does the same where only one direction has changed. With that one last, the rest are shared. */
TTT_KERNEL void change_direction(const TttFeatureWeights *weights, const uint8_t *tracks,
                                 TttCellPatterns before, TttCellPatterns after,
                                 TttFeatureSums *sums, int16_t *gains) {
    const unsigned last = (unsigned)__builtin_ctz(before ^ after) / CHAR_BIT;
    const unsigned shift = (last + 1) * CHAR_BIT % PATTERNS_BITS;
    const TttCellWeights turned = ttt_cell_weights(
        weights, before >> shift | before << (PATTERNS_BITS - shift) % PATTERNS_BITS);
    Change change = {turned, turned};
    change.after.of[3] = &weights->pairs[ttt_cell_patterns_pair(after, (int)last)];
    apply_change(change, sums->tracks[tracks[(last + 1) % TTT_DIRECTION_COUNT]],
                 sums->tracks[tracks[(last + 2) % TTT_DIRECTION_COUNT]],
                 sums->tracks[tracks[(last + 3) % TTT_DIRECTION_COUNT]], sums->tracks[tracks[last]],
                 gains);
}

void ttt_accumulator_load(TttAccumulator *accumulator, const TttFeatureWeights *weights,
                          const TttSearchPosition *pos) {
    TttFeatureSums *sums = &accumulator->of[0];
    accumulator->known_ply = 0;
    memset(sums->inputs, 0, sizeof sums->inputs);
    for (int track = 0; track < pos->tables->track_count; track++) {
        memcpy(sums->tracks[track], weights->track_biases, sizeof weights->track_biases);
    }
    for (int cell = 0; cell < pos->tables->cell_count; cell++) {
        int16_t gains[TTT_INPUTS] = {0};
        change_cell(weights, pos->tables->indices[cell].track, ttt_pos_blank_patterns(pos, cell),
                    pos->states[0].patterns[cell], sums, gains);
        for (int i = 0; i < TTT_INPUTS; i++) {
            sums->inputs[i] += gains[i];
        }
    }
}

/** Works out one ply's sums from those of the ply before. */
TTT_KERNEL void update_ply(const TttFeatureWeights *restrict weights, const TttTables *tables,
                           const TttPlyState *state, TttFeatureSums *restrict sums) {
    const TttCellPatterns *before = state[-1].patterns;
    int16_t gains[TTT_INPUTS] = {0};
    memcpy(sums->tracks, sums[-1].tracks, (size_t)tables->track_count * sizeof *sums->tracks);
    change_cell(weights, tables->indices[state->move].track, before[state->move],
                state->patterns[state->move], sums, gains);
    for (int i = 1; i < state->change_count; i++) {
        const int cell = state->changes[i];
        change_direction(weights, tables->indices[cell].track, before[cell], state->patterns[cell],
                         sums, gains);
    }
    for (int i = 0; i < TTT_INPUTS; i++) {
        sums->inputs[i] = sums[-1].inputs[i] + gains[i];
    }
}

/** Runs update_ply, compiled for AVX2. */
TTT_AVX2 static void update_ply_avx2(const TttFeatureWeights *weights, const TttTables *tables,
                                     const TttPlyState *state, TttFeatureSums *sums) {
    update_ply(weights, tables, state, sums);
}

const TttFeatureSums *ttt_accumulator_update(TttAccumulator *accumulator,
                                             const TttFeatureWeights *weights,
                                             const TttSearchPosition *pos) {
    for (int ply = accumulator->known_ply + 1; ply <= pos->ply; ply++) {
        if (ttt_has_avx2()) {
            update_ply_avx2(weights, pos->tables, &pos->states[ply], &accumulator->of[ply]);
        } else {
            update_ply(weights, pos->tables, &pos->states[ply], &accumulator->of[ply]);
        }
    }
    accumulator->known_ply = pos->ply;
    return &accumulator->of[pos->ply];
}
