/* Makes the engine's weights and its matches' openings from its own play, and tries its chances. */
#include <stdlib.h>
#include <string.h>

#include "calibration.h"
#include "fit.h"
#include "ttt/core/cell.h"
#include "ttt/core/game.h"
#include "ttt/core/number.h"

enum { BALANCED_LEAD = 120, USAGE_ERROR = 2, TRIAL_MEMORY = 16 * 1024 * 1024 };

/** The places of a command's numbers. */
enum { COUNT, NODES, SEED, WIDTH, HEIGHT, LINE, MOST_NUMBERS };

static const char USAGE[] =
    "usage: tuner [renju] COMMAND, for five or more in a row unless it says renju\n"
    "  play GAMES NODES SEED > FILE     play games, with NODES a move\n"
    "  fit ROUNDS < FILE > weights.c    fit new weights to games\n"
    "  refit ROUNDS < FILE > weights.c  the same, starting from the engine's weights\n"
    "  openings COUNT NODES SEED        list balanced openings\n"
    "or, for any GAME, such as gravity or misere, on at most 225 cells:\n"
    "  tuner [GAME] trial GAMES NODES SEED WIDTH HEIGHT LINE > FILE\n"
    "                                   play games, with the chances that a player is shown\n"
    "  tuner calibrate < FILE           compare the games' estimates with their results\n";

/** Prints one thing that a searcher has played. */
typedef void Printer(TttSearcher *searcher, TttRules rules, TttRandom *random, uint64_t nodes);

/** Prints an opening that is balanced, as cell names. */
static void print_opening(TttSearcher *searcher, TttRules rules, TttRandom *random,
                          uint64_t nodes) {
    const TttBoard board = selfplay_opening(searcher, rules, random, nodes, BALANCED_LEAD);
    for (int i = 0; i < board.move_count; i++) {
        printf("%s%c", ttt_cell_name(board.rules, board.moves[i]).text,
               i + 1 < board.move_count ? ' ' : '\n');
    }
}

/** Plays a game, and writes its record. */
static void print_game(TttSearcher *searcher, TttRules rules, TttRandom *random, uint64_t nodes) {
    const SelfplayGame game = selfplay_game(searcher, rules, random, nodes);
    fwrite(&game, sizeof game, 1, stdout);
}

/** Prints games or openings, given their count, nodes and seed. Returns false without memory. */
static bool print_many(Printer *print, TttRules rules, const int *numbers) {
    TttSearcher *searcher = ttt_searcher_create(TTT_DEFAULT_MEMORY);
    TttRandom random = {.state = (uint64_t)numbers[SEED]};
    if (searcher == NULL) {
        return false;
    }
    for (int i = 0; i < numbers[COUNT]; i++) {
        print(searcher, rules, &random, (uint64_t)numbers[NODES]);
    }
    ttt_searcher_destroy(searcher);
    return true;
}

/** Plays trials, and writes their records. Returns false without memory. */
static bool print_trials(TttRules rules, const int *numbers) {
    TttEngine *engine = ttt_engine_create(TRIAL_MEMORY);
    TttRandom random = {.state = (uint64_t)numbers[SEED]};
    if (engine == NULL) {
        return false;
    }
    for (int i = 0; i < numbers[COUNT]; i++) {
        const SelfplayGame game = selfplay_trial(engine, rules, &random, (uint64_t)numbers[NODES]);
        fwrite(&game, sizeof game, 1, stdout);
    }
    ttt_engine_destroy(engine);
    return true;
}

/** Fits weights to the games on stdin. Returns false if there are none, or memory runs out. */
static bool fit_weights(TttRules rules, bool is_afresh, int rounds) {
    Samples samples = {0};
    bool is_done = samples_read(&samples, rules, stdin) && samples.count > 0;
    Model model = {0};
    TttRandom random = {.state = (uint64_t)samples.count};
    fit_start_from_engine(&model, rules);
    if (is_afresh) {
        fit_randomise(&model, &random);
    }
    is_done = is_done && fit_model(&model, &samples, rounds, &random);
    if (is_done) {
        fit_write(&model, stdout);
    }
    samples_free(&samples);
    return is_done;
}

/** Reads arguments that must all be positive numbers. Returns their count, or -1. */
static int read_numbers(char **arguments, int count, int *numbers) {
    for (int i = 0; i < count; i++) {
        int64_t value = 0;
        if (i == MOST_NUMBERS || !ttt_number_parse(arguments[i], 1, INT_MAX, &value)) {
            return -1;
        }
        numbers[i] = (int)value;
    }
    return count;
}

/** Runs the command that the arguments name. */
int main(int argc, char **argv) {
    TttRules rules = ttt_rules_for_size(SELFPLAY_SIDE, SELFPLAY_SIDE);
    const int first = argc > 1 && ttt_game_parse(argv[1], &rules.game) ? 2 : 1;
    const char *command = argc > first ? argv[first] : "";
    int numbers[MOST_NUMBERS] = {0};
    const int count = argc > first ? read_numbers(argv + first + 1, argc - first - 1, numbers) : -1;
    const TttRules tried = {numbers[WIDTH], numbers[HEIGHT], numbers[LINE], .game = rules.game};
    const bool has_network = rules.game == TTT_GAME_CLASSIC || rules.game == TTT_GAME_RENJU;
    const bool plays = strcmp(command, "play") == 0;
    const bool is_afresh = strcmp(command, "fit") == 0;
    bool is_done = false;
    if (has_network && (plays || strcmp(command, "openings") == 0) && count == SEED + 1) {
        is_done = print_many(plays ? print_game : print_opening, rules, numbers);
    } else if (has_network && (is_afresh || strcmp(command, "refit") == 0) && count == 1) {
        is_done = fit_weights(rules, is_afresh, numbers[COUNT]);
    } else if (strcmp(command, "trial") == 0 && count == MOST_NUMBERS &&
               ttt_rules_are_valid(tried) && ttt_rules_cell_count(tried) <= SELFPLAY_CELLS) {
        is_done = print_trials(tried, numbers);
    } else if (strcmp(command, "calibrate") == 0 && count == 0) {
        is_done = calibration_report(stdin, stdout);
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
