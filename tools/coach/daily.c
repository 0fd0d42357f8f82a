/* Makes the daily puzzles of many days, and reports the processor time that each game's take.
 *
 * Usage: coach-daily FIRST_DAY DAYS, with days counted from 1970. It fails if a day has no puzzle,
 * or if the engine does not judge one a win. The digest is the same on every machine. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "ttt/coach/puzzle.h"
#include "ttt/core/game.h"

enum { JUDGING_NODES = 200000 };

/** The times of one game's puzzles. */
typedef struct {
    int count;
    double total_ms;
    double slowest_ms;
} Times;

/** Makes a day's puzzle, and adds it to the times and the digest. Returns whether it is a win. */
static bool try_day(TttEngine *engine, int day, Times *times, uint64_t *digest) {
    const clock_t start = clock();
    const TttPuzzle puzzle = ttt_daily_puzzle(day, NULL);
    const double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    times->count++;
    times->total_ms += ms;
    times->slowest_ms = ms > times->slowest_ms ? ms : times->slowest_ms;
    if (puzzle.outcome != TTT_PUZZLE_FOUND) {
        return false;
    }
    *digest += ttt_board_hash(&puzzle.board);
    const TttLimits limits = {.nodes = JUDGING_NODES, .level = TTT_BEST};
    return ttt_engine_judge(engine, &puzzle.board, &limits).verdict.value == TTT_WIN;
}

/** Reads the arguments, and reports. */
int main(int count, char **arguments) {
    TttEngine *engine = count == 3 ? ttt_engine_create(TTT_DEFAULT_MEMORY) : NULL;
    if (engine == NULL) {
        (void)fputs("usage: coach-daily FIRST_DAY DAYS\n", stderr);
        return EXIT_FAILURE;
    }
    const int first = (int)strtol(arguments[1], NULL, 10);
    const int days = (int)strtol(arguments[2], NULL, 10);
    Times times[TTT_GAME_COUNT] = {{0}};
    uint64_t digest = 0;
    int failures = 0;
    for (int day = first; day < first + days; day++) {
        if (!try_day(engine, day, &times[ttt_daily_plan(day).rules.game], &digest)) {
            printf("day %d has no proven puzzle\n", day);
            failures++;
        }
    }
    for (int game = 0; game < TTT_GAME_COUNT; game++) {
        if (times[game].count > 0) {
            printf("%-10s mean %4.0f ms, slowest %4.0f ms\n", ttt_game_tag((TttGameKind)game),
                   times[game].total_ms / times[game].count, times[game].slowest_ms);
        }
    }
    printf("digest %016" PRIx64 "\n", digest);
    ttt_engine_destroy(engine);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
