/* What happens without a command: time passes, the computer moves, and answers come in. */
#include <string.h>

#include "review.h"
#include "room_view.h"
#include "session.h"
#include "tally.h"

/** Carries out the next action of the computer's plan. */
static void play_planned(TttSession *session) {
    TttComputer *computer = &session->computer;
    TttPlan plan = computer->plan;
    ttt_timeline_act(ttt_session_timeline(session), ttt_plan_take(&plan));
    ttt_session_follow_change(session, true);
    // The marks of an opening were chosen together, so the rest need no more thought.
    if (plan.count > 0 && !computer->is_paused) {
        ttt_worker_cancel(computer->worker);
        computer->plan = plan;
    }
}

/** Takes in the computer's plan, or news of an exercise. Returns whether there was either. */
static bool collect_plan(TttSession *session) {
    TttResult result = {0};
    if (!ttt_worker_collect(session->computer.worker, &result)) {
        return false;
    }
    if (result.kind == TTT_JOB_PLAN) {
        session->computer.plan = result.plan;
    } else {
        const TttExerciseState before = session->exercise.shown.state;
        const int reply = ttt_exercise_receive(&session->exercise, &result);
        ttt_tally_follow(session->store, &session->exercise, before);
        session->version += result.kind == TTT_JOB_PUZZLE || result.kind == TTT_JOB_DAILY;
        session->computer.plan = (TttPlan){reply != TTT_NO_CELL, {{.cell = reply}}};
    }
    return true;
}

/** Takes in what the workers have found, and asks whatever follows from it. */
static void collect(TttSession *session) {
    const bool has_plan = ttt_worker_is_busy(session->computer.worker) && collect_plan(session);
    const bool has_advice = ttt_coaching_collect(&session->coaching);
    const bool has_grades = ttt_session_collect_review(session);
    if (ttt_study_collect(session->study) || has_plan || has_advice || has_grades) {
        ttt_session_think(session);
    }
}

/** Puts the server's game on the board, if it is not the one there. */
static void follow_room(TttSession *session) {
    TttRecord *shown = &session->game.record;
    TttRecord game = {0};
    if (!ttt_remote_take_game(&session->remote, shown, &game)) {
        return;
    }
    const TttMark guest = ttt_series_mark(game.series, TTT_GUEST);
    const bool is_new = game.lineage != shown->lineage;
    const bool has_changed =
        is_new || !ttt_record_has_same_course(&game, shown) ||
        strcmp(game.players[guest].name.text, shown->players[guest].name.text) != 0;
    if (is_new) {
        ttt_coaching_hide_values(&session->coaching);
        ttt_session_set_game(session, &game, true);
    }
    ttt_timeline_set(&session->game, &game, 0);
    if (!has_changed) {
        ttt_remote_store(&session->remote, session->store, shown);
    } else if (ttt_exercise_is_on(&session->exercise)) {
        ttt_session_follow_game(session, false);
    } else {
        ttt_session_follow_change(session, false);
    }
}

/** Brings the room's game back when it calls, so that nobody loses on time behind a puzzle. */
static void guard_clock(TttSession *session) {
    if (ttt_exercise_is_on(&session->exercise) &&
        ttt_room_view_of(&session->remote, &session->game.record).call != NULL) {
        ttt_session_leave_exercise(session);
    }
}

/** Runs the clock of a game on this device, and ends the game when a player's time has run out. */
static void keep_time(TttSession *session, int64_t now_ms) {
    const TttMark running = ttt_session_running(session);
    if (ttt_timekeeper_charge(&session->timekeeper, &session->game.record.clock, running, now_ms)) {
        ttt_timeline_declare(&session->game, ttt_ending_lost_by(running, TTT_CAUSE_TIME));
        ttt_session_follow_change(session, true);
    }
}

int64_t ttt_session_advance(TttSession *session, int64_t now_ms) {
    const bool is_watched = ttt_record_person_mark(ttt_session_game(session), TTT_X) == TTT_EMPTY;
    session->now_ms = now_ms;
    keep_time(session, now_ms);
    if (ttt_computer_due_ms(&session->computer, is_watched, now_ms) <= now_ms) {
        play_planned(session);
    }
    collect(session);
    ttt_preview_collect(&session->preview);
    ttt_survey_collect(session->survey);
    const TttMark running = ttt_session_running(session);
    int64_t due_ms =
        running != TTT_EMPTY ? now_ms + session->game.record.clock.left_ms[running] : TTT_NEVER;
    if (session->remote.is_on) {
        due_ms = ttt_remote_advance(&session->remote, session->store, now_ms);
        follow_room(session);
        guard_clock(session);
    }
    const int64_t move_due_ms = ttt_computer_due_ms(&session->computer, is_watched, now_ms);
    return move_due_ms < due_ms ? move_due_ms : due_ms;
}
