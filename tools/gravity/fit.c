/* Fits the network that orders the solver's moves, and prints it as order_weights.c.
 *
 * Usage: gravity-fit EPOCHS FILE
 *
 * The softmax of the moves' promises is fitted, by Adam, to shares that fall with the size of each
 * move's proof. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "../descent.h"
#include "gravity/ordering.h"
#include "race.h"

enum { MOST_LESSONS = 1 << 20, BATCH = 64, ROWS = TTT_ORDER_INPUTS + 1, OUTPUT_ROW = ROWS - 1 };

static const float FIRST_RATE = 0.004F;
static const float FIRST_SPREAD = 0.1F;
static const float LARGEST_WEIGHT = (float)INT16_MAX / TTT_ORDER_SCALE;
static const float DECAY = 0.0001F;
static const float SHARPNESS = 1.5F;

/** A race, as the network sees it. */
typedef struct {
    int count;
    int16_t inputs[RACE_LANES][TTT_ORDER_INPUTS];
    float shares[RACE_LANES];
    float importance; /**< A larger proof matters more. */
} Lesson;

/** A number for each weight: a row for each input, and then one for the output. */
typedef struct {
    float of[ROWS][TTT_ORDER_NEURONS];
} Matrix;

/** Turns a race into a lesson. */
static Lesson lesson_of(const TttDiscGrid *grid, const Race *race) {
    Lesson lesson = {0};
    float total = 0;
    for (int column = 0; column < RACE_LANES; column++) {
        const TttDiscs move = race_move(grid, &race->position, column);
        if (move != 0) {
            const TttDiscPosition after = ttt_disc_pos_after(grid, &race->position, move);
            ttt_order_describe(grid, &after, move, race->target > 0, lesson.inputs[lesson.count]);
            const float nodes = (float)race->nodes[column];
            lesson.shares[lesson.count] = nodes > 0 ? powf(nodes, -SHARPNESS) : 0;
            total += lesson.shares[lesson.count++];
        }
    }
    for (int i = 0; i < lesson.count; i++) {
        lesson.shares[i] /= total;
    }
    lesson.importance = 1 - logf(total) / SHARPNESS;
    return lesson;
}

/** Returns a move's promise, and fills in its neurons. */
static float promise_of(const Matrix *weights, const int16_t *inputs, float *restrict neurons) {
    for (int i = 0; i < TTT_ORDER_INPUTS; i++) {
        for (int j = 0; j < TTT_ORDER_NEURONS; j++) {
            neurons[j] += weights->of[i][j] * (float)inputs[i];
        }
    }
    float promise = 0;
    for (int j = 0; j < TTT_ORDER_NEURONS; j++) {
        neurons[j] = neurons[j] > 0 ? neurons[j] : 0;
        promise += neurons[j] * weights->of[OUTPUT_ROW][j];
    }
    return promise;
}

/** Adds the gradient for one move, whose promise is too high by `error`. */
static void blame(const Matrix *weights, Matrix *gradient, const int16_t *inputs,
                  const float *neurons, float error) {
    float errors[TTT_ORDER_NEURONS] = {0};
    for (int j = 0; j < TTT_ORDER_NEURONS; j++) {
        errors[j] = neurons[j] > 0 ? error * weights->of[OUTPUT_ROW][j] : 0;
        gradient->of[OUTPUT_ROW][j] += error * neurons[j];
    }
    for (int i = 0; i < TTT_ORDER_INPUTS; i++) {
        for (int j = 0; j < TTT_ORDER_NEURONS; j++) {
            gradient->of[i][j] += errors[j] * (float)inputs[i];
        }
    }
}

