/* Makes the engine's weights, and the openings of its matches, from its own play. */
#include <stdlib.h>
#include <string.h>

#include "fit.h"
#include "ttt/core/cell.h"

enum { BALANCED_LEAD = 120, USAGE_ERROR = 2 };

static const char USAGE[] =
    "usage: tuner play GAMES NODES SEED > FILE     play games, with NODES a move\n"
    "       tuner fit ROUNDS < FILE > weights.c    fit new weights to games\n"
    "       tuner refit ROUNDS < FILE > weights.c  the same, starting from the engine's weights\n"
    "       tuner openings COUNT NODES SEED        list balanced openings\n";

/** Returns an argument's value if it is a positive number, or else 0. */
static int positive(const char *argument) {
    char *end = NULL;
    const long value = strtol(argument, &end, 10);
    return *end == '\0' && value > 0 && value <= INT_MAX ? (int)value : 0;
}

/** Prints an opening that is balanced, as cell names. */
static void print_opening(TttSearcher *searcher, TttRandom *random, uint64_t nodes) {
    const TttBoard board = selfplay_opening(searcher, random, nodes, BALANCED_LEAD);
    for (int i = 0; i < board.move_count; i++) {
        printf("%s%c", ttt_cell_name(board.rules, board.moves[i]).text,
               i + 1 < board.move_count ? ' ' : '\n');
    }
}

/** Plays a game, and writes its record. */
static void print_game(TttSearcher *searcher, TttRandom *random, uint64_t nodes) {
    const SelfplayGame game = selfplay_game(searcher, random, nodes);
    fwrite(&game, sizeof game, 1, stdout);
}

/** Prints so many games or openings. Returns false if memory runs out. */
static bool print_many(void (*print)(TttSearcher *, TttRandom *, uint64_t), int count, int nodes,
                       int seed) {
    TttSearcher *searcher = ttt_searcher_create(TTT_DEFAULT_MEMORY);
    TttRandom random = {.state = (uint64_t)seed};
    if (searcher == NULL) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        print(searcher, &random, (uint64_t)nodes);
    }
    ttt_searcher_destroy(searcher);
    return true;
}

/** Fits weights to the games on stdin. Returns false if there are none, or memory runs out. */
static bool fit(bool afresh, int rounds) {
    Samples samples = {0};
    const bool has_samples = samples_read(&samples, stdin) && samples.count > 0;
    if (has_samples) {
        Model model = {0};
        TttRandom random = {.state = (uint64_t)samples.count};
        if (afresh) {
            fit_start_afresh(&model, &random);
        } else {
            fit_start_from_engine(&model);
        }
        fit_model(&model, &samples, rounds, &random);
        fit_write(&model, stdout);
    }
    samples_free(&samples);
    return has_samples;
}

/** Runs the command that the arguments name. */
int main(int argc, char **argv) {
    const char *command = argc > 1 ? argv[1] : "";
    int numbers = 0;
    while (2 + numbers < argc && positive(argv[2 + numbers]) > 0) {
        numbers++;
    }
    const bool plays = strcmp(command, "play") == 0;
    const bool is_afresh = strcmp(command, "fit") == 0;
    bool is_done = false;
    if ((plays || strcmp(command, "openings") == 0) && numbers == 3 && argc == 2 + numbers) {
        is_done = print_many(plays ? print_game : print_opening, positive(argv[2]),
                             positive(argv[3]), positive(argv[4]));
    } else if ((is_afresh || strcmp(command, "refit") == 0) && numbers == 1 && argc == 3) {
        is_done = fit(is_afresh, positive(argv[2]));
    } else {
        fputs(USAGE, stderr);
        return USAGE_ERROR;
    }
    if (!is_done || fflush(stdout) != 0) {
        fputs("tuner: no games to read, no memory, or no room for the output\n", stderr);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
