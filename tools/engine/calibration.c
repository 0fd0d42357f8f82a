#include "calibration.h"

#include <math.h>
#include <stdlib.h>

#include "selfplay.h"

enum { ESTIMATES = 2 * TTT_CERTAIN, BINS = 10, LARGEST_PERCENT = 300 };

/** For each unproven estimate, plus TTT_CERTAIN: how often it was given, and the points scored. */
typedef struct {
    int games;
    int counts[ESTIMATES];
    double points[ESTIMATES];
} Outcomes;

/** Adds a game's estimates. X made the even moves. */
static void add_game(Outcomes *outcomes, const SelfplayGame *game) {
    outcomes->games++;
    for (int i = 0; i < game->length && i < SELFPLAY_CELLS; i++) {
        if (i >= game->opening_length && abs(game->estimates[i]) < TTT_CERTAIN) {
            const int index = game->estimates[i] + TTT_CERTAIN;
            outcomes->counts[index]++;
            outcomes->points[index] += game->winner == TTT_EMPTY ? 0.5 : game->winner == i % 2;
        }
    }
}

/** Returns the summed cross-entropy of the chances, with their log-odds multiplied by `factor`. */
static double loss_with(const Outcomes *outcomes, double factor) {
    double loss = 0;
    for (int i = 1; i < ESTIMATES; i++) {
        const double chance = 1 / (1 + pow((double)(ESTIMATES - i) / i, factor));
        const double points = outcomes->points[i];
        loss -= points * log(chance) + (outcomes->counts[i] - points) * log(1 - chance);
    }
    return loss;
}

/** Prints one bin's line, if it has any estimates. Returns their number. */
static int print_bin(const Outcomes *outcomes, int bin, FILE *report) {
    int count = 0;
    double chances = 0;
    double points = 0;
    for (int i = bin * ESTIMATES / BINS; i < (bin + 1) * ESTIMATES / BINS; i++) {
        count += outcomes->counts[i];
        chances += (double)outcomes->counts[i] * i / (double)ESTIMATES;
        points += outcomes->points[i];
    }
    if (count > 0) {
        fprintf(report, "chance %.3f: scored %.3f in %d positions\n", chances / count,
                points / count, count);
    }
    return count;
}

bool calibration_report(FILE *games, FILE *report) {
    Outcomes outcomes = {0};
    SelfplayGame game = {0};
    while (fread(&game, sizeof game, 1, games) == 1) {
        add_game(&outcomes, &game);
    }
    int count = 0;
    for (int bin = 0; bin < BINS; bin++) {
        count += print_bin(&outcomes, bin, report);
    }
    double best = 1;
    for (int percent = 1; percent <= LARGEST_PERCENT; percent++) {
        const double factor = percent / 100.0;
        best = loss_with(&outcomes, factor) < loss_with(&outcomes, best) ? factor : best;
    }
    if (count > 0) {
        fprintf(report, "%d games: loss %.4f; best factor %.2f, with loss %.4f\n", outcomes.games,
                loss_with(&outcomes, 1) / count, best, loss_with(&outcomes, best) / count);
    }
    return count > 0;
}
