/* Today's puzzle. Six games take turns, and the weekday sets the length.
 *
 * Within 35 days a game comes back with the same length only six days later, and then the other
 * side is to move. So no puzzle can repeat within a month. */
#include "ttt/coach/daily.h"

enum {
    DAYS_PER_WEEK = 7,
    FIRST_WEEKDAY = 3, /**< Counted from Monday: 1 January 1970 was a Thursday. */
    MEMORY = 16 << 20, /**< A search's course depends on its tables' size, so that is fixed. */
};

static const int LENGTHS[DAYS_PER_WEEK] = {2, 2, 3, 3, 4, 4, 5};

static const TttRules GAMES[] = {
    {.width = 5, .height = 5, .line = 4},
    {.width = 7, .height = 6, .line = 4, .game = TTT_GAME_GRAVITY},
    {.width = 3, .height = 3, .line = 3, .game = TTT_GAME_VANISHING},
    {.width = 15, .height = 15, .line = 5},
    {.width = 4, .height = 4, .line = 3, .game = TTT_GAME_MISERE},
    {.width = 9, .height = 9, .line = 3, .game = TTT_GAME_ULTIMATE},
};

/** Returns a day's place in a cycle, before 1970 too. */
static int place_in(int day, int cycle) {
    return (day % cycle + cycle) % cycle;
}

TttDailyPlan ttt_daily_plan(int day) {
    const int weekday = (place_in(day, DAYS_PER_WEEK) + FIRST_WEEKDAY) % DAYS_PER_WEEK;
    return (TttDailyPlan){.rules = GAMES[place_in(day, TTT_COUNT(GAMES))],
                          .win_in = LENGTHS[weekday]};
}

TttPuzzle ttt_daily_puzzle(int day, const atomic_bool *stop) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    if (engine == NULL) {
        return (TttPuzzle){.outcome = TTT_PUZZLE_NOT_FOUND};
    }
    const TttDailyPlan plan = ttt_daily_plan(day);
    const bool is_even_round = place_in(day, 2 * TTT_COUNT(GAMES)) < TTT_COUNT(GAMES);
    const TttMark solver = is_even_round ? TTT_X : TTT_O;
    // Sunday's length is nobody else's, and its puzzles are the hardest to find.
    const bool is_sunday = plan.win_in == LENGTHS[DAYS_PER_WEEK - 1];
    const TttPuzzleRequest request = {.rules = plan.rules,
                                      .win_in = plan.win_in,
                                      .solver = is_sunday ? TTT_EMPTY : solver,
                                      .needs_choice = true};
    const TttLimits limits = {.seed = (uint64_t)(int64_t)day, .stop = stop};
    const TttPuzzle puzzle = ttt_puzzle_find(engine, request, &limits);
    ttt_engine_destroy(engine);
    return puzzle;
}
