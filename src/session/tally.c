/* Tells the store what happens in a puzzle. Only a day's puzzle has its tries and hints kept. */
#include "tally.h"

#include <inttypes.h>

/** Returns what a puzzle is known by among the solved: its date, or its first position's hash. */
static TttText name_of(const TttExerciseRun *run) {
    if (run->shown.is_daily) {
        return ttt_daily_date(run->shown.day).digits;
    }
    TttBoard start = run->timeline.record.board;
    ttt_board_rewind(&start, run->timeline.first_move);
    return ttt_text("%016" PRIx64, ttt_board_hash(&start));
}

/** Stores that a puzzle has been solved. */
static void note_solved(TttStore *store, TttExerciseRun *run) {
    const TttDay day = run->shown.day;
    if (run->shown.is_daily) {
        run->is_repeat = ttt_store_daily_result(store, day).is_solved;
        ttt_store_solve_daily(store, day, day > ttt_daily_today());
    }
    ttt_store_count_in(store, name_of(run).text, run->timeline.record.board.rules);
}

void ttt_tally_follow(TttStore *store, TttExerciseRun *run, TttExerciseState before) {
    const TttExercise *exercise = &run->shown;
    if (store == NULL || exercise->kind != TTT_EXERCISE_PUZZLE || exercise->state == before) {
        return;
    }
    if (exercise->state == TTT_EXERCISE_SOLVED) {
        note_solved(store, run);
    } else if (exercise->state == TTT_EXERCISE_WRONG && exercise->is_daily && !run->is_replayed) {
        ttt_store_note_miss(store, exercise->day);
    }
}

void ttt_tally_hint(TttStore *store, const TttExerciseRun *run) {
    if (store != NULL && run->shown.is_daily) {
        ttt_store_note_hint(store, run->shown.day, &run->timeline.record.board);
    }
}
