#include "network.h"

#include <stdlib.h>
#include <string.h>

enum { PATTERNS_BITS = sizeof(TttCellPatterns) * CHAR_BIT };

/** Keeps a policy score within an int, whatever the features are. */
enum { LARGEST_POLICY_WEIGHT = INT16_MAX / 3 };

/** The weights of a cell's four pairs of patterns. */
typedef struct {
    const TttPairWeights *of[TTT_DIRECTION_COUNT];
} CellWeights;

/** Returns a feature, or 0 if it is negative. */
TTT_KERNEL int16_t rectify(int feature) {
    return (int16_t)((int16_t)feature > 0 ? feature : 0);
}

/** Looks up the weights of a cell's patterns. */
TTT_KERNEL CellWeights weights_of(const TttFeatureWeights *weights, TttCellPatterns patterns) {
    return (CellWeights){{&weights->pairs[ttt_cell_patterns_pair(patterns, TTT_ACROSS)],
                          &weights->pairs[ttt_cell_patterns_pair(patterns, TTT_DOWN)],
                          &weights->pairs[ttt_cell_patterns_pair(patterns, TTT_FALLING)],
                          &weights->pairs[ttt_cell_patterns_pair(patterns, TTT_RISING)]}};
}

/** Returns what a cell's four pairs add to one feature of a target. */
TTT_KERNEL int cell_sum(CellWeights cell, TttPatternTarget target, int feature) {
    return cell.of[0]->to[target][feature] + cell.of[1]->to[target][feature] +
           cell.of[2]->to[target][feature] + cell.of[3]->to[target][feature];
}

/** A cell before and after its patterns change. The directions may start at any one. */
typedef struct {
    CellWeights before;
    CellWeights after;
} Change;

/** What a change does to one feature of a cell's share of all its tracks. */
typedef struct {
    int16_t before;
    int16_t after;
} SharedChange;

/** Returns a cell's share of one feature of its track in one direction. */
TTT_KERNEL int16_t share_of(CellWeights cell, int16_t shared, int direction, int feature) {
    return rectify(shared + cell.of[direction]->to[TTT_TO_OWN_TRACK][feature]);
}

/** Applies a change to one feature of a track. Returns what the inputs gain by that. */
TTT_KERNEL int change_track(Change change, SharedChange shared, int direction, int feature,
                            int16_t *track) {
    const int16_t before = track[feature];
    const int16_t after =
        (int16_t)(before + share_of(change.after, shared.after, direction, feature) -
                  share_of(change.before, shared.before, direction, feature));
    track[feature] = after;
    return rectify(after) - rectify(before);
}

/** Applies a change to a cell's four tracks, and adds what the inputs gain to `gains`. */
TTT_KERNEL void apply_change(Change change, int16_t *restrict first, int16_t *restrict second,
                             int16_t *restrict third, int16_t *restrict fourth,
                             int16_t *restrict gains) {
    TTT_VECTORISED for (int i = 0; i < TTT_FEATURES; i++) {
        // Clang would add these up anew after each store to a track.
        const SharedChange shared = {(int16_t)cell_sum(change.before, TTT_TO_ALL_TRACKS, i),
                                     (int16_t)cell_sum(change.after, TTT_TO_ALL_TRACKS, i)};
        gains[i] = (int16_t)(gains[i] + rectify(cell_sum(change.after, TTT_TO_CELL, i)) -
                             rectify(cell_sum(change.before, TTT_TO_CELL, i)));
        gains[TTT_FEATURES + i] =
            (int16_t)(gains[TTT_FEATURES + i] + change_track(change, shared, 0, i, first) +
                      change_track(change, shared, 1, i, second) +
                      change_track(change, shared, 2, i, third) +
                      change_track(change, shared, 3, i, fourth));
    }
}

/** Applies a change of all of a cell's patterns. */
TTT_KERNEL void change_cell(const TttFeatureWeights *weights, const uint8_t *tracks,
                            TttCellPatterns before, TttCellPatterns after, TttFeatureSums *sums,
                            int16_t *gains) {
    apply_change((Change){weights_of(weights, before), weights_of(weights, after)},
                 sums->tracks[tracks[0]], sums->tracks[tracks[1]], sums->tracks[tracks[2]],
                 sums->tracks[tracks[3]], gains);
}

/** Does the same where only one direction has changed. With that one last, the rest are shared. */
TTT_KERNEL void change_direction(const TttFeatureWeights *weights, const uint8_t *tracks,
                                 TttCellPatterns before, TttCellPatterns after,
                                 TttFeatureSums *sums, int16_t *gains) {
    const unsigned last = (unsigned)__builtin_ctz(before ^ after) / CHAR_BIT;
    const unsigned shift = (last + 1) * CHAR_BIT % PATTERNS_BITS;
    const CellWeights turned =
        weights_of(weights, before >> shift | before << (PATTERNS_BITS - shift) % PATTERNS_BITS);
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

/** Brings the accumulator up to the present ply, and returns that ply's sums. */
static const TttFeatureSums *update_accumulator(TttAccumulator *accumulator,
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
    TTT_VECTORISED for (int i = 0; i < TTT_NEURONS; i++) {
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
    evaluation->sums = update_accumulator(accumulator, &network->features, pos);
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
                                 CellWeights cell, int direction, int feature) {
    return rectify(sums->tracks[tracks[direction]][feature] +
                   cell.of[direction]->to[TTT_TO_POLICY][feature]);
}

/** Returns how much the features of a cell and of its tracks recommend it. */
TTT_KERNEL int score_cell(const TttFeatureSums *sums, const uint8_t *tracks, CellWeights cell,
                          const int16_t *policy_weights) {
    int16_t inputs[TTT_INPUTS] = {0};
    TTT_VECTORISED for (int i = 0; i < TTT_FEATURES; i++) {
        const uint16_t of_tracks = (uint16_t)(track_feature(sums, tracks, cell, TTT_ACROSS, i) +
                                              track_feature(sums, tracks, cell, TTT_DOWN, i) +
                                              track_feature(sums, tracks, cell, TTT_FALLING, i) +
                                              track_feature(sums, tracks, cell, TTT_RISING, i));
        inputs[i] = rectify(cell_sum(cell, TTT_TO_CELL, i));
        inputs[TTT_FEATURES + i] = (int16_t)(of_tracks / TTT_SUM_DIVISOR);
    }
    const int score = ttt_dot_product(inputs, policy_weights, TTT_INPUTS);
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
                       weights_of(&network->features, state->patterns[cell]), policy_weights);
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
