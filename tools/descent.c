#include "descent.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HELD_BACK_SHARE = 40, RANDOM_STEPS = 1000 };

static const float MEAN_MEMORY = 0.9F;
static const float SQUARE_MEMORY = 0.995F;
static const float STEADINESS = 1e-3F;

/** For each weight: its gradient, and the running averages of that and of its square. */
typedef struct {
    float *gradient;
    float *means;
    float *squares;
} Slopes;

float descent_random_weight(TttRandom *random, float spread) {
    const int steps = ttt_random_below(random, 2 * RANDOM_STEPS + 1) - RANDOM_STEPS;
    return spread * (float)steps / RANDOM_STEPS;
}

/** Returns the address of a sample. */
static char *sample_at(DescentSamples samples, int index) {
    return (char *)samples.items + samples.size * (size_t)index;
}

/** Puts the first so many samples in a random order. `spare` has room for one. */
static void shuffle(DescentSamples samples, int count, void *spare, TttRandom *random) {
    for (int i = count - 1; i > 0; i--) {
        char *other = sample_at(samples, ttt_random_below(random, i + 1));
        memcpy(spare, other, samples.size);
        memmove(other, sample_at(samples, i), samples.size);
        memcpy(sample_at(samples, i), spare, samples.size);
    }
}

/** Sets the gradient to that of some samples, and returns the sum of their losses. */
static double find_gradient(const Descent *descent, Slopes slopes, const void *samples, int count) {
    memset(slopes.gradient, 0, (size_t)descent->weight_count * sizeof(float));
    return descent->find_gradient(descent->context, samples, count, slopes.gradient);
}

/** Moves each weight one step down its gradient. */
static void descend(const Descent *descent, Slopes slopes, float rate) {
    for (int i = 0; i < descent->weight_count; i++) {
        const float slope = slopes.gradient[i];
        const float weight = descent->weights[i];
        slopes.means[i] = MEAN_MEMORY * slopes.means[i] + (1 - MEAN_MEMORY) * slope;
        slopes.squares[i] = SQUARE_MEMORY * slopes.squares[i] + (1 - SQUARE_MEMORY) * slope * slope;
        const float step =
            slopes.means[i] / (sqrtf(slopes.squares[i]) + STEADINESS) + descent->decay * weight;
        descent->weights[i] =
            fmaxf(-descent->bounds[i], fminf(descent->bounds[i], weight - rate * step));
    }
}

bool descent_fit(const Descent *descent, DescentSamples samples, int rounds, TttRandom *random) {
    const int held_back = samples.count / HELD_BACK_SHARE + 1;
    const int fitted = samples.count - held_back;
    const size_t size = (size_t)descent->weight_count;
    float *memory = calloc(3 * size * sizeof(float) + samples.size, 1);
    if (memory == NULL) {
        return false;
    }
    const Slopes slopes = {memory, memory + size, memory + 2 * size};
    for (int round = 0; round < rounds; round++) {
        shuffle(samples, fitted, memory + 3 * size, random);
        for (int first = 0; first + descent->batch <= fitted; first += descent->batch) {
            const float progress = ((float)round + (float)first / (float)fitted) / (float)rounds;
            find_gradient(descent, slopes, sample_at(samples, first), descent->batch);
            descend(descent, slopes, descent->first_rate * (1 - progress));
        }
        const double loss = find_gradient(descent, slopes, sample_at(samples, fitted), held_back);
        fprintf(stderr, "round %d of %d on %d positions: loss %.5f\n", round + 1, rounds, fitted,
                loss / held_back);
    }
    free(memory);
    return true;
}
