/* A day's puzzle: its card, its start, and the note that it was solved. */
#include "ttt/session/daily.h"

#include "thinking.h"
#include "ttt/coach/daily.h"

TttDailyCard ttt_daily_card(TttStore *store, TttDay day) {
    const TttDailyPlan plan = ttt_daily_plan(day);
    const TttText date = ttt_daily_format(day);
    return (TttDailyCard){.rules = plan.rules,
                          .win_in = plan.win_in,
                          .is_solved = store != NULL && ttt_store_is_daily_solved(store, date.text),
                          .run = store != NULL ? ttt_store_daily_run(store, date.text) : 0};
}

void ttt_session_start_daily(TttSession *session, TttDay day, const char *name) {
    const TttDailyPlan plan = ttt_daily_plan(day);
    ttt_practice_seek_puzzle(&session->practice, plan.rules, plan.win_in, name);
    session->practice.exercise.is_daily = true;
    session->practice.day = day;
    session->round++;
    ttt_thinking_restart(session);
}

void ttt_daily_note_result(const TttSession *session) {
    const TttExercise *exercise = ttt_session_exercise(session);
    if (exercise != NULL && exercise->is_daily && exercise->state == TTT_EXERCISE_SOLVED &&
        session->autosave.store != NULL) {
        ttt_store_solve_daily(session->autosave.store,
                              ttt_daily_format(session->practice.day).text);
    }
}
