#include "fit.h"

#include <math.h>
#include <string.h>

enum { BATCH = 256, VALIDATION_SHARE = 40, RANDOM_STEPS = 1000, NUMBERS_PER_LINE = 16 };

static const float FIRST_RATE = 0.004F;
static const float ADAM_BETA1 = 0.9F;
static const float ADAM_BETA2 = 0.995F;
static const float ADAM_EPSILON = 1e-3F;
static const float DECAY = 0.01F;
static const float FIRST_SPREAD = 0.2F;

/** These keep the engine's 16-bit features and 32-bit policy scores from overflowing. */
static const float LARGEST_PATTERN_WEIGHT = 3.0F;
static const float LARGEST_WEIGHT = 16.0F;

_Static_assert(sizeof(TttWeights) == MODEL_SIZE * sizeof(int16_t), "the two layouts must agree");

/** The running averages of the Adam method. */
typedef struct {
    Model means;
    Model squares;
} Momentum;

/** Returns the fixed-point number that stands for 1 in a weight. */
static float unit_of(int index) {
    return index < MODEL_PATTERN_WEIGHTS ? TTT_FEATURE_UNIT : TTT_WEIGHT_UNIT;
}

void fit_start_afresh(Model *model, TttRandom *random) {
    for (int i = 0; i < MODEL_SIZE; i++) {
        const int steps = ttt_random_below(random, 2 * RANDOM_STEPS + 1) - RANDOM_STEPS;
        model->all[i] = FIRST_SPREAD * (float)steps / RANDOM_STEPS;
    }
}

void fit_start_from_engine(Model *model) {
    int16_t weights[MODEL_SIZE] = {0};
    memcpy(weights, &TTT_WEIGHTS, sizeof weights);
    for (int i = 0; i < MODEL_SIZE; i++) {
        model->all[i] = (float)weights[i] / unit_of(i);
    }
}

/** Moves each weight one step down its gradient. */
static void descend(Model *model, Momentum *momentum, const Model *gradient, float rate) {
    for (int i = 0; i < MODEL_SIZE; i++) {
        const float derivative = gradient->all[i];
        float *mean = &momentum->means.all[i];
        float *square = &momentum->squares.all[i];
        *mean = ADAM_BETA1 * *mean + (1 - ADAM_BETA1) * derivative;
        *square = ADAM_BETA2 * *square + (1 - ADAM_BETA2) * derivative * derivative;
        const float step = *mean / (sqrtf(*square) + ADAM_EPSILON) + DECAY * model->all[i];
        const float largest = i < MODEL_PATTERN_WEIGHTS ? LARGEST_PATTERN_WEIGHT : LARGEST_WEIGHT;
        model->all[i] = fmaxf(-largest, fminf(largest, model->all[i] - rate * step));
    }
}

/** Puts samples in a random order. */
static void shuffle(Sample *samples, int count, TttRandom *random) {
    for (int i = count - 1; i > 0; i--) {
        const int other = ttt_random_below(random, i + 1);
        const Sample sample = samples[i];
        samples[i] = samples[other];
        samples[other] = sample;
    }
}

void fit_model(Model *model, Samples *samples, int rounds, TttRandom *random) {
    // The last games are never studied, so that their loss shows what was really learnt.
    const int validation = samples->count / VALIDATION_SHARE + 1;
    const int training = samples->count - validation;
    Momentum momentum = {0};
    for (int round = 0; round < rounds; round++) {
        shuffle(samples->items, training, random);
        for (int first = 0; first + BATCH <= training; first += BATCH) {
            const float progress = ((float)round + (float)first / (float)training) / (float)rounds;
            Model gradient = {0};
            model_backpropagate(model, &samples->items[first], BATCH, &gradient);
            descend(model, &momentum, &gradient, FIRST_RATE * (1 - progress));
        }
        Model unused = {0};
        const ModelLoss loss =
            model_backpropagate(model, &samples->items[training], validation, &unused);
        fprintf(stderr, "round %d of %d on %d positions: value loss %.4f, move loss %.4f\n",
                round + 1, rounds, training, loss.value / validation, loss.move / validation);
    }
}

enum { HIGHEST_RANK = 3 };

/** One member of TttWeights. */
typedef struct {
    const char *name;
    int rank;
    int sizes[HIGHEST_RANK];
} Member;

static const Member MEMBERS[] = {
    {"patterns", 3, {TTT_PATTERN_COUNT, TTT_PATTERN_COUNT, TTT_PLAYER_FEATURES}},
    {"neurons", 2, {TTT_FEATURES, TTT_NEURONS}},
    {"neuron_biases", 1, {TTT_NEURONS}},
    {"value", 1, {TTT_NEURONS}},
    {"policy_weights", 2, {TTT_NEURONS, TTT_FEATURES}},
    {"policy_biases", 1, {TTT_FEATURES}},
    {"nearness", 3, {TTT_RECENT_MOVES, TTT_DISTANCES, TTT_DISTANCES}},
};

/** Writes one array of a member, from the weight numbered `next`. Returns the number after it. */
static int write_array(const Model *model, const Member *member, int level, int next, FILE *file) {
    const bool holds_numbers = level + 1 >= member->rank || level + 1 == HIGHEST_RANK;
    fputc('{', file);
    for (int i = 0; i < member->sizes[level]; i++) {
        if (i > 0) {
            fputs(holds_numbers && i % NUMBERS_PER_LINE != 0 ? "," : ",\n    ", file);
        }
        if (holds_numbers) {
            fprintf(file, "%ld", lrintf(model->all[next] * unit_of(next)));
            next++;
        } else {
            next = write_array(model, member, level + 1, next, file);
        }
    }
    fputc('}', file);
    return next;
}

void fit_write(const Model *model, FILE *file) {
    fputs("/* Generated by tools/engine's tuner from the engine's own games. Do not edit. */\n"
          "#include \"weights.h\"\n\n// clang-format off\nconst TttWeights TTT_WEIGHTS = {\n",
          file);
    int next = 0;
    for (size_t i = 0; i < sizeof MEMBERS / sizeof *MEMBERS; i++) {
        fprintf(file, "  .%s =\n    ", MEMBERS[i].name);
        next = write_array(model, &MEMBERS[i], 0, next, file);
        fputs(",\n", file);
    }
    fputs("};\n// clang-format on\n", file);
}