/** Adds a lesson's gradient, and returns its cross-entropy. */
static float add_lesson(const Matrix *weights, Matrix *gradient, const Lesson *lesson) {
    float neurons[RACE_LANES][TTT_ORDER_NEURONS] = {{0}};
    float promises[RACE_LANES] = {0};
    float highest = -INFINITY;
    for (int i = 0; i < lesson->count; i++) {
        promises[i] = promise_of(weights, lesson->inputs[i], neurons[i]);
        highest = fmaxf(highest, promises[i]);
    }
    float total = 0;
    for (int i = 0; i < lesson->count; i++) {
        total += expf(promises[i] - highest);
    }
    float loss = 0;
    for (int i = 0; i < lesson->count; i++) {
        const float log_share = promises[i] - highest - logf(total);
        loss -= lesson->shares[i] * log_share;
        blame(weights, gradient, lesson->inputs[i], neurons[i],
              lesson->importance * (expf(log_share) - lesson->shares[i]));
    }
    return loss;
}

/** Gives the optimiser the gradient of a batch. */
static double find_gradient(void *weights, const void *samples, int count, float *gradient) {
    const Lesson *lessons = samples;
    double loss = 0;
    for (int i = 0; i < count; i++) {
        loss += add_lesson(weights, (Matrix *)gradient, &lessons[i]);
    }
    return loss;
}

/** Fits weights to the lessons, from a random start. Returns false without memory. */
static bool fit(Matrix *weights, Lesson *lessons, int count, int epochs) {
    Matrix bounds = {0};
    TttRandom random = {1};
    for (int i = 0; i < ROWS; i++) {
        for (int j = 0; j < TTT_ORDER_NEURONS; j++) {
            weights->of[i][j] = descent_random_weight(&random, FIRST_SPREAD);
            bounds.of[i][j] = LARGEST_WEIGHT;
        }
    }
    const Descent descent = {.weights = (float *)weights,
                             .bounds = (float *)&bounds,
                             .weight_count = ROWS * TTT_ORDER_NEURONS,
                             .find_gradient = find_gradient,
                             .context = weights,
                             .batch = BATCH,
                             .first_rate = FIRST_RATE,
                             .decay = DECAY};
    return descent_fit(&descent, (DescentSamples){lessons, sizeof *lessons, count}, epochs,
                       &random);
}

/** Prints the weights as a source file. */
static void print(const Matrix *weights) {
    puts("/* The weights that order the solver's moves. tools/gravity/fit.c writes this file. */\n"
         "#include \"ordering.h\"\n\n// clang-format off\n"
         "const TttOrderWeights TTT_ORDER_WEIGHTS = {{");
    for (int i = 0; i < ROWS; i++) {
        printf(i == OUTPUT_ROW ? "},\n    {" : "    {");
        for (int j = 0; j < TTT_ORDER_NEURONS; j++) {
            printf(j == TTT_ORDER_NEURONS / 2 ? "\n     %ld," : "%ld,",
                   lroundf(weights->of[i][j] * TTT_ORDER_SCALE));
        }
        puts("},");
    }
    puts("};");
}

/** Reads the lessons, and fits them. */
int main(int argc, char **argv) {
    FILE *file = argc == 3 ? fopen(argv[2], "rb") : NULL;
    if (file == NULL) {
        fputs("Usage: gravity-fit EPOCHS FILE, which gravity-lessons wrote\n", stderr);
        return 2;
    }
    Lesson *lessons = malloc(MOST_LESSONS * sizeof *lessons);
    const TttDiscGrid grid = ttt_disc_grid_for(USUAL_RULES);
    int count = 0;
    Race race = {0};
    while (lessons != NULL && count < MOST_LESSONS && fread(&race, sizeof race, 1, file) == 1) {
        lessons[count++] = lesson_of(&grid, &race);
    }
    fclose(file);
    Matrix weights = {0};
    const bool is_fitted =
        count > 0 && fit(&weights, lessons, count, (int)strtol(argv[1], NULL, 10));
    if (is_fitted) {
        print(&weights);
    }
    free(lessons);
    return is_fitted ? EXIT_SUCCESS : EXIT_FAILURE;
}
