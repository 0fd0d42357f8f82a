/* Paces the computer's moves, so that a person can see each of them. */
#include "computer.h"

#include <string.h>

#include "ttt/session/session.h"

/** The least time between a change on the board and the computer's move. Thinking counts. */
enum { REPLY_PAUSE_MS = 260, WATCHED_PAUSE_MS = 550 };

/** Drops the plan, and the search for one. */
static void drop_plan(TttComputer *computer) {
    ttt_worker_cancel(computer->worker);
    computer->plan = (TttPlan){0};
}

void ttt_computer_forget(TttComputer *computer) {
    drop_plan(computer);
    computer->is_stepping = false;
    computer->turn_began_ms = TTT_NEVER;
}

void ttt_computer_pause(TttComputer *computer) {
    drop_plan(computer);
    computer->is_paused = true;
    computer->is_stepping = false;
}

bool ttt_computer_is_idle(const TttComputer *computer) {
    return computer->plan.count == 0 && !ttt_worker_is_busy(computer->worker);
}

int64_t ttt_computer_due_ms(TttComputer *computer, bool is_watched, int64_t now_ms) {
    if (computer->turn_began_ms == TTT_NEVER) {
        computer->turn_began_ms = now_ms;
    }
    if (computer->plan.count == 0) {
        return TTT_NEVER;
    }
    const int pause_ms = is_watched ? WATCHED_PAUSE_MS : REPLY_PAUSE_MS;
    return computer->is_paced ? computer->turn_began_ms + pause_ms : now_ms;
}

TttAction ttt_plan_take(TttPlan *plan) {
    const TttAction action = plan->actions[0];
    plan->count--;
    memmove(plan->actions, plan->actions + 1, sizeof plan->actions - sizeof action);
    return action;
}
