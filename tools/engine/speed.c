/* Measures the search: its nodes a second, and how promptly it ends when it should. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "search.h"
#include "ttt/core/system.h"
#include "ttt/core/thread.h"

enum {
    DEFAULT_NODES = 200000,
    SIGNATURE_FACTOR = 1000003,
    MEASURED_MOVES = 30,
    SHORT_TIME_MS = 10,
    TRIALS = 5,
};

/** From the usual board to the slowest, whose patterns are too many for a table. */
static const TttRules BOARDS[] = {{15, 15, 5, .exact = false},
                                  {15, 15, 5, .exact = true},
                                  {26, 26, 6, .exact = false},
                                  {26, 26, 13, .exact = true}};
enum { BOARD_COUNT = sizeof BOARDS / sizeof *BOARDS };

/** Returns a board with a mark near its corner, which leaves neither side a quick win. */
static TttBoard opening(TttRules rules) {
    TttBoard board = {0};
    ttt_board_init(&board, rules);
    ttt_board_play(&board, ttt_rules_cell_at(rules, 2, 1));
    return board;
}

/** Plays the start of a game, mixes what is found into `signature`, and returns nodes a ms. */
static int64_t measure_speed(TttRules rules, uint64_t nodes, uint64_t *signature) {
    TttSearcher *searcher = ttt_searcher_create(TTT_DEFAULT_MEMORY);
    TttBoard board = opening(rules);
    const TttLimits limits = {.nodes = nodes};
    const int64_t start_us = ttt_system_now_us();
    uint64_t total = 0;
    TttClaim claim = {0};
    bool has_memory = searcher != NULL;
    while (has_memory && board.status == TTT_PLAYING && board.move_count < MEASURED_MOVES) {
        TttBudget budget = ttt_budget_start(&limits);
        const TttJudgement judgement =
            ttt_searcher_judge(searcher, &board, &limits, NULL, &claim, &budget);
        total += budget.nodes;
        *signature = *signature * SIGNATURE_FACTOR + total + (uint64_t)judgement.verdict.estimate;
        has_memory = ttt_board_play(&board, judgement.best);
    }
    ttt_searcher_destroy(searcher);
    return (int64_t)total * TTT_US_PER_MS / (ttt_system_now_us() - start_us + 1);
}

/** A request to stop, and when it is to be made. */
typedef struct {
    int64_t due_us;
    atomic_bool stop;
} Alarm;

/** Makes the request when it is due, and notes when that really was. */
static void sound_alarm(void *context) {
    Alarm *alarm = context;
    int64_t now_us = ttt_system_now_us();
    while (now_us < alarm->due_us) {
        now_us = ttt_system_now_us();
    }
    alarm->due_us = now_us;
    atomic_store(&alarm->stop, true);
}

/** Returns how many microseconds a new searcher overruns: its time limit, or else a stop. */
static int64_t measure_overrun(TttRules rules, bool is_stopped) {
    TttSearcher *searcher = ttt_searcher_create(TTT_DEFAULT_MEMORY);
    const TttBoard board = opening(rules);
    Alarm alarm = {.due_us = ttt_system_now_us() + (int64_t)SHORT_TIME_MS * TTT_US_PER_MS};
    TttThread *thread =
        is_stopped ? ttt_thread_start(sound_alarm, &alarm, TTT_SEARCH_STACK_SIZE) : NULL;
    const TttLimits limits = {.time_ms = thread != NULL ? 0 : SHORT_TIME_MS, .stop = &alarm.stop};
    if (searcher != NULL) {
        TttBudget budget = ttt_budget_start(&limits);
        ttt_searcher_judge(searcher, &board, &limits, NULL, NULL, &budget);
    }
    const int64_t end_us = ttt_system_now_us();
    ttt_thread_join(thread);
    ttt_searcher_destroy(searcher);
    return end_us - alarm.due_us;
}

/** Returns the worst overrun of a few, in milliseconds. */
static double worst_overrun(TttRules rules, bool is_stopped) {
    int64_t worst = 0;
    for (int i = 0; i < TRIALS; i++) {
        const int64_t overrun = measure_overrun(rules, is_stopped);
        worst = overrun > worst ? overrun : worst;
    }
    return (double)worst / TTT_US_PER_MS;
}

/** Measures each board, and prints a line for it. */
int main(int argc, char **argv) {
    const long nodes = argc > 1 ? strtol(argv[1], NULL, 10) : DEFAULT_NODES;
    if (argc > 2 || nodes <= 0) {
        fputs("usage: search-speed [NODES A MOVE]\n", stderr);
        return EXIT_FAILURE;
    }
    uint64_t signature = 0;
    int64_t speeds[BOARD_COUNT] = {0};
    for (int i = 0; i < BOARD_COUNT; i++) {
        speeds[i] = measure_speed(BOARDS[i], (uint64_t)nodes, &signature);
    }
    printf("signature %016" PRIx64 "\n", signature);
    for (int i = 0; i < BOARD_COUNT; i++) {
        const TttRules rules = BOARDS[i];
        printf("%dx%d, line %d%s: %" PRId64 " thousand nodes a second; overruns a time limit by "
               "%.1f ms, a stop by %.1f ms\n",
               rules.width, rules.height, rules.line, rules.exact ? " exact" : "", speeds[i],
               worst_overrun(rules, false), worst_overrun(rules, true));
    }
    return EXIT_SUCCESS;
}
