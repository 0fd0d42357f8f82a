/* Times each engine on fixed positions, so that a build for the browser can be held to a native
 * one. A line has a name, a signature, nodes and microseconds, with tabs between them. Equal
 * signatures mean that the same trees were searched. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/position.h"
#include "ttt/core/system.h"
#include "ttt/engine/engine.h"

enum {
    MEMORY = 16 * 1024 * 1024,
    SEED = 1,
    POSITIONS = 3,
    SIGNATURE_FACTOR = 1000003,
    /** A browser optimises the functions that have run for a while, but only for later calls. */
    WARM_UP_DIVISOR = 3,
};

/** The work of one engine: about half a second of it in a native build. */
typedef struct {
    const char *name;
    TttRules rules;
    uint64_t nodes; /**< The most for each position. */
    int rounds;     /**< How often a new engine judges the positions. */
    const char *positions[POSITIONS];
} Trial;

static const Trial TRIALS[] = {
    {"solver", {6, 5, 4, .game = TTT_GAME_CLASSIC}, 2000000, 2, {"", "A1", "A2"}},
    {"five",
     {15, 15, 5, .game = TTT_GAME_CLASSIC},
     200000,
     1,
     {"L14 J13 M12 K11 K14 L11", "E6 E7 D4 F7 G5", "I2 I4 H5 F3 H3"}},
    {"renju",
     {15, 15, 5, .game = TTT_GAME_RENJU},
     200000,
     1,
     {"E10 G9 F6 F10 H6", "B8 F5 B7", "D6 H5 D3 H6 G7 D7"}},
    {"ultimate", {9, 9, 3, .game = TTT_GAME_ULTIMATE}, 1800000, 1, {"E5 D4", "A1 B2", "E4 E2 F6"}},
    {"gravity-solver",
     {7, 6, 4, .game = TTT_GAME_GRAVITY},
     750000,
     1,
     {"A6 B6 G6 F6 A5 G5", "D6 D5 A6 G6 B6 C6", "B6 F6 B5 F5 A6 G6"}},
    {"gravity-search", {10, 8, 4, .game = TTT_GAME_GRAVITY}, 300000, 1, {"", "E8 F8", "A8 E8 E7"}},
    {"misere", {6, 6, 4, .game = TTT_GAME_MISERE}, 500000, 1, {"A1", "C3 A2", "B1 F4 D4"}},
    {"vanishing", {3, 3, 3, .game = TTT_GAME_VANISHING}, 1000, 25, {"", "B2", "A1 B2 C3"}},
};

/** What some searches add up to. */
typedef struct {
    uint64_t signature;
    uint64_t nodes;
} Tally;

/** Mixes a judgement into a tally. */
static void tally_up(Tally *tally, const TttJudgement *judgement) {
    const int64_t facts[] = {judgement->best,          judgement->verdict.value,
                             judgement->verdict.plies, judgement->verdict.estimate,
                             judgement->depth,         (int64_t)judgement->nodes};
    for (int i = 0; i < TTT_COUNT(facts); i++) {
        tally->signature = tally->signature * SIGNATURE_FACTOR + (uint64_t)facts[i];
    }
    for (int i = 0; i < judgement->variation_length; i++) {
        tally->signature = tally->signature * SIGNATURE_FACTOR + (uint64_t)judgement->variation[i];
    }
    tally->nodes += judgement->nodes;
}

/** Judges the position after some moves. Returns false, and says why, if they are not legal. */
static bool judge(TttEngine *engine, const Trial *trial, const char *moves, Tally *tally) {
    TttBoard board = {0};
    TttText why = {0};
    ttt_board_init(&board, trial->rules);
    if (!ttt_position_parse(&board, moves, &why)) {
        fprintf(stderr, "%s: %s\n", trial->name, why.text);
        return false;
    }
    // In a browser it costs time to look at this flag.
    const atomic_bool stop = false;
    const TttLimits limits = {
        .nodes = trial->nodes, .threads = 1, .seed = SEED, .level = TTT_BEST, .stop = &stop};
    const TttJudgement judgement = ttt_engine_judge(engine, &board, &limits);
    tally_up(tally, &judgement);
    return true;
}

/** Does a trial's work. Returns false if it cannot. */
static bool run(const Trial *trial, Tally *tally) {
    bool is_fine = true;
    for (int round = 0; round < trial->rounds && is_fine; round++) {
        TttEngine *engine = ttt_engine_create(MEMORY);
        is_fine = engine != NULL;
        for (int i = 0; i < POSITIONS && is_fine; i++) {
            is_fine = judge(engine, trial, trial->positions[i], tally);
        }
        ttt_engine_destroy(engine);
    }
    return is_fine;
}

/** Does a part of a trial's work untimed, then all of it, and prints its line. */
static bool measure(const Trial *trial) {
    Trial warm_up = *trial;
    warm_up.nodes /= WARM_UP_DIVISOR;
    warm_up.rounds = (trial->rounds + WARM_UP_DIVISOR - 1) / WARM_UP_DIVISOR;
    if (!run(&warm_up, &(Tally){0})) {
        return false;
    }
    Tally tally = {0};
    const int64_t start_us = ttt_system_now_us();
    const bool is_fine = run(trial, &tally);
    const int64_t us = ttt_system_now_us() - start_us;
    printf("%s\t%016" PRIx64 "\t%" PRIu64 "\t%" PRId64 "\n", trial->name, tally.signature,
           tally.nodes, us);
    return is_fine;
}

/** Measures every engine, or only the one that is named. */
int main(int argc, char **argv) {
    int count = 0;
    bool is_fine = true;
    for (int i = 0; i < TTT_COUNT(TRIALS) && is_fine; i++) {
        if (argc < 2 || (argc == 2 && strcmp(argv[1], TRIALS[i].name) == 0)) {
            is_fine = measure(&TRIALS[i]);
            count++;
        }
    }
    if (count == 0) {
        fputs("usage: engine-speed [NAME]\n", stderr);
    }
    return is_fine && count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
